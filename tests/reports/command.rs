//! Running the binary in a folder of its own.

use std::{fs, path::Path, process::Command, sync::LazyLock};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mcp-assay");
pub const EVERY_FORMAT: [&str; 10] =
    ["--json", "r.json", "--html", "r.html", "--junit", "r.xml", "--markdown", "r.md", "--badge", "r.svg"];
pub const FAILING: &str = "http.origin-rejected";
pub const WARNING: &str = "pagination.invalid-cursor";
pub const PASSING: &str = "pagination.terminates";

/// A real run of two revisions, with one rule of each of these outcomes.
pub static RECORD: LazyLock<Value> = LazyLock::new(|| {
    let only = [FAILING, WARNING, PASSING, "stdio.stdout-only-messages"].join(",");
    let faults = ["--fault", "ignores-origin", "--fault", "ignores-invalid-cursor"];
    let rest = ["--only", &only, "--revision", "2025-11-25,2026-07-28", "--json", "-"];
    Folder::new().run(&[&["demo"][..], &faults, &rest].concat()).json()
});

pub struct Folder {
    folder: TempDir,
    pub environment: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Ran {
    pub exit: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), environment: Vec::new() }
    }

    pub fn with(files: &[(&str, &Value)]) -> Self {
        let folder = Self::new();
        files.iter().for_each(|(name, record)| folder.write(name, record.to_string()));
        folder
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.execute(Command::new(BINARY).args(arguments))
    }

    /// With our binary first on the path.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let path =
            format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
        self.execute(Command::new("sh").args(["-c", script]).env("PATH", path).env("no_proxy", "127.0.0.1"))
    }

    fn execute(&self, command: &mut Command) -> Ran {
        let output = command.current_dir(self.path()).envs(self.environment.clone()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { exit: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub fn refused_with(&self, words: &str) {
        assert!(self.exit == 2 && self.stderr.contains(words) && self.stdout.is_empty(), "{self:?}");
    }
}

pub fn results<'a>(record: &'a Value, rule: &'a str) -> impl Iterator<Item = &'a Value> {
    record["results"].as_array().unwrap().iter().filter(move |result| result["rule"] == rule)
}

/// The record, with these members set in each result of the rule.
pub fn changed(record: &Value, rule: &str, members: Value) -> Value {
    let mut record = record.clone();
    for result in record["results"].as_array_mut().unwrap().iter_mut().filter(|it| it["rule"] == rule) {
        json_patch::merge(result, &members);
    }
    record
}

/// The record, with these members set at its top.
pub fn patched(record: &Value, members: Value) -> Value {
    let mut record = record.clone();
    json_patch::merge(&mut record, &members);
    record
}
