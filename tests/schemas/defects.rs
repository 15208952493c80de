//! The wording and the pointers of defects. These tests need no published schema.

use mcp_assay::spec::{
    Revision,
    schema::{Defect, MAX_DEFECTS, MethodKind, Sender, method_kind, validate},
};
use serde_json::{Value, json};

const NONE: [&str; 0] = [];

fn lines(defects: Vec<Defect>) -> Vec<String> {
    defects.iter().map(|it| format!("{}: expected {}, found {}", it.pointer, it.expected, it.found)).collect()
}

/// The defects of a server's message, to which `jsonrpc` is added.
fn message(revision: &str, mut message: Value, request: Option<Value>) -> Vec<String> {
    message["jsonrpc"] = "2.0".into();
    lines(validate(revision.parse().unwrap(), Sender::Server, &message, request.as_ref()))
}

fn result(revision: &str, method: &str, result: Value) -> Vec<String> {
    message(revision, json!({"id": 1, "result": result}), Some(json!({"method": method})))
}

fn content(revision: &str, block: Value) -> Vec<String> {
    result(revision, "tools/call", json!({"resultType": "complete", "content": [block]}))
}

fn elicitation(revision: &str, params: Value) -> Vec<String> {
    message(revision, json!({"id": 1, "method": "elicitation/create", "params": params}), None)
}

#[test]
fn methods_belong_to_a_revision_and_a_sender() {
    let kind = |revision: &str, sender, method| method_kind(revision.parse().unwrap(), sender, method);
    assert_eq!(kind("2025-11-25", Sender::Server, "ping"), Some(MethodKind::Request));
    assert_eq!(kind("2026-07-28", Sender::Server, "ping"), None);
    assert_eq!(kind("2025-11-25", Sender::Server, "tools/list"), None);
    assert_eq!(kind("2024-11-05", Sender::Server, "notifications/message"), Some(MethodKind::Notification));
}

#[test]
fn a_missing_member_is_named_where_it_should_be() {
    assert_eq!(
        content("2025-06-18", json!({"type": "image", "data": ""})),
        ["/result/content/0/mimeType: expected a string, found missing"]
    );
    assert_eq!(
        result("2026-07-28", "subscriptions/listen", json!({"resultType": "complete", "_meta": {}})),
        [
            "/result/_meta/io.modelcontextprotocol~1subscriptionId: expected a string or an integer, found missing"
        ]
    );
}

#[test]
fn an_unknown_content_type_is_one_defect() {
    let audio = json!({"type": "audio", "data": "", "mimeType": "audio/wav"});
    assert_eq!(content("2025-03-26", audio.clone()), NONE);
    assert_eq!(
        content("2024-11-05", audio),
        [r#"/result/content/0/type: expected one of "text", "image", "resource", found the string "audio""#]
    );
    assert_eq!(
        content("2025-06-18", json!(3)),
        ["/result/content/0: expected an object, found the number 3"]
    );
}

#[test]
fn resource_contents_are_blamed_as_the_kind_that_was_meant() {
    let read = |item: Value| result("2025-06-18", "resources/read", json!({"contents": [item]}));
    assert_eq!(read(json!({"uri": "a:", "text": "", "blob": ""})), NONE);
    assert_eq!(
        read(json!({"uri": "a:", "blob": []})),
        ["/result/contents/0/blob: expected a string, found an array"]
    );
    assert_eq!(
        read(json!({"uri": "a:"})),
        ["/result/contents/0/text: expected a member `text` or `blob`, found missing"]
    );
}

#[test]
fn bounds_are_spelled_out() {
    assert_eq!(
        content("2024-11-05", json!({"type": "text", "text": "", "annotations": {"priority": 2}})),
        ["/result/content/0/annotations/priority: expected a number from 0 to 1, found the number 2"]
    );
    assert_eq!(
        result("2024-11-05", "completion/complete", json!({"completion": {"values": vec![""; 101]}})),
        ["/result/completion/values: expected at most 100 items, found 101 items"]
    );
}

#[test]
fn integers_may_be_written_with_a_point() {
    let list = |ttl: f64| {
        let page = json!({"resultType": "complete", "tools": [], "cacheScope": "public", "ttlMs": ttl});
        result("2026-07-28", "tools/list", page)
    };
    assert_eq!(list(1.0), NONE);
    assert_eq!(list(-1.5), ["/result/ttlMs: expected an integer of at least 0, found the number -1.5"]);
}

#[test]
fn the_result_type_picks_the_definition() {
    assert_eq!(
        result("2026-07-28", "prompts/get", json!({"messages": null})),
        [
            "/result/resultType: expected a string, found missing",
            "/result/messages: expected an array, found null"
        ]
    );
    assert_eq!(result("2026-07-28", "tools/call", json!({"resultType": "task"})), NONE);

    let interim = json!({"resultType": "input_required", "requestState": "a"});
    assert_eq!(result("2026-07-28", "tools/call", interim.clone()), NONE);
    assert_eq!(
        result("2026-07-28", "tools/list", interim.clone()),
        [r#"/result/resultType: expected "complete", found the string "input_required""#]
    );
    assert_eq!(
        result("2025-11-25", "tools/call", interim),
        ["/result/content: expected an array, found missing"]
    );
}

#[test]
fn a_request_for_a_task_may_get_either_result() {
    let answer = |revision, params: Value, result: &Value| {
        let request = json!({"method": "tools/call", "params": params});
        message(revision, json!({"id": 1, "result": result}), Some(request))
    };
    let mut handle = json!({"task": {
        "taskId": "a", "status": "working", "createdAt": "", "lastUpdatedAt": "", "ttl": null,
    }});
    let no_content = ["/result/content: expected an array, found missing"];
    assert_eq!(answer("2025-11-25", json!({"task": {}}), &json!({"content": []})), NONE);
    assert_eq!(answer("2025-11-25", json!({"task": {}}), &handle), NONE);
    assert_eq!(answer("2025-11-25", json!({}), &handle), no_content);
    assert_eq!(answer("2025-06-18", json!({"task": {}}), &handle), no_content);
    handle["task"]["ttl"] = true.into();
    assert_eq!(
        answer("2025-11-25", json!({"task": {}}), &handle),
        ["/result/task/ttl: expected a number or null, found true"]
    );
}

#[test]
fn the_error_code_picks_the_shape_of_the_data() {
    let error = |revision, code: i32| {
        message(
            revision,
            json!({"id": 1, "error": {"code": code, "message": "", "data": {"requested": ""}}}),
            None,
        )
    };
    assert_eq!(error("2026-07-28", -32022), ["/error/data/supported: expected an array, found missing"]);
    assert_eq!(error("2025-11-25", -32042), ["/error/data/elicitations: expected an array, found missing"]);
    assert_eq!(error("2025-11-25", -32022), NONE);
}

#[test]
fn an_elicitation_is_judged_by_its_mode_and_its_fields_by_their_type() {
    assert_eq!(
        elicitation("2025-11-25", json!({"mode": "url", "message": "", "url": ""})),
        ["/params/elicitationId: expected a string, found missing"]
    );
    let form = |field: Value| json!({"message": "", "requestedSchema": {"type": "object", "properties": {"a/b": field}}});
    assert_eq!(
        elicitation("2025-06-18", form(json!({"type": "string", "pattern": "a", "default": "a"}))),
        NONE
    );
    assert_eq!(
        elicitation("2025-11-25", form(json!({"type": "string", "enum": [1]}))),
        ["/params/requestedSchema/properties/a~1b/enum/0: expected a string, found the number 1"]
    );
}

#[test]
fn an_error_needs_no_id_but_a_result_does() {
    let error = json!({"code": -32700, "message": ""});
    for revision in Revision::all().map(Revision::as_str) {
        assert_eq!(message(revision, json!({"error": error}), None), NONE);
        assert_eq!(message(revision, json!({"id": null, "error": error}), None), NONE);
        assert_eq!(
            message(revision, json!({"id": null, "result": {"resultType": "complete"}}), None),
            ["/id: expected a string or an integer, found null"]
        );
    }
}

#[test]
fn a_broken_envelope_is_one_defect() {
    let error = json!({"code": 1, "message": ""});
    for (broken, defect) in [
        (json!({"id": 1}), "/result: expected an object, found missing"),
        (json!({"id": 1, "params": {}}), "/method: expected a string, found missing"),
        (
            json!({"id": 1, "result": {}, "error": null}),
            "/error: expected no error beside a result, found null",
        ),
        (
            json!({"id": 1, "result": null, "error": error}),
            "/result: expected no result beside an error, found null",
        ),
        (json!({"method": "ping"}), "/id: expected a string or an integer, found missing"),
        (json!({"method": "notifications/message"}), "/params: expected an object, found missing"),
        (
            json!({"method": "notifications/message", "params": []}),
            "/params: expected an object, found an array",
        ),
        (
            json!({"id": 1, "method": "notifications/tools/list_changed"}),
            "/id: expected no id on a notification, found the number 1",
        ),
    ] {
        assert_eq!(message("2025-06-18", broken, None), [defect]);
    }
    let alone = |message: Value| lines(validate(Revision::LATEST, Sender::Server, &message, None));
    assert_eq!(alone(json!("hello")), [r#": expected an object, found the string "hello""#]);
    assert_eq!(alone(json!({"method": "x/y"})), [r#"/jsonrpc: expected "2.0", found missing"#]);
}

#[test]
fn unknown_methods_get_the_envelope_checks_only() {
    assert_eq!(message("2026-07-28", json!({"id": 1, "method": "x/y", "params": {"name": 3}}), None), NONE);
    assert_eq!(result("2025-06-18", "x/y", json!({"content": 3})), NONE);
    assert_eq!(result("2025-06-18", "x/y", json!([])), ["/result: expected an object, found an array"]);
}

#[test]
fn quoted_text_is_escaped_and_cut_short() {
    let cursor = format!("\n{}", "é".repeat(10_000));
    assert_eq!(
        result("2025-06-18", "tools/list", json!({"tools": cursor})),
        [format!(r#"/result/tools: expected an array, found the string "\n{}"…"#, "é".repeat(59))]
    );
}

#[test]
fn defects_are_bounded() {
    let list = |count| result("2025-06-18", "tools/list", json!({"tools": vec![3; count]}));
    assert_eq!(list(500).len(), 500);
    assert_eq!(list(5000).len(), MAX_DEFECTS);
    assert_eq!(list(300_000), ["/result/tools/0: expected an object, found the number 3"]);
}
