//! The changes since a snapshot, as a diff.

use super::page::{BLUE, BOLD, DIM, GREEN, Page, RED, YELLOW};
use crate::report::{
    Class, Report,
    drift::VALUE_CHARS,
    printable,
    text::{cut, plural},
};

const CHANGES_SHOWN: usize = 100;

/// With `verbose`, nothing is cut.
pub(super) fn render(page: &mut Page, report: &Report, verbose: bool) {
    for class in Class::ALL {
        let changes = report.changes_of(class);
        if changes.is_empty() {
            continue;
        }
        let style = match class {
            Class::Breaking => RED,
            Class::Text | Class::Undecided => YELLOW,
            Class::Compatible => BLUE,
        };
        let (word, count) = (class.word().to_uppercase(), plural(changes.len(), "change"));
        page.line(format!("{style}{word}{style:#}  {BOLD}{count} {}{BOLD:#}", class.meaning()));
        let shown = if verbose { changes.len() } else { changes.len().min(CHANGES_SHOWN) };
        for change in &changes[..shown] {
            page.wrapped("  ", &change.heading(verbose));
            for ((sign, style), value) in [('-', RED), ('+', GREEN)].into_iter().zip(change.values()) {
                let Some(value) = value.as_deref().map(printable) else { continue };
                let short = if verbose { value.clone() } else { cut(&value, VALUE_CHARS) };
                let hint = if short == value { "" } else { " (cut; --verbose shows all)" };
                page.line(format!("    {style}{sign}{style:#} {short}{DIM}{hint}{DIM:#}"));
            }
        }
        if shown < changes.len() {
            page.line(format!("  {DIM}and {} more, which --verbose shows{DIM:#}", changes.len() - shown));
        }
        page.blank();
    }
    report.notices.iter().for_each(|notice| page.wrapped("", notice));
    page.blank();
}
