//! Which reports are written, and what the terminal shows.

use std::{io::Write, path::Path};

use super::{arguments::OutputArguments, sink::Sink};
use crate::report::{Column, Report, badge, html, json, junit, markdown, printable, terminal};
use crate::user_file;

const PIPE_WIDTH: usize = 100;
const MAX_WIDTH: usize = 140;

type Render = fn(&[Column]) -> String;

pub struct Outputs {
    /// Each with the one server that it describes, unless it is for all.
    sinks: Vec<(Sink, Render, Option<usize>)>,
    verbose: bool,
}

impl Outputs {
    /// Fails before the run if a report could not be written after it. The JSON record and the badge describe one
    /// server, so they get a file for each of `names`.
    pub fn prepare(arguments: &OutputArguments, names: &[Option<String>]) -> Result<Self, String> {
        let each: Vec<_> =
            names.iter().enumerate().map(|(place, name)| (Some(place), name.as_deref())).collect();
        let all = [(None, None)];
        let formats: [(_, Render, &[_]); 5] = [
            (&arguments.json, |columns| json::render(&columns[0].report), &each),
            (&arguments.html, html::render, &all),
            (&arguments.junit, junit::render, &all),
            (&arguments.markdown, markdown::render, &all),
            (&arguments.badge, |columns| badge::render(&columns[0].report), &each),
        ];
        let mut outputs = Self { sinks: Vec::new(), verbose: arguments.verbose };
        for (paths, render, servers) in formats {
            for (path, (place, name)) in
                paths.iter().flat_map(|path| servers.iter().map(move |server| (path, server)))
            {
                let sink = Sink::open(&user_file::named(path, *name))?;
                if sink.file().is_some_and(|file| outputs.replaces(file)) {
                    return Err(format!("two reports would be written to {}", path.display()));
                }
                outputs.sinks.push((sink, render, *place));
            }
        }
        Ok(outputs)
    }

    pub fn replaces(&self, path: &Path) -> bool {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        self.sinks.iter().any(|(sink, ..)| sink.file() == Some(&path))
    }

    /// The terminal's view of a run that has just ended.
    pub fn show(&self, report: &Report) {
        // A bare failure to start is no report.
        self.tell(&terminal::render(report, width(), self.verbose), report.server.is_none());
    }

    /// A report that was asked for on stdout has it to itself.
    pub fn tell(&self, text: &str, is_complaint: bool) {
        if is_complaint || self.sinks.iter().any(|(sink, ..)| matches!(sink, Sink::Stdout)) {
            let _ = anstream::stderr().write_all(text.as_bytes());
        } else {
            print(text);
        }
    }

    /// For saved runs: the reports, or the terminal's view if none was asked for.
    pub fn write_saved(self, columns: &[Column]) -> Result<(), String> {
        if self.sinks.is_empty() {
            let views = columns.iter().map(|column| terminal::render(&column.report, width(), self.verbose));
            print(&views.collect::<Vec<_>>().join("\n"));
        }
        self.write(columns)
    }

    /// One that fails does not cost the others.
    pub fn write(self, columns: &[Column]) -> Result<(), String> {
        let errors: Vec<_> = self
            .sinks
            .into_iter()
            .filter_map(|(sink, render, place)| {
                sink.write(&render(place.map_or(columns, |place| &columns[place..=place]))).err()
            })
            .collect();
        if errors.is_empty() { Ok(()) } else { Err(errors.join("\n")) }
    }
}

pub fn width() -> usize {
    terminal_size::terminal_size().map_or(PIPE_WIDTH, |(width, _)| usize::from(width.0).min(MAX_WIDTH))
}

/// A reader that has gone away, as `head` does, is no error.
pub fn print(text: &str) {
    let _ = anstream::stdout().write_all(text.as_bytes());
}

pub fn complain(message: &str) {
    let message = message.lines().map(printable).collect::<Vec<_>>().join("\n");
    let _ = writeln!(std::io::stderr(), "error: {message}");
}

pub fn remark(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(text));
}
