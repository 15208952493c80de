//! The exchange behind a finding, as what each side said in turn.

use super::indent::{Span, Style, indent};
use crate::report::{Finding, Turn};

/// The frames that one side sent in a row.
pub(super) struct Speech<'a> {
    pub sent: bool,
    /// Since the first frame of the exchange.
    pub after_ms: u64,
    pub parts: Vec<Part>,
    pub folded_headers: Vec<&'a (String, String)>,
}

pub(super) struct Part {
    /// The start line and the headers.
    pub lines: Vec<Span>,
    pub body: Vec<Span>,
}

impl Finding {
    pub(super) fn conversation(&self) -> Vec<Speech<'_>> {
        let start = self.exchange.first().map_or(0, |turn| turn.at_ms);
        let speeches = self.exchange.chunk_by(|a, b| !a.sent && !b.sent).map(|turns| Speech {
            sent: turns[0].sent,
            after_ms: turns[turns.len() - 1].at_ms.saturating_sub(start),
            parts: turns
                .iter()
                .map(|turn| Part { lines: self.head_lines(turn), body: self.body(turn) })
                .collect(),
            folded_headers: turns
                .iter()
                .flat_map(|turn| &turn.headers)
                .filter(|(name, _)| self.folds(name))
                .collect(),
        });
        speeches.collect()
    }

    fn head_lines(&self, turn: &Turn) -> Vec<Span> {
        let line =
            |text: String, at_fault| Span { text, style: if at_fault { Style::Fault } else { Style::Plain } };
        let unpointed = self.exchange.iter().all(|turn| turn.focus.is_none());
        let wrong_status = |head: &str| {
            let status = head.strip_prefix("HTTP ").and_then(|rest| rest.get(..3));
            unpointed && status.is_some_and(|it| self.found.contains(it) && !self.expected.contains(it))
        };
        let headers = turn.headers.iter().filter(|(name, _)| !self.folds(name));
        let headers =
            headers.map(|(name, value)| line(format!("{name}: {value}"), !turn.sent && self.names(name)));
        turn.head.iter().map(|head| line(head.clone(), wrong_status(head))).chain(headers).collect()
    }

    fn body(&self, turn: &Turn) -> Vec<Span> {
        if !turn.json {
            return Vec::from_iter(
                (!turn.body.is_empty()).then(|| Span { text: turn.body.clone(), style: Style::Plain }),
            );
        }
        let byte =
            |chars: usize| turn.body.char_indices().nth(chars).map_or(turn.body.len(), |(byte, _)| byte);
        let focus = turn.focus.map_or(0..0, |(start, end)| byte(start)..byte(end));
        indent(&turn.body, focus.clone(), &self.missing_member(&turn.body[..focus.start]))
    }

    /// The pointer's step at the depth where `before` ends, which is the first that leads nowhere.
    fn missing_member(&self, before: &str) -> String {
        let depth = super::indent::depth(before);
        let step = self.pointer.as_deref().unwrap_or_default().split('/').nth(depth).unwrap_or_default();
        step.replace("~1", "/").replace("~0", "~")
    }
}
