//! How a result is shown: its outcome, unless the baseline accepts it.

use std::collections::BTreeMap;

use super::{Outcome, Report, RuleResult, Verdict, summary::Group, text::plural};
use crate::spec::Revision;

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Fail,
    Error,
    Warn,
    Known,
    /// A draft is broken, which does not count.
    Draft,
    Note,
    Pass,
    Untested,
    NotApplicable,
}

impl Mark {
    pub const ALL: [Self; 9] = {
        use Mark::*;
        [Fail, Error, Warn, Known, Draft, Note, Pass, Untested, NotApplicable]
    };

    pub fn of(result: &RuleResult) -> Self {
        match result.outcome {
            _ if result.known => Self::Known,
            _ if result.waived => Self::Draft,
            Outcome::Fail => Self::Fail,
            Outcome::Error => Self::Error,
            Outcome::Warn => Self::Warn,
            Outcome::Note => Self::Note,
            Outcome::Pass => Self::Pass,
            Outcome::Untested => Self::Untested,
            Outcome::NotApplicable => Self::NotApplicable,
        }
    }

    fn spellings(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Fail => ("fail", "✕", "failed"),
            Self::Error => ("error", "⚠\u{fe0e}", "checker error"),
            Self::Warn => ("warn", "!", "warning"),
            Self::Known => ("known", "≈", "known"),
            Self::Draft => ("draft", "◇", "draft finding"),
            Self::Note => ("note", "i", "note"),
            Self::Pass => ("pass", "✓", "passed"),
            Self::Untested => ("untested", "?", "untested"),
            Self::NotApplicable => ("na", "–", "not applicable"),
        }
    }

    /// For style sheets and links.
    pub fn key(self) -> &'static str {
        self.spellings().0
    }

    /// Tells the marks apart without colour.
    pub fn sign(self) -> &'static str {
        self.spellings().1
    }

    pub fn word(self) -> &'static str {
        self.spellings().2
    }

    pub fn counted(self, count: usize) -> String {
        match self {
            Self::Error | Self::Warn | Self::Draft | Self::Note => plural(count, self.word()),
            _ => format!("{count} {}", self.word()),
        }
    }

    /// Whether results with this mark are shown in full.
    pub fn is_finding(self) -> bool {
        self < Self::Pass
    }
}

impl Verdict {
    pub(super) fn mark(self) -> Mark {
        match self {
            Self::Pass => Mark::Pass,
            Self::Fail => Mark::Fail,
            Self::Incomplete => Mark::Untested,
        }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Pass => "Pass",
            Self::Fail => "Fail",
            Self::Incomplete => "No verdict",
        }
    }
}

impl Group<'_> {
    pub(super) fn mark(&self) -> Mark {
        Mark::of(self.newest())
    }
}

impl Report {
    pub(super) fn marked(&self, mark: Mark) -> Vec<Group<'_>> {
        self.groups_where(|result| Mark::of(result) == mark)
    }

    /// Worst first, and among equals those that touch the most revisions.
    pub(super) fn findings(&self) -> Vec<Group<'_>> {
        let marks = Mark::ALL.into_iter().filter(|mark| mark.is_finding());
        let mut groups: Vec<_> = marks.flat_map(|mark| self.marked(mark)).collect();
        groups.sort_by_key(|group| (group.mark(), std::cmp::Reverse(group.0.len())));
        groups
    }

    /// The findings on the server itself, and those on the authorization server, which may be another party's.
    pub(super) fn apart<'a>(&self, findings: Vec<Group<'a>>) -> (Vec<Group<'a>>, Vec<Group<'a>>) {
        findings.into_iter().partition(|group| !self.rule(&group.newest().rule).on_authorization_server)
    }

    /// The untested rules by what would unlock them, with those that nothing would last.
    pub(super) fn untested(&self) -> Vec<(Option<&str>, Vec<Group<'_>>)> {
        let mut by_unlock = BTreeMap::<_, Vec<_>>::new();
        for group in self.marked(Mark::Untested) {
            let unlock = group.newest().unlock.as_deref();
            by_unlock.entry((unlock.is_none(), unlock)).or_default().push(group);
        }
        by_unlock.into_iter().map(|((_, unlock), groups)| (unlock, groups)).collect()
    }

    pub(super) fn tally(&self, revision: Revision, mark: Mark) -> usize {
        self.results.iter().filter(|result| result.revision == revision && Mark::of(result) == mark).count()
    }
}
