//! The results of one or more servers, arranged by chapter and rule.

use std::collections::{BTreeMap, BTreeSet};

use super::{Column, RuleResult, RuleText, mark::Mark};
use crate::spec::Revision;

pub(super) struct Grid<'a> {
    /// Those that any of the servers speaks.
    pub revisions: Vec<Revision>,
    pub chapters: Vec<Chapter<'a>>,
}

pub(super) struct Chapter<'a> {
    pub name: &'a str,
    pub rows: Vec<Row<'a>>,
}

pub(super) struct Row<'a> {
    pub id: &'a str,
    pub text: &'a RuleText,
    /// For each server, its results by revision.
    pub cells: Vec<BTreeMap<Revision, &'a RuleResult>>,
}

impl<'a> Grid<'a> {
    pub fn new(columns: &'a [Column]) -> Self {
        let mut chapters = BTreeMap::<&str, BTreeMap<&str, Row>>::new();
        let mut revisions = BTreeSet::new();
        for (place, Column { report, .. }) in columns.iter().enumerate() {
            for result in &report.results {
                let id = result.rule.as_str();
                let new_row =
                    || Row { id, text: report.rule(id), cells: vec![BTreeMap::new(); columns.len()] };
                let row = chapters.entry(chapter_of(id)).or_default().entry(id).or_insert_with(new_row);
                row.cells[place].insert(result.revision, result);
                revisions.insert(result.revision);
            }
        }
        let chapters =
            chapters.into_iter().map(|(name, rows)| Chapter { name, rows: rows.into_values().collect() });
        Self { revisions: revisions.into_iter().collect(), chapters: chapters.collect() }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.rows)
    }
}

pub(super) fn chapter_of(rule: &str) -> &str {
    rule.split('.').next().unwrap_or(rule)
}

impl<'a> Row<'a> {
    pub fn results(&self) -> impl Iterator<Item = &'a RuleResult> {
        self.cells.iter().flat_map(|cell| cell.values().copied())
    }

    /// Whether, in some revision, the rule binds two servers with different outcomes.
    pub fn differs(&self) -> bool {
        let mut seen = BTreeMap::new();
        let mut bound = self.results().filter(|result| Mark::of(result) != Mark::NotApplicable);
        bound.any(|result| *seen.entry(result.revision).or_insert(result.outcome) != result.outcome)
    }
}
