//! What the fuzzer finds in a tool with one planted bug, and that the saved scenario replays it.

mod support;

use std::{fs, path::Path, time::Duration};

use mcp_assay::{
    reference::Fault,
    report::{Outcome, Report, Verdict},
    run::{self, CallTools, CommandLine, Fuzz, Options, OwnScenarios, Target},
    spec::{Transport, data::from_yaml},
};
use serde_json::{Value, json};

const TIMEOUT: Duration = Duration::from_secs(2);
const WORK: &str = "{name: work, result: {content: [{type: text, text: done}], structuredContent: {size: 1}},
    outputSchema: {type: object, properties: {size: {minimum: 0}}},
    inputSchema: {type: object, required: [name, size], properties: {
        name: {type: string}, size: {type: integer, maximum: 5000}, list: {type: array, items: {type: number}}}}}";

fn fault(steps: &str) -> &'static Fault {
    Fault::from_yaml(&format!(
        "{{name: t, about: t, with: [production], server: {{tools: [{WORK}]}}, steps: [{steps}]}}"
    ))
    .unwrap()
}

fn when(arguments: &str, action: &str) -> String {
    format!("{{on: receive, where: {{params: {{name: work, arguments: {arguments}}}}}, {action}}}")
}

fn fuzzing(options: &mut Options, folder: &Path) {
    options.call_tools = CallTools::Named(vec!["work".into()]);
    options.fuzz = Some(Fuzz { seed: 0, cases: None, time: None, save: folder.into() });
    options.limits.request = TIMEOUT;
}

fn replaying(options: &mut Options, folder: &Path) {
    options.scenarios = OwnScenarios::read(&[folder.into()]).unwrap();
    options.selection.only = vec!["own".into()];
    options.limits.request = TIMEOUT;
}

fn found(report: &Report) -> Vec<&str> {
    let findings = report.results.iter().filter(|result| result.outcome < Outcome::Note);
    findings.map(|result| result.rule.as_str()).collect()
}

fn saved(folder: &Path) -> Vec<Value> {
    let read = |entry: fs::DirEntry| from_yaml::<Value>(&fs::read(entry.path()).unwrap()).unwrap();
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap())[0]["steps"][0]["arguments"].clone()).collect()
}

#[track_caller]
fn is_found_shrunk_and_replayed(steps: &str, rule: &str, smallest: Value) {
    let folder = tempfile::tempdir().unwrap();
    let report = support::check(&[fault(steps)], Transport::Http, |options| fuzzing(options, folder.path()));
    assert_eq!((found(&report), &report.reason), (vec![rule], &None));
    assert_eq!(saved(folder.path()), [smallest]);
    let replay =
        |steps| support::check(&[fault(steps)], Transport::Http, |it| replaying(it, folder.path())).verdict;
    assert_eq!([replay(steps), replay("")], [Verdict::Fail, Verdict::Pass]);
}

#[test]
fn a_correct_tool_is_clean_on_each_wire_and_every_rule_is_tested() {
    for (transport, revision) in
        [(Transport::Http, "2026-07-28"), (Transport::Http, "2025-06-18"), (Transport::Sse, "2024-11-05")]
    {
        let folder = tempfile::tempdir().unwrap();
        let report = support::check(&[fault("")], transport, |options| {
            fuzzing(options, folder.path());
            options.revisions = vec![revision.parse().unwrap()];
        });
        assert!(
            report.results.iter().all(|it| matches!(it.outcome, Outcome::Pass | Outcome::Note)),
            "{report:?}"
        );
        assert_eq!((report.verdict, saved(folder.path())), (Verdict::Pass, vec![]));
        assert!(
            report.notices[0].ends_with("100 cases, and 0 calls to shrink and confirm"),
            "{:?}",
            report.notices
        );
    }
}

#[test]
fn a_hang_on_a_long_list() {
    let steps = when("{list: {$type: array, $len: {$min: 13}}}", "hang: true");
    is_found_shrunk_and_replayed(&steps, "fuzz.hang", json!({"name": "", "size": 0, "list": vec![0; 13]}));
}

#[test]
fn an_internal_error_past_a_threshold() {
    let steps = when(
        "{name: {$type: string}, size: {$min: 777, $max: 5000}}",
        "answer: {error: {code: -32603, message: x}}",
    );
    is_found_shrunk_and_replayed(&steps, "fuzz.internal-error", json!({"name": "", "size": 777}));
}

#[test]
fn an_uncaught_exception_on_an_emoji() {
    let answer =
        "answer: {result: {isError: true, content: [{type: text, text: Error executing tool work}]}}";
    let steps = when("{name: {$contains: 😀}}", answer);
    is_found_shrunk_and_replayed(&steps, "fuzz.unexplained-error", json!({"name": "😀", "size": 0}));
}

#[test]
fn wrong_structured_output_for_a_negative_number() {
    let steps = "{on: send, where: {result: {structuredContent: {}}}, set: {result/structuredContent/size: '${request.params.arguments.size}'}}";
    is_found_shrunk_and_replayed(
        steps,
        "tools.structured-matches-output-schema",
        json!({"name": "", "size": -1}),
    );
}

#[test]
fn a_bound_that_is_not_enforced() {
    let steps = when("{size: {$min: 5001}}", "set: {params/arguments/size: 5000}");
    is_found_shrunk_and_replayed(&steps, "fuzz.invalid-accepted", json!({"name": "", "size": 5001}));
}

#[test]
fn a_slow_call_is_no_hang() {
    let folder = tempfile::tempdir().unwrap();
    let steps = when("{name: ''}", "delay: 700");
    let report = support::check(&[fault(&steps)], Transport::Http, |options| {
        fuzzing(options, folder.path());
        options.limits.request = TIMEOUT * 5;
        options.fuzz.as_mut().unwrap().cases = Some(40);
    });
    assert_eq!((report.verdict, saved(folder.path())), (Verdict::Pass, vec![]));
    assert!(!report.notices[0].contains(" 0 calls"), "no hang was suspected");
}

#[test]
fn a_crash_of_a_server_that_is_not_ours_is_kept_as_it_was_found() {
    let folder = tempfile::tempdir().unwrap();
    let steps = when("{name: ''}", "drop: true, exit: 1");
    let report = support::check(&[fault(&steps)], Transport::Http, |options| fuzzing(options, folder.path()));
    assert_eq!((found(&report), report.verdict), (vec!["fuzz.crash"], Verdict::Fail));
    assert!(report.reason.unwrap().contains("so that it can be restarted"));
    assert_eq!(saved(folder.path())[0]["name"], "");
}

#[cfg(unix)]
#[test]
fn a_process_that_dies_is_restarted_until_the_case_is_small() {
    // The server's input ends at a line that holds empty text.
    let script = r#"while IFS= read -r line; do case $line in *'"text":""'*) break;; esac; printf '%s\n' "$line"; done | "$0" serve"#;
    let check = |adjust: &dyn Fn(&mut Options)| {
        let mut options =
            Options::new(Target::Stdio(CommandLine::new("sh", ["-c", script, support::BINARY])));
        adjust(&mut options);
        run::runtime().unwrap().block_on(run::check(&options, &|_| (), std::future::pending()))
    };
    let folder = tempfile::tempdir().unwrap();
    let report = check(&|options| {
        fuzzing(options, folder.path());
        options.call_tools = CallTools::Named(vec!["test_echo".into(), "test_simple_text".into()]);
    });
    assert_eq!((found(&report), &report.reason), (vec!["fuzz.crash"], &None));
    assert_eq!(saved(folder.path()), [json!({"text": ""})]);
    assert_eq!(check(&|options| replaying(options, folder.path())).verdict, Verdict::Fail);
}
