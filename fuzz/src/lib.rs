//! What must hold of our parsers on any input. They are private to the crate, so their files are compiled in here,
//! which also spares instrumenting the HTTP and TLS libraries.
#![allow(dead_code, unused_imports)]

#[path = "../../src/transport/framer.rs"]
mod framer;
#[path = "../../src/transport/json.rs"]
mod json;
#[path = "../../src/transport/limits.rs"]
mod limits;
#[path = "../../src/transport/lines.rs"]
mod lines;
#[path = "../../src/pattern/mod.rs"]
mod pattern;
#[path = "../../src/transport/sse.rs"]
mod sse;

/// The wording of errors is not under test.
mod spec {
    pub fn suggestion<'a>(_typed: &str, _known: impl Iterator<Item = &'a str>) -> String {
        String::new()
    }
}

use serde::de::IgnoredAny;
use serde_json::Value;

use framer::{Framer, Piece};
use limits::Limits;
use pattern::{Pattern, template};

/// The part of the crate's enum that these framers make.
#[derive(Debug, PartialEq)]
enum FrameKind {
    Line { terminated: bool },
    Event(sse::SseEvent),
}

#[derive(Debug, PartialEq)]
enum Syntax {
    Blank,
    Json,
    Several,
    NotJson,
    Unreadable(String),
}

/// The first byte gives the size of the chunks, which must not change the frames.
fn frames<F: Framer + Default>(input: &[u8]) -> Vec<Piece> {
    let Some((size, bytes)) = input.split_first() else { return Vec::new() };
    let read = |size: usize| {
        let (mut framer, mut pieces) = (F::default(), Vec::new());
        for chunk in bytes.chunks(size) {
            pieces.extend(framer.push(chunk));
            framer.holds_whole_message();
        }
        pieces.extend(framer.flush());
        pieces
    };
    let whole = read(usize::MAX);
    assert_eq!(read(usize::from(*size) + 1), whole);
    whole
}

pub fn events(input: &[u8]) {
    frames::<sse::Events>(input);
}

/// No byte but a newline is lost, and none is made up.
pub fn lines(input: &[u8]) {
    let text = |bytes: &[u8]| bytes.iter().copied().filter(|byte| *byte != b'\n').collect::<Vec<_>>();
    let read: Vec<_> = frames::<lines::Lines>(input).iter().flat_map(|(_, raw)| text(raw)).collect();
    assert_eq!(read, text(input.get(1..).unwrap_or_default()));
}

/// All that the grammar allows is read, unless it is too deep, and nothing else is.
pub fn json(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let syntax = json::parse(&text, usize::MAX, &Limits::default()).syntax;
    match syntax {
        Syntax::Unreadable(reason) => assert!(reason.contains("deeper"), "{reason}"),
        _ => assert_eq!(syntax == Syntax::Json, serde_json::from_str::<IgnoredAny>(&text).is_ok()),
    }
}

/// The input is a JSON array of a pattern, a value and the variables.
pub fn patterns(input: &[u8]) {
    let Ok((pattern, value, scope)) = serde_json::from_slice::<(Pattern, Value, Value)>(input) else {
        return;
    };
    assert_eq!(pattern.matches_in(&value, &scope), pattern.mismatch(Some(&value), &scope).is_none());
}

/// The input is a JSON array of a template and the variables.
pub fn templates(input: &[u8]) {
    let Ok((written, scope)) = serde_json::from_slice::<(Value, Value)>(input) else { return };
    let expanded = template::expand(&written, &scope);
    if !written.to_string().contains("${") {
        assert_eq!(expanded, Ok(written));
    }
}
