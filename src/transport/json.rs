//! Reading a server's JSON: all that the grammar allows, within bounds that are known before memory is spent.

use std::{ops::Range, sync::LazyLock};

use regex::{Captures, Regex};
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::{Limits, Syntax};

/// What a `Value` takes in memory beside its text, roughly.
const CONTAINER_BYTES: usize = 300;
const SCALAR_BYTES: usize = 80;

/// Each string, number, literal and punctuation mark, as its first byte and its place. It checks no grammar.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (u8, Range<usize>)> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let is_mark = |byte: &u8| matches!(byte, b'{' | b'}' | b'[' | b']' | b',' | b':' | b'"');
        end = match bytes[start] {
            b'"' => string_end(bytes, start + 1),
            first if is_mark(&first) => start + 1,
            _ => {
                let length = bytes[start..].iter().position(|it| is_mark(it) || it.is_ascii_whitespace());
                length.map_or(bytes.len(), |length| start + length)
            }
        };
        Some((bytes[start], start..end))
    })
}

fn string_end(bytes: &[u8], mut at: usize) -> usize {
    while let Some(offset) = bytes.get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        if bytes[at + offset] == b'"' {
            return at + offset + 1;
        }
        at += offset + 2;
    }
    bytes.len()
}

pub(super) struct Parsed {
    pub syntax: Syntax,
    pub values: Vec<Value>,
    /// The memory that the values take beside their text.
    pub overhead: usize,
}

/// `room` bounds the overhead.
pub(super) fn parse(text: &str, room: usize, limits: &Limits) -> Parsed {
    let (mut depth, mut deepest, mut overhead, mut members) = (0usize, 0, 0, 0);
    let in_batch = usize::from(text.trim_start().starts_with('['));
    for (first, _) in tokens(text) {
        members += usize::from(depth <= in_batch && first == b'{');
        match first {
            b'{' | b'[' => (depth, overhead) = (depth + 1, overhead + CONTAINER_BYTES),
            b'}' | b']' => depth = depth.saturating_sub(1),
            b',' | b':' => {}
            _ => overhead += SCALAR_BYTES,
        }
        deepest = deepest.max(depth);
    }
    let refusal = match () {
        () if deepest > limits.depth => Some(limits.past_depth()),
        () if members > limits.messages => Some(limits.past_messages()),
        () if overhead > room => Some(limits.past_transcript_bytes()),
        () => None,
    };
    let without_values = |syntax| Parsed { syntax, values: Vec::new(), overhead: 0 };
    let is_json = || Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|value| value.is_ok());
    let values = match refusal.map_or_else(|| values(text).map_err(|error| error.to_string()), Err) {
        Ok(values) => values,
        Err(reason) if is_json() => return without_values(Syntax::Unreadable(reason)),
        Err(_) => return without_values(Syntax::NotJson),
    };
    let syntax = match values.len() {
        0 => Syntax::Blank,
        1 => Syntax::Json,
        _ => Syntax::Several,
    };
    Parsed { syntax, values, overhead }
}

/// For text whose depth is known to be within the limit.
pub(super) fn values(text: &str) -> serde_json::Result<Vec<Value>> {
    let read = |text: &str| {
        let mut source = Deserializer::from_str(text);
        source.disable_recursion_limit();
        source.into_iter().collect::<Result<Vec<Value>, _>>()
    };
    read(text).or_else(|error| {
        let is_json = Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|value| value.is_ok());
        if is_json { read(&representable(text)) } else { Err(error) }
    })
}

/// The grammar allows lone surrogates and numbers of any size, which Rust's strings and floats cannot hold. They
/// become U+FFFD and the largest float.
fn representable(text: &str) -> String {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.").expect("it is a regex")
    });
    let mend = |escape: &Captures| if escape.get(1).is_some() { r"\ufffd" } else { &escape[0] }.to_owned();
    let mut mended = String::with_capacity(text.len());
    for (first, place) in tokens(text) {
        let token = &text[place];
        match token.parse::<f64>() {
            _ if first == b'"' => mended += &ESCAPE.replace_all(token, mend),
            Ok(number) if number.abs() > 1e308 => mended += &format!("{:e} ", 1e308f64.copysign(number)),
            _ => mended.extend([token, " "]),
        }
    }
    mended
}
