//! The user's own scenarios. They run real tools, so they go one at a time, in the order of their files.

use std::{collections::HashMap, sync::Arc};

use serde_json::json;

use super::{Event, Lane, NoVerdict, Options, Schedule, real_tools::Skipped, setback::Setback};
use crate::{
    client::Connection,
    finding::{Entry, Gap},
    report::{Excerpt, Redactor, RuleResult},
    scenario::own::{Ending, OwnScenario},
    spec::{Era, Rule, message::declares},
};

/// What came of each in one revision, by id.
pub(super) type Played = HashMap<String, (Entry, Option<Excerpt>)>;

fn runs_on(scenario: &OwnScenario, lane: &Lane) -> bool {
    lane.instance() == 0
        && scenario.revisions.contains(lane.revision)
        && scenario.transports.contains(&lane.transport)
}

pub(super) fn count(options: &Options, lanes: &[Arc<Lane>]) -> usize {
    options.own_played().map(|scenario| lanes.iter().filter(|lane| runs_on(scenario, lane)).count()).sum()
}

impl Schedule<'_> {
    /// From the newest revision to the oldest. `shared` has each lane's connection.
    pub async fn run_own(
        &self,
        options: &Options,
        shared: &mut [Arc<Connection>],
        skipped: &mut Skipped,
    ) -> Result<(), NoVerdict> {
        for scenario in options.own_played().filter(|it| !self.lanes.iter().any(|lane| runs_on(it, lane))) {
            skipped.add_name(&scenario.rule.id, "Not played, being for other revisions or transports".into());
        }
        let mut retired = HashMap::new();
        for (lane, shared) in self.lanes.iter().zip(shared).rev() {
            let (mut is_ready, mut setback) = (false, None);
            for scenario in options.own_played().filter(|it| runs_on(it, lane)) {
                let id = &scenario.rule.id;
                let (mut entry, mut excerpt) =
                    (Entry { gap: retired.get(id).cloned(), ..Entry::default() }, None);
                if entry.gap.is_none() {
                    if setback.is_some() || !is_ready {
                        *shared = self.recover(lane, shared, setback.take()).await?;
                        ask_for_logs(lane, shared).await?;
                        is_ready = true;
                    }
                    match scenario.play(shared).await {
                        Ok(Ending::Held) => entry.kept = 1,
                        Ok(Ending::Broken(breach, place, dialogue)) => {
                            (entry.breaches, excerpt) = (vec![*breach], Some(place));
                            setback = dialogue.and_then(|it| Setback::of(&it));
                        }
                        Ok(Ending::Hindered(why)) => {
                            entry.gap =
                                Some(Gap::new(self.dialer.allowance.fall_short(format!("{id} got {why}"))));
                        }
                        Err(error) => entry.error = Some(error),
                    }
                }
                if setback == Some(Setback::Hang) {
                    retired.insert(id, Gap::new(format!("it got no reply in {}", lane.revision)));
                    self.stop_busy_server(shared).await;
                }
                lane.own.lock().unwrap().insert(id.clone(), (entry, excerpt));
                (self.on_event)(Event::Played { scenario: "your scenarios" });
            }
            // One that we have stopped shows that by itself, but a busy one would be blamed for its silence.
            if setback.is_some() && !self.owns_server(lane) {
                *shared = self.recover(lane, shared, setback).await?;
            }
        }
        Ok(())
    }
}

/// As each modern call does by itself.
async fn ask_for_logs(lane: &Lane, connection: &Connection) -> Result<(), String> {
    if lane.revision.era() == Era::Handshake && declares(&lane.fact("server")["capabilities"], "logging") {
        connection.call("logging/setLevel", Some(json!({"level": "debug"})), "inventory").await?;
    }
    Ok(())
}

/// `result` turns what was seen of a rule into its outcome.
pub(super) fn results(
    options: &Options,
    lane: &Lane,
    redactor: &Redactor,
    result: impl Fn(&Rule, Entry) -> RuleResult,
) -> Vec<RuleResult> {
    let mut played = std::mem::take(&mut *lane.own.lock().unwrap());
    let of = |scenario: &OwnScenario| {
        let (mut entry, excerpt) = played.remove(&scenario.rule.id).unwrap_or_default();
        entry.not_applicable =
            (!runs_on(scenario, lane)).then(|| "it is for other revisions or transports".into());
        let mut result = result(&scenario.rule, entry);
        if let Some((finding, mut excerpt)) = result.findings.first_mut().zip(excerpt) {
            excerpt.diff.iter_mut().for_each(|line| *line = redactor.scrub(line));
            finding.source = Some(excerpt);
        }
        result
    };
    options.scenarios.all().iter().filter(|it| options.selection.has_rule(&it.rule)).map(of).collect()
}
