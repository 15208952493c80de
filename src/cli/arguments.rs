//! What can be typed.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand};
use http::{HeaderName, HeaderValue};
use url::Url;

use crate::{
    reference::Fault,
    run::{CallTools, Options, Origins, Selection, Target},
    spec::{Revision, Transport},
};

const EXAMPLES: &str = "\
Examples:
  mcp-assay check -- python server.py                      a stdio server
  mcp-assay check http://127.0.0.1:3000/mcp                Streamable HTTP or HTTP+SSE
  mcp-assay check http://127.0.0.1:3000/mcp -- npm start   start it, check it, stop it

Exit codes: 0 pass, 1 a rule failed, 2 wrong command line or file, 3 no verdict";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, max_term_width = 110)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check a server against the specification
    #[command(after_help = EXAMPLES)]
    Check(Box<CheckArguments>),
    /// Check the built-in reference server
    Demo(Box<DemoArguments>),
    /// Run the reference server, on stdio by default
    Serve(ServeArguments),
    /// List the rules, and which of them are checked
    Rules(RulesArguments),
    /// Show a rule, its place in the specification, how it is tested and how to keep it
    Explain { rule: String },
    /// Render saved JSON reports; several make a matrix
    Report(ReportArguments),
    /// Show what broke, was fixed or is no longer tested between two saved JSON reports
    #[command(after_help = "Exit codes: 0 no regression, 1 a regression, 2 wrong command line or file")]
    Diff(DiffArguments),
}

#[derive(Args)]
pub struct CheckArguments {
    /// The server's MCP endpoint
    #[arg(value_parser = url)]
    pub url: Option<Url>,
    /// The server's command. With a URL, it is started first and stopped afterwards
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// An HTTP header for every request
    #[arg(long, short = 'H', value_name = "NAME: VALUE", requires = "url")]
    pub header: Vec<String>,
    /// Another instance of the same server, to test that 2026-07-28 requests can go to any. Repeatable
    #[arg(long, value_name = "URL", value_parser = url, requires = "url")]
    pub replica: Vec<Url>,
    #[command(flatten)]
    pub run: RunArguments,
}

#[derive(Args)]
pub struct DemoArguments {
    /// stdio, http or sse
    #[arg(long, default_value = "http", value_parser = transport)]
    pub transport: Transport,
    /// Make the server misbehave; `serve --list-faults` names the ways
    #[arg(long, value_name = "NAME", value_parser = fault)]
    pub fault: Vec<&'static Fault>,
    #[command(flatten)]
    pub run: RunArguments,
}

#[derive(Args)]
pub struct RunArguments {
    /// A date, or `latest`. Repeatable [default: every revision that the server accepts]
    #[arg(long, value_delimiter = ',', value_parser = revision)]
    revision: Vec<Revision>,
    /// Only these rules, scenarios or chapters; `*` matches anything
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    only: Vec<String>,
    /// All but these rules, scenarios or chapters
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    skip: Vec<String>,
    /// Let real tools run. Without this, none does
    #[arg(long, value_name = "NAME,...|read-only|all")]
    call_tools: Option<CallTools>,
    /// The origins that the server is meant to trust [default: no foreign site, if it is on loopback without credentials]
    #[arg(long, value_name = "ORIGIN,...|any|none")]
    origins: Option<Origins>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How long to wait for each reply
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = duration)]
    timeout: Duration,
    /// How long the server may take to start
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = duration)]
    startup_timeout: Duration,
    /// Scenarios to run at once [default: 16, or 4 for a remote server]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten, next_help_heading = "Output")]
    pub output: OutputArguments,
}

#[derive(Args)]
pub struct OutputArguments {
    /// Write the JSON report; `-` is stdout
    #[arg(long, value_name = "FILE")]
    pub json: Vec<PathBuf>,
    /// Write a self-contained HTML page
    #[arg(long, value_name = "FILE")]
    pub html: Vec<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Vec<PathBuf>,
    /// Write Markdown that fits a pull-request comment or a job summary
    #[arg(long, value_name = "FILE")]
    pub markdown: Vec<PathBuf>,
    /// Write an SVG badge that names the revisions passed
    #[arg(long, value_name = "FILE")]
    pub badge: Vec<PathBuf>,
    /// Also show notes, and why each untested rule is untested
    #[arg(long, short)]
    pub verbose: bool,
}

#[derive(Args)]
pub struct ReportArguments {
    /// Reports written by --json. Runs of one server on different revisions or transports are merged
    #[arg(required = true, value_name = "[NAME=]RUN.json")]
    pub runs: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Output")]
    pub output: OutputArguments,
}

#[derive(Args)]
pub struct DiffArguments {
    #[arg(value_name = "OLD.json")]
    pub old: PathBuf,
    #[arg(value_name = "NEW.json")]
    pub new: PathBuf,
    /// A new warning, or a rule that is no longer tested, is a regression too
    #[arg(long)]
    pub strict: bool,
}

#[derive(Args)]
pub struct ServeArguments {
    /// Serve Streamable HTTP at /mcp and HTTP+SSE at /sse, for instance on 127.0.0.1:3000
    #[arg(long, value_name = "ADDR")]
    pub http: Option<String>,
    /// Misbehave, or be odd, in this way. Repeatable
    #[arg(long, value_name = "NAME", value_parser = fault)]
    pub fault: Vec<&'static Fault>,
    /// List the faults instead of serving
    #[arg(long)]
    pub list_faults: bool,
}

#[derive(Args)]
pub struct RulesArguments {
    /// Print them as a JSON array
    #[arg(long)]
    pub json: bool,
}

impl RunArguments {
    pub fn options(&self, target: Target) -> Options {
        let mut options = Options {
            revisions: self.revision.clone(),
            selection: Selection { only: self.only.clone(), skip: self.skip.clone() },
            call_tools: self.call_tools.clone().unwrap_or_default(),
            origins: self.origins.clone().unwrap_or_default(),
            jobs: self.jobs,
            strict: self.strict,
            ..Options::new(target)
        };
        options.limits.request = self.timeout;
        options.limits.startup = self.startup_timeout;
        options
    }
}

fn url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("a URL starts with http:// or https://, and a command goes after `--`".into())
}

/// Not a parser for clap, whose error would print the value.
pub fn header(text: &str) -> Result<(HeaderName, HeaderValue), String> {
    let parsed = text
        .split_once(':')
        .and_then(|(name, value)| Some((name.trim().parse().ok()?, value.trim().parse().ok()?)));
    parsed.ok_or("a --header is written 'Name: value', on one line".into())
}

fn revision(text: &str) -> Result<Revision, String> {
    if text.eq_ignore_ascii_case("latest") { Ok(Revision::LATEST) } else { text.parse() }
}

fn transport(text: &str) -> Result<Transport, String> {
    serde_json::from_value(text.to_lowercase().into()).map_err(|error| error.to_string())
}

fn duration(text: &str) -> Result<Duration, String> {
    let (number, per_second) =
        text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 1000.0));
    let seconds = number
        .parse::<f64>()
        .ok()
        .map(|number| number / per_second)
        .filter(|it| *it > 0.0 && *it <= 86_400.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a time up to a day, such as 30, 2.5s or 500ms".into())
}

fn fault(name: &str) -> Result<&'static Fault, String> {
    Fault::named(name)
}
