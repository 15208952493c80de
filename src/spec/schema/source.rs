//! The embedded files, and the `@RANGE` marks that confine a key to some revisions.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use crate::spec::{Revision, Revisions, data};

static METHODS: LazyLock<Value> =
    LazyLock::new(|| data::load_from("schemas/messages/methods.yaml").remove(0));
static DEFINITIONS: LazyLock<Vec<Value>> = LazyLock::new(|| data::load_from("schemas/messages/definitions/"));

/// The method table of one revision.
pub fn methods(revision: Revision) -> Value {
    select(&METHODS, revision)
}

/// The definitions of one revision, by name.
pub fn definitions(revision: Revision) -> Map<String, Value> {
    select_entries(DEFINITIONS.iter().filter_map(Value::as_object).flatten(), revision)
}

fn select(value: &Value, revision: Revision) -> Value {
    match value {
        Value::Object(entries) => select_entries(entries.iter(), revision).into(),
        Value::Array(items) => items.iter().map(|item| select(item, revision)).collect(),
        scalar => scalar.clone(),
    }
}

fn select_entries<'a>(
    entries: impl Iterator<Item = (&'a String, &'a Value)>,
    revision: Revision,
) -> Map<String, Value> {
    let mut selected = Map::new();
    for (key, value) in entries {
        let (name, range) = key.split_once(" @").unwrap_or((key, ".."));
        let range = Revisions::try_from(range.to_owned()).unwrap_or_else(|error| panic!("`{key}`: {error}"));
        if range.contains(revision) {
            let earlier = selected.insert(name.to_owned(), select(value, revision));
            assert!(earlier.is_none(), "`{name}` is stated twice for {revision}");
        }
    }
    selected
}
