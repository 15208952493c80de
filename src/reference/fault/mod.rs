//! Faults as data: their format, and what their steps do to a view of the traffic. `docs/faults.md` is the manual.

mod action;
mod edit;
mod frame;
mod step;

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::{Map, Value};

pub use action::{Close, Effects};
pub use frame::{Frame, Framing, Streams};
pub use step::{Hook, Step};

use super::server::Settings;
use crate::spec::{self, Revisions, Transport, every_transport, suggestion};

/// A way for the reference server to be wrong or, if it trips nothing, to be odd but legal.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub name: String,
    pub about: String,
    /// The rules that a check must find broken.
    #[serde(default)]
    pub trips: Vec<String>,
    /// Other rules that a check may find broken.
    #[serde(default)]
    pub also: Vec<String>,
    /// The tools that a check must be allowed to call, to see it.
    #[serde(default)]
    pub call_tools: Vec<String>,
    /// The headers that a check must send.
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    /// Where the steps act.
    #[serde(default)]
    pub revisions: Revisions,
    #[serde(default = "every_transport")]
    pub transports: Vec<Transport>,
    #[serde(default)]
    with: Vec<String>,
    #[serde(default, deserialize_with = "valid_settings")]
    server: Map<String, Value>,
    #[serde(default)]
    pub(super) steps: Vec<Step>,
}

/// Settings stay as JSON, because those of several faults are merged.
fn valid_settings<'de, D: Deserializer<'de>>(source: D) -> Result<Map<String, Value>, D::Error> {
    let settings = Map::deserialize(source)?;
    Settings::deserialize(&settings).map_err(D::Error::custom)?;
    Ok(settings)
}

/// Every fault in `scenarios/<chapter>/faults*.yaml`.
pub fn faults() -> &'static [Fault] {
    static FAULTS: LazyLock<Vec<Fault>> = LazyLock::new(|| spec::data::load(holds_faults));
    &FAULTS
}

fn holds_faults(file: &str) -> bool {
    file.starts_with("faults")
}

impl Fault {
    /// Parses only the faults that mention it, since a stdio server pays for this at every launch.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let candidates: Vec<Self> = spec::data::load_mentioning(holds_faults, name);
        let fault = candidates.into_iter().find(|fault| fault.name == name).ok_or_else(|| {
            format!(
                "there is no fault `{name}`{}",
                suggestion(name, faults().iter().map(|fault| &*fault.name))
            )
        })?;
        Ok(Box::leak(Box::new(fault)))
    }

    /// Whether it puts the server into the protected mode.
    pub fn protects(&'static self) -> bool {
        with_companions(vec![self]).iter().any(|fault| fault.server.contains_key("protected"))
    }

    /// Parses one fault, which then lives as long as the program.
    pub fn from_yaml(text: &str) -> Result<&'static Self, String> {
        let fault = spec::data::from_yaml(text.as_bytes())?;
        Ok(Box::leak(Box::new(fault)))
    }
}

/// Each fault once, after those that it names under `with`.
pub(super) fn with_companions(chosen: Vec<&'static Fault>) -> Vec<&'static Fault> {
    let mut all: Vec<&'static Fault> = Vec::new();
    for fault in chosen {
        let named =
            |name: &String| Fault::named(name).unwrap_or_else(|error| panic!("{}: {error}", fault.name));
        for next in with_companions(fault.with.iter().map(named).collect()).into_iter().chain([fault]) {
            if !all.iter().any(|held| held.name == next.name) {
                all.push(next);
            }
        }
    }
    all
}

/// Lists add up, and otherwise the later fault wins.
pub(super) fn settings(faults: &[&Fault]) -> Settings {
    let mut merged = Map::new();
    for (name, value) in faults.iter().flat_map(|fault| fault.server.clone()) {
        match (merged.entry(name).or_insert(Value::Null), value) {
            (Value::Array(held), Value::Array(more)) => held.extend(more),
            (held, value) => *held = value,
        }
    }
    Settings::deserialize(&merged).expect("each setting was checked when its fault was parsed")
}
