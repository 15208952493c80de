//! Starting a server that listens on a URL, and stopping it.

use std::time::Duration;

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

pub(super) struct Launched {
    process: Process,
    _stdin: ChildStdin,
}

fn address(url: &Url) -> String {
    format!("{}:{}", url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or_default())
}

impl Launched {
    pub async fn start(command: &CommandLine, url: &Url) -> Result<Self, NoVerdict> {
        if let Ok(Ok(_)) = timeout(Duration::from_secs(1), TcpStream::connect(address(url))).await {
            let address = address(url);
            return Err(format!(
                "something already listens on {address}; stop it, or leave out the command to check it"
            )
            .into());
        }
        let (process, stdin) = Process::spawn_logged(command)?;
        Ok(Self { process, _stdin: stdin })
    }

    pub async fn wait_until_listening(&self, url: &Url, limits: &Limits) -> Result<(), NoVerdict> {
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
        let status = self.process.exit().await;
        if status.is_some_and(|status| status.success()) {
            self.process.logs_closed().await;
            sleep(DETACHED_GRACE).await;
        }
        status.map_or("no exit status".into(), |status| status.to_string())
    }

    /// Adds what the process has to say to the reason why there is no verdict, if there is none.
    pub async fn stop(&self, mut stopped: Option<NoVerdict>) -> Option<NoVerdict> {
        if let Some(stopped) = &mut stopped {
            stopped.log = self.process.log_tail().await;
            let status = self.process.exit().now_or_never().flatten().map(|status| status.to_string());
            if let Some(status) = status.filter(|status| !stopped.reason.contains(status)) {
                stopped.reason += &format!(" ({status})");
            }
        }
        self.process.stop().await;
        stopped
    }
}
