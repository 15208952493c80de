//! The troubles that lie in messages, and so are the same on each transport.

use std::{io, thread::sleep, time::Duration};

use serde_json::{Value, json};

use super::{Trouble, Wire};

const PAGE: usize = 500;
/// Stands in a message for text that no `Value` can hold.
const HOLE: &str = "hole";

/// The reference server knows neither our cursors nor our tools, so they travel to the response in its id.
pub fn disguise(trouble: Trouble, bytes: &[u8]) -> Vec<u8> {
    let Ok(mut request @ Value::Object(_)) = serde_json::from_slice(bytes) else { return bytes.into() };
    if let Some(page) = request["params"]["cursor"].as_str().and_then(|it| it.strip_prefix("page-")) {
        request["id"] = format!("page-{page} {}", request["id"]).into();
        request["params"].as_object_mut().unwrap().remove("cursor");
    } else if trouble.name == "costly-schemas"
        && request["params"]["name"].as_str().is_some_and(|it| it.starts_with("tool-"))
    {
        request["params"]["name"] = "test_simple_text".into();
    } else {
        return bytes.into();
    }
    request.to_string().into()
}

/// Fails where the connection is to break.
pub fn pass_on(trouble: Trouble, bytes: &[u8], wire: &mut Wire) -> io::Result<()> {
    let Ok(mut reply @ Value::Object(_)) = serde_json::from_slice(bytes) else { return wire.send(bytes) };
    let mut page = 0;
    if let Some((number, id)) = reply["id"].as_str().and_then(|it| it.strip_prefix("page-")?.split_once(' '))
    {
        (page, reply["id"]) = (number.parse().unwrap(), serde_json::from_str(id).unwrap());
    }
    let has = |member| reply["result"][member].is_array();
    let (is_listing, is_prompt, is_read) = (has("tools"), has("messages"), has("contents"));
    if is_listing {
        return list_tools(trouble, reply, page, wire);
    }
    let is_chosen_prompt = is_prompt && reply["result"].to_string().contains("This is a simple prompt");
    let call = reply["id"].to_string().replace('"', "");
    match trouble.name {
        "silent-on-prompts" if is_prompt => Ok(()),
        "hangs-on-a-prompt" if is_chosen_prompt => super::hang(),
        "crash" if is_chosen_prompt => {
            wire.begin(r#"{"jsonrpc":"2.0","result":{"mess"#)?;
            Err(io::Error::other("a crash"))
        }
        "endless-message" if is_prompt => {
            wire.begin(r#"{"result":""#)?;
            let chunk = "x".repeat(1 << 16);
            loop {
                wire.out.write_all(chunk.as_bytes())?;
            }
        }
        "drip" if is_prompt => {
            wire.begin(r#"{"result":""#)?;
            loop {
                wire.out.write_all(b"x").and_then(|()| wire.out.flush())?;
                sleep(Duration::from_millis(20));
            }
        }
        "notification-flood" if is_prompt => loop {
            wire.send(r#"{"jsonrpc":"2.0","method":"notifications/prompts/list_changed"}"#)?;
        },
        "request-flood" if is_prompt => (0u64..).try_for_each(|id| {
            wire.send(format!(r#"{{"jsonrpc":"2.0","id":"{call}-{id}","method":"ping"}}"#))
        }),
        "large-resource" if is_read && reply["result"]["contents"][0]["uri"] == "test://static-text" => {
            reply["result"]["contents"][0]["text"] = HOLE.into();
            wire.send(reply.to_string().replace(
                HOLE,
                &"A line of sixty bytes, more or less, as a large file has.\\n".repeat(trouble.size / 58),
            ))
        }
        "costly-schemas" if has("content") => {
            reply["result"]["structuredContent"] = json!({"a": "a".repeat(60) + "!"});
            wire.send(reply.to_string())
        }
        _ => wire.send(reply.to_string()),
    }
}

fn tool(number: usize) -> String {
    let schema = format!(r#"{{"type":"object","properties":{{"a{number}":{{"type":"string"}}}}}}"#);
    format!(r#"{{"name":"tool-{number}","description":"Tool number {number}.","inputSchema":{schema}}}"#)
}

fn list_tools(trouble: Trouble, mut reply: Value, page: usize, wire: &mut Wire) -> io::Result<()> {
    let size = trouble.size;
    let (numbers, goes_on) = match trouble.name {
        "many-tools" | "many-tools-one-bad" => (0..size, false),
        "many-pages" => (page * PAGE..size.min((page + 1) * PAGE), (page + 1) * PAGE < size),
        "endless-cursors" => (page..page + 1, true),
        _ => (0..2, false),
    };
    let odd = |member: &str| format!(r#"{{"name":"odd","inputSchema":{{"type":"object"}},{member}}}"#);
    let mut tools: Vec<_> = numbers.map(tool).collect();
    tools.extend(match trouble.name {
        "many-tools-one-bad" => vec![r#"{"name":"bad"}"#.into(), tool(7)],
        "deep-json" => vec![odd(&format!(r#""deep":{}{}"#, "[".repeat(size), "]".repeat(size)))],
        "wide-json" => vec![odd(&format!(r#""wide":[{}0]"#, "0,".repeat(size)))],
        "invalid-utf8" => vec![odd(r#""description":"~""#)],
        "lone-surrogate" => vec![odd(r#""description":"cut \ud83d""#)],
        "duplicate-keys" => vec![odd(r#""description":"one","description":"two""#)],
        "huge-numbers" => vec![odd(&format!(r#""large":[1e999,-{}]"#, "9".repeat(5000)))],
        "costly-schemas" => costly_tools(size),
        _ => Vec::new(),
    });
    let result = reply["result"].as_object_mut().unwrap();
    result.remove("nextCursor");
    result.insert("tools".into(), HOLE.into());
    result.extend(goes_on.then(|| ("nextCursor".into(), format!("page-{}", page + 1).into())));
    let mut bytes =
        reply.to_string().replace(&format!("\"{HOLE}\""), &format!("[{}]", tools.join(","))).into_bytes();
    if trouble.name == "invalid-utf8" {
        bytes.iter_mut().filter(|byte| **byte == b'~').for_each(|byte| *byte = 0xff);
    }
    wire.send(bytes)
}

/// `port` is that of a listener which no request may reach.
fn costly_tools(port: usize) -> Vec<String> {
    let doubling = |keyword: &str| {
        let next = |level: usize| json!({"$ref": format!("#/$defs/{}", level + 1)});
        let levels = (0..60).map(|level| (level.to_string(), json!({keyword: [next(level), next(level)]})));
        levels.chain([("60".into(), json!({"type": "null"}))]).collect::<Value>()
    };
    let with = |a: Value, definitions: Value| json!({"type": "object", "properties": {"a": a}, "required": ["a"], "$defs": definitions});
    let start = json!({"$ref": "#/$defs/0"});
    let mut unevaluated = with(json!({}), doubling("allOf"));
    (unevaluated["$ref"], unevaluated["unevaluatedProperties"]) = ("#/$defs/0".into(), false.into());
    let schemas = [
        with(start.clone(), json!({"0": {"$ref": "#/$defs/1"}, "1": {"allOf": [start]}})),
        with(json!({"$ref": format!("http://127.0.0.1:{port}/schema")}), json!({})),
        with(json!({"$ref": "file:///no/such/schema.json"}), json!({})),
        with(start.clone(), doubling("anyOf")),
        with(start, doubling("oneOf")),
        unevaluated,
        with(json!({"type": "string", "pattern": "^(?=a)(a|a)*(a*)*\\1$"}), json!({})),
    ];
    let tool = |(number, schema): (usize, &Value)| {
        let name = |side| format!("tool-{side}-{number}");
        let taking = json!({"name": name("in"), "inputSchema": schema});
        let giving = json!({"name": name("out"), "inputSchema": {"type": "object"}, "outputSchema": schema});
        [taking.to_string(), giving.to_string()]
    };
    schemas.iter().enumerate().flat_map(tool).collect()
}
