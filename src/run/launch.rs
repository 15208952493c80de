//! Starting a server that listens on a URL, and stopping it.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use futures::FutureExt;
use tokio::{
    net::TcpStream,
    process::ChildStdin,
    time::{sleep, timeout},
};
use url::Url;

use super::{CommandLine, Limits, NoVerdict};
use crate::transport::Process;

const POLL: Duration = Duration::from_millis(10);
/// For a server that its launcher has put in the background.
const DETACHED_GRACE: Duration = Duration::from_secs(3);
const MOST_RESTARTS: usize = 30;

pub(super) struct Launched {
    command: CommandLine,
    url: Url,
    limits: Limits,
    /// With its input, which has to stay open.
    process: Mutex<(Arc<Process>, ChildStdin)>,
    restarts: AtomicUsize,
}

fn address(url: &Url) -> String {
    format!("{}:{}", url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or_default())
}

async fn listens(url: &Url) -> bool {
    matches!(timeout(Duration::from_secs(1), TcpStream::connect(address(url))).await, Ok(Ok(_)))
}

impl Launched {
    pub async fn start(command: &CommandLine, url: &Url, limits: &Limits) -> Result<Self, NoVerdict> {
        if listens(url).await {
            let address = address(url);
            return Err(format!(
                "something already listens on {address}; stop it, or leave out the command to check it"
            )
            .into());
        }
        let (process, stdin) = Process::spawn_logged(command, limits.log_bytes)?;
        let (command, url, limits) = (command.clone(), url.clone(), limits.clone());
        Ok(Self { command, url, limits, process: Mutex::new((process.into(), stdin)), restarts: 0.into() })
    }

    fn process(&self) -> Arc<Process> {
        Arc::clone(&self.process.lock().unwrap().0)
    }

    pub fn was_restarted(&self) -> bool {
        self.restarts.load(Ordering::Relaxed) > 0
    }

    /// Stops it until it is revived.
    pub async fn halt(&self) {
        self.process().stop().await;
    }

    /// As `revive`, for a caller that bounds its own restarts.
    pub async fn revive_anyway(&self) -> bool {
        self.restarts.fetch_min(1, Ordering::Relaxed);
        self.revive().await
    }

    /// Starts the server again if it has stopped listening, and says whether it listens now.
    pub async fn revive(&self) -> bool {
        if listens(&self.url).await {
            return true;
        }
        if self.restarts.fetch_add(1, Ordering::Relaxed) >= MOST_RESTARTS {
            return false;
        }
        self.process().stop().await;
        let Ok((process, stdin)) = Process::spawn_logged(&self.command, self.limits.log_bytes) else {
            return false;
        };
        *self.process.lock().unwrap() = (process.into(), stdin);
        self.wait_until_listening(&self.url).await.is_ok()
    }

    pub async fn wait_until_listening(&self, url: &Url) -> Result<(), NoVerdict> {
        let limits = &self.limits;
        let address = address(url);
        let listening = async {
            while TcpStream::connect(&address).await.is_err() {
                sleep(POLL).await;
            }
        };
        let reason = tokio::select! {
            waited = timeout(limits.startup, listening) => match waited {
                Ok(()) => return Ok(()),
                Err(_) => format!("nothing listens on {address} after {:?}; --startup-timeout allows longer", limits.startup),
            },
            status = self.failure() => format!("the server ended before it listened on {address} ({status})"),
        };
        Err(reason.into())
    }

    /// A launcher may succeed and leave the server running, so success counts only once its output has ended too.
    async fn failure(&self) -> String {
        let status = self.process().exit().await;
        if status.is_some_and(|status| status.success()) {
            self.process().logs_closed().await;
            sleep(DETACHED_GRACE).await;
        }
        status.map_or("no exit status".into(), |status| status.to_string())
    }

    /// Adds what the process has to say to the reason why there is no verdict, if there is none.
    pub async fn stop(&self, mut stopped: Option<NoVerdict>) -> Option<NoVerdict> {
        if let Some(stopped) = &mut stopped {
            stopped.log = self.process().log_tail().await;
            let status = self.process().exit().now_or_never().flatten().map(|status| status.to_string());
            if let Some(status) = status.filter(|status| !stopped.reason.contains(status)) {
                stopped.reason += &format!(" ({status})");
            }
        }
        self.process().stop().await;
        stopped
    }
}
