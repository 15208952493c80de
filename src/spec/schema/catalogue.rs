//! One revision's methods and definitions, each compiled when a message first needs it.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{LazyLock, Mutex, OnceLock},
};

use jsonschema::Validator;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{MethodKind, Sender, notation, source};
use crate::spec::Revision;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Method {
    from: Senders,
    pub params: Option<String>,
    pub result: Option<String>,
    /// A request that asks for a task may be answered with one.
    #[serde(default)]
    pub task: bool,
    /// May be answered with `input_required`.
    #[serde(default)]
    pub input_required: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Senders {
    Client,
    Server,
    Both,
}

impl Method {
    pub fn kind(&self) -> MethodKind {
        if self.result.is_some() { MethodKind::Request } else { MethodKind::Notification }
    }

    fn sent_by(&self, sender: Sender) -> bool {
        matches!(
            (&self.from, sender),
            (Senders::Both, _) | (Senders::Client, Sender::Client) | (Senders::Server, Sender::Server)
        )
    }
}

/// A definition as plain JSON Schema, and its validator.
pub struct Compiled {
    pub schema: Value,
    pub validator: Validator,
}

pub struct Catalogue {
    methods: BTreeMap<String, Method>,
    definitions: Map<String, Value>,
    compiled: HashMap<String, OnceLock<&'static Compiled>>,
}

impl Catalogue {
    pub fn of(revision: Revision) -> &'static Self {
        static ALL: LazyLock<BTreeMap<Revision, OnceLock<Catalogue>>> =
            LazyLock::new(|| Revision::all().map(|revision| (revision, OnceLock::new())).collect());
        ALL[&revision].get_or_init(|| {
            let methods = serde_json::from_value(source::methods(revision))
                .unwrap_or_else(|error| panic!("the methods of {revision}: {error}"));
            let definitions = source::definitions(revision);
            let compiled = definitions.keys().map(|name| (name.clone(), OnceLock::new())).collect();
            Self { methods, definitions, compiled }
        })
    }

    pub fn method(&self, sender: Sender, name: &str) -> Option<&Method> {
        self.methods.get(name).filter(|method| method.sent_by(sender))
    }

    pub fn method_names(&self, sender: Sender) -> impl Iterator<Item = &str> {
        self.methods.iter().filter(move |(_, method)| method.sent_by(sender)).map(|(name, _)| name.as_str())
    }

    pub fn defines(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
    }

    pub fn definition(&self, name: &str) -> &Compiled {
        let slot = self.compiled.get(name).unwrap_or_else(|| panic!("`{name}` is not defined"));
        slot.get_or_init(|| compile(name, notation::expand(&self.definitions[name], &self.definitions)))
    }
}

/// Most definitions are the same in several revisions, and are compiled once.
fn compile(name: &str, schema: Value) -> &'static Compiled {
    static DONE: Mutex<Vec<&'static Compiled>> = Mutex::new(Vec::new());
    let mut done = DONE.lock().unwrap();
    if let Some(same) = done.iter().find(|it| it.schema == schema) {
        return same;
    }
    // The crate always checks a schema against its meta-schema. Draft 7 has every keyword that we
    // use, and a much cheaper meta-schema than its successors.
    let validator = jsonschema::draft7::new(&schema).unwrap_or_else(|error| panic!("{name}: {error}"));
    done.push(Box::leak(Box::new(Compiled { schema, validator })));
    done[done.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_definition_compiles_and_every_method_names_known_ones() {
        for revision in Revision::all() {
            let catalogue = Catalogue::of(revision);
            let bodies = catalogue.methods.values().flat_map(|method| [&method.params, &method.result]);
            for name in catalogue.definitions.keys().chain(bodies.flatten()) {
                let schema = &catalogue.definition(name).schema;
                assert!(jsonschema::draft202012::meta::is_valid(schema), "{name} in {revision}");
            }
        }
    }
}
