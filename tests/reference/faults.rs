//! The vocabulary of faults.

use std::collections::HashSet;

use mcp_assay::reference::{Fault, Server, faults};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::wire::*;

async fn client_of(steps: &str, version: &str) -> Client {
    Client::connect(&start(&format!("steps:{steps}")).await, version).await
}

#[test]
fn every_fault_loads_under_a_name_of_its_own() {
    let mut names = HashSet::new();
    for fault in faults() {
        assert!(names.insert(&fault.name), "two faults are called {}", fault.name);
        Server::new(vec![fault]);
    }
}

#[test]
fn the_manual_s_examples_parse() {
    let manual = include_str!("../../docs/faults.md");
    let examples: Vec<_> =
        manual.split("```yaml").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let steps = if example.starts_with("\n- name") { "" } else { "- name: a\n  about: b\n  steps:" };
        let indented = if steps.is_empty() { example.into() } else { example.replace('\n', "\n    ") };
        serde_saphyr::from_str::<Vec<Fault>>(&format!("{steps}{indented}")).map(drop).unwrap();
    }
}

#[test]
fn a_misspelling_is_named() {
    for (fault, word) in [("steps: [{on: send, sett: {}}]", "sett"), ("server: {sesions: false}", "sesions")]
    {
        let error = Fault::from_yaml(&format!("name: a\nabout: b\n{fault}")).err().unwrap();
        assert!(error.contains(&format!("`{word}`")), "{error}");
    }
}

#[tokio::test]
async fn edits_reach_selected_items_in_the_chosen_revisions() {
    let origin = start(
        "revisions: 2026-07-28..\nsteps:
        - {on: send, at: result/prompts/*, where: {name: {$regex: with}}, remove: .}
        - {on: send, at: result/prompts/0, set: {title: 'was ${it.name}'}, replace: {name: ['_', ' ']}}
        - {on: send, where: {result: {prompts: {$type: array}}}, add: {result/prompts: [1], result/ttlMs: -1}}",
    )
    .await;
    let edited = Client::connect(&origin, MODERN).await.call("prompts/list", json!({})).await;
    let first = json!({"name": "test simple prompt", "title": "was test_simple_prompt"});
    assert_like(&edited["result"], json!({"prompts": [first, {}, {}, 1], "ttlMs": -1}));
    let spared = Client::connect(&origin, HANDSHAKE).await.call("prompts/list", json!({})).await;
    assert_eq!(spared["result"]["prompts"][0]["name"], "test_simple_prompt");
}

#[tokio::test]
async fn an_answer_is_whole_and_has_the_status_of_its_era() {
    let steps = "
        - {on: receive, where: {method: a}, answer: {result: {}}}
        - {on: send, when: {request: {method: tools/list}}, answer: {error: {code: -32601, message: m}}}";
    let client = client_of(steps, MODERN).await;
    assert_like(
        &client.call("a", json!({})).await,
        json!({"result": {"resultType": "complete", "_meta": {}}}),
    );
    assert_eq!(client.open("tools/list", json!({})).await.status, 404);
}

#[tokio::test]
async fn memory_belongs_to_a_session_whatever_its_id_becomes() {
    let origin = start(
        "steps:
        - on: respond
          when: {headers: {mcp-session-id: {$type: string}}}
          add: {/shared/count: 1}
          copy: {'/shared/ids/${shared.count}': /headers/mcp-session-id}
          set: {/headers/mcp-session-id: '${shared.count}'}
        - {on: receive, copy: {/http/headers/mcp-session-id: '/shared/ids/${http.headers.mcp-session-id}'}}
        - {on: send, where: {result: {}}, add: {/memory/results: 1}, set: {result/n: '${memory.results}'}}",
    )
    .await;
    for id in ["1", "2"] {
        let client = Client::connect(&origin, HANDSHAKE).await;
        assert_eq!(client.session.as_deref(), Some(id));
        assert_eq!(client.call("ping", json!({})).await["result"]["n"], 2);
    }
}

#[tokio::test]
async fn injected_messages_get_a_body_to_travel_in() {
    let steps = "
        - {on: receive, where: {method: notifications/a}, before: [message: {id: null, error: {}}]}
        - {on: send, where: {result: {}}, after: [{message: {method: late}, delay: 5}, {message: '${message}'}]}";
    let client = client_of(steps, MODERN).await;
    let reply = client.post(&json!({"jsonrpc": "2.0", "method": "notifications/a"})).await;
    assert_eq!((reply.status, reply.header("content-type")), (200, Some("application/json")));
    let messages = client.open("server/discover", json!({})).await.rest().await;
    assert_like(
        &messages.into(),
        json!([{"result": {}}, {"result": {}}, {"jsonrpc": "2.0", "method": "late"}]),
    );
}

#[tokio::test]
async fn messages_move_and_spread_between_streams() {
    let steps = "
        - {on: send, where: {params: {progress: 0.5}}, move: {stream: get}}
        - {on: send, where: {params: {progress: 1.5}}, after: [{message: {method: leak}, to: {session: other}}]}";
    let origin = start(&format!("steps:{steps}")).await;
    let (caller, other) =
        (Client::connect(&origin, HANDSHAKE).await, Client::connect(&origin, HANDSHAKE).await);
    let (mut own, mut foreign) =
        (send(caller.build(Method::GET)).await, send(other.build(Method::GET)).await);
    let params = json!({"name": "test_progress_without_total", "_meta": {"progressToken": 1}});
    let stayed = caller.open("tools/call", params).await.rest().await;
    assert_like(&stayed.into(), json!([{"params": {"progress": 1.5}}, {"result": {}}]));
    assert_eq!(own.message().await.unwrap()["params"]["progress"], 0.5);
    assert_eq!(foreign.message().await.unwrap()["method"], "leak");
}

#[tokio::test]
async fn bytes_and_heads_can_be_rewritten() {
    let steps = r#"
        - {on: receive, replace: {/raw: [pong, ping]}}
        - on: send
          when: {request: {method: pong}}
          remove: /sse/id
          set: {.: [é], /sse/event: odd}
          write: {pretty: true, replace: [["\n", "\r"]], latin1: true, pieces: 3}
        - {on: receive, when: {http: {verb: GET}}, set: {/status: 307, /headers/location: /mcp/}, drop: true}
        - {on: respond, when: {status: 307}, set: {/body: moved}}"#;
    let client = client_of(steps, "2025-06-18").await;
    let bytes = client.open("pong", json!({})).await.response.bytes().await.unwrap();
    assert_eq!(&bytes[..], b"event: odd\rdata: [\rdata:   \"\xE9\"\rdata: ]\r\r");
    let mut moved = send(client.build(Method::GET)).await;
    assert_eq!((moved.status, moved.header("location")), (307, Some("/mcp/")));
    assert_eq!(moved.event().await.unwrap(), "moved");
}

#[tokio::test]
async fn the_spelling_of_header_names_can_be_seen() {
    let origin =
        start("steps: [{on: respond, when: {http: {head: {$regex: X-LOUD}}}, set: {/status: 418}}]").await;
    let mut socket = tokio::net::TcpStream::connect(origin.trim_start_matches("http://")).await.unwrap();
    socket.write_all(b"GET / HTTP/1.1\r\nX-LOUD: 1\r\nConnection: close\r\n\r\n").await.unwrap();
    let mut reply = String::new();
    socket.read_to_string(&mut reply).await.unwrap();
    assert!(reply.starts_with("HTTP/1.1 418"), "{reply}");
}

#[tokio::test]
async fn a_disconnect_can_be_hidden_or_made_a_cancellation() {
    let steps = "
        - {on: disconnect, when: {revision: 2026-07-28}, drop: true}
        - {on: disconnect, tell: [{method: notifications/cancelled, params: {requestId: '${request.id}'}}]}";
    for (version, ms, fate) in [(MODERN, 50, "finished"), (HANDSHAKE, 60_000, "cancelled")] {
        assert_eq!(fate_after_disconnect(&client_of(steps, version).await, ms).await, fate);
    }
}

#[tokio::test]
async fn streams_close_and_servers_exit() {
    let steps = "
        - {on: send, where: {method: notifications/subscriptions/acknowledged}, close: {own: false}}
        - {on: receive, where: {method: die}, exit: 1}";
    let client = client_of(steps, MODERN).await;
    let listen = || client.open("subscriptions/listen", json!({"notifications": {}}));
    let (first, mut second) = (listen().await, listen().await);
    assert_eq!(first.rest().await.len(), 1);
    second.message().await.unwrap();
    for method in ["die", "server/discover"] {
        assert!(client.build_post(&client.request(method, json!({}))).send().await.is_err());
    }
    assert!(second.response.bytes().await.is_err());
}

#[tokio::test]
async fn on_http_sse_an_answer_travels_on_the_stream() {
    let steps = "steps:
        - {on: receive, where: {id: 1}, drop: true}
        - {on: receive, where: {id: 2}, answer: {result: {}}}
        - {on: send, when: {request: {id: 3}}, set: {id: '${request.method}'}}";
    let (mut stream, endpoint) = open_sse(&start(steps).await).await;
    for id in 1..=3 {
        let ping = json!({"jsonrpc": "2.0", "id": id, "method": "ping"});
        assert_eq!(send(http().post(&endpoint).body(ping.to_string())).await.status, 202);
    }
    for id in [Value::from(2), "ping".into()] {
        assert_eq!(stream.message().await.unwrap()["id"], id);
    }
}
