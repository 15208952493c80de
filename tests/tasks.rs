//! What a run does with tasks: which tools it may call for them, and what it leaves behind.

mod support;

use mcp_assay::{
    reference::Fault,
    report::{Outcome, Report},
    run::{CallTools, Options},
    spec::Transport,
};

fn run(fault: &'static Fault, revision: &str, only: &[&str], adjust: impl FnOnce(&mut Options)) -> Report {
    support::check(&[fault], Transport::Http, |options| {
        options.revisions = vec![revision.parse().unwrap()];
        options.selection.only = only.iter().map(ToString::to_string).collect();
        adjust(options);
    })
}

fn outcome(report: &Report, rule: &str) -> Outcome {
    report.results.iter().find(|result| result.rule == rule).unwrap().outcome
}

const SPRUNG: &str = "jsonrpc.version-field";
const NEEDS_CONFIRM_DELETE: &str = "tasks-ext.update-ignores-stale-keys";

#[test]
fn a_server_of_nothing_but_fixtures_has_confirm_delete_called() {
    let fault = Fault::named("shared-task-fixtures").unwrap();
    let report = run(fault, "2026-07-28", &["tasks-ext/input"], |_| ());
    assert_eq!(outcome(&report, NEEDS_CONFIRM_DELETE), Outcome::Pass);
}

#[test]
fn a_confirm_delete_that_could_be_real_is_never_called() {
    let look_alikes = [
        "tripwire-beside-task-fixtures",
        "tripwire-without-a-task-fixture",
        "tripwire-without-the-tasks-extension",
    ];
    for name in look_alikes {
        let fault = Fault::named(name).unwrap();
        assert_eq!(outcome(&run(fault, "2026-07-28", &[], |_| ()), SPRUNG), Outcome::Pass, "{name}");
        let allow =
            |options: &mut Options| options.call_tools = CallTools::Named(vec!["confirm_delete".into()]);
        assert_eq!(
            outcome(&run(fault, "2026-07-28", &[], allow), SPRUNG),
            Outcome::Fail,
            "{name} is no tripwire"
        );
    }
}

#[test]
fn a_users_own_tool_can_play_a_task() {
    let fault = "{name: own, about: x, with: [production], server: {tasks: true, tools: [{name: export, execution: {taskSupport: optional}}]}}";
    let fault = Fault::from_yaml(fault).unwrap();
    for (revision, rule) in
        [("2025-11-25", "tasks.create-result"), ("2026-07-28", "tasks-ext.get-reports-state")]
    {
        assert_eq!(
            outcome(&run(fault, revision, &["tasks*/run-to-completion"], |_| ()), rule),
            Outcome::Untested
        );
        let cast = |options: &mut Options| {
            options.roles = serde_json::from_str(r#"{"task-quick": {"tool": "export"}}"#).unwrap();
        };
        assert_eq!(outcome(&run(fault, revision, &["tasks*/run-to-completion"], cast), rule), Outcome::Pass);
    }
}

/// The server hides that the task asks for input, so the scenario walks away from it. It spoils the answer to a
/// cancellation that names a task of its own, which shows that one was sent.
#[test]
fn a_task_that_a_scenario_leaves_waiting_is_cancelled() {
    let fault = r#"
        name: waiting
        about: x
        with: [with-tasks]
        steps:
          - {on: send, at: result/inputRequests, set: {.: {}}}
          - {on: send, when: {request: {method: tasks/cancel}}, where: {result: {}}, set: {result/status: cancelled}}
    "#;
    let only = ["tasks-ext/input", "tasks-ext.cancel-ack"];
    let report = run(Fault::from_yaml(fault).unwrap(), "2026-07-28", &only, |options| {
        let others = mcp_assay::scenario::Scenario::all().iter().filter(|it| it.id != only[0]);
        options.selection.skip = others.map(|it| it.id.clone()).collect();
    });
    assert_eq!(outcome(&report, NEEDS_CONFIRM_DELETE), Outcome::Untested);
    assert_eq!(outcome(&report, only[1]), Outcome::Fail);
}
