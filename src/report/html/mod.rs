//! One self-contained page, for a run or for a comparison. Its templates are in `templates/`.

mod conversation;
mod indent;
mod overview;
mod strip;

use std::collections::BTreeSet;

use askama::Template;
use base64::{Engine, prelude::BASE64_STANDARD};

use super::{
    Column, Report, RuleResult, Verdict,
    grid::Grid,
    mark::Mark,
    summary::Group,
    text::{plural, printable_lines},
    wording::web_link,
};

use indent::Style;

const STYLE: &str = concat!(
    include_str!("../../../templates/theme.css"),
    include_str!("../../../templates/page.css"),
    include_str!("../../../templates/finding.css")
);
const SCRIPT: &str = include_str!("../../../templates/page.js");
/// How many findings the first screen names, and how many start unfolded.
const LEADING: usize = 5;

#[derive(Template)]
#[template(path = "run.html")]
struct RunPage<'a> {
    page: Page<'a>,
    report: &'a Report,
    findings: Vec<Group<'a>>,
    /// Those on the authorization server.
    apart: Vec<Group<'a>>,
}

#[derive(Template)]
#[template(path = "comparison.html")]
struct ComparisonPage<'a> {
    page: Page<'a>,
}

/// What both kinds of page have.
struct Page<'a> {
    columns: &'a [Column],
    grid: Grid<'a>,
    script: String,
}

pub fn render(columns: &[Column]) -> String {
    let page = Page { columns, grid: Grid::new(columns), script: printable_lines(SCRIPT) };
    let html = match columns {
        [Column { report, .. }] => {
            let (findings, apart) = report.apart(report.findings());
            RunPage { page, report, findings, apart }.to_string()
        }
        _ => ComparisonPage { page }.to_string(),
    };
    // The templates escape markup. This takes care of invisible characters, wherever they are.
    printable_lines(&html) + "\n"
}

impl Page<'_> {
    /// The page's policy lets no other script run.
    fn script_hash(&self) -> String {
        BASE64_STANDARD.encode(ring::digest::digest(&ring::digest::SHA256, self.script.as_bytes()))
    }

    /// Each mark that occurs, with the number of rules that have it.
    fn marks(&self) -> Vec<(Mark, usize)> {
        let rules =
            |mark| self.grid.rows().filter(|row| row.results().any(|it| Mark::of(it) == mark)).count();
        Mark::ALL.into_iter().map(|mark| (mark, rules(mark))).filter(|(_, count)| *count > 0).collect()
    }

    fn differences(&self) -> usize {
        self.grid.rows().filter(|row| row.differs()).count()
    }

    /// The id of a finding's element. A rule may be known in one revision and fail in another.
    fn anchor(&self, column: &usize, result: &RuleResult) -> String {
        let server = if self.columns.len() > 1 { format!("{}/", column + 1) } else { String::new() };
        let mark = Some(Mark::of(result)).filter(|mark| matches!(mark, Mark::Known | Mark::Error));
        format!("{server}{}{}", result.rule, mark.map(|mark| format!("/{}", mark.key())).unwrap_or_default())
    }
}

/// What the filters go by: `fail@2025-06-18 pass@2025-11-25`.
fn tags<'a>(results: impl IntoIterator<Item = &'a RuleResult>) -> String {
    let tags: BTreeSet<_> = results.into_iter().map(|result| (Mark::of(result), result.revision)).collect();
    tags.iter().map(|(mark, revision)| format!("{}@{revision}", mark.key())).collect::<Vec<_>>().join(" ")
}

impl Group<'_> {
    fn tags(&self) -> String {
        tags(self.0.iter().copied())
    }

    /// The results whose message is not that of a newer revision.
    fn variants(&self) -> Vec<&RuleResult> {
        let mut said = BTreeSet::new();
        self.0.iter().rev().filter(|result| said.insert(result.obstacle())).skip(1).copied().collect()
    }
}

impl Report {
    fn when(&self) -> String {
        format!("{}, {:.1} s", self.started.format("%Y-%m-%d %H:%M UTC"), self.duration_ms as f64 / 1000.0)
    }

    fn shares(&self, revision: &crate::spec::Revision) -> Vec<(Mark, usize)> {
        let marks = Mark::ALL.into_iter().filter(|mark| *mark != Mark::NotApplicable);
        marks.map(|mark| (mark, self.tally(*revision, mark))).filter(|(_, count)| *count > 0).collect()
    }
}
