//! Harmless arguments for a tool, made from its input schema. The generator guesses, and the validator decides.

mod cases;
mod dice;
mod generate;
mod harmless;
mod misses;
mod parts;
mod patterns;
mod scalar;
mod shrink;

use serde::Serialize;
use serde_json::Value;

use crate::spec::embedded::{Validity, local_target};
pub use cases::{Case, Source};
pub use dice::runner;

/// The text of every string whose schema leaves us the choice. As a host name it is reserved.
pub const WORD: &str = "example";
const ATTEMPTS: usize = 64;

#[derive(Debug, Serialize)]
pub struct Sample {
    pub arguments: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invalid: Option<Invalid>,
}

/// The valid arguments with one flaw.
#[derive(Debug, Serialize)]
pub struct Invalid {
    pub arguments: Value,
    /// In words.
    pub flaw: String,
    /// The argument is required and has no default, so the tool cannot rightly succeed.
    pub decisive: bool,
}

impl From<Source<'_>> for Sample {
    fn from(Source { schema, compiled, plain: arguments, .. }: Source) -> Self {
        let invalid = spoilt(schema, &arguments)
            .into_iter()
            .find(|invalid| matches!(compiled.check(&invalid.arguments), Validity::Invalid(_)));
        Self { arguments, invalid }
    }
}

/// Ways to break the arguments, the most telling first. A wrong type is preferred to a gap, which a careless tool
/// may take for "no filter".
fn spoilt<'a>(root: &'a Value, valid: &'a Value) -> Vec<Invalid> {
    let resolved = |schema: &'a Value| {
        schema["$ref"].as_str().and_then(|it| local_target(root, it)).map_or(schema, |(target, _)| target)
    };
    let top = if root.get("properties").is_some() { root } else { resolved(root) };
    let is_decisive = move |name: &str| {
        let property = &top["properties"][name];
        top["required"].as_array().is_some_and(|required| required.iter().any(|it| it == name))
            && [property, resolved(property)].iter().all(|it| it.get("default").is_none())
    };
    // A mirrored argument of the wrong type would spoil its header too.
    let properties = top["properties"].as_object().into_iter().flatten();
    let plain = properties.filter(|(_, property)| property.get("x-mcp-header").is_none());
    let mistyped = plain.flat_map(move |(name, property)| {
        let wrong = misses::mistyped(matches!(
            resolved(property)["type"].as_str(),
            Some("integer" | "number" | "object")
        ));
        let flaw = format!("{wrong} for `{name}`");
        let mut arguments = valid.clone();
        arguments.as_object_mut()?.insert(name.clone(), wrong);
        Some(Invalid { arguments, flaw, decisive: is_decisive(name) })
    });
    let missing = valid.as_object().into_iter().flatten().filter_map(move |(name, _)| {
        let mut arguments = valid.clone();
        arguments.as_object_mut()?.shift_remove(name);
        Some(Invalid { arguments, flaw: format!("no `{name}`"), decisive: is_decisive(name) })
    });
    let mut all: Vec<_> = mistyped.take(ATTEMPTS).chain(missing.take(ATTEMPTS)).collect();
    all.sort_by_key(|invalid| !invalid.decisive);
    all
}

#[cfg(test)]
mod tests;
