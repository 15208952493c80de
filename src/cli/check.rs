//! `check` and `demo`.

use std::{collections::HashSet, path::PathBuf};

use tokio::net::TcpListener;

use super::{
    Exit, Outcome,
    arguments::{CheckArguments, DemoArguments, RunArguments},
    output::{Outputs, complain, remark},
    progress::Runner,
    sink::Sink,
};
use crate::{
    baseline::Baseline,
    config::{Check, Settings, Source, parse_header},
    reference::Server,
    report::{Column, Report, Verdict, columns, shell_words, terminal},
    run::{CommandLine, Grant, Options, Target, TestIssuer, opening_words},
    spec::Transport,
};

/// A check, and the words that name its server in a command, where its options cannot.
pub(super) type Planned = (Check, Option<Vec<String>>);

pub async fn check(mut arguments: CheckArguments) -> Outcome {
    let configuration = Source::configuration(arguments.config.as_deref())?;
    arguments.run.output.fill_from(configuration.reports());
    gate(plan(&arguments, &configuration)?, &arguments.run, |_| ()).await
}

/// The servers that the command line names, or else the configuration.
pub(super) fn plan(arguments: &CheckArguments, configuration: &Source) -> Result<Vec<Planned>, String> {
    let flags = arguments.run.settings();
    let path_words = |flag: &str, path: &PathBuf| [flag.to_owned(), path.display().to_string()];
    let config_words: Vec<_> =
        arguments.config.iter().flat_map(|path| path_words("--config", path)).collect();
    let naming = |check: Check, words: &[String], flag: Option<&str>| {
        let name =
            check.name.iter().flat_map(|name| flag.map(String::from).into_iter().chain([name.clone()]));
        let words = opening_words(None).into_iter().chain(flags.probing_words()).chain(words.iter().cloned());
        let words = words.chain(name).collect();
        (check, Some(words))
    };
    let planned = if let Some(target) = target(arguments)? {
        let settings = flags.clone().over(&configuration.general());
        let options = Options { replicas: arguments.replica.clone(), ..settings.options(target)? };
        vec![(Check { name: None, runs: vec![options], baseline: settings.baseline }, None)]
    } else if let Some((file, names)) = arguments.from.split_first() {
        let checks =
            Source::host_list(file.as_ref(), names)?.checks(names, &flags, &configuration.general())?;
        let words = [&config_words[..], &["--from".into(), file.clone()]].concat();
        checks.into_iter().map(|check| naming(check, &words, None)).collect()
    } else if configuration.has_targets() {
        let checks = configuration.checks(&arguments.target, &flags, &Settings::default())?;
        checks.into_iter().map(|check| naming(check, &config_words, Some("--target"))).collect()
    } else {
        return Err("name a server: `mcp-assay check URL`, `mcp-assay check -- COMMAND`, or a target in mcp-assay.yaml, \
                    which `mcp-assay init` writes"
            .into());
    };
    if planned.len() > 1 && flags.auth.has_secret() {
        return Err(
            "a token or secret is for one server: pick it with --target, or after the file of --from".into(),
        );
    }
    Ok(planned)
}

/// The server that the command line itself names.
fn target(arguments: &CheckArguments) -> Result<Option<Target>, String> {
    let command = arguments.command.split_first().map(|(program, rest)| CommandLine::new(program, rest));
    let header = |text: &String| {
        text.split_once(':').map_or_else(|| parse_header("", ""), |(name, value)| parse_header(name, value))
    };
    let headers = arguments.header.iter().map(header).collect::<Result<_, _>>()?;
    Ok(match arguments.url.clone() {
        Some(url) => Some(Target::Url { url, headers, launch: command }),
        None => command.map(Target::Stdio),
    })
}

pub async fn demo(arguments: DemoArguments) -> Outcome {
    let faults: Vec<_> =
        arguments.fault.iter().flat_map(|fault| ["--fault".to_owned(), fault.name.clone()]).collect();
    let failed = |error: std::io::Error| format!("cannot start the reference server: {error}");
    let mut launch = None;
    let settings = arguments.run.settings();
    let (place, issuer) =
        settings.auth.test_issuer.then(TestIssuer::reserve).transpose().map_err(failed)?.unzip();
    let (name, target) = match arguments.transport {
        Transport::Stdio => {
            let words = [&["serve".to_owned()][..], &faults].concat();
            ("stdio", Target::Stdio(CommandLine::new(std::env::current_exe().map_err(failed)?, words)))
        }
        transport => {
            let (name, path) = if transport == Transport::Sse { ("sse", "sse") } else { ("http", "mcp") };
            let listener = TcpListener::bind("127.0.0.1:0").await.map_err(failed)?;
            let address = listener.local_addr().map_err(failed)?;
            // The server is gone once we exit, so whoever wants to reach it has to start it again.
            launch =
                Some(format!("mcp-assay serve --http {address} {}", faults.join(" ")).trim_end().to_owned());
            tokio::spawn(Server::new(arguments.fault.clone()).trusting(issuer).serve_http(listener));
            (name, Target::url(format!("http://{address}/{path}").parse().expect("it is a URL")))
        }
    };
    let words = [
        &["mcp-assay", "demo", "--transport", name].map(String::from)[..],
        &settings.probing_words(),
        &faults,
    ]
    .concat();
    let mut options = settings.options(target)?;
    options.access.grant = place.map(Grant::TestIssuer).or(options.access.grant);
    let check = Check { name: None, runs: vec![options], baseline: settings.baseline };
    let describe = |report: &mut Report| {
        (report.target, report.launch) = ("the built-in reference server".into(), launch.clone())
    };
    gate(vec![(check, Some(words))], &arguments.run, describe).await
}

/// Checks each server, holds it against its baseline, and writes the reports.
pub(super) async fn gate(
    planned: Vec<Planned>,
    arguments: &RunArguments,
    describe: impl Fn(&mut Report),
) -> Outcome {
    if !planned.iter().flat_map(|(check, _)| &check.runs).all(has_distinct_instances) {
        return Err(
            "each --replica needs a URL of its own, or no request would cross between instances".into()
        );
    }
    let writes = arguments.write_baseline.is_some();
    let baselines =
        planned.iter().map(|(check, _)| open_baseline(check, writes)).collect::<Result<Vec<_>, _>>()?;
    let names: Vec<_> = planned.iter().map(|(check, _)| check.name.clone()).collect();
    let outputs = Outputs::prepare(&arguments.output, &names)?;
    if let Some((baseline, _)) =
        baselines.iter().flatten().find(|(baseline, _)| outputs.replaces(baseline.path()))
    {
        return Err(format!("a report would replace the baseline {}", baseline.path().display()));
    }
    let runner = Runner::new();
    let mut checked = Vec::new();
    for ((check, words), baseline) in planned.into_iter().zip(baselines) {
        let mut runs = Vec::new();
        for options in &check.runs {
            let mut report = runner.run(check.name.as_deref(), options).await;
            describe(&mut report);
            if let Some(words) = &words {
                report.rerun_with(words.clone());
            }
            runs.push((Some(check.name.clone().unwrap_or_default()), report));
        }
        let mut report = columns(runs).remove(0).report;
        let mut afterword = None;
        if let Some((mut baseline, sink)) = baseline {
            match sink.map(|sink| (sink, baseline.update(&report, &check.runs[0]))) {
                Some((sink, Ok(()))) => {
                    afterword = sink
                        .write(&baseline.render())
                        .map(|()| Some(format!("Wrote {}", baseline.path().display())))?
                }
                Some((_, Err(refusal))) => complain(&refusal),
                None => {}
            }
            baseline.apply(&mut report, &check.runs[0]);
            afterword =
                afterword.or((!report.stale.is_empty()).then(|| update_hint(&report, &check, arguments)));
        }
        if let Some(name) = &check.name {
            outputs.tell(&terminal::heading(name), false);
        }
        outputs.show(&report);
        afterword.iter().for_each(|text| remark(text));
        checked.push(Column { label: check.name.unwrap_or_else(|| report.title()), report });
    }
    conclude(outputs, &checked)
}

/// Writes the reports, and gives the exit of the worst verdict.
pub(super) fn conclude(outputs: Outputs, checked: &[Column]) -> Outcome {
    if checked.len() > 1 {
        outputs.tell(&terminal::overview(checked), false);
    }
    outputs.write(checked)?;
    let any = |verdict| checked.iter().any(|column| column.report.verdict == verdict);
    Ok(match (any(Verdict::Fail), any(Verdict::Incomplete)) {
        (true, _) => Exit::Fail,
        (_, true) => Exit::NoVerdict,
        _ => Exit::Pass,
    })
}

fn has_distinct_instances(options: &Options) -> bool {
    let Target::Url { url, .. } = &options.target else { return true };
    options.replicas.iter().chain([url]).collect::<HashSet<_>>().len() > options.replicas.len()
}

/// With the place to write it to, if it is to be written.
fn open_baseline(check: &Check, writes: bool) -> Result<Option<(Baseline, Option<Sink>)>, String> {
    Ok(match (&check.baseline, writes) {
        (None, false) => None,
        (None, true) => {
            return Err("--write-baseline needs a file, since mcp-assay.yaml names no `baseline`".into());
        }
        (Some(path), true) => Some((Baseline::read_or_new(path)?, Some(Sink::open(path)?))),
        (Some(path), false) if !path.exists() => {
            return Err(format!("there is no baseline {}; --write-baseline writes one", path.display()));
        }
        (Some(path), false) => Some((Baseline::read(path)?, None)),
    })
}

fn update_hint(report: &Report, check: &Check, arguments: &RunArguments) -> String {
    let settings = arguments.settings();
    // One server of several has its name put into the file's, so the flag is repeated as it was given.
    let file = settings.baseline.as_ref().or(check.baseline.as_ref().filter(|_| check.name.is_none()));
    let write =
        ["--write-baseline".to_owned()].into_iter().chain(file.map(|path| path.display().to_string()));
    let (start, rest) = report.command.split_at(2);
    let words: Vec<_> = start
        .iter()
        .cloned()
        .chain(settings.selecting_words())
        .chain(write)
        .chain(rest.iter().cloned())
        .collect();
    format!("To update the baseline: {}", shell_words(&words))
}
