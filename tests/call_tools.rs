//! What `--call-tools` does to real tools: which it calls, how often, and how it bears with a slow one.

mod support;

use std::time::Duration;

use mcp_assay::{
    reference::Fault,
    report::{Outcome, Report, Verdict},
    run::CallTools,
    spec::Transport,
};

const HTTP_WIRES: [Transport; 2] = [Transport::Http, Transport::Sse];
/// The end of a step that makes the run fail.
const ALARM: &str = "before: [message: {jsonrpc: alarm, method: notifications/alarm}]";

fn run(tools: &str, steps: &str, transport: Transport, call_tools: &str) -> Report {
    let yaml =
        format!("{{name: t, about: t, with: [production], server: {{tools: [{tools}]}}, steps: [{steps}]}}");
    support::check(&[Fault::from_yaml(&yaml).unwrap()], transport, |options| {
        options.call_tools = call_tools.parse::<CallTools>().unwrap();
        options.limits.request = Duration::from_secs(3);
    })
}

fn outcomes(report: &Report, rule: &str) -> Vec<Outcome> {
    report.results.iter().filter(|result| result.rule == rule).map(|result| result.outcome).collect()
}

fn alarmed(report: &Report) -> bool {
    outcomes(report, "jsonrpc.version-field").contains(&Outcome::Fail)
}

fn alarm_after(calls: usize) -> String {
    format!(
        "{{on: receive, where: {{params: {{name: work}}}}, add: {{/shared/calls: 1}}}},
         {{on: receive, when: {{shared: {{calls: {{$min: {}}}}}}}, where: {{params: {{name: work}}}}, {ALARM}}}",
        calls + 1
    )
}

const WORK: &str = "{name: work, steps: [progress: {progress: 1}, log: {level: debug, data: x}, sleep: 20],
    inputSchema: {type: object, properties: {size: {type: integer, minimum: 3}}, required: [size]}}";

#[test]
fn a_tool_is_called_eleven_times_over_five_revisions() {
    let report = run(WORK, &alarm_after(11), Transport::Http, "work");
    assert_eq!(report.verdict, Verdict::Pass);
    for rule in ["tools.inputs-validated", "tools.listed-callable"] {
        assert_eq!(outcomes(&report, rule), [Outcome::Pass; 5], "{rule}");
    }
    assert!(alarmed(&run(WORK, &alarm_after(10), Transport::Http, "work")));
}

#[test]
fn a_tool_never_runs_beside_itself() {
    let steps = format!(
        "{{on: receive, when: {{shared: {{running: true}}}}, where: {{params: {{name: work}}}}, {ALARM}}},
         {{on: receive, where: {{params: {{name: work}}}}, set: {{/shared/running: true}}}},
         {{on: send, when: {{request: {{params: {{name: work}}}}}}, where: {{id: {{$absent: false}}}},
           set: {{/shared/running: false}}}}"
    );
    for transport in HTTP_WIRES {
        assert_eq!(run(WORK, &steps, transport, "all").verdict, Verdict::Pass, "{transport}");
    }
}

#[test]
fn progress_and_logs_are_asked_for_in_every_revision() {
    for method in ["notifications/progress", "notifications/message"] {
        let spoil = format!("{{on: send, where: {{method: {method}}}, set: {{jsonrpc: alarm}}}}");
        let report = run(WORK, &spoil, Transport::Http, "work");
        assert_eq!(outcomes(&report, "jsonrpc.version-field"), [Outcome::Fail; 5], "{method}");
    }
}

#[test]
fn a_slow_tool_is_no_violation_and_is_called_once() {
    for transport in HTTP_WIRES {
        let report =
            run("{name: work, steps: [sleep: 60000]}", &alarm_after(1), transport, "work,search_notes");
        assert_eq!(report.verdict, Verdict::Pass, "{transport}");
        assert_eq!(report.notices, ["Not called again, after a call that got no reply: `work`"]);
        assert_eq!(outcomes(&report, "tools.inputs-validated"), [Outcome::Pass; 5]);
    }
}

#[test]
fn a_running_tool_is_cancelled() {
    let steps = format!(
        "{{on: send, where: {{method: notifications/progress}}, set: {{/shared/id: '${{request.id}}'}}}},
         {{on: receive, where: {{method: notifications/cancelled, params: {{requestId: '${{shared.id}}'}}}}, {ALARM}}}"
    );
    let tool = "{name: work, steps: [progress: {progress: 1}, sleep: 500]}";
    let yaml =
        format!("{{name: t, about: t, with: [production], server: {{tools: [{tool}]}}, steps: [{steps}]}}");
    let report = support::check(&[Fault::from_yaml(&yaml).unwrap()], Transport::Sse, |options| {
        options.call_tools = CallTools::Named(vec!["work".into()]);
        options.revisions = vec!["2024-11-05".parse().unwrap()];
    });
    assert!(alarmed(&report));
}

#[test]
fn an_unsatisfiable_schema_leaves_the_tool_uncalled_and_says_so() {
    let tool = "{name: work, inputSchema: {type: object, required: [a], maxProperties: 0}}";
    let report = run(tool, &alarm_after(0), Transport::Http, "all");
    assert_eq!(report.verdict, Verdict::Pass);
    let notice = "Not called, because no harmless arguments were found that fit its inputSchema: `work`";
    assert_eq!(report.notices, [notice]);
}

#[test]
fn read_only_spares_other_tools_and_a_name_that_one_of_those_shares() {
    let tools = "{name: work, annotations: {readOnlyHint: true}}, {name: work}";
    let steps =
        format!("{{on: receive, where: {{params: {{name: {{$in: [work, delete_note]}}}}}}, {ALARM}}}");
    let report = run(tools, &steps, Transport::Http, "read-only");
    assert!(!alarmed(&report));
    // 2024-11-05 has no annotations.
    let expected = [[Outcome::Untested].as_slice(), &[Outcome::Pass; 4]].concat();
    assert_eq!(outcomes(&report, "tools.listed-callable"), expected);
}
