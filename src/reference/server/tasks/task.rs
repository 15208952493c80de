//! One task: its state, and how each design shows it.

use std::{
    sync::{Arc, Weak},
    time::{Duration, SystemTime},
};

use chrono::{DateTime, Utc};
use serde_json::{Map, Value, json};
use tokio::sync::watch;

use crate::reference::server::{
    Outlet, Peer,
    call::Call,
    hub::Hub,
    random_id,
    rpc::{self, Error},
};

/// Whatever was asked for. Work that is not over by then fails.
pub(super) const TTL: Duration = Duration::from_secs(300);
const POLL_INTERVAL_MS: u64 = 20;

pub struct Task {
    pub id: String,
    /// Made under the extension, and not under 2025-11-25.
    pub(super) modern: bool,
    /// The only client that can reach it, if it was made in a session.
    pub(super) session: Option<Weak<Peer>>,
    pub(super) user: String,
    /// For what the work sends. It leads nowhere under the extension, or without a session.
    pub(super) outlet: Outlet,
    /// For status notifications in a session.
    channel: Option<Outlet>,
    hub: Arc<Hub>,
    created: DateTime<Utc>,
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    end: Option<End>,
    /// The open requests to the client, by key.
    asking: Map<String, Value>,
    answers: Map<String, Value>,
    updated: DateTime<Utc>,
}

#[derive(Clone)]
pub(super) enum End {
    Finished(Result<Value, Error>),
    Cancelled,
}

impl Task {
    pub(super) fn new(call: &Call) -> Self {
        let (id, modern, created) = (random_id(), call.is_modern(), SystemTime::now().into());
        let channel = call.peer.channel.as_ref().filter(|_| !modern).map(|it| it.on_behalf_of(call.outlet));
        Self {
            session: channel.as_ref().map(|_| Arc::downgrade(call.peer)),
            outlet: channel.as_ref().map_or_else(|| Outlet::open(None).0, |it| it.for_task(&id)),
            user: call.peer.user().into(),
            hub: call.core.hub.clone(),
            state: watch::Sender::new(State { updated: created, ..State::default() }),
            id,
            modern,
            channel,
            created,
        }
    }

    /// As a handle, a list item or, in 2025-11-25, anywhere.
    pub(super) fn summary(&self) -> Value {
        self.summary_of(&self.state.borrow())
    }

    /// As `tasks/get` gives it.
    pub(super) fn detail(&self) -> Value {
        self.detail_of(&self.state.borrow())
    }

    fn summary_of(&self, state: &State) -> Value {
        let (status, message) = match &state.end {
            None if state.asking.is_empty() => ("working", None),
            None => ("input_required", None),
            Some(End::Cancelled) => ("cancelled", None),
            Some(End::Finished(Err(error))) => ("failed", Some(&*error.message)),
            Some(End::Finished(Ok(result))) if result["isError"] == true && !self.modern => {
                ("failed", Some("The tool reported an error"))
            }
            Some(End::Finished(Ok(_))) => ("completed", None),
        };
        let (ttl, interval) = if self.modern { ("ttlMs", "pollIntervalMs") } else { ("ttl", "pollInterval") };
        let mut task = json!({
            "taskId": self.id,
            "status": status,
            "createdAt": self.created,
            "lastUpdatedAt": state.updated,
            ttl: TTL.as_millis() as u64,
            interval: POLL_INTERVAL_MS,
        });
        if let Some(message) = message {
            task["statusMessage"] = message.into();
        }
        task
    }

    fn detail_of(&self, state: &State) -> Value {
        let mut task = self.summary_of(state);
        match &state.end {
            _ if !self.modern => {}
            None if !state.asking.is_empty() => task["inputRequests"] = state.asking.clone().into(),
            Some(End::Finished(Ok(result))) => task["result"] = result.clone(),
            Some(End::Finished(Err(error))) => task["error"] = json!(error),
            None | Some(End::Cancelled) => {}
        }
        task
    }

    /// Makes a change and announces it, unless the task is over.
    fn change(&self, change: impl FnOnce(&mut State)) -> bool {
        self.state.send_if_modified(|state| {
            if state.end.is_some() {
                return false;
            }
            change(state);
            state.updated = SystemTime::now().into();
            if state.end.is_some() {
                self.outlet.mute();
            }
            match &self.channel {
                Some(it) => it.send(rpc::notification("notifications/tasks/status", self.detail_of(state))),
                None if self.modern => self.hub.announce_task(&self.id, &self.detail_of(state)),
                None => {}
            }
            true
        })
    }

    /// False if it had ended before.
    pub(super) fn end(&self, end: End) -> bool {
        self.change(|state| state.end = Some(end))
    }

    pub(super) async fn ended(&self) -> End {
        self.when(|state| state.end.clone()).await
    }

    async fn when<T>(&self, read: impl Fn(&State) -> Option<T>) -> T {
        let mut states = self.state.subscribe();
        let state = states.wait_for(|state| read(state).is_some()).await.expect("the task holds the sender");
        read(&state).expect("it was just read")
    }

    /// Shows that these requests are open. With none, the task is working again.
    pub fn ask(&self, requests: Map<String, Value>) {
        self.change(|state| (state.asking, state.answers) = (requests, Map::new()));
    }

    /// Takes the responses to open requests, and ignores the others.
    pub(super) fn answer(&self, responses: &Map<String, Value>) {
        self.change(|state| {
            let wanted = responses.iter().filter(|(key, _)| state.asking.shift_remove(*key).is_some());
            state.answers.extend(wanted.map(|(key, response)| (key.clone(), response.clone())));
        });
    }

    pub async fn answers(&self) -> Map<String, Value> {
        self.when(|state| state.asking.is_empty().then(|| state.answers.clone())).await
    }
}
