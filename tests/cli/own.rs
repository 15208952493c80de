//! `check --scenarios`.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use crate::run::{BINARY, Ran, assay, assay_in, folder_with};

const ECHO: &str = "- id: Echo back\n  steps:\n    - tool: test_echo\n      arguments: {text: hello}\n      expect: {text: hello}\n";
const OWN: [&str; 5] = ["check", "--scenarios", "s", "--only", "own"];

fn play(text: &str, flags: &[&str], faults: &[&str]) -> Ran {
    let folder = folder_with(&[("s/a.yaml", text)]);
    let server = [&["--", BINARY, "serve"], faults].concat();
    assay_in(folder.path(), &[&OWN, flags, &server].concat())
}

/// The command would leave a file, had it been started.
fn refusal(text: &str) -> Ran {
    let folder = folder_with(&[("s/a.yaml", text)]);
    let ran = assay_in(folder.path(), &[&OWN[..], &["--", BINARY, "init"]].concat()).exits(2);
    assert!(!folder.path().join("mcp-assay.yaml").exists());
    ran
}

fn outcomes<'a>(report: &'a Value, rule: &str) -> Vec<&'a str> {
    let results = report["results"].as_array().unwrap().iter().filter(|result| result["rule"] == rule);
    results.map(|result| result["outcome"].as_str().unwrap()).collect()
}

#[test]
fn the_examples_in_the_manual_fit_the_schema_and_hold_on_every_transport() {
    let blocks = include_str!("../../docs/own-scenarios.md").split("```yaml\n").skip(1);
    let text: String = blocks.map(|block| block.split("```").next().unwrap()).collect();
    let written: Value = mcp_assay::spec::data::from_yaml(text.as_bytes()).unwrap();
    jsonschema::validate(&assay(&["schema", "scenarios"]).json(), &written).unwrap();
    let folder = folder_with(&[("s/a.yaml", &text)]);
    for transport in ["stdio", "http", "sse"] {
        let words = [&["demo", "--transport", transport, "--strict", "--json", "-"], &OWN[1..]].concat();
        let report = assay_in(folder.path(), &words).exits(0).json();
        let own = report["rules"].as_object().unwrap().keys().filter(|id| id.starts_with("own."));
        assert_eq!(own.clone().count(), written.as_array().unwrap().len());
        own.for_each(|id| assert_eq!(outcomes(&report, id)[2..], ["pass"; 3], "{id} over {transport}"));
        assert_eq!(outcomes(&report, "own.capital"), ["pass"; 5]);
        assert_eq!(outcomes(&report, "own.sign-up")[..2], ["not-applicable"; 2]);
    }
}

#[test]
fn the_schema_and_the_manual_have_exactly_the_keys_that_are_accepted() {
    let schema = assay(&["schema", "scenarios"]).json();
    for (definition, text) in [
        ("scenario", "- qqq: 1"),
        ("step", "- steps: [qqq: 1]"),
        ("answers", "- steps: [answers: {qqq: 1}]"),
        ("expect", "- steps: [expect: {qqq: 1}]"),
    ] {
        let refusal = refusal(text).stderr;
        let listed = refusal.split_once("expected one of ").unwrap().1.split(", ");
        let accepted: BTreeSet<_> = listed.map(|key| key.trim().trim_matches('`').to_owned()).collect();
        let published = schema["definitions"][definition]["properties"].as_object().unwrap();
        let advice =
            "a key of the users' format belongs in schemas/scenarios.schema.json and docs/own-scenarios.md";
        assert_eq!(accepted, published.keys().cloned().collect(), "{advice}");
        for key in accepted {
            assert!(
                include_str!("../../docs/own-scenarios.md").contains(&format!("`{key}")),
                "{key}: {advice}"
            );
        }
    }
}

#[test]
fn a_mismatch_is_a_diff_of_the_file_in_every_report() {
    let text =
        format!("\u{feff}# é\n{}", ECHO.replace("expect: {text: hello}", "expect: {text: héllo} # why"));
    for format in ["--json", "--junit", "--markdown", "--html"] {
        let ran = play(&text.replace('\n', "\r\n"), &["--revision", "latest", format, "-"], &[]).exits(1);
        assert!(ran.stdout.contains("-       expect: {text: héllo} # why"), "{}", ran.stdout);
        if format == "--json" {
            jsonschema::validate(&assay(&["schema", "report"]).json(), &ran.json()).unwrap();
        }
        ran.says("FAIL own.echo-back").says("a.yaml:6").says("+       expect: {text: \"hello\"} # why");
    }
}

#[test]
fn long_texts_are_shown_where_they_differ() {
    let start = "x".repeat(500);
    let text = ECHO.replacen("hello", &format!("{start}one"), 1).replacen("hello", &format!("{start}two"), 1);
    play(&text, &["--revision", "latest"], &[]).exits(1).says("xone\"").says("xtwo\"");
}

#[test]
fn a_step_must_succeed_unless_it_says_otherwise() {
    let failing = |expect: &str| {
        let text = format!("id: a\nsteps: [{{tool: test_error_handling, expect: {expect}}}]");
        play(&text, &["--revision", "latest"], &[])
    };
    failing("{text: This tool always fails.}").exits(1).says("a result with isError");
    failing("{outcome: failure}").exits(0);
    failing("{result: {isError: true}}").exits(0);
    failing("{error: {code: -32602}}").exits(1);
}

#[test]
fn the_rules_of_the_wire_watch() {
    let text = "id: a\nsteps: [tool: test_structured_output]";
    let ran =
        play(text, &["--revision", "latest", "--json", "-"], &["--fault", "structured-content-mistyped"])
            .exits(1);
    assert_eq!(outcomes(&ran.json(), "own.a"), ["pass"]);
    assert_eq!(outcomes(&ran.json(), "tools.structured-matches-output-schema"), ["fail"]);
}

#[test]
fn a_scenario_that_is_never_played_is_no_pass() {
    let text = ECHO.replace("  steps", "  transports: [sse]\n  steps");
    play(&text, &["--revision", "latest"], &[]).exits(3).says("Not played");
    play(ECHO, &["--only", "own.ecko-back"], &[]).exits(3).says("did you mean `own.echo-back`");
}

#[test]
fn a_baseline_accepts_a_scenario_until_it_holds() {
    let settings =
        "command: [BINARY, serve]\nscenarios: s\nonly: own\nrevisions: latest\nbaseline: known.yaml";
    let broken = ECHO.replacen("hello", "bye", 1);
    let folder =
        folder_with(&[("p/mcp-assay.yaml", settings), ("p/s/deep/a.YML", &broken), ("p/s/notes.txt", "{")]);
    let check = |flags: &[&str]| {
        assay_in(folder.path(), &[&["check", "--config", "p/mcp-assay.yaml"], flags].concat())
    };
    check(&["--write-baseline"]).exits(0);
    check(&[]).exits(0).says("KNOWN own.echo-back");
    fs::write(folder.path().join("p/s/deep/a.YML"), ECHO).unwrap();
    check(&[]).exits(1).says("own.echo-back is no longer broken");
}

#[test]
fn a_mistake_names_its_line_and_cause_before_any_server_starts() {
    for (from, to, line, cause) in [
        ("arguments", "argumnets", "line 4", "did you mean `arguments`?"),
        ("expect: {text", "expect: {txet", "line 5", "did you mean `text`?"),
        ("expect: {text: hello}", "expect:\n        text:\n          $contain: a", "line 7", "`$contains`?"),
        ("{text: hello}", "{text: '${uniqe}'}", "line 4", "did you mean `unique`?"),
        ("{text: hello}", "{text: ${unique}}", "line 4", "needs quotes"),
        ("{text: hello}", "[hello]", "line 4", "expected a map"),
        ("tool: test_echo", "tool: a\n      prompt: b", "line 3", "exactly one of"),
        ("tool: test_echo", "tool: ${unique}", "line 3", "written out"),
        ("tool: test_echo\n      arguments", "call: tools/call\n      params", "line 3", "`tool: NAME`"),
        ("tool: test_echo", "call: ping", "line 4", "`params` with `call`"),
        ("  steps", "  revisions: 2025\n  steps", "line 2", "unknown revision"),
        ("- id", "- {id: echo-back, steps: [call: ping]}\n- id", "line 2", "also the id"),
        ("- id", "[]\n---\n- id", "line 3", "more than one YAML document"),
    ] {
        refusal(&ECHO.replacen(from, to, 1)).says(&format!("a.yaml: {line}")).says(cause);
    }
    refusal("# later").says("holds no scenario");
    assay(&["check", "--scenarios", "nowhere", "--", BINARY]).exits(2).says("cannot read nowhere");
}
