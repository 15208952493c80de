//! The way out of the server: where the messages of one request, or the unprompted ones of a session, go.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use futures::{StreamExt, stream::BoxStream};
use serde_json::{Map, Value, json};
use tokio::sync::mpsc;

pub(super) const META_RELATED_TASK: &str = "io.modelcontextprotocol/related-task";

/// Whatever the caller attached to an input. The server only hands it back with the output that this causes.
pub type Tag = Option<Arc<Value>>;

#[derive(Clone, Default)]
pub struct Event {
    pub message: Option<Value>,
    /// SSE fields, by their names on the wire.
    pub sse: Map<String, Value>,
    pub tag: Tag,
}

impl Event {
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.sse.insert(field.into(), value.into());
        self
    }
}

/// Ends when every outlet that feeds it is gone.
pub type Events = BoxStream<'static, Event>;

#[derive(Clone)]
pub struct Outlet {
    sender: mpsc::UnboundedSender<Event>,
    tag: Tag,
    muted: Arc<AtomicBool>,
    /// The task that each message is marked as related to.
    task: Option<String>,
    /// Whether the client can pick the stream up again after its connection closes.
    pub resumable: bool,
}

impl Outlet {
    pub fn open(tag: Tag) -> (Self, Events) {
        let (sender, mut receiver) = mpsc::unbounded_channel();
        let events = futures::stream::poll_fn(move |context| receiver.poll_recv(context));
        (Self { sender, tag, muted: Arc::default(), task: None, resumable: false }, events.boxed())
    }

    /// An outlet into the same stream that has another tag.
    pub fn tagged(&self, tag: Tag) -> Self {
        Self { tag, ..self.clone() }
    }

    /// An outlet into the same stream that can be muted by itself.
    pub(super) fn branch(&self) -> Self {
        Self { muted: Arc::default(), ..self.clone() }
    }

    /// An outlet into the same stream, for what the request of another has caused.
    pub(super) fn on_behalf_of(&self, other: &Self) -> Self {
        self.tagged(other.tag.clone())
    }

    /// A branch for the requests and notifications of a task.
    pub(super) fn for_task(&self, id: &str) -> Self {
        Self { task: Some(id.into()), ..self.branch() }
    }

    pub(super) fn mute(&self) {
        self.muted.store(true, Ordering::SeqCst);
    }

    pub(super) fn send(&self, mut message: Value) {
        if let Some(id) = &self.task {
            message["params"]["_meta"][META_RELATED_TASK] = json!({"taskId": id});
        }
        self.emit(Event { message: Some(message), ..Event::default() });
    }

    /// A client that has gone misses the event, which is no error.
    pub fn emit(&self, event: Event) {
        if !self.muted.load(Ordering::SeqCst) {
            self.sender.send(Event { tag: event.tag.or_else(|| self.tag.clone()), ..event }).ok();
        }
    }

    pub fn is_open(&self) -> bool {
        !self.sender.is_closed()
    }

    pub(super) async fn closed(&self) {
        self.sender.closed().await;
    }
}
