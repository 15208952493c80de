use serde_json::json;

use super::*;

fn sample(schema: &Value) -> Result<Sample, &'static str> {
    Sample::of(schema, "2026-07-28".parse().unwrap(), 100_000)
}

fn value_for(property: Value) -> Option<Value> {
    let schema = json!({"type": "object", "properties": {"it": property}, "required": ["it"]});
    sample(&schema).ok().map(|sample| sample.arguments["it"].clone())
}

#[test]
fn each_keyword_gets_its_plainest_value() {
    let cases = [
        (json!({}), json!("example")),
        (json!({"type": "string", "maxLength": 2}), json!("ex")),
        (json!({"type": "string", "minLength": 9}), json!("exampleex")),
        (json!({"type": "string", "format": "uri"}), json!("https://example.com/")),
        (json!({"type": "string", "pattern": "^https?://"}), json!("https://example.com/")),
        (json!({"type": "string", "pattern": "^[0-9]+$", "minLength": 3}), json!("000")),
        (json!({"type": ["null", "integer"]}), json!(1)),
        (json!({"type": "integer", "exclusiveMinimum": 10, "multipleOf": 5}), json!(15)),
        (json!({"type": "integer", "maximum": -3}), json!(-3)),
        (json!({"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1}), json!(0.5)),
        (json!({"type": "boolean"}), json!(false)),
        (json!({"enum": ["b", "a"]}), json!("b")),
        (json!({"enum": ["b", "a"], "not": {"const": "b"}}), json!("a")),
        (json!({"type": "array", "items": {"type": "string"}}), json!([])),
        (
            json!({"type": "array", "minItems": 2, "uniqueItems": true, "items": {"type": "integer"}}),
            json!([1, 2]),
        ),
        (json!({"prefixItems": [{"const": 7}, {"type": "null"}], "minItems": 2}), json!([7, null])),
        (json!({"type": "array", "contains": {"const": 7}}), json!([7])),
        (json!({"allOf": [{"type": "integer"}, {"minimum": 4}]}), json!(4)),
        (json!({"anyOf": [false, {"type": "boolean"}]}), json!(false)),
        (json!({"properties": {"a": {"const": 1}}, "minProperties": 1}), json!({"a": 1})),
        (json!({"required": ["a"], "dependentRequired": {"a": ["b"]}}), json!({"a": WORD, "b": WORD})),
    ];
    for (schema, expected) in cases {
        assert_eq!(value_for(schema.clone()), Some(expected), "{schema}");
    }
}

#[test]
fn a_condition_and_a_recursive_definition_are_satisfied() {
    let schema = json!({
        "type": "object",
        "$defs": {"node": {
            "$anchor": "node",
            "properties": {"next": {"anyOf": [{"$ref": "#/$defs/node"}, {"type": "null"}]}},
            "required": ["next"],
        }},
        "properties": {"list": {"$ref": "#node"}, "by": {"enum": ["phone", "mail"]}, "phone": {"type": "integer"}},
        "required": ["list", "by"],
        "if": {"properties": {"by": {"const": "phone"}}},
        "then": {"required": ["phone"]},
        "else": false,
    });
    assert_eq!(
        sample(&schema).unwrap().arguments,
        json!({"list": {"next": null}, "by": "phone", "phone": 1})
    );
}

#[test]
fn what_cannot_be_satisfied_or_is_too_large_gets_no_value() {
    let endless = json!({"type": "object", "properties": {"it": {"$ref": "#"}}, "required": ["it"]});
    assert!(sample(&endless).is_err());
    for schema in [
        json!(false),
        json!({"type": "integer", "minimum": 2, "maximum": 1}),
        json!({"type": "string", "minLength": 1_000_000_000}),
        json!({"type": "array", "minItems": 1_000_000_000}),
        json!({"$ref": "https://schemas.example/other"}),
    ] {
        assert_eq!(value_for(schema.clone()), None, "{schema}");
    }
}

#[test]
fn a_schema_cannot_dictate_a_url_outside_the_example_domains() {
    for url in ["https://notexample.com/", "https://example.com@other.test/", "file:///notes"] {
        assert_eq!(value_for(json!({"const": url})), None, "{url}");
        assert_eq!(value_for(json!({"enum": [[url], "plain"]})), Some(json!("plain")));
    }
    assert_eq!(value_for(json!({"type": "string", "pattern": "^https://other\\.test/$"})), None);
    assert!(value_for(json!({"const": "https://api.example.org/"})).is_some());
}

#[test]
fn only_a_required_argument_without_a_default_is_decisive() {
    let invalid = |properties: Value, required: Value| {
        let schema = json!({"type": "object", "properties": properties, "required": required});
        sample(&schema).unwrap().invalid.map(|invalid| (invalid.arguments, invalid.decisive))
    };
    let number = json!({"type": "number"});
    assert_eq!(invalid(json!({"a": number, "b": number}), json!(["b"])), Some((json!({"b": WORD}), true)));
    assert_eq!(invalid(json!({"a": {}}), json!(["a"])), Some((json!({}), true)));
    assert_eq!(invalid(json!({"a": number}), json!([])), Some((json!({"a": WORD}), false)));
    let defaulted = json!({"a": {"type": "number", "default": 1}});
    assert_eq!(invalid(defaulted, json!(["a"])), Some((json!({"a": WORD}), false)));
    assert_eq!(invalid(json!({}), json!([])), None);
}
