//! Rules that one pattern on one message can judge. They are data, in `watches.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Conversation;
use crate::{
    finding::Ledger,
    pattern::{Conditions, Pattern, select},
    spec::{
        Revisions, RuleChoice,
        data::{self, OneOrMany},
        message::Kind,
        schema::Sender,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Watch {
    rule: RuleChoice,
    #[serde(default)]
    revisions: Revisions,
    kind: Option<Kind>,
    /// The message's own, or that of the request that it answers.
    #[serde(default)]
    method: OneOrMany<String>,
    /// Pointers with `*`. The whole message if there are none.
    #[serde(default)]
    at: OneOrMany<String>,
    #[serde(default)]
    when: Conditions,
    expect: Pattern,
    says: Option<String>,
    /// Also judge replies that a server of both eras may have written under another revision.
    #[serde(default)]
    any_era: bool,
}

static WATCHES: LazyLock<Vec<Watch>> = LazyLock::new(|| data::load(|name| name == "watches.yaml"));

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let (revision, transport) = (conversation.revision, conversation.transport);
    let current = WATCHES.iter().filter(|watch| watch.revisions.contains(revision));
    let watches: Vec<_> =
        current.filter_map(|watch| Some((watch, watch.rule.binding(revision, transport)?))).collect();
    let whole = [String::new()];
    for message in conversation.from(Sender::Server) {
        let (method, in_force) = (conversation.method(message), conversation.in_force(message));
        let status = json!(conversation.stream(message).and_then(|stream| stream.status()));
        let request = conversation.cause(message).map_or(&Value::Null, |cause| cause.value);
        let proper = json!(conversation.cause(message).is_some_and(|cause| cause.is_proper()));
        for (watch, rule) in &watches {
            let wanted = (in_force || watch.any_era)
                && watch.kind.is_none_or(|kind| kind == message.kind)
                && (watch.method.is_empty() || watch.method.iter().any(|name| Some(name.as_str()) == method));
            if !wanted {
                continue;
            }
            let pointers = if watch.at.is_empty() { &whole[..] } else { &watch.at };
            for (pointer, value) in pointers.iter().flat_map(|pointer| select(message.value, pointer)) {
                let scope = [
                    ("value", value),
                    ("message", message.value),
                    ("request", request),
                    ("proper", &proper),
                    ("status", &status),
                    ("capabilities", conversation.server_capabilities()),
                    ("client", conversation.client_capabilities(message)),
                    ("server", conversation.known.server),
                ];
                if !watch.when.hold(&scope) {
                    continue;
                }
                let breach = watch.expect.mismatch(Some(value), &scope).map(|mismatch| {
                    let pointer = pointer + &mismatch.pointer;
                    let expected = watch.says.clone().unwrap_or(mismatch.expected);
                    let found = if pointer.is_empty() {
                        mismatch.found
                    } else {
                        format!("{pointer} is {}", mismatch.found)
                    };
                    conversation.breach(message, expected, found).at(pointer)
                });
                ledger.judge(&rule.id, breach);
            }
        }
    }
}
