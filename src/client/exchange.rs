//! Something that we sent, and what has come of it so far: a view of the transcript that catches up on demand.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use serde::Serialize;
use serde_json::Value;

use crate::{
    spec::{
        Transport,
        message::{self, Kind, PARSE_ERROR, id_key},
        subscription::{LISTEN, tag},
    },
    transport::{Cursor, Direction, Ending, Frame, FrameKind, StreamId, Syntax, Transcript, media_type},
};

/// stdout, or the event stream of HTTP+SSE, which is the first thing that such a connection opens.
pub(super) const SHARED_STREAM: StreamId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Result,
    /// A JSON-RPC error, under any HTTP status.
    Error,
    /// An HTTP status other than 2xx, and no JSON-RPC response.
    Refused,
    /// A 2xx on Streamable HTTP that is over, or is a GET's stream, and no JSON-RPC response.
    Accepted,
    Silent,
    /// The process or connection ended first.
    Closed,
    /// Something came that is beyond our limits.
    Unreadable,
}

#[derive(Clone)]
pub struct Exchange {
    pub sent: Vec<Arc<Frame>>,
    /// What came on its HTTP streams; on a shared stream, all that is not the response to something else.
    pub received: Vec<Arc<Frame>>,
    /// Whether the marker that followed it was served, if one did.
    pub alive: Option<bool>,
    /// Take a response without a known id as ours. Sound only while nothing else runs on the connection.
    pub claims_strays: bool,
    /// Take messages from every stream.
    pub(super) hears_all: bool,
    pub(super) streams: Vec<StreamId>,
    pub(super) saw_stray: bool,
    /// The limit, or the trouble on the way, that ended the wait for it.
    pub(super) cut_short: Option<String>,
    pub(super) cursor: Cursor,
    transport: Transport,
    ids: Vec<String>,
    ids_sent: Arc<Mutex<HashSet<String>>>,
    /// Each as its frame and its place among that frame's messages.
    responses: Vec<(Arc<Frame>, usize)>,
    head: Option<Arc<Frame>>,
    end: Option<Arc<Frame>>,
    unreadable: Option<String>,
}

pub(super) fn ids_in(value: &Value) -> impl Iterator<Item = String> {
    let messages = value.as_array().map_or(std::slice::from_ref(value), |members| members);
    messages.iter().filter(|message| Kind::of(message) != Some(Kind::Response)).filter_map(id_key)
}

impl Exchange {
    pub(super) fn new(
        transport: Transport,
        transcript: &Transcript,
        sent: Vec<Arc<Frame>>,
        ids_sent: Arc<Mutex<HashSet<String>>>,
    ) -> Result<Self, String> {
        let first = sent.first().ok_or("there is nothing to send")?;
        // A process or stream that ended earlier will not say so again.
        let end = (transport != Transport::Http).then(|| transcript.end_of(SHARED_STREAM)).flatten();
        Ok(Self {
            streams: if transport == Transport::Stdio { Vec::new() } else { vec![first.stream] },
            cursor: transcript.read_from(first.index),
            ids: sent.iter().flat_map(|frame| &frame.values).flat_map(ids_in).collect(),
            received: Vec::new(),
            responses: Vec::new(),
            alive: None,
            claims_strays: false,
            hears_all: false,
            saw_stray: false,
            head: None,
            cut_short: None,
            unreadable: match end.as_ref().and_then(|end| end.ending()) {
                Some(Ending::Limit(limit)) => Some(limit.clone()),
                _ => None,
            },
            end,
            transport,
            sent,
            ids_sent,
        })
    }

    /// The same exchange from its start, but with the messages of every stream of the connection.
    pub fn hearing_all(&self, transcript: &Transcript) -> Self {
        let fresh = Self::new(self.transport, transcript, self.sent.clone(), Arc::clone(&self.ids_sent));
        let fresh = fresh.expect("it was sent once");
        Self { hears_all: true, claims_strays: self.claims_strays, streams: self.streams.clone(), ..fresh }
    }

    pub fn catch_up(&mut self) {
        while let Some(frame) = self.cursor.try_next() {
            self.absorb(frame);
        }
    }

    /// Goes on with a stream that the server closed, on the GET that resumes it.
    pub(super) fn resume_on(&mut self, stream: StreamId) {
        self.streams.push(stream);
        self.end = None;
    }

    pub(super) fn absorb(&mut self, frame: Arc<Frame>) {
        let own = self.streams.contains(&frame.stream);
        let shared = self.transport != Transport::Http && frame.stream == SHARED_STREAM;
        if let Some(ending) = frame.ending() {
            // On HTTP+SSE the end of an accepted POST is the start of the wait.
            let accepted =
                self.transport == Transport::Sse && self.status().is_some_and(|status| status < 300);
            let final_stream = self.streams.last() == Some(&frame.stream) && !accepted;
            if final_stream || shared && frame.direction == Direction::Received {
                if let Ending::Limit(limit) = ending {
                    self.unreadable = Some(limit.clone());
                }
                self.end = Some(frame);
            }
            return;
        }
        let ignored_body =
            self.transport == Transport::Sse && frame.kind == FrameKind::Body { refusal: false };
        if frame.direction == Direction::Sent || ignored_body {
            return;
        }
        if own && frame.status().is_some() {
            self.head.get_or_insert_with(|| Arc::clone(&frame));
        }
        if let (Syntax::Unreadable(reason), true) = (&frame.syntax, own || shared) {
            self.unreadable = Some(reason.clone());
        }
        let mut keep = own || shared && frame.values == [Value::Array(Vec::new())];
        for (place, (kind, message)) in frame.messages().enumerate() {
            if kind != Kind::Response {
                keep |= shared && !self.is_for_another_subscription(message) || self.hears_all;
                continue;
            }
            let id = self.id_meant_by(message);
            // A parse error with the id of an earlier request has made that id up.
            let stray = shared
                && (message["error"]["code"] == PARSE_ERROR
                    || id.as_ref().is_none_or(|id| !self.ids_sent.lock().unwrap().contains(id)));
            self.saw_stray |= stray;
            if own || id.is_some_and(|id| self.ids.contains(&id)) || stray && self.claims_strays {
                self.responses.push((Arc::clone(&frame), place));
                keep = true;
            }
        }
        if keep {
            self.received.push(frame);
        }
    }

    /// Takes "7" for 7 if we sent only that, or a server that writes every id as a string could not be checked at all.
    fn id_meant_by(&self, response: &Value) -> Option<String> {
        let (id, sent) = (id_key(response)?, self.ids_sent.lock().unwrap());
        let unquoted = response["id"].as_str().filter(|text| !sent.contains(&id) && sent.contains(*text));
        Some(unquoted.map_or(id, str::to_owned))
    }

    fn is_for_another_subscription(&self, notification: &Value) -> bool {
        let is_another = |id: String| !self.ids.contains(&id) && self.ids_sent.lock().unwrap().contains(&id);
        message::method(self.request()) == Some(LISTEN)
            && tag(notification).map(Value::to_string).is_some_and(is_another)
    }

    /// The first message that we sent.
    pub fn request(&self) -> &Value {
        self.sent[0].values.first().unwrap_or(&Value::Null)
    }

    pub fn responses(&self) -> impl Iterator<Item = (&Arc<Frame>, &Value)> {
        self.responses.iter().filter_map(|(frame, place)| Some((frame, frame.messages().nth(*place)?.1)))
    }

    /// The response that bears our id, or else the first.
    pub fn response(&self) -> Option<(&Arc<Frame>, &Value)> {
        let ours = self.responses().find(|(_, response)| id_key(response).as_ref() == self.ids.first());
        ours.or_else(|| self.responses().next())
    }

    pub fn result(&self) -> Option<&Value> {
        self.response().filter(|_| self.outcome() == Outcome::Result)?.1.get("result")
    }

    pub fn error(&self) -> Option<&Value> {
        self.response()?.1.get("error").filter(|error| !error.is_null())
    }

    pub fn head(&self) -> Option<&Arc<Frame>> {
        self.head.as_ref()
    }

    pub fn status(&self) -> Option<u16> {
        Some(self.head()?.status()?.as_u16())
    }

    pub fn media_type(&self) -> Option<String> {
        media_type(self.head()?.headers()?)
    }

    pub fn end(&self) -> Option<&Arc<Frame>> {
        self.end.as_ref()
    }

    /// Those of its own streams only, whatever else it hears.
    pub fn event_ids(&self) -> impl DoubleEndedIterator<Item = &str> {
        let own = self.received.iter().filter(|frame| self.streams.contains(&frame.stream));
        own.filter_map(|frame| frame.event_id())
    }

    pub fn last_event_id(&self) -> Option<&str> {
        self.event_ids().next_back()
    }

    /// The data of the `endpoint` event with which HTTP+SSE begins.
    pub fn announced_endpoint(&self) -> Option<String> {
        let mut events = self.received.iter().filter_map(|frame| frame.event());
        let event = events.find(|event| event.name.as_deref() == Some("endpoint"))?;
        Some(String::from_utf8_lossy(event.data.as_ref()?).into_owned())
    }

    pub(super) fn awaits_response(&self) -> bool {
        self.responses.len() < self.ids.len()
    }

    pub(super) fn is_open_get(&self) -> bool {
        self.sent[0].raw.is_empty() && self.media_type().as_deref() == Some("text/event-stream")
    }

    /// Whether there is nothing more to wait for.
    pub fn is_settled(&self) -> bool {
        let refused_whole =
            self.ids.len() > 1 && self.responses().any(|(_, response)| id_key(response).is_none());
        let other_transport = self.transport == Transport::Http
            && self
                .received
                .iter()
                .take(4)
                .any(|frame| frame.event().is_some_and(|it| it.name.as_deref() == Some("endpoint")));
        self.responses.len() >= self.ids.len().max(1)
            || refused_whole
            || other_transport
            || self.is_over()
            || self.is_open_get()
    }

    /// Whether nothing more can come.
    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.unreadable.is_some()
    }

    pub fn outcome(&self) -> Outcome {
        let orderly = self.end().is_some_and(|end| end.ending() == Some(&Ending::Closed));
        match self.status() {
            _ if self.error().is_some() => Outcome::Error,
            _ if self.response().is_some() => Outcome::Result,
            Some(300..) => Outcome::Refused,
            _ if self.unreadable.is_some() || self.cut_short.is_some() => Outcome::Unreadable,
            Some(_) if self.is_open_get() || self.transport == Transport::Http && orderly => {
                Outcome::Accepted
            }
            _ if self.end.is_some() => Outcome::Closed,
            _ => Outcome::Silent,
        }
    }

    /// What kept us from seeing the server's answer: a limit of ours, throttling or a gateway.
    pub fn hindrance(&self) -> Option<String> {
        let turned_away =
            self.head().and_then(|head| head.status()).filter(|it| matches!(it.as_u16(), 429 | 502..=504));
        let unreadable = self.unreadable.as_ref().filter(|_| self.outcome() == Outcome::Unreadable);
        self.cut_short.as_ref().or(unreadable).cloned().or(turned_away.map(|status| format!("HTTP {status}")))
    }

    /// Whether the network connection broke before a response came, which a crash does but much else too.
    pub fn was_dropped(&self) -> bool {
        let broke = matches!(self.end().and_then(|end| end.ending()), Some(Ending::Failed(_)));
        broke && self.transport != Transport::Stdio && self.outcome() == Outcome::Closed
    }

    /// What came, in a few words.
    pub fn summary(&self) -> String {
        let status = self.head().and_then(|head| head.status());
        let under = status
            .filter(|_| self.transport == Transport::Http)
            .map(|it| format!(" under HTTP {}", it.as_u16()));
        let under = under.unwrap_or_default();
        match (self.outcome(), self.end().and_then(|end| end.ending())) {
            (Outcome::Result, _) if self.result().is_some_and(|result| result["isError"] == true) => {
                format!("a result with isError{under}")
            }
            (Outcome::Result, _) => format!("a result{under}"),
            (Outcome::Error, _) => match self.error().and_then(|error| error.get("code")) {
                Some(code) => format!("error {}{under}", crate::pattern::brief(code)),
                None => format!("an error without a code{under}"),
            },
            (Outcome::Refused | Outcome::Accepted, _) => format!("HTTP {}", status.unwrap_or_default()),
            (Outcome::Unreadable, _) => self.hindrance().unwrap_or_default(),
            (Outcome::Closed, Some(Ending::Exited(status))) => {
                format!("no reply; the server ended ({status})")
            }
            (Outcome::Closed, Some(Ending::Failed(error))) => {
                format!("no reply; the connection failed ({error})")
            }
            (Outcome::Closed, _) => "no reply; the connection was closed".into(),
            (Outcome::Silent, _) => "no reply".into(),
        }
    }

    /// The frames that show what happened, the most telling one last.
    pub fn evidence(&self) -> Vec<Arc<Frame>> {
        let body = || self.received.iter().find(|frame| matches!(frame.kind, FrameKind::Body { .. }));
        let reply = self.response().map(|(frame, _)| frame).or_else(body);
        self.sent.iter().chain(self.head()).chain(reply).cloned().collect()
    }
}
