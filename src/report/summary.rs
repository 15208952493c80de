//! The record arranged for people: each rule once, with its revisions.

use std::collections::BTreeMap;

use super::{Outcome, Report, RuleResult};
use crate::spec::Revision;

/// One rule's results that have the same outcome, oldest revision first.
pub struct Group<'a>(pub Vec<&'a RuleResult>);

impl<'a> Group<'a> {
    pub fn newest(&self) -> &'a RuleResult {
        self.0[self.0.len() - 1]
    }

    pub fn revisions(&self) -> String {
        revision_list(&self.0.iter().map(|result| result.revision).collect::<Vec<_>>())
    }
}

/// Runs of three or more are written as ranges.
pub(super) fn revision_list(revisions: &[Revision]) -> String {
    let adjacent = |a: &Revision, b: &Revision| Revision::all().find(|next| next > a) == Some(*b);
    let run = |run: &[Revision]| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        few => few.iter().map(|revision| revision.as_str()).collect::<Vec<_>>().join(", "),
    };
    revisions.chunk_by(adjacent).map(run).collect::<Vec<_>>().join(", ")
}

impl Report {
    /// The rules that have this outcome in any revision, by id.
    pub fn groups(&self, outcome: Outcome) -> Vec<Group<'_>> {
        self.groups_where(|result| result.outcome == outcome)
    }

    pub fn groups_where(&self, wanted: impl Fn(&RuleResult) -> bool) -> Vec<Group<'_>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for result in self.results.iter().filter(|result| wanted(result)) {
            groups.entry(&result.rule).or_default().push(result);
        }
        groups.into_values().map(Group).collect()
    }
}
