//! The JSON Schemas that the server publishes, for its tools and in its requests for input.

use std::cell::LazyCell;

use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::{Breach, Gap, Ledger},
    pattern::{brief, select},
    spec::{
        embedded::{Flaw, Validity, dialect_name, dialects},
        schema::{Sender, validate},
    },
};

const VALID: &str = "schema.embedded-valid";
const VALID_LEGACY: &str = "schema.embedded-valid-legacy";
const PREFERRED: &str = "schema.prefer-2020-12";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let revision = conversation.revision;
    let rule = if revision.since("2025-11-25") { VALID } else { VALID_LEGACY };
    for message in conversation.from(Sender::Server).filter(|message| conversation.in_force(message)) {
        let request = conversation.answered(message).map(|request| request.value);
        let defects = LazyCell::new(|| validate(revision, Sender::Server, message.value, request));
        let places = places(conversation, message).into_iter().flat_map(|place| select(message.value, place));
        for (pointer, schema) in places.filter(|(_, schema)| schema.is_object()) {
            judge_dialect(conversation, message, (&pointer, schema), ledger);
            match conversation.known.schemas.examine(schema, revision) {
                Validity::Valid => ledger.judge(rule, None),
                Validity::Unknown(reason) => ledger.untested(rule, Gap::new(reason)),
                Validity::Invalid(flaw) => {
                    let dialect = match dialects(schema, revision)[..] {
                        [only] => dialect_name(only),
                        _ => "of any common dialect",
                    };
                    let expected = format!("valid JSON Schema {dialect}");
                    let breach = flaw_breach(conversation, message, expected, &pointer, flaw);
                    // The shape of the message is a MUST, which the older rule does not outrank.
                    if rule == VALID || !defects.iter().any(|it| breach.pointer.as_ref() == Some(&it.pointer))
                    {
                        ledger.judge(rule, Some(breach));
                    }
                }
            }
        }
    }
}

fn places(conversation: &Conversation, message: &Message) -> Vec<&'static str> {
    let since = |revision| conversation.revision.since(revision);
    match conversation.method(message) {
        Some("tools/list") if since("2025-06-18") => {
            vec!["/result/tools/*/inputSchema", "/result/tools/*/outputSchema"]
        }
        Some("tools/list") => vec!["/result/tools/*/inputSchema"],
        _ if !since("2025-11-25") => Vec::new(),
        Some("elicitation/create") => vec!["/params/requestedSchema"],
        Some("sampling/createMessage") => vec!["/params/tools/*/inputSchema"],
        _ => vec![
            "/result/inputRequests/*/params/requestedSchema",
            "/result/inputRequests/*/params/tools/*/inputSchema",
        ],
    }
}

fn judge_dialect(
    conversation: &Conversation,
    message: &Message,
    (pointer, schema): (&str, &Value),
    ledger: &mut Ledger,
) {
    let other = schema["$schema"].as_str().is_some_and(|uri| !uri.contains("json-schema.org/draft/2020-12/"));
    let breach = other.then(|| {
        let pointer = format!("{pointer}/$schema");
        let found = format!("{pointer} is {}", brief(&schema["$schema"]));
        conversation.breach(message, "JSON Schema 2020-12", found).at(pointer)
    });
    ledger.judge(PREFERRED, breach);
}

/// For a flaw in the value that stands at `base` in the message.
pub(super) fn flaw_breach(
    conversation: &Conversation,
    message: &Message,
    expected: String,
    base: &str,
    Flaw { pointer, problem }: Flaw,
) -> Breach {
    let pointer = format!("{base}{pointer}");
    let value = message.value.pointer(&pointer).map(brief).unwrap_or_default();
    let problem = textwrap::wrap(&problem, 200).first().map(ToString::to_string).unwrap_or_default();
    conversation.breach(message, expected, format!("{pointer} is {value}, and {problem}")).at(pointer)
}
