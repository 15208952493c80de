//! The status, media type and body with which Streamable HTTP answers each kind of request.

use std::collections::HashSet;

use http::Method;

use super::round::{EVENT_STREAM, Round, Rounds};
use crate::{
    finding::{Gap, Ledger},
    observe::Conversation,
    spec::{
        message::{self, Kind},
        schema::Sender,
    },
    transport::Syntax,
};

const SINGLE_ENDPOINT: &str = "http.single-endpoint";
const CONTENT_TYPE: &str = "http.request-content-type";
const JSON_BODY: &str = "http.json-body-is-response";
const NOTIFICATION: &str = "http.notification-202";
const CLIENT_RESPONSE: &str = "http.client-response-202";
const REFUSED_STATUS: &str = "http.refused-message-status";
const GET: &str = "http.get-stream-or-405";
const NO_BUFFERING: &str = "http.no-buffering-header";

const JSON: &str = "application/json";
const ACCEPTED: &str = "HTTP 202 with no body";

pub fn observe(conversation: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    for round in rounds.values().filter(|round| round.stream.head.is_some()) {
        if round.posted(Kind::Request).is_some() && !round.called_off {
            judge_route(round, ledger);
            judge_content(round, ledger);
        }
        if round.posted(Kind::Notification).is_some() {
            judge_acceptance(round, NOTIFICATION, ledger);
        }
        if round.posted(Kind::Response).is_some() {
            judge_acceptance(round, CLIENT_RESPONSE, ledger);
        }
        if round.posted(Kind::Request).is_some() && round.is_event_stream() {
            judge_buffering(conversation, round, ledger);
        }
    }
    judge_refused_responses(conversation, rounds, ledger);
    judge_first_get(rounds, ledger);
    ledger.not_applicable(NO_BUFFERING, "the server answered with no event stream");
    ledger.not_applicable(JSON_BODY, "the server answered no request with a JSON body");
}

fn judge_route(round: &Round, ledger: &mut Ledger) {
    let expected = "every POST to be taken at this URL";
    match round.stream.status() {
        _ if round.has_response() && round.succeeded() => ledger.judge(SINGLE_ENDPOINT, None),
        _ if round.has_response() => {}
        Some(405) => ledger.judge(SINGLE_ENDPOINT, Some(round.wrong_answer(expected, "HTTP 405"))),
        Some(status @ 301..=303) => {
            let found = format!("HTTP {status}, a redirect that clients follow with a GET");
            ledger.judge(SINGLE_ENDPOINT, Some(round.wrong_answer(expected, found)));
        }
        _ => {}
    }
}

fn judge_content(round: &Round, ledger: &mut Ledger) {
    if !round.succeeded() {
        return;
    }
    let media_type = round.media_type();
    let wrong = !matches!(media_type.as_deref(), Some(JSON | EVENT_STREAM));
    let expected = format!("{JSON} or {EVENT_STREAM}");
    ledger.judge(CONTENT_TYPE, wrong.then(|| round.wrong_answer(expected, round.summary())));
    if media_type.as_deref() != Some(JSON) || !round.is_complete() {
        return;
    }
    let body = round.stream.content.first();
    let found = match body.map_or((&Syntax::Blank, None), |body| (&body.syntax, body.values.first())) {
        (Syntax::Unreadable(_), _) => return,
        (Syntax::Blank, _) => Some("an empty body"),
        (Syntax::Several, _) => Some("several JSON values in one body"),
        (Syntax::NotJson, _) | (_, None) => Some("a body that is not JSON"),
        (_, Some(value)) if value.is_array() => Some("an array"),
        (_, Some(value)) => match Kind::of(value) {
            Some(Kind::Response) => None,
            Some(_) => Some("a request or notification in its place"),
            None => Some("JSON that is not a JSON-RPC message"),
        },
    };
    ledger.judge(JSON_BODY, found.map(|found| round.wrong_answer("one JSON object, the response", found)));
}

/// For a notification or a response, which the server is free to refuse.
fn judge_acceptance(round: &Round, rule: &str, ledger: &mut Ledger) {
    let status = round.stream.status().unwrap_or_default();
    if !round.succeeded() {
        return ledger.untested(rule, Gap::new(format!("the server refused the message with HTTP {status}")));
    }
    if round.received.iter().any(|message| !message.value["error"].is_null()) {
        let found = format!("an error under HTTP {status}");
        return ledger.judge(REFUSED_STATUS, Some(round.wrong_answer("an HTTP error status", found)));
    }
    let found = match (status, round.stream.content.is_empty()) {
        (202, true) => None,
        (_, true) => Some(format!("HTTP {status}")),
        (_, false) => Some(format!("HTTP {status} with a body")),
    };
    ledger.judge(rule, found.map(|found| round.wrong_answer(ACCEPTED, found)));
}

/// One response may be refused for many reasons. A server that takes none, though it waits for them, has no reason.
fn judge_refused_responses(conversation: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    let answers = || rounds.values().filter_map(|round| Some((round, round.posted(Kind::Response)?)));
    if answers().any(|(round, _)| round.succeeded()) {
        return;
    }
    let withdrawn: HashSet<_> = conversation
        .from(Sender::Server)
        .filter(|message| message::method(message.value) == Some("notifications/cancelled"))
        .map(|message| &message.value["params"]["requestId"])
        .collect();
    for (round, response) in answers().filter(|(round, _)| !round.called_off && !round.was_turned_away()) {
        let asked_on = conversation.answered(response).and_then(|request| rounds.get(&request.frame.stream));
        let awaited = asked_on.is_some_and(|it| it.closed() > round.opened() && !it.called_off)
            && !withdrawn.contains(&response.value["id"]);
        // 404 may mean that the session has ended.
        if let Some(status @ (400 | 405..)) = round.stream.status().filter(|_| awaited) {
            let found = format!("HTTP {status} for every response to the server's own requests");
            ledger.judge(CLIENT_RESPONSE, Some(round.wrong_answer(ACCEPTED, found)));
        }
    }
}

/// Only the GET that follows the handshake: a server may refuse a second one.
fn judge_first_get(rounds: &Rounds, ledger: &mut Ledger) {
    let mut others = rounds
        .values()
        .filter(|round| round.is(Method::GET) && !round.stream.resumes() || round.is(Method::DELETE));
    let Some(get) = others.next().filter(|round| round.is(Method::GET) && round.is_proper()) else { return };
    if get.is_event_stream() || get.stream.status() == Some(405) {
        return ledger.judge(GET, None);
    }
    let Some(status) = get.stream.status() else {
        return ledger
            .untested(GET, Gap::new("no answer to the GET began, which may wait for a first event"));
    };
    let raced = others.next().is_some_and(|next| next.opened() < get.headed());
    let session_lives = || {
        let mut later = rounds.values().filter(|round| round.opened() > get.headed());
        get.session().is_none() || later.any(|round| round.succeeded() && round.session() == get.session())
    };
    if raced || get.was_turned_away() || matches!(status, 307 | 308) || status == 404 && !session_lives() {
        return ledger.untested(GET, Gap::new(format!("the GET got HTTP {status}, which settles nothing")));
    }
    ledger.judge(GET, Some(get.wrong_answer("an event stream, or HTTP 405", get.summary())));
}

fn judge_buffering(conversation: &Conversation, round: &Round, ledger: &mut Ledger) {
    let expected = "the header X-Accel-Buffering: no";
    match round.header("x-accel-buffering") {
        Some(value) if value.eq_ignore_ascii_case("no") => ledger.judge(NO_BUFFERING, None),
        _ if conversation.known.server["local"] != true => {
            ledger.untested(
                NO_BUFFERING,
                Gap::new("a proxy in front of a remote server may remove the header"),
            );
        }
        value => {
            let found = value.map_or("an event stream without it".into(), |it| format!("the value {it:?}"));
            ledger.judge(NO_BUFFERING, Some(round.breach(None, expected, found)));
        }
    }
}
