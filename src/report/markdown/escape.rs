//! Text that stays text in GitHub's Markdown.

use crate::report::text::{cut, printable};

const SPAN_CHARS: usize = 300;

/// For our own sentences, which may hold `*`, `_` or `<`.
pub(super) fn prose(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        escaped.extend(r"\`*_[]<>|&~$#".contains(c).then_some('\\').into_iter().chain([c]));
    }
    escaped
}

/// For a server's text. Only code is safe from becoming a link, a mention or an emoji too.
pub(super) fn span(text: &str) -> String {
    let text = printable(&cut(text, SPAN_CHARS));
    let ticks = "`".repeat(longest_ticks(&text) + 1);
    let pad = if ticks.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{ticks}{pad}{text}{pad}{ticks}")
}

/// A span in a table, where parsers disagree on a pipe that follows a backslash.
pub(super) fn cell(text: &str) -> String {
    span(&text.replace('|', r"\u{7c}"))
}

pub(super) fn block(language: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let text: String = lines.into_iter().map(|line| printable(line.as_ref()) + "\n").collect();
    let fence = "`".repeat((longest_ticks(&text) + 1).max(3));
    format!("{fence}{language}\n{text}{fence}")
}

pub(super) fn table_row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    cells.into_iter().fold("|".into(), |row, cell| format!("{row} {} |", cell.as_ref()))
}

pub(super) fn table_head(cells: &[impl AsRef<str>]) -> String {
    format!("{}\n{}", table_row(cells), table_row(cells.iter().map(|_| "---")))
}

fn longest_ticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or_default()
}
