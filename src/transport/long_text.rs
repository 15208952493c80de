//! Leaving out the middle of a large resource before its message is parsed, which would hold it three times over.

use std::ops::Range;

use super::{Limits, MEGABYTE, json};

/// A long string is read in pieces of about this size, and the first and the last are kept.
const PIECE: usize = 32 * 1024;

/// The message with each long `text` or `blob` of its `contents` abridged. `None` if it has none.
pub(super) fn abridged(message: &str) -> Option<String> {
    if message.len() <= MEGABYTE {
        return None;
    }
    let (mut kept, mut from) = (String::new(), 0);
    let (mut path, mut key) = (Vec::new(), "");
    for (first, place) in json::tokens(message) {
        let is_body = matches!((&path[..], key), (["", "result", "contents", ""], "text" | "blob"));
        match first {
            b'"' if is_body && place.len() > MEGABYTE => {
                let (middle, stand_in) = middle_of(message, place)?;
                kept.extend([&message[from..middle.start], &stand_in]);
                from = middle.end;
            }
            b'"' => key = message[place].trim_matches('"'),
            b'{' | b'[' if path.len() > Limits::MOST_DEPTH => return None,
            b'{' | b'[' => path.push(std::mem::take(&mut key)),
            b'}' | b']' => (_, key) = (path.pop(), ""),
            _ => {}
        }
    }
    (from > 0).then(|| kept + &message[from..])
}

/// What to cut from a string, and what to put there so that the rest is base64 exactly if the whole was.
/// `None` if it is not JSON.
fn middle_of(message: &str, string: Range<usize>) -> Option<(Range<usize>, String)> {
    let start = piece_end(message, string.start + 1);
    let (mut end, mut digits, mut foreign) = (start, 0, false);
    while end + 2 * PIECE < string.end {
        let piece = &message[end..piece_end(message, end)];
        let read = json::values(&format!("\"{piece}\"")).ok()?;
        let text = read.first()?.as_str()?;
        digits += text.bytes().filter(|byte| !matches!(byte, b'\r' | b'\n')).count();
        foreign |= text.bytes().any(|it| !(it.is_ascii_alphanumeric() || b"+/-_\r\n".contains(&it)));
        end += piece.len();
    }
    Some((start..end, if foreign { "…".into() } else { "A".repeat(digits % 4) }))
}

/// The first place a piece further on that is within no character or escape.
fn piece_end(message: &str, start: usize) -> usize {
    let (bytes, mut at) = (message.as_bytes(), start);
    let least = message.ceil_char_boundary(start + PIECE);
    while let Some(offset) = bytes.get(at..least).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += offset + if bytes.get(at + offset + 1) == Some(&b'u') { 6 } else { 2 };
    }
    message.ceil_char_boundary(at.max(least))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn body_after(written: &str) -> Option<String> {
        let message = format!(r#"{{"result":{{"contents":[{{"uri":"a","blob":"{written}"}}]}}}}"#);
        let kept: Value = json::values(&abridged(&message)?).unwrap().remove(0);
        kept["result"]["contents"][0]["blob"].as_str().map(str::to_owned)
    }

    #[test]
    fn escapes_stay_whole_and_a_bad_one_is_not_hidden() {
        let half = r"\ud83d\ude00\\".repeat(MEGABYTE / 14);
        assert!(body_after(&format!("{half}{half}")).unwrap().starts_with("😀\\"));
        assert_eq!(body_after(&format!(r"{half}\q{half}")), None);
    }
}
