//! Which saved runs become one server, and which stand side by side.

use serde_json::{Value, json};

use crate::{
    command::{FAILING, Folder, PASSING, RECORD, changed, patched, results},
    schema::assert_valid,
};

fn only_revision(revision: &str) -> Value {
    let mut record = RECORD.clone();
    for list in ["results", "revisions"] {
        record[list].as_array_mut().unwrap().retain(|entry| entry["revision"] == revision);
    }
    record
}

#[test]
fn runs_split_by_revision_merge_into_the_whole() {
    let folder = Folder::with(&[
        ("new.json", &only_revision("2026-07-28")),
        ("old.json", &only_revision("2025-11-25")),
    ]);
    let merged = folder.run(&["report", "new.json", "old.json", "--json", "-"]).json();
    assert_eq!(merged["revisions"], RECORD["revisions"]);
    let [merged, whole] = [&merged, &RECORD].map(|record| record["results"].as_array().unwrap());
    assert!(merged.len() == whole.len() && whole.iter().all(|result| merged.contains(result)));
}

#[test]
fn runs_split_by_transport_keep_the_worst_result() {
    let stdio = patched(&RECORD, json!({"verdict": "pass", "server": {"transport": "stdio"}}));
    let stdio = changed(&stdio, FAILING, json!({"outcome": "not-applicable"}));
    let stdio = changed(&stdio, PASSING, json!({"outcome": "untested", "message": "no occasion"}));
    let folder = Folder::with(&[("stdio.json", &stdio), ("http.json", &RECORD)]);
    let merged = folder.run(&["report", "stdio.json", "http.json", "--json", "-"]).json();
    assert_valid(&merged);
    assert_eq!((&merged["verdict"], &merged["server"]["also_over"]), (&json!("fail"), &json!(["http"])));
    for (rule, outcome) in [(FAILING, "fail"), (PASSING, "pass")] {
        let seen: Vec<_> = results(&merged, rule).map(|it| json!([it["outcome"], it["over"]])).collect();
        assert_eq!(seen, vec![json!([outcome, ["http"]]); 2]);
    }
}

#[test]
fn a_job_that_never_reached_the_server_spoils_the_merged_pass() {
    let good = patched(&changed(&RECORD, FAILING, json!({"outcome": "pass"})), json!({"verdict": "pass"}));
    let folder = Folder::with(&[("good.json", &good)]);
    folder.run(&["check", "--json", "dead.json", "--", "./no-such-server"]);
    let merged = folder.run(&["report", "ours=good.json", "ours=dead.json", "--json", "-"]).json();
    assert_eq!(merged["verdict"], "incomplete");
}

#[test]
fn other_versions_repeated_runs_and_named_runs_stand_side_by_side() {
    let next = patched(&only_revision("2026-07-28"), json!({"server": {"version": "99"}}));
    let (old, new) = (only_revision("2025-11-25"), only_revision("2026-07-28"));
    let folder = Folder::with(&[("old.json", &old), ("new.json", &new), ("next.json", &next)]);
    for (runs, label) in [
        (["old.json", "next.json"], " 99`"),
        (["old.json", "old.json"], " (2)`"),
        (["a=old.json", "b=new.json"], "`b`"),
    ] {
        let markdown = folder.run(&["report", runs[0], runs[1], "--markdown", "-"]).stdout;
        assert!(markdown.contains("2 servers") && markdown.contains(label), "{markdown}");
        folder.run(&["report", runs[0], runs[1], "--badge", "b.svg"]).refused_with("describe one server");
    }
}
