//! Reading saved runs, and writing reports.

use std::fs;

use serde_json::json;

use crate::command::{EVERY_FORMAT, Folder, PASSING, RECORD, patched};

#[test]
fn one_run_writes_every_format_and_a_saved_run_gives_the_same() {
    let folder = Folder::new();
    let ran = folder.run(&[&["demo", "--only", PASSING, "--markdown", "-"][..], &EVERY_FORMAT].concat());
    assert_eq!((ran.exit, &ran.stdout), (0, &folder.read("r.md")));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    for pair in EVERY_FORMAT.chunks(2) {
        let again = format!("new/folder/{}", pair[1]);
        assert_eq!(folder.run(&["report", "r.json", pair[0], &again]).exit, 0);
        assert_eq!(folder.read(&again), folder.read(pair[1]));
    }
}

#[test]
fn an_unwritable_path_is_refused_before_the_server_starts() {
    let folder = Folder::new();
    folder.write("file", "");
    for (arguments, words) in [
        (&["--html", "file/r.html"][..], "cannot write file/r.html"),
        (&["--junit", "."], "it is a folder"),
        (&["--markdown", "absent/"], "it is a folder"),
        (&["--json", "r", "--html", "./r"], "two reports"),
    ] {
        folder.run(&[&["check"][..], arguments, &["--", "touch", "started"]].concat()).refused_with(words);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_saved_run_is_not_overwritten() {
    let folder = Folder::with(&[("a.json", &RECORD)]);
    folder.run(&["report", "a.json", "--html", "./a.json"]).refused_with("would be overwritten");
    assert_eq!(folder.read("a.json"), RECORD.to_string());
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_whole_and_a_link_to_it_stays() {
    let folder = Folder::with(&[("a.json", &RECORD)]);
    folder.write("old.md", "old");
    std::os::unix::fs::symlink("old.md", folder.path().join("link.md")).unwrap();
    let reader = fs::File::open(folder.path().join("old.md")).unwrap();
    folder.run(&["report", "a.json", "--markdown", "link.md"]);
    assert!(folder.read("old.md").starts_with("## "));
    assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
}

#[test]
fn a_file_that_is_not_our_report_gets_a_clear_message() {
    let folder = Folder::with(&[("good.json", &RECORD)]);
    let newer = json!({"format": 99, "checker": "9.0.0", "results": "of another shape"});
    for (content, words) in [
        (String::new(), "bad.json is not JSON"),
        (RECORD.to_string()[..200].into(), "bad.json is not JSON"),
        ("[1, 2]".into(), "is not a report of mcp-assay"),
        (r#"{"name": "a package", "format": "esm"}"#.into(), "is not a report of mcp-assay"),
        (newer.to_string(), "has format 99, from mcp-assay 9.0.0"),
        (patched(&RECORD, json!({"verdict": null})).to_string(), "missing field `verdict`"),
    ] {
        folder.write("bad.json", content);
        folder.run(&["report", "bad.json", "--html", "r.html"]).refused_with(words);
        folder.run(&["diff", "good.json", "bad.json"]).refused_with(words);
    }
    folder.run(&["report", "absent.json"]).refused_with("cannot read absent.json");
    assert!(!folder.path().join("r.html").exists());
}

#[test]
fn a_record_saved_by_an_editor_or_with_new_members_opens() {
    let folder = Folder::new();
    let record = patched(&RECORD, json!({"added_later": true}));
    folder.write("a=b.json", format!("\u{feff}{record:#}").replace('\n', "\r\n"));
    assert_eq!(folder.run(&["report", "a=b.json", "--json", "-"]).json(), *RECORD);
}
