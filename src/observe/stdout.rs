//! What a stdio server writes: only messages, one to a line.

use serde_json::Value;

use super::Conversation;
use crate::{
    finding::{Breach, Ledger},
    spec::message::Kind,
    transport::{Direction, Ending, Frame, FrameKind, Syntax},
};

const ONLY_MESSAGES: &str = "stdio.stdout-only-messages";
const ONE_PER_LINE: &str = "stdio.one-message-per-line";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let killed_at = conversation.frames.iter().position(|frame| frame.ending() == Some(&Ending::Killed));
    let received: Vec<_> =
        conversation.frames.iter().filter(|frame| frame.direction == Direction::Received).collect();
    let lines: Vec<_> =
        received.into_iter().filter(|frame| matches!(frame.kind, FrameKind::Line { .. })).collect();
    for (place, line) in lines.iter().enumerate() {
        let unterminated = line.kind == FrameKind::Line { terminated: false };
        let cut_off = unterminated && killed_at.is_some_and(|killed| killed < line.index);
        if cut_off || matches!(line.syntax, Syntax::Blank | Syntax::Unreadable(_)) {
            continue;
        }
        let breach = |expected, found| Breach::new(expected, found, vec![(*line).clone()]);
        let length_framed = line.values.is_empty()
            && line.raw.to_ascii_lowercase().windows(15).any(|window| window == b"content-length:");
        if !holds_only_messages(line) && !length_framed {
            let found =
                if line.values.is_empty() { "a line that is not JSON" } else { "JSON that is not a message" };
            ledger.judge(ONLY_MESSAGES, Some(breach("only MCP messages on stdout", found)));
            continue;
        }
        ledger.judge(ONLY_MESSAGES, None);
        let newline_came_late = lines.get(place + 1).is_some_and(|next| next.syntax == Syntax::Blank);
        let found = match line.syntax {
            Syntax::NotJson => Some("a Content-Length header"),
            Syntax::Several => Some("several messages on one line"),
            _ if line.raw.contains(&b'\n') => Some("a message spread over several lines"),
            _ if unterminated && !newline_came_late => Some("a message with no newline after it"),
            _ => None,
        };
        ledger.judge(ONE_PER_LINE, found.map(|found| breach("one message, then a newline", found)));
    }
}

fn holds_only_messages(line: &Frame) -> bool {
    let is_message = |value: &Value| Kind::of(value).is_some();
    let is_batch = |value: &Value| value.as_array().is_some_and(|members| members.iter().all(is_message));
    !line.values.is_empty() && line.values.iter().all(|value| is_message(value) || is_batch(value))
}
