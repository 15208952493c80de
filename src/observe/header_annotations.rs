//! The `x-mcp-header` annotations in the input schemas of listed tools.

use std::collections::{BTreeMap, HashSet};

use http::HeaderName;
use jsonschema::Draft;
use serde_json::Value;

use super::Conversation;
use crate::{
    finding::{Gap, Ledger},
    pattern::{brief, select},
    spec::schema::Sender,
};

const KEYWORD: &str = "x-mcp-header";
const TOKEN: &str = "headers.annotation-token";
const UNIQUE: &str = "headers.annotation-unique";
const PRIMITIVE: &str = "headers.annotation-primitive";
const REACHABLE: &str = "headers.annotation-reachable";

struct Annotated<'a> {
    schema: &'a Value,
    pointer: String,
    /// Whether `properties` keys alone lead to it.
    reachable: bool,
}

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    if !conversation.revision.since("2026-07-28") {
        return;
    }
    let lists = conversation.from(Sender::Server).filter(|message| {
        conversation.method(message) == Some("tools/list")
            && conversation.in_force(message)
            && message.value["result"]["tools"].is_array()
    });
    for message in lists {
        for rule in [TOKEN, UNIQUE, PRIMITIVE, REACHABLE] {
            ledger.not_applicable(rule, "no tool has an x-mcp-header annotation");
        }
        for (root, schema) in select(message.value, "/result/tools/*/inputSchema") {
            let mut names = HashSet::new();
            for Annotated { schema, pointer, reachable } in annotated(schema) {
                let pointer = format!("{root}{pointer}/{KEYWORD}");
                let judge = |ledger: &mut Ledger, rule, kept: bool, expected: &str, found: &str| {
                    let breach =
                        || conversation.breach(message, expected, format!("{pointer} {found}")).at(&pointer);
                    ledger.judge(rule, (!kept).then(breach));
                };
                let is = format!("is {}", brief(&schema[KEYWORD]));
                let name = schema[KEYWORD].as_str();
                judge(ledger, TOKEN, name.is_some_and(is_token), "a non-empty HTTP token", &is);
                let fresh = name.is_none_or(|name| names.insert(name.to_ascii_lowercase()));
                judge(ledger, UNIQUE, fresh, "a name that no other parameter has, in any letter case", &is);
                let expected = "an annotated property that `properties` keys alone lead to";
                judge(ledger, REACHABLE, reachable, expected, "lies elsewhere");
                match is_primitive(&schema["type"]).filter(|_| reachable) {
                    Some(primitive) => {
                        let found = format!("is on the type {}", brief(&schema["type"]));
                        judge(ledger, PRIMITIVE, primitive, "a string, integer or boolean parameter", &found);
                    }
                    None => ledger.untested(PRIMITIVE, Gap::new("no annotated parameter states its type")),
                }
            }
        }
    }
}

/// The subschemas that have the keyword. Data, as under `default` or `enum`, is no subschema.
fn annotated(root: &Value) -> Vec<Annotated<'_>> {
    let mut found = Vec::new();
    let mut open = vec![(root, String::new(), true)];
    while let Some((schema, pointer, by_properties)) = open.pop() {
        let drafts = [Draft::Draft7, Draft::Draft202012].into_iter();
        let children: BTreeMap<_, _> = drafts
            .flat_map(|draft| draft.subresource_locations(schema))
            .map(|(child, at)| (at, child))
            .collect();
        for (at, child) in children.into_iter().rev() {
            open.push((child, pointer.clone() + &at, by_properties && at.starts_with("/properties/")));
        }
        if schema.get(KEYWORD).is_some() {
            found.push(Annotated { schema, reachable: by_properties && !pointer.is_empty(), pointer });
        }
    }
    found
}

fn is_token(name: &str) -> bool {
    HeaderName::from_bytes(name.as_bytes()).is_ok()
}

/// `None` where no type is stated. An allowed type may be nullable.
fn is_primitive(stated: &Value) -> Option<bool> {
    let names = stated.as_array().map_or(std::slice::from_ref(stated), |names| names);
    let names: Vec<_> = names.iter().filter_map(Value::as_str).filter(|name| *name != "null").collect();
    (!names.is_empty()).then(|| names.iter().all(|name| matches!(*name, "string" | "integer" | "boolean")))
}

#[cfg(test)]
mod tests {
    use super::is_token;

    #[test]
    fn a_token_has_the_characters_of_rfc_9110() {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte);
        for byte in 0..=u8::MAX {
            assert_eq!(is_token(&format!("a{}", char::from(byte))), allowed(byte), "{byte}");
        }
        assert!(!is_token(""));
    }
}
