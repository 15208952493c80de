//! Real records against the published schema.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use crate::command::{FAILING, Folder, RECORD, changed, patched};

/// The published schema allows members that it does not name. Our own output may have none.
static CLOSED_SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
    let mut schema: Value = serde_json::from_str(include_str!("../../schemas/report.schema.json")).unwrap();
    schema["additionalProperties"] = false.into();
    for definition in
        schema["$defs"].as_object_mut().unwrap().values_mut().filter(|it| it["type"] == "object")
    {
        definition["additionalProperties"] = false.into();
    }
    jsonschema::options().should_validate_formats(true).build(&schema).unwrap()
});

#[track_caller]
pub fn assert_valid(record: &Value) {
    let errors: Vec<_> =
        CLOSED_SCHEMA.iter_errors(record).map(|it| format!("{}: {it}", it.instance_path())).collect();
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
fn real_records_match_the_schema() {
    assert_valid(&RECORD);
    let folder = Folder::new();
    assert_valid(
        &folder.run(&["demo", "--transport", "stdio", "--fault", "null-next-cursor", "--json", "-"]).json(),
    );
    assert_valid(&folder.run(&["check", "--json", "-", "--", "./no-such-server"]).json());
}

#[test]
fn the_schema_refuses_what_we_never_write() {
    assert!(!CLOSED_SCHEMA.is_valid(&patched(&RECORD, json!({"verdict": "maybe"}))));
    assert!(!CLOSED_SCHEMA.is_valid(&changed(&RECORD, FAILING, json!({"message": null}))));
    assert!(!CLOSED_SCHEMA.is_valid(&changed(&RECORD, FAILING, json!({"unheard-of": 1}))));
}
