//! The tools that `--call-tools` allows. They run last and one at a time, so that a slow one delays no other request
//! and none runs beside itself.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

use serde_json::{Value, json};

use super::{CallTools, Lane, Limits, NoVerdict, Options, Schedule, plan::Job};
use crate::{
    client::Connection,
    finding::Gap,
    sample::{Sample, Source},
    scenario::{ConnectionKind, Scenario},
    spec::{Revision, Transport, suggestion},
};

/// Names shown in one notice.
const NAMES_SHOWN: usize = 10;

/// The allowed tools that were not called in full, by what the user should be told.
#[derive(Default)]
pub(super) struct Skipped(BTreeMap<String, BTreeSet<String>>);

impl Skipped {
    fn add(&mut self, tool: &Value, what: String) {
        self.add_name(name_of(tool), what);
    }

    pub fn add_name(&mut self, name: &str, what: String) {
        self.0.entry(what).or_default().insert(format!("`{name}`"));
    }

    pub fn note(&mut self, what: String) {
        self.0.entry(what).or_default();
    }

    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(what, tools)| {
            let mut names: Vec<_> = tools.iter().take(NAMES_SHOWN).cloned().collect();
            names.extend((tools.len() > NAMES_SHOWN).then(|| format!("{} more", tools.len() - NAMES_SHOWN)));
            if names.is_empty() { what.clone() } else { format!("{what}: {}", names.join(", ")) }
        })
    }
}

fn name_of(tool: &Value) -> &str {
    tool["name"].as_str().unwrap_or_default()
}

/// The `allowed` variable of scenarios. A call reaches a name, so every tool of that name has to be allowed.
pub(super) fn allowed<'a>(call_tools: &CallTools, tools: impl Iterator<Item = &'a Value>) -> Vec<&'a Value> {
    let (allowed, barred): (Vec<_>, Vec<_>) =
        tools.filter(|tool| tool["name"].is_string()).partition(|tool| call_tools.allows(tool));
    let mut taken: HashSet<_> = barred.into_iter().map(name_of).collect();
    allowed.into_iter().filter(|tool| taken.insert(name_of(tool))).collect()
}

/// Fails with the reason why the tool cannot be called.
pub(super) fn source_of<'a>(
    tool: &'a Value,
    revision: Revision,
    limits: &Limits,
) -> Result<Source<'a>, &'static str> {
    match tool["execution"]["taskSupport"].as_str() {
        Some("required") => Err("it runs only as a task"),
        _ => Source::new(&tool["inputSchema"], revision, limits.schema_steps),
    }
}

/// An item of the `calls` variable: the name, and either the arguments or why it is `uncalled`.
pub(super) fn call_of(tool: &Value, revision: Revision, limits: &Limits) -> Value {
    let sample = source_of(tool, revision, limits).map(Sample::from);
    let mut call = sample.map_or_else(|reason| json!({"uncalled": reason}), |sample| json!(sample));
    call["name"] = tool["name"].clone();
    call
}

/// Fails on a role whose player no revision lists.
pub(super) fn find_players(options: &Options, lanes: &[Arc<Lane>]) -> Result<(), NoVerdict> {
    for (role, player) in options.roles.iter().filter(|_| !lanes.is_empty()) {
        let is_cast = |lane: &Arc<Lane>| {
            player
                .0
                .as_object()
                .into_iter()
                .flatten()
                .all(|(key, value)| lane.fact("roles")[&role.0][key] == *value)
        };
        if !lanes.iter().any(is_cast) {
            return Err(format!(
                "the role {} is given to {}, which the server does not list",
                role.0,
                player.name()
            )
            .into());
        }
    }
    Ok(())
}

/// Fails on a name that no revision lists, since a typing mistake would otherwise shrink the run unseen.
pub(super) fn account_for(call_tools: &CallTools, lanes: &[Arc<Lane>]) -> Result<Skipped, NoVerdict> {
    let items = |fact: fn(&Lane) -> &Value| lanes.iter().filter_map(move |it| fact(it).as_array()).flatten();
    let listed = || items(|lane| &lane.fact("tools")["keys"]).filter_map(Value::as_str);
    let calls = || items(|lane| lane.fact("calls"));
    let mut skipped = Skipped::default();
    match call_tools {
        _ if lanes.is_empty() => {}
        CallTools::Named(names) => {
            if let Some(name) = names.iter().find(|name| !listed().any(|it| it == *name)) {
                let hint = match listed().find(|it| it.eq_ignore_ascii_case(name)) {
                    Some(other_case) => suggestion(other_case, [other_case].into_iter()),
                    None => suggestion(name, listed()),
                };
                return Err(
                    format!("--call-tools names `{name}`, which the server does not list{hint}").into()
                );
            }
        }
        CallTools::ReadOnly if calls().next().is_none() => {
            skipped.note("No tool was called, because none has readOnlyHint".into());
        }
        _ => {}
    }
    for call in calls() {
        if let Some(reason) = call["uncalled"].as_str() {
            skipped.add(call, format!("Not called, because {reason}"));
        }
    }
    Ok(skipped)
}

impl Schedule<'_> {
    /// Plays the scenarios that run `alone`, each from the newest revision to the oldest. `shared` has each lane's
    /// connection.
    pub async fn run_alone(
        &self,
        plans: &[Vec<Job>],
        shared: &mut [Arc<Connection>],
        skipped: &mut Skipped,
    ) -> Result<(), NoVerdict> {
        // These gave no reply, so they may still be running.
        let mut retired = HashMap::new();
        for scenario in Scenario::all().iter().filter(|it| it.connection == ConnectionKind::Alone) {
            for ((lane, plan), shared) in self.lanes.iter().zip(plans).zip(&mut *shared).rev() {
                for job in plan.iter().filter(|job| job.scenario.id == scenario.id) {
                    let name = name_of(&job.item);
                    if let Some(gap) = retired.get(name) {
                        skipped.add(&job.item, "Not called again, after a call that got no reply".into());
                        self.record(lane, job, lane.untested(scenario, gap));
                        continue;
                    }
                    self.revive(lane, shared, retired.keys().min().copied()).await?;
                    let played = self.play(lane, job, shared).await;
                    if played.starved {
                        retired
                            .insert(name, Gap::new(format!("`{name}` gave no reply in {}", lane.revision)));
                    }
                    self.record(lane, job, played.ledger);
                }
            }
        }
        Ok(())
    }

    /// A server that a tool keeps busy would leave a new connection unanswered too, and be blamed for that.
    async fn revive(
        &self,
        lane: &Lane,
        shared: &mut Arc<Connection>,
        busy: Option<&str>,
    ) -> Result<(), NoVerdict> {
        if shared.is_alive().await {
            return Ok(());
        }
        if let Some(tool) = busy.filter(|_| lane.transport != Transport::Stdio) {
            let advice = "leave it out of --call-tools, or raise --timeout if it is only slow";
            return Err(format!("the server has not answered since `{tool}` was called; {advice}").into());
        }
        shared.close().await;
        *shared = self.reconnect(lane).await?;
        Ok(())
    }
}
