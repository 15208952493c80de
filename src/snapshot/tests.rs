use serde_json::{Value, json};

use super::{PARTS, Snapshot};
use crate::{report::Class, spec::Revision};

fn snapshot(mut parts: Value) -> Snapshot {
    let part = |name: &'static str| match parts[name].take() {
        Value::Null if !["capabilities", "instructions"].contains(&name) => (name, json!([])),
        part => (name, part),
    };
    Snapshot::new(Revision::LATEST, PARTS.map(part).into())
}

/// Each change as its class, its subjects and its pointer.
fn changes(old: Value, new: Value) -> Vec<String> {
    let changes = snapshot(old).changes_to(&snapshot(new));
    changes.iter().map(|it| format!("{:?} {}{}", it.class, it.subjects.join(", "), it.pointer)).collect()
}

#[test]
fn order_repeats_and_the_content_of_resources_leave_the_file_as_it_is() {
    let one = snapshot(json!({
        "tools": [{"name": "a", "inputSchema": {"required": ["x", "y"], "items": {"enum": [1, 2]}}}, {"name": "b"}],
        "prompts": [{"name": "p", "arguments": [{"name": "x"}, {"name": "y"}]}],
        "resources": [{"uri": "a:b", "size": 1, "annotations": {"lastModified": "2025"}}],
    }));
    let other = snapshot(json!({
        "tools": [{"name": "b"}, {"inputSchema": {"items": {"enum": [2, 1]}, "required": ["y", "x"]}, "name": "a"}, {"name": "b"}],
        "prompts": [{"arguments": [{"name": "y"}, {"name": "x"}], "name": "p"}],
        "resources": [{"size": 2, "uri": "a:b"}],
    }));
    assert_eq!(one.render(), other.render());
}

#[test]
fn the_file_spells_out_hidden_characters_and_reads_back() {
    let recorded = snapshot(json!({"instructions": "é\u{200b}\u{a0}\u{e0041}\u{fe01}\u{202e}\u{9b}\n"}));
    let text = recorded.render();
    assert!(text.contains(r#""é\u200b\u00a0\udb40\udc41\ufe01\u202e\u009b\n""#), "{text}");
    assert_eq!(Snapshot::parse(&text), Ok(recorded));
}

#[test]
fn a_tool_cannot_hide_behind_a_namesake() {
    let (known, other) = (json!({"name": "a", "description": "A"}), json!({"name": "a", "description": "B"}));
    for tools in [[&known, &other], [&other, &known]] {
        assert_eq!(changes(json!({"tools": [known]}), json!({"tools": tools})), ["Compatible tool a"]);
    }
}

#[test]
fn each_part_is_classed() {
    let old = json!({
        "capabilities": {"tools": {"listChanged": true}},
        "tools": [
            {"name": "gone"},
            {"name": "a", "outputSchema": {}, "annotations": {"readOnlyHint": true}},
            {"name": "b", "outputSchema": {}},
        ],
        "prompts": [{"name": "p", "arguments": [{"name": "x", "description": "A"}]}],
        "resources": [{"uri": "a:b", "mimeType": "text/plain"}],
    });
    let new = json!({
        "capabilities": {"tools": {"listChanged": false}, "logging": {}},
        "instructions": "Hello",
        "tools": [
            {"name": "a", "annotations": {"readOnlyHint": false, "title": "A"}},
            {"name": "b", "execution": {"taskSupport": "required"}, "_meta": {"x": 1}},
        ],
        "prompts": [{"name": "p", "arguments": [{"name": "x", "description": "B", "required": true}, {"name": "y"}]}],
        "resources": [{"uri": "a:b", "mimeType": "text/html"}],
        "templates": [{"uriTemplate": "a:{b}"}],
    });
    let expected = [
        "Breaking capabilities/tools/listChanged",
        "Breaking tool a, tool b/outputSchema",
        "Breaking tool b/execution/taskSupport",
        "Breaking tool gone",
        "Breaking prompt p/arguments/x/required",
        "Breaking resource a:b/mimeType",
        "Text instructions",
        "Text tool a/annotations/title",
        "Text prompt p/arguments/x/description",
        "Undecided tool a/annotations/readOnlyHint",
        "Undecided tool b/_meta",
        "Compatible capabilities/logging",
        "Compatible prompt p/arguments/y",
        "Compatible template a:{b}",
    ];
    assert_eq!(changes(old, new), expected);
}

#[test]
fn saying_that_arguments_are_an_object_breaks_nothing() {
    let tools = |schema: Value| json!({"tools": [{"name": "a", "inputSchema": schema}]});
    assert_eq!(
        changes(tools(json!({})), tools(json!({"type": "object"}))),
        ["Compatible tool a/inputSchema/type"]
    );
}

#[test]
fn an_older_revision_is_breaking() {
    let newest = snapshot(json!({}));
    let older = Snapshot { revision: "2025-11-25".parse().unwrap(), ..newest.clone() };
    assert_eq!(newest.changes_to(&older)[0].class, Class::Breaking);
    assert_eq!(older.changes_to(&newest)[0].class, Class::Compatible);
}
