//! One client: its handshake, the requests that run for it, and ours that wait for it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock, Weak},
    time::Duration,
};

use futures::{FutureExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{
    Core, Outlet,
    call::{self, is_modern},
    hub::Listening,
    lists::Added,
    rpc::{self, Error, Kind},
    tasks::Task,
};
use crate::spec::{Revision, Transport};

pub struct Peer {
    pub(super) core: Arc<Core>,
    pub(super) transport: Transport,
    /// For messages that belong to no request. A peer that lasts for one HTTP request has none.
    pub(super) channel: Option<Outlet>,
    pub(super) added: Added,
    user: OnceLock<String>,
    state: Mutex<State>,
}

#[derive(Default)]
pub(super) struct State {
    pub revision: Option<Revision>,
    pub capabilities: Value,
    pub initialized: bool,
    pub log_level: usize,
    pub subscriptions: HashMap<String, Listening>,
    /// Those that end with this session or process.
    pub tasks: Vec<Weak<Task>>,
    running: HashMap<Value, (Outlet, oneshot::Sender<()>)>,
    waiting: HashMap<Value, oneshot::Sender<Value>>,
    requests_sent: u64,
}

impl Peer {
    pub fn lasting(core: &Arc<Core>, transport: Transport, channel: Outlet) -> Arc<Self> {
        Self::new(core, transport, Some(channel), None)
    }

    /// For one HTTP request outside any session, taken to be of this handshake revision if one is given.
    pub fn transient(core: &Arc<Core>, revision: Option<Revision>) -> Arc<Self> {
        Self::new(core, Transport::Http, None, revision)
    }

    fn new(
        core: &Arc<Core>,
        transport: Transport,
        channel: Option<Outlet>,
        revision: Option<Revision>,
    ) -> Arc<Self> {
        let state = Mutex::new(State { revision, ..State::default() });
        Arc::new(Self {
            core: core.clone(),
            transport,
            channel,
            added: Added::default(),
            user: OnceLock::new(),
            state,
        })
    }

    pub fn acting_for(self: Arc<Self>, user: &str) -> Arc<Self> {
        self.user.get_or_init(|| user.into());
        self
    }

    /// Empty unless a token has said who it is.
    pub(super) fn user(&self) -> &str {
        self.user.get().map_or("", String::as_str)
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// What the handshake agreed on.
    pub fn revision(&self) -> Option<Revision> {
        self.state().revision
    }

    pub fn takes_batches(&self) -> bool {
        self.revision().is_some_and(|revision| revision.as_str() == "2025-03-26")
    }

    pub fn receive_bytes(self: &Arc<Self>, bytes: &[u8], outlet: &Outlet) {
        match serde_json::from_slice(bytes) {
            Ok(input) => self.receive(input, outlet),
            Err(_) => self.refuse(Error::parse(), None, outlet),
        }
    }

    pub fn receive(self: &Arc<Self>, input: Value, outlet: &Outlet) {
        match input {
            Value::Array(batch) if !batch.is_empty() && self.takes_batches() => {
                self.receive_batch(batch, outlet)
            }
            message => self.receive_one(message, outlet),
        }
    }

    fn receive_one(self: &Arc<Self>, message: Value, outlet: &Outlet) {
        match Kind::of(&message) {
            Kind::Request => self.run(message, outlet.branch()),
            Kind::Notification => self.notice(&message),
            Kind::Response => {
                if let Some(waiter) = self.state().waiting.remove(&message["id"]) {
                    waiter.send(message).ok();
                }
            }
            Kind::Invalid => self.refuse(Error::request("Not a valid request"), rpc::id_of(&message), outlet),
        }
    }

    /// The responses go out as one array, and what precedes them goes out at once.
    fn receive_batch(self: &Arc<Self>, batch: Vec<Value>, outlet: &Outlet) {
        let (gathering, mut events) = Outlet::open(None);
        batch.into_iter().for_each(|message| self.receive_one(message, &gathering));
        let outlet = outlet.clone();
        tokio::spawn(async move {
            let mut responses = Vec::new();
            while let Some(event) = events.next().await {
                match event.message {
                    Some(message) if Kind::of(&message) == Kind::Response => responses.push(message),
                    _ => outlet.emit(event),
                }
            }
            if !responses.is_empty() {
                outlet.send(responses.into());
            }
        });
    }

    /// JSON-RPC wants null for an id that cannot be read, which the schemas from 2025-11-25 forbid.
    fn refuse(&self, error: Error, id: Option<&Value>, outlet: &Outlet) {
        let null = self.revision().is_some_and(|revision| !revision.since("2025-11-25"));
        outlet.send(error.response(id.or(null.then_some(&Value::Null))));
    }

    fn notice(&self, notification: &Value) {
        let mut state = self.state();
        if notification["method"] == "notifications/initialized" {
            state.initialized = state.revision.is_some();
        } else if notification["method"] == "notifications/cancelled"
            && let Some((outlet, stop)) = state.running.remove(&notification["params"]["requestId"])
        {
            outlet.mute();
            stop.send(()).ok();
        }
    }

    fn run(self: &Arc<Self>, request: Value, outlet: Outlet) {
        let id = request["id"].clone();
        let (stop, stopped) = oneshot::channel();
        self.state().running.insert(id.clone(), (outlet.clone(), stop));
        let peer = self.clone();
        let mut work = Box::pin(async move {
            let disconnect_cancels = is_modern(&peer.core.settings, &request);
            tokio::select! {
                biased;
                Ok(()) = stopped => {}
                outcome = call::serve(&peer, &request, &outlet) => outlet.send(rpc::response(&id, outcome)),
                () = outlet.closed(), if disconnect_cancels => {}
            }
            peer.state().running.remove(&id);
        });
        // Whatever needs no waiting takes effect here, in the order in which the client sent it.
        if (&mut work).now_or_never().is_none() {
            tokio::spawn(work);
        }
    }

    /// Sends a request of ours and gives the response, or cancels it when none has come in time.
    pub(super) async fn ask(&self, request: &Value, limit: Duration, outlet: &Outlet) -> Option<Value> {
        let (waiter, response) = oneshot::channel();
        let id = {
            let mut state = self.state();
            state.requests_sent += 1;
            let id = json!(state.requests_sent);
            state.waiting.retain(|_, waiter| !waiter.is_closed());
            state.waiting.insert(id.clone(), waiter);
            id
        };
        let mut message = json!({"jsonrpc": "2.0", "id": id});
        json_patch::merge(&mut message, request);
        outlet.send(message);
        let response = tokio::time::timeout(limit, response).await;
        if response.is_err() {
            let params = json!({"requestId": id, "reason": "No answer came in time"});
            outlet.send(rpc::notification("notifications/cancelled", params));
        }
        response.ok()?.ok()
    }

    /// Stops all that runs for this client.
    pub fn shut_down(&self) {
        self.drop_tasks();
        let mut state = self.state();
        state.subscriptions.clear();
        for (_, (_, stop)) in state.running.drain() {
            stop.send(()).ok();
        }
    }
}
