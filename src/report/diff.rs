//! What changed between two runs.

use std::collections::{BTreeMap, HashMap, HashSet};

use anstyle::{AnsiColor, Style};

use super::{
    Outcome, Report, RuleResult, Verdict,
    mark::Mark,
    printable,
    summary::Group,
    terminal::{BOLD, DIM, Page},
    text::{cut, plural},
};
use crate::spec::Revision;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Broke,
    /// Broken before, and now for other tools, prompts or resources too.
    Spread,
    NoLongerTested,
    Fixed,
}

struct Change<'a> {
    kind: Kind,
    old: Option<&'a RuleResult>,
    new: Option<&'a RuleResult>,
    /// The new result, or else the old.
    latest: &'a RuleResult,
}

pub struct Diff<'a> {
    /// What happened to the run as a whole. Each is a regression.
    losses: Vec<String>,
    changes: Vec<Change<'a>>,
    newly_passing: usize,
    strict: bool,
}

fn by_rule(report: &Report) -> HashMap<(&str, Revision), &RuleResult> {
    report.results.iter().map(|result| ((result.rule.as_str(), result.revision), result)).collect()
}

fn kind(old: Option<&RuleResult>, new: Option<&RuleResult>) -> Option<Kind> {
    let broken = |result: Option<&RuleResult>| result.is_some_and(|it| it.outcome.is_finding());
    let passed = |result: Option<&RuleResult>| result.is_some_and(|it| it.outcome == Outcome::Pass);
    match (old, new) {
        (Some(before), Some(now)) if broken(old) && broken(new) && now.outcome >= before.outcome => {
            let known: HashSet<_> = before.subjects.iter().collect();
            now.subjects.iter().any(|subject| !known.contains(subject)).then_some(Kind::Spread)
        }
        _ if broken(new) => Some(Kind::Broke),
        _ if passed(new) => broken(old).then_some(Kind::Fixed),
        _ => (broken(old) || passed(old)).then_some(Kind::NoLongerTested),
    }
}

impl<'a> Diff<'a> {
    /// With `strict`, a new warning and a rule that is no longer tested are regressions too.
    pub fn new(old: &'a Report, new: &'a Report, strict: bool) -> Self {
        let mut losses = Vec::new();
        if let (Some(reason), true) = (&new.reason, old.reason.is_none() || new.server.is_none()) {
            losses.push(format!("The new run is incomplete: {reason}"));
        } else if new.verdict == Verdict::Incomplete && old.verdict != Verdict::Incomplete {
            losses.push("The new run has no verdict".into());
        }
        let was_spoken = |revision| old.revisions.iter().any(|it| it.revision == revision && it.accepted);
        let dropped: Vec<_> =
            new.revisions.iter().filter(|it| !it.accepted && was_spoken(it.revision)).collect();
        losses.extend(dropped.iter().map(|entry| {
            format!("{} is no longer spoken: {}", entry.revision, entry.reason.as_deref().unwrap_or_default())
        }));
        let (before, now) = (by_rule(old), by_rule(new));
        // One cause, one line: a lost server or revision takes its rules with it.
        let explained = |revision| new.server.is_none() || dropped.iter().any(|it| it.revision == revision);
        let gone = before.iter().filter(|(key, _)| !now.contains_key(*key) && !explained(key.1));
        let change = |(key, latest): (&(&'a str, Revision), &&'a RuleResult)| {
            let (old, new) = (before.get(key).copied(), now.get(key).copied());
            Some(Change { kind: kind(old, new)?, old, new, latest })
        };
        let mut changes: Vec<_> = now.iter().chain(gone).filter_map(change).collect();
        changes.sort_by_key(|change| change.latest.revision);
        let was_tested =
            |key| before.get(key).is_some_and(|it| it.outcome == Outcome::Pass || it.outcome.is_finding());
        let newly_passing = now.iter().filter(|(key, it)| it.outcome == Outcome::Pass && !was_tested(*key));
        let newly_passing = newly_passing.map(|(key, _)| key.0).collect::<HashSet<_>>().len();
        Self { losses, changes, newly_passing, strict }
    }

    fn regresses(&self, change: &Change) -> bool {
        match change.kind {
            Kind::Broke | Kind::Spread => change.latest.gates(self.strict),
            Kind::NoLongerTested => self.strict,
            Kind::Fixed => false,
        }
    }

    /// A rule counts once, in however many revisions.
    pub fn regressions(&self) -> usize {
        let rules = self.changes.iter().filter(|change| self.regresses(change)).map(|it| &it.latest.rule);
        self.losses.len() + rules.collect::<HashSet<_>>().len()
    }

    /// For a terminal, with colours.
    pub fn render(&self, width: usize) -> String {
        let colour = |colour: AnsiColor| -> Style { colour.on_default().bold() };
        let (red, green) = (colour(AnsiColor::Red), colour(AnsiColor::Green));
        let mut page = Page::new(width);
        self.losses.iter().for_each(|loss| page.wrapped(&format!("{red}LOST{red:#}  "), loss));
        for (kind, style, title) in [
            (Kind::Broke, red, "Broke"),
            (Kind::Spread, red, "Broke for more tools, prompts or resources"),
            (Kind::NoLongerTested, colour(AnsiColor::Yellow), "No longer tested"),
            (Kind::Fixed, green, "Fixed"),
        ] {
            let mut groups = BTreeMap::<_, Vec<_>>::new();
            for change in self.changes.iter().filter(|change| change.kind == kind) {
                let key = (change.new.map(Mark::of), &change.latest.rule, change.old.map(Mark::of));
                groups.entry(key).or_default().push(change.latest);
            }
            if !groups.is_empty() {
                page.line(format!("{style}{title}{style:#}"));
            }
            for ((new, rule, old), results) in groups {
                let word = |mark: Option<Mark>| mark.map_or("not in the run", Mark::word);
                let group = Group(results);
                let (rule, revisions) = (printable(rule), group.revisions());
                page.line(format!(
                    "  {BOLD}{rule}{BOLD:#}  {} → {}  {DIM}in {revisions}{DIM:#}",
                    word(old),
                    word(new)
                ));
                let detail = if kind == Kind::Spread {
                    group.newest().extent()
                } else {
                    group.newest().message.clone()
                };
                if let (Some(detail), Some(_)) = (detail, new) {
                    page.wrapped("    ", &cut(&detail, 400));
                }
            }
        }
        if self.newly_passing > 0 {
            page.line(format!("Newly tested, and passed: {}", plural(self.newly_passing, "rule")));
        }
        page.line(match self.regressions() {
            0 => format!("{green}No regression{green:#}"),
            count => format!("{red}{}{red:#}", plural(count, "regression")),
        });
        page.into_text()
    }
}
