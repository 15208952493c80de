//! What is printed.

use mcp_assay::reference::Fault;

use crate::{
    run::{QUICK, assay, assert_snapshot, command, finish},
    web,
};

#[test]
fn a_clean_run_fits_on_one_screen() {
    let ran = assay(&["demo"]).exits(0);
    assert!(ran.stdout.lines().count() <= 24, "{}", ran.stdout);
    assert_eq!(ran.stderr, "");
}

#[test]
fn a_finding_is_a_complete_bug_report_and_its_rerun_command_finds_it_again() {
    let ran = assay(&[
        "demo",
        "--fault",
        "unknown-method-as-invalid-params",
        "--revision",
        "2025-06-18,2025-11-25",
        QUICK[0],
        QUICK[1],
    ]);
    let ran = ran.exits(0);
    assert_snapshot("terminal-warning", &ran.stdout);
    let rerun = ran.stdout.lines().find_map(|line| line.trim().strip_prefix("rerun")).unwrap();
    let words: Vec<_> = rerun.split_whitespace().skip(1).chain(["--strict"]).collect();
    assay(&words).exits(1).says("WARN jsonrpc.method-not-found");
}

#[test]
fn a_failure_names_all_its_revisions_once() {
    let ran = assay(&[
        "demo",
        "--transport",
        "stdio",
        "--fault",
        "logs-to-stdout",
        "--only",
        "stdio.stdout-only-messages",
    ])
    .exits(1);
    assert_eq!(
        ran.stdout.matches("FAIL stdio.stdout-only-messages  MUST, in 2024-11-05 to 2026-07-28").count(),
        1,
        "{}",
        ran.stdout
    );
}

#[test]
fn untested_rules_say_what_would_unlock_them() {
    let arguments = [
        "demo",
        "--fault",
        "production",
        "--only",
        "mrtr.state-tamper-rejected,jsonrpc.method-not-found",
        "--revision",
        "latest",
    ];
    assert_snapshot(
        "terminal-untested",
        &assay(&[&arguments[..], &["--transport", "stdio", "--verbose"]].concat()).exits(0).stdout,
    );
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let coloured = |variables: &[(&str, &str)]| {
        finish(command(&["demo"]).args(QUICK).envs(variables.iter().copied())).stdout.contains('\u{1b}')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_servers_text_cannot_drive_the_terminal() {
    let fault =
        r#"{name: n, about: a, steps: [{on: send, at: result/serverInfo, set: {name: "\e[2J\u202eevil"}}]}"#;
    let url = format!("http://{}/mcp", web::reference(vec![Fault::from_yaml(fault).unwrap()]));
    let ran =
        finish(command(&["check", &url, "--revision", "2025-11-25"]).args(QUICK).env("CLICOLOR_FORCE", "1"));
    ran.exits(0).says(r"\u{1b}[2J\u{202e}evil");
}

#[test]
fn json_on_stdout_has_it_to_itself() {
    let ran = assay(&[&["demo", "--json", "-", "--revision", "2025-11-25"], &QUICK[..]].concat())
        .exits(0)
        .says("PASS");
    let (report, result) = (ran.json(), &ran.json()["results"][0]);
    assert_eq!((&report["format"], &report["verdict"]), (&1.into(), &"pass".into()));
    assert_eq!(
        ["rule", "revision", "level", "outcome"].map(|key| result[key].clone()),
        [QUICK[1], "2025-11-25", "SHOULD", "pass"]
    );
}

#[test]
fn explain_shows_a_rule() {
    assert_snapshot("explain", &assay(&["explain", "mrtr.state-tamper-rejected"]).exits(0).stdout);
}

/// The snapshot makes any loss of coverage show in review.
#[test]
fn every_rule_is_checked_or_says_why_not() {
    let rules = assay(&["rules", "--json"]).exits(0).json();
    let line = |rule: &serde_json::Value| {
        assert_eq!(rule["status"] == "unchecked", rule["reason"].is_string(), "{rule}");
        ["id", "level", "status"].map(|key| rule[key].as_str().unwrap()).join(" ") + "\n"
    };
    assert_snapshot("rule-coverage", &rules.as_array().unwrap().iter().map(line).collect::<String>());
}
