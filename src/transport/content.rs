//! What is kept of the bytes of a frame: all of an ordinary message, and of a bulky one what can be judged.

use bytes::Bytes;
use serde_json::Value;

use super::{
    Allowance, Direction, FrameKind, LongList, Syntax,
    frame::payload,
    json::{self, Parsed},
    long_list::shelve,
    long_text::abridged,
};

/// Of a message that we cannot read.
const KEPT_START: usize = 64 * 1024;
const FRAME_BYTES: usize = 400;
const HEADER_BYTES: usize = 180;

pub(super) struct Content {
    pub kind: FrameKind,
    pub raw: Bytes,
    pub syntax: Syntax,
    pub values: Vec<Value>,
    pub long_list: Option<LongList>,
}

impl Content {
    /// Bad UTF-8 is read all the same: it is one finding, and must not look like a lost answer too.
    pub fn read(direction: Direction, mut kind: FrameKind, mut raw: Bytes, allowance: &Allowance) -> Self {
        let room = if direction == Direction::Sent { usize::MAX } else { allowance.room() };
        let parse = |text: &str| json::parse(text, room, &allowance.limits);
        let bytes = payload(&kind, &raw);
        let text = str::from_utf8(bytes).ok();
        let shelved = text.and_then(|text| shelve(text, allowance)).and_then(|(rest, list)| {
            let parsed = parse(&rest);
            // Of a key that stands twice, the last counts.
            let emptied = parsed.values.first()?["result"][list.member].as_array()?.is_empty();
            (emptied && parsed.syntax == Syntax::Json).then_some((parsed, Some(rest), Some(list)))
        });
        let (Parsed { syntax, values, overhead }, shorter, long_list) = shelved.unwrap_or_else(|| {
            let abridged = text.and_then(abridged);
            let text = abridged.as_deref().or(text);
            let parsed = text.map_or_else(|| parse(&String::from_utf8_lossy(bytes)), parse);
            let unread =
                text.filter(|it| it.len() > KEPT_START && matches!(parsed.syntax, Syntax::Unreadable(_)));
            let start = unread.map(|it| it[..it.floor_char_boundary(KEPT_START)].to_owned());
            (parsed, start.or(abridged), None)
        });
        if let Some(shorter) = shorter {
            raw = shorter.into();
            if let FrameKind::Event(event) = &mut kind {
                event.data = Some(raw.clone());
            }
        }
        if let Syntax::Unreadable(reason) = &syntax {
            allowance.fall_short(reason.clone());
        }
        let headers = match &kind {
            FrameKind::Request { headers, .. } | FrameKind::Head { headers, .. } => headers.len(),
            _ => 0,
        };
        let copies = if values.is_empty() { 1 } else { 2 };
        allowance.keep(FRAME_BYTES + headers * HEADER_BYTES + raw.len() * copies + overhead);
        Self { kind, raw, syntax, values, long_list }
    }
}
