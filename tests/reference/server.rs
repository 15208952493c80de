//! The server without faults.

use std::collections::BTreeSet;

use mcp_assay::spec::{
    Revision,
    schema::{Sender, validate},
};
use reqwest::Method;
use serde_json::{Map, Value, json};

use crate::wire::*;

async fn walk(client: &Client, method: &str, member: &str) -> Vec<Value> {
    let (mut items, mut params) = (Vec::new(), json!({}));
    for pages in 1.. {
        let page = converse(client, method, params).await["result"].take();
        items.extend(page[member].as_array().unwrap().clone());
        if page.get("nextCursor").is_none() {
            assert!(pages > 1, "{method} has one page");
            break;
        }
        params = json!({"cursor": page["nextCursor"]});
    }
    items
}

fn answer(request: &Value) -> Value {
    let fields = request["params"]["requestedSchema"]["required"].as_array().into_iter().flatten();
    let filled =
        |name: &Value| (name.as_str().unwrap().into(), if name == "ok" { json!(true) } else { json!("x") });
    match request["method"].as_str().unwrap() {
        "elicitation/create" => {
            json!({"action": "accept", "content": fields.map(filled).collect::<Map<_, _>>()})
        }
        "sampling/createMessage" => {
            json!({"role": "assistant", "model": "m", "content": {"type": "text", "text": "Paris"}})
        }
        "roots/list" => json!({"roots": [{"uri": "file:///root"}]}),
        _ => json!({}),
    }
}

/// Gives the server whatever it asks for, holds each of its messages against the schema, and returns the last.
async fn converse(client: &Client, method: &str, mut params: Value) -> Value {
    loop {
        let request = client.request(method, params.clone());
        let mut reply = send(client.build_post(&request)).await;
        let mut last = Value::Null;
        while let Some(message) = reply.message().await {
            let defects = validate(client.revision, Sender::Server, &message, Some(&request));
            assert_eq!(defects, [], "{} {message}", client.revision);
            if let (Some(id), Some(_)) = (message.get("id"), message.get("method")) {
                client.post(&json!({"jsonrpc": "2.0", "id": id, "result": answer(&message)})).await;
            }
            last = message;
        }
        let result = &last["result"];
        if result["resultType"] != "input_required" {
            return last;
        }
        let asked = result["inputRequests"].as_object().into_iter().flatten();
        params["inputResponses"] = asked.map(|(key, request)| (key.clone(), answer(request))).collect();
        result.get("requestState").into_iter().for_each(|state| params["requestState"] = state.clone());
    }
}

#[tokio::test]
async fn every_fixture_works_on_every_revision_and_is_documented() {
    let origin = start("").await;
    let manual = include_str!("../../docs/fixtures.md").replace("`…_", "`test_input_required_result_");
    let known = json!({
        "text": "é", "key": "k", "ms": 1000, "list": "tools", "uri": "test://watched/k", "prompt": "p",
        "message": "m", "subject": "s", "pair": ["a", 1], "value": "v", "lifetime_ms": 60000,
    });
    let mut failing = BTreeSet::new();
    for revision in Revision::all() {
        let client = Client::connect(&origin, revision.as_str()).await;
        let mut calls = Vec::new();
        for tool in walk(&client, "tools/list", "tools").await {
            let mut arguments = known.as_object().unwrap().clone();
            arguments.retain(|name, _| tool["inputSchema"]["properties"].get(name).is_some());
            arguments.retain(|name, _| name != "ms" || tool["name"] != "test_slow");
            let meta = json!({"progressToken": 1, "io.modelcontextprotocol/logLevel": "debug"});
            calls.push(("tools/call", json!({"name": tool["name"], "arguments": arguments, "_meta": meta})));
        }
        for prompt in walk(&client, "prompts/list", "prompts").await {
            let arguments = json!({"arg1": "a", "arg2": "b", "resourceUri": "test://x"});
            calls.push(("prompts/get", json!({"name": prompt["name"], "arguments": arguments})));
        }
        for resource in walk(&client, "resources/list", "resources").await {
            calls.push(("resources/read", json!({"uri": resource["uri"]})));
        }
        for template in walk(&client, "resources/templates/list", "resourceTemplates").await {
            calls.push(("resources/read", json!({"uri": template["uriTemplate"]})));
        }
        for (method, mut params) in calls {
            let name = params["name"].as_str().or(params["uri"].as_str()).unwrap().to_owned();
            assert!(
                name.contains("filler") || manual.contains(&format!("`{name}`")),
                "{name} is undocumented"
            );
            if method == "resources/read" {
                params["uri"] = name.replace(['{', '}'], "").into();
            }
            let response = converse(&client, method, params).await;
            if response["result"].is_null() || response["result"]["isError"] == true {
                failing.insert(name);
            }
        }
    }
    let expected = [
        "json_schema_2020_12_tool", // Its schema wants a phone or an email.
        "test://internal-error",
        "test_custom_header", // No header was sent.
        "test_error_handling",
        "test_internal_error_prompt",
        "test_reconnection", // The stream was not resumed.
        "test_schema_unresolved_ref",
        "test_url_elicitation_required",
    ];
    assert_eq!(Vec::from_iter(failing), expected);
}

#[tokio::test]
async fn a_stream_resumes_until_its_session_ends() {
    let client = Client::connect(&start("").await, HANDSHAKE).await;
    let mut first = client.open("tools/call", json!({"name": "test_reconnection"})).await;
    let priming = first.event().await.unwrap();
    assert_eq!(field(&priming, "data"), Some(""));
    assert!(field(&first.event().await.unwrap(), "retry").is_some());
    assert_eq!(first.event().await, None);

    client.call("ping", json!({})).await;
    let resume = || send(client.build(Method::GET).header("last-event-id", field(&priming, "id").unwrap()));
    assert_like(&resume().await.rest().await.into(), json!([{"result": {"content": [{}]}}]));
    assert_eq!(send(client.build(Method::DELETE)).await.status, 200);
    assert_eq!(resume().await.status, 404);
}

#[tokio::test]
async fn a_disconnect_cancels_in_the_modern_era_only() {
    let origin = start("").await;
    for (version, ms, fate) in [(MODERN, 60_000, "cancelled"), (HANDSHAKE, 50, "finished")] {
        assert_eq!(fate_after_disconnect(&Client::connect(&origin, version).await, ms).await, fate);
    }
}

#[tokio::test]
async fn a_cancelled_request_gets_no_response() {
    let client = Client::connect(&start("").await, "2025-06-18").await;
    let slow = client.request("tools/call", json!({"name": "test_slow", "arguments": {"ms": 60_000}}));
    let reply = client.post(&slow).await;
    let cancel =
        json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": slow["id"]}});
    assert_eq!(client.post(&cancel).await.status, 202);
    assert_like(&reply.rest().await.into(), json!([{"method": "notifications/message"}]));
}

#[tokio::test]
async fn batches_are_taken_in_one_revision() {
    let origin = start("").await;
    let batch =
        json!([{"jsonrpc": "2.0", "id": 1, "method": "ping"}, {"jsonrpc": "2.0", "id": 2, "method": "no"}]);
    let responses = Client::connect(&origin, "2025-03-26").await.post(&batch).await.rest().await;
    assert_like(&responses.into(), json!([[{"id": 1, "result": {}}, {"id": 2, "error": {"code": -32601}}]]));
    assert_eq!(Client::connect(&origin, "2025-06-18").await.post(&batch).await.status, 400);
}

#[tokio::test]
async fn changes_reach_those_who_asked() {
    let origin = start("").await;
    let (modern, session) =
        (Client::connect(&origin, MODERN).await, Client::connect(&origin, HANDSHAKE).await);
    let watched = json!({"uri": "test://watched/a"});
    let filter = json!({"promptsListChanged": true, "resourceSubscriptions": [watched["uri"]]});
    let listen = modern.open("subscriptions/listen", json!({"notifications": filter})).await;
    let mut standalone = send(session.build(Method::GET)).await;
    session.call("resources/subscribe", watched.clone()).await;

    modern.tool("test_change_list", json!({"list": "tools", "key": "a"})).await;
    session.tool("test_change_list", json!({"list": "prompts", "key": "b"})).await;
    modern.tool("test_update_resource", json!({"uri": "test://watched/other"})).await;
    modern.tool("test_update_resource", watched.clone()).await;
    modern.tool("test_end_subscription", watched.clone()).await;

    let updated = json!({"method": "notifications/resources/updated", "params": watched});
    assert_like(
        &listen.rest().await.into(),
        json!([{"params": {"notifications": filter}}, updated, {"result": {}}]),
    );
    assert_eq!(standalone.message().await.unwrap()["method"], "notifications/prompts/list_changed");
    assert_like(&standalone.message().await.unwrap(), updated);
    assert_eq!(modern.tool("test_dynamic_a", json!({})).await, "Done.");
    assert_eq!(session.tool("test_dynamic_a", json!({})).await, Value::Null);
}

#[tokio::test]
async fn state_holds_for_its_own_request_key_and_time() {
    let key = "server: {state_key: shared}";
    let (one, two) = (start(key).await, start(key).await);
    let stranger = start("").await;
    let retry = async |tool: &str, first: Value, second: Value, origins: &[&String]| {
        let name = format!("test_input_required_result_{tool}");
        let params = json!({"name": name, "arguments": first});
        let state =
            Client::connect(&one, MODERN).await.call("tools/call", params).await["result"]["requestState"]
                .take();
        let answers = json!({"confirm": {"action": "accept", "content": {"ok": true}}});
        let params =
            json!({"name": name, "arguments": second, "requestState": state, "inputResponses": answers});
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        let mut accepted = Vec::new();
        for origin in origins {
            let response = Client::connect(origin, MODERN).await.call("tools/call", params.clone()).await;
            accepted.push(response["result"]["resultType"] == "complete");
        }
        accepted
    };
    let (a, b, brief) = (json!({"subject": "a"}), json!({"subject": "b"}), json!({"lifetime_ms": 0}));
    assert_eq!(
        retry("bound_state", a.clone(), a.clone(), &[&one, &two, &stranger]).await,
        [true, true, false]
    );
    assert_eq!(retry("bound_state", a, b, &[&one]).await, [false]);
    assert_eq!(retry("single_use", json!({}), json!({}), &[&one, &one]).await, [true, false]);
    assert_eq!(retry("short_lived", brief.clone(), brief, &[&one]).await, [false]);
}

#[tokio::test]
async fn mirrored_arguments_must_agree_with_their_headers() {
    let client = Client::connect(&start("").await, MODERN).await;
    for (arguments, header, value, status) in [
        (json!({"count": 42.0}), "mcp-param-count", "42", 200),
        (json!({"count": 42}), "mcp-param-count", "43", 400),
        (json!({"flag": true}), "mcp-param-flag", "true", 200),
        (json!({"flag": true}), "mcp-param-other", "true", 400),
        (json!({"place": {"city": "é"}}), "mcp-param-city", "=?base64?w6k=?=", 200),
        (json!({"place": {"city": "é"}}), "mcp-param-city", "é", 400),
    ] {
        let request =
            client.request("tools/call", json!({"name": "test_header_kinds", "arguments": arguments}));
        assert_eq!(
            send(client.build_post(&request).header(header, value.as_bytes())).await.status,
            status,
            "{header}: {value}"
        );
    }
}

#[tokio::test]
async fn both_sse_endpoints_serve_local_origins_only() {
    let origin = start("").await;
    let (mut stream, endpoint) = open_sse(&origin).await;
    let post = || http().post(&endpoint).body(initialize("2024-11-05").to_string());
    for foreign in ["http://localhost.example", "http://localhost@example.com", "null"] {
        assert_eq!(send(post().header("origin", foreign)).await.status, 403);
        assert_eq!(send(http().get(format!("{origin}/sse")).header("origin", foreign)).await.status, 403);
    }
    assert_eq!(send(post().header("origin", &origin)).await.status, 202);
    assert_eq!(stream.message().await.unwrap()["result"]["protocolVersion"], "2024-11-05");
}
