//! Where reports go.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::arguments::OutputArguments;
use crate::report::{Report, printable, terminal};

const PIPE_WIDTH: usize = 100;
const MAX_WIDTH: usize = 140;

type Render = fn(&Report) -> String;

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Special(fs::File),
    File {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

pub struct Outputs {
    sinks: Vec<(Sink, Render)>,
    verbose: bool,
}

impl Outputs {
    /// Fails before the run if a report could not be written after it.
    pub fn prepare(arguments: &OutputArguments) -> Result<Self, String> {
        let formats: [(_, Render); 1] = [(&arguments.json, json)];
        let mut sinks = Vec::new();
        for (path, render) in
            formats.into_iter().flat_map(|(paths, render)| paths.iter().map(move |path| (path, render)))
        {
            sinks.push((Sink::open(path).map_err(|error| unwritable(path, &error))?, render));
        }
        Ok(Self { sinks, verbose: arguments.verbose })
    }

    pub fn write(self, report: &Report) -> Result<(), String> {
        let text = terminal::render(report, width(), self.verbose);
        // A report that was asked for on stdout has it to itself, and a bare failure to start is no report.
        if report.server.is_none() || self.sinks.iter().any(|(sink, _)| matches!(sink, Sink::Stdout)) {
            let _ = anstream::stderr().write_all(text.as_bytes());
        } else {
            print(&text);
        }
        self.sinks.into_iter().try_for_each(|(sink, render)| sink.write(&render(report)))
    }
}

fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report is plain data") + "\n"
}

impl Sink {
    fn open(path: &Path) -> std::io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdout);
        }
        if path.exists() && !path.is_file() {
            return fs::File::create(path).map(Self::Special);
        }
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        Ok(Self::File { draft, path })
    }

    fn write(self, text: &str) -> Result<(), String> {
        match self {
            Self::Stdout => _ = std::io::stdout().write_all(text.as_bytes()),
            Self::Special(mut file) => file.write_all(text.as_bytes()).map_err(|error| error.to_string())?,
            Self::File { mut draft, path } => {
                let written = draft.write_all(text.as_bytes()).and_then(|()| Ok(draft.persist(&path)?));
                written.map_err(|error| unwritable(&path, &error))?;
            }
        }
        Ok(())
    }
}

fn unwritable(path: &Path, error: &std::io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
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
