use serde_json::json;

use super::*;

const DRAFT_07: &str = "http://json-schema.org/draft-07/schema#";

fn revision(name: &str) -> Revision {
    name.parse().unwrap()
}

fn flaw_at(schema: Value, name: &str) -> Option<String> {
    match Examiner::default().examine(&schema, revision(name)) {
        Validity::Valid => None,
        Validity::Invalid(flaw) => Some(flaw.pointer),
        Validity::Unknown(reason) => panic!("{reason}"),
    }
}

#[test]
fn the_default_dialect_depends_on_the_revision() {
    let tuple = json!({"properties": {"pair": {"items": [{"type": "string"}]}}});
    assert_eq!(flaw_at(tuple.clone(), "2025-06-18"), None);
    assert_eq!(flaw_at(tuple, "2025-11-25").unwrap(), "/properties/pair/items");
    assert_eq!(flaw_at(json!({"$schema": DRAFT_07, "items": [{}]}), "2025-11-25"), None);
    assert_eq!(
        flaw_at(json!({"$schema": "http://json-schema.org/schema#", "items": [{}]}), "2025-11-25"),
        None
    );
}

#[test]
fn a_flaw_is_located_inside_the_alternatives_of_the_meta_schema() {
    let schema = json!({"$schema": DRAFT_07, "items": {"properties": {"a": {"minimum": "1"}}}});
    assert_eq!(flaw_at(schema, "2025-11-25").unwrap(), "/items/properties/a/minimum");
}

#[test]
fn an_unknown_dialect_gets_no_verdict() {
    let schema = json!({"$schema": "https://dialects.example/own", "type": 7});
    assert!(matches!(Examiner::default().examine(&schema, revision("2025-11-25")), Validity::Unknown(_)));
}

#[test]
fn formats_and_regexes_are_not_held_against_a_schema() {
    let schema = json!({
        "$schema": DRAFT_07,
        "items": {"pattern": "(?<broken", "$ref": "#/definitions/List<a b>"},
        "patternProperties": {"(": {}},
        "definitions": {"List<a b>": {}},
    });
    assert_eq!(flaw_at(schema, "2025-11-25"), None);
}

#[test]
fn references_resolve_by_pointer_anchor_and_nearest_id() {
    let sound = json!({
        "$id": "https://schemas.example/root",
        "$defs": {
            "a/b c": {"$anchor": "named"},
            "inner": {"$id": "inner", "$defs": {"own": true}, "$ref": "#/$defs/own"},
        },
        "properties": {
            "escaped": {"$ref": "#/$defs/a~1b%20c"},
            "anchor": {"$ref": "#named"},
            "root": {"$ref": "#"},
            "absolute": {"$ref": "https://schemas.example/root#/$defs/inner"},
            "external": {"$ref": "https://schemas.example/root2#/missing"},
            "$ref": {"const": {"$ref": "#/data/not/a/reference"}},
        },
    });
    assert_eq!(flaw_at(sound.clone(), "2026-07-28"), None);
    for broken in ["#/$defs/own", "#unnamed", "#/$id", "https://schemas.example/root#/missing"] {
        let mut schema = sound.clone();
        schema["properties"]["root"]["$ref"] = broken.into();
        assert_eq!(flaw_at(schema, "2026-07-28").as_deref(), Some("/properties/root/$ref"), "{broken}");
    }
}

#[test]
fn references_are_followed_under_unknown_keywords() {
    let schema =
        json!({"$schema": DRAFT_07, "items": {"$ref": "#/own/a"}, "own": {"a": {"$ref": "#/own/b"}}});
    assert_eq!(flaw_at(schema, "2025-11-25").unwrap(), "/own/a/$ref");
}

#[test]
fn annotations_are_not_enforced_on_values() {
    let schema =
        json!({"$schema": DRAFT_07, "type": "string", "format": "date", "contentEncoding": "base64"});
    let compiled = Compiled::new(&schema, revision("2025-11-25"), 1000);
    assert_eq!(compiled.check(&json!("neither!")), Validity::Valid);
    assert!(matches!(compiled.check(&json!(1)), Validity::Invalid(_)));
}

#[test]
fn an_external_reference_is_not_fetched() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("http://{}/schema", listener.local_addr().unwrap());
    for schema in [json!({"$ref": url}), json!({"$schema": url})] {
        assert!(Compiled::new(&schema, revision("2026-07-28"), 1000).is_unusable());
        Examiner::default().examine(&schema, revision("2026-07-28"));
    }
    assert!(listener.accept().is_err());
}
