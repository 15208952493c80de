//! `report` and `diff`, which work on saved runs.

use std::{fs::File, io::Read, path::Path};

use super::{
    Exit, Outcome,
    arguments::{DiffArguments, ReportArguments},
    output::{self, Outputs},
};
use crate::report::{Report, columns, diff::Diff, json};

const LARGEST_MIB: u64 = 64;

pub fn report(arguments: &ReportArguments) -> Outcome {
    let runs: Vec<_> = arguments.runs.iter().map(|run| name_and_path(run)).collect();
    let loaded = runs.iter().map(|(name, path)| Ok((name.map(Into::into), load(path)?)));
    let columns = columns(loaded.collect::<Result<_, String>>()?);
    if columns.len() > 1 && !(arguments.output.json.is_empty() && arguments.output.badge.is_empty()) {
        let labels: Vec<_> = columns.iter().map(|column| column.label.as_str()).collect();
        return Err(format!(
            "--json and --badge describe one server, and these runs make several: {}; to merge runs, give each as NAME=FILE with the same name",
            labels.join(", ")
        ));
    }
    let outputs = Outputs::prepare(&arguments.output, &[None])?;
    if let Some((_, path)) = runs.iter().find(|(_, path)| outputs.replaces(path)) {
        return Err(format!("{} is one of the runs, and would be overwritten", path.display()));
    }
    outputs.write_saved(&columns).map(|()| Exit::Pass)
}

pub fn diff(arguments: &DiffArguments) -> Outcome {
    let (old, new) = (load(&arguments.old)?, load(&arguments.new)?);
    let diff = Diff::new(&old, &new, arguments.strict);
    output::print(&diff.render(output::width()));
    Ok(if diff.regressions() > 0 { Exit::Fail } else { Exit::Pass })
}

/// A file that has `=` in its name is still that file.
fn name_and_path(run: &Path) -> (Option<&str>, &Path) {
    let named = run.to_str().and_then(|run| run.split_once('=')).filter(|_| !run.exists());
    named.map_or((None, run), |(name, path)| (Some(name), Path::new(path)))
}

fn load(path: &Path) -> Result<Report, String> {
    let (mut bytes, limit) = (Vec::new(), LARGEST_MIB << 20);
    let read = |source: &mut dyn Read, bytes: &mut Vec<u8>| source.take(limit + 1).read_to_end(bytes);
    let size = if path == Path::new("-") {
        read(&mut std::io::stdin(), &mut bytes)
    } else {
        File::open(path).and_then(|mut file| read(&mut file, &mut bytes))
    };
    if size.map_err(|error| format!("cannot read {}: {error}", path.display()))? as u64 > limit {
        return Err(format!("{} is larger than {LARGEST_MIB} MiB, which no report is", path.display()));
    }
    json::parse(&bytes).map_err(|fault| format!("{} {fault}", path.display()))
}
