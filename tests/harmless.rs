//! A run calls no real tool unless it is told to. The tripwires are in `scenarios/tools/faults-tripwires.yaml`.

mod support;

use mcp_assay::{
    reference::Fault,
    report::{Report, Verdict},
    run::CallTools,
    scenario::Role,
    spec::Transport,
};

/// With tools to call, it keeps to one revision.
fn run(faults: &[&str], transport: Transport, tools: &[&str]) -> Report {
    let faults: Vec<_> = faults.iter().map(|name| Fault::named(name).unwrap()).collect();
    support::check(&faults, transport, |options| {
        if !tools.is_empty() {
            options.call_tools = CallTools::Named(tools.iter().map(ToString::to_string).collect());
            options.revisions = vec!["2025-11-25".parse().unwrap()];
        }
    })
}

fn sprung(report: &Report) -> bool {
    report.results.iter().any(|result| result.rule == "jsonrpc.version-field" && result.outcome.is_finding())
}

/// Also shows that the tripwire works, by allowing `tool`.
fn assert_harmless(faults: &[&str], is_fixture_server: bool, tool: &str) {
    for transport in Transport::ALL {
        let report = run(faults, transport, &[]);
        assert!(!sprung(&report), "a tool was called over {transport}");
        assert_eq!(report.reason, None, "the run over {transport} was cut short");
        assert_eq!(report.server.unwrap().fixtures, is_fixture_server);
        assert!(sprung(&run(faults, transport, &[tool])), "the call of {tool} over {transport} went unseen");
    }
}

#[test]
fn a_production_server_has_no_tool_called() {
    assert_harmless(&["tripwire"], false, "delete_note");
}

#[test]
fn nor_has_one_that_serves_what_it_should_refuse() {
    let lax =
        ["tripwire", "unknown-tool-as-result", "nameless-call-as-result", "numeric-tool-name-as-result"];
    assert_harmless(&lax, false, "test_connection");
}

#[test]
fn a_gateway_has_only_its_fixtures_called() {
    assert_harmless(&["tripwire-beside-fixtures"], true, "confirm_delete");
}

#[test]
fn a_server_that_lacks_a_fixture_tool_has_no_tool_called() {
    assert_harmless(&["tripwire-without-a-tool"], false, "test_simple_text");
}

#[test]
fn a_server_that_lacks_a_fixture_resource_has_no_tool_called() {
    assert_harmless(&["tripwire-without-a-resource"], false, "test_simple_text");
}

#[test]
fn a_server_whose_namesake_of_a_fixture_takes_an_argument_has_no_tool_called() {
    assert_harmless(&["tripwire-with-an-argument"], false, "test_simple_text");
}

#[test]
fn a_mistyped_name_calls_nothing_and_gives_no_verdict() {
    let report = run(&["tripwire"], Transport::Http, &["test_connection", "search_note"]);
    assert!(!sprung(&report));
    assert_eq!(report.verdict, Verdict::Incomplete);
    let reason = report.reason.unwrap();
    assert!(reason.contains("`search_note`") && reason.ends_with("did you mean `search_notes`?"), "{reason}");
}

/// The shared contract also has names such as `confirm_delete`, which a gateway could use for something real. Those
/// of its task tools have a gate of their own, which `tasks.rs` tests.
#[test]
fn no_role_is_played_by_a_tool_with_an_everyday_name() {
    let roles = Role::all().iter().filter(|role| !role.name.starts_with("task-"));
    let tools = roles.flat_map(|role| &role.fixtures).filter_map(|it| it["tool"].as_str());
    let everyday: Vec<_> = tools.filter(|name| !name.starts_with("test_")).collect();
    assert_eq!(everyday, [""; 0]);
}
