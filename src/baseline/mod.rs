//! Baselines: the failures that a project knows of, so that only a change fails its gate.

mod file;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use crate::{
    report::{Outcome, Report, RuleResult, Verdict},
    run::Options,
    spec::{Revision, Rule},
    user_file,
};

#[derive(Clone, Debug, Default)]
pub struct Baseline {
    path: PathBuf,
    /// The comments at the top of the file.
    preamble: String,
    /// Those that were tested. The server has to go on speaking them.
    revisions: BTreeSet<Revision>,
    /// The tools that ran, and how. Otherwise a failure may go unseen without being mended.
    call_tools: Option<String>,
    entries: BTreeMap<Key, Remarks>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    rule: String,
    revision: Revision,
    /// A tool, prompt or resource.
    subject: Option<String>,
}

/// What the user wrote on an entry.
#[derive(Clone, Debug, Default)]
struct Remarks {
    reason: Option<String>,
    /// The entry as it stands in the file, comments included.
    source: Option<String>,
}

impl Key {
    fn all_of(result: &RuleResult) -> impl Iterator<Item = Self> {
        let general = (result.subjects.is_empty() || result.beyond_subjects).then_some(None);
        let subjects = general.into_iter().chain(result.subjects.iter().cloned().map(Some));
        subjects.map(|subject| Self { rule: result.rule.clone(), revision: result.revision, subject })
    }
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, String> {
        file::parse(path, &user_file::read(path)?)
    }

    /// As `read`, but a file that is not there yet is an empty baseline.
    pub fn read_or_new(path: &Path) -> Result<Self, String> {
        if path.exists() { Self::read(path) } else { Ok(Self { path: path.into(), ..Self::default() }) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The text of its file.
    pub fn render(&self) -> String {
        file::render(self)
    }

    fn entries_for<'a>(&'a self, result: &'a RuleResult) -> impl Iterator<Item = (&'a Key, &'a Remarks)> {
        let first = Key { rule: result.rule.clone(), revision: result.revision, subject: None };
        self.entries
            .range(first..)
            .take_while(|(key, _)| key.rule == result.rule && key.revision == result.revision)
    }

    /// An entry that names no subject, and stands alone, accepts the failure for any.
    fn is_blanket(&self, result: &RuleResult) -> bool {
        self.entries_for(result).map(|(key, _)| key.subject.is_none()).eq([true])
    }

    /// The entries that this run shows to be mended.
    fn mended(&self, report: &Report, options: &Options) -> Vec<Key> {
        let is_repeatable = options.fuzz.as_ref().is_none_or(|fuzz| fuzz.time.is_none());
        let comparable = report.reason.is_none() && is_repeatable && options.calls() == self.call_tools;
        let whole = |result: &&RuleResult| {
            Rule::find(&result.rule).is_ok_and(|rule| options.selection.plays_all_for(rule))
        };
        let listed = report.results.iter().filter(|result| self.entries_for(result).next().is_some());
        let settled = listed.filter(|result| Rule::is_own(&result.rule) || comparable && whole(result));
        let mended = settled.flat_map(|result| {
            let current: BTreeSet<_> = Key::all_of(result).collect();
            self.entries_for(result).map(|(key, _)| key).filter(move |key| match result.outcome {
                Outcome::Pass | Outcome::NotApplicable => true,
                Outcome::Untested | Outcome::Error => false,
                Outcome::Fail | Outcome::Warn | Outcome::Note => {
                    !current.contains(key) && !self.is_blanket(result)
                }
            })
        });
        mended.cloned().collect()
    }

    fn dropped<'a>(&'a self, report: &'a Report) -> impl Iterator<Item = Revision> {
        let declined = report.revisions.iter().filter(|entry| !entry.accepted && report.reason.is_none());
        declined.map(|entry| entry.revision).filter(|revision| self.revisions.contains(revision))
    }

    /// Marks the failures that it knows, lists what in it is stale, and decides the verdicts again.
    pub fn apply(&self, report: &mut Report, options: &Options) {
        let mended = self.mended(report, options);
        let mut stale: Vec<_> =
            self.dropped(report).map(|it| format!("the server no longer speaks {it}")).collect();
        let mut stale_in = BTreeSet::new();
        for Key { rule, revision, subject } in mended {
            let subject = subject.map(|subject| format!(" for {subject}")).unwrap_or_default();
            stale.push(format!("{rule} is no longer broken in {revision}{subject}"));
            stale_in.insert(revision);
        }
        for result in report.results.iter_mut().filter(|result| result.outcome.is_finding()) {
            let unknown: Vec<_> = Key::all_of(result).filter(|key| !self.entries.contains_key(key)).collect();
            if unknown.is_empty() || self.is_blanket(result) {
                let reason = self.entries_for(result).find_map(|(_, remarks)| remarks.reason.clone());
                (result.known, result.known_reason) = (true, reason);
            } else if self.entries_for(result).next().is_some() {
                // The new ones first, since views show only a few.
                result
                    .subjects
                    .sort_by_key(|subject| !unknown.iter().any(|key| key.subject.as_ref() == Some(subject)));
            }
        }
        for entry in &mut report.revisions {
            let gates =
                report.results.iter().any(|it| it.revision == entry.revision && it.gates(report.strict));
            entry.verdict = match entry.verdict {
                Some(_) if stale_in.contains(&entry.revision) => Some(Verdict::Fail),
                Some(Verdict::Fail) if !gates && report.reason.is_some() => Some(Verdict::Incomplete),
                Some(Verdict::Fail) if !gates => Some(Verdict::Pass),
                unchanged => unchanged,
            };
        }
        report.verdict = match stale.is_empty() {
            true => Verdict::of(&report.results, report.strict, report.reason.is_some()),
            false => Verdict::Fail,
        };
        report.stale = stale;
    }

    /// Takes on the failures of this run and drops what it shows to be stale. What the run did not cover stays.
    pub fn update(&mut self, report: &Report, options: &Options) -> Result<(), String> {
        if report.reason.is_some() {
            return Err(format!("{} was not written, because the run is incomplete", self.path.display()));
        }
        self.call_tools = options.calls();
        let (mended, dropped): (_, Vec<_>) = (self.mended(report, options), self.dropped(report).collect());
        self.entries.retain(|key, _| !mended.contains(key) && !dropped.contains(&key.revision));
        self.revisions.retain(|revision| !dropped.contains(revision));
        self.revisions
            .extend(report.revisions.iter().filter(|entry| entry.accepted).map(|entry| entry.revision));
        for result in report.results.iter().filter(|result| result.gates(report.strict)) {
            if !self.is_blanket(result) {
                Key::all_of(result).for_each(|key| _ = self.entries.entry(key).or_default());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
