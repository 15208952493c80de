use serde_json::{Value, json};

use crate::command::{FAILING, Folder, PASSING, RECORD, WARNING, changed, patched};

/// The exit codes without and with `--strict`.
#[track_caller]
fn assert_diff(old: &Value, new: &Value, exits: [i32; 2], words: &str) {
    let folder = Folder::with(&[("old.json", old), ("new.json", new)]);
    let ran = folder.run(&["diff", "old.json", "new.json"]);
    assert!(ran.stdout.contains(words), "{ran:?}");
    assert_eq!([ran.exit, folder.run(&["diff", "--strict", "old.json", "new.json"]).exit], exits, "{ran:?}");
}

fn with_outcome(rule: &str, outcome: &str) -> Value {
    changed(&RECORD, rule, json!({"outcome": outcome}))
}

#[test]
fn what_was_broken_before_is_no_regression() {
    assert_diff(&RECORD, &RECORD, [0, 0], "No regression");
    assert_diff(
        &RECORD,
        &with_outcome(FAILING, "pass"),
        [0, 0],
        &format!("Fixed\n  {FAILING}  failed → passed"),
    );
}

#[test]
fn a_new_failure_is_a_regression_unless_the_baseline_accepts_it() {
    let old = with_outcome(FAILING, "pass");
    let line = format!("Broke\n  {FAILING}  passed → failed  in 2025-11-25, 2026-07-28");
    assert_diff(&old, &RECORD, [1, 1], &line);
    assert_diff(&with_outcome(FAILING, "untested"), &RECORD, [1, 1], "1 regression");
    assert_diff(&old, &changed(&RECORD, FAILING, json!({"known": true})), [0, 0], "passed → known");
}

#[test]
fn a_failure_that_reaches_another_tool_is_a_regression() {
    let [old, new] =
        [json!(["a"]), json!(["a", "b"])].map(|it| changed(&RECORD, FAILING, json!({"subjects": it})));
    assert_diff(&old, &new, [1, 1], "for a, b");
    assert_diff(&new, &old, [0, 0], "No regression");
}

#[test]
fn new_warnings_and_lost_tests_count_under_strict() {
    assert_diff(&with_outcome(WARNING, "pass"), &RECORD, [0, 1], "passed → warning");
    assert_diff(&RECORD, &with_outcome(PASSING, "untested"), [0, 1], "No longer tested");
    // A failure that can no longer be seen is not fixed.
    assert_diff(&RECORD, &with_outcome(FAILING, "untested"), [0, 1], "No longer tested");
}

#[test]
fn a_lost_server_or_revision_is_one_regression() {
    let dead = Folder::new().run(&["check", "--json", "-", "--", "./no-such-server"]).json();
    assert_diff(&RECORD, &dead, [1, 1], "1 regression");
    let revisions = json!([RECORD["revisions"][0], {"revision": "2026-07-28", "accepted": false}]);
    let mut older = patched(&RECORD, json!({"revisions": revisions}));
    older["results"].as_array_mut().unwrap().retain(|result| result["revision"] != "2026-07-28");
    assert_diff(&RECORD, &older, [1, 1], "2026-07-28 is no longer spoken");
}
