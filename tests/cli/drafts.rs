//! The rules of a draft extension are shown apart, and fail a run only when asked.

use std::{fs, path::Path};

use crate::run::{Ran, assay_in, folder_with};

const RULE: &str = "tasks-ext.get-unknown-id";

fn demo(folder: &Path, flags: &[&str]) -> Ran {
    let fixed =
        ["demo", "--fault", "unknown-task-get-internal-error", "--revision", "latest", "--only", RULE];
    assay_in(folder, &[&fixed, flags].concat())
}

#[test]
fn a_broken_draft_is_named_as_one_in_every_report_and_passes() {
    let folder = folder_with(&[]);
    let flags = ["--strict", "--json", "j", "--html", "h", "--junit", "x", "--markdown", "m"];
    demo(folder.path(), &flags).exits(0).says(&format!("DRAFT {RULE}"));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let result = &serde_json::from_str::<serde_json::Value>(&read("j")).unwrap()["results"][0];
    assert!(result["outcome"] == "fail" && result["draft"] == true && result["waived"] == true, "{result}");
    assert!(read("h").contains("draft finding") && read("m").contains("draft finding"));
    assert!(read("x").contains("from a draft") && !read("x").contains("<failure"));
}

#[test]
fn it_fails_under_gate_drafts() {
    let folder = folder_with(&[]);
    demo(folder.path(), &["--gate-drafts"]).exits(1).says(&format!("FAIL {RULE}")).says("draft extension");
}
