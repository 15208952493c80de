//! One broken rule, as a complete bug report.

use textwrap::core::display_width;

use super::page::{BLUE, BOLD, DIM, GREEN, Page, RED, YELLOW};
use crate::report::{Excerpt, Finding, Outcome, Report, Turn, printable, summary::Group, text::cut};

const MARGIN: usize = 6;

pub(super) fn render(page: &mut Page, report: &Report, group: &Group) {
    let result = group.newest();
    let rule = report.rule(&result.rule);
    let (style, word) = match result.outcome {
        _ if result.known => (DIM, "KNOWN"),
        _ if result.waived => (BLUE, "DRAFT"),
        Outcome::Fail => (RED, "FAIL"),
        Outcome::Warn => (YELLOW, "WARN"),
        Outcome::Note => (BLUE, "NOTE"),
        _ => (YELLOW, "OUR ERROR"),
    };
    page.blank();
    let (id, level, revisions) = (printable(&result.rule), result.level, group.place());
    page.line(format!("{style}{word}{style:#} {BOLD}{id}{BOLD:#}  {DIM}{level}, in {revisions}{DIM:#}"));
    let Some((first, others)) = result.findings.split_first() else {
        return page.wrapped("  ", result.said());
    };
    page.wrapped("  ", &rule.statement);
    first.source.iter().for_each(|source| render_source(page, source));
    page.field("expected", &first.expected);
    page.field("got", &first.found);
    first.exchange.iter().for_each(|turn| render_turn(page, first, turn));
    for other in others {
        page.field("also", &format!("expected {}; got {}", other.expected, other.found));
    }
    for (label, text) in
        [("seen", result.extent()), ("also seen", result.elsewhere()), ("fix", rule.fix.clone())]
    {
        text.iter().for_each(|text| page.field(label, text));
    }
    for (label, text) in [(result.link_label(), &result.spec), ("rerun", &result.rerun)] {
        text.iter().for_each(|text| page.unbroken_field(label, text));
    }
}

fn render_source(page: &mut Page, source: &Excerpt) {
    page.unbroken_field("at", &format!("{}:{}", source.file, source.line));
    for line in &source.diff {
        let style = match line.chars().next() {
            Some('-') => RED,
            Some('+') => GREEN,
            _ => DIM,
        };
        page.line(format!("    {style}{}{style:#}", cut(&printable(line), 2 * page.width)));
    }
}

fn render_turn(page: &mut Page, finding: &Finding, turn: &Turn) {
    let lead = format!("    {DIM}{}{DIM:#} ", if turn.sent { '>' } else { '<' });
    let room = page.width - MARGIN;
    if let Some(head) = &turn.head {
        // What we send in every request is not worth a line's room.
        let dull =
            |name: &str| finding.folds(name) || turn.sent && ["accept", "content-type"].contains(&name);
        let headers = turn.headers.iter().filter(|(name, _)| !dull(name));
        let headers: Vec<_> = headers.map(|(name, value)| format!("{name}: {}", cut(value, 40))).collect();
        page.wrapped(
            &lead,
            &if headers.is_empty() { head.clone() } else { format!("{head} ({})", headers.join(", ")) },
        );
    }
    let characters: Vec<char> = turn.body.chars().collect();
    let part =
        |from: usize, to: usize| printable(&String::from_iter(characters.get(from..to).unwrap_or_default()));
    let Some((start, end)) = turn.focus else {
        if !turn.body.is_empty() {
            page.line(format!("{lead}{}", cut(&printable(&turn.body), room - 1)));
        }
        return;
    };
    let (before, focus, after) =
        (part(0, start), cut(&part(start, end), room / 2), part(end, characters.len()));
    let beside = room - 2 - focus.chars().count();
    let kept = beside - after.chars().count().min(beside / 4);
    let before = match before.chars().count().checked_sub(kept) {
        Some(excess @ 1..) => format!("…{}", String::from_iter(before.chars().skip(excess))),
        _ => before,
    };
    let after = cut(&after, (beside + 1).saturating_sub(before.chars().count()));
    page.line(format!("{lead}{before}{RED}{focus}{RED:#}{after}"));
    page.line(format!(
        "{}{RED}{}{RED:#}",
        " ".repeat(MARGIN + display_width(&before)),
        "^".repeat(display_width(&focus))
    ));
}
