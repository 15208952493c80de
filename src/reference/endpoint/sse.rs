//! The HTTP+SSE transport of 2024-11-05: one stream from the server, and an address to post to.

use std::sync::Arc;

use futures::StreamExt;

use super::{Body, Endpoint, Reply, Request};
use crate::{
    reference::{
        recent::Recent,
        server::{Event, Outlet, Peer, Tag, random_id},
    },
    spec::Transport,
};

pub const STREAM_PATH: &str = "/sse";
pub const POST_PATH: &str = "/messages";
pub const SESSION_QUERY: &str = "session=";

/// Ends a session when its stream is dropped.
struct Lease(Arc<Recent<(Arc<Peer>, Outlet)>>, String);

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some((peer, _)) = self.0.remove(&self.1) {
            peer.shut_down();
        }
    }
}

impl Endpoint {
    pub(super) fn open_channel(&self, user: &str) -> Reply {
        let (id, (outlet, events)) = (random_id(), Outlet::open(None));
        let address = format!("{POST_PATH}?{SESSION_QUERY}{id}");
        outlet.emit(Event::default().with("event", "endpoint").with("data", address));
        let peer = Peer::lasting(&self.core, Transport::Sse, outlet.clone()).acting_for(user);
        self.channels.insert(id.clone(), (peer.clone(), outlet));
        let lease = Lease(self.channels.clone(), id.clone());
        let events = events.map(move |event| {
            let _held = &lease;
            if event.message.is_some() { event.with("event", "message") } else { event }
        });
        Reply { opens: Some((id, peer)), ..Reply::new(200, Body::Events(events.boxed())) }
    }

    pub(super) fn post_to_channel(&self, request: &Request, body: &[u8], tag: Tag) -> Reply {
        let Some((peer, outlet)) = request.session_id().and_then(|id| self.channels.get(id)) else {
            return Reply::refusal(404, "No such session");
        };
        peer.receive_bytes(body, &outlet.tagged(tag));
        Reply::new(202, Body::Empty)
    }
}
