//! The HTTP headers of a good client.

use base64::{Engine, prelude::BASE64_STANDARD};
use http::{HeaderMap, HeaderName, HeaderValue, Method};
use serde_json::Value;

use super::{Outgoing, connection::State};
use crate::{
    pattern::template::text_of,
    spec::{Era, Transport, message, task},
};

pub const SESSION: &str = "mcp-session-id";
pub(super) const VERSION: &str = "mcp-protocol-version";
const WRAPPER: (&str, &str) = ("=?base64?", "?=");

pub(super) fn compose(
    transport: Transport,
    state: &State,
    outgoing: &Outgoing,
    message: &Value,
    users: &HeaderMap,
) -> Result<HeaderMap, String> {
    let mut standard = vec![("accept-encoding".to_owned(), "identity".to_owned())];
    let mut add = |name: &str, value: &str| standard.push((name.into(), value.into()));
    add(
        "accept",
        if outgoing.verb == Method::GET {
            "text/event-stream"
        } else {
            "application/json, text/event-stream"
        },
    );
    if outgoing.verb == Method::POST {
        add("content-type", "application/json");
    }
    if transport == Transport::Http && message::method(message) != Some("initialize") {
        let revision = state.profile.revision;
        if let Some(session) = &state.session {
            add(SESSION, session);
        }
        if revision.era() == Era::Modern {
            add(
                VERSION,
                message["params"]["_meta"][message::META_VERSION].as_str().unwrap_or(revision.as_str()),
            );
            if outgoing.verb == Method::POST {
                mirror(state, message, &mut add);
            }
        } else if revision.since("2025-06-18") {
            add(VERSION, revision.as_str());
        }
    }
    let mut headers = HeaderMap::new();
    for (name, value) in &standard {
        // A server may publish a name that is no header name; another rule reports that.
        let _ = set(&mut headers, name, Some(value.as_bytes()));
    }
    if !outgoing.anonymous {
        headers.extend(users.clone());
    }
    let bytes = |value: &String| match outgoing.latin1 {
        true => value.chars().map(|char| u8::try_from(char).unwrap_or(b'?')).collect(),
        false => value.clone().into_bytes(),
    };
    for (name, value) in &outgoing.headers {
        set(&mut headers, name, value.as_ref().map(bytes).as_deref())?;
    }
    Ok(headers)
}

fn set(headers: &mut HeaderMap, name: &str, value: Option<&[u8]>) -> Result<(), String> {
    let unsendable = |error: &dyn std::fmt::Display| format!("cannot send the header {name}: {error}");
    let name = HeaderName::try_from(name).map_err(|error| unsendable(&error))?;
    match value {
        Some(value) => headers.insert(name, HeaderValue::from_bytes(value).map_err(|it| unsendable(&it))?),
        None => headers.remove(name),
    };
    Ok(())
}

/// The parts of the body that 2026-07-28 repeats in headers.
fn mirror(state: &State, message: &Value, add: &mut impl FnMut(&str, &str)) {
    // A body without a readable method still gets the header, so that its one flaw is the body.
    let method = message::method(message).unwrap_or(state.profile.marker);
    add("mcp-method", method);
    let params = &message["params"];
    let name = match method {
        "tools/call" | "prompts/get" => params["name"].as_str(),
        "resources/read" => params["uri"].as_str(),
        task::GET | task::UPDATE | task::CANCEL => task::id(params),
        _ => None,
    };
    if let Some(name) = name {
        add("mcp-name", &encode(name));
        if let ("tools/call", Some(tool)) = (method, state.profile.callable.get(name)) {
            mirror_arguments(&tool["inputSchema"], &params["arguments"], add);
        }
    }
}

fn mirror_arguments(schema: &Value, arguments: &Value, add: &mut impl FnMut(&str, &str)) {
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        match (property["x-mcp-header"].as_str(), &arguments[key]) {
            (_, Value::Null) => {}
            (Some(name), value) => add(&format!("mcp-param-{name}"), &encode(&text_of(value))),
            (None, value) => mirror_arguments(property, value, add),
        }
    }
}

fn encode(value: &str) -> String {
    let plain = value.bytes().all(|byte| (b' '..=b'~').contains(&byte))
        && value.trim() == value
        && !(value.starts_with(WRAPPER.0) && value.ends_with(WRAPPER.1));
    if plain { value.into() } else { format!("{}{}{}", WRAPPER.0, BASE64_STANDARD.encode(value), WRAPPER.1) }
}

#[cfg(test)]
mod tests {
    use super::encode;

    #[test]
    fn only_unsafe_values_are_wrapped() {
        assert_eq!(encode("a b"), "a b");
        assert_eq!(encode("é"), "=?base64?w6k=?=");
        assert_eq!(encode(" a"), "=?base64?IGE=?=");
        assert_eq!(encode("=?base64??="), "=?base64?PT9iYXNlNjQ/Pz0=?=");
    }
}
