//! Server-sent events, parsed as the HTML standard says but keeping what a browser would drop.

use std::{mem::take, ops::Range};

use bytes::Bytes;

use super::{
    FrameKind,
    framer::{Framer, Piece, is_whole_json},
};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The fields of one block. A block of comments alone is an event with none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SseEvent {
    pub name: Option<String>,
    /// Only an id that this block states, not one carried forward.
    pub id: Option<String>,
    pub retry: Option<u64>,
    pub data: Option<Bytes>,
    /// Whether a blank line ended it.
    pub terminated: bool,
}

impl SseEvent {
    pub fn is_message(&self) -> bool {
        matches!(self.name.as_deref(), None | Some("" | "message"))
    }

    /// Takes in a field, except that for `data` it returns the length of the value, which ends the line.
    fn read_line(&mut self, line: &[u8]) -> Option<usize> {
        let colon = line.iter().position(|byte| *byte == b':').unwrap_or(line.len());
        let value = line.get(colon + 1..).unwrap_or_default();
        let value = value.strip_prefix(b" ").unwrap_or(value);
        let text = || String::from_utf8_lossy(value).into_owned();
        match &line[..colon] {
            b"data" => return Some(value.len()),
            b"event" => self.name = Some(text()),
            b"id" if !value.contains(&0) => self.id = Some(text()),
            b"retry" if value.iter().all(u8::is_ascii_digit) => {
                self.retry = text().parse().ok().or(self.retry)
            }
            _ => {}
        }
        None
    }
}

/// The data of a block so far. A large message is nearly always one line, which is not copied.
#[derive(Clone, Default)]
enum Data {
    #[default]
    None,
    Line(Range<usize>),
    Joined(Vec<u8>),
}

impl Data {
    /// Adds the last `length` bytes of `raw`.
    fn add(&mut self, raw: &[u8], length: usize) {
        let line = raw.len() - length..raw.len();
        match self {
            Self::None => *self = Self::Line(line),
            Self::Line(first) => *self = Self::Joined([&raw[first.clone()], b"\n", &raw[line]].concat()),
            Self::Joined(data) => data.extend(b"\n".iter().chain(&raw[line])),
        }
    }
}

#[derive(Default)]
pub(super) struct Events {
    data: Data,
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
        if let Some(length) = self.event.read_line(line) {
            self.data.add(&self.raw, length);
        }
        line.is_empty()
    }

    fn dispatch(&mut self, terminated: bool) -> Piece {
        self.line_start = 0;
        let raw = Bytes::from(take(&mut self.raw));
        let data = match take(&mut self.data) {
            Data::None => None,
            Data::Line(place) => Some(raw.slice(place)),
            Data::Joined(data) => Some(data.into()),
        };
        (FrameKind::Event(SseEvent { terminated, data, ..take(&mut self.event) }), raw)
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
        let mut data = self.data.clone();
        if let Some(length) = SseEvent::default().read_line(&self.raw[self.line_start..]) {
            data.add(&self.raw, length);
        }
        match data {
            Data::None => false,
            Data::Line(place) => is_whole_json(&self.raw[place]),
            Data::Joined(data) => is_whole_json(&data),
        }
    }

    fn flush(&mut self) -> Option<Piece> {
        (!self.raw.is_empty()).then(|| {
            self.end_line();
            self.dispatch(false)
        })
    }
}
