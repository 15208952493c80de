//! One case: the call and, if it shows something new, shrinking it and confirming what is left.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};
use serde_json::json;

use super::{
    Fuzz,
    save::save,
    verdict::{CRASH, HANG, Sighting, Verdict, judge},
};
use crate::{
    client::{Answers, Connection},
    finding::Gap,
    pattern::brief,
    run::{Lane, NoVerdict, Options, Schedule, real_tools::Skipped, setback::Setback},
    sample::{Case, Source, runner},
    spec::Rule,
};

/// A report shows first the findings of a scenario without a chapter, which is to be the shrunk case.
const SEARCHING: &str = "fuzz/search";
const CONFIRMING: &str = "fuzz";
/// A hang is suspected after a least time, or a multiple of the tool's slowest reply. It is confirmed in full.
const SUSPICION: (Duration, u32) = (Duration::from_millis(500), 5);
const MOST_SHRINKING: (usize, Duration) = (2000, Duration::from_secs(30));
const NEAR_MISS_EVERY: usize = 4;

/// A tool, and what has been seen of it.
pub(super) struct Quarry<'a> {
    name: &'a str,
    source: Source<'a>,
    runner: TestRunner,
    pub cases: usize,
    pub is_done: bool,
    has_succeeded: bool,
    slowest: Option<Duration>,
    /// The rules that it is known to break.
    broken: Vec<&'static str>,
}

impl<'a> Quarry<'a> {
    pub fn new(name: &'a str, source: Source<'a>, seed: u64) -> Self {
        let (cases, is_done, has_succeeded, slowest, broken) = Default::default();
        Self { name, source, runner: runner(seed, name), cases, is_done, has_succeeded, slowest, broken }
    }

    pub fn account(&self, skipped: &mut Skipped) {
        if self.broken.contains(&CRASH) || self.broken.contains(&HANG) {
            skipped.add_name(self.name, "Not fuzzed further after a crash or a hang".into());
        } else if !self.has_succeeded && self.cases > 0 {
            skipped.add_name(self.name, "No call succeeded, so little but the refusals was tested".into());
        }
    }
}

pub(super) struct Hunt<'a> {
    schedule: &'a Schedule<'a>,
    options: &'a Options,
    fuzz: &'a Fuzz,
    lane: &'a Lane,
    pub connection: Arc<Connection>,
    /// What the last call left behind.
    pub setback: Option<Setback>,
    pub calls: usize,
}

impl<'a> Hunt<'a> {
    pub fn new(
        schedule: &'a Schedule<'a>,
        options: &'a Options,
        fuzz: &'a Fuzz,
        lane: &'a Lane,
        connection: Arc<Connection>,
    ) -> Self {
        Self { schedule, options, fuzz, lane, connection, setback: None, calls: 0 }
    }

    pub async fn try_next(
        &mut self,
        quarry: &mut Quarry<'_>,
        skipped: &mut Skipped,
    ) -> Result<(), NoVerdict> {
        let Quarry { name, source, runner, .. } = quarry;
        let kinds = [source.near_misses(), source.valid(), source.plain()];
        let first = match quarry.cases {
            0 => 2,
            count => usize::from(count % NEAR_MISS_EVERY != 0),
        };
        let mut tree =
            kinds[first..].iter().find_map(|it| it.new_tree(runner).ok()).expect("the plain case is known");
        let case = tree.current();
        let full = self.options.limits.request;
        let short = quarry.slowest.map_or(full, |slowest| SUSPICION.0.max(slowest * SUSPICION.1).min(full));
        let verdict = self.call(name, &case, SEARCHING, short).await?;
        quarry.cases += 1;
        quarry.slowest = quarry.slowest.max(verdict.took);
        quarry.has_succeeded |= verdict.succeeded && case.flaw.is_none();
        if let Some(why) = &verdict.hindrance {
            let reason =
                self.schedule.dialer.allowance.fall_short(format!("fuzzing `{name}` ended at {why}"));
            let mut ledger = self.lane.ledger.lock().unwrap();
            Rule::of_fuzzing().iter().for_each(|rule| ledger.untested(&rule.id, Gap::new(&reason)));
            quarry.is_done = true;
        }
        if verdict.is_slow {
            skipped.add_name(name, "Some calls were cancelled while they still reported progress".into());
        }
        // A tool that refuses everything shows nothing by refusing a near miss.
        let kept = verdict.kept(case.flaw.is_some() && quarry.has_succeeded);
        kept.for_each(|rule| self.lane.ledger.lock().unwrap().judge(rule, None));
        let is_new = |it: &Sighting| !quarry.broken.contains(&it.rule);
        let Some(sighting) = verdict.sightings.into_iter().find(is_new) else { return Ok(()) };
        let rule = sighting.rule;
        let is_wanted = Rule::find(rule).is_ok_and(|rule| self.options.selection.has_rule(rule));
        if is_wanted {
            let mut best = sighting.clone();
            let shrunk = self.shrink(name, &mut tree, &mut best, short).await;
            let confirmed = match shrunk {
                Ok(is_smallest) => {
                    if !is_smallest {
                        skipped.add_name(
                            name,
                            "Shrinking ended at its limit, so smaller arguments may fail too".into(),
                        );
                    }
                    self.confirm(name, [&best, &sighting], &mut quarry.slowest).await
                }
                Err(failure) => Err(failure),
            };
            match &confirmed {
                Ok(Some(confirmed)) => self.record(name, confirmed.clone(), skipped),
                // A restart that fails says nothing of a suspected hang.
                Err(_) if rule == HANG && self.schedule.owns_server(self.lane) => {}
                // Without a server we can learn no more, and its loss speaks for the case.
                Err(_) => self.record(name, best, skipped),
                Ok(None) if sighting.is_passing => return Ok(()),
                Ok(None) => {
                    let mut breach = sighting.breach;
                    breach.found +=
                        "; the same call did not do so again, so an earlier one may have a part in it";
                    self.lane.ledger.lock().unwrap().judge(rule, Some(breach));
                }
            }
            quarry.broken.push(rule);
            confirmed?;
        } else {
            quarry.broken.push(rule);
        }
        quarry.is_done |= [CRASH, HANG].contains(&rule);
        Ok(())
    }

    /// Says whether it got to the end.
    async fn shrink(
        &mut self,
        tool: &str,
        tree: &mut impl ValueTree<Value = Case>,
        best: &mut Sighting,
        patience: Duration,
    ) -> Result<bool, NoVerdict> {
        let (started, calls) = (Instant::now(), self.calls);
        let mut has_more = tree.simplify();
        while has_more && self.calls - calls < MOST_SHRINKING.0 && started.elapsed() < MOST_SHRINKING.1 {
            let verdict = self.call(tool, &tree.current(), SEARCHING, patience).await?;
            has_more = match verdict.sightings.into_iter().find(|it| it.rule == best.rule) {
                Some(sighting) => {
                    *best = sighting;
                    tree.simplify()
                }
                None => verdict.hindrance.is_none() && tree.complicate(),
            };
        }
        Ok(!has_more)
    }

    /// The first of them that happens again, under the whole time-out.
    async fn confirm(
        &mut self,
        tool: &str,
        sightings: [&Sighting; 2],
        slowest: &mut Option<Duration>,
    ) -> Result<Option<Sighting>, NoVerdict> {
        let distinct = if sightings[0].case.arguments == sightings[1].case.arguments { 1 } else { 2 };
        for sighting in &sightings[..distinct] {
            let verdict = self.call(tool, &sighting.case, CONFIRMING, self.options.limits.request).await?;
            *slowest = verdict.took.max(*slowest);
            if let Some(again) = verdict.sightings.into_iter().find(|it| it.rule == sighting.rule) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    fn record(&self, tool: &str, sighting: Sighting, skipped: &mut Skipped) {
        let kept = match save(&self.fuzz.save, tool, self.lane.revision, &sighting) {
            Ok(path) => {
                let folder = self.fuzz.save.display();
                skipped.note(format!(
                    "To replay the saved cases: `mcp-assay check --only own --scenarios {folder}`"
                ));
                format!("saved as {}", path.display())
            }
            Err(error) => format!("not saved in {}: {error}", self.fuzz.save.display()),
        };
        skipped.note(format!(
            "Found {} in `{tool}` with {}, {kept}",
            sighting.rule,
            brief(&sighting.case.arguments)
        ));
        // The observers will find their own again, in the whole transcript.
        if Rule::of_fuzzing().iter().any(|rule| rule.id == sighting.rule) {
            self.lane.ledger.lock().unwrap().judge(sighting.rule, Some(sighting.breach));
        }
    }

    async fn call(
        &mut self,
        tool: &str,
        case: &Case,
        label: &str,
        patience: Duration,
    ) -> Result<Verdict, NoVerdict> {
        if self.setback.is_some() {
            self.connection = self.schedule.recover(self.lane, &self.connection, self.setback).await?;
        }
        let connection = &self.connection;
        let request =
            connection.request("tools/call", Some(json!({"name": tool, "arguments": case.arguments})));
        let dialogue = connection.converse(request, &Answers::Decline, label, patience).await?;
        self.calls += 1;
        self.setback = Setback::of(&dialogue);
        let verdict = judge(self.options, self.lane, connection, case, &dialogue, patience).await;
        if self.setback == Some(Setback::Hang) {
            self.schedule.stop_busy_server(connection).await;
        }
        Ok(verdict)
    }
}
