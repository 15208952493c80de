//! `check` and `demo`.

use std::{collections::HashSet, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use tokio::net::TcpListener;

use super::{
    Exit, Outcome,
    arguments::{CheckArguments, DemoArguments, header},
    output::Outputs,
};
use crate::{
    reference::Server,
    report::{Report, Verdict, rerun_command},
    run::{self, CommandLine, Event, Options, Target},
    spec::Transport,
};

pub async fn check(arguments: CheckArguments) -> Outcome {
    let command = arguments.command.split_first();
    let command =
        command.map(|(program, rest)| CommandLine { program: program.clone(), arguments: rest.into() });
    let headers = arguments.header.iter().map(|text| header(text)).collect::<Result<_, _>>()?;
    let mut instances = HashSet::new();
    if !arguments.url.iter().chain(&arguments.replica).all(|url| instances.insert(url)) {
        return Err(
            "each --replica needs a URL of its own, or no request would cross between instances".into()
        );
    }
    let target = match (arguments.url, command) {
        (Some(url), launch) => Target::Url { url, headers, launch },
        (None, Some(command)) => Target::Stdio(command),
        (None, None) => {
            return Err("name a server: `mcp-assay check URL` or `mcp-assay check -- COMMAND`".into());
        }
    };
    let outputs = Outputs::prepare(&arguments.run.output)?;
    let options = Options { replicas: arguments.replica, ..arguments.run.options(target) };
    conclude(&run_with_progress(&options).await, outputs)
}

pub async fn demo(arguments: DemoArguments) -> Outcome {
    let outputs = Outputs::prepare(&arguments.run.output)?;
    let faults: Vec<_> =
        arguments.fault.iter().flat_map(|fault| ["--fault".to_owned(), fault.name.clone()]).collect();
    let failed = |error: std::io::Error| format!("cannot start the reference server: {error}");
    let (name, target) = match arguments.transport {
        Transport::Stdio => {
            let arguments = std::iter::once("serve".into()).chain(faults.iter().map(Into::into)).collect();
            (
                "stdio",
                Target::Stdio(CommandLine {
                    program: std::env::current_exe().map_err(failed)?.into(),
                    arguments,
                }),
            )
        }
        transport => {
            let (name, path) = if transport == Transport::Sse { ("sse", "sse") } else { ("http", "mcp") };
            let listener = TcpListener::bind("127.0.0.1:0").await.map_err(failed)?;
            let url = format!("http://{}/{path}", listener.local_addr().map_err(failed)?)
                .parse()
                .expect("it is a URL");
            tokio::spawn(Server::new(arguments.fault.clone()).serve_http(listener));
            (name, Target::Url { url, headers: Default::default(), launch: None })
        }
    };
    let address = if let Target::Url { url, .. } = &target { Some(url.authority().to_owned()) } else { None };
    let mut report = run_with_progress(&arguments.run.options(target)).await;
    // The server is gone once we exit, so whoever wants to reach it has to start it again.
    report.launch = address
        .map(|address| format!("mcp-assay serve --http {address} {}", faults.join(" ")).trim_end().into());
    report.target = "the built-in reference server".into();
    let command = [&["mcp-assay", "demo", "--transport", name].map(String::from)[..], &faults].concat();
    for result in report.results.iter_mut().filter(|result| result.rerun.is_some()) {
        result.rerun = Some(rerun_command(&command, &result.rule, result.revision));
    }
    conclude(&report, outputs)
}

fn conclude(report: &Report, outputs: Outputs) -> Outcome {
    outputs.write(report)?;
    Ok(match report.verdict {
        Verdict::Pass => Exit::Pass,
        Verdict::Fail => Exit::Fail,
        Verdict::Incomplete => Exit::NoVerdict,
    })
}

/// The bar is drawn only where stderr is a terminal.
async fn run_with_progress(options: &Options) -> Report {
    let style = |template| {
        ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
    };
    let bar = ProgressBar::new_spinner().with_style(style("{spinner} {msg} ({elapsed})"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    let on_event = |event| match event {
        Event::Preparing(what) => bar.set_message(what),
        Event::Planned { scenarios } => {
            bar.set_length(scenarios as u64);
            bar.set_style(style("[{bar:30}] {pos}/{len} {wide_msg}"));
        }
        Event::Played { scenario } => {
            bar.set_message(scenario);
            bar.inc(1);
        }
    };
    let report = run::check(options, &on_event, interrupted()).await;
    bar.finish_and_clear();
    report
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
