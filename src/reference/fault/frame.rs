//! What goes out on a stream, and how it becomes bytes.

use std::{io::Read, time::Duration};

use flate2::{Compression, read::GzEncoder};
use regex::Regex;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::pattern::{
    Pattern,
    template::{expand, expand_text, text_of},
};

#[derive(Default)]
pub struct Frame {
    pub message: Option<Value>,
    /// SSE fields, which other framings leave out.
    pub sse: Map<String, Value>,
    /// Written as it is, with no framing.
    pub raw: Option<String>,
    pub styles: Vec<&'static Style>,
    pub to: Option<&'static Streams>,
    /// Later frames overtake this one meanwhile.
    pub delay: Duration,
}

#[derive(Clone, Copy)]
pub enum Framing {
    Line,
    Sse,
    Body,
}

/// A frame as a fault describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Injection {
    message: Option<Value>,
    sse: Option<Value>,
    raw: Option<String>,
    to: Option<Streams>,
    #[serde(default)]
    delay: u64,
}

/// A pattern over open streams. It keeps to the session at hand unless it says otherwise.
#[derive(Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct Streams(pub Pattern);

impl TryFrom<Map<String, Value>> for Streams {
    type Error = String;

    fn try_from(mut pattern: Map<String, Value>) -> Result<Self, String> {
        pattern.entry("session").or_insert("same".into());
        Value::from(pattern).try_into().map(Self)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pretty: bool,
    replace: Vec<Replacement>,
    latin1: bool,
    gzip: bool,
    pieces: usize,
}

/// A regular expression, and what each of its matches becomes.
#[derive(Deserialize)]
#[serde(try_from = "(String, String)")]
pub struct Replacement(Regex, String);

impl TryFrom<(String, String)> for Replacement {
    type Error = regex::Error;

    fn try_from((regex, with): (String, String)) -> Result<Self, regex::Error> {
        Ok(Self(Regex::new(&regex)?, with))
    }
}

impl Replacement {
    pub fn apply(&self, text: &str) -> String {
        self.0.replace_all(text, &self.1).into_owned()
    }
}

/// Expands the template of a message, which need not spell out `jsonrpc`.
pub fn message(template: &Value, view: &Value) -> Option<Value> {
    let mut message = expand(template, view).ok()?;
    if let Some(members) = message.as_object_mut() {
        members.entry("jsonrpc").or_insert("2.0".into());
    }
    Some(message)
}

impl Injection {
    pub fn frame(&'static self, view: &Value) -> Option<Frame> {
        let mut frame =
            Frame { to: self.to.as_ref(), delay: Duration::from_millis(self.delay), ..Frame::default() };
        if let Some(template) = &self.message {
            frame.message = Some(message(template, view)?);
        }
        if let Some(template) = &self.sse {
            frame.sse = expand(template, view).ok()?.as_object()?.clone();
        }
        if let Some(template) = &self.raw {
            frame.raw = Some(expand_text(template, view).ok()?);
        }
        Some(frame)
    }
}

impl Frame {
    /// Into how many writes the bytes are split.
    pub fn pieces(&self) -> usize {
        self.styles.iter().map(|style| style.pieces).fold(1, usize::max)
    }

    pub fn bytes(&self, framing: Framing) -> Vec<u8> {
        let mut text = self.raw.clone().unwrap_or_else(|| self.framed(framing));
        for replacement in self.styles.iter().flat_map(|style| &style.replace) {
            text = replacement.apply(&text);
        }
        if self.styles.iter().any(|style| style.latin1) {
            return text.chars().map(|char| u8::try_from(char).unwrap_or(0xBF)).collect();
        }
        if self.styles.iter().any(|style| style.gzip) {
            let mut packed = Vec::new();
            GzEncoder::new(text.as_bytes(), Compression::fast())
                .read_to_end(&mut packed)
                .expect("it is in memory");
            return packed;
        }
        text.into_bytes()
    }

    fn framed(&self, framing: Framing) -> String {
        let pretty = self.styles.iter().any(|style| style.pretty);
        let write = if pretty { serde_json::to_string_pretty } else { serde_json::to_string::<Value> };
        let json = self.message.as_ref().map(|message| write(message).expect("a JSON value can be written"));
        match framing {
            Framing::Body => json.unwrap_or_default(),
            Framing::Line => json.map(|json| json + "\n").unwrap_or_default(),
            Framing::Sse => {
                let fields = self.sse.iter().map(|(name, value)| format!("{name}: {}\n", text_of(value)));
                let data = json.iter().flat_map(|json| json.lines()).map(|line| format!("data: {line}\n"));
                fields.chain(data).chain(["\n".into()]).collect()
            }
        }
    }
}
