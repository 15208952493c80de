//! A response bears the id of its request, comes once, and is sent for nothing else.

use std::{collections::HashSet, sync::Arc};

use super::{
    Conversation,
    conversation::Message,
    strays::{self, Trigger},
};
use crate::{
    finding::{Breach, Ledger},
    pattern::brief,
    spec::{
        Era,
        message::{INVALID_PARAMS, Kind, METHOD_NOT_FOUND, MISSING_CAPABILITY, id_key},
        schema::Sender,
    },
    transport::Frame,
};

const ID_ECHO: &str = "jsonrpc.response-id-echo";
const SINGLE: &str = "jsonrpc.single-response";
const UNREADABLE_ID: &str = "jsonrpc.unreadable-id";
const NO_REPLY: &str = "jsonrpc.notification-no-reply";
const ONLY_TO_REQUESTS: &str = "responses only to our requests";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    for request in conversation.from(Sender::Client).filter(|message| message.kind == Kind::Request) {
        if conversation.responses(request).next().is_none() {
            continue;
        }
        ledger.judge(ID_ECHO, None);
        let mut fresh = conversation.responses(request).filter(|response| {
            conversation.stream(response).is_none_or(|stream| !stream.resumes())
                && !strays::is_stray(conversation, response)
        });
        let second = fresh.nth(1);
        ledger.judge(
            SINGLE,
            second.map(|it| conversation.breach(it, "one response", "a second one with the same id")),
        );
    }
    let mut stray_ids = HashSet::new();
    for (stray, trigger) in strays::trace(conversation).strays {
        // A resumed stream may bring a response again, which was judged when it first came.
        let is_repeat = id_key(stray.value).is_some_and(|id| !stray_ids.insert(id));
        if is_repeat && conversation.stream(stray).is_some_and(|stream| stream.resumes()) {
            continue;
        }
        // Bytes that are not UTF-8 have no id to compare, and a rule of their own.
        if std::str::from_utf8(stray.frame.payload()).is_ok() || !conversation.revision.since("2025-03-26") {
            judge_stray(conversation, stray, trigger, ledger);
        }
    }
}

fn judge_stray(conversation: &Conversation, stray: &Message, trigger: Trigger, ledger: &mut Ledger) {
    let id = stray.value.get("id").map_or("no id".into(), |id| format!("the id {}", brief(id)));
    let is_error = stray.value.get("error").is_some();
    let anonymous_error = is_error && id_key(stray.value).is_none();
    let breach = |sent: &Arc<Frame>, expected: &str, found: String| {
        let head =
            conversation.stream(stray).filter(|it| it.request.index == sent.index).and_then(|it| it.head);
        let evidence = [sent].into_iter().chain(head).chain([stray.frame]).cloned().collect();
        Breach::new(expected, found, evidence).at("/id")
    };
    let unread = |sent| {
        let expected = "the id of the request or, if that was not read, a null id or none";
        (UNREADABLE_ID, (!anonymous_error).then(|| breach(sent, expected, format!("an error with {id}"))))
    };
    let unasked = format!("a response with {id}, which no open request had");
    let (rule, breach) = match trigger {
        Trigger::Request(request) if may_be_unread(conversation, request, stray) => unread(request.frame),
        Trigger::Request(request) => {
            (ID_ECHO, Some(breach(request.frame, &format!("the id {}", request.value["id"]), id.clone())))
        }
        Trigger::Unread(sent) if is_error => unread(sent),
        // A server that takes our malformed input for a request may do with its id what it likes.
        Trigger::Unread(_) if id_key(stray.value).is_none() => return,
        Trigger::Notification(sent) => {
            let found = format!("{} with {id}", if is_error { "an error" } else { "a result" });
            (NO_REPLY, Some(breach(sent, "no response to a notification", found)))
        }
        Trigger::Unknown if anonymous_error => return,
        Trigger::Unread(sent) => (SINGLE, Some(breach(sent, ONLY_TO_REQUESTS, unasked))),
        Trigger::Unknown => (SINGLE, Some(conversation.breach(stray, ONLY_TO_REQUESTS, unasked).at("/id"))),
    };
    ledger.judge(rule, breach);
}

/// Whether the server can have given this error without reading the request as far as its id.
fn may_be_unread(conversation: &Conversation, request: &Message, error: &Message) -> bool {
    if strays::is_akin(error, request) {
        return false;
    }
    // From 2026-07-28 these travel under a 4xx, although they are about what the request says.
    let about_content = conversation.revision.era() == Era::Modern
        && matches!(strays::code(error), Some(METHOD_NOT_FOUND | INVALID_PARAMS | MISSING_CAPABILITY));
    strays::is_refusal(conversation, error) && !about_content
}
