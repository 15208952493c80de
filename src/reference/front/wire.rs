//! The layer's own picture of clients and of the streams to them.

use std::{
    sync::{Arc, Mutex, OnceLock, Weak},
    time::Duration,
};

use bytes::Bytes;
use futures::{Stream, StreamExt, stream};
use serde_json::{Value, json};
use tokio::{sync::mpsc, time::sleep};

use crate::{
    reference::{
        fault::{Frame, Framing},
        server::{META_VERSION, Peer, Settings},
    },
    spec::{Era, Revision, Transport},
};

/// Long enough for the pieces of one frame to reach the client in separate reads.
const BETWEEN_PIECES: Duration = Duration::from_millis(1);

/// A process, a session or, outside any session, a TCP connection.
pub struct Client {
    pub memory: Mutex<Value>,
    pub session: OnceLock<Weak<Peer>>,
    last_revision: Mutex<Option<Revision>>,
}

impl Client {
    pub fn new() -> Arc<Self> {
        Arc::new(Self { memory: json!({}).into(), session: OnceLock::new(), last_revision: Mutex::default() })
    }

    pub fn peer(&self) -> Option<Arc<Peer>> {
        self.session.get()?.upgrade()
    }

    /// The revision of traffic that does not name one.
    pub fn revision(&self) -> Option<Revision> {
        self.peer().and_then(|peer| peer.revision()).or(*self.last_revision.lock().unwrap())
    }

    /// The revision that an input belongs to. A version that the server does not know counts as its era's newest.
    pub fn observe(&self, settings: &Settings, input: &Value, header: Option<&str>) -> Option<Revision> {
        let params = &input["params"];
        let named = match params["_meta"][META_VERSION].as_str() {
            Some(version) => settings.accepted(Era::Modern, version).or(Some(Revision::LATEST)),
            None if input["method"] == "initialize" => {
                settings.negotiate(params["protocolVersion"].as_str().unwrap_or_default())
            }
            None if self.session.get().is_none() => header.and_then(|version| version.parse().ok()),
            None => None,
        };
        let revision = named.or_else(|| self.revision());
        *self.last_revision.lock().unwrap() = revision;
        revision
    }
}

enum Chunk {
    Data { bytes: Bytes, pieces: usize },
    End,
}

/// Standard output, or the body of one HTTP reply. It ends when it is closed or dropped.
pub struct Wire {
    pub transport: Transport,
    /// `post`, `resumed`, or `get` for any stream that takes unprompted messages.
    pub kind: &'static str,
    pub client: Arc<Client>,
    pub scene: Arc<Value>,
    sender: mpsc::UnboundedSender<Chunk>,
}

impl Wire {
    pub fn open(
        transport: Transport,
        kind: &'static str,
        client: Arc<Client>,
        scene: Value,
    ) -> (Arc<Self>, impl Stream<Item = Bytes> + use<>) {
        let (sender, mut receiver) = mpsc::unbounded_channel();
        let chunks = stream::poll_fn(move |context| {
            receiver.poll_recv(context).map(|chunk| match chunk? {
                Chunk::Data { bytes, pieces } => Some(in_pieces(bytes, pieces)),
                Chunk::End => None,
            })
        });
        (Arc::new(Self { transport, kind, client, scene: Arc::new(scene), sender }), chunks.flatten())
    }

    pub fn write(self: &Arc<Self>, frame: &Frame) {
        let framing = if self.transport == Transport::Stdio { Framing::Line } else { Framing::Sse };
        let chunk = Chunk::Data { bytes: frame.bytes(framing).into(), pieces: frame.pieces() };
        let (wire, delay) = (self.clone(), frame.delay);
        if delay.is_zero() {
            wire.sender.send(chunk).ok();
        } else {
            tokio::spawn(async move {
                sleep(delay).await;
                wire.sender.send(chunk).ok();
            });
        }
    }

    pub fn close(&self) {
        self.sender.send(Chunk::End).ok();
    }

    pub fn is_open(&self) -> bool {
        !self.sender.is_closed()
    }

    pub async fn closed(&self) {
        self.sender.closed().await;
    }

    /// What a fault's pattern over streams is matched against.
    pub fn seen_from(self: &Arc<Self>, from: &Arc<Self>) -> Value {
        let sessionless = |wire: &Self| wire.client.session.get().is_none();
        let same = Arc::ptr_eq(&self.client, &from.client)
            || sessionless(self) && sessionless(from) && self.scene["revision"] == from.scene["revision"];
        json!({
            "stream": self.kind,
            "own": Arc::ptr_eq(self, from),
            "session": if same { "same" } else { "other" },
            "revision": self.client.revision(),
            "request": self.scene["request"],
        })
    }
}

fn in_pieces(bytes: Bytes, pieces: usize) -> impl Stream<Item = Bytes> {
    let size = bytes.len().div_ceil(pieces).max(1);
    stream::iter((0..bytes.len()).step_by(size)).then(move |start| {
        let piece = bytes.slice(start..bytes.len().min(start + size));
        async move {
            if start > 0 {
                sleep(BETWEEN_PIECES).await;
            }
            piece
        }
    })
}
