//! What can be set. One structure serves the flags, the top of `mcp-assay.yaml` and each target in it.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::Args;
use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, Visitor},
};
use serde_json::Value;

use super::{
    amounts::{Depth, Seconds, Size},
    auth::AuthSettings,
};
use crate::{
    pattern::template::text_of,
    run::{CallTools, Origins, probing_words},
    scenario::{Player, RoleName},
    spec::{Host, Revision, Revisions},
};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[arg(skip)]
    pub url: Option<String>,
    #[arg(skip)]
    pub command: Option<Words>,
    #[arg(skip)]
    pub env: BTreeMap<String, String>,
    #[arg(skip)]
    pub env_file: Option<String>,
    #[arg(skip)]
    pub directory: Option<String>,
    #[arg(skip)]
    pub headers: BTreeMap<String, String>,
    #[arg(skip)]
    pub replicas: Vec<String>,
    #[arg(skip)]
    #[serde(deserialize_with = "in_order")]
    pub targets: Vec<(String, Settings)>,
    /// Where some revisions are served elsewhere.
    #[arg(skip)]
    #[serde(deserialize_with = "in_order")]
    pub per_revision: Vec<(Revisions, Settings)>,
    #[arg(skip)]
    pub roles: BTreeMap<RoleName, Player>,
    #[arg(skip)]
    pub reports: Reports,

    /// A date, or `latest`. Repeatable [default: every revision that the server accepts]
    #[arg(long = "revision", value_name = "REVISION", value_delimiter = ',')]
    #[serde(deserialize_with = "each_parsed")]
    pub revisions: Vec<Asked>,
    /// Only these rules, scenarios or chapters; `*` matches anything
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    #[serde(deserialize_with = "each_parsed")]
    pub only: Vec<String>,
    /// All but these rules, scenarios or chapters
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    #[serde(deserialize_with = "each_parsed")]
    pub skip: Vec<String>,
    /// Let real tools run. Without this, none does
    #[arg(long, value_name = "NAME,...|read-only|all")]
    #[serde(deserialize_with = "parsed")]
    pub call_tools: Option<CallTools>,
    /// Also play your own scenarios, from this folder or file. The tools that they name will run. Repeatable
    #[arg(long, value_name = "DIR")]
    #[serde(deserialize_with = "each_parsed")]
    pub scenarios: Vec<PathBuf>,
    /// The origins that the server is meant to trust [default: no foreign site, if it is on loopback without credentials]
    #[arg(long, value_name = "ORIGIN,...|any|none")]
    #[serde(deserialize_with = "parsed")]
    pub origins: Option<Origins>,
    /// Fail on tool definitions that these hosts are reported to reject, such as cursor or claude-code, or `all`
    #[arg(long = "host", value_name = "NAME", value_delimiter = ',')]
    #[serde(deserialize_with = "each_parsed")]
    pub hosts: Vec<Host>,
    /// Fail on warnings too
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true, value_name = "BOOL")]
    pub strict: Option<bool>,
    /// Let the rules of draft extensions (tasks-ext) fail the run too
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true, value_name = "BOOL")]
    pub gate_drafts: Option<bool>,
    /// Accept the failures that this file lists; one that is mended fails as stale
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// How long to wait for each reply [default: 10]
    #[arg(long, value_name = "SECONDS")]
    #[serde(deserialize_with = "parsed")]
    pub timeout: Option<Seconds>,
    /// How long the server may take to start [default: 60]
    #[arg(long, value_name = "SECONDS")]
    #[serde(deserialize_with = "parsed")]
    pub startup_timeout: Option<Seconds>,
    /// How long the whole run may take [default: 600]
    #[arg(long, value_name = "SECONDS", help_heading = "Limits")]
    #[serde(deserialize_with = "parsed")]
    pub run_timeout: Option<Seconds>,
    /// The longest Retry-After to sit out [default: 60]
    #[arg(long, value_name = "SECONDS", help_heading = "Limits")]
    #[serde(deserialize_with = "parsed")]
    pub max_retry_after: Option<Seconds>,
    /// Time-outs to wait in full, before waits become short [default: 2]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_timeouts: Option<NonZeroUsize>,
    /// The longest message to read [default: 48MB]
    #[arg(long, value_name = "SIZE", help_heading = "Limits")]
    #[serde(deserialize_with = "parsed")]
    pub max_message_size: Option<Size>,
    /// How deeply the JSON of a message may nest, up to 400 [default: 128]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    #[serde(deserialize_with = "parsed")]
    pub max_depth: Option<Depth>,
    /// Messages to read on one stream between two requests [default: 5000]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_messages: Option<NonZeroUsize>,
    /// Pages of a list to follow [default: 2000]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_pages: Option<NonZeroUsize>,
    /// Items of a list after which no further page is asked for [default: 100000]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_items: Option<NonZeroUsize>,
    /// Memory for all that was sent and received [default: 80MB]
    #[arg(long, value_name = "SIZE", help_heading = "Limits")]
    #[serde(deserialize_with = "parsed")]
    pub max_transcript_size: Option<Size>,
    /// How much of the end of the server's log to keep [default: 4kB]
    #[arg(long, value_name = "SIZE", help_heading = "Limits")]
    #[serde(deserialize_with = "parsed")]
    pub max_log_size: Option<Size>,
    /// Steps for applying one of the server's schemas to a value [default: 1000000]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_schema_steps: Option<NonZeroUsize>,
    /// Scenarios to run at once [default: 16, or 4 for a remote server]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    pub auth: AuthSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reports {
    pub json: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub junit: Option<PathBuf>,
    pub markdown: Option<PathBuf>,
    pub badge: Option<PathBuf>,
}

impl Settings {
    pub fn names_a_server(&self) -> bool {
        self.url.is_some() || self.command.is_some()
    }

    pub(super) fn find_scenarios_from(&mut self, folder: &Path) {
        self.scenarios.iter_mut().for_each(|path| *path = folder.join(&path));
        let layers = self.per_revision.iter_mut().map(|(_, layer)| layer);
        self.targets.iter_mut().map(|(_, it)| it).chain(layers).for_each(|it| it.find_scenarios_from(folder));
    }

    /// The flags that change what is sent or how it is judged, which a command has to repeat to see the same.
    pub fn probing_words(&self) -> Vec<String> {
        let (call_tools, origins) =
            (self.call_tools.clone().unwrap_or_default(), self.origins.clone().unwrap_or_default());
        let words = probing_words(&call_tools, &origins, &self.hosts, &self.scenarios, &self.limits());
        [words, self.auth.words()].concat()
    }

    /// The flags that decide which failures count.
    pub fn selecting_words(&self) -> Vec<String> {
        let revisions: Vec<_> = self.revisions.iter().map(|asked| asked.0.to_string()).collect();
        let lists = [("--revision", &revisions), ("--only", &self.only), ("--skip", &self.skip)];
        let lists = lists
            .into_iter()
            .filter(|(_, items)| !items.is_empty())
            .flat_map(|(flag, items)| [flag.into(), items.join(",")]);
        let switches = [("--strict", self.strict), ("--gate-drafts", self.gate_drafts)];
        lists.chain(switches.into_iter().filter_map(|(flag, on)| Some(format!("{flag}={}", on?)))).collect()
    }

    /// These settings, with `under` for what they leave open. A map is merged key by key.
    pub fn over(mut self, under: &Self) -> Self {
        // A URL and a command make one server, so they come from one layer.
        if !self.names_a_server() {
            (self.url, self.command) = (under.url.clone(), under.command.clone());
        }
        macro_rules! fill {
            ($is_open:ident: $($field:ident),*) => { $(if self.$field.$is_open() { self.$field.clone_from(&under.$field) })* };
        }
        fill!(is_none: env_file, directory, call_tools, origins, strict, baseline, timeout, startup_timeout, jobs);
        fill!(is_none: run_timeout, max_retry_after, max_timeouts, max_message_size, max_messages, max_pages);
        fill!(is_none: gate_drafts, max_items, max_transcript_size, max_log_size, max_schema_steps, max_depth);
        fill!(is_empty: replicas, per_revision, revisions, only, skip, hosts, scenarios);
        self.env = under.env.clone().into_iter().chain(self.env).collect();
        self.headers = under.headers.clone().into_iter().chain(self.headers).collect();
        self.auth = self.auth.over(&under.auth);
        self.roles = under.roles.clone().into_iter().chain(self.roles).collect();
        self
    }
}

/// A command: a list of words, or one string that is split as a shell would.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub struct Words(pub Vec<String>);

impl TryFrom<Value> for Words {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let words = match &value {
            Value::String(line) => shlex::split(line).ok_or("the command has a quote that is not closed")?,
            Value::Array(words) => words.iter().map(|word| text_of(word).into()).collect(),
            _ => return Err("a command is a string, or a list of words"),
        };
        if value.is_string() && words.iter().any(|word| ["&&", "||", "|", ">", "<"].contains(&word.as_str()))
        {
            return Err("no shell runs the command; write [sh, -c, \"...\"] for one");
        }
        if words.is_empty() { Err("the command is empty") } else { Ok(Self(words)) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Asked(pub Revision);

impl FromStr for Asked {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("latest") { Ok(Self(Revision::LATEST)) } else { text.parse().map(Self) }
    }
}

/// What would follow the flag: a scalar, or the items of a list.
fn items<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<String>, D::Error> {
    Ok(match Value::deserialize(source)? {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().map(|item| text_of(item).into()).collect(),
        Value::Object(_) => return Err(D::Error::custom("expected a value or a list, and not a map")),
        scalar => text_of(&scalar).split(',').map(|item| item.trim().into()).collect(),
    })
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: std::fmt::Display>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    let items = items(source)?;
    (!items.is_empty()).then(|| items.join(",").parse().map_err(D::Error::custom)).transpose()
}

pub(super) fn each_parsed<'de, D: Deserializer<'de>, T: FromStr<Err: std::fmt::Display>>(
    source: D,
) -> Result<Vec<T>, D::Error> {
    items(source)?.iter().map(|item| item.parse().map_err(D::Error::custom)).collect()
}

/// A map, in the order in which it was written.
fn in_order<'de, D: Deserializer<'de>, K: Deserialize<'de>>(
    source: D,
) -> Result<Vec<(K, Settings)>, D::Error> {
    struct Entries<K>(Vec<(K, Settings)>);

    impl<'de, K: Deserialize<'de>> Visitor<'de> for Entries<K> {
        type Value = Vec<(K, Settings)>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a map of settings")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
            while let Some(entry) = map.next_entry()? {
                self.0.push(entry);
            }
            Ok(self.0)
        }
    }

    source.deserialize_map(Entries(Vec::new()))
}
