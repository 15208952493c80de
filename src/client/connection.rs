//! One process, session or event stream, and sending on it.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bytes::Bytes;
use futures::future::join_all;
use http::{HeaderMap, Method};
use serde_json::Value;
use tokio::sync::OnceCell;
use url::Url;

use super::{
    Answers, Caller, Exchange, Wait, full_capabilities, guard, headers, hosting::Hosted, pace::Pace,
};
use crate::{
    oauth::Keyring,
    spec::{Era, Revision, Transport, message::Kind},
    transport::{
        Direction, HttpClient, HttpRequest, HttpWire, Intent, Label, Limits, StdioWire, Transcript,
        header_text,
    },
};

/// From 2026-07-28 a server should exit at the end of its input, so there it gets time to prove it.
const EXIT_GRACE_MODERN: Duration = Duration::from_secs(3);
const EXIT_GRACE_HANDSHAKE: Duration = Duration::from_millis(500);
/// The least that we wait for the end of a session to be confirmed.
const DELETE_WAIT: Duration = Duration::from_secs(2);

/// How we behave on a connection.
#[derive(Clone, Debug)]
pub struct Profile {
    /// Replaced by the revision that a handshake settles on.
    pub revision: Revision,
    pub capabilities: Value,
    pub answers: Answers,
    /// A harmless method that the server is known to serve.
    pub marker: &'static str,
    /// The definitions of the only tools that may be called, by name.
    pub callable: Arc<HashMap<String, Value>>,
    /// The target is 0, and its replicas follow.
    pub instance: usize,
    /// Without one we call as the user. With one a refusal is an answer too, and the observers leave the connection alone.
    pub caller: Option<Caller>,
}

impl Profile {
    pub fn new(revision: Revision) -> Self {
        Self {
            revision,
            capabilities: full_capabilities(revision),
            answers: Answers::Decline,
            marker: if revision.era() == Era::Modern { "server/discover" } else { "ping" },
            callable: Arc::default(),
            instance: 0,
            caller: None,
        }
    }
}

/// One write to stdin, or one HTTP request.
#[derive(Clone)]
pub struct Outgoing {
    /// Several only on stdio, and none for GET and DELETE.
    pub bodies: Vec<Bytes>,
    pub split_at: Option<usize>,
    pub verb: Method,
    /// Changes to the headers that a good client would send; `None` removes one.
    pub headers: Vec<(String, Option<String>)>,
    pub title_case: bool,
    /// Writes the values of `headers` with one byte for each character.
    pub latin1: bool,
    /// Leaves out all that may be the user's credentials.
    pub anonymous: bool,
    pub label: Label,
}

impl Outgoing {
    pub fn new(verb: Method, scenario: &str, intent: Intent) -> Self {
        let label = Label { scenario: scenario.into(), intent };
        Self {
            bodies: Vec::new(),
            split_at: None,
            verb,
            headers: Vec::new(),
            title_case: false,
            latin1: false,
            anonymous: false,
            label,
        }
    }

    pub fn message(message: &Value, scenario: &str, intent: Intent) -> Self {
        Self { bodies: vec![message.to_string().into()], ..Self::new(Method::POST, scenario, intent) }
    }

    pub fn with_header(mut self, name: &str, value: String) -> Self {
        self.headers.push((name.into(), Some(value)));
        self
    }
}

pub(super) enum Link {
    Stdio(StdioWire),
    Http(Box<HttpLink>),
}

pub(super) struct HttpLink {
    pub wire: HttpWire,
    /// Each request goes to the next of them. There is one, unless we stand in for a load balancer.
    pub instances: Vec<Instance>,
    pub turn: AtomicUsize,
    /// The user's own.
    pub headers: HeaderMap,
    pub keyring: Arc<Keyring>,
}

#[derive(Clone)]
pub(super) struct Instance {
    pub pool: HttpClient,
    pub url: Url,
}

pub(super) struct State {
    pub profile: Profile,
    /// Those that stand in for the profile's: by the id of the call that they are for, or else for all.
    pub answers: HashMap<Option<String>, Answers>,
    /// The version that `initialize` was answered with, known to us or not.
    pub negotiated: Option<String>,
    pub session: Option<String>,
    /// Where HTTP+SSE takes messages.
    pub endpoint: Option<Url>,
    /// The standing GET.
    pub stream: Option<Exchange>,
    pub hosted: Hosted,
    pub heard_from: bool,
    /// When the first reply came. On stdio, what was sent before that had to wait for the start-up.
    pub first_reply: Option<Duration>,
    pub judged: bool,
    pub may_hurry: bool,
    /// Since its last reply.
    pub timeouts_in_a_row: usize,
    /// The place in the transcript of what we sent last, and of the last request that got a result.
    pub last_sent: usize,
    pub last_served: Option<usize>,
}

pub struct Connection {
    pub transport: Transport,
    pub transcript: Transcript,
    pub limits: Limits,
    pub(super) pace: Arc<Pace>,
    pub(super) link: Link,
    state: Mutex<State>,
    ids_sent: Arc<Mutex<HashSet<String>>>,
    closed: OnceCell<()>,
}

impl Connection {
    pub(super) fn new(
        link: Link,
        transport: Transport,
        transcript: Transcript,
        profile: Profile,
        pace: Arc<Pace>,
    ) -> Arc<Self> {
        let state = State {
            judged: profile.caller.is_none(),
            profile,
            answers: HashMap::new(),
            negotiated: None,
            session: None,
            endpoint: None,
            stream: None,
            hosted: Hosted::default(),
            heard_from: false,
            first_reply: None,
            may_hurry: false,
            timeouts_in_a_row: 0,
            last_sent: 0,
            last_served: None,
        };
        let (state, ids_sent, closed) = (Mutex::new(state), Arc::default(), OnceCell::new());
        let limits = transcript.allowance.limits.clone();
        Arc::new(Self { transport, transcript, limits, pace, link, state, ids_sent, closed })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn profile(&self) -> Profile {
        self.state().profile.clone()
    }

    pub fn adjust(&self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.state().profile);
    }

    pub fn revision(&self) -> Revision {
        self.state().profile.revision
    }

    /// For a probe of something that the server does not speak, to which no rule applies.
    pub fn disregard(&self) {
        self.state().judged = false;
    }

    pub fn is_judged(&self) -> bool {
        self.state().judged
    }

    pub fn session(&self) -> Option<String> {
        self.state().session.clone()
    }

    /// Whether the server keeps something for this connection that it could lose.
    pub fn has_session(&self) -> bool {
        self.transport == Transport::Sse || self.session().is_some()
    }

    pub fn stream(&self) -> Option<Exchange> {
        self.state().stream.clone()
    }

    /// Whether the server has a way to send what belongs to no request.
    pub fn hears_unprompted(&self) -> bool {
        self.transport == Transport::Stdio
            || self.stream().is_some_and(|mut stream| {
                stream.catch_up();
                stream.status() == Some(200) && stream.is_open_get() && !stream.is_over()
            })
    }

    /// Fails only on what we must not or cannot send, which is never the server's fault.
    pub fn send(&self, mut outgoing: Outgoing) -> Result<Exchange, String> {
        let values: Vec<Value> =
            outgoing.bodies.iter().map(|it| serde_json::from_slice(it).unwrap_or_default()).collect();
        guard::refuse_real_tools(&outgoing.bodies, &values, &self.profile().callable)?;
        self.ids_sent.lock().unwrap().extend(values.iter().flat_map(super::exchange::ids_in));
        let sent = match &self.link {
            Link::Stdio(wire) => wire.send(outgoing.bodies, outgoing.split_at, &outgoing.label),
            Link::Http(link) => {
                let state = self.state();
                let message = values.first().unwrap_or(&Value::Null);
                let caller = state.profile.caller.as_ref().unwrap_or(&Caller::Usual);
                caller.apply(&link.keyring, &mut outgoing);
                let headers = headers::compose(self.transport, &state, &outgoing, message, &link.headers)?;
                let endpoint = state.endpoint.as_ref().filter(|_| outgoing.verb == Method::POST);
                let instance =
                    &link.instances[link.turn.fetch_add(1, Ordering::Relaxed) % link.instances.len()];
                let mut url = endpoint.unwrap_or(&instance.url).clone();
                if outgoing.anonymous {
                    // The query of an endpoint that the server named is its session.
                    url.set_query(endpoint.and_then(Url::query));
                    _ = (url.set_password(None), url.set_username(""));
                }
                caller.add_query(&mut url);
                let pool =
                    if outgoing.title_case { HttpClient::new(&url, true)? } else { instance.pool.clone() };
                let repeatable = self.is_repeatable(&outgoing, &values);
                let body = outgoing.bodies.concat().into();
                let request = HttpRequest { verb: outgoing.verb, url, headers, body, repeatable };
                vec![link.wire.send(&pool, request, &outgoing.label)]
            }
        };
        self.state().last_sent = sent.last().map_or(0, |frame| frame.index);
        Exchange::new(self.transport, &self.transcript, sent, Arc::clone(&self.ids_sent))
    }

    /// Whether a second copy would neither run a tool twice nor draw an answer that we would misjudge.
    fn is_repeatable(&self, outgoing: &Outgoing, values: &[Value]) -> bool {
        let messages =
            || values.iter().flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), |all| all));
        let runs_a_tool = messages().any(|it| it["method"] == "tools/call");
        let answered_twice =
            self.transport == Transport::Sse && messages().any(|it| Kind::of(it) != Some(Kind::Notification));
        let is_an_answer = messages().any(|it| Kind::of(it) == Some(Kind::Response));
        let judged_deletion = outgoing.verb == Method::DELETE && outgoing.label.intent != Intent::Marker;
        !(runs_a_tool || answered_twice || is_an_answer || judged_deletion)
    }

    /// Sends and waits for the reply.
    pub async fn ask(&self, outgoing: Outgoing) -> Result<Exchange, String> {
        let mut exchange = self.send(outgoing)?;
        self.wait(&mut exchange, Wait::Reply, None).await;
        Ok(exchange)
    }

    /// A proper request, and its reply.
    pub async fn call(
        &self,
        method: &str,
        params: Option<Value>,
        scenario: &str,
    ) -> Result<Exchange, String> {
        self.ask(Outgoing::message(&self.request(method, params), scenario, Intent::Proper)).await
    }

    /// Hangs up on the HTTP streams of an exchange.
    pub async fn hang_up(&self, exchange: &Exchange) {
        if let Link::Http(link) = &self.link {
            join_all(exchange.streams.iter().map(|stream| link.wire.drop_stream(*stream))).await;
        }
    }

    /// The end of what the process wrote to stderr.
    pub async fn log_tail(&self) -> String {
        match &self.link {
            Link::Stdio(wire) => wire.process.log_tail().await,
            Link::Http(_) => String::new(),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.closed.initialized()
    }

    /// Ends a stdio server without waiting for it to finish its work.
    pub async fn stop_process(&self) {
        if let Link::Stdio(wire) = &self.link {
            wire.process.stop().await;
        }
    }

    pub async fn close(&self) {
        let close = async || match &self.link {
            Link::Stdio(wire) => {
                let heard_from = self.state().heard_from;
                let in_use = heard_from && self.is_judged() && self.revision().era() == Era::Modern;
                // A process that was slow to start, as on a busy machine, is slow to end too.
                let frames = self.transcript.frames();
                let start_up =
                    frames.iter().find(|frame| frame.direction == Direction::Received).map(|it| it.at);
                let grace = EXIT_GRACE_MODERN.max(start_up.unwrap_or_default());
                wire.close(if in_use { grace } else { EXIT_GRACE_HANDSHAKE }).await;
            }
            Link::Http(link) => {
                self.end_sessions().await;
                link.wire.close().await;
            }
        };
        let tidily = async || {
            self.cancel_tasks(|_| true).await;
            close().await
        };
        self.closed.get_or_init(tidily).await;
    }

    /// Every session that the server issued here, since a scenario may have drawn more than one.
    async fn end_sessions(&self) {
        let frames = self.transcript.frames();
        let heads = frames.iter().filter(|frame| frame.status().is_some_and(|status| status.is_success()));
        let sessions: BTreeSet<_> =
            heads.filter_map(|head| header_text(head.headers()?, headers::SESSION)).collect();
        let delete =
            |id| Outgoing::new(Method::DELETE, "closing", Intent::Marker).with_header(headers::SESSION, id);
        let patience = self.pace.short_wait().max(DELETE_WAIT).min(self.limits.request);
        let mut sent: Vec<_> = sessions.into_iter().filter_map(|id| self.send(delete(id)).ok()).collect();
        join_all(sent.iter_mut().map(|exchange| self.wait_for(exchange, patience))).await;
    }
}
