//! The embedded files, and the `@RANGE` marks that confine a key to some revisions.

use std::sync::LazyLock;

use rust_embed::Embed;
use serde_json::{Map, Value};

use crate::spec::{Revision, Revisions};

#[derive(Embed)]
#[folder = "schemas/messages/"]
struct Files;

static METHODS: LazyLock<Value> = LazyLock::new(|| parse("methods.yaml"));

static DEFINITIONS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    Files::iter().filter(|path| path.starts_with("definitions/")).map(|path| parse(&path)).collect()
});

fn parse(path: &str) -> Value {
    let file = Files::get(path).unwrap_or_else(|| panic!("{path} is not embedded"));
    serde_saphyr::from_slice(&file.data).unwrap_or_else(|error| panic!("{path}: {error}"))
}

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
