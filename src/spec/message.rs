//! Telling JSON-RPC messages apart, leniently enough that a broken one can still be judged.

use serde::Deserialize;
use serde_json::Value;

pub const META_VERSION: &str = "io.modelcontextprotocol/protocolVersion";
pub const META_CLIENT_CAPABILITIES: &str = "io.modelcontextprotocol/clientCapabilities";
pub const META_CLIENT_INFO: &str = "io.modelcontextprotocol/clientInfo";
pub const META_SERVER_INFO: &str = "io.modelcontextprotocol/serverInfo";
pub const META_LOG_LEVEL: &str = "io.modelcontextprotocol/logLevel";

pub const CANCELLED: &str = "notifications/cancelled";
pub const LOG: &str = "notifications/message";
pub const PROGRESS: &str = "notifications/progress";

pub const PARSE_ERROR: i64 = -32700;
pub const INVALID_REQUEST: i64 = -32600;
pub const METHOD_NOT_FOUND: i64 = -32601;
pub const INVALID_PARAMS: i64 = -32602;
pub const HEADER_MISMATCH: i64 = -32020;
pub const MISSING_CAPABILITY: i64 = -32021;
pub const UNSUPPORTED_VERSION: i64 = -32022;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Request,
    Notification,
    Response,
}

impl Kind {
    /// `None` for JSON that was not meant as a message, such as a structured log line.
    pub fn of(value: &Value) -> Option<Self> {
        let has = |member| value.get(member).is_some();
        let answers = has("result") || has("error");
        let names_a_method = method(value).is_some_and(|method| method == "ping" || method.contains('/'));
        // A log line may well have an id, a method or an error, but it has more besides.
        let in_envelope =
            |key: &String| ["id", "method", "params", "result", "error"].contains(&key.as_str());
        let only_envelope = || value.as_object().is_some_and(|members| members.keys().all(in_envelope));
        if !(has("jsonrpc") || (has("id") && answers || names_a_method) && only_envelope()) {
            return None;
        }
        Some(match (has("method") && !answers, has("id")) {
            (true, true) => Self::Request,
            (true, false) => Self::Notification,
            (false, _) => Self::Response,
        })
    }
}

pub fn method(message: &Value) -> Option<&str> {
    message["method"].as_str()
}

/// A message's id as a key that is equal for equal JSON values. `None` when it is absent or null.
pub fn id_key(message: &Value) -> Option<String> {
    Some(&message["id"]).filter(|id| !id.is_null()).map(key_of)
}

/// The same for any id or token.
pub fn key_of(id: &Value) -> String {
    id.as_f64().filter(|_| id.is_f64()).map_or_else(|| id.to_string(), |number| number.to_string())
}

/// Whether the dotted `path` is declared: present, and neither null nor false. An extension's name may hold dots.
pub fn declares(capabilities: &Value, path: &str) -> bool {
    let declared = match path.strip_prefix("extensions.") {
        Some(name) => &capabilities["extensions"][name],
        None => path.split('.').fold(capabilities, |value, key| &value[key]),
    };
    !matches!(declared, Value::Null | Value::Bool(false))
}
