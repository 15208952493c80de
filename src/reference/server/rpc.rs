//! JSON-RPC: the kinds of message, and errors.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const PARSE_ERROR: i64 = -32700;
pub const INVALID_REQUEST: i64 = -32600;
pub const METHOD_NOT_FOUND: i64 = -32601;
pub const INVALID_PARAMS: i64 = -32602;
pub const INTERNAL_ERROR: i64 = -32603;
pub const RESOURCE_NOT_FOUND: i64 = -32002;
pub const HEADER_MISMATCH: i64 = -32020;
pub const MISSING_CAPABILITY: i64 = -32021;
pub const UNSUPPORTED_VERSION: i64 = -32022;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Request,
    Notification,
    Response,
    Invalid,
}

impl Kind {
    pub fn of(message: &Value) -> Self {
        let structured = message.get("params").is_none_or(|params| params.is_object() || params.is_array());
        match message.get("method") {
            _ if message["jsonrpc"] != "2.0" => Self::Invalid,
            None if message.get("result").or(message.get("error")).is_some() => Self::Response,
            Some(Value::String(_)) if structured && message.get("id").is_none() => Self::Notification,
            Some(Value::String(_)) if structured && id_of(message).is_some() => Self::Request,
            _ => Self::Invalid,
        }
    }
}

/// The id, if it is one that a response can repeat.
pub fn id_of(message: &Value) -> Option<&Value> {
    message.get("id").filter(|id| id.is_string() || id.is_number())
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Error {
    pub code: i64,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
}

impl Error {
    pub fn new(code: i64, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: None }
    }

    pub fn parse() -> Self {
        Self::new(PARSE_ERROR, "The input is not JSON")
    }

    pub fn request(message: &str) -> Self {
        Self::new(INVALID_REQUEST, message)
    }

    pub fn method() -> Self {
        Self::new(METHOD_NOT_FOUND, "Method not found")
    }

    pub fn params(message: impl Into<String>) -> Self {
        Self::new(INVALID_PARAMS, message)
    }

    pub fn internal(message: impl Into<String>) -> Self {
        Self::new(INTERNAL_ERROR, message)
    }

    pub fn with(self, data: Value) -> Self {
        Self { data: Some(data), ..self }
    }

    pub fn response(self, id: Option<&Value>) -> Value {
        match id {
            Some(id) => json!({"jsonrpc": "2.0", "id": id, "error": self}),
            None => json!({"jsonrpc": "2.0", "error": self}),
        }
    }
}

pub fn response(id: &Value, outcome: Result<Value, Error>) -> Value {
    match outcome {
        Ok(result) => {
            // `json!` would copy the result, which may be a long list.
            let mut response = json!({"jsonrpc": "2.0", "id": id});
            response["result"] = result;
            response
        }
        Err(error) => error.response(Some(id)),
    }
}

pub fn notification(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "method": method, "params": params})
}

/// A member that must be a string.
pub fn text<'a>(params: &'a Value, name: &str) -> Result<&'a str, Error> {
    params[name].as_str().ok_or_else(|| Error::params(format!("`{name}` must be a string")))
}

/// A member that must be an object if it is there.
pub fn object(params: &Value, name: &str) -> Result<Value, Error> {
    match params.get(name) {
        None => Ok(json!({})),
        Some(object) if object.is_object() => Ok(object.clone()),
        Some(_) => Err(Error::params(format!("`{name}` must be an object"))),
    }
}
