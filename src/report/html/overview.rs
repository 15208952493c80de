//! The matrix on the first screen: chapters by revision, or by server.

use super::Page;
use crate::report::{RuleResult, grid::Chapter, mark::Mark};

pub(super) struct Line<'a> {
    pub chapter: &'a str,
    /// `None` where the chapter has no rule.
    pub tiles: Vec<Option<Tile>>,
}

pub(super) struct Tile {
    pub mark: Mark,
    pub figure: String,
    /// Every count, in words.
    pub label: String,
    /// Fewer than half of the rules that bind were tested.
    pub thin: bool,
}

impl Tile {
    /// Takes the worst mark of each rule.
    fn new(marks: &[Mark]) -> Option<Self> {
        let count = |mark| marks.iter().filter(|it| **it == mark).count();
        let binding = marks.len() - count(Mark::NotApplicable);
        let tested = binding - count(Mark::Untested);
        // Advice does not spoil a chapter.
        let worst = marks.iter().copied().min()?;
        let mark = if worst == Mark::Note && count(Mark::Pass) > 0 { Mark::Pass } else { worst };
        let figure = match mark {
            Mark::NotApplicable => String::new(),
            Mark::Pass if count(mark) < binding => format!("{}/{binding}", count(mark)),
            _ => count(mark).to_string(),
        };
        let counts =
            Mark::ALL.into_iter().filter(|mark| count(*mark) > 0).map(|mark| mark.counted(count(mark)));
        let label = counts.collect::<Vec<_>>().join(", ");
        Some(Self { mark, figure, label, thin: mark == Mark::Pass && tested * 2 < binding })
    }
}

impl<'a> Page<'a> {
    fn line(&self, chapter: &Chapter<'a>) -> Line<'a> {
        let tile = |column: usize, counts: &dyn Fn(&RuleResult) -> bool| {
            let cells = chapter.rows.iter().map(|row| &row.cells[column]);
            let worst =
                cells.filter_map(|cell| cell.values().filter(|it| counts(it)).map(|it| Mark::of(it)).min());
            Tile::new(&worst.collect::<Vec<_>>())
        };
        let tiles = match self.columns.len() {
            1 => self.grid.revisions.iter().map(|revision| tile(0, &|it| it.revision == *revision)).collect(),
            servers => (0..servers).map(|column| tile(column, &|_| true)).collect(),
        };
        Line { chapter: chapter.name, tiles }
    }

    /// The chapters that bind a server, and the names of the others.
    pub(super) fn overview(&self) -> (Vec<Line<'a>>, Vec<&'a str>) {
        let lines = self.grid.chapters.iter().map(|chapter| self.line(chapter));
        let (binding, idle): (Vec<_>, Vec<_>) =
            lines.partition(|line| line.tiles.iter().flatten().any(|tile| tile.mark != Mark::NotApplicable));
        (binding, idle.iter().map(|line| line.chapter).collect())
    }
}
