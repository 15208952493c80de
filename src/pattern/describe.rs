//! Patterns and values in words, for findings.

use serde_json::Value;

use super::{
    Node,
    template::{Scope, resolve},
};

const BRIEF_CHARS: usize = 120;

/// A value as compact JSON, cut to fit in a sentence.
pub fn brief(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(BRIEF_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

impl Node {
    pub(super) fn describe(&self, scope: &dyn Scope) -> String {
        let value =
            |template| resolve(template, scope).map_or_else(|_| brief(template), |value| brief(&value));
        let list = |nodes: &[Node], word| {
            nodes.iter().map(|node| node.describe(scope)).collect::<Vec<_>>().join(word)
        };
        match self {
            Self::Equal(template) => value(template),
            Self::Members(members) if members.is_empty() => "an object".into(),
            Self::Members(members) => {
                let members: Vec<_> =
                    members.iter().map(|(key, node)| format!("{key}: {}", node.describe(scope))).collect();
                format!("{{{}}}", members.join(", "))
            }
            Self::Items(nodes) => format!("[{}]", list(nodes, ", ")),
            Self::Type(names) => names.iter().map(|name| with_article(name)).collect::<Vec<_>>().join(" or "),
            Self::Absent(true) => "absent".into(),
            Self::Absent(false) => "present".into(),
            Self::Any(nodes) => list(nodes, " or "),
            Self::All(nodes) => list(nodes, " and "),
            Self::Not(node) => format!("not {}", node.describe(scope)),
            Self::In(template) => format!("one of {}", value(template)),
            Self::SameItems(template) => format!("the items {} in any order", value(template)),
            Self::Regex(regex) => format!("text that matches {regex}"),
            Self::Format(format) => format.describe().into(),
            Self::Contains(node) => format!("something that holds {}", node.describe(scope)),
            Self::Mentions(template) => format!("something that mentions {}", value(template)),
            Self::Each(node) => format!("items that are each {}", node.describe(scope)),
            Self::Keys(node) => format!("a key that is {}", node.describe(scope)),
            Self::Length(node) => format!("a length of {}", node.describe(scope)),
            Self::Bytes(node) => format!("base64 of {} bytes", node.describe(scope)),
            Self::Count { of, is } => format!("{} of {}", is.describe(scope), of.describe(scope)),
            Self::Min(template) => format!("at least {}", value(template)),
            Self::Max(template) => format!("at most {}", value(template)),
            Self::Where(_) => "other circumstances".into(),
            Self::Unique(_) => "a value that no earlier item has".into(),
        }
    }
}

fn with_article(type_name: &str) -> String {
    match type_name {
        "null" => "null".into(),
        "integer" | "array" | "object" => format!("an {type_name}"),
        _ => format!("a {type_name}"),
    }
}
