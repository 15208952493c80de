//! Keeps docs/official-suite.md true to the catalogue.

use std::{collections::HashSet, fs};

use mcp_assay::spec::{Revisions, Rule, Transport};
use serde_json::Value;

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_scenario_maps_to_checked_rules_on_all_its_revisions() {
    let page = read("docs/official-suite.md");
    let mut scenarios = HashSet::new();
    for row in page.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let ["", scenario, revisions, rules, left_out, ""] = cells[..] else {
            panic!("not four cells: {row}")
        };
        assert!(scenarios.insert(scenario), "{scenario} has two rows");
        assert!(
            left_out.is_empty() || left_out.contains(": "),
            "{scenario} leaves something out for no reason"
        );
        if rules.is_empty() && !left_out.is_empty() {
            continue;
        }
        let revisions: Revisions = serde_json::from_value(revisions.into()).unwrap();
        let rules: Vec<_> = rules.split(", ").map(|id| Rule::find(id.trim_matches('`')).unwrap()).collect();
        // That suite speaks Streamable HTTP only.
        let binds = |rule: &Rule, revision| rule.binds(revision, Transport::Http);
        for rule in &rules {
            assert!(rule.unchecked.is_none(), "{scenario}: {} is not checked", rule.id);
            assert!(
                revisions.iter().any(|it| binds(rule, it)),
                "{scenario}: {} does not bind there",
                rule.id
            );
        }
        for revision in revisions.iter() {
            assert!(rules.iter().any(|rule| binds(rule, revision)), "{scenario} has no rule for {revision}");
        }
    }
    assert!(!scenarios.is_empty());
}

#[test]
fn the_page_describes_the_version_that_is_installed() {
    let package: Value = serde_json::from_str(&read("interop/official/package.json")).unwrap();
    let version = package["dependencies"]["@modelcontextprotocol/conformance"].as_str().unwrap();
    assert!(
        read("docs/official-suite.md").contains(&format!(" {version} ")),
        "review the page for {version}"
    );
}
