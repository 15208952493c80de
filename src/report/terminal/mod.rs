//! The report for a terminal. It is written with colours, which the output stream strips where they are not wanted.

mod drift;
mod finding;
mod page;

pub use page::{BOLD, DIM, Page};

use super::{
    Column, Outcome, Report, RevisionReport, Verdict, mark::Mark, printable, summary::Group, text::plural,
};
use page::{GREEN, RED, YELLOW};

/// Names shown for each reason why rules are untested, unless all are asked for.
const NAMES_SHOWN: usize = 2;

/// With `verbose`, notes are shown in full and every untested rule is named.
pub fn render(report: &Report, width: usize, verbose: bool) -> String {
    let mut page = Page::new(width);
    if let Some(server) = &report.server {
        let fixtures = if server.fixtures { ", with the conformance fixtures" } else { "" };
        page.line(format!("{BOLD}{}{BOLD:#} over {}{fixtures}", report.title(), report.transport_list()));
        page.line(format!("{DIM}{}{DIM:#}", printable(&report.target)));
        page.blank();
        if let Some(summary) = report.drift() {
            drift::render(&mut page, report, verbose);
            page.line(format!("{}  {summary}", verdict_word(report.verdict)));
            return page.into_text();
        }
        report.revisions.iter().for_each(|revision| revision_line(&mut page, report, revision));
        let in_full = [Mark::Fail, Mark::Error, Mark::Warn, Mark::Draft]
            .into_iter()
            .chain([Mark::Known, Mark::Note].into_iter().filter(|_| verbose));
        let (own, apart) = report.apart(in_full.flat_map(|mark| report.marked(mark)).collect());
        own.iter().for_each(|group| finding::render(&mut page, report, group));
        if !apart.is_empty() {
            page.blank();
            page.line(format!("{BOLD}About the authorization server{BOLD:#}"));
        }
        apart.iter().for_each(|group| finding::render(&mut page, report, group));
        page.blank();
        against_baseline(&mut page, report, verbose);
        page.blank();
        report.notices.iter().for_each(|notice| page.wrapped("", notice));
        report.tool_list_size().iter().for_each(|size| page.wrapped("", size));
        left_over(&mut page, report, verbose);
    }
    conclusion(&mut page, report);
    page.into_text()
}

/// The findings on one rule, in full.
pub fn render_rule(report: &Report, rule: &str, width: usize) -> String {
    let mut page = Page::new(width);
    let groups = report.groups_where(|result| result.rule == rule && Mark::of(result) <= Mark::Warn);
    groups.iter().for_each(|group| finding::render(&mut page, report, group));
    page.into_text()
}

/// Opens the report on one server of several.
pub fn heading(name: &str) -> String {
    format!("\n{BOLD}── {} ──{BOLD:#}\n", printable(name))
}

/// Closes the reports on several servers.
pub fn overview(columns: &[Column]) -> String {
    let labels: Vec<_> = columns.iter().map(|column| printable(&column.label)).collect();
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or_default();
    let line = |(label, column): (&String, &Column)| {
        format!("  {label:width$}  {}\n", verdict_word(column.report.verdict))
    };
    heading("all servers") + &labels.iter().zip(columns).map(line).collect::<String>()
}

fn against_baseline(page: &mut Page, report: &Report, verbose: bool) {
    for group in report.marked(Mark::Known).iter().filter(|_| !verbose) {
        let reason = group
            .0
            .iter()
            .find_map(|result| result.known_reason.as_ref())
            .map(|it| format!(": {}", it.trim()));
        let text = format!("{} ({}){}", group.newest().rule, group.revisions(), reason.unwrap_or_default());
        page.wrapped(&format!("{DIM}KNOWN{DIM:#} "), &text);
    }
    report.stale.iter().for_each(|sentence| page.wrapped(&format!("{RED}STALE{RED:#} "), sentence));
    page.blank();
}

fn verdict_word(verdict: Verdict) -> String {
    let (style, word) = match verdict {
        Verdict::Pass => (GREEN, "PASS"),
        Verdict::Fail => (RED, "FAIL"),
        Verdict::Incomplete => (YELLOW, "NO VERDICT"),
    };
    format!("{style}{word}{style:#}")
}

fn revision_line(page: &mut Page, report: &Report, entry: &RevisionReport) {
    let Some(verdict) = entry.verdict else {
        let reason = printable(entry.reason.as_deref().unwrap_or_default());
        return page.line(format!("  {}  {DIM}not spoken: {reason}{DIM:#}", entry.revision));
    };
    let count = |mark| report.tally(entry.revision, mark);
    let shown = [Mark::Fail, Mark::Warn, Mark::Known, Mark::Draft, Mark::Pass, Mark::Untested].into_iter();
    let counts: Vec<_> =
        shown.filter(|mark| count(*mark) > 0).map(|mark| mark.counted(count(mark))).collect();
    page.line(format!("  {}  {}  {}", entry.revision, verdict_word(verdict), counts.join(", ")));
}

/// The notes, and what was not tested, by what would unlock it.
fn left_over(page: &mut Page, report: &Report, verbose: bool) {
    let names = |groups: &[Group]| {
        let shown: Vec<_> =
            groups.iter().take(NAMES_SHOWN).map(|group| group.newest().rule.as_str()).collect();
        format!("{}{}", shown.join(", "), if groups.len() > NAMES_SHOWN { ", …" } else { "" })
    };
    let notes = report.groups(Outcome::Note);
    if !notes.is_empty() && !verbose {
        page.wrapped(
            "",
            &format!("{} of advice, shown by --verbose: {}", plural(notes.len(), "note"), names(&notes)),
        );
    }
    let untested = report.groups(Outcome::Untested);
    if !untested.is_empty() {
        let hint = if verbose { "" } else { " (--verbose gives each reason)" };
        page.line(format!(
            "{BOLD}Untested{BOLD:#} in one revision or more: {}{hint}",
            plural(untested.len(), "rule")
        ));
    }
    for (unlock, groups) in &report.untested() {
        let remedy =
            unlock.map_or("the server gave no occasion".into(), |unlock| format!("to test, {unlock}"));
        if !verbose {
            page.wrapped(&format!("{:>5}  ", groups.len()), &format!("{remedy} ({})", names(groups)));
            continue;
        }
        page.wrapped(&format!("{:>5}  ", groups.len()), &remedy);
        for group in groups {
            let reason = group.newest().obstacle();
            page.wrapped("         ", &format!("{} ({}): {reason}", group.newest().rule, group.revisions()));
        }
    }
    page.blank();
}

fn conclusion(page: &mut Page, report: &Report) {
    let rules = |mark| report.marked(mark).len();
    if let Some(reason) = &report.reason {
        let label = if report.verdict == Verdict::Incomplete { "NO VERDICT" } else { "INCOMPLETE" };
        page.line(format!("{YELLOW}{label}{YELLOW:#}  {}", printable(reason)));
        if let Some(log) = &report.log {
            page.line(format!("{DIM}The server's last output:{DIM:#}"));
            log.lines().for_each(|line| page.line(format!("  {DIM}|{DIM:#} {}", printable(line))));
        }
    }
    if report.verdict != Verdict::Incomplete {
        let new = if rules(Mark::Known) > 0 { "new " } else { "" };
        let limits = report.host_limits_failed();
        let mut counts = vec![match rules(Mark::Fail) - limits {
            0 => format!("no {new}MUST rule broken"),
            count => format!("{} broken", plural(count, &format!("{new}MUST rule"))),
        }];
        counts.extend(
            (limits > 0).then(|| format!("{} exceeded", plural(limits, &format!("{new}host limit")))),
        );
        counts.push(plural(rules(Mark::Warn), "warning") + if report.strict { " (--strict)" } else { "" });
        let against_baseline = [(rules(Mark::Known), "known"), (report.stale.len(), "stale in the baseline")];
        counts.extend(
            against_baseline
                .iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, what)| format!("{count} {what}")),
        );
        if rules(Mark::Draft) > 0 {
            counts.push(format!(
                "{} (--gate-drafts to fail on drafts)",
                Mark::Draft.counted(rules(Mark::Draft))
            ));
        }
        let seconds = report.duration_ms as f64 / 1000.0;
        page.line(format!("{}  {}, in {seconds:.2} s", verdict_word(report.verdict), counts.join(", ")));
    }
}
