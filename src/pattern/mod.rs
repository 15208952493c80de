//! Patterns over JSON values: how scenarios, watches and faults say what they look for.
//!
//! An object matches an object that has at least those members, an array matches item by item, and anything else
//! matches itself. Keys that start with `$` are operators; `docs/scenarios.md` lists them.

mod check;
mod conditions;
mod describe;
mod format;
mod parse;
mod path;
pub mod template;

use serde::Deserialize;
use serde_json::Value;

pub use check::same;
pub use conditions::Conditions;
pub use describe::brief;
pub use format::Format;
pub use path::{join, select};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub struct Pattern(Node);

#[derive(Clone, Debug)]
enum Node {
    /// The value is a template, so that what a server sent is compared as data and never read as an operator.
    Equal(Value),
    Members(Vec<(String, Node)>),
    Items(Vec<Node>),
    Type(Vec<String>),
    Absent(bool),
    Any(Vec<Node>),
    All(Vec<Node>),
    Not(Box<Node>),
    In(Value),
    SameItems(Value),
    Regex(regex::Regex),
    Format(Format),
    Contains(Box<Node>),
    Mentions(Value),
    Each(Box<Node>),
    Keys(Box<Node>),
    Length(Box<Node>),
    Bytes(Box<Node>),
    Count {
        of: Box<Node>,
        is: Box<Node>,
    },
    Min(Value),
    Max(Value),
    Unique(String),
    /// Looks at the variables, and not at the value.
    Where(Conditions),
}

/// The first place at which a value departs from a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub pointer: String,
    pub expected: String,
    pub found: String,
}

impl Pattern {
    pub fn matches(&self, value: &Value) -> bool {
        self.matches_in(value, &Value::Null)
    }

    /// As `matches`, with `${...}` in the pattern taken from `scope`.
    pub fn matches_in(&self, value: &Value, scope: &dyn template::Scope) -> bool {
        self.0.miss(Some(value), scope).is_none()
    }

    /// Says where and how `value` departs from the pattern. `None` stands for a member that is missing.
    pub fn mismatch(&self, value: Option<&Value>, scope: &dyn template::Scope) -> Option<Mismatch> {
        self.0.miss(value, scope).map(|miss| Mismatch {
            pointer: miss.path.iter().rev().fold(String::new(), |pointer, key| join(&pointer, key)),
            expected: miss.node.describe(scope),
            found: miss.value.map_or("missing".into(), brief),
        })
    }

    /// Whether the pattern, or one of its alternatives, asks about this top-level member.
    pub fn asks_about(&self, member: &str) -> bool {
        self.0.asks_about(member)
    }
}

impl Node {
    fn asks_about(&self, member: &str) -> bool {
        match self {
            Self::Members(members) => members.iter().any(|(name, _)| name == member),
            Self::Any(nodes) | Self::All(nodes) => nodes.iter().any(|node| node.asks_about(member)),
            Self::Not(node) => node.asks_about(member),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests;
