//! What can be typed.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, Args, Parser, Subcommand, ValueEnum, builder::PossibleValuesParser};
use url::Url;

use super::fuzz;
use crate::{
    config::{Reports, Settings, parse_url},
    reference::Fault,
    snapshot::PARTS,
    spec::Transport,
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
    /// Call your tools with generated arguments, and shrink those that break them
    #[command(after_help = fuzz::EXAMPLES, mut_args = fuzz::adjust_help)]
    Fuzz(Box<fuzz::FuzzArguments>),
    /// Check the built-in reference server
    Demo(Box<DemoArguments>),
    /// Record what a server offers in a file, or compare it with that file
    Snapshot(Box<SnapshotArguments>),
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
    /// Write an mcp-assay.yaml, after which plain `mcp-assay check` does the job
    Init(InitArguments),
    /// List the roles that your own tools can be given in mcp-assay.yaml
    Roles,
    /// Print the JSON Schema of one of our file formats
    Schema { format: Format },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Config,
    Report,
    Snapshot,
    Scenarios,
}

#[derive(Args)]
pub struct InitArguments {
    /// The server's MCP endpoint
    #[arg(value_parser = url)]
    pub url: Option<Url>,
    /// The server's command
    #[arg(last = true)]
    pub command: Vec<String>,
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
    /// Read settings from this file [default: mcp-assay.yaml, if it is there]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Check only these of its targets
    #[arg(long, value_name = "NAME", value_delimiter = ',', conflicts_with_all = ["url", "command", "from"])]
    pub target: Vec<String>,
    /// Check the servers, or the named ones, that a host lists: Claude Desktop, Claude Code, Cursor or VS Code
    #[arg(long, value_names = ["FILE", "NAME"], num_args = 1.., conflicts_with_all = ["url", "command"])]
    pub from: Vec<String>,
    #[command(flatten)]
    pub run: RunArguments,
}

const SNAPSHOT_EXAMPLES: &str = "\
Examples:
  mcp-assay snapshot surface.json -- python server.py           record what it offers
  mcp-assay snapshot surface.json --check -- python server.py   compare it with that

Exit codes: 0 written or unchanged, 1 changed, 2 wrong command line or file, 3 the server could not be read";

/// The flags of `check` that are about judging, by their fields' names.
const FOR_CHECK_ONLY: &[&str] = &[
    "only",
    "skip",
    "call_tools",
    "origins",
    "hosts",
    "strict",
    "baseline",
    "write_baseline",
    "replica",
    "badge",
    "jobs",
    "max_schema_steps",
    "gate_drafts",
    "scenarios",
];

#[derive(Args)]
#[command(after_help = SNAPSHOT_EXAMPLES, mut_args = for_snapshot)]
pub struct SnapshotArguments {
    /// The snapshot. With several servers, each has its name put into the file's
    pub file: PathBuf,
    /// Compare the server with the file instead of writing it
    #[arg(long)]
    pub check: bool,
    /// Leave these out of the file, and so of every comparison with it
    #[arg(long, value_name = "PART", value_delimiter = ',', value_parser = PossibleValuesParser::new(PARTS), conflicts_with = "check")]
    pub without: Vec<String>,
    #[command(flatten)]
    pub server: CheckArguments,
}

fn for_snapshot(flag: Arg) -> Arg {
    match flag.get_id().as_str() {
        id if FOR_CHECK_ONLY.contains(&id) => flag
            .hide(true)
            .value_parser(|_: &str| Err::<String, _>("this flag is for `check`, and not for a snapshot")),
        "json" | "html" | "junit" | "markdown" => flag.requires("check"),
        "revisions" => {
            flag.help("A date, or `latest` [default: the newest revision that the server accepts]")
        }
        "verbose" => flag.help("Show every change in full"),
        _ => flag,
    }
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
    #[command(flatten)]
    settings: Settings,
    /// Record today's failures in this file, or in the configured baseline, and pass
    #[arg(long, value_name = "FILE")]
    pub write_baseline: Option<Option<PathBuf>>,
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
    /// Print that list as a JSON array
    #[arg(long, requires = "list_faults")]
    pub json: bool,
}

#[derive(Args)]
pub struct RulesArguments {
    /// Print them as a JSON array
    #[arg(long)]
    pub json: bool,
}

impl RunArguments {
    pub fn settings(&self) -> Settings {
        let baseline = self.write_baseline.clone().flatten().or(self.settings.baseline.clone());
        Settings { baseline, ..self.settings.clone() }
    }
}

impl OutputArguments {
    /// Takes from the configuration each format that no flag asks for.
    pub fn fill_from(&mut self, reports: &Reports) {
        let Reports { json, html, junit, markdown, badge } = reports;
        let flags = [&mut self.json, &mut self.html, &mut self.junit, &mut self.markdown, &mut self.badge];
        for (paths, configured) in flags.into_iter().zip([json, html, junit, markdown, badge]) {
            paths.extend(configured.clone().filter(|_| paths.is_empty()));
        }
    }
}

fn url(text: &str) -> Result<Url, String> {
    parse_url(text).map_err(|cause| format!("{cause}, and a command goes after `--`"))
}

fn transport(text: &str) -> Result<Transport, String> {
    serde_json::from_value(text.to_lowercase().into()).map_err(|error| error.to_string())
}

fn fault(name: &str) -> Result<&'static Fault, String> {
    Fault::named(name)
}
