//! `fuzz`: a check that sends generated calls in place of the scenarios.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;

use super::{
    Outcome,
    arguments::CheckArguments,
    check::{gate, plan},
};
use crate::{
    config::{Seconds, Source},
    run::{CallTools, Fuzz, Options, opening_words},
    user_file,
};

pub const EXAMPLES: &str = "\
Examples:
  mcp-assay fuzz --call-tools search,convert -- python server.py
  mcp-assay fuzz --call-tools read-only --time 60 --seed 7 http://127.0.0.1:3000/mcp -- npm start

Exit codes: 0 pass, 1 a rule failed, 2 wrong command line or file, 3 no verdict";
/// Those of `check` that mean nothing here.
const IDLE_FLAGS: [&str; 4] = ["scenarios", "replica", "origins", "jobs"];

#[derive(Args)]
pub struct FuzzArguments {
    /// Calls to each tool [default: 100, or no bound with --time]
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    /// Begin no new case after this time
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    /// The same seed sends the same arguments
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where the scenarios that replay a finding go
    #[arg(long, value_name = "DIR", default_value = "fuzz-cases")]
    save: PathBuf,
    #[command(flatten)]
    check: CheckArguments,
}

pub fn adjust_help(flag: clap::Arg) -> clap::Arg {
    match flag.get_long() {
        Some("revision") => {
            flag.help("A date, or `latest`. Repeatable [default: the newest that the server accepts]")
        }
        Some("call-tools") => flag.help("The tools to fuzz. They run for real, many times"),
        Some("write-baseline") => flag.help("Record today's failures in this file, and pass"),
        Some(name) if IDLE_FLAGS.contains(&name) => flag.hide(true),
        _ => flag,
    }
}

impl FuzzArguments {
    fn fuzz(&self) -> Result<Fuzz, String> {
        if !self.check.replica.is_empty() || !self.check.run.settings().scenarios.is_empty() {
            return Err("--scenarios and --replica are for `check`".into());
        }
        if self.check.run.write_baseline.is_some() && self.check.run.settings().baseline.is_none() {
            return Err(
                "--write-baseline needs a file, since the configured baseline is that of `check`".into()
            );
        }
        if self.save.exists() && !self.save.is_dir() {
            return Err(format!("--save needs a folder, and {} is none", self.save.display()));
        }
        let (cases, time) = (self.cases.map(usize::from), self.time.map(|time| time.0));
        Ok(Fuzz { seed: self.seed, cases, time, save: self.save.clone() })
    }
}

/// The configured reports and baseline are those of `check`, and are left alone.
pub async fn fuzz(arguments: FuzzArguments) -> Outcome {
    let (fuzz, FuzzArguments { check: arguments, .. }) = (arguments.fuzz()?, arguments);
    let mut planned = plan(&arguments, &Source::configuration(arguments.config.as_deref())?)?;
    let baseline = arguments.run.settings().baseline;
    for (check, words) in &mut planned {
        check.baseline = baseline.as_ref().map(|path| user_file::named(path, check.name.as_deref()));
        check.runs.iter_mut().try_for_each(|options| convert(options, &fuzz))?;
        if let Some(words) = words {
            words.splice(..2, opening_words(Some(&fuzz)));
        }
    }
    gate(planned, &arguments.run, |_| ()).await
}

/// Turns a check into a run of the fuzzer.
fn convert(options: &mut Options, fuzz: &Fuzz) -> Result<(), String> {
    if options.call_tools == CallTools::None {
        return Err(
            "fuzzing runs tools for real, many times, so name them: --call-tools NAME,...|read-only|all"
                .into(),
        );
    }
    options.limits.run += fuzz.time.unwrap_or_default();
    (options.scenarios, options.replicas, options.roles) = Default::default();
    options.fuzz = Some(fuzz.clone());
    Ok(())
}
