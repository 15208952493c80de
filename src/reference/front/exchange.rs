//! One HTTP request and its reply, on their way through the layer.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{Client, Layer, Passed, Wire, socket::Socket};
use crate::{
    pattern::template::text_of,
    reference::{
        endpoint::{Body, Endpoint, Headers, Reply, Request},
        fault::{Frame, Framing, Hook},
        recent::Recent,
        server::rpc::Kind,
    },
    spec::Transport,
};

/// How long the server is kept from noticing a disconnect that a fault hides.
const HIDDEN_FOR: Duration = Duration::from_secs(60);

pub struct Front {
    pub layer: Arc<Layer>,
    pub endpoint: Endpoint,
    /// By session id, as the client knows it.
    pub clients: Recent<Arc<Client>>,
}

pub struct Head {
    pub status: u16,
    pub headers: Headers,
    /// Without one, the body is what is written to the wire.
    pub body: Option<Vec<u8>>,
    /// The head of a stream waits for its first bytes.
    pub withheld: bool,
}

pub struct Exchange {
    pub front: Arc<Front>,
    pub wire: Arc<Wire>,
    pub socket: Arc<Socket>,
}

impl Exchange {
    /// Ending without a head drops the connection.
    pub async fn run(self, input: Vec<u8>, head: oneshot::Sender<Head>) {
        let (layer, wire) = (&self.front.layer, &self.wire);
        if layer.exit.borrow().is_some() {
            return;
        }
        let mut work = pin!(self.serve(input, head));
        tokio::select! {
            biased;
            _ = &mut work => {}
            _ = layer.exited() => self.socket.cut(),
            () = wire.closed() => {
                let passed = layer.pass(Hook::Disconnect, wire, &wire.scene, json!({})).await;
                let hidden = passed.dropped;
                if layer.conclude(wire, passed) && hidden {
                    tokio::time::timeout(HIDDEN_FOR, work).await.ok();
                }
            }
        }
    }

    async fn serve(&self, input: Vec<u8>, head: oneshot::Sender<Head>) -> Option<()> {
        let (layer, wire, scene) = (&self.front.layer, &self.wire, &self.wire.scene);
        let (mut received, input) = layer.receive(wire, scene, input, json!({"http": scene["http"]})).await;
        let (view, dropped) = (received.view.take(), received.dropped);
        // On HTTP+SSE, what a POST brings forth travels on the session's stream.
        let channel =
            (wire.transport == Transport::Sse && wire.kind == "post").then(|| self.channel()).flatten();
        let mut frames = if channel.is_none() { std::mem::take(&mut received.frames) } else { Vec::new() };
        layer.conclude(channel.as_ref().unwrap_or(wire), received).then_some(())?;

        let mut reply = if !dropped {
            self.front
                .endpoint
                .handle(&Request::deserialize(&view["http"]).ok()?, &input, Some(scene.clone()))
                .await
        } else if frames.is_empty() && view["status"].is_null() && self.awaits_response() {
            std::future::pending().await
        } else {
            Reply::new(202, Body::Empty)
        };
        if let Some((_, peer)) = &reply.opens {
            wire.client.session.get_or_init(|| Arc::downgrade(peer));
        }
        let status = reply.status;
        adopt(&mut reply, &view);

        let mut ends = Vec::new();
        let events = match std::mem::replace(&mut reply.body, Body::Empty) {
            Body::Events(events) => Some(events),
            Body::Empty if status == 202 && !frames.is_empty() && view["status"].is_null() => {
                reply.status = 200;
                None
            }
            Body::Empty => None,
            Body::Json(message) => {
                let view = json!({"status": reply.status, "headers": reply.headers, "message": message});
                let mut sent = layer.pass(Hook::Send, wire, scene, view).await;
                reply.headers.clear();
                adopt(&mut reply, &sent.view);
                // A refusal has room for its own error only.
                frames.retain(|_| reply.status < 300);
                frames.append(&mut sent.frames);
                ends.push(sent);
                None
            }
        };
        let whole =
            matches!(&frames[..], [only] if only.delay.is_zero()) || frames.is_empty() && ends.is_empty();
        let streams = events.is_some() || reply.status == 200 && !whole;

        let (mut responded, body) = self.respond(&mut reply, streams, &frames).await;
        if let Some(id) = reply.session_id() {
            self.front.clients.insert(id.into(), wire.client.clone());
        }
        let streams = body.is_none();
        if streams {
            responded.frames.append(&mut frames);
            layer.register(wire);
        }
        let withheld = responded.view["withheld"] == true;
        head.send(Head { status: reply.status, headers: reply.headers, body, withheld }).ok();
        for passed in [responded].into_iter().chain(ends) {
            layer.conclude(wire, passed).then_some(())?;
        }
        if streams {
            layer.relay(wire, events.unwrap_or_else(|| stream::empty().boxed())).await;
        }
        Some(())
    }

    /// Settles the head, and the body unless that is a stream.
    async fn respond(&self, reply: &mut Reply, streams: bool, frames: &[Frame]) -> (Passed, Option<Vec<u8>>) {
        let usual: &[_] = match (streams, frames) {
            (true, _) => &[
                ("content-type", "text/event-stream"),
                ("cache-control", "no-cache"),
                ("x-accel-buffering", "no"),
            ],
            (false, []) => &[],
            (false, _) => &[("content-type", "application/json")],
        };
        for (name, value) in usual {
            reply.headers.entry((*name).into()).or_insert((*value).into());
        }
        let mut view = json!({"status": reply.status, "headers": reply.headers});
        let whole = frames.iter().rfind(|frame| !streams && frame.delay.is_zero());
        if let Some(message) = whole.and_then(|frame| frame.message.clone()) {
            view["message"] = message;
        }
        let passed = self.front.layer.pass(Hook::Respond, &self.wire, &self.wire.scene, view).await;
        reply.headers.clear();
        adopt(reply, &passed.view);
        let body = match passed.view.get("body") {
            Some(body) => Some(text_of(body).as_bytes().into()),
            None if passed.dropped => Some(Vec::new()),
            None => (!streams).then(|| whole.map(|frame| frame.bytes(Framing::Body)).unwrap_or_default()),
        };
        (passed, body)
    }

    fn channel(&self) -> Option<Arc<Wire>> {
        self.front.layer.open_wires().into_iter().find(|open| Arc::ptr_eq(&open.client, &self.wire.client))
    }

    /// Whether an empty 202 would be no fit reply to what was sent.
    fn awaits_response(&self) -> bool {
        let accepted = matches!(Kind::of(&self.wire.scene["request"]), Kind::Notification | Kind::Response);
        !accepted && (self.wire.transport == Transport::Http || self.wire.kind != "post")
    }
}

/// Takes over the status and headers that a view holds.
fn adopt(reply: &mut Reply, view: &Value) {
    reply.status = u16::deserialize(&view["status"]).unwrap_or(reply.status);
    let headers = view["headers"].as_object().into_iter().flatten();
    reply.headers.extend(headers.map(|(name, value)| (name.clone(), text_of(value).into())));
}
