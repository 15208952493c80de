//! What a tool returns, against what the server has said of it.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::{Conversation, conversation::Message, published_schemas::flaw_breach};
use crate::{
    finding::{Gap, Ledger},
    pattern::brief,
    sample,
    spec::{
        embedded::{Compiled, Validity},
        message::{Kind, declares},
        schema::Sender,
    },
};

const CALLABLE: &str = "tools.listed-callable";
const PRESENT: &str = "tools.structured-present";
const MATCHES: &str = "tools.structured-matches-output-schema";
const EMBEDS: &str = "tools.embedded-resource-capability";
const STRUCTURED: &str = "/result/structuredContent";

/// No error code sets an unknown tool apart from bad arguments.
static UNKNOWN_TOOL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(unknown|no such) tool|tool( \S+)? (not found|does not exist)").expect("it is a regex")
});

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let known = conversation.known;
    if known.lacks_output_schemas {
        for rule in [PRESENT, MATCHES] {
            ledger.not_applicable(rule, "no tool has an outputSchema");
        }
    }
    for response in conversation.from(Sender::Server).filter(|message| message.kind == Kind::Response) {
        let Some(request) = conversation.answered(response) else { continue };
        if request.value["method"] != "tools/call" || !conversation.in_force(response) {
            continue;
        }
        judge_embedding(conversation, response, ledger);
        // A client that declares other capabilities may be offered other tools.
        let as_listed = request.is_proper()
            && request.value["params"].get("task").is_none()
            && conversation.client_capabilities(response) == known.client;
        let tool = request.value["params"]["name"].as_str().and_then(|name| known.tools.get(name));
        if let Some(tool) = tool.filter(|_| as_listed) {
            judge_callable(conversation, response, tool, ledger);
            judge_structure(conversation, response, tool, ledger);
        }
    }
}

fn judge_embedding(conversation: &Conversation, response: &Message, ledger: &mut Ledger) {
    let capabilities = conversation.server_capabilities();
    let mut blocks = response.value["result"]["content"].as_array().into_iter().flatten();
    if !capabilities.is_null() && blocks.any(|block| block["type"] == "resource") {
        let breach = (!declares(capabilities, "resources")).then(|| {
            let found = "an embedded resource from a server that does not declare it";
            conversation.breach(response, "the resources capability", found)
        });
        ledger.judge(EMBEDS, breach);
    }
}

fn judge_callable(conversation: &Conversation, response: &Message, tool: &Value, ledger: &mut Ledger) {
    let error = &response.value["error"];
    let text = error["message"].as_str().unwrap_or_default();
    // A tool that dispatches to others says the same of the name that we made up for its argument.
    let about_argument =
        text.contains(sample::WORD) && !text.contains(tool["name"].as_str().unwrap_or_default());
    if response.value["result"].is_object() {
        ledger.judge(CALLABLE, None);
    } else if (error["code"] == -32601 || UNKNOWN_TOOL.is_match(text))
        && !about_argument
        && tool["execution"]["taskSupport"] != "required"
    {
        let found = format!("error {} {}", error["code"], brief(&error["message"]));
        ledger.judge(CALLABLE, Some(conversation.breach(response, "a listed tool to be known", found)));
    }
}

fn judge_structure(conversation: &Conversation, response: &Message, tool: &Value, ledger: &mut Ledger) {
    let (result, schema) = (&response.value["result"], &tool["outputSchema"]);
    let succeeded = result.is_object()
        && result["isError"] != true
        && result.get("resultType").is_none_or(|kind| kind == "complete");
    if !succeeded || !schema.is_object() || !conversation.revision.since("2025-06-18") {
        return;
    }
    let Some(structured) = result.get("structuredContent") else {
        let expected = "structuredContent, since the tool has an outputSchema";
        let breach = conversation.breach(response, expected, "a successful result without it");
        return ledger.judge(PRESENT, Some(breach.at(STRUCTURED)));
    };
    ledger.judge(PRESENT, None);
    match Compiled::new(schema, conversation.revision, conversation.known.limits.schema_steps)
        .check(structured)
    {
        Validity::Valid => ledger.judge(MATCHES, None),
        Validity::Unknown(reason) => ledger.untested(MATCHES, Gap::new(reason)),
        Validity::Invalid(flaw) => {
            let expected = "structuredContent that fits the tool's outputSchema".into();
            ledger.judge(MATCHES, Some(flaw_breach(conversation, response, expected, STRUCTURED, flaw)));
        }
    }
}
