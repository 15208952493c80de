//! Snapshots: what a server offers, in a form that does not depend on order or paging, and how two of them differ.

mod compare;
mod file;
mod schema;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    client::LISTS,
    report::{Redactor, plural},
    spec::{Revision, embedded::subschemas},
};

/// In the order of the file.
pub const PARTS: [&str; 6] = ["capabilities", "instructions", "tools", "prompts", "resources", "templates"];
/// The members that an item begins with, after the one that identifies it.
const LEADING: [&str; 3] = ["name", "title", "description"];

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub revision: Revision,
    /// Those of `PARTS` that are recorded.
    parts: BTreeMap<&'static str, Value>,
}

impl Snapshot {
    pub fn new(revision: Revision, mut parts: BTreeMap<&'static str, Value>) -> Self {
        parts.values_mut().for_each(Value::sort_all_objects);
        for list in &LISTS {
            let Some(Value::Array(items)) = parts.get_mut(list.name) else { continue };
            items.iter_mut().for_each(|item| steady(item, list.name, list.key));
            items.sort_by(|a, b| a[list.key].as_str().cmp(&b[list.key].as_str()));
            for namesakes in items.chunk_by_mut(|a, b| a[list.key].as_str() == b[list.key].as_str()) {
                namesakes.sort_by_cached_key(Value::to_string);
            }
            // Pages may overlap.
            items.dedup();
        }
        Self { revision, parts }
    }

    /// With the secrets of the run masked, and whether there were any.
    pub fn scrubbed(mut self, redactor: &Redactor) -> (Self, bool) {
        let masked = self.parts.values_mut().map(|part| scrub(part, redactor)).sum::<usize>() > 0;
        (if masked { Self::new(self.revision, self.parts) } else { self }, masked)
    }

    pub fn without(&self) -> Vec<&'static str> {
        PARTS.into_iter().filter(|part| !self.parts.contains_key(part)).collect()
    }

    /// "14 tools, 1 prompt"
    pub fn counts(&self) -> String {
        let lists = LISTS.iter().filter_map(|list| Some((self.parts.get(list.name)?.as_array()?, list.name)));
        lists.map(|(items, name)| plural(items.len(), noun(name))).collect::<Vec<_>>().join(", ")
    }
}

fn noun(list: &str) -> &str {
    list.trim_end_matches('s')
}

/// Takes out of an item what may differ from one listing to the next without meaning anything.
fn steady(item: &mut Value, list: &str, key: &str) {
    let Value::Object(members) = item else { return };
    if list == "resources" {
        // They follow a resource's content, which is no part of the surface.
        members.shift_remove("size");
        if let Some(Value::Object(annotations)) = members.get_mut("annotations") {
            annotations.shift_remove("lastModified");
            if annotations.is_empty() {
                members.shift_remove("annotations");
            }
        }
    }
    if let Some(Value::Array(arguments)) = members.get_mut("arguments") {
        arguments.sort_by(|a, b| a["name"].as_str().cmp(&b["name"].as_str()));
    }
    for (_, schema) in members.iter_mut().filter(|(name, _)| name.ends_with("putSchema")) {
        sort_sets(schema);
    }
    for name in LEADING.into_iter().rev().chain([key]) {
        if let Some((name, value)) = members.shift_remove_entry(name) {
            members.shift_insert(0, name, value);
        }
    }
}

/// Alternatives keep their order, since a `$ref` may point at one by its index.
fn sort_sets(root: &mut Value) {
    let mut unsorted = Vec::new();
    for (pointer, schema) in subschemas(root, "") {
        let is_unsorted = |keyword: &&str| {
            schema[*keyword].as_array().is_some_and(|set| !set.iter().map(Value::to_string).is_sorted())
        };
        let keywords = ["required", "enum", "type"].into_iter().filter(is_unsorted);
        unsorted.extend(keywords.map(|keyword| format!("{pointer}/{keyword}")));
    }
    for pointer in unsorted {
        if let Some(Value::Array(set)) = root.pointer_mut(&pointer) {
            set.sort_by_cached_key(Value::to_string);
        }
    }
}

/// Returns how many texts it changed.
fn scrub(value: &mut Value, redactor: &Redactor) -> usize {
    match value {
        Value::String(text) => {
            let before = std::mem::replace(text, redactor.scrub(text));
            usize::from(before != *text)
        }
        Value::Array(items) => items.iter_mut().map(|item| scrub(item, redactor)).sum(),
        Value::Object(members) => {
            let named = members.keys().any(|name| redactor.scrub(name) != *name);
            if named {
                let entries = std::mem::take(members).into_iter();
                *members = entries.map(|(name, value)| (redactor.scrub(&name), value)).collect();
            }
            usize::from(named) + members.values_mut().map(|member| scrub(member, redactor)).sum::<usize>()
        }
        _ => 0,
    }
}

#[cfg(test)]
mod tests;
