//! Legal tool definitions that hosts are reported to reject. They are data, in `hosts/limits.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::Ledger,
    pattern::{Pattern, brief, select},
    spec::{
        Rule, RuleChoice,
        data::{self, OneOrMany},
        embedded::subschemas,
        schema::Sender,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Limit {
    rule: RuleChoice,
    /// Pointers with `*`, from the tool. Without any, its input schema and every schema in that.
    #[serde(default)]
    at: OneOrMany<String>,
    rejected: Pattern,
    says: String,
}

static LIMITS: LazyLock<Vec<Limit>> = LazyLock::new(|| data::load(|name| name == "limits.yaml"));

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let binding = |limit: &'static Limit| {
        Some((limit, limit.rule.binding(conversation.revision, conversation.transport)?))
    };
    for page in conversation.from(Sender::Server).filter(|it| is_inventory(conversation, it)) {
        let limits: Vec<_> = LIMITS.iter().filter_map(binding).collect();
        limits.iter().for_each(|(_, rule)| ledger.not_applicable(&rule.id, "the server lists no tool"));
        for (base, tool) in select(page.value, "/result/tools/*") {
            let schemas = subschemas(&tool["inputSchema"], "/inputSchema");
            for (limit, rule) in &limits {
                let places: Vec<_> = limit.at.iter().flat_map(|pointer| select(tool, pointer)).collect();
                let places = if limit.at.is_empty() { &schemas } else { &places };
                let breach =
                    places.iter().find(|(_, value)| limit.rejected.matches(value)).map(|(at, value)| {
                        conversation
                            .breach(page, &limit.says, rejection(rule, value))
                            .at(format!("{base}{at}"))
                    });
                ledger.judge(&rule.id, breach);
            }
        }
    }
}

/// Scenarios, whose ids have a chapter, list the same tools many times more.
fn is_inventory(conversation: &Conversation, message: &Message) -> bool {
    message.value["result"]["tools"].is_array()
        && conversation.answered(message).is_some_and(|request| {
            request.value["method"] == "tools/list"
                && request.frame.label.as_ref().is_some_and(|label| !label.scenario.contains('/'))
        })
}

fn rejection(rule: &Rule, value: &Value) -> String {
    format!("{}, which is reported to be rejected by {}", brief(value), rule.rejected_by.join(", "))
}
