//! HTTP+SSE: the stream, its endpoint event, and the POSTs to that endpoint.
//!
//! A server that fails outright at any of these cannot be told from a URL that is no MCP server, so the run has no
//! verdict. What is judged here are the breaches that a conversation survives.

use super::{
    events,
    round::{Round, Rounds},
};
use crate::{finding::Ledger, observe::Conversation, spec::message::Kind};

const STREAM: &str = "sse.stream-endpoint";
const ENDPOINT_EVENT: &str = "sse.endpoint-event";
const POST: &str = "sse.post-endpoint";
const MESSAGE_EVENTS: &str = "sse.message-events";

pub fn observe(conversation: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    let Some(channel) = rounds.values().next().filter(|round| round.is_event_stream()) else { return };
    let wrong_status = channel.stream.status() != Some(200);
    let breach =
        || channel.breach(None, "HTTP 200, the only status that EventSource takes", channel.summary());
    ledger.judge(STREAM, wrong_status.then(breach));
    judge_endpoint_event(channel, ledger);
    events::judge_contents(rounds, MESSAGE_EVENTS, ledger);
    for round in rounds.values().filter(|round| round.is_proper() && !round.sent.is_empty()) {
        // Once the stream has ended, the endpoint has no client to serve.
        if round.headed() < channel.closed() && !round.was_turned_away() {
            judge_post(conversation, round, ledger);
        }
    }
}

fn judge_endpoint_event(channel: &Round, ledger: &mut Ledger) {
    let mut frames = channel.stream.content.iter();
    let Some(endpoint) =
        frames.find(|it| it.event().is_some_and(|it| it.name.as_deref() == Some("endpoint")))
    else {
        return;
    };
    let early = channel.received.first().filter(|message| message.frame.index < endpoint.index);
    let breach =
        early.map(|it| channel.breach(Some(it.frame), "the endpoint event first", "a message before it"));
    ledger.judge(ENDPOINT_EVENT, breach);
}

fn judge_post(conversation: &Conversation, round: &Round, ledger: &mut Ledger) {
    match round.stream.status() {
        Some(200..=299) => ledger.judge(POST, None),
        // Other refusals may be about what the message says.
        Some(status @ (301..=303 | 405)) if !round.has_response() => {
            ledger.judge(POST, Some(round.wrong_answer("a 2xx status", format!("HTTP {status}"))));
        }
        _ => {}
    }
    let Some(request) = round.posted(Kind::Request).filter(|_| round.succeeded() && !round.called_off) else {
        return;
    };
    let mut in_body = round.stream.content.iter().flat_map(|body| body.messages());
    if in_body.any(|(kind, it)| kind == Kind::Response && it["id"] == request.value["id"])
        && conversation.responses(request).next().is_none()
    {
        let (expected, found) = ("the response on the event stream", "it is only in the body of the POST");
        ledger.judge(MESSAGE_EVENTS, Some(round.wrong_answer(expected, found)));
    }
}
