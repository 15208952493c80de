//! Calling the allowed tools with generated arguments, in place of the scenarios.

mod hunt;
mod save;
mod verdict;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use super::{
    Event, Lane, NoVerdict, Options, Schedule,
    detect::{Detection, detect},
    real_tools::{Skipped, source_of},
};
use crate::{
    client::Dialer,
    report::plural,
    spec::{Observe, Revision, Rule},
};
use hunt::{Hunt, Quarry};

#[derive(Clone, Debug)]
pub struct Fuzz {
    /// With a tool's name and schema, it decides the arguments.
    pub seed: u64,
    /// For each tool. Shrinking makes further calls.
    pub cases: Option<usize>,
    /// No new case is begun after this.
    pub time: Option<Duration>,
    /// The folder for the scenarios that replay what is found.
    pub save: PathBuf,
}

impl Fuzz {
    pub const CASES: usize = 100;

    /// The flags that decide what is sent.
    pub(crate) fn words(&self) -> Vec<String> {
        let flags = [
            ("--seed", Some(self.seed.to_string())),
            ("--cases", self.cases.map(|cases| cases.to_string())),
            ("--time", self.time.map(|time| time.as_secs_f64().to_string())),
        ];
        flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
    }

    fn most_cases(&self) -> usize {
        self.cases.unwrap_or(if self.time.is_some() { usize::MAX } else { Self::CASES })
    }
}

/// Silence is told apart here, as a crash or a hang.
pub(super) fn watches(rule: &Rule) -> bool {
    rule.observe == Observe::Wire && rule.id != "jsonrpc.request-answered"
}

/// Tools behave alike in every revision, so unless some are asked for, only the newest that the server speaks is used.
pub(super) async fn detect_newest(dialer: &Dialer, options: &Options) -> Result<Detection, NoVerdict> {
    let wanted = options.wanted();
    if !options.revisions.is_empty() {
        return detect(dialer, &wanted).await;
    }
    let likely: Vec<Revision> = wanted.iter().copied().rev().take(2).collect();
    let mut detection = match detect(dialer, &likely).await? {
        detection if detection.accepted.is_empty() => detect(dialer, &wanted).await?,
        detection => detection,
    };
    for older in detection.accepted.drain(..detection.accepted.len().saturating_sub(1)) {
        older.connection.disregard();
        tokio::spawn(async move { older.connection.close().await });
    }
    let newest = detection.accepted.first().map(|accepted| accepted.revision);
    detection.declined.retain(|(revision, _)| Some(*revision) > newest);
    Ok(detection)
}

impl Schedule<'_> {
    pub async fn fuzz(&self, options: &Options, fuzz: &Fuzz, skipped: &mut Skipped) -> Result<(), NoVerdict> {
        let mut plans: Vec<_> = self.lanes.iter().map(|lane| quarries(options, fuzz, lane)).collect();
        let tools: usize = plans.iter().map(Vec::len).sum();
        if tools == 0 && !self.lanes.is_empty() {
            return Err("no tool could be fuzzed".to_owned().into());
        }
        (self.on_event)(match tools.checked_mul(fuzz.most_cases()).filter(|_| fuzz.time.is_none()) {
            Some(scenarios) => Event::Planned { scenarios },
            None => Event::Preparing("fuzzing"),
        });
        for (lane, quarries) in self.lanes.iter().zip(&mut plans).rev() {
            let connection = self.recover(lane, &lane.opened, None).await?;
            let mut hunt = Hunt::new(self, options, fuzz, lane, connection);
            let outcome = self.go_round(&mut hunt, quarries, fuzz, skipped).await;
            for quarry in quarries.iter() {
                quarry.account(skipped);
            }
            let cases: usize = quarries.iter().map(|quarry| quarry.cases).sum();
            skipped.note(format!(
                "Fuzzed {} in {} with seed {}: {}, and {} to shrink and confirm",
                plural(quarries.len(), "tool"),
                lane.revision,
                fuzz.seed,
                plural(cases, "case"),
                plural(hunt.calls.saturating_sub(cases), "call"),
            ));
            outcome?;
            if hunt.setback.is_none() {
                lane.relist(&hunt.connection).await?;
            }
        }
        Ok(())
    }

    /// The tools take turns, so that a bound on the time is fair to each.
    async fn go_round(
        &self,
        hunt: &mut Hunt<'_>,
        quarries: &mut [Quarry<'_>],
        fuzz: &Fuzz,
        skipped: &mut Skipped,
    ) -> Result<(), NoVerdict> {
        let (started, allowance) = (Instant::now(), &self.dialer.allowance);
        let time = fuzz.time.map(|time| time / self.lanes.len() as u32);
        for round in 0..fuzz.most_cases() {
            if quarries.iter().all(|quarry| quarry.is_done) {
                break;
            }
            for quarry in quarries.iter_mut().filter(|quarry| !quarry.is_done) {
                // Each tool gets its first call in any case.
                if round > 0 && time.is_some_and(|time| started.elapsed() >= time) {
                    return Ok(());
                }
                if round > 0 && allowance.room() < allowance.limits.transcript_bytes / 8 {
                    skipped.note(
                        "Fuzzing ended early, with the transcript full; --max-transcript-size allows more"
                            .into(),
                    );
                    return Ok(());
                }
                hunt.try_next(quarry, skipped).await?;
                (self.on_event)(Event::Played { scenario: "fuzzing" });
            }
        }
        Ok(())
    }
}

fn quarries<'a>(options: &Options, fuzz: &Fuzz, lane: &'a Lane) -> Vec<Quarry<'a>> {
    let allowed = lane.fact("allowed").as_array().into_iter().flatten();
    let quarry = |tool: &'a serde_json::Value| {
        let source = source_of(tool, lane.revision, &options.limits).ok()?;
        Some(Quarry::new(tool["name"].as_str()?, source, fuzz.seed))
    };
    allowed.filter_map(quarry).collect()
}
