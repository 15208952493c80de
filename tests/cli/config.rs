//! `mcp-assay.yaml`.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use crate::{
    run::{BINARY, QUICK, assay, assay_in, command, finish, folder_with},
    web,
};

const FILE: &str = "mcp-assay.yaml";

fn schema() -> Value {
    assay(&["schema", "config"]).exits(0).json()
}

#[test]
fn init_writes_a_file_with_which_plain_check_works() {
    let folder = folder_with(&[]);
    assay_in(folder.path(), &["init", "--", BINARY, "serve"]).exits(0);
    assay_in(folder.path(), &["check", QUICK[0], QUICK[1]]).exits(0).says("over stdio");
    assay_in(folder.path(), &["init"]).exits(2).says("already there");
    let written = mcp_assay::spec::data::from_yaml(&fs::read(folder.path().join(FILE)).unwrap()).unwrap();
    jsonschema::validate(&schema(), &written).unwrap();
}

#[test]
fn the_schema_has_exactly_the_keys_that_are_accepted() {
    let refusal = assay_in(folder_with(&[(FILE, "qqq: 1")]).path(), &["check"]).exits(2).stderr;
    let listed = refusal.split_once("expected one of ").unwrap().1.split(", ");
    let accepted: BTreeSet<_> = listed.map(|key| key.trim().trim_matches('`').to_owned()).collect();
    assert_eq!(
        accepted,
        schema()["definitions"]["settings"]["properties"].as_object().unwrap().keys().cloned().collect()
    );
}

#[cfg(unix)]
#[test]
fn a_target_gets_its_environment_and_folder_and_its_secret_stays_out_of_reports() {
    let settings = "\u{feff}only: jsonrpc.method-not-found\r\nreports: {json: out/run.json}\r\ntargets:\r\n  broken:\r\n    directory: sub\r\n    \
                    env: {API_KEY: '${GIVEN}', PORT: 80}\r\n    command: sh -c 'echo $API_KEY $PORT | tee seen >&2; exit 1'\r\n";
    let folder = folder_with(&[("project/mcp-assay.yaml", settings), ("project/sub/seen", "")]);
    let mut check = command(&["check", "--config", "project/mcp-assay.yaml"]);
    finish(check.current_dir(&folder)).exits(2).says("line 6").says("GIVEN, which is not set");
    finish(check.env("GIVEN", "open-sesame")).exits(3).says("REDACTED 80");
    let read = |name| fs::read_to_string(folder.path().join("project").join(name)).unwrap();
    assert_eq!(read("sub/seen"), "open-sesame 80\n");
    assert!(!read("out/run.json").contains("open-sesame"));
}

#[test]
fn each_era_may_have_its_own_server_and_flags_override_the_file() {
    let modern = web::reference(vec![mcp_assay::reference::Fault::named("modern-only").unwrap()]);
    let settings = format!(
        "only: [ping.answered]\ntargets:\n  split:\n    command: [BINARY, serve, --fault, handshake-only]\n    \
         per_revision:\n      2026-07-28..: {{url: 'http://{modern}/mcp'}}\n"
    );
    let report =
        assay_in(folder_with(&[(FILE, &settings)]).path(), &["check", "--json", "-", QUICK[0], QUICK[1]])
            .exits(0)
            .json();
    let accepted = report["revisions"].as_array().unwrap().iter().filter(|entry| entry["accepted"] == true);
    assert_eq!((accepted.count(), &report["results"][0]["rule"]), (5, &QUICK[1].into()));
}

#[test]
fn several_targets_have_a_baseline_each() {
    let settings = "only: jsonrpc.method-not-found\nstrict: true\nbaseline: known.yaml\ntargets:\n  good: {command: [BINARY, serve]}\n  \
                    bad: {command: [BINARY, serve, --fault, unknown-method-as-invalid-params]}\n";
    let folder = folder_with(&[(FILE, settings), ("known.good.yaml", ""), ("known.bad.yaml", "")]);
    assay_in(folder.path(), &["check"]).exits(1).says("--revision 2026-07-28 --target bad");
    assay_in(folder.path(), &["check", "--target", "good"]).exits(0);
    assay_in(folder.path(), &["check", "--write-baseline"]).exits(0);
    assay_in(folder.path(), &["check", "--target", "bad"]).exits(0).says("KNOWN");
}

#[test]
fn the_files_credentials_do_not_follow_a_url_on_the_command_line() {
    let (address, requests) = web::canned("401 Unauthorized".into(), "");
    let folder = folder_with(&[(FILE, "url: http://127.0.0.1:1/mcp\nheaders: {X-Key: open-sesame}\n")]);
    assay_in(folder.path(), &["check", &format!("http://{address}/mcp")]).exits(3);
    assert!(!requests.recv().unwrap().contains("open-sesame"));
}

#[test]
fn a_role_lets_the_users_own_tool_be_tested() {
    let settings = "only: mrtr.state-tamper-rejected\ncommand: [BINARY, serve, --fault, accepts-altered-state]\n\
                    roles:\n  protected-state: {tool: test_input_required_result_tampered_state}\n";
    let plain = mcp_assay::reference::Fault::from_yaml(
        "{name: n, about: a, with: [accepts-altered-state], server: {without: [test_simple_text]}}",
    );
    let url = format!("http://{}/mcp", web::reference(vec![plain.unwrap()]));
    assay_in(folder_with(&[]).path(), &["check", &url, "--only", "mrtr.state-tamper-rejected"]).exits(3);
    assay_in(folder_with(&[(FILE, settings)]).path(), &["check", &url])
        .exits(1)
        .says("FAIL mrtr.state-tamper-rejected");
    let misspelt = folder_with(&[(FILE, &settings.replace("tampered_state", "gone"))]);
    assay_in(misspelt.path(), &["check", &url]).exits(3).says("which the server does not list");
}

#[test]
fn a_mistake_names_file_line_and_cause_before_any_server_starts() {
    let mistakes = [
        ("timeuot: 5", "did you mean `timeout`?"),
        ("timeout: soon", "such as 30"),
        ("revisions: [2025-01-01]", "unknown revision"),
        ("roles: {protectd-state: {tool: x}}", "did you mean `protected-state`?"),
        ("url: localhost:3000", "starts with http://"),
        ("directory: nowhere", "there is no folder"),
    ];
    for (line, cause) in mistakes {
        let folder = folder_with(&[(FILE, &format!("command: touch started\n{line}\n"))]);
        assay_in(folder.path(), &["check"]).exits(2).says("mcp-assay.yaml: line 2").says(cause);
        assert!(!folder.path().join("started").exists());
    }
}
