//! A child process and everything that it starts.

use std::{
    collections::VecDeque,
    ffi::OsString,
    path::PathBuf,
    process::{ExitStatus, Stdio},
    sync::{Arc, Mutex},
    time::Duration,
};

use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    process::{ChildStdin, ChildStdout},
    sync::{mpsc, watch},
    time::timeout,
};

/// The log that is kept is shown as at most one line for each of these.
const BYTES_PER_LINE: usize = 350;
const TERMINATE_GRACE: Duration = Duration::from_secs(1);
/// The last words of a process may still be in the pipe when its exit is seen.
const LOG_DRAIN: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct CommandLine {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Added to our own environment.
    pub environment: Vec<(OsString, OsString)>,
    pub directory: Option<PathBuf>,
}

impl CommandLine {
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { program: program.into(), arguments, environment: Vec::new(), directory: None }
    }
}

enum Stop {
    Terminate,
    Kill,
}

/// Dropping it kills the tree.
pub struct Process {
    stop: mpsc::UnboundedSender<Stop>,
    status: watch::Receiver<Option<ExitStatus>>,
    log: Arc<Mutex<VecDeque<u8>>>,
    log_bytes: usize,
    /// Has no receivers once the whole tree has closed its log pipes.
    log_readers: watch::Sender<()>,
}

struct Tree(Box<dyn ChildWrapper>);

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
    }
}

impl Process {
    /// For a server that listens on a port: its stdout is a log too. Keep the returned stdin open,
    /// since some servers take the end of input as a request to stop.
    pub fn spawn_logged(command: &CommandLine, log_bytes: usize) -> Result<(Self, ChildStdin), String> {
        let (process, stdin, stdout) = Self::spawn(command, log_bytes)?;
        process.keep_log(stdout);
        Ok((process, stdin))
    }

    pub fn spawn(line: &CommandLine, log_bytes: usize) -> Result<(Self, ChildStdin, ChildStdout), String> {
        let mut command = CommandWrap::with_new(&line.program, |command| {
            command.envs(line.environment.iter().cloned());
            if let Some(directory) = &line.directory {
                command.current_dir(directory);
            }

            command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::JobObject);
        let spawned = command.wrap(KillOnDrop).spawn();
        let mut child =
            spawned.map_err(|error| format!("cannot start `{}`: {error}", line.program.display()))?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three were piped")
        };
        let (stop, stops) = mpsc::unbounded_channel();
        let (exited, status) = watch::channel(None);
        tokio::spawn(supervise(Tree(child), stops, exited));
        let process =
            Self { stop, status, log: Arc::default(), log_bytes, log_readers: watch::Sender::default() };
        process.keep_log(stderr);
        Ok((process, stdin, stdout))
    }

    fn keep_log(&self, mut pipe: impl AsyncRead + Unpin + Send + 'static) {
        let (log, most, reading) = (Arc::clone(&self.log), self.log_bytes, self.log_readers.subscribe());
        tokio::spawn(async move {
            let _reading = reading;
            let mut buffer = vec![0; 64 * 1024];
            while let Ok(count @ 1..) = pipe.read(&mut buffer).await {
                let mut log = log.lock().unwrap();
                log.extend(&buffer[..count]);
                let excess = log.len().saturating_sub(most);
                log.drain(..excess);
            }
        });
    }

    pub async fn exit(&self) -> Option<ExitStatus> {
        *self.status.clone().wait_for(Option::is_some).await.ok()?
    }

    /// Resolves once nothing in the tree holds its log pipes open.
    pub async fn logs_closed(&self) {
        self.log_readers.closed().await;
    }

    /// The last lines that the tree logged.
    pub async fn log_tail(&self) -> String {
        let _ = timeout(LOG_DRAIN, self.logs_closed()).await;
        let text = String::from_utf8_lossy(self.log.lock().unwrap().make_contiguous()).into_owned();
        let lines: Vec<_> = text.trim().lines().collect();
        lines[lines.len().saturating_sub(self.log_bytes.div_ceil(BYTES_PER_LINE))..].join("\n")
    }

    /// Asks the whole tree to end, and kills what has not after a grace period.
    pub async fn stop(&self) {
        let gone = || async { tokio::join!(self.exit(), self.logs_closed()) };
        for stop in [Stop::Terminate, Stop::Kill] {
            let _ = self.stop.send(stop);
            let _ = timeout(TERMINATE_GRACE, gone()).await;
        }
        self.stopped().await;
    }

    /// Resolves once `stop` has done its work.
    pub async fn stopped(&self) {
        self.stop.closed().await;
    }
}

async fn supervise(
    mut tree: Tree,
    mut stops: mpsc::UnboundedReceiver<Stop>,
    exited: watch::Sender<Option<ExitStatus>>,
) {
    let mut running = true;
    loop {
        tokio::select! {
            status = tree.0.wait(), if running => {
                running = false;
                exited.send_replace(status.ok());
            }
            stop = stops.recv() => match stop {
                Some(Stop::Terminate) => terminate(&mut tree),
                Some(Stop::Kill) | None => break,
            },
        }
    }
    let _ = tree.0.start_kill();
    exited.send_replace(tree.0.wait().await.ok());
}

#[cfg(unix)]
fn terminate(tree: &mut Tree) {
    const SIGTERM: i32 = 15;
    let _ = tree.0.signal(SIGTERM);
}

#[cfg(not(unix))]
fn terminate(tree: &mut Tree) {
    let _ = tree.0.start_kill();
}
