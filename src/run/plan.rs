//! Multiplying the scenarios over one revision, and saying why the others do not run.

use std::sync::Arc;

use serde_json::Value;

use super::{Lane, Options};
use crate::{
    finding::Gap,
    pattern::template::{Scope, expand, expand_text},
    scenario::{Once, Scenario, Variables, missing_role},
    spec::{Transport, message::declares},
};

pub(super) struct Job {
    pub scenario: &'static Scenario,
    pub item: Value,
}

enum Excuse {
    NotApplicable(String),
    Untested(Gap),
}

struct WithItem<'a> {
    facts: &'a Variables,
    item: &'a Value,
}

impl Scope for WithItem<'_> {
    fn variable(&self, name: &str) -> Option<&Value> {
        if name == "item" { Some(self.item) } else { self.facts.get(name).map(|fact| &*fact.value) }
    }
}

pub(super) fn plan(options: &Options, lane: &Lane, lanes: &[Arc<Lane>]) -> Vec<Job> {
    let (revision, transport, facts) = (lane.revision, lane.transport, &lane.inventory.facts);
    let mut ledger = lane.ledger.lock().unwrap();
    let mut jobs = Vec::new();
    for scenario in
        options.selection.scenarios().into_iter().filter(|scenario| scenario.runs_on(revision, transport))
    {
        if scenario.crosses() && !facts.contains_key("alike") {
            continue;
        }
        let mut excuse = |excuse: Excuse| {
            for rule in scenario.rules_on(revision, transport) {
                match &excuse {
                    Excuse::NotApplicable(reason) => ledger.not_applicable(&rule.id, reason),
                    Excuse::Untested(gap) => ledger.untested(&rule.id, gap.clone()),
                }
            }
        };
        let newest = lanes
            .iter()
            .rfind(|lane| scenario.runs_on(lane.revision, transport))
            .map_or(revision, |lane| lane.revision);
        match scenario.once {
            Some(Once::Always | Once::Newest) if newest != revision => continue,
            Some(Once::Stdio) if newest != revision && transport == Transport::Stdio => {
                let gap = Gap::new(format!("tested on {newest} only, to spare launches"));
                excuse(Excuse::Untested(Gap {
                    unlock: Some("check one revision at a time, with --revision".into()),
                    ..gap
                }));
                continue;
            }
            _ => {}
        }
        let items =
            match scenario.each.as_ref().map(|each| expand(each, &WithItem { facts, item: &Value::Null })) {
                None => vec![Value::Null],
                Some(Ok(Value::Array(items))) => items,
                Some(_) => Vec::new(),
            };
        if items.is_empty() {
            excuse(Excuse::NotApplicable(
                scenario.otherwise.clone().unwrap_or("the server offers nothing to try it on".into()),
            ));
        }
        for item in items {
            match excuse_for(scenario, lane, &WithItem { facts, item: &item }) {
                Some(reason) => excuse(reason),
                None => jobs.push(Job { scenario, item }),
            }
        }
    }
    jobs
}

fn excuse_for(scenario: &Scenario, lane: &Lane, scope: &WithItem) -> Option<Excuse> {
    let text = |template: &str| expand_text(template, scope).unwrap_or_else(|_| template.into());
    let capabilities = &lane.fact("server")["capabilities"];
    // Where the capabilities are unknown a feature shows by being served, but only its declaration shows an extension.
    let in_doubt = |capability: &&str| capabilities.is_null() && capability.starts_with("extensions.");
    let mut lacked = scenario.rules_on(lane.revision, lane.transport).map(|rule| {
        let capability = rule.capability.as_deref()?;
        lane.lacks(capability).or(Some(capability).filter(in_doubt))
    });
    // The first capability that is lacking, if every rule of the scenario lacks one.
    let for_all_rules = lacked.next().flatten().filter(|_| lacked.all(|lack| lack.is_some()));
    let needed = scenario.needs.iter().map(|need| text(need)).find(|need| !declares(capabilities, need));
    match needed.or(for_all_rules.map(str::to_owned)) {
        Some(_) if capabilities.is_null() => {
            return Some(Excuse::Untested(Gap::new("the server's capabilities are unknown")));
        }
        Some(capability) => return Some(Excuse::NotApplicable(undeclared(&capability))),
        None => {}
    }
    if scenario.needs_issuer && scope.variable("issuer").is_none() {
        return Some(if lane.fact("server")["credentials"] == true && lane.transport != Transport::Stdio {
            Excuse::Untested(Gap {
                unlock: Some("use --test-issuer".into()),
                ..Gap::new("it takes tokens that only a test issuer gives")
            })
        } else {
            Excuse::NotApplicable(
                "it takes a server that tells its callers apart by their credentials".into(),
            )
        });
    }
    if !scenario.applies.hold(scope) {
        return Some(Excuse::NotApplicable(text(
            scenario.otherwise.as_deref().unwrap_or("the rule is for other servers"),
        )));
    }
    let uncast = scenario.roles().map(text).find(|role| lane.fact("roles").get(role).is_none());
    uncast.map(|role| Excuse::Untested(missing_role(&role)))
}

pub(super) fn undeclared(capability: &str) -> String {
    format!("the server does not declare {capability}")
}
