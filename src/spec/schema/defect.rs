//! Turns the validator's errors into defects: one per place, in plain words.

use std::collections::HashSet;

use jsonschema::{ValidationError, error::ValidationErrorKind, paths::Location};
use serde_json::Value;

use super::catalogue::Compiled;

/// The most defects reported for one message.
pub const MAX_DEFECTS: usize = 1000;

/// The validator gathers all its errors before it yields one, so past this size we ask for the first only.
const MAX_VALUES_SEARCHED: usize = 100_000;

const MAX_QUOTED_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Defect {
    /// JSON pointer into the whole message; for a missing member, where it should be.
    pub pointer: String,
    /// Such as `a string` or `at most 100 items`.
    pub expected: String,
    /// Such as `missing`, `null` or `the number 3`. Of bounded length.
    pub found: String,
}

#[derive(Default)]
pub struct Defects {
    list: Vec<Defect>,
    pointers: HashSet<String>,
}

impl Defects {
    pub fn into_vec(self) -> Vec<Defect> {
        self.list
    }

    /// Checks `value`, which stands at `base` in the message.
    pub fn check(&mut self, definition: &Compiled, base: &str, value: &Value) {
        let Compiled { schema, validator } = definition;
        if validator.is_valid(value) {
            return;
        }
        if count_values(value) <= MAX_VALUES_SEARCHED {
            validator.iter_errors(value).for_each(|error| self.explain(&error, schema, base));
        } else if let Err(error) = validator.validate(value) {
            self.explain(&error, schema, base);
        }
    }

    pub fn add(&mut self, pointer: String, expected: String, found: Option<&Value>) {
        self.push(Defect {
            pointer,
            expected,
            found: found.map_or_else(|| "missing".into(), describe_value),
        });
    }

    fn push(&mut self, defect: Defect) {
        if self.list.len() < MAX_DEFECTS && self.pointers.insert(defect.pointer.clone()) {
            self.list.push(defect);
        }
    }

    fn explain(&mut self, error: &ValidationError, root: &Value, base: &str) {
        if self.list.len() == MAX_DEFECTS {
            return;
        }
        let (parent, _keyword) = error.schema_path().as_str().rsplit_once('/').unwrap_or_default();
        let schema = root.pointer(parent).unwrap_or(&Value::Null);
        let value = error.instance().as_ref();
        let pointer = format!("{base}{}", error.instance_path().as_str());
        let member = |name: &str| format!("{pointer}{}", Location::new().join(name).as_str());
        match (error.kind(), value) {
            (ValidationErrorKind::Required { property: Value::String(name) }, _) => {
                self.add(member(name), describe_schema(&schema["properties"][name]), None);
            }
            (ValidationErrorKind::MaxItems { limit }, Value::Array(items)) => self.push(Defect {
                pointer,
                expected: format!("at most {limit} items"),
                found: format!("{} items", items.len()),
            }),
            (ValidationErrorKind::AnyOf { context }, Value::Object(members)) => {
                let markers: Vec<_> =
                    list(&schema["anyOf"]).iter().filter_map(|it| it["title"].as_str()).collect();
                match markers.iter().position(|marker| members.contains_key(*marker)) {
                    Some(meant) => context[meant].iter().for_each(|error| self.explain(error, root, base)),
                    None => {
                        let names = markers.iter().map(|marker| format!("`{marker}`")).collect();
                        self.add(member(markers[0]), format!("a member {}", alternatives(names)), None);
                    }
                }
            }
            _ => self.add(pointer, describe_schema(schema), Some(value)),
        }
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(members) => members.values().map(count_values).sum(),
        _ => 0,
    }
}

/// A keyword's values, whether it has none, one or an array of them.
fn list(keyword: &Value) -> &[Value] {
    match keyword {
        Value::Null => &[],
        Value::Array(values) => values,
        one => std::slice::from_ref(one),
    }
}

fn alternatives(mut words: Vec<String>) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

fn describe_schema(schema: &Value) -> String {
    if let Some(description) = schema["description"].as_str() {
        return description.into();
    }
    if let Some(constant) = schema.get("const") {
        return constant.to_string();
    }
    if let Value::Array(options) = &schema["enum"] {
        return format!("one of {}", options.iter().map(Value::to_string).collect::<Vec<_>>().join(", "));
    }
    let noun = |name: &str| match name {
        "null" => name.to_owned(),
        "array" | "integer" | "object" => format!("an {name}"),
        _ => format!("a {name}"),
    };
    let types = alternatives(list(&schema["type"]).iter().filter_map(Value::as_str).map(noun).collect());
    match (schema.get("minimum"), schema.get("maximum")) {
        _ if types.is_empty() => "any value".into(),
        (Some(minimum), Some(maximum)) => format!("{types} from {minimum} to {maximum}"),
        (Some(minimum), None) => format!("{types} of at least {minimum}"),
        (None, Some(maximum)) => format!("{types} of at most {maximum}"),
        (None, None) => types,
    }
}

fn describe_value(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(_) => value.to_string(),
        Value::Number(number) => format!("the number {number}"),
        Value::String(text) => {
            let start =
                text.char_indices().nth(MAX_QUOTED_CHARS).map_or(text.as_str(), |(end, _)| &text[..end]);
            format!("the string {}{}", Value::from(start), if start.len() < text.len() { "…" } else { "" })
        }
        Value::Array(_) => "an array".into(),
        Value::Object(_) => "an object".into(),
    }
}
