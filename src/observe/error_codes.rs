//! The error codes that 2026-07-28 defines are used for their own causes only, and -32021 has its HTTP status.

use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::{Gap, Ledger},
    pattern::brief,
    spec::{
        Era, Transport,
        message::{HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION},
        schema::Sender,
    },
};

const MEANING: &str = "errors.mcp-code-meaning";
const STATUS: &str = "meta.missing-capability-400";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    if conversation.revision.era() != Era::Modern {
        return;
    }
    for response in conversation.from(Sender::Server).filter(|it| conversation.in_force(it)) {
        let Some(code) = response.value["error"]["code"].as_i64() else { continue };
        let breach = misuse(conversation, response, code).map(|(meaning, fact)| {
            conversation.breach(
                response,
                format!("{code} only for {meaning}"),
                format!("{code}, although {fact}"),
            )
        });
        if code == MISSING_CAPABILITY && breach.is_none() {
            status(conversation, response, ledger);
        }
        ledger.judge(MEANING, breach);
    }
}

/// What the code means, and the fact that rules that out.
fn misuse(conversation: &Conversation, response: &Message, code: i64) -> Option<(&'static str, String)> {
    const HEADERS: &str = "a fault in the HTTP headers";
    let required = &response.value["error"]["data"]["requiredCapabilities"];
    match code {
        HEADER_MISMATCH if conversation.transport == Transport::Stdio => {
            Some((HEADERS, "stdio has none".into()))
        }
        HEADER_MISMATCH
            if conversation.transport == Transport::Http && conversation.cause(response)?.is_proper() =>
        {
            Some((HEADERS, "those of the request were right".into()))
        }
        MISSING_CAPABILITY
            if required.as_object().is_some_and(|names| !names.is_empty())
                && covers(conversation.client_capabilities(response), required) =>
        {
            Some(("a capability that the client lacks", format!("the request declared {}", brief(required))))
        }
        // The message is in force, so its request named the revision that the server has been seen to speak.
        UNSUPPORTED_VERSION => Some((
            "a version that the server does not support",
            format!("it speaks {}", conversation.revision),
        )),
        _ => None,
    }
}

fn covers(declared: &Value, required: &Value) -> bool {
    match required.as_object() {
        Some(members) => {
            declared.is_object() && members.iter().all(|(name, inner)| covers(&declared[name], inner))
        }
        None => declared == required,
    }
}

fn status(conversation: &Conversation, response: &Message, ledger: &mut Ledger) {
    let Some(stream) = conversation.stream(response) else { return };
    let first = stream.content.iter().find(|frame| frame.messages().next().is_some());
    match stream.status() {
        Some(400) => ledger.judge(STATUS, None),
        _ if first.is_some_and(|first| first.index < response.frame.index) => {
            ledger.untested(STATUS, Gap::new("notifications had opened the stream before the error arose"));
        }
        Some(status) => {
            let breach =
                conversation.breach(response, "error -32021 under HTTP 400", format!("HTTP {status}"));
            ledger.judge(STATUS, Some(breach));
        }
        None => {}
    }
}
