use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::{TestCaseError, TestError},
};
use serde_json::json;

use super::*;
use crate::{pattern::Pattern, spec::Revision};

fn source(schema: &Value) -> Result<Source<'_>, &'static str> {
    Source::new(schema, Revision::LATEST, 1_000_000)
}

fn sample(schema: &Value) -> Result<Sample, &'static str> {
    source(schema).map(Sample::from)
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

fn rich_schema() -> Value {
    json!({
        "type": "object",
        "$defs": {"tree": {"type": "object", "properties": {"kids": {"type": "array", "items": {"$ref": "#/$defs/tree"}}}}},
        "properties": {
            "text": {"type": "string", "maxLength": 40},
            "code": {"type": "string", "pattern": "^[A-Z]{2}-\\d{1,3}$"},
            "site": {"type": "string", "format": "uri"},
            "host": {"type": "string", "pattern": "^[a-z]+\\.[a-z]+$"},
            "link": {"type": "string", "pattern": "^https://[a-z.]+/$"},
            "free": {"type": "string", "pattern": "^.+$"},
            "size": {"type": "integer", "minimum": -5, "exclusiveMaximum": 90},
            "tags": {"type": "array", "uniqueItems": true, "maxItems": 4, "items": {"enum": ["a", "b", "c", "d", "e"]}},
            "either": {"oneOf": [{"type": "number"}, {"$ref": "#/$defs/tree"}]},
        },
        "required": ["text", "size"],
        "additionalProperties": false,
    })
}

fn draw(cases: impl Strategy<Value = Case>, seed: u64) -> Vec<Case> {
    let mut runner = runner(seed, "tool");
    (0..300).map(|_| cases.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn valid_cases_reach_the_boundaries_and_follow_from_the_seed() {
    let schema = rich_schema();
    let source = source(&schema).unwrap();
    let arguments =
        |seed| Value::from_iter(draw(source.valid(), seed).into_iter().map(|case| case.arguments));
    let all = arguments(0);
    assert!(all == arguments(0) && all != arguments(1));
    jsonschema::validate(&json!({"items": schema, "$defs": schema["$defs"]}), &all).unwrap();
    for wanted in [
        json!({"text": ""}),
        json!({"text": {"$len": 40}}),
        json!({"text": {"$regex": "[^ -~\n]"}}),
        json!({"size": -5}),
        json!({"size": 89}),
        json!({"code": {"$regex": "[B-Z]-[1-9]{3}"}}),
        json!({"code": {"$absent": true}}),
        json!({"tags": {"$len": 4}}),
        json!({"either": {"$type": "number", "$not": {"$type": "integer"}}}),
        json!({"either": {"kids": {"$contains": {"kids": {"$type": "array"}}}}}),
    ] {
        assert!(Pattern::try_from(json!({"$contains": wanted})).unwrap().matches(&all), "{wanted}");
    }
}

#[test]
fn near_misses_break_each_kind_of_constraint() {
    let schema = rich_schema();
    let problems: Vec<_> = draw(source(&schema).unwrap().near_misses(), 0)
        .into_iter()
        .map(|it| it.flaw.unwrap().problem)
        .collect();
    for kind in [
        "required",
        "not of type",
        "longer than",
        "minimum",
        "maximum",
        "does not match",
        "not one of",
        "Additional",
        "unique",
    ] {
        assert!(problems.iter().any(|problem| problem.contains(kind)), "{kind}");
    }
}

#[test]
fn no_case_and_no_smaller_form_of_one_names_a_real_host_or_holds_an_operator() {
    let schema = rich_schema();
    let (source, mut runner) = (source(&schema).unwrap(), runner(0, ""));
    let risky = regex::Regex::new(r#"[;|&$`'<>(){}*\\]|\.\.|[a-z]\.[a-z]{2}"#).unwrap();
    for _ in 0..40 {
        let mut tree = source.valid().new_tree(&mut runner).unwrap();
        let mut has_more = tree.simplify();
        while has_more {
            let arguments = tree.current().arguments;
            for text in arguments.as_object().unwrap().values().filter_map(Value::as_str) {
                assert!(harmless::is_formatted(text) || !risky.is_match(text), "{text}");
            }
            has_more = tree.complicate();
        }
    }
}

#[test]
fn shrinking_ends_at_the_smallest_case_after_few_failures() {
    let item = json!({"type": "object", "properties": {"n": {"type": "number"}, "s": {"type": "string"}}, "required": ["n", "s"]});
    let schema = json!({"type": "object", "properties": {"rows": {"type": "array", "items": item}, "note": {"type": "string"}}});
    let (source, failures) = (source(&schema).unwrap(), std::cell::Cell::new(0));
    let outcome = runner(0, "").run(&source.valid(), |case| {
        let fails = case.arguments["rows"].as_array().is_some_and(|rows| rows.len() >= 17);
        failures.set(failures.get() + usize::from(fails));
        if fails { Err(TestCaseError::fail("too long")) } else { Ok(()) }
    });
    let Err(TestError::Fail(_, case)) = outcome else { panic!("nothing failed") };
    assert_eq!(case.arguments, json!({"rows": vec![json!({"n": 0, "s": ""}); 17]}));
    assert!(failures.get() <= 6, "{failures:?}");
}
