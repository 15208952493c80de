//! A user's scenario as it is written. `schemas/scenarios.schema.json` says the same, and a test compares the two.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    client::Script,
    spec::{Revisions, Transport, every_transport},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scenario {
    pub id: String,
    pub about: Option<String>,
    pub revisions: Option<Revisions>,
    #[serde(default = "every_transport")]
    pub transports: Vec<Transport>,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    pub tool: Option<String>,
    pub prompt: Option<String>,
    pub resource: Option<String>,
    pub call: Option<String>,
    pub arguments: Option<Map<String, Value>>,
    pub params: Option<Map<String, Value>>,
    pub answers: Option<Script>,
    #[serde(rename = "as")]
    pub name: Option<String>,
    /// Only its keys are checked here. The patterns are taken from the outline, where they have their lines.
    #[serde(rename = "expect")]
    _expect: Option<Expect>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code)]
struct Expect {
    outcome: Option<Outcome>,
    text: Option<Value>,
    result: Option<Value>,
    error: Option<Value>,
    notifications: Option<Value>,
    asked: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Success,
    Failure,
    Any,
}
