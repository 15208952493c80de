//! `snapshot`.

use std::path::Path;

use super::{
    Exit, Outcome,
    arguments::SnapshotArguments,
    check::{conclude, plan},
    output::{Outputs, remark},
    progress::Runner,
    sink::Sink,
};
use crate::{
    config::{Check, Source},
    report::{Column, shell_words, terminal},
    run::{Options, Survey},
    snapshot::Snapshot,
    user_file,
};

enum Task {
    Write(Sink),
    Compare(Snapshot),
}

pub async fn snapshot(arguments: SnapshotArguments) -> Outcome {
    if arguments.file.to_string_lossy().contains("://") {
        return Err("the file comes before the URL: `mcp-assay snapshot FILE URL`".into());
    }
    let planned = plan(&arguments.server, &Source::configuration(arguments.server.config.as_deref())?)?;
    let names: Vec<_> = planned.iter().map(|(check, _)| check.name.clone()).collect();
    let paths: Vec<_> = names.iter().map(|name| user_file::named(&arguments.file, name.as_deref())).collect();
    let tasks = paths.iter().map(|path| task(path, arguments.check)).collect::<Result<Vec<_>, _>>()?;
    // The configured reports are those of `check`, which a snapshot's would replace.
    let outputs = Outputs::prepare(&arguments.server.run.output, &names)?;
    if let Some(path) = paths.iter().find(|path| outputs.replaces(path)) {
        return Err(format!("a report would replace the snapshot {}", path.display()));
    }
    let (runner, mut checked, mut unread) = (Runner::new(), Vec::new(), false);
    for (((check, words), task), path) in planned.into_iter().zip(tasks).zip(&paths) {
        let without = match &task {
            Task::Write(_) => arguments.without.iter().map(String::as_str).collect(),
            Task::Compare(recorded) => recorded.without(),
        };
        let Survey { mut report, offer, redactor } =
            runner.survey(check.name.as_deref(), newest(&check), &without).await;
        let update = update_hint(&arguments, &without, words.as_ref().unwrap_or(&report.command));
        let now = offer.map(|offer| Snapshot::new(offer.revision, offer.parts).scrubbed(&redactor));
        if now.as_ref().is_some_and(|(_, masked)| *masked) {
            report
                .notices
                .push("The server's lists hold a secret of this run, which is masked as REDACTED".into());
        }
        unread |= now.is_none();
        match (task, now) {
            (Task::Write(sink), Some((now, _))) => {
                sink.write(&now.render())?;
                report.notices.iter().for_each(|notice| remark(notice));
                remark(&format!("Wrote {} for {}: {}", path.display(), now.revision, now.counts()));
                continue;
            }
            (Task::Compare(recorded), Some((now, _))) => {
                // What is a secret here need not have been one where the file was written.
                report.hold_changes(now.revision, recorded.scrubbed(&redactor).0.changes_to(&now));
                report.notices.extend(
                    (!without.is_empty()).then(|| format!("Not in the snapshot: {}", without.join(", "))),
                );
            }
            (_, None) => {}
        }
        check.name.iter().for_each(|name| outputs.tell(&terminal::heading(name), !arguments.check));
        outputs.show(&report);
        if report.changes.as_ref().is_some_and(|changes| !changes.is_empty()) {
            remark(&update);
        }
        checked.push(Column { label: check.name.unwrap_or_else(|| report.title()), report });
    }
    match (arguments.check, unread) {
        (true, _) => conclude(outputs, &checked),
        (false, true) => Ok(Exit::NoVerdict),
        (false, false) => Ok(Exit::Pass),
    }
}

fn task(path: &Path, compares: bool) -> Result<Task, String> {
    match compares {
        true if !path.exists() => {
            Err(format!("there is no snapshot {}; without --check, one is written", path.display()))
        }
        true => Snapshot::read(path).map(Task::Compare),
        false => {
            // `snapshot server.py` is an easy mistake to make.
            if path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
                Snapshot::read(path).map_err(|cause| {
                    format!("{cause}. It is left as it is; remove it to write a snapshot there")
                })?;
            }
            Sink::open(path).map(Task::Write)
        }
    }
}

/// Where revisions are served in several places, the place of the newest.
fn newest(check: &Check) -> &Options {
    check.runs.iter().max_by_key(|options| options.wanted().pop()).expect("a check has a run")
}

/// `words` are those of a command that checks the same server.
fn update_hint(arguments: &SnapshotArguments, without: &[&str], words: &[String]) -> String {
    let start = ["mcp-assay".into(), "snapshot".into(), arguments.file.display().to_string()];
    let without = without.iter().flat_map(|part| ["--without".into(), part.to_string()]);
    let revisions = arguments.server.run.settings().selecting_words();
    let words: Vec<_> =
        start.into_iter().chain(without).chain(revisions).chain(words[2..].iter().cloned()).collect();
    format!("To accept the changes: {}", shell_words(&words))
}
