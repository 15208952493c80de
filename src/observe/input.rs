//! What the server asks of the client, whether by a request of its own or in a result, against what was declared.

use std::{collections::HashSet, fmt};

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::{Breach, Ledger},
    pattern::{brief, select},
    spec::{
        message::{self, Kind, declares},
        schema::Sender,
    },
};

const KINDS: [(&str, &str); 3] =
    [("elicitation/create", "elicitation"), ("sampling/createMessage", "sampling"), ("roots/list", "roots")];

/// One request for input.
pub struct Ask<'c, 'a> {
    pub conversation: &'c Conversation<'a>,
    pub message: &'c Message<'a>,
    /// Where it stands in the message.
    pub pointer: String,
    request: &'a Value,
}

impl<'c, 'a> Ask<'c, 'a> {
    pub fn all(conversation: &'c Conversation<'a>) -> impl Iterator<Item = Self> {
        let messages = conversation.from(Sender::Server).filter(|message| conversation.in_force(message));
        messages.flat_map(move |message| {
            let within = match message.kind {
                Kind::Request => select(message.value, ""),
                _ if needs_input(message) => select(message.value, "/result/inputRequests/*"),
                _ => Vec::new(),
            };
            within.into_iter().map(move |(pointer, request)| Self { conversation, message, pointer, request })
        })
    }

    pub fn is(&self, method: &str) -> bool {
        message::method(self.request) == Some(method)
    }

    pub fn params(&self) -> &'a Value {
        &self.request["params"]
    }

    /// `place` is a pointer into the request.
    pub fn breach(&self, place: &str, expected: impl Into<String>, found: impl Into<String>) -> Breach {
        self.conversation.breach(self.message, expected, found).at(format!("{}{place}", self.pointer))
    }
}

fn needs_input(message: &Message) -> bool {
    message.value["result"]["resultType"] == "input_required"
}

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    for ask in Ask::all(conversation) {
        let declared = conversation.client_capabilities(ask.message);
        let Some((method, capability)) = KINDS.iter().find(|(method, _)| ask.is(method)) else { continue };
        if !declared.is_object() {
            continue;
        }
        if !declares(declared, capability) {
            if ask.message.kind == Kind::Response {
                let expected = format!("no {method} unless the request declares {capability}");
                let found = format!("one, although it declared {}", brief(declared));
                ledger.judge("mrtr.only-declared-capabilities", Some(ask.breach("/method", expected, found)));
            }
        } else if *capability == "elicitation" {
            judge_mode(&ask, &declared["elicitation"], ledger);
        } else if *capability == "sampling" {
            judge_sampling_features(&ask, &declared["sampling"], ledger);
        }
    }
    for message in conversation.from(Sender::Server).filter(|message| needs_input(message)) {
        judge_keys(conversation, message, ledger);
    }
}

/// Towards a client that takes both modes nothing can go wrong, so that is no pass.
fn judge_mode(ask: &Ask, declared: &Value, ledger: &mut Ledger) {
    let takes_url = declares(declared, "url");
    let takes_form = declares(declared, "form") || !takes_url;
    let (mode, supported) = match ask.params()["mode"].as_str() {
        Some("url") => ("url", takes_url),
        Some("form") | None => ("form", takes_form),
        Some(_) => return,
    };
    if !(takes_url && takes_form) {
        let expected = format!("no elicitation in {mode} mode unless the client declares that mode");
        let found = format!("one, although its elicitation capability is {}", brief(declared));
        ledger.judge(
            "elicitation.mode-supported",
            (!supported).then(|| ask.breach("/params", expected, found)),
        );
    }
}

fn judge_sampling_features(ask: &Ask, declared: &Value, ledger: &mut Ledger) {
    let params = ask.params();
    let offers = params["tools"].as_array().is_some_and(|tools| !tools.is_empty());
    let chooses = params["toolChoice"].is_object() && params["toolChoice"]["mode"] != "none";
    if (offers || chooses) && !declares(declared, "tools") {
        let member = if offers { "tools" } else { "toolChoice" };
        let expected = "no tool use in sampling unless the client declares sampling.tools";
        let found = format!("{member}, although its sampling capability is {}", brief(declared));
        ledger.judge(
            "sampling.tools-capability",
            Some(ask.breach(&format!("/params/{member}"), expected, found)),
        );
    }
    let (rule, expected) = match declares(declared, "context") {
        true => ("sampling.include-context-avoided", "no includeContext, or none"),
        false => (
            "sampling.include-context-capability",
            "no includeContext, or none, unless the client declares sampling.context",
        ),
    };
    let context = &params["includeContext"];
    let wants_context = context == "thisServer" || context == "allServers";
    ledger.judge(rule, wants_context.then(|| ask.breach("/params/includeContext", expected, brief(context))));
}

fn judge_keys(conversation: &Conversation, message: &Message, ledger: &mut Ledger) {
    #[derive(serde::Deserialize)]
    struct Response {
        result: Asking,
    }
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Asking {
        input_requests: RepeatedKey,
    }
    if let Ok(response) = serde_json::from_slice::<Response>(message.frame.payload()) {
        let breach = response.result.input_requests.0.map(|key| {
            let found = format!("the key {} twice", brief(&key.into()));
            conversation
                .breach(message, "a key of its own for each input request", found)
                .at("/result/inputRequests")
        });
        ledger.judge("mrtr.keys-unique", breach);
    }
}

/// The first key that an object has twice, which a parsed value no longer shows.
#[derive(Default)]
struct RepeatedKey(Option<String>);

impl<'de> Deserialize<'de> for RepeatedKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for RepeatedKey {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        let mut seen = HashSet::new();
        while let Some((key, IgnoredAny)) = members.next_entry::<String, _>()? {
            self.0 = self.0.or(seen.replace(key));
        }
        Ok(self)
    }
}
