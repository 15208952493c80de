//! `--host`, and the size of the tool list.

use std::path::Path;

use mcp_assay::spec::Rule;

use crate::run::{BINARY, Ran, assay, assay_in, folder_with};

fn dotted(folder: &Path, flags: &[&str]) -> Ran {
    let server = ["--", BINARY, "serve", "--fault", "dotted-tool-name"];
    assay_in(folder, &[&["check", "--only", "hosts", "--revision", "latest"], flags, &server].concat())
}

#[test]
fn a_limit_fails_only_for_a_host_that_has_it() {
    let folder = folder_with(&[]);
    let check = |flags: &[&str]| dotted(folder.path(), flags);
    check(&["--strict"]).exits(0).says("1 note of advice").says("hosts.name-characters");
    check(&["--host", "cursor,OpenAI"]).exits(0);
    check(&["--host", "all"]).exits(1);
    let failed = check(&["--host", "Claude Desktop"]).exits(1);
    let failed = failed.says("\"files.read\", which is reported to be rejected by");
    failed.says("--host claude-desktop").says("no MUST rule broken, 1 host limit exceeded");
    check(&["--host", "cursr"]).exits(2).says("did you mean `cursor`?");
}

#[test]
fn hosts_can_be_configured_and_their_failures_baselined() {
    let folder = folder_with(&[("mcp-assay.yaml", "hosts: [codex]")]);
    dotted(folder.path(), &[]).exits(1);
    dotted(folder.path(), &["--write-baseline", "known.yaml"]).exits(0);
    dotted(folder.path(), &["--baseline", "known.yaml"]).exits(0).says("1 known");
    let mended = ["check", "--only", "hosts", "--baseline", "known.yaml", "--", BINARY, "serve", "--fault"];
    assay_in(folder.path(), &[&mended[..], &["within-host-limits"]].concat())
        .exits(1)
        .says("hosts.name-characters is no longer broken in 2026-07-28 for files.read");
}

#[test]
fn the_tool_list_is_measured_over_all_its_pages() {
    let run =
        assay(&["demo", "--fault", "long-lists", "--only", "hosts", "--revision", "latest", "--json", "-"]);
    let list = &run.says("Tool list: 2000 tools in").json()["tool_list"];
    let largest = list["largest"][0][1].as_u64().unwrap();
    assert!((1900 * largest..=2000 * largest).contains(&list["bytes"].as_u64().unwrap()), "{list}");
}

#[test]
fn the_manual_names_the_hosts_of_each_limit() {
    let page = include_str!("../../docs/hosts.md");
    for rule in Rule::all().iter().filter(|rule| rule.is_host_limit()) {
        let row = page.lines().find(|line| line.starts_with(&format!("| [`{}`]", rule.id)));
        assert!(
            row.is_some_and(|row| row.ends_with(&format!("| {} |", rule.rejected_by.join(", ")))),
            "{}",
            rule.id
        );
    }
}
