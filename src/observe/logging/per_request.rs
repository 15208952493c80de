//! The level that a request gives in its `_meta`.

use std::time::Duration;

use serde_json::Value;

use super::{Conversation, LEVELS, Log, Message, Talkers, end_of, severity};
use crate::{
    finding::{Breach, Gap, Ledger},
    observe::listens::Listens,
    spec::{
        Transport,
        message::{Kind, META_LOG_LEVEL, declares},
        schema::Sender,
    },
};

const REQUESTED: &str = "logging.only-when-requested";
const FILTERS: &str = "logging.request-level-filters";
const OWN_STREAM: &str = "logging.own-stream-only";
const BEFORE_RESPONSE: &str = "logging.before-response";

/// On a shared channel, a log this soon after the end of a request that asked for logs may be a straggler of its.
const STRAGGLING: Duration = Duration::from_millis(75);

fn level<'a>(request: &Message<'a>) -> Option<&'a Value> {
    request.value["params"]["_meta"].get(META_LOG_LEVEL)
}

pub(super) fn observe<'a>(conversation: &Conversation<'a>, logs: &[Log<'_, 'a>], ledger: &mut Ledger) {
    let capabilities = conversation.server_capabilities();
    if logs.is_empty() && capabilities.is_object() && !declares(capabilities, "logging") {
        for rule in [REQUESTED, OWN_STREAM] {
            ledger.not_applicable(rule, "the server neither declares logging nor sends log messages");
        }
    }
    let listens = Listens::new(conversation);
    let ends = ends_of_asking(conversation);
    let (mut talkers, mut doubtful, mut straggles) = (Talkers::default(), Vec::new(), false);
    let mut attributed = Vec::new();
    for log in logs {
        let message = log.message;
        if let Some(listen) = listens.carrying(message) {
            let breach = conversation.breach_of(listen, message, "no log message on a subscription", "one");
            ledger.judge(OWN_STREAM, Some(breach));
            continue;
        }
        let ended = ends[..ends.partition_point(|(_, end)| end.precedes(message))].last();
        let asking: Vec<_> =
            log.suspects.iter().copied().filter(|request| level(request).is_some()).collect();
        let unasked = || {
            let expected = format!("no log message unless the request has {META_LOG_LEVEL}");
            conversation.breach(message, expected, "one that no running request had asked for")
        };
        match ended.filter(|_| conversation.transport != Transport::Http) {
            _ if !asking.is_empty() => {
                talkers.note(&asking, log);
                attributed.extend(judge_asked(conversation, log, &asking));
                if listens.all.iter().any(|listen| listen.precedes(message)) {
                    ledger.judge(OWN_STREAM, None);
                }
            }
            // A server of both eras may have taken such a request for older traffic.
            _ if log.suspects.iter().any(|request| !request.is_proper()) => {}
            None => ledger.judge(REQUESTED, Some(unasked())),
            Some((request, end)) if log.suspects.is_empty() => {
                straggles = true;
                if end.kind == Kind::Response {
                    attributed.push((BEFORE_RESPONSE, Some(late(conversation, request, log))));
                }
            }
            Some((_, end)) if message.frame.at > end.frame.at + STRAGGLING => doubtful.push(unasked()),
            Some(_) => {}
        }
    }
    // Once a server has been seen to log late, any of these may be late as well.
    if straggles {
        doubtful.clear();
    }
    doubtful.into_iter().for_each(|breach| ledger.judge(REQUESTED, Some(breach)));
    // On a shared channel, the logs of a server that logs unasked cannot be put down to any one request.
    let logs_unasked = conversation.transport != Transport::Http && ledger.is_broken(REQUESTED);
    if logs_unasked {
        for rule in [FILTERS, BEFORE_RESPONSE] {
            ledger.untested(rule, Gap::new(format!("reported under {REQUESTED}")));
        }
        return;
    }
    attributed.into_iter().for_each(|(rule, breach)| ledger.judge(rule, breach));
    for request in conversation.from(Sender::Client) {
        let (rule, least) =
            level(request).map_or((REQUESTED, Some(LEVELS.len())), |it| (FILTERS, severity(it)));
        if least.is_some_and(|least| talkers.would_log_below(conversation, request, least)) {
            ledger.judge(rule, None);
        }
    }
}

/// Each request that asked for logs and has ended, with what ended it, in the order of their ends.
fn ends_of_asking<'c, 'a>(conversation: &'c Conversation<'a>) -> Vec<(&'c Message<'a>, &'c Message<'a>)> {
    let asking = conversation.from(Sender::Client).filter(|request| level(request).is_some());
    let mut ends: Vec<_> =
        asking.filter_map(|request| Some((request, end_of(conversation, request)?))).collect();
    ends.sort_by_key(|(_, end)| end.place);
    ends
}

fn judge_asked(
    conversation: &Conversation,
    log: &Log,
    asking: &[&Message],
) -> Vec<(&'static str, Option<Breach>)> {
    let least = |request: &Message| level(request).and_then(severity).unwrap_or(0);
    let Some(request) = asking.iter().min_by_key(|request| least(request)) else { return Vec::new() };
    let too_low = log.below(least(request), conversation, request).map(|breach| (FILTERS, Some(breach)));
    let order = conversation.responses(request).next().map(|response| {
        (BEFORE_RESPONSE, response.precedes(log.message).then(|| late(conversation, request, log)))
    });
    too_low.into_iter().chain(order).collect()
}

fn late(conversation: &Conversation, request: &Message, log: &Log) -> Breach {
    conversation.breach_of(request, log.message, "log messages before the response", "one after it")
}
