//! The reproduction commands, run by a real shell.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::Value;

use crate::command::{BINARY, FAILING, Folder, WARNING, results};

struct Served(Child);

impl Drop for Served {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn serve(fault: &str) -> (Served, String) {
    let arguments = ["serve", "--http", "127.0.0.1:0", "--fault", fault];
    let mut server = Served(Command::new(BINARY).args(arguments).stderr(Stdio::piped()).spawn().unwrap());
    let announcement = BufReader::new(server.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    let url = announcement.split([' ', ',']).find(|word| word.ends_with("/mcp")).unwrap().into();
    (server, url)
}

fn replay(result: &Value) -> &str {
    result["findings"][0]["replay"].as_str().unwrap_or_else(|| panic!("no replay in {result}"))
}

const BOTH_ERAS: [&str; 4] = ["--revision", "2025-11-25,2026-07-28", "--json", "-"];

#[test]
fn curl_shows_a_finding_with_a_session_and_without() {
    let (_server, url) = serve("ignores-origin");
    let folder = Folder::new();
    let record = folder.run(&[&["check", &url, "--only", FAILING][..], &BOTH_ERAS].concat()).json();
    let commands: Vec<_> = results(&record, FAILING).map(replay).collect();
    assert_eq!(commands.iter().map(|it| it.contains("$session")).collect::<Vec<_>>(), [true, false]);
    let (_sound_server, sound_url) = serve("ignores-invalid-cursor");
    for command in commands {
        let ran = folder.shell(command);
        assert!(ran.stdout.starts_with("HTTP/1.1 200") && ran.stdout.contains(r#""result""#), "{ran:?}");
        let ran = folder.shell(&command.replace(&url, &sound_url));
        assert!(ran.stdout.starts_with("HTTP/1.1 403"), "{ran:?}");
    }
}

#[test]
fn a_pipe_and_the_rerun_show_a_finding_on_stdio() {
    let folder = Folder::new();
    let server = ["--", BINARY, "serve", "--fault", "ignores-invalid-cursor"];
    let record = folder.run(&[&["check", "--only", WARNING][..], &BOTH_ERAS, &server].concat()).json();
    assert_eq!(results(&record, WARNING).count(), 2);
    for result in results(&record, WARNING) {
        let request: Value = result["findings"][0]["exchange"][0]["body"].as_str().unwrap().parse().unwrap();
        let ran = folder.shell(replay(result));
        let mut replies = ran.stdout.lines().map(|line| line.parse::<Value>().unwrap());
        assert!(replies.any(|reply| reply["id"] == request["id"] && reply["result"].is_object()), "{ran:?}");
        let ran = folder.shell(result["rerun"].as_str().unwrap());
        assert!(ran.stdout.contains(&format!("WARN {WARNING}")), "{ran:?}");
    }
}

#[test]
fn a_request_that_builds_on_an_earlier_answer_has_no_replay() {
    let rule = "mrtr.state-tamper-rejected";
    let record = Folder::new()
        .run(&["demo", "--fault", "accepts-altered-state", "--only", rule, "--json", "-"])
        .json();
    let finding = &results(&record, rule).next().unwrap()["findings"][0];
    assert!(finding.is_object() && finding["replay"].is_null(), "{finding}");
}
