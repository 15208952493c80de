//! The changes since a snapshot, as diffs.

use super::{
    escape::{block, span},
    verdict,
};
use crate::report::{
    Class, Column,
    drift::VALUE_CHARS,
    text::{cut, plural},
};

/// Pieces between which the text may be cut.
pub(super) fn blocks(Column { label, report }: &Column) -> Vec<String> {
    let summary = report.reason.as_deref().map_or_else(|| report.grounds(), span);
    let mut blocks =
        vec![format!("## {}: MCP surface of {}\n\n{summary}", verdict(report.verdict), span(label))];
    blocks.extend(report.notices.iter().map(|notice| format!("\n{}", span(notice))));
    for class in Class::ALL {
        let changes = report.changes_of(class);
        blocks.extend(
            (!changes.is_empty())
                .then(|| format!("\n### {} {}", plural(changes.len(), "change"), class.meaning())),
        );
        blocks.extend(changes.iter().map(|change| {
            let values = ['-', '+']
                .into_iter()
                .zip(change.values())
                .filter_map(|(sign, it)| Some(format!("{sign} {}", it?)));
            let lines = [change.heading(false)].into_iter().chain(values);
            format!("\n{}", block("diff", lines.map(|line| cut(&line, VALUE_CHARS))))
        }));
    }
    blocks.push(String::new());
    blocks
}
