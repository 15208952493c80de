//! One rule's results on one server, as a strip with a place for each revision.

use super::Page;
use crate::report::{grid::Row, mark::Mark, summary::Group};

/// Neighbouring revisions with the same mark.
pub(super) struct Stretch {
    pub revisions: usize,
    /// `None` where there is no result.
    pub mark: Option<Mark>,
    pub label: String,
    pub anchor: Option<String>,
}

impl Page<'_> {
    pub(super) fn strip(&self, row: &Row, column: &usize) -> Vec<Stretch> {
        let results: Vec<_> =
            self.grid.revisions.iter().map(|it| row.cells[*column].get(it).copied()).collect();
        let stretch = |results: &[Option<_>]| {
            let group = Group(results.iter().copied().flatten().collect());
            let (revisions, Some(result)) = (results.len(), group.0.last()) else {
                return Stretch { revisions: results.len(), mark: None, label: String::new(), anchor: None };
            };
            let mark = group.mark();
            let why = if mark > Mark::Pass { format!(": {}", result.obstacle()) } else { String::new() };
            let label = format!("{} in {}{why}", mark.word(), group.revisions());
            Stretch {
                revisions,
                mark: Some(mark),
                label,
                anchor: mark.is_finding().then(|| self.anchor(column, result)),
            }
        };
        results.chunk_by(|a, b| a.map(Mark::of) == b.map(Mark::of)).map(stretch).collect()
    }
}

impl Row<'_> {
    pub(super) fn tags(&self) -> String {
        super::tags(self.results())
    }

    pub(super) fn level(&self) -> String {
        self.results().next().map(|result| result.level.to_string()).unwrap_or_default()
    }
}
