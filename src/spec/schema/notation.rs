//! Expands the shorthands of `schemas/messages/` into plain JSON Schema.
//!
//! No definition is recursive, so names are replaced by what they stand for. That leaves out whatever a
//! definition does not reach, and lets an error's schema path be followed as a JSON pointer.

use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

const TYPES: [&str; 6] = ["string", "number", "integer", "boolean", "object", "array"];

/// Panics on a mistake in the notation, which is embedded and expanded in full by the tests.
pub fn expand(shape: &Value, definitions: &Object) -> Value {
    match shape {
        Value::String(name) if name == "any" => json!({}),
        Value::String(name) if TYPES.contains(&name.as_str()) => json!({"type": name}),
        Value::String(name) => {
            let definition = definitions.get(name).unwrap_or_else(|| panic!("`{name}` is not defined"));
            expand(definition, definitions)
        }
        Value::Array(item) if item.len() == 1 => {
            let mut schema = json!({"type": "array"});
            schema["items"] = expand(&item[0], definitions);
            schema
        }
        Value::Object(keywords) => expand_keywords(keywords, definitions),
        other => panic!("`{other}` is not a shape"),
    }
}

fn expand_keywords(keywords: &Object, definitions: &Object) -> Value {
    let mut schema = json!({});
    for (keyword, value) in keywords {
        match keyword.as_str() {
            "type" | "const" | "enum" | "minimum" | "maximum" | "maxItems" => schema[keyword] = value.clone(),
            "items" => schema[keyword] = expand(value, definitions),
            "values" => {
                schema["type"] = "object".into();
                schema["additionalProperties"] = expand(value, definitions);
            }
            "absent" => schema = json!({"not": {}, "description": value}),
            "oneOrMany" => {
                schema = json!({"type": ["object", "array"], "if": {"type": "object"}});
                schema["then"] = expand(value, definitions);
                schema["items"] = schema["then"].clone();
            }
            "extends" | "members" => add_members(&mut schema, keyword, value, definitions),
            "either" => {
                schema["type"] = "object".into();
                schema["anyOf"] =
                    entries(value).iter().map(|entry| alternative(entry, definitions)).collect();
            }
            "switch" | "cases" | "default" if keywords.contains_key("switch") => {}
            unknown => panic!("`{unknown}` is not a keyword"),
        }
    }
    if let Some(Value::String(tag)) = keywords.get("switch") {
        add_cases(&mut schema, tag, keywords, definitions);
    }
    schema
}

fn entries(value: &Value) -> &Object {
    value.as_object().unwrap_or_else(|| panic!("`{value}` is not a mapping"))
}

fn add_members(schema: &mut Value, keyword: &str, value: &Value, definitions: &Object) {
    schema["type"] = "object".into();
    match (keyword, value) {
        ("members", Value::Object(members)) => {
            for (key, shape) in members {
                let name = key.trim_end_matches('?');
                schema["properties"][name] = expand(shape, definitions);
                if name == key {
                    require(schema, name);
                }
            }
        }
        ("extends", Value::Array(bases)) => {
            for name in bases {
                let base = name.as_str().and_then(|name| definitions.get(name));
                for (keyword, value) in entries(base.unwrap_or_else(|| panic!("{name} is not defined"))) {
                    add_members(schema, keyword, value, definitions);
                }
            }
        }
        _ => panic!("`{keyword}: {value}` gives no members"),
    }
}

fn require(schema: &mut Value, name: &str) {
    match &mut schema["required"] {
        Value::Array(names) if names.iter().any(|known| known == name) => {}
        Value::Array(names) => names.push(name.into()),
        unset => *unset = json!([name]),
    }
}

/// The title keeps the member that marks the alternative, so that a failure is blamed on the one meant.
fn alternative((marker, shape): (&String, &Value), definitions: &Object) -> Value {
    let mut schema = expand(shape, definitions);
    require(&mut schema, marker);
    schema["title"] = marker.as_str().into();
    schema
}

/// One `if`/`then` per case, which unlike `anyOf` reports errors from the chosen case alone.
fn add_cases(schema: &mut Value, tag: &str, keywords: &Object, definitions: &Object) {
    let cases = entries(&keywords["cases"]);
    let default = keywords.get("default");
    schema["type"] = "object".into();
    if schema["properties"].get(tag).is_none() {
        schema["properties"][tag] = json!({"enum": cases.keys().collect::<Vec<_>>()});
        if default.is_none() {
            require(schema, tag);
        }
    }
    let branch = |(case, shape): (&String, &Value)| {
        let value = case.parse::<i64>().map_or_else(|_| json!(case), Value::from);
        let mut branch = json!({"if": {"properties": {tag: {"const": value}}}});
        if default != Some(&value) {
            require(&mut branch["if"], tag);
        }
        branch["then"] = expand(shape, definitions);
        branch
    };
    if !cases.is_empty() {
        schema["allOf"] = cases.iter().map(branch).collect();
    }
}
