//! The suite as trials for `cargo test` and `cargo nextest`: one for each rule.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::{
    baseline::Baseline,
    report::{Outcome, Report, terminal},
    run::{self, CommandLine, Options, Target},
};

const WRITE_BASELINE: &str = "MCP_ASSAY_WRITE_BASELINE";
/// Fails when the server stops speaking a revision that the baseline records. It rides on a rule that is cheap to check.
const REVISIONS_TRIAL: (&str, &str) = ("baseline.revisions", "jsonrpc.method-not-found");
const WIDTH: usize = 100;

/// The `main` of a test target that has `harness = false`.
///
/// ```no_run
/// mcp_assay::Suite::stdio("target/debug/my-server", ["--stdio"]).baseline("tests/baseline.yaml").run()
/// ```
pub struct Suite {
    pub options: Options,
    baseline: Option<PathBuf>,
}

impl Suite {
    pub fn new(options: Options) -> Self {
        Self { options, baseline: None }
    }

    pub fn stdio(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self::new(Options::new(Target::Stdio(CommandLine::new(program, arguments))))
    }

    /// For a server that is already listening. Panics if this is not a URL.
    pub fn url(url: &str) -> Self {
        Self::new(Options::new(Target::url(url.parse().unwrap_or_else(|error| panic!("{url}: {error}")))))
    }

    /// Known failures pass. With `MCP_ASSAY_WRITE_BASELINE=1`, `cargo test` writes the file.
    pub fn baseline(self, path: impl AsRef<Path>) -> Self {
        Self { baseline: Some(path.as_ref().into()), ..self }
    }

    /// Takes libtest's arguments, checks the server once for all the trials that they select, and exits.
    pub fn run(mut self) -> ! {
        let arguments = Arguments::from_args();
        let own = self.options.own_rules().into_iter().map(|rule| &*rule.id.clone().leak());
        let ids = self.options.rules().into_iter().map(|rule| rule.id.as_str()).chain(own);
        let mut names: Vec<_> = ids.map(|id| (id, id)).collect();
        names.extend(self.baseline.is_some().then_some(REVISIONS_TRIAL));
        let selected =
            names.iter().filter(|(name, _)| !arguments.is_filtered_out(&Trial::test(*name, || Ok(()))));
        let only: Vec<_> = selected.map(|(_, rule)| rule.to_string()).collect();
        if only.len() < names.len() {
            self.options.selection.only = only;
        }
        // Lazy, because nextest first asks only for the list.
        let report = Arc::new(LazyLock::new(move || self.check()));
        let trial = |(name, _): (&'static str, _)| {
            let report = Arc::clone(&report);
            Trial::ignorable_test(name, move || judge((**report).as_ref()?, name))
        };
        libtest_mimic::run(&arguments, names.into_iter().map(trial).collect()).exit()
    }

    fn check(&self) -> Result<Report, String> {
        let writes = std::env::var_os(WRITE_BASELINE).is_some();
        let read = if writes { Baseline::read_or_new } else { Baseline::read };
        let baseline = self.baseline.as_deref().map(read).transpose();
        let baseline = baseline
            .map_err(|error| format!("{error}\n`{WRITE_BASELINE}=1 cargo test` writes a baseline"))?;
        let runtime = run::runtime().map_err(|error| error.to_string())?;
        let mut report = runtime.block_on(run::check(&self.options, &|_| (), std::future::pending()));
        if let Some(mut baseline) = baseline {
            if writes && baseline.update(&report, &self.options).is_ok() {
                std::fs::write(baseline.path(), baseline.render())
                    .map_err(|error| format!("cannot write the baseline: {error}"))?;
            }
            baseline.apply(&mut report, &self.options);
        }
        Ok(report)
    }
}

fn judge(report: &Report, name: &str) -> Result<Completion, Failed> {
    let results: Vec<_> = report.results.iter().filter(|result| result.rule == name).collect();
    let about = if name == REVISIONS_TRIAL.0 { "the server " } else { &format!("{name} ") };
    let stale: Vec<_> = report.stale.iter().filter(|sentence| sentence.starts_with(about)).cloned().collect();
    if results.iter().any(|result| result.gates(report.strict) || result.outcome == Outcome::Error) {
        return Err(anstream::adapter::strip_str(&terminal::render_rule(report, name, WIDTH)).into());
    }
    if !stale.is_empty() {
        return Err(
            format!("{}\n`{WRITE_BASELINE}=1 cargo test` updates the baseline", stale.join("\n")).into()
        );
    }
    if let Some(reason) = report.reason.as_ref().filter(|reason| *reason != crate::report::NOTHING_TESTED) {
        return Err(crate::report::printable(reason).into());
    }
    // Worst first, so that neither a warning nor a known failure looks like a pass.
    let tested = results.iter().any(|result| result.outcome == Outcome::Pass);
    let telling = results
        .iter()
        .filter(|result| result.outcome.is_finding() || !tested)
        .min_by_key(|result| result.outcome);
    Ok(match telling {
        Some(result) => {
            let word = if result.known {
                "known failure".into()
            } else if result.waived {
                "draft finding".into()
            } else {
                format!("{:?}", result.outcome).to_lowercase()
            };
            Completion::ignored_with(crate::report::printable(&format!(
                "{word}: {}",
                result.message.as_deref().unwrap_or_default()
            )))
        }
        None if tested || name == REVISIONS_TRIAL.0 => Completion::Completed,
        None => Completion::ignored_with("the server speaks no revision that has this rule"),
    })
}
