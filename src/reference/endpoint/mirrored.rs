//! The headers of a modern request, which must say what its body says.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;

use super::{Request, VERSION_HEADER};
use crate::{
    reference::server::{
        Core, List, META_VERSION,
        rpc::{self, Error, Kind},
    },
    spec::Era,
};

/// Leaves it to the server to refuse a body that lacks a member, or that names a version it does not know.
pub fn check(core: &Core, request: &Request, message: &Value) -> Result<(), Error> {
    if Kind::of(message) != Kind::Request {
        return Ok(());
    }
    let params = &message["params"];
    let Some(version) = params["_meta"][META_VERSION].as_str() else {
        // An `initialize` is refused with the versions that would work, by a server that has no handshake.
        let explained = message["method"] == "initialize" && !core.settings.speaks(Era::Handshake);
        return if explained { Ok(()) } else { rpc::text(&params["_meta"], META_VERSION).map(drop) };
    };
    expect(request, VERSION_HEADER, |value| value == version)?;
    let Some(revision) = core.settings.accepted(Era::Modern, version) else { return Ok(()) };
    expect(request, "mcp-method", |value| message["method"] == value)?;
    let name = match message["method"].as_str() {
        Some("tools/call" | "prompts/get") => &params["name"],
        Some("resources/read") => &params["uri"],
        Some("tasks/get" | "tasks/update" | "tasks/cancel") => &params["taskId"],
        _ => return Ok(()),
    };
    if name.is_string() {
        expect(request, "mcp-name", |value| mirrors(value, name))?;
    }
    let mut tools = core.catalog().items(List::Tools, revision).filter(|_| message["method"] == "tools/call");
    match tools.find(|tool| tool.get("name") == name) {
        Some(tool) => check_arguments(request, tool.get("inputSchema"), &params["arguments"]),
        None => Ok(()),
    }
}

fn check_arguments(request: &Request, schema: &Value, arguments: &Value) -> Result<(), Error> {
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        let argument = &arguments[name];
        if let Some(suffix) = property["x-mcp-header"].as_str() {
            let header = format!("mcp-param-{}", suffix.to_ascii_lowercase());
            if !argument.is_null() || request.header(&header).is_some() {
                expect(request, &header, |value| mirrors(value, argument))?;
            }
        }
        check_arguments(request, property, argument)?;
    }
    Ok(())
}

fn expect(request: &Request, header: &str, agrees: impl Fn(&str) -> bool) -> Result<(), Error> {
    let flaw = match request.header(header) {
        None => "is missing",
        Some(value) if !value.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) => {
            "has invalid characters"
        }
        Some(value) if !agrees(value) => "does not match the body",
        Some(_) => return Ok(()),
    };
    Err(Error::new(rpc::HEADER_MISMATCH, format!("The {header} header {flaw}")))
}

fn mirrors(header: &str, value: &Value) -> bool {
    let decoded = match header.strip_prefix("=?base64?").and_then(|rest| rest.strip_suffix("?=")) {
        Some(encoded) => STANDARD.decode(encoded).ok().and_then(|bytes| String::from_utf8(bytes).ok()),
        None => Some(header.to_owned()),
    };
    decoded.is_some_and(|text| match value {
        Value::String(string) => text == *string,
        Value::Number(number) => text.parse().ok() == number.as_f64(),
        Value::Bool(flag) => text.parse() == Ok(*flag),
        _ => false,
    })
}
