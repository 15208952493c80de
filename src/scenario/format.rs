//! A scenario as it is written.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::{expect::Expectation, steps::Step};
use crate::{
    client::Answers,
    pattern::Conditions,
    spec::{
        Revision, Revisions, Rule, Transport,
        data::{self, OneOrMany},
        every_transport,
    },
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub id: String,
    /// Only to narrow: a scenario never runs where none of its rules binds.
    #[serde(default)]
    pub revisions: Revisions,
    #[serde(default = "every_transport")]
    pub transports: Vec<Transport>,
    /// A list, or a reference to one. The scenario runs once for each `item`.
    pub each: Option<Value>,
    /// Server capabilities without which its rules are not applicable.
    #[serde(default)]
    pub needs: OneOrMany<String>,
    /// Other facts without which its rules are not applicable, for the reason in `otherwise`.
    #[serde(default)]
    pub applies: Conditions,
    pub otherwise: Option<String>,
    #[serde(default)]
    pub connection: ConnectionKind,
    /// What the client declares, on a connection of the scenario's own.
    pub capabilities: Option<Value>,
    /// How the server's requests are answered. Not on a shared connection.
    pub answers: Option<Answers>,
    /// It needs the test issuer's tokens.
    #[serde(default)]
    pub needs_issuer: bool,
    pub once: Option<Once>,
    pub broadcast: Option<Broadcast>,
    pub(super) steps: Box<[Step]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ConnectionKind {
    /// The revision's connection, alongside other scenarios.
    #[default]
    Shared,
    /// The same connection with nothing else running. It is replaced if the scenario spoils it.
    Exclusive,
    /// The same connection, after all else and with nothing running in any revision.
    Alone,
    /// A new connection, opened as usual. On stdio that costs a launch.
    Own,
    /// A new connection on which nothing has been sent.
    Bare,
}

/// Runs on the newest of its revisions only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Once {
    /// What it sends is the same in all of them, so the outcome counts for all.
    Always,
    /// To spare a real tool. The outcome counts for that revision alone.
    Newest,
    /// To spare launches. The other revisions stay untested.
    Stdio,
}

/// Over HTTP all revisions talk to one server, so one scenario's effects can reach another's connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Broadcast {
    /// It changes lists or notifies every client, so it runs apart from all that are marked.
    Causes,
    /// Such effects would mislead it.
    Avoids,
}

static SCENARIOS: LazyLock<Vec<Scenario>> = LazyLock::new(|| load_mentioning(""));

/// Those in which `word` occurs, and perhaps others.
fn load_mentioning(word: &str) -> Vec<Scenario> {
    let mut scenarios = data::load_mentioning(|name| name.starts_with("scenarios"), word);
    scenarios.extend(data::load_for_each(
        "scenarios/per-list.yaml",
        "<list>",
        &["tools", "prompts", "resources"],
    ));
    scenarios
}

impl Scenario {
    pub fn all() -> &'static [Self] {
        &SCENARIOS
    }

    /// The ids of those that name the rule. It spares parsing the rest.
    pub fn naming(rule: &Rule) -> Vec<String> {
        let names_it = |scenario: &Self| scenario.rules().any(|its| its.id == rule.id);
        load_mentioning(&rule.id).into_iter().filter(names_it).map(|scenario| scenario.id).collect()
    }

    fn expectations(&self) -> impl Iterator<Item = &Expectation> {
        self.steps.iter().flat_map(|step| step.expect.iter())
    }

    /// Every rule that it names.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        self.expectations().flat_map(|expectation| expectation.rule.0.iter().copied())
    }

    /// The rules that it judges on this wire.
    pub fn rules_on(&self, revision: Revision, transport: Transport) -> impl Iterator<Item = &'static Rule> {
        self.expectations().filter_map(move |expectation| expectation.rule_on(revision, transport))
    }

    /// One that expects nothing exists to give the observers traffic.
    pub fn runs_on(&self, revision: Revision, transport: Transport) -> bool {
        self.revisions.contains(revision)
            && self.transports.contains(&transport)
            && (self.expectations().next().is_none() || self.rules_on(revision, transport).next().is_some())
    }

    /// Whether it goes from one instance of the server to another, and so needs replicas.
    pub fn crosses(&self) -> bool {
        self.steps.iter().any(Step::crosses)
    }

    /// The roles that it calls, as templates.
    pub fn roles(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().flat_map(Step::roles)
    }
}
