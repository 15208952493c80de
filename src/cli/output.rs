//! Which reports are written, and what the terminal shows.

use std::{io::Write, path::Path, slice};

use super::{arguments::OutputArguments, sink::Sink};
use crate::report::{Column, Report, badge, html, json, junit, markdown, printable, terminal};

const PIPE_WIDTH: usize = 100;
const MAX_WIDTH: usize = 140;

/// The JSON record and the badge describe one server.
type Render = fn(&[Column]) -> String;

pub struct Outputs {
    sinks: Vec<(Sink, Render)>,
    verbose: bool,
}

impl Outputs {
    /// Fails before the run if a report could not be written after it.
    pub fn prepare(arguments: &OutputArguments) -> Result<Self, String> {
        let formats: [(_, Render); 5] = [
            (&arguments.json, |columns| json::render(&columns[0].report)),
            (&arguments.html, html::render),
            (&arguments.junit, junit::render),
            (&arguments.markdown, markdown::render),
            (&arguments.badge, |columns| badge::render(&columns[0].report)),
        ];
        let mut outputs = Self { sinks: Vec::new(), verbose: arguments.verbose };
        for (paths, render) in formats {
            for path in paths {
                let sink = Sink::open(path)?;
                if sink.file().is_some_and(|file| outputs.replaces(file)) {
                    return Err(format!("two reports would be written to {}", path.display()));
                }
                outputs.sinks.push((sink, render));
            }
        }
        Ok(outputs)
    }

    pub fn replaces(&self, path: &Path) -> bool {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        self.sinks.iter().any(|(sink, _)| sink.file() == Some(&path))
    }

    /// For a run that has just ended: the terminal's view, and the reports.
    pub fn write(self, report: &Report) -> Result<(), String> {
        let text = terminal::render(report, width(), self.verbose);
        // A report that was asked for on stdout has it to itself, and a bare failure to start is no report.
        if report.server.is_none() || self.sinks.iter().any(|(sink, _)| matches!(sink, Sink::Stdout)) {
            let _ = anstream::stderr().write_all(text.as_bytes());
        } else {
            print(&text);
        }
        self.write_reports(slice::from_ref(&report.clone().into()))
    }

    /// For saved runs: the reports, or the terminal's view if none was asked for.
    pub fn write_saved(self, columns: &[Column]) -> Result<(), String> {
        if self.sinks.is_empty() {
            let views = columns.iter().map(|column| terminal::render(&column.report, width(), self.verbose));
            print(&views.collect::<Vec<_>>().join("\n"));
        }
        self.write_reports(columns)
    }

    /// One that fails does not cost the others.
    fn write_reports(self, columns: &[Column]) -> Result<(), String> {
        let errors: Vec<_> =
            self.sinks.into_iter().filter_map(|(sink, render)| sink.write(&render(columns)).err()).collect();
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
