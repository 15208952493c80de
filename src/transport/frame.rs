//! One thing that passed over the wire.

use std::{sync::Arc, time::Duration};

use bytes::Bytes;
use http::{HeaderMap, Method, StatusCode, header::CONTENT_TYPE};
use serde_json::Value;
use url::Url;

use super::{LongList, SseEvent};
use crate::spec::message::Kind;

/// An HTTP request with its answer, or the pipes of a process. Unique within a transcript.
pub type StreamId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Sent,
    Received,
}

#[derive(Clone, Debug)]
pub struct Frame {
    /// Its place in the transcript.
    pub index: usize,
    /// Since the connection was made.
    pub at: Duration,
    pub direction: Direction,
    pub stream: StreamId,
    pub kind: FrameKind,
    /// As it came, less the bulk of a long list or resource.
    pub raw: Bytes,
    pub syntax: Syntax,
    /// The JSON in the frame: one value if all is well.
    pub values: Vec<Value>,
    pub long_list: Option<LongList>,
    /// Only on what we sent.
    pub label: Option<Label>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FrameKind {
    /// Without its final newline. Indented JSON is kept together, with the newlines inside it.
    Line {
        terminated: bool,
    },
    /// `raw` is the body.
    Request {
        verb: Method,
        url: Url,
        headers: HeaderMap,
    },
    Head {
        status: StatusCode,
        headers: HeaderMap,
    },
    /// The whole body of an answer that is not an event stream. It is a refusal unless the status was 2xx.
    Body {
        refusal: bool,
    },
    Event(SseEvent),
    /// The direction says who ended the stream.
    End(Ending),
    /// We waited the whole time-out for an answer to the frame at this index, or resumed its stream in vain.
    GaveUp {
        request: usize,
        after: Duration,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Closed,
    /// The process ended; the text gives its status.
    Exited(String),
    /// We had to stop the process.
    Killed,
    Failed(String),
    /// One of our own limits was passed; the text names it.
    Limit(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Syntax {
    Blank,
    Json,
    /// Several JSON values, one after another.
    Several,
    NotJson,
    /// JSON by the grammar, but more than we can hold, such as very deep nesting.
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub struct Label {
    pub scenario: Arc<str>,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Proper,
    /// Wrong on purpose, so no answer is owed.
    Flawed,
    /// Sent to learn how far the server has got; silence is blamed on what came before.
    Marker,
}

impl Frame {
    /// The JSON-RPC messages in the frame, with batches taken apart.
    pub fn messages(&self) -> impl Iterator<Item = (Kind, &Value)> {
        let refusal = self.kind == FrameKind::Body { refusal: true };
        let members =
            self.values.iter().flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), |a| a));
        // The body of an HTTP error may be any JSON, so it has to say that it is a message.
        members
            .filter(move |value| !refusal || value.get("jsonrpc").is_some())
            .filter_map(|it| Some((Kind::of(it)?, it)))
    }

    /// HTTP+SSE delivers messages on its first stream. The body of an accepted POST does not count, and a later
    /// stream is another client's.
    pub fn is_beside_the_channel(&self) -> bool {
        self.kind == FrameKind::Body { refusal: false } || self.event().is_some() && self.stream != 0
    }

    pub fn intent(&self) -> Option<Intent> {
        self.label.as_ref().map(|label| label.intent)
    }

    /// The bytes that should be JSON.
    pub fn payload(&self) -> &[u8] {
        payload(&self.kind, &self.raw)
    }

    pub fn status(&self) -> Option<StatusCode> {
        if let FrameKind::Head { status, .. } = self.kind { Some(status) } else { None }
    }

    pub fn headers(&self) -> Option<&HeaderMap> {
        match &self.kind {
            FrameKind::Request { headers, .. } | FrameKind::Head { headers, .. } => Some(headers),
            _ => None,
        }
    }

    pub fn event(&self) -> Option<&SseEvent> {
        if let FrameKind::Event(event) = &self.kind { Some(event) } else { None }
    }

    /// The id that this event states, unless it is the empty one that resets it.
    pub fn event_id(&self) -> Option<&str> {
        self.event()?.id.as_deref().filter(|id| !id.is_empty())
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let FrameKind::End(ending) = &self.kind { Some(ending) } else { None }
    }
}

pub(super) fn payload<'a>(kind: &'a FrameKind, raw: &'a [u8]) -> &'a [u8] {
    match kind {
        FrameKind::Event(event) if event.is_message() => event.data.as_deref().unwrap_or_default(),
        FrameKind::Event(_) => &[],
        _ => raw,
    }
}

pub fn header_text(headers: &HeaderMap, name: &str) -> Option<String> {
    headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned())
}

/// The content type in lower case, without parameters.
pub fn media_type(headers: &HeaderMap) -> Option<String> {
    Some(header_text(headers, CONTENT_TYPE.as_str())?.split(';').next()?.trim().to_ascii_lowercase())
}
