//! Running the binary against a hostile server, and holding the run against its case.

use std::{
    fs,
    net::TcpListener,
    process::{Child, Command, Stdio},
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use mcp_assay::report::{Outcome, Report, json};
use regex::Regex;
use tempfile::TempDir;

use crate::{
    cases::Case,
    server::{Proxy, Trouble},
};

/// A run that takes more is killed.
const MEMORY_CAP_KB: usize = 512 * 1024;
/// The reference server has no credentials to ask for.
const ALWAYS_NOTED: &str = "http.authentication";
/// It needs a second process, though its message gives another reason first.
const NEEDS_TWO: &str = "lifecycle.no-context-carryover";
const POLL: Duration = Duration::from_millis(10);

pub struct Running {
    pub checker: Child,
    pub proxy: Option<Arc<Proxy>>,
    folder: TempDir,
    /// Another origin, which nothing may contact.
    elsewhere: TcpListener,
    started: Instant,
}

pub struct Ran {
    pub exit: i32,
    pub report: Report,
    pub time: Duration,
    /// Zero where there is no `/proc`.
    pub peak_kb: usize,
}

pub fn start(mut trouble: Trouble, transport: &str, flags: &str, stdout: Stdio) -> Running {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    if trouble.name.ends_with("-elsewhere") || trouble.name == "costly-schemas" {
        trouble.size = elsewhere.local_addr().unwrap().port().into();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_mcp-assay"));
    command
        .args("check --json run.json --html run.html --junit run.xml".split(' '))
        .args(flags.split_whitespace());
    let proxy = matches!(transport, "http" | "sse").then(|| Proxy::at("127.0.0.1:0", trouble, false));
    if let Some(proxy) = &proxy {
        command.arg(format!("http://{}/{}", proxy.address, if transport == "sse" { "sse" } else { "mcp" }));
    } else {
        let vacant = (transport == "launched")
            .then(|| TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
        command.args(vacant.map(|address| format!("http://{address}/mcp"))).arg("--");
        if trouble.name == "stubborn" {
            command.args(["sh", "-c", "trap '' TERM; exec \"$0\" \"$@\""]);
        }
        command.arg(std::env::current_exe().unwrap()).args(["hostile-server", trouble.name]);
        command.arg(trouble.size.to_string()).args(vacant.map(|address| address.to_string()));
    }
    let log = fs::File::create(folder.path().join("stderr")).unwrap();
    let checker = command.current_dir(&folder).stdout(stdout).stderr(log).spawn().unwrap();
    Running { checker, proxy, folder, elsewhere, started: Instant::now() }
}

/// Whether any of these, separated by commas, is.
fn is_running(ids: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", ids]).output().unwrap().stdout;
    String::from_utf8_lossy(&state).split_whitespace().any(|state| !state.starts_with('Z'))
}

impl Running {
    fn peak_kb(&self) -> Option<usize> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.checker.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }

    /// Fails on what no run may do.
    pub fn finish(mut self) -> Result<Ran, String> {
        let mut peak_kb = 0;
        let status = loop {
            peak_kb = self.peak_kb().unwrap_or(peak_kb);
            if peak_kb > MEMORY_CAP_KB {
                self.checker.kill().unwrap();
            }
            match self.checker.try_wait().unwrap() {
                Some(status) => break status,
                None => sleep(POLL),
            }
        };
        let time = self.started.elapsed();
        let read = |name| fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
        let exit = status.code().filter(|_| !read("stderr").contains("panicked"));
        let exit = exit.ok_or(format!("it ended with {status}: {}", read("stderr")))?;
        let report =
            json::parse(read("run.json").as_bytes()).map_err(|it| format!("{it}: {}", read("stderr")))?;
        let processes = read("pids").split_whitespace().collect::<Vec<_>>().join(",");
        self.elsewhere.set_nonblocking(true).unwrap();
        let impatient = self.proxy.as_ref().is_some_and(|proxy| proxy.seen.lock().unwrap().impatient > 0);
        let problems = [
            (
                !read("run.html").contains("</html>") || !read("run.xml").contains("</testsuites>"),
                "a report is cut",
            ),
            (
                !processes.is_empty() && (0..100).all(|_| is_running(&processes) && (sleep(POLL), true).1),
                "it left a process",
            ),
            (self.elsewhere.accept().is_ok(), "it contacted another origin"),
            (impatient, "it did not keep a pause"),
        ];
        match problems.into_iter().find(|(found, _)| *found) {
            Some((_, problem)) => Err(problem.into()),
            None => Ok(Ran { exit, report, time, peak_kb }),
        }
    }
}

pub fn run(name: &'static str, size: usize, transport: &str, flags: &str) -> Result<Ran, String> {
    start(Trouble { name, size }, transport, flags, Stdio::null()).finish()
}

impl Ran {
    pub fn outcomes(&self) -> Vec<(String, Outcome)> {
        self.report.results.iter().map(|it| (format!("{} {}", it.rule, it.revision), it.outcome)).collect()
    }

    /// `flags` are those that it ran with.
    pub fn hold_against(&self, case: &Case, transport: &str, flags: &str) -> Result<(), String> {
        let reason = self.report.reason.as_deref().unwrap_or_default();
        let wrong = self.report.results.iter().find(|result| {
            (result.outcome.is_finding() || result.outcome == Outcome::Error)
                && result.rule != ALWAYS_NOTED
                && !result.is_host_limit()
                && !case.blames.contains(&result.rule.as_str())
        });
        if let Some(result) = wrong {
            let scenario = result.findings.first().and_then(|it| it.scenario.as_ref());
            return Err(format!(
                "it blames {} {} in {scenario:?}: {:?}",
                result.rule, result.revision, result.message
            ));
        }
        if !case.exits.contains(&self.exit) || !Regex::new(case.reason).unwrap().is_match(reason) {
            return Err(format!("it exits with {}, for the reason {reason:?}", self.exit));
        }
        if case.name.starts_with("slow") || case.name.ends_with("a-lock") {
            let (ours, usual) = (self.outcomes(), run("none", 0, transport, flags)?.outcomes());
            // A server that runs once cannot be compared with a second process of itself.
            let excused = |place: usize| {
                self.report.results[place].message.as_ref().is_some_and(|it| it.contains("twice at once"))
                    || case.name.ends_with("a-lock") && ours[place].0.starts_with(NEEDS_TWO)
            };
            let pairs = ours.iter().zip(&usual).enumerate();
            let changed: Vec<_> =
                pairs.filter(|(place, (a, b))| a != b && !excused(*place)).map(|it| it.1).collect();
            if !changed.is_empty() || ours.len() != usual.len() {
                return Err(format!("its outcomes differ from the usual ones: {changed:?}"));
            }
        }
        Ok(())
    }
}
