//! The server's HTTP endpoints, as a function from a request to a reply. Sockets and bytes are left to the caller.

mod guard;
mod mirrored;
mod session;
mod sse;
mod streamable;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::{Host, Url};

pub use streamable::status_of;

use super::{
    recent::Recent,
    server::{Core, Events, Outlet, Peer, Tag, rpc::Error},
};
use crate::spec::Transport;

const SESSION_HEADER: &str = "mcp-session-id";
const VERSION_HEADER: &str = "mcp-protocol-version";

/// Names are in lower case.
pub type Headers = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub verb: String,
    pub path: String,
    pub query: String,
    pub headers: Headers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<guard::Token>,
}

impl Request {
    fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(String::as_str)
    }

    pub fn version(&self) -> Option<&str> {
        self.header(VERSION_HEADER)
    }

    pub fn transport(&self) -> Transport {
        if [sse::STREAM_PATH, sse::POST_PATH].contains(&&*self.path) {
            Transport::Sse
        } else {
            Transport::Http
        }
    }

    pub fn session_id(&self) -> Option<&str> {
        match self.transport() {
            Transport::Sse => self.query.strip_prefix(sse::SESSION_QUERY),
            _ => self.header(SESSION_HEADER),
        }
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: Headers,
    pub body: Body,
    /// The id and the client of a session that this reply opens.
    pub opens: Option<(String, Arc<Peer>)>,
}

pub enum Body {
    Empty,
    Json(Box<Value>),
    Events(Events),
}

impl Reply {
    pub fn new(status: u16, body: Body) -> Self {
        Self { status, headers: Headers::new(), body, opens: None }
    }

    fn refusal(status: u16, reason: &str) -> Self {
        Self::json(status, Error::request(reason).response(None))
    }

    fn json(status: u16, message: Value) -> Self {
        Self::new(status, Body::Json(message.into()))
    }

    fn not_allowed(allowed: &str) -> Self {
        Self { headers: [("allow".into(), allowed.into())].into(), ..Self::new(405, Body::Empty) }
    }

    /// The id under which the client will name the session that this reply opens.
    pub fn session_id(&self) -> Option<&str> {
        let (id, _) = self.opens.as_ref()?;
        Some(self.headers.get(SESSION_HEADER).unwrap_or(id))
    }
}

pub struct Endpoint {
    core: Arc<Core>,
    guard: guard::Guard,
    sessions: Recent<Arc<session::Session>>,
    /// The clients of HTTP+SSE.
    channels: Arc<Recent<(Arc<Peer>, Outlet)>>,
}

impl Endpoint {
    pub fn new(core: Arc<Core>, issuer: Option<String>) -> Self {
        Self { core, guard: guard::Guard::new(issuer), sessions: Recent::default(), channels: Arc::default() }
    }

    /// A step of its own, so that faults can act on what it finds.
    pub async fn read_token(&self, request: &Request) -> Option<guard::Token> {
        self.core.settings.protected.as_ref()?;
        self.guard.read_token(request).await
    }

    /// Dropping the future, or the events of its reply, is a disconnect.
    pub async fn handle(&self, request: &Request, body: &[u8], tag: Tag) -> Reply {
        if request.header("origin").is_some_and(|origin| !is_local(origin)) {
            return Reply::refusal(403, "This origin is not trusted");
        }
        let Some(protection) = &self.core.settings.protected else {
            return self.route(request, body, tag).await;
        };
        if let Some(reply) = self.guard.intercept(&self.core, protection, request, body) {
            return reply;
        }
        let reply = self.route(request, body, tag).await;
        self.guard.note_session(request, &reply);
        reply
    }

    async fn route(&self, request: &Request, body: &[u8], tag: Tag) -> Reply {
        match (&*request.path, &*request.verb) {
            ("/mcp", _) => self.streamable(request, body, tag).await,
            (sse::STREAM_PATH, "GET") => self.open_channel(request.user()),
            (sse::STREAM_PATH, _) => Reply::not_allowed("GET"),
            (sse::POST_PATH, "POST") => self.post_to_channel(request, body, tag),
            (sse::POST_PATH, _) => Reply::not_allowed("POST"),
            _ => Reply::new(404, Body::Empty),
        }
    }
}

/// Whether this is exactly the origin of a page on this machine.
fn is_local(origin: &str) -> bool {
    Url::parse(origin).is_ok_and(|url| {
        let loopback = match url.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        };
        loopback && url.origin().ascii_serialization() == origin
    })
}
