//! The shapes of results, and what is left of them in an older revision.

use serde_json::{Value, json};

use super::{List, catalog::Fixture};
use crate::spec::Revision;

fn text_block(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

pub fn tool_error(text: &str) -> Value {
    json!({"content": [text_block(text)], "isError": true})
}

/// The result that holds just this text. `uri` matters for a resource only.
pub fn plain(list: List, fixture: &Fixture, uri: &Value, text: &str) -> Value {
    match list {
        List::Tools => json!({"content": [text_block(text)]}),
        List::Prompts => json!({"messages": [{"role": "user", "content": text_block(text)}]}),
        List::Resources | List::Templates => {
            let media_type = fixture.get("mimeType").as_str().unwrap_or("text/plain");
            json!({"contents": [{"uri": uri, "mimeType": media_type, "text": text}]})
        }
    }
}

/// Turns the blocks that a revision lacks into text, and drops structured output where there is none.
pub fn degrade(mut result: Value, revision: Revision) -> Value {
    let Some(members) = result.as_object_mut() else { return result };
    if !revision.since("2025-06-18") {
        members.shift_remove("structuredContent");
    }
    for (member, items) in members {
        for item in items.as_array_mut().into_iter().flatten() {
            let block = match member.as_str() {
                "content" => Some(item),
                "messages" => item.get_mut("content"),
                _ => None,
            };
            block.into_iter().for_each(|block| degrade_block(block, revision));
        }
    }
    result
}

fn degrade_block(block: &mut Value, revision: Revision) {
    if block["type"] == "audio" && !revision.since("2025-03-26") {
        *block = text_block("This revision cannot carry audio.");
    } else if block["type"] == "resource_link" && !revision.since("2025-06-18") {
        *block = text_block(block["uri"].as_str().unwrap_or_default());
    }
}
