//! A Streamable HTTP session: its streams, their event ids, and resuming them.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU64, Ordering},
};

use futures::StreamExt;

use crate::{
    reference::{
        recent::Recent,
        server::{Core, Event, Events, Outlet, Peer, Tag},
    },
    spec::Transport,
};

type Shared<T> = Arc<Mutex<T>>;

pub struct Session {
    pub id: String,
    pub peer: Arc<Peer>,
    event_ids: bool,
    opened: AtomicU64,
    streams: Recent<Shared<Stream>>,
    /// The streams opened by GET, oldest first.
    standalone: Shared<Vec<Shared<Stream>>>,
}

/// A stream outlives the connections that carry it. Its event ids are `<name>-<position>`.
struct Stream {
    /// A stream without a name gives no ids and keeps no log.
    name: Option<String>,
    log: Vec<Event>,
    connection: Option<Outlet>,
    ended: bool,
}

impl Stream {
    fn push(&mut self, mut event: Event) {
        if let Some(name) = &self.name {
            event = event.with("id", format!("{name}-{}", self.log.len()));
            self.log.push(event.clone());
        }
        self.connection.iter().for_each(|connection| connection.emit(event.clone()));
    }

    /// Tells the client when to come back, and closes the connection.
    fn pause(&mut self, retry: Event) {
        if let Some(connection) = self.connection.take() {
            connection.emit(retry);
        }
    }

    fn end(&mut self) {
        (self.connection, self.ended) = (None, true);
    }

    fn is_connected(&self) -> bool {
        self.connection.as_ref().is_some_and(Outlet::is_open)
    }
}

impl Session {
    pub fn open(id: String, core: &Arc<Core>) -> Arc<Self> {
        let (channel, mut unprompted) = Outlet::open(None);
        let standalone = Shared::<Vec<Shared<Stream>>>::default();
        let streams = standalone.clone();
        tokio::spawn(async move {
            while let Some(event) = unprompted.next().await {
                // With no connection open, the newest stream keeps the message for a client that resumes it.
                let streams = streams.lock().unwrap();
                let connected = streams.iter().rfind(|stream| stream.lock().unwrap().is_connected());
                if let Some(stream) = connected.or(streams.last()) {
                    stream.lock().unwrap().push(event);
                }
            }
        });
        let peer = Peer::lasting(core, Transport::Http, channel);
        let (event_ids, opened) = (core.settings.event_ids, AtomicU64::new(0));
        Arc::new(Self { id, peer, event_ids, opened, streams: Recent::default(), standalone })
    }

    /// Whether streams open with an empty event. Clients of earlier revisions would try to parse it.
    pub fn primes(&self) -> bool {
        self.event_ids && self.peer.revision().is_some_and(|revision| revision.since("2025-11-25"))
    }

    fn new_stream(&self, tag: Tag) -> (Shared<Stream>, Events) {
        let (connection, events) = Outlet::open(tag);
        let name = self.event_ids.then(|| self.opened.fetch_add(1, Ordering::Relaxed).to_string());
        let mut stream =
            Stream { name: name.clone(), log: Vec::new(), connection: Some(connection), ended: false };
        if self.primes() {
            stream.push(Event::default().with("data", ""));
        }
        let stream = Arc::new(Mutex::new(stream));
        name.into_iter().for_each(|name| self.streams.insert(name, stream.clone()));
        (stream, events)
    }

    /// Makes a stream of what a POST brings forth. It runs on when the client disconnects.
    pub fn record(&self, mut source: Events, tag: Tag) -> Events {
        let (stream, events) = self.new_stream(tag);
        tokio::spawn(async move {
            while let Some(event) = source.next().await {
                let mut stream = stream.lock().unwrap();
                if event.sse.contains_key("retry") { stream.pause(event) } else { stream.push(event) }
            }
            stream.lock().unwrap().end();
        });
        events
    }

    pub fn listen(&self) -> Events {
        let (stream, events) = self.new_stream(None);
        self.standalone.lock().unwrap().push(stream);
        events
    }

    pub fn resume(&self, last_event_id: &str) -> Option<Events> {
        let (name, position) = last_event_id.split_once('-')?;
        let stream = self.streams.get(name)?;
        let mut stream = stream.lock().unwrap();
        let (connection, events) = Outlet::open(None);
        let missed = stream.log.get(position.parse::<usize>().ok()?.checked_add(1)?..)?;
        missed.iter().for_each(|event| connection.emit(event.clone()));
        stream.connection = (!stream.ended).then_some(connection);
        Some(events)
    }

    pub fn end(&self) {
        self.peer.shut_down();
        self.standalone.lock().unwrap().drain(..).for_each(|stream| stream.lock().unwrap().end());
    }
}
