//! Tool uses and their results in the history of a sampling request.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::{Conversation, input::Ask};
use crate::{
    finding::Ledger,
    pattern::brief,
    spec::embedded::{Compiled, Validity},
};

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    for ask in Ask::all(conversation).filter(|ask| ask.is("sampling/createMessage")) {
        let history = ask.params()["messages"].as_array().map_or(&[][..], Vec::as_slice);
        let mut tool_of_use = HashMap::new();
        for (place, message) in history.iter().enumerate() {
            let at = format!("/params/messages/{place}/content");
            judge_results(&ask, message, &at, &tool_of_use, ledger);
            judge_uses(&ask, message, history.get(place + 1).unwrap_or_default(), &at, ledger);
            tool_of_use.extend(of_type(message, "tool_use").map(|block| (&block["id"], &block["name"])));
        }
    }
}

fn blocks(message: &Value) -> &[Value] {
    let content = &message["content"];
    content.as_array().map_or(std::slice::from_ref(content), Vec::as_slice)
}

fn of_type<'a>(message: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    blocks(message).iter().filter(move |block| block["type"] == kind)
}

fn judge_uses(ask: &Ask, message: &Value, next: &Value, at: &str, ledger: &mut Ledger) {
    let results = of_type(next, "tool_result").filter(|_| next["role"] == "user");
    let answered: HashSet<_> = results.map(|result| &result["toolUseId"]).collect();
    for id in
        of_type(message, "tool_use").filter(|_| message["role"] == "assistant").map(|block| &block["id"])
    {
        let expected = "a user message with a tool_result right after each tool_use";
        let breach =
            (!answered.contains(id)).then(|| ask.breach(at, expected, format!("none for {}", brief(id))));
        ledger.judge("sampling.tool-uses-answered", breach);
    }
}

fn judge_results(
    ask: &Ask,
    message: &Value,
    at: &str,
    tool_of_use: &HashMap<&Value, &Value>,
    ledger: &mut Ledger,
) {
    if message["role"] == "user" && of_type(message, "tool_result").next().is_some() {
        let other = blocks(message).iter().find(|block| block["type"] != "tool_result");
        let breach = other.map(|block| {
            let found = format!("a block of type {} beside them", brief(&block["type"]));
            ask.breach(at, "nothing but tool results in a message that has them", found)
        });
        ledger.judge("sampling.tool-results-unmixed", breach);
    }
    for result in of_type(message, "tool_result") {
        let id = &result["toolUseId"];
        let name = tool_of_use.get(id);
        let expected = "an earlier tool_use for each tool_result";
        let breach =
            name.is_none().then(|| ask.breach(at, expected, format!("none with the id {}", brief(id))));
        ledger.judge("sampling.tool-result-has-use", breach);

        let mut tools = ask.params()["tools"].as_array().into_iter().flatten();
        if result["isError"] != true
            && let Some(content) = result.get("structuredContent")
            && let Some(schema) =
                tools.find(|tool| Some(&&tool["name"]) == name).and_then(|it| it.get("outputSchema"))
        {
            let steps = ask.conversation.known.limits.schema_steps;
            let expected = "structuredContent that fits the outputSchema of the tool used";
            let breach = match Compiled::new(schema, ask.conversation.revision, steps).check(content) {
                Validity::Valid => None,
                Validity::Invalid(flaw) => {
                    let value = content.pointer(&flaw.pointer).map(brief).unwrap_or_default();
                    Some(ask.breach(at, expected, format!("{value}, and {}", flaw.problem)))
                }
                Validity::Unknown(_) => continue,
            };
            ledger.judge("sampling.tool-result-matches-schema", breach);
        }
    }
}
