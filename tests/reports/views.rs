//! What the views say of a record.

use serde_json::{Value, json};

use crate::command::{FAILING, Folder, RECORD, WARNING, changed, patched, results};

fn view(record: &Value, format: &str) -> String {
    Folder::with(&[("a.json", record)]).run(&["report", "a.json", format, "-"]).stdout
}

#[test]
fn the_badge_claims_only_what_passed() {
    let with = |verdict: &str, verdicts: [&str; 2]| {
        let mut record = patched(&RECORD, json!({"verdict": verdict, "only": null}));
        (0..2).for_each(|place| record["revisions"][place]["verdict"] = verdicts[place].into());
        record
    };
    let clean = with("pass", ["pass", "pass"]);
    for (record, message) in [
        (clean.clone(), "passes 2025-11-25, 2026-07-28"),
        (with("fail", ["pass", "fail"]), "passes 2025-11-25 · fails 1 more"),
        (with("fail", ["fail", "fail"]), "failing"),
        (with("incomplete", ["incomplete", "incomplete"]), "no verdict"),
        (patched(&clean, json!({"skip": ["http"]})), "passes 2025-11-25, 2026-07-28 · some rules only"),
        (changed(&clean, FAILING, json!({"known": true})), "passes 2025-11-25, 2026-07-28 · with a baseline"),
    ] {
        let badge = view(&record, "--badge");
        assert!(badge.contains(&format!("<title>MCP: {message}</title>")), "{badge}");
    }
}

#[test]
fn each_view_shows_the_baseline() {
    let record = changed(&RECORD, FAILING, json!({"known": true, "known_reason": "a proxy checks it"}));
    let record = patched(&record, json!({"stale": ["ping.answered passes now"]}));
    for format in ["--html", "--junit", "--markdown"] {
        let text = view(&record, format);
        assert!(text.contains("a proxy checks it") && text.contains("ping.answered passes now"), "{format}");
    }
}

#[test]
fn a_run_names_the_sdks_that_share_a_finding() {
    // Like the fault, most SDKs serve a list whatever the cursor.
    let board: Value = include_str!("../../reports/scoreboard.json").parse().unwrap();
    let named = results(&RECORD, WARNING).next().unwrap()["also_seen"].as_array().unwrap();
    assert!(
        named.iter().all(|name| board["servers"].as_array().unwrap().iter().any(|it| it["name"] == *name))
    );
}

#[test]
fn each_view_names_those_sdks() {
    let record = changed(&RECORD, FAILING, json!({"also_seen": ["One SDK", "Another"]}));
    let terminal = Folder::with(&[("a.json", &record)]).run(&["report", "a.json"]).stdout;
    assert!(terminal.contains("also seen in One SDK, Another"), "{terminal}");
    for format in ["--html", "--junit", "--markdown"] {
        assert!(view(&record, format).contains("in One SDK, Another"), "{format}");
    }
}

#[test]
fn a_rule_that_has_left_the_catalogue_is_shown_whole() {
    let record: Value = RECORD.to_string().replace(FAILING, "gone.for-good").parse().unwrap();
    let words = json!({"statement": "It was once so.", "fix": "Make it so."});
    let record = patched(&record, json!({"rules": {"gone.for-good": words}}));
    for format in ["--html", "--junit", "--markdown"] {
        let text = view(&record, format);
        assert!(text.contains("It was once so.") && text.contains("Make it so."), "{format}");
    }
}

#[test]
fn markdown_fits_a_comment_however_much_is_broken() {
    let failure = results(&RECORD, FAILING).next().unwrap();
    let many = (0..2000).map(|number| patched(failure, json!({"rule": format!("many.rule-{number}")})));
    let markdown = view(&patched(&RECORD, json!({"results": many.collect::<Value>()})), "--markdown");
    assert!(
        (50_000..65_536).contains(&markdown.len()) && markdown.contains("Cut here"),
        "{}",
        markdown.len()
    );
    assert_eq!(markdown.matches("<details>").count(), markdown.matches("</details>").count());
}
