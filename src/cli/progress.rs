//! Running a check with a progress bar, until it ends or a signal comes.

use std::{process::Stdio, time::Duration};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    report::{Report, printable},
    run::{self, Event, Options, Survey},
};

pub struct Runner {
    /// Shared, so that one signal also ends the runs that were still to come.
    interrupted: Shared<LocalBoxFuture<'static, ()>>,
}

impl Runner {
    pub fn new() -> Self {
        Self { interrupted: interrupted().boxed_local().shared() }
    }

    pub async fn run(&self, name: Option<&str>, options: &Options) -> Report {
        Self::with_bar(name, async |on_event| run::check(options, on_event, self.interrupted.clone()).await)
            .await
    }

    pub async fn survey(&self, name: Option<&str>, options: &Options, without: &[&str]) -> Survey {
        Self::with_bar(name, async |on_event| {
            run::survey(options, without, on_event, self.interrupted.clone()).await
        })
        .await
    }

    /// The bar is drawn only where stderr is a terminal.
    async fn with_bar<T>(name: Option<&str>, work: impl AsyncFnOnce(&(dyn Fn(Event) + Sync)) -> T) -> T {
        let style = |template| {
            ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
        };
        let prefix = name.map(|name| format!("{} ", printable(name))).unwrap_or_default();
        let bar = ProgressBar::new_spinner()
            .with_prefix(prefix)
            .with_style(style("{prefix}{spinner} {msg} ({elapsed})"));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        let on_event = |event| match event {
            Event::Preparing(what) => bar.set_message(what),
            Event::SignIn(url) => bar.suspend(|| invite(&url)),
            Event::Planned { scenarios } => {
                bar.set_length(scenarios as u64);
                bar.set_style(style("{prefix}[{bar:30}] {pos}/{len} {wide_msg}"));
            }
            Event::Played { scenario } => {
                bar.set_message(scenario);
                bar.inc(1);
            }
        };
        let outcome = work(&on_event).await;
        bar.finish_and_clear();
        outcome
    }
}

/// The address comes from the server's metadata, so only a browser that the user has named opens it unasked.
fn invite(url: &url::Url) {
    eprintln!("To sign in, open {url}");
    let browser =
        std::env::var("BROWSER").ok().and_then(|command| shlex::split(&command)).unwrap_or_default();
    if let Some((program, arguments)) = browser.split_first() {
        let mut command = tokio::process::Command::new(program);
        if let Err(error) =
            command.args(arguments).arg(url.as_str()).stdin(Stdio::null()).stdout(Stdio::null()).spawn()
        {
            eprintln!("BROWSER names {program}, which does not start: {error}");
        }
    }
}

/// Listens from the call on, so that no signal can end us between a launch and the first poll.
#[cfg(unix)]
fn interrupted() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()];
    let mut signals = kinds.map(|kind| signal(kind).expect("these signals can be caught"));
    async move { _ = futures::future::select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await }
}

#[cfg(not(unix))]
async fn interrupted() {
    let _ = tokio::signal::ctrl_c().await;
}
