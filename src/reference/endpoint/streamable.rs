//! Streamable HTTP in both its shapes: with sessions up to 2025-11-25, and one request at a time after that.

use std::sync::Arc;

use futures::{StreamExt, stream};
use serde_json::Value;

use super::{Body, Endpoint, Reply, Request, SESSION_HEADER, mirrored, session::Session};
use crate::{
    reference::server::{
        Answers, Events, Outlet, Peer, Tag, is_modern, random_id,
        rpc::{self, Error, Kind},
    },
    spec::{Era, Revision},
};

/// The HTTP status that goes with a response.
pub fn status_of(response: &Value, era: Era) -> u16 {
    match (era, response["error"]["code"].as_i64()) {
        (Era::Handshake, _) | (_, None) => 200,
        (_, Some(rpc::METHOD_NOT_FOUND)) => 404,
        (_, Some(rpc::INVALID_REQUEST | rpc::INVALID_PARAMS)) => 400,
        (_, Some(rpc::HEADER_MISMATCH | rpc::MISSING_CAPABILITY | rpc::UNSUPPORTED_VERSION)) => 400,
        _ => 200,
    }
}

fn bad_request(error: Error, input: &Value) -> Reply {
    Reply::json(400, error.response(rpc::id_of(input)))
}

impl Endpoint {
    pub(super) async fn streamable(&self, request: &Request, body: &[u8], tag: Tag) -> Reply {
        let settings = &self.core.settings;
        let sessions = settings.sessions && settings.speaks(Era::Handshake);
        let outcome = match &*request.verb {
            "POST" => self.post(request, body, tag).await,
            "GET" if sessions => self.session(request).and_then(|session| {
                let events = match request.header("last-event-id") {
                    Some(id) => session.resume(id).ok_or_else(|| Reply::refusal(400, "No such event"))?,
                    None => session.listen(),
                };
                Ok(Reply::new(200, Body::Events(events)))
            }),
            "DELETE" if sessions => self.session(request).map(|session| {
                self.sessions.remove(&session.id);
                session.end();
                Reply::new(200, Body::Empty)
            }),
            _ => Err(Reply::not_allowed(if sessions { "GET, POST, DELETE" } else { "POST" })),
        };
        outcome.unwrap_or_else(|refusal| refusal)
    }

    /// The handshake revision that the version header names, if there is such a header.
    fn stated_revision(&self, request: &Request) -> Result<Option<Revision>, Reply> {
        let accepted = |version| self.core.settings.accepted(Era::Handshake, version);
        let refusal = || Reply::refusal(400, "Unsupported protocol version");
        request.version().map(|version| accepted(version).ok_or_else(refusal)).transpose()
    }

    fn session(&self, request: &Request) -> Result<Arc<Session>, Reply> {
        let id = request.session_id().ok_or_else(|| Reply::refusal(400, "A session id is required"))?;
        let session = self.sessions.get(id).ok_or_else(|| Reply::refusal(404, "No such session"))?;
        self.stated_revision(request).map(|_| session)
    }

    fn is_modern(&self, request: &Request, input: &Value) -> bool {
        let settings = &self.core.settings;
        let by_header =
            request.version().and_then(|version| settings.accepted(Era::Modern, version)).is_some();
        by_header || is_modern(settings, input) || !settings.speaks(Era::Handshake)
    }

    async fn post(&self, request: &Request, body: &[u8], tag: Tag) -> Result<Reply, Reply> {
        let input: Value =
            serde_json::from_slice(body).map_err(|_| bad_request(Error::parse(), &Value::Null))?;
        let opening = input["method"] == "initialize" && Kind::of(&input) == Kind::Request;
        if self.is_modern(request, &input) {
            mirrored::check(&self.core, request, &input).map_err(|error| bad_request(error, &input))?;
            self.serve(
                &Peer::transient(&self.core, None).acting_for(request.user()),
                None,
                Era::Modern,
                input,
                tag,
            )
            .await
        } else if !self.core.settings.sessions {
            let assumed = || self.core.settings.negotiate("2025-03-26");
            let revision = if opening { None } else { self.stated_revision(request)?.or_else(assumed) };
            self.serve(
                &Peer::transient(&self.core, revision).acting_for(request.user()),
                None,
                Era::Handshake,
                input,
                tag,
            )
            .await
        } else if opening && request.session_id().is_none() {
            let session = Session::open(random_id(), &self.core);
            let peer = session.peer.clone().acting_for(request.user());
            let mut reply = self.serve(&peer, Some(&session), Era::Handshake, input, tag).await?;
            if session.peer.revision().is_some() {
                reply.headers.insert(SESSION_HEADER.into(), session.id.clone());
                reply.opens = Some((session.id.clone(), session.peer.clone()));
                self.sessions.insert(session.id.clone(), session);
            }
            Ok(reply)
        } else {
            let session = self.session(request)?;
            self.serve(&session.peer, Some(&session), Era::Handshake, input, tag).await
        }
    }

    async fn serve(
        &self,
        peer: &Arc<Peer>,
        session: Option<&Session>,
        era: Era,
        input: Value,
        tag: Tag,
    ) -> Result<Reply, Reply> {
        let batch = input.as_array().filter(|batch| !batch.is_empty() && peer.takes_batches());
        let kinds: Vec<_> =
            batch.map_or(std::slice::from_ref(&input), |all| all).iter().map(Kind::of).collect();
        if kinds.contains(&Kind::Invalid) || era == Era::Modern && kinds.contains(&Kind::Response) {
            return Err(bad_request(Error::request("Not a valid request"), &input));
        }
        let streams = match self.core.settings.answers {
            Answers::Mixed => era == Era::Handshake && input["method"] != "tasks/get",
            answers => answers == Answers::Stream,
        };
        let (mut outlet, mut events) = Outlet::open(tag.clone());
        outlet.resumable = streams && session.is_some_and(Session::primes);
        peer.receive(input, &outlet);
        drop(outlet);
        if !kinds.contains(&Kind::Request) {
            return Ok(Reply::new(202, Body::Empty));
        }
        // A modern error has a status of its own, so a modern stream cannot begin before its first message is known.
        if !streams || era == Era::Modern {
            let mut first = events.next().await;
            let ends = |message: &mut Value| {
                message.get("method").is_none() && (!streams || message.get("error").is_some())
            };
            if let Some(response) = first.as_mut().and_then(|event| event.message.take_if(ends)) {
                return Ok(Reply::json(status_of(&response, era), response));
            }
            events = stream::iter(first).chain(events).boxed();
        }
        let events: Events = match session {
            Some(session) => session.record(events, tag),
            None => events,
        };
        Ok(Reply::new(200, Body::Events(events)))
    }
}
