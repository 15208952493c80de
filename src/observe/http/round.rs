//! One HTTP request and its answer, with the messages of each.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

use http::Method;

use crate::{
    finding::Breach,
    observe::{
        Conversation,
        conversation::{Message, Stream},
    },
    spec::{
        message::{self, Kind},
        schema::Sender,
    },
    transport::{Direction, Ending, Frame, FrameKind, Intent, StreamId, header_text, media_type},
};

pub const EVENT_STREAM: &str = "text/event-stream";

pub type Rounds<'c, 'a> = BTreeMap<StreamId, Round<'c, 'a>>;

pub struct Round<'c, 'a> {
    pub stream: &'c Stream<'a>,
    pub sent: Vec<&'c Message<'a>>,
    pub received: Vec<&'c Message<'a>>,
    /// The frame that says that we stopped waiting for its response.
    gave_up: Option<&'a Frame>,
    /// We cancelled its request or ended the session while we still waited, so the server may leave it unfinished.
    pub called_off: bool,
}

pub fn all<'c, 'a>(conversation: &'c Conversation<'a>) -> Rounds<'c, 'a> {
    let empty =
        |stream| Round { stream, sent: Vec::new(), received: Vec::new(), gave_up: None, called_off: false };
    let mut rounds: Rounds = conversation.streams.iter().map(|(id, stream)| (*id, empty(stream))).collect();
    let mut cancelled = HashMap::new();
    for message in &conversation.messages {
        let Some(round) = rounds.get_mut(&message.frame.stream) else { continue };
        if message.sender == Sender::Server {
            round.received.push(message);
            continue;
        }
        round.sent.push(message);
        if message::method(message.value) == Some("notifications/cancelled") {
            cancelled.entry(&message.value["params"]["requestId"]).or_insert(message.frame.index);
        }
    }
    for frame in conversation.frames.iter().filter(|frame| matches!(frame.kind, FrameKind::GaveUp { .. })) {
        rounds.entry(frame.stream).and_modify(|round| round.gave_up = Some(frame));
    }
    let deleted = rounds.values().find(|round| round.is(Method::DELETE)).map(Round::opened);
    for round in rounds.values_mut() {
        let waited_until = round.gave_up.map_or(round.closed(), |frame| frame.index);
        let cancelled = round.posted(Kind::Request).and_then(|it| cancelled.get(&it.value["id"]).copied());
        round.called_off = deleted.into_iter().chain(cancelled).any(|place| place < waited_until);
    }
    rounds
}

impl<'c, 'a> Round<'c, 'a> {
    pub fn is(&self, wanted: Method) -> bool {
        matches!(&self.stream.request.kind, FrameKind::Request { verb, .. } if *verb == wanted)
    }

    pub fn is_proper(&self) -> bool {
        self.stream.request.intent() == Some(Intent::Proper)
    }

    /// The one message that a good client posted, if it is of this kind.
    pub fn posted(&self, kind: Kind) -> Option<&'c Message<'a>> {
        self.sent.first().copied().filter(|it| it.kind == kind && it.is_proper() && !it.in_batch())
    }

    pub fn succeeded(&self) -> bool {
        matches!(self.stream.status(), Some(200..=299))
    }

    /// Whether the status speaks of credentials, load or a gateway, and so of no rule here.
    pub fn was_turned_away(&self) -> bool {
        matches!(self.stream.status(), Some(401 | 403 | 413 | 429 | 502..=504))
    }

    pub fn header(&self, name: &str) -> Option<String> {
        header_text(self.stream.head?.headers()?, name)
    }

    pub fn media_type(&self) -> Option<String> {
        media_type(self.stream.head?.headers()?)
    }

    pub fn is_event_stream(&self) -> bool {
        self.succeeded() && self.media_type().as_deref() == Some(EVENT_STREAM)
    }

    /// A stream that a GET opened afresh.
    pub fn is_standalone(&self) -> bool {
        self.is(Method::GET) && self.is_event_stream() && !self.stream.resumes()
    }

    pub fn sent_header(&self, name: &str) -> Option<String> {
        header_text(self.stream.request.headers()?, name)
    }

    /// The session that it was sent in, or that it opened.
    pub fn session(&self) -> Option<String> {
        self.stream.session()
    }

    /// Places in the transcript. What has not happened lies at its far end.
    pub fn opened(&self) -> usize {
        self.stream.request.index
    }

    pub fn headed(&self) -> usize {
        self.stream.head.map_or(usize::MAX, |head| head.index)
    }

    pub fn closed(&self) -> usize {
        self.stream.end.map_or(usize::MAX, |end| end.index)
    }

    /// Whether the server ended it in good order.
    pub fn is_complete(&self) -> bool {
        self.stream
            .end
            .is_some_and(|end| end.direction == Direction::Received && end.ending() == Some(&Ending::Closed))
    }

    pub fn gave_up_after(&self) -> Option<Duration> {
        if let FrameKind::GaveUp { after, .. } = self.gave_up?.kind { Some(after) } else { None }
    }

    pub fn has_response(&self) -> bool {
        self.received.iter().any(|message| message.kind == Kind::Response)
    }

    /// Its status and media type, in words.
    pub fn summary(&self) -> String {
        let content = self.media_type().unwrap_or("no content type".into());
        format!("HTTP {} with {content}", self.stream.status().unwrap_or_default())
    }

    pub fn breach(
        &self,
        at: Option<&Arc<Frame>>,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> Breach {
        let evidence = [self.stream.request].into_iter().chain(self.stream.head).chain(at);
        Breach::new(expected, found, evidence.cloned().collect())
    }

    /// A breach that the head and the start of the body show.
    pub fn wrong_answer(&self, expected: impl Into<String>, found: impl Into<String>) -> Breach {
        self.breach(self.stream.content.first().copied(), expected, found)
    }
}
