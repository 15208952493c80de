//! The life of a POST's event stream: how it opens, and whether it lasts until the response.

use super::round::{Round, Rounds};
use crate::{
    finding::{Gap, Ledger},
    observe::{Conversation, conversation::Message},
    spec::message::{self, Kind},
    transport::{Frame, Syntax},
};

const HAS_RESPONSE: &str = "http.stream-has-response";
const NOT_CLOSED_EARLY: &str = "http.stream-not-closed-early";
const RETRY: &str = "http.retry-before-close";
const PRIMING: &str = "http.priming-event";

pub fn observe(conversation: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    let last_served = rounds.values().filter(|round| round.has_response()).map(Round::opened).max();
    for round in rounds.values().filter(|round| round.is_event_stream()) {
        let Some(request) = round.posted(Kind::Request) else { continue };
        judge_priming(round, request, ledger);
        if round.has_response() {
            ledger.judge(HAS_RESPONSE, None);
            ledger.judge(NOT_CLOSED_EARLY, None);
            continue;
        }
        let unreadable = round.stream.content.iter().any(|it| matches!(it.syntax, Syntax::Unreadable(_)));
        if round.called_off || unreadable {
            continue;
        }
        if let Some(response) = conversation.responses(request).next() {
            if conversation.stream(response).is_some_and(|it| it.resumes()) && round.is_complete() {
                judge_early_close(round, ledger);
            }
            continue;
        }
        let resumable = round.stream.content.iter().any(|frame| frame.event_id().is_some());
        let found = match (round.gave_up_after(), round.is_complete()) {
            (_, true) if !resumable => {
                "the stream ended without one, and with no event id to resume from".into()
            }
            (Some(_), true) => "the stream ended without one, and resuming it brought none".into(),
            // With nothing served since, the server may have stopped for another reason.
            (Some(wait), false) if last_served > Some(round.opened()) => {
                format!("none within {} s", wait.as_secs_f32())
            }
            _ => continue,
        };
        ledger.judge(HAS_RESPONSE, Some(round.breach(None, "the response on this stream", found)));
    }
    if conversation.frames.iter().any(|frame| frame.event_id().is_some()) {
        ledger.untested(RETRY, Gap::new("the server closed no stream before its response"));
    }
    ledger.not_applicable(RETRY, "the server gives its events no ids, so it may close no stream early");
    for rule in [HAS_RESPONSE, NOT_CLOSED_EARLY, PRIMING] {
        ledger.not_applicable(rule, "the server answered no POST with an event stream");
    }
}

/// The server closed the connection, and the response came when we resumed.
fn judge_early_close(round: &Round, ledger: &mut Ledger) {
    ledger.judge(HAS_RESPONSE, None);
    let found = "the server closed it first, and the response came only by resuming";
    ledger.judge(
        NOT_CLOSED_EARLY,
        Some(round.breach(None, "a stream that stays open until the response", found)),
    );
    let told = round.stream.content.iter().any(|frame| frame.event().is_some_and(|it| it.retry.is_some()));
    let breach = || round.breach(None, "a retry field before the connection closes", "it closed without one");
    ledger.judge(RETRY, (!told).then(breach));
}

fn judge_priming(round: &Round, request: &Message, ledger: &mut Ledger) {
    if message::method(request.value) == Some("initialize") {
        return;
    }
    let has_data = |frame: &Frame| frame.syntax != Syntax::Blank;
    let content = &round.stream.content;
    match content.iter().position(|frame| frame.event_id().is_some()) {
        None => ledger.not_applicable(PRIMING, "the server gives its events no ids"),
        Some(first) if has_data(content[first]) => {
            let (expected, found) =
                ("a first event with an id and empty data", "the first id comes with a message");
            ledger.judge(PRIMING, Some(round.breach(Some(content[first]), expected, found)));
        }
        Some(first) if content[..first].iter().any(|frame| has_data(frame)) => {}
        Some(_) => ledger.judge(PRIMING, None),
    }
}
