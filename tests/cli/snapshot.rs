//! `snapshot`.

use std::{fs, path::Path};

use serde_json::Value;

use crate::run::{BINARY, Ran, assay, assay_in, assert_snapshot, command, finish, folder_with};
use crate::web;

const FILE: &str = "surface.json";

fn snapshot(folder: &Path, flags: &[&str], faults: &[&str]) -> Ran {
    let faults: Vec<_> = faults.iter().flat_map(|fault| ["--fault", fault]).collect();
    assay_in(folder, &[&["snapshot", FILE], flags, &["--", BINARY, "serve"], &faults].concat())
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[track_caller]
fn assert_fits(format: &str, text: &str) {
    let value: Value = serde_json::from_str(text).unwrap();
    jsonschema::validate(&assay(&["schema", format]).json(), &value).unwrap();
}

#[test]
fn neither_paging_nor_the_transport_nor_line_ends_are_drift() {
    let folder = folder_with(&[]);
    let folder = folder.path();
    snapshot(folder, &[], &[]).exits(0).says("Wrote surface.json for 2026-07-28");
    let first = read(folder, FILE);
    assert_fits("snapshot", &first);
    snapshot(folder, &[], &["odd-pages"]).exits(0);
    assert_eq!(read(folder, FILE), first);
    fs::write(folder.join(FILE), format!("\u{feff}{}", first.replace('\n', "\r\n"))).unwrap();
    let url = format!("http://{}/mcp", web::reference(Vec::new()));
    assay_in(folder, &["snapshot", FILE, "--check", &url]).exits(0).says("No change since the snapshot");
}

#[test]
fn drift_fails_and_shows_in_every_report() {
    let folder = folder_with(&[]);
    let folder = folder.path();
    snapshot(folder, &[], &["dotted-tool-name"]).exits(0);
    let edited = read(folder, FILE)
        .replace(r#""name": "files.read""#, r#""name": "files.read", "title": "<b>R\u200bead\u001b[2J""#)
        .replace(r#""default": "array""#, r#""default": "list", "type": "array""#)
        .replace(r#""type": "string""#, r#""type": ["null", "string"]"#);
    fs::write(folder.join(FILE), &edited).unwrap();
    let reports =
        ["--check", "--json", "run.json", "--junit", "run.xml", "--markdown", "run.md", "--html", "run.html"];
    let shown = snapshot(folder, &reports, &["dotted-tool-name", "array-or-null"]).exits(1);
    let shown = shown.says("To accept the changes: mcp-assay snapshot surface.json -- ").stdout;
    assert_snapshot("snapshot-drift", shown.split_once("\n\n").unwrap().1);
    assert_eq!(read(folder, FILE), edited);
    assert_fits("report", &read(folder, "run.json"));
    assert_eq!(assay_in(folder, &["report", "run.json"]).stdout, shown);
    for name in ["run.xml", "run.md", "run.html"] {
        assert!(read(folder, name).contains(r"R\u200bead\u001b[2J"), "{name}");
    }
    assert!(!read(folder, "run.html").contains("<b>R"));
}

#[test]
fn a_list_that_breaks_off_is_no_verdict_and_writes_nothing() {
    let folder = folder_with(&[]);
    let folder = folder.path();
    snapshot(folder, &[], &[]).exits(0);
    let before = read(folder, FILE);
    snapshot(folder, &[], &["refuses-own-cursor"]).exits(3).says("resources/list got");
    snapshot(folder, &["--check"], &["refuses-own-cursor"]).exits(3);
    snapshot(folder, &["--max-pages", "1"], &[]).exits(3).says("--max-pages");
    assert_eq!(read(folder, FILE), before);
    snapshot(folder, &["--without", "resources"], &["refuses-own-cursor"]).exits(0);
    assert_fits("snapshot", &read(folder, FILE));
    snapshot(folder, &["--check"], &["truncated-list"]).exits(0).says("Not in the snapshot: resources");
}

#[test]
fn it_takes_the_newest_revision_that_is_spoken_and_asked_for() {
    let folder = folder_with(&[]);
    let folder = folder.path();
    snapshot(folder, &[], &["one-revision"]).exits(0).says("for 2025-06-18");
    snapshot(folder, &["--check", "--revision", "2025-06-18"], &[]).exits(0);
    snapshot(folder, &["--check"], &[]).exits(1).says("--revision chooses it");
    snapshot(folder, &["--revision", "latest"], &["one-revision"]).exits(3).says("does not speak 2026-07-28");
}

#[test]
fn each_configured_target_has_a_file_and_the_settings_of_check_are_left_alone() {
    let settings = "only: ping\nreports: {json: run.json}\ntargets:\n  one: {command: [BINARY, serve]}\n  two: {command: no-such-server}";
    let folder = folder_with(&[("mcp-assay.yaml", settings)]);
    let folder = folder.path();
    assay_in(folder, &["snapshot", FILE]).exits(3).says("Wrote surface.one.json");
    assay_in(folder, &["snapshot", FILE, "--check"]).exits(2).says("there is no snapshot surface.two.json");
    assay_in(folder, &["snapshot", FILE, "--check", "--target", "one"]).exits(0);
    assert!(!folder.join("run.json").exists());
}

#[test]
fn a_secret_that_the_server_lists_stays_out_of_the_file() {
    let folder = folder_with(&[]);
    let with_secret = |flags: &[&str]| {
        let mut command = command(&[&["snapshot", FILE], flags, &["--", BINARY, "serve"]].concat());
        finish(command.current_dir(&folder).env("API_TOKEN", "static-binary"))
    };
    snapshot(folder.path(), &[], &[]).exits(0);
    with_secret(&["--check"]).exits(0);
    with_secret(&[]).exits(0).says("masked");
    assert!(!read(folder.path(), FILE).contains("static-binary"));
}

#[test]
fn a_wrong_file_or_flag_is_refused() {
    let refused = |text: &str, flags: &[&str], message: &str| {
        let folder = folder_with(&[(FILE, text)]);
        snapshot(folder.path(), flags, &[]).exits(2).says(message);
        assert_eq!(read(folder.path(), FILE), text);
    };
    refused("print('my server')", &[], "left as it is");
    refused("{\n<<<<<<< HEAD", &["--check"], "line 2");
    refused(r#"{"format": 1, "verdict": "pass"}"#, &["--check"], "not a snapshot");
    refused(r#"{"format": 2}"#, &["--check"], "upgrade");
    refused(r#"{"format": 1, "revision": "2025-11-25"}"#, &["--check"], "has no `capabilities`");
    refused("", &["--call-tools", "all"], "is for `check`");
    refused("", &["--json", "run.json"], "--check");
    assay(&["snapshot", "http://127.0.0.1:1/mcp"]).exits(2).says("the file comes before the URL");
}
