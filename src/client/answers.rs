//! What we say when the server asks, built from the request itself. The same answers serve both eras.

use std::sync::Weak;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Connection, Outgoing};
use crate::{
    spec::{
        Era,
        message::{self, Kind, declares},
    },
    transport::{Cursor, Direction, Intent},
};

/// Text of ours that a known tool can be seen to use.
const ANSWER_TEXT: &str = "assay";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answers {
    Accept,
    /// The default, since accepting could confirm something real.
    Decline,
    Cancel,
    /// Leave everything but pings unanswered.
    Ignore,
    /// This result, whatever was asked.
    Result(Value),
}

impl Answers {
    /// The result for a request or an entry of `inputRequests`, if we have one.
    pub fn result_for(&self, request: &Value) -> Option<Value> {
        let params = &request["params"];
        Some(match (message::method(request)?, self) {
            ("ping", _) => json!({}),
            (_, Self::Ignore) => return None,
            (_, Self::Result(result)) => result.clone(),
            ("roots/list", Self::Accept) => {
                json!({"roots": [{"uri": "file:///nonexistent/assay", "name": ANSWER_TEXT}]})
            }
            ("roots/list", _) => json!({"roots": []}),
            ("sampling/createMessage", _) => json!({
                "role": "assistant",
                "content": {"type": "text", "text": ANSWER_TEXT},
                "model": "mcp-assay",
                "stopReason": "endTurn",
            }),
            ("elicitation/create", Self::Decline) => json!({"action": "decline"}),
            ("elicitation/create", Self::Cancel) => json!({"action": "cancel"}),
            ("elicitation/create", Self::Accept) if params["mode"] == "url" => json!({"action": "accept"}),
            ("elicitation/create", Self::Accept) => {
                let fields = params["requestedSchema"]["properties"].as_object().into_iter().flatten();
                let content: Map<_, _> =
                    fields.map(|(name, field)| (name.clone(), form_value(field))).collect();
                json!({"action": "accept", "content": content})
            }
            _ => return None,
        })
    }
}

/// A value that fits one field of an elicitation form.
fn form_value(field: &Value) -> Value {
    let options = |field: &Value| -> Vec<Value> {
        let titled = field["oneOf"].as_array().or(field["anyOf"].as_array()).into_iter().flatten();
        field["enum"]
            .as_array()
            .into_iter()
            .flatten()
            .chain(titled.map(|option| &option["const"]))
            .cloned()
            .collect()
    };
    let count = |key, default| field[key].as_u64().map_or(default, |count| count.min(1000) as usize);
    match (field["type"].as_str(), field["format"].as_str()) {
        (Some("boolean"), _) => json!(true),
        _ if !field["default"].is_null() => field["default"].clone(),
        (Some("array"), _) => {
            options(&field["items"]).into_iter().take(count("minItems", 1).max(1)).collect()
        }
        _ if !options(field).is_empty() => options(field).swap_remove(0),
        (Some("integer" | "number"), _) => {
            field.get("minimum").or(field.get("maximum")).cloned().unwrap_or(json!(1))
        }
        (_, Some("email")) => json!("assay@example.com"),
        (_, Some("uri")) => json!("https://example.com/"),
        (_, Some("date")) => json!("2026-01-01"),
        (_, Some("date-time")) => json!("2026-01-01T00:00:00Z"),
        _ => {
            let length = count("minLength", 0).max(ANSWER_TEXT.len()).min(count("maxLength", usize::MAX));
            ANSWER_TEXT.chars().cycle().take(length).collect::<String>().into()
        }
    }
}

/// Answers the server's requests for as long as the connection lives.
pub(super) async fn answer_requests(connection: Weak<Connection>, mut cursor: Cursor) {
    while let Some(frame) = cursor.next().await {
        let requests = frame
            .messages()
            .filter(|(kind, _)| *kind == Kind::Request && frame.direction == Direction::Received);
        for (_, request) in requests {
            let Some(connection) = connection.upgrade() else { return };
            let profile = connection.profile();
            let method = message::method(request).unwrap_or_default();
            // A modern client may send no responses, and a notification with an id wants none.
            if profile.revision.era() == Era::Modern || method.starts_with("notifications/") {
                continue;
            }
            let offered = method == "ping"
                || declares(&profile.capabilities, method.split('/').next().unwrap_or(method));
            let mut response = json!({"jsonrpc": "2.0", "id": request["id"]});
            match profile.answers.result_for(request) {
                Some(result) if offered => response["result"] = result,
                None if profile.answers == Answers::Ignore => continue,
                _ => response["error"] = json!({"code": -32601, "message": "Method not found"}),
            }
            let scripted = matches!(profile.answers, Answers::Result(_));
            let proper = !scripted && (request["id"].is_string() || request["id"].is_i64());
            let _ = connection.send(Outgoing::message(
                &response,
                "answering",
                if proper { Intent::Proper } else { Intent::Flawed },
            ));
        }
    }
}
