//! The words of the command that repeats a run.

use std::path::PathBuf;

use super::{CallTools, Fuzz, Limits, Options, Origins};
use crate::{report::Redactor, spec::Host};

/// The words of a command that checks the same target in the same way, without its secrets.
pub(super) fn command_line(options: &Options, redactor: &Redactor) -> Vec<String> {
    let mut words = opening_words(options.fuzz.as_ref());
    words.extend(probing_words(
        &options.call_tools,
        &options.origins,
        &options.hosts,
        options.scenarios.paths(),
        &options.limits,
    ));
    words.extend(options.access.words.iter().map(|word| redactor.scrub(word)));
    words.extend(redactor.target_arguments());
    words
}

pub(crate) fn opening_words(fuzz: Option<&Fuzz>) -> Vec<String> {
    let start = ["mcp-assay", if fuzz.is_some() { "fuzz" } else { "check" }].map(String::from);
    start.into_iter().chain(fuzz.into_iter().flat_map(Fuzz::words)).collect()
}

pub(crate) fn probing_words(
    call_tools: &CallTools,
    origins: &Origins,
    hosts: &[Host],
    scenarios: &[PathBuf],
    limits: &Limits,
) -> Vec<String> {
    let flags = [
        ("--call-tools", call_tools.argument()),
        ("--origins", origins.argument()),
        ("--host", Host::argument(hosts)),
    ];
    let scenarios = scenarios.iter().map(|path| ("--scenarios", Some(path.display().to_string())));
    flags
        .into_iter()
        .chain(scenarios)
        .filter_map(|(flag, value)| Some([flag.into(), value?]))
        .flatten()
        .chain(limits.words())
        .collect()
}
