//! Who hears of changes: `resources/subscribe` in a session, and `subscriptions/listen`.

use std::sync::{Arc, Mutex, Weak};

use serde_json::{Map, Value, json};
use tokio::sync::Notify;

use super::{
    List, Outlet,
    call::Call,
    rpc::{self, Error},
};
use crate::spec::Transport;

const META_SUBSCRIPTION: &str = "io.modelcontextprotocol/subscriptionId";
const URIS: &str = "resourceSubscriptions";
const TASK_IDS: &str = "taskIds";

#[derive(Default)]
pub struct Hub(Mutex<Vec<Weak<Listener>>>);

pub struct Listener {
    filter: Value,
    outlet: Outlet,
    /// Of the listen request. A session's subscription has none.
    id: Option<Value>,
    ended: Notify,
}

/// Keeps a listener in the hub for as long as it is held.
pub type Listening = Arc<Listener>;

impl Listener {
    fn new(filter: Value, outlet: &Outlet, id: Option<&Value>) -> Listening {
        Arc::new(Self { filter, outlet: outlet.clone(), id: id.cloned(), ended: Notify::new() })
    }

    fn watches(&self, uri: &str) -> bool {
        self.filter[URIS].as_array().is_some_and(|uris| uris.iter().any(|watched| watched == uri))
    }

    fn notify(&self, method: &str, mut params: Value) {
        if let Some(id) = &self.id {
            params["_meta"] = json!({META_SUBSCRIPTION: id});
        }
        self.outlet.send(rpc::notification(method, params));
    }
}

impl Hub {
    /// `greet` runs before any change can reach the listener, and no change falls between the two.
    fn join(&self, listener: &Listening, greet: impl FnOnce()) {
        let mut listeners = self.0.lock().unwrap();
        greet();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Arc::downgrade(listener));
    }

    fn each(&self, wanted: impl Fn(&Listener) -> bool, act: impl Fn(&Listener)) {
        let listeners = self.0.lock().unwrap();
        listeners
            .iter()
            .filter_map(Weak::upgrade)
            .filter(|listener| wanted(listener))
            .for_each(|it| act(&it));
    }

    pub fn announce_update(&self, uri: &str) {
        let notify = |it: &Listener| it.notify("notifications/resources/updated", json!({"uri": uri}));
        self.each(|listener| listener.watches(uri), notify);
    }

    pub fn announce_task(&self, id: &str, task: &Value) {
        let watches =
            |it: &Listener| it.filter[TASK_IDS].as_array().is_some_and(|ids| ids.contains(&id.into()));
        self.each(watches, |listener| listener.notify("notifications/tasks", task.clone()));
    }

    /// Ends the listen requests that watch this URI.
    pub fn end_subscriptions(&self, uri: &str) {
        self.each(|listener| listener.watches(uri), |listener| listener.ended.notify_one());
    }
}

impl Call<'_> {
    /// A session's lists are its own, so only that session hears of their changes.
    pub fn announce_change(&self, list: List) {
        let feature = list.capability();
        let method = format!("notifications/{feature}/list_changed");
        if self.is_modern() {
            let flag = format!("{feature}ListChanged");
            self.core.hub.each(|listener| listener.filter[&flag] == true, |it| it.notify(&method, json!({})));
        } else if let Some(channel) = &self.peer.channel
            && self.offers(&format!("{feature}/listChanged"))
        {
            channel.send(rpc::notification(&method, json!({})));
        }
    }

    pub fn subscribe(&self) -> Result<Value, Error> {
        let uri = rpc::text(self.params, "uri")?;
        let listener =
            Listener::new(json!({URIS: [uri]}), self.peer.channel.as_ref().ok_or_else(Error::method)?, None);
        self.core.hub.join(&listener, || {});
        self.peer.state().subscriptions.insert(uri.into(), listener);
        Ok(json!({}))
    }

    pub fn unsubscribe(&self) -> Result<Value, Error> {
        self.peer.state().subscriptions.remove(rpc::text(self.params, "uri")?);
        Ok(json!({}))
    }

    pub async fn listen(&self) -> Result<Value, Error> {
        let listener = Listener::new(self.agreed_filter()?, self.outlet, Some(self.id));
        let agreed = json!({"notifications": listener.filter});
        self.core.hub.join(&listener, || listener.notify("notifications/subscriptions/acknowledged", agreed));
        listener.ended.notified().await;
        if self.peer.transport == Transport::Stdio {
            self.notify("notifications/cancelled", json!({"requestId": self.id}));
        }
        Ok(json!({"_meta": {META_SUBSCRIPTION: self.id}}))
    }

    fn agreed_filter(&self) -> Result<Value, Error> {
        let malformed = || Error::params("`notifications` must be a subscription filter");
        let mut agreed = Map::new();
        for (name, wish) in self.params["notifications"].as_object().ok_or_else(malformed)? {
            if name == TASK_IDS && self.has_tasks() {
                self.require_tasks_extension()?;
                let known = |id: &&Value| id.as_str().is_some_and(|id| self.task_called(id).is_ok());
                agreed.insert(
                    name.clone(),
                    wish.as_array().ok_or_else(malformed)?.iter().filter(known).cloned().collect(),
                );
            }
            let granted = match name.strip_suffix("ListChanged") {
                Some(feature @ ("tools" | "prompts" | "resources")) => {
                    wish.as_bool().ok_or_else(malformed)? && self.offers(&format!("{feature}/listChanged"))
                }
                None if name == URIS => {
                    let uris = wish.as_array().filter(|uris| uris.iter().all(Value::is_string));
                    !uris.ok_or_else(malformed)?.is_empty() && self.offers("resources/subscribe")
                }
                _ => false,
            };
            agreed.extend(granted.then(|| (name.clone(), wish.clone())));
        }
        Ok(agreed.into())
    }
}
