//! Server-sent events, parsed as the HTML standard says but keeping what a browser would drop.

use std::mem::take;

use super::{
    FrameKind,
    reader::{Framer, Piece, is_whole_json},
};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The fields of one block. A block of comments alone is an event with none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SseEvent {
    pub name: Option<String>,
    /// Only an id that this block states, not one carried forward.
    pub id: Option<String>,
    pub retry: Option<u64>,
    pub data: Option<Vec<u8>>,
    /// Whether a blank line ended it.
    pub terminated: bool,
}

impl SseEvent {
    pub fn is_message(&self) -> bool {
        matches!(self.name.as_deref(), None | Some("" | "message"))
    }

    fn read_line(&mut self, line: &[u8]) {
        let colon = line.iter().position(|byte| *byte == b':').unwrap_or(line.len());
        let value = line.get(colon + 1..).unwrap_or_default();
        let value = value.strip_prefix(b" ").unwrap_or(value);
        let text = || String::from_utf8_lossy(value).into_owned();
        match (&line[..colon], &mut self.data) {
            (b"data", Some(data)) => data.extend(b"\n".iter().chain(value)),
            (b"data", data) => *data = Some(value.into()),
            (b"event", _) => self.name = Some(text()),
            (b"id", _) if !value.contains(&0) => self.id = Some(text()),
            (b"retry", _) if value.iter().all(u8::is_ascii_digit) => {
                self.retry = text().parse().ok().or(self.retry)
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Events {
    event: SseEvent,
    raw: Vec<u8>,
    /// Where in `raw` the unfinished line starts.
    line_start: usize,
    after_cr: bool,
    past_first_line: bool,
}

impl Events {
    /// Reads the line that ends at the end of `raw`, and says whether it was blank.
    fn end_line(&mut self) -> bool {
        let mut line = &self.raw[self.line_start..];
        if !std::mem::replace(&mut self.past_first_line, true) {
            line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        }
        self.event.read_line(line);
        line.is_empty()
    }

    fn dispatch(&mut self, terminated: bool) -> Piece {
        self.line_start = 0;
        (FrameKind::Event(SseEvent { terminated, ..take(&mut self.event) }), take(&mut self.raw).into())
    }
}

impl Framer for Events {
    fn push(&mut self, chunk: &[u8]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for part in chunk.split_inclusive(|byte| matches!(byte, b'\r' | b'\n')) {
            let second_half_of_crlf = take(&mut self.after_cr) && part == b"\n";
            match part.split_last() {
                _ if second_half_of_crlf && self.raw.is_empty() => continue,
                _ if second_half_of_crlf => self.raw.push(b'\n'),
                Some((&end @ (b'\r' | b'\n'), text)) => {
                    self.raw.extend_from_slice(text);
                    let blank = self.end_line();
                    self.raw.push(end);
                    self.after_cr = end == b'\r';
                    if blank {
                        pieces.push(self.dispatch(true));
                    }
                }
                _ => {
                    self.raw.extend_from_slice(part);
                    continue;
                }
            }
            self.line_start = self.raw.len();
        }
        pieces
    }

    fn held(&self) -> usize {
        self.raw.len()
    }

    fn holds_whole_message(&self) -> bool {
        let mut event = self.event.clone();
        event.read_line(&self.raw[self.line_start..]);
        event.data.is_some_and(|data| is_whole_json(&data))
    }

    fn flush(&mut self) -> Option<Piece> {
        (!self.raw.is_empty()).then(|| {
            self.end_line();
            self.dispatch(false)
        })
    }
}
