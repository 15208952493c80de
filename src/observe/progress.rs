//! Progress names a token that was given, rises, and ends with its request.

use std::collections::HashMap;

use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::Ledger,
    pattern::brief,
    spec::{
        Era, Transport,
        message::{self, CANCELLED, Kind, PROGRESS, id_key, key_of},
        schema::Sender,
    },
};

const KNOWN: &str = "progress.token-from-request";
const INCREASES: &str = "progress.increases";
const STOPS: &str = "progress.stops-after-completion";
const OWN_TOKEN: &str = "progress.own-token-unique";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    judge_reports(conversation, ledger);
    judge_own_tokens(conversation, ledger);
}

fn token_given<'a>(request: &Message<'a>) -> Option<&'a Value> {
    request.value["params"]["_meta"].get("progressToken").filter(|_| request.kind == Kind::Request)
}

fn judge_reports(conversation: &Conversation, ledger: &mut Ledger) {
    let mut givers = HashMap::<_, Vec<_>>::new();
    for request in conversation.from(Sender::Client) {
        if let Some(token) = token_given(request) {
            givers.entry(key_of(token)).or_default().push(request);
        }
    }
    // By request and stream, since two streams have no order between them.
    let mut latest = HashMap::new();
    for (_, report) in conversation.notifications().filter(|(method, _)| *method == PROGRESS) {
        let token = report.value["params"].get("progressToken");
        let given = token.and_then(|token| givers.get(&key_of(token))).map_or(&[][..], Vec::as_slice);
        let cause = conversation.cause(report);
        let own = cause.filter(|cause| given.iter().any(|it| std::ptr::eq(*it, *cause)));
        let Some(request) = own.or(given.iter().rfind(|request| request.precedes(report)).copied()) else {
            let expected = match cause.map(token_given) {
                Some(Some(token)) => format!("the request's token, {}", brief(token)),
                Some(None) => "no progress for a request without a token".into(),
                None => "a token that a request gave, of the same type".into(),
            };
            let found = token.map_or("no token".into(), |token| format!("the token {}", brief(token)));
            let breach = conversation.breach(report, expected, format!("progress with {found}"));
            ledger.judge(KNOWN, Some(breach.at("/params/progressToken")));
            continue;
        };
        ledger.judge(KNOWN, None);
        if conversation.cancellation(request).is_none() && !judge_end(conversation, request, report, ledger) {
            continue;
        }
        if let Some(now) = report.value["params"]["progress"].as_f64()
            && let Some(before) = latest.insert((request.place, report.frame.stream), now)
        {
            let breach = (now <= before).then(|| {
                let (expected, found) = (format!("progress above {before}"), format!("progress {now}"));
                conversation.breach_of(request, report, expected, found).at("/params/progress")
            });
            ledger.judge(INCREASES, breach);
        }
    }
}

/// False if the report came too late.
fn judge_end(conversation: &Conversation, request: &Message, report: &Message, ledger: &mut Ledger) -> bool {
    let Some(response) = conversation.responses(request).next() else { return true };
    let ordered = conversation.transport != Transport::Http || response.frame.stream == report.frame.stream;
    let goes_on_as_task =
        conversation.revision.era() == Era::Handshake && response.value["result"]["task"].is_object();
    let late = response.precedes(report);
    if goes_on_as_task || late && !ordered {
        return true;
    }
    let breach = late.then(|| {
        let mut breach =
            conversation.breach_of(request, report, "no progress after the response", "progress after it");
        breach.evidence.insert(breach.evidence.len() - 1, response.frame.clone());
        breach
    });
    ledger.judge(STOPS, breach);
    !late
}

fn judge_own_tokens(conversation: &Conversation, ledger: &mut Ledger) {
    // The ids of the server's requests that are surely open, by token.
    let mut open = HashMap::new();
    for message in &conversation.messages {
        match (message.sender, message.kind, token_given(message)) {
            (Sender::Server, Kind::Request, None) => {
                ledger.not_applicable(OWN_TOKEN, "the server's requests carry no progress token");
            }
            (Sender::Server, _, Some(token)) => {
                let id = id_key(message.value);
                let flaw = if !token.is_string() && token.as_f64().is_none_or(|it| it.fract() != 0.0) {
                    Some(("a string or an integer", format!("the token {}", brief(token))))
                } else {
                    let shared = open.insert(key_of(token), id.clone()).is_some_and(|other| other != id);
                    let found = || format!("the token {} on two open requests", brief(token));
                    shared.then(|| ("a token that no other open request has", found()))
                };
                let breach = flaw.map(|(expected, found)| conversation.breach(message, expected, found));
                ledger.judge(OWN_TOKEN, breach.map(|it| it.at("/params/_meta/progressToken")));
            }
            (Sender::Client, Kind::Response, _) => {
                if let Some(token) = conversation.answered(message).and_then(token_given) {
                    open.remove(&key_of(token));
                }
            }
            // When a call ends, the server may forget what it asked on the call's behalf.
            (Sender::Server, Kind::Response, _) => open.clear(),
            _ if message::method(message.value) == Some(CANCELLED) => open.clear(),
            _ => {}
        }
    }
}
