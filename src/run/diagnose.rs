//! Naming the cause when a server cannot be checked at all.

use crate::{
    client::{Connection, Exchange, Outcome},
    pattern::brief,
    spec::{Transport, message::Kind},
    transport::{Direction, Ending, FrameKind, Syntax, header_text},
};

#[derive(Clone, Debug)]
pub(super) struct NoVerdict {
    pub reason: String,
    /// The end of what the server logged.
    pub log: String,
}

impl From<String> for NoVerdict {
    fn from(reason: String) -> Self {
        Self { reason, log: String::new() }
    }
}

/// Whether another kind of greeting would fare no better.
pub(super) fn is_final(greeting: &Exchange) -> bool {
    let unreachable = greeting.head().is_none()
        && matches!(greeting.end().and_then(|end| end.ending()), Some(Ending::Failed(_)));
    unreachable || matches!(greeting.status(), Some(401 | 429 | 502..=504))
}

/// Why this greeting led nowhere.
pub(super) async fn explain(connection: &Connection, greeting: &Exchange) -> NoVerdict {
    let header = |name| greeting.head().and_then(|head| header_text(head.headers()?, name));
    let method = greeting.request()["method"].as_str().unwrap_or_default();
    let ending = greeting.end().and_then(|end| end.ending());
    let frames = connection.transcript.frames();
    let received = frames.iter().filter(|frame| frame.direction == Direction::Received);
    let stray = received.flat_map(|frame| frame.messages()).find(|(kind, _)| *kind == Kind::Response);
    let reason = match (greeting.outcome(), greeting.status(), ending) {
        (Outcome::Silent, ..) if stray.is_some() => {
            let theirs = stray.map(|(_, response)| brief(&response["id"])).unwrap_or_default();
            format!(
                "the server answers {method} under the id {theirs} instead of {}",
                greeting.request()["id"]
            )
        }
        (_, Some(status @ (401 | 403)), _) => {
            let challenge =
                header("www-authenticate").map(|it| format!(", WWW-Authenticate: {it}")).unwrap_or_default();
            format!("the server refused our credentials (HTTP {status}{challenge})")
        }
        (_, Some(429), _) => format!("the server keeps turning {method} away (HTTP 429)"),
        (_, Some(status @ 502..=504), _) => format!("the server is unavailable: {method} got HTTP {status}"),
        (Outcome::Result, ..) => {
            let offered = brief(&greeting.result().unwrap_or_default()["protocolVersion"]);
            format!(
                "the server answers {method} with the protocol version {offered}, which is not a revision that we know"
            )
        }
        (Outcome::Error, ..) => {
            format!("the server refuses {method} with {}", brief(greeting.error().unwrap_or_default()))
        }
        (_, Some(status @ 300..=399), _) => {
            format!(
                "the URL redirects (HTTP {status}) to {}; check that URL instead",
                header("location").unwrap_or_default()
            )
        }
        (Outcome::Unreadable, ..) => {
            format!("the answer to {method} is beyond our limits: {}", greeting.summary())
        }
        (Outcome::Accepted | Outcome::Refused, Some(_), _) if connection.transport == Transport::Http => {
            let content = match greeting.media_type().as_deref() {
                Some("text/html") => " with a web page".into(),
                Some(other) => format!(" with {other}"),
                None => String::new(),
            };
            format!(
                "the URL is not an MCP endpoint: {method} got {}{content}; is the path right?",
                greeting.summary()
            )
        }
        (Outcome::Refused, ..) => format!(
            "the URI in the server's endpoint event answers {method} with {}; see sse.post-endpoint",
            greeting.summary()
        ),
        (_, None, Some(Ending::Failed(cause))) if cause.contains("certificate") => {
            format!("TLS failed: {cause}")
        }
        (_, None, Some(Ending::Failed(cause))) => format!("cannot reach the server: {cause}"),
        (.., Some(Ending::Exited(status))) => format!("the server ended before it answered ({status})"),
        (Outcome::Silent, ..) if connection.transport == Transport::Stdio => {
            format!(
                "the server did not answer {method} within {:?}; --startup-timeout allows longer",
                connection.limits.startup
            )
        }
        (Outcome::Silent, ..) => {
            format!(
                "the server did not answer {method} within {:?}; --timeout allows longer",
                connection.limits.request
            )
        }
        _ => format!("{method} got {}", greeting.summary()),
    };
    let junk = frames.iter().find(|frame| {
        frame.direction == Direction::Received
            && matches!(frame.kind, FrameKind::Line { .. })
            && frame.syntax == Syntax::NotJson
    });
    let junk =
        junk.map(|line| format!("; its stdout held {}", brief(&String::from_utf8_lossy(&line.raw).into())));
    NoVerdict { reason: reason + &junk.unwrap_or_default(), log: connection.log_tail().await }
}
