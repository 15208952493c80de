//! A transcript with its messages paired and its streams sorted out, which every observer needs.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use serde_json::Value;

use crate::{
    client::SESSION_HEADER,
    finding::Breach,
    spec::{
        Era, Revision, Transport,
        embedded::Examiner,
        message::{self, CANCELLED, Kind, id_key, key_of},
        schema::Sender,
    },
    transport::{Direction, Frame, FrameKind, Intent, Limits, StreamId, header_text},
};

/// What the run has learnt of the server in this revision, on any connection.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// The `server` variable of scenarios.
    pub server: &'a Value,
    /// The tools that may be called, by name, less those that changed during the run.
    pub tools: &'a HashMap<&'a str, &'a Value>,
    /// The capabilities of the client to which those were listed.
    pub client: &'a Value,
    pub schemas: &'a Examiner,
    /// Whether tools are listed, and none has an `outputSchema`.
    pub lacks_output_schemas: bool,
    pub limits: &'a Limits,
}

pub struct Conversation<'a> {
    pub revision: Revision,
    pub transport: Transport,
    pub known: Known<'a>,
    pub frames: &'a [Arc<Frame>],
    /// Both sides', in order.
    pub messages: Vec<Message<'a>>,
    /// Empty on stdio.
    pub streams: BTreeMap<StreamId, Stream<'a>>,
    /// The `initialize` request that succeeded.
    handshake: Option<usize>,
    /// The index of the frame that holds the server's first response.
    pub first_response: Option<usize>,
}

pub struct Message<'a> {
    pub frame: &'a Arc<Frame>,
    pub value: &'a Value,
    pub kind: Kind,
    pub sender: Sender,
    /// Among the conversation's messages.
    pub place: usize,
    /// For a request, its sender's notification that cancels it.
    cancellation: Option<usize>,
    /// For a response, the request that has its id.
    answers: Option<usize>,
    /// For a request, the responses that have its id.
    responses: Vec<usize>,
    /// On Streamable HTTP, what we posted to open the stream that this came on.
    posted: Option<usize>,
}

/// One HTTP request and what came back.
pub struct Stream<'a> {
    pub request: &'a Arc<Frame>,
    pub head: Option<&'a Arc<Frame>>,
    /// The body, or the events.
    pub content: Vec<&'a Arc<Frame>>,
    pub end: Option<&'a Arc<Frame>>,
}

impl Stream<'_> {
    pub fn status(&self) -> Option<u16> {
        Some(self.head?.status()?.as_u16())
    }

    /// The session that the request names, or else the one that its reply opens.
    pub fn session(&self) -> Option<String> {
        let named = |frame: &Frame| header_text(frame.headers()?, SESSION_HEADER);
        named(self.request).or_else(|| named(self.head?))
    }

    pub fn resumes(&self) -> bool {
        self.request.headers().is_some_and(|headers| headers.contains_key("last-event-id"))
    }
}

impl<'a> Conversation<'a> {
    pub fn new(revision: Revision, transport: Transport, known: Known<'a>, frames: &'a [Arc<Frame>]) -> Self {
        let (messages, streams) = (Vec::new(), BTreeMap::new());
        let mut conversation = Self {
            revision,
            transport,
            known,
            frames,
            messages,
            streams,
            handshake: None,
            first_response: None,
        };
        let mut requests = HashMap::new();
        let mut posts = HashMap::new();
        for frame in frames {
            conversation.file(frame);
            if transport != Transport::Sse || !frame.is_beside_the_channel() {
                conversation.pair(frame, &mut requests, &mut posts);
            }
        }
        conversation.handshake = conversation.messages.iter().position(|request| {
            message::method(request.value) == Some("initialize")
                && conversation.responses(request).any(|response| response.value["result"].is_object())
        });
        let first_response = conversation.from(Sender::Server).find(|message| message.kind == Kind::Response);
        conversation.first_response = first_response.map(|response| response.frame.index);
        conversation
    }

    fn file(&mut self, frame: &'a Arc<Frame>) {
        match (&frame.kind, self.streams.get_mut(&frame.stream)) {
            (FrameKind::Request { .. }, _) => {
                self.streams.insert(
                    frame.stream,
                    Stream { request: frame, head: None, content: Vec::new(), end: None },
                );
            }
            (FrameKind::Head { .. }, Some(stream)) => stream.head = Some(frame),
            (FrameKind::Body { .. } | FrameKind::Event(_), Some(stream)) => stream.content.push(frame),
            (FrameKind::End(_), Some(stream)) => stream.end = Some(frame),
            _ => {}
        }
    }

    fn pair(
        &mut self,
        frame: &'a Arc<Frame>,
        requests: &mut HashMap<(Sender, String), usize>,
        posts: &mut HashMap<StreamId, usize>,
    ) {
        let sender = if frame.direction == Direction::Sent { Sender::Client } else { Sender::Server };
        for (kind, value) in frame.messages() {
            let (index, id) = (self.messages.len(), id_key(value));
            let posted = posts.get(&frame.stream).copied().filter(|_| sender == Sender::Server);
            if sender == Sender::Client && frame.headers().is_some() {
                posts.entry(frame.stream).or_insert(index);
            }
            let answers = match (kind, id) {
                (Kind::Request, Some(id)) => requests.insert((sender, id), index).and(None),
                (Kind::Response, Some(id)) => {
                    let own = posted.filter(|post| {
                        let post = &self.messages[*post];
                        post.kind == Kind::Request && id_key(post.value).as_ref() == Some(&id)
                    });
                    own.or(requests.get(&(sender.peer(), id)).copied())
                }
                _ => None,
            };
            if let Some(request) = answers {
                self.messages[request].responses.push(index);
            }
            if message::method(value) == Some(CANCELLED)
                && let Some(request) = requests.get(&(sender, key_of(&value["params"]["requestId"])))
            {
                self.messages[*request].cancellation.get_or_insert(index);
            }
            self.messages.push(Message {
                frame,
                value,
                kind,
                sender,
                place: index,
                cancellation: None,
                answers,
                responses: Vec::new(),
                posted,
            });
        }
    }

    pub fn from(&self, sender: Sender) -> impl Iterator<Item = &Message<'a>> {
        self.messages.iter().filter(move |message| message.sender == sender)
    }

    /// The server's notifications under this revision, each with its method. That leaves out replays.
    pub fn notifications(&self) -> impl Iterator<Item = (&'a str, &Message<'a>)> {
        self.from(Sender::Server)
            .filter(|message| message.kind == Kind::Notification && self.in_force(message))
            .filter(|message| !self.stream(message).is_some_and(Stream::resumes))
            .filter_map(|message| Some((message::method(message.value)?, message)))
    }

    pub fn cancellation(&self, request: &Message) -> Option<&Message<'a>> {
        request.cancellation.map(|index| &self.messages[index])
    }

    /// The request that a response answers by its id.
    pub fn answered(&self, response: &Message) -> Option<&Message<'a>> {
        response.answers.map(|index| &self.messages[index])
    }

    pub fn responses(&self, request: &Message) -> impl Iterator<Item = &Message<'a>> {
        request.responses.iter().map(|index| &self.messages[*index])
    }

    /// The request that a message answers, or else what we posted to open the stream that it came on.
    pub fn cause(&self, message: &Message) -> Option<&Message<'a>> {
        message.answers.or(message.posted).map(|index| &self.messages[index])
    }

    pub fn stream(&self, message: &Message) -> Option<&Stream<'a>> {
        self.streams.get(&message.frame.stream)
    }

    /// Whether the HTTP request that carried this message of ours got a status other than 2xx.
    pub fn was_refused(&self, message: &Message) -> bool {
        self.stream(message).and_then(Stream::status).is_some_and(|status| status >= 300)
    }

    /// A message's own method, or that of the request that it answers.
    pub fn method(&self, message: &Message<'a>) -> Option<&'a str> {
        message::method(if message.kind == Kind::Response {
            self.cause(message)?.value
        } else {
            message.value
        })
    }

    /// The response with which the handshake succeeded.
    pub fn handshake(&self) -> Option<&Message<'a>> {
        self.responses(&self.messages[self.handshake?]).next()
    }

    /// Null where they are not known.
    pub fn server_capabilities(&self) -> &'a Value {
        self.handshake()
            .map_or(&self.known.server["capabilities"], |response| &response.value["result"]["capabilities"])
    }

    /// What we had declared, as far as this message of the server's is concerned. Null where that is not known.
    pub fn client_capabilities(&self, message: &Message) -> &'a Value {
        match self.handshake {
            Some(request) => &self.messages[request].value["params"]["capabilities"],
            None => self
                .cause(message)
                .map_or(&Value::Null, |it| &it.value["params"]["_meta"][message::META_CLIENT_CAPABILITIES]),
        }
    }

    /// Whether the server had to write this message under the conversation's revision. A server of both eras may take
    /// a request that does not plainly say it is modern for older traffic, and answer it so.
    pub fn in_force(&self, message: &Message) -> bool {
        if self.revision.era() == Era::Handshake {
            return true;
        }
        let version = self.revision.as_str();
        let in_header = |frame: &Frame| {
            frame
                .headers()
                .is_none_or(|it| header_text(it, "mcp-protocol-version").as_deref() == Some(version))
        };
        match self.cause(message) {
            Some(cause) => {
                cause.value["params"]["_meta"][message::META_VERSION] == version
                    && (self.transport != Transport::Http || in_header(cause.frame))
            }
            None => {
                // Until it answers, such a server may not have read a request that shows our era.
                let knows_our_era = self.known.server["handshake"] != true
                    || self.first_response.is_some_and(|first| first < message.frame.index);
                message.kind != Kind::Response && self.transport != Transport::Http && knows_our_era
            }
        }
    }

    /// The frames that show a message in its context, the message itself last.
    pub fn evidence(&self, message: &Message) -> Vec<Arc<Frame>> {
        let stream = self
            .stream(message)
            .filter(|_| self.transport == Transport::Http && message.sender == Sender::Server);
        let request = self.cause(message).map(|cause| cause.frame).or(stream.map(|stream| stream.request));
        // What comes unasked on a standing stream is an exchange of its own.
        let request = request.filter(|request| !request.raw.is_empty() || message.kind == Kind::Response);
        let head = stream.and_then(|stream| stream.head).filter(|_| request.is_some());
        request.into_iter().chain(head).chain([message.frame]).cloned().collect()
    }

    pub fn breach(&self, message: &Message, expected: impl Into<String>, found: impl Into<String>) -> Breach {
        Breach::new(expected, found, self.evidence(message))
    }

    /// The same, shown with a request that the message does not answer, but bears on.
    pub fn breach_of(
        &self,
        request: &Message,
        message: &Message,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> Breach {
        let mut breach = self.breach(message, expected, found);
        if !Arc::ptr_eq(&breach.evidence[0], request.frame) {
            breach.evidence.insert(0, Arc::clone(request.frame));
        }
        breach
    }
}

impl Message<'_> {
    pub fn is_proper(&self) -> bool {
        self.frame.intent() == Some(Intent::Proper)
    }

    pub fn precedes(&self, other: &Message) -> bool {
        self.place < other.place
    }

    pub fn in_batch(&self) -> bool {
        self.frame.values.iter().any(Value::is_array)
    }
}
