//! Responding to the requests that a server sends in a session.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{Arc, Weak},
};

use serde_json::{Value, json};

use super::{Answers, Connection, Exchange, Outgoing, headers, hosting::Reply};
use crate::{
    spec::{
        Era, Transport,
        message::{self, Kind, declares, id_key},
    },
    transport::{Cursor, Direction, Ending, Intent, header_text},
};

/// Over HTTP each takes a socket, so a flood of requests has to queue.
const ANSWERS_IN_FLIGHT: usize = 8;

/// Other answers than the profile's, for as long as this lives.
pub struct Answering {
    connection: Arc<Connection>,
    key: Option<String>,
}

impl Connection {
    /// With a `call`, it holds only for what comes on that request's own HTTP stream, so others can share the session.
    pub fn answer_with(self: &Arc<Self>, answers: Answers, call: Option<&Value>) -> Answering {
        let key = call.map(|call| id_key(call).unwrap_or_default());
        self.state().answers.insert(key.clone(), answers);
        Answering { connection: Arc::clone(self), key }
    }

    fn answers_for(&self, call: Option<&String>) -> Answers {
        let state = self.state();
        let special = state.answers.get(&call.cloned()).or(state.answers.get(&None));
        special.unwrap_or(&state.profile.answers).clone()
    }

    fn answer(
        self: &Arc<Self>,
        request: &Value,
        answers: &Answers,
        session: Option<&String>,
    ) -> Option<Exchange> {
        let profile = self.profile();
        let method = message::method(request).unwrap_or_default();
        // A modern client may send no responses, and a notification with an id wants none.
        if profile.revision.era() == Era::Modern || method.starts_with("notifications/") {
            return None;
        }
        let offered =
            method == "ping" || declares(&profile.capabilities, method.split('/').next().unwrap_or(method));
        let error = |code: i64, message: &str| Reply::Error(json!({"code": code, "message": message}));
        let hosted = offered.then(|| self.state().hosted.serve(request)).flatten();
        let reply = hosted.unwrap_or_else(|| match (answers.result_for(request), answers) {
            (Some(result), Answers::AsTask(course)) if offered && request["params"]["task"].is_object() => {
                self.state().hosted.begin(*course, result)
            }
            (Some(result), _) if offered => Reply::Result(result),
            (None, Answers::Ignore) => Reply::Never,
            (None, _) if offered => error(-32603, "The client cannot do that"),
            _ => error(-32601, "Method not found"),
        });
        let proper = !answers.are_flawed() && (request["id"].is_string() || request["id"].is_i64());
        let intent = if proper { Intent::Proper } else { Intent::Flawed };
        let response = |member: &str, body: Value| {
            let message = json!({"jsonrpc": "2.0", "id": request["id"], member: body});
            let mut outgoing = Outgoing::message(&message, "answering", intent);
            outgoing.headers.extend(session.map(|id| (headers::SESSION.into(), Some(id.clone()))));
            outgoing
        };
        match reply {
            Reply::Result(result) => self.send(response("result", result)).ok(),
            Reply::Error(error) => self.send(response("error", error)).ok(),
            Reply::Due(time, result) => {
                let (connection, response) = (Arc::downgrade(self), response("result", result));
                tokio::spawn(async move {
                    tokio::time::sleep_until(time).await;
                    _ = connection.upgrade().filter(|it| !it.is_closed()).map(|it| it.send(response));
                });
                None
            }
            Reply::Never => None,
        }
    }
}

impl Drop for Answering {
    fn drop(&mut self) {
        self.connection.state().answers.remove(&self.key);
    }
}

/// Runs for as long as the connection lives.
pub(super) async fn answer_requests(connection: Weak<Connection>, mut cursor: Cursor) {
    let mut call_of_stream = HashMap::new();
    let mut events = HashSet::new();
    let mut in_flight = VecDeque::new();
    // A request may come on the stream that opens a session, before the connection has taken that session on.
    let mut session_of_stream = HashMap::new();
    while let Some(frame) = cursor.next().await {
        let issued = frame.status().and_then(|_| header_text(frame.headers()?, headers::SESSION));
        session_of_stream.extend(issued.map(|session| (frame.stream, session)));
        for (_, request) in frame.messages().filter(|(kind, _)| *kind == Kind::Request) {
            if frame.direction == Direction::Sent {
                let call = id_key(request).filter(|_| frame.headers().is_some());
                call_of_stream.extend(call.map(|call| (frame.stream, call)));
                continue;
            }
            // A resumed stream may deliver a request again, which has had its answer.
            let event_id = frame.event().and_then(|event| event.id.clone());
            if event_id.is_some_and(|id| !events.insert((id, id_key(request)))) {
                continue;
            }
            let Some(connection) = connection.upgrade() else { return };
            if connection.transport == Transport::Sse && frame.is_beside_the_channel() {
                continue;
            }
            let end = connection.transcript.end_of(frame.stream);
            if end.is_some_and(|end| matches!(end.ending(), Some(Ending::Limit(_)))) || connection.is_closed()
            {
                continue;
            }
            if let Some(mut oldest) =
                (in_flight.len() >= ANSWERS_IN_FLIGHT).then(|| in_flight.pop_front()).flatten()
            {
                connection.await_arrival(&mut oldest).await;
            }
            let answers = connection.answers_for(call_of_stream.get(&frame.stream));
            let session = session_of_stream.get(&frame.stream).filter(|_| connection.session().is_none());
            in_flight.extend(connection.answer(request, &answers, session));
        }
    }
}
