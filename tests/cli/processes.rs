//! Nothing that a run starts outlives it.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::{
    run::{BINARY, QUICK, assay_in, command},
    web,
};

/// Leaves a grandchild that ignores SIGTERM, notes both process ids, and becomes the server.
const WRAPPER: &str = "(trap '' TERM; exec sleep 60) & echo $! $$ >> pids; exec \"$0\" \"$@\"";

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..200).any(|_| {
        holds() || {
            sleep(Duration::from_millis(50));
            false
        }
    })
}

fn assert_all_gone(folder: &Path) {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    let is_gone = |pid| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    assert!(pids.split_whitespace().count() >= 2);
    assert!(eventually(|| pids.split_whitespace().all(is_gone)), "some of {pids} live on");
}

#[test]
fn a_stdio_server_goes_with_its_grandchildren() {
    let folder = tempfile::tempdir().unwrap();
    assay_in(
        folder.path(),
        &[&["check"], &QUICK[..], &["--", "sh", "-c", WRAPPER, BINARY, "serve"]].concat(),
    )
    .exits(0);
    assert_all_gone(folder.path());
}

#[test]
fn a_launched_http_server_is_awaited_checked_and_stopped() {
    let (folder, address) = (tempfile::tempdir().unwrap(), web::vacant().to_string());
    let (url, late) = (format!("http://{address}/mcp"), format!("sleep 0.3; {WRAPPER}"));
    let server = ["--", "sh", "-c", &late, BINARY, "serve", "--http", &address];
    assay_in(folder.path(), &[&["check", &url], &QUICK[..], &server].concat()).exits(0);
    assert_all_gone(folder.path());
}

#[test]
fn a_signal_ends_the_children_and_still_writes_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let mut check = command(&["check", "--json", "run.json", "--", "sh", "-c", WRAPPER, "sleep", "60"]);
    let mut check = check.current_dir(&folder).stderr(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| fs::read(folder.path().join("pids")).is_ok_and(|pids| !pids.is_empty())));
    Command::new("kill").arg(check.id().to_string()).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(3));
    assert!(fs::read_to_string(folder.path().join("run.json")).unwrap().contains("interrupted"));
    assert_all_gone(folder.path());
}
