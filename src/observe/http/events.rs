//! What each server-sent event holds, and its id.

use std::{collections::HashMap, sync::Arc};

use http::Method;
use serde_json::Value;

use super::round::{Round, Rounds};
use crate::{
    finding::Ledger,
    observe::Conversation,
    pattern::brief,
    spec::message::Kind,
    transport::{Frame, StreamId, Syntax},
};

const ARE_MESSAGES: &str = "http.stream-events-are-messages";
const ID_UNIQUE: &str = "http.event-id-unique";

pub fn observe(_: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    judge_contents(rounds, ARE_MESSAGES, ledger);
    judge_ids(rounds, ledger);
    ledger.not_applicable(ARE_MESSAGES, "the server sent no event with data");
    ledger.not_applicable(ID_UNIQUE, "the server gives its events no ids");
}

pub fn judge_contents(rounds: &Rounds, rule: &str, ledger: &mut Ledger) {
    let answered = rounds.values().filter(|round| round.is(Method::POST) && round.stream.head.is_some());
    let last_headed = answered.map(Round::opened).max();
    for round in rounds.values().filter(|round| round.is_event_stream()) {
        let content = &round.stream.content;
        for (place, frame) in content.iter().enumerate() {
            let Some(event) = frame.event() else { continue };
            // The blank line may have been slow in coming, or have been cut off when we hung up.
            let unfinished = !event.terminated
                && match content.get(place + 1).and_then(|next| next.event()) {
                    Some(next) => next.data.is_some(),
                    None => round.is_complete() || last_headed > Some(frame.index),
                };
            let found = match frame.syntax {
                Syntax::Blank if is_message(&frame.raw) => "a message without `data:` before it",
                Syntax::Blank if event.data.as_deref().is_some_and(is_message) => {
                    "a message in an event of another name, which clients ignore"
                }
                Syntax::Blank | Syntax::Unreadable(_) => continue,
                Syntax::NotJson if !event.terminated => continue,
                Syntax::NotJson => "an event whose data is not JSON",
                Syntax::Several => "an event with several JSON values",
                Syntax::Json if !holds_messages(&frame.values[0]) => {
                    "an event whose JSON is not a JSON-RPC message"
                }
                Syntax::Json if unfinished => {
                    "an event with no blank line after it, which clients never dispatch"
                }
                Syntax::Json => {
                    ledger.judge(rule, None);
                    continue;
                }
            };
            let expected = "message events that each hold one JSON-RPC message";
            ledger.judge(rule, Some(round.breach(Some(frame), expected, found)));
        }
    }
}

fn is_message(bytes: &[u8]) -> bool {
    serde_json::from_slice::<Value>(bytes).is_ok_and(|value| Kind::of(&value).is_some())
}

/// Whether an array may be sent at all is a rule of JSON-RPC.
fn holds_messages(value: &Value) -> bool {
    value.as_array().map_or(std::slice::from_ref(value), |it| it).iter().all(|it| Kind::of(it).is_some())
}

/// A resumed stream is left out, since it repeats ids by design.
fn judge_ids(rounds: &Rounds, ledger: &mut Ledger) {
    let mut seen: HashMap<_, (StreamId, &Arc<Frame>)> = HashMap::new();
    for (stream, round) in
        rounds.iter().filter(|(_, round)| round.is_event_stream() && !round.stream.resumes())
    {
        let session = round.session();
        for frame in &round.stream.content {
            let Some(id) = frame.event_id() else { continue };
            let has_message = |frame: &Frame| !frame.values.is_empty();
            let found = match seen.insert((session.clone(), id), (*stream, frame)) {
                Some((other, _)) if other != *stream => Some("is on another stream too"),
                Some((_, earlier)) if has_message(earlier) && has_message(frame) => {
                    Some("is on an earlier message too")
                }
                _ => None,
            };
            let breach = |found| {
                let found = format!("the id {} {found}", brief(&id.into()));
                round.breach(Some(frame), "an event id that no other event of the session has", found)
            };
            ledger.judge(ID_UNIQUE, found.map(breach));
        }
    }
}
