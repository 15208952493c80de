//! What is kept of the bytes of a frame: all of an ordinary message, and of a bulky one what can be judged.

use bytes::Bytes;
use serde_json::Value;

use super::{
    Allowance, Direction, FrameKind, LongList, MEGABYTE, Syntax,
    frame::payload,
    json::{self, Parsed},
    long_list::shelve,
};

/// Of a resource's text or blob that is longer than a megabyte, and of a message that we cannot read.
const KEPT_START: usize = 64 * 1024;
const KEPT_END: usize = 1024;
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
            let mut parsed = text.map_or_else(|| parse(&String::from_utf8_lossy(bytes)), parse);
            let shorter = text.filter(|it| it.len() > KEPT_START).and_then(|it| shorten(it, &mut parsed));
            (parsed, shorter, None)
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

/// The text to keep in place of this one, if there is a shorter that will do.
fn shorten(text: &str, parsed: &mut Parsed) -> Option<String> {
    match (&parsed.syntax, &mut parsed.values[..]) {
        (Syntax::Unreadable(_), _) => Some(text[..text.floor_char_boundary(KEPT_START)].into()),
        (Syntax::Json, [message]) => {
            let contents = message.pointer_mut("/result/contents")?.as_array_mut()?;
            let members = contents.iter_mut().filter_map(Value::as_object_mut).flatten();
            let mut abridged = false;
            for (key, value) in members {
                if let (Value::String(body), "text" | "blob") = (value, key.as_str())
                    && body.len() > MEGABYTE
                {
                    (*body, abridged) = (abridge(body), true);
                }
            }
            // That a message is spread over lines is a finding.
            abridged.then(|| if text.contains('\n') { format!("{message:#}") } else { message.to_string() })
        }
        _ => None,
    }
}

/// Leaves out the middle, in such a way that the rest is base64 exactly if the whole was.
fn abridge(body: &str) -> String {
    let (start, rest) = body.split_at(body.floor_char_boundary(KEPT_START));
    let (middle, end) = rest.split_at(rest.floor_char_boundary(rest.len() - KEPT_END));
    let is_break = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let is_foreign = |byte: u8| !(byte.is_ascii_alphanumeric() || b"+/-_\r\n".contains(&byte));
    let stand_in = match middle.bytes().position(is_foreign) {
        Some(place) => middle[place..].chars().take(1).collect(),
        None => "A".repeat(middle.bytes().filter(|byte| !is_break(byte)).count() % 4),
    };
    [start, &stand_in, end].concat()
}
