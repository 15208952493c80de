//! Running the binary.

use std::{path::Path, process::Command};

use regex::Regex;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mcp-assay");
/// One quick rule, for tests that are not about rules.
pub const QUICK: [&str; 2] = ["--only", "jsonrpc.method-not-found"];

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn assay(arguments: &[&str]) -> Ran {
    finish(&mut command(arguments))
}

pub fn assay_in(folder: &Path, arguments: &[&str]) -> Ran {
    finish(command(arguments).current_dir(folder))
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "{text:?} is not in:\n{all}");
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Compares with the file of that name in `snapshots/`, without what differs from run to run.
pub fn assert_snapshot(name: &str, text: &str) {
    let varying = [
        (r"in \d+\.\d+ s", "in 0.00 s"),
        (r#""id":\d{3}"#, r#""id":100"#),
        // The scoreboard changes with each release of an SDK.
        (r"  also seen .*\n( {12}.*\n)*", ""),
        (r"(mcp-session-id): [^,)\s]+", "$1: SESSION"),
    ];
    let steady = varying
        .iter()
        .fold(text.to_owned(), |text, (from, to)| Regex::new(from).unwrap().replace_all(&text, *to).into());
    insta::with_settings!({snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, steady);
    });
}

/// A folder that holds these files. `BINARY` in them stands for the binary's path.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text.replace("BINARY", &Value::from(BINARY).to_string())).unwrap();
    }
    folder
}
