//! From several saved runs to the servers that they describe.

use std::collections::{BTreeMap, HashSet};

use super::{Report, RevisionReport, RuleResult, Verdict, mark::Mark};
use crate::spec::{Revision, Transport};

/// One server in a comparison.
pub struct Column {
    pub label: String,
    pub report: Report,
}

impl From<Report> for Column {
    fn from(report: Report) -> Self {
        Self { label: report.title(), report }
    }
}

/// Runs with the same given name are merged, and so are unnamed runs of one server that cover different ground.
pub fn columns(runs: Vec<(Option<String>, Report)>) -> Vec<Column> {
    let mut sets: Vec<(Option<String>, Vec<Report>)> = Vec::new();
    for (name, run) in runs {
        let belongs = |(set_name, set): &&mut (Option<String>, Vec<Report>)| {
            let completes = || {
                set.iter().any(|it| same_server(it, &run))
                    && set.iter().all(|it| ground(it).is_disjoint(&ground(&run)))
            };
            *set_name == name && (name.is_some() || completes())
        };
        match sets.iter_mut().find(belongs) {
            Some((_, set)) => set.push(run),
            None => sets.push((name, vec![run])),
        }
    }
    let column = |(name, set): (Option<String>, _)| {
        let report = merge(set);
        Column { label: name.map_or_else(|| report.title(), |name| super::printable(&name)), report }
    };
    let mut columns: Vec<_> = sets.into_iter().map(column).collect();
    let labels: Vec<_> = columns.iter().map(|column| column.label.clone()).collect();
    for (place, column) in columns.iter_mut().enumerate() {
        let namesakes = |labels: &[String]| labels.iter().filter(|label| **label == column.label).count();
        if namesakes(&labels) > 1 {
            column.label = format!("{} ({})", column.label, namesakes(&labels[..=place]));
        }
    }
    columns
}

/// A run that never reached its server knows only where it looked.
fn same_server(a: &Report, b: &Report) -> bool {
    match (&a.server, &b.server) {
        _ if a.changes.is_some() != b.changes.is_some() => false,
        (Some(a), Some(b)) if a.name.is_some() || b.name.is_some() => {
            a.name == b.name && a.version == b.version
        }
        _ => a.target == b.target,
    }
}

fn ground(report: &Report) -> HashSet<(Option<Transport>, Revision, &str)> {
    let transport = report.server.as_ref().map(|server| server.transport);
    report.results.iter().map(|result| (transport, result.revision, result.rule.as_str())).collect()
}

/// Each rule and revision keeps its worst result. A pass on one transport stands although another gave no occasion.
fn merge(mut runs: Vec<Report>) -> Report {
    if runs.len() == 1 {
        return runs.remove(0);
    }
    let transports = distinct(runs.iter().flat_map(Report::transports));
    let mut results = BTreeMap::<_, RuleResult>::new();
    let mut revisions = BTreeMap::<_, RevisionReport>::new();
    for run in &runs {
        for result in &run.results {
            let mut result = result.clone();
            if transports.len() > 1 && result.over.is_empty() {
                result.over = run.transports();
            }
            let kept =
                results.entry((result.revision, result.rule.clone())).or_insert_with(|| result.clone());
            if Mark::of(&result) < Mark::of(kept) {
                *kept = result;
            } else if Mark::of(&result) == Mark::of(kept) {
                kept.over = distinct(kept.over.iter().chain(&result.over).copied());
                kept.subjects = distinct(kept.subjects.iter().chain(&result.subjects).cloned());
                kept.beyond_subjects |= result.beyond_subjects;
                kept.also_seen.retain(|sdk| result.also_seen.contains(sdk));
            }
        }
        for entry in &run.revisions {
            let kept = revisions.entry(entry.revision).or_insert_with(|| entry.clone());
            if entry.verdict.map(severity) > kept.verdict.map(severity) {
                *kept = entry.clone();
            }
        }
    }
    // A part with nothing to test casts no doubt on the parts that had something.
    let is_idle = |run: &Report| run.reason.as_deref() == Some(super::NOTHING_TESTED);
    if !runs.iter().all(is_idle) {
        runs.iter_mut()
            .filter(|run| is_idle(run))
            .for_each(|run| (run.verdict, run.reason) = (Verdict::Pass, None));
    }
    let joined = |text: fn(&Report) -> Option<&String>, separator| {
        Some(distinct(runs.iter().filter_map(text).cloned()).join(separator)).filter(|it| !it.is_empty())
    };
    let mut server = runs.iter().find_map(|run| run.server.clone());
    if let Some(server) = &mut server {
        server.also_over = transports[1..].into();
    }
    Report {
        format: super::FORMAT,
        checker: joined(|run| Some(&run.checker), ", ").unwrap_or_default(),
        verdict: runs
            .iter()
            .map(|run| run.verdict)
            .max_by_key(|it| severity(*it))
            .unwrap_or(Verdict::Incomplete),
        reason: joined(|run| run.reason.as_ref(), "; "),
        log: joined(|run| run.log.as_ref(), "\n"),
        stale: distinct(runs.iter().flat_map(|run| run.stale.clone())),
        notices: distinct(runs.iter().flat_map(|run| run.notices.clone())),
        strict: runs.iter().any(|run| run.strict),
        only: distinct(runs.iter().flat_map(|run| run.only.clone())),
        skip: distinct(runs.iter().flat_map(|run| run.skip.clone())),
        started: runs.iter().map(|run| run.started).min().unwrap_or_default(),
        duration_ms: runs.iter().map(|run| run.duration_ms).fold(0, u64::saturating_add),
        target: joined(|run| Some(&run.target), "; ").unwrap_or_default(),
        // Where each run had its own, only the rerun commands can say which is meant.
        launch: match &distinct(runs.iter().filter_map(|run| run.launch.clone()))[..] {
            [only] => Some(only.clone()),
            _ => None,
        },
        server,
        changes: runs.iter().filter_map(|run| run.changes.clone()).reduce(|all, more| [all, more].concat()),
        tool_list: runs.iter().filter_map(|run| run.tool_list.clone()).max_by_key(|list| list.bytes),
        command: runs[0].command.clone(),
        revisions: revisions.into_values().collect(),
        results: results.into_values().collect(),
        rules: runs.iter().flat_map(|run| run.rules.clone()).collect(),
    }
}

fn severity(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Pass => 0,
        Verdict::Incomplete => 1,
        Verdict::Fail => 2,
    }
}

fn distinct<T: Clone + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}
