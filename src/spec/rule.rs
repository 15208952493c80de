//! The rule catalogue.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
    sync::LazyLock,
};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Revision, Revisions, Transport, data, data::OneOrMany};

const OWN_CHAPTER: &str = "own";
const SPEC_SITE: &str = "https://modelcontextprotocol.io/specification";

/// Stricter levels compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Level {
    Note,
    Should,
    Must,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Note => "NOTE",
            Self::Should => "SHOULD",
            Self::Must => "MUST",
        })
    }
}

/// What it takes to see whether a rule is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Observe {
    /// Any traffic.
    Wire,
    /// A request that runs no tool.
    Probe,
    /// A tool of known behaviour, or credentials.
    Fixture,
    None,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub id: String,
    pub level: Level,
    #[serde(default)]
    pub revisions: Revisions,
    #[serde(default = "every_transport")]
    pub transports: Vec<Transport>,
    /// The rule binds only a server that declares this.
    pub capability: Option<String>,
    pub observe: Observe,
    /// A watch or an observer judges it beside its scenarios, so any traffic may show it broken.
    #[serde(default)]
    pub also_observed: bool,
    #[serde(rename = "rule")]
    pub statement: String,
    /// Keyed by the first revision in which the rule stands at that place.
    spec: BTreeMap<Revision, String>,
    pub test: Option<String>,
    pub fix: Option<String>,
    /// More general rules that are not reported for an exchange that breaks this one.
    #[serde(default)]
    pub replaces: Vec<String>,
    /// The situation arises only while a tool runs.
    #[serde(default)]
    pub needs_tool_call: bool,
    /// Only for a limit of hosts, which is no rule of the specification: those that are reported to have it.
    #[serde(default)]
    pub rejected_by: Vec<String>,
    /// It binds the authorization server, so reports show its findings apart.
    #[serde(default)]
    pub on_authorization_server: bool,
    /// Why there is no check, if there is none.
    pub unchecked: Option<String>,
}

pub fn every_transport() -> Vec<Transport> {
    Transport::ALL.into()
}

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| data::load(|name| name == "rules.yaml"));
static FUZZING: LazyLock<Vec<Rule>> = LazyLock::new(|| data::load(|name| name == "fuzz.yaml"));
static BY_ID: LazyLock<HashMap<&str, &Rule>> =
    LazyLock::new(|| RULES.iter().chain(&*FUZZING).map(|rule| (rule.id.as_str(), rule)).collect());

impl Rule {
    pub fn all() -> &'static [Rule] {
        &RULES
    }

    pub fn checked() -> impl Iterator<Item = &'static Rule> {
        RULES.iter().filter(|rule| rule.unchecked.is_none())
    }

    /// Whether it comes from a text that is not final. Such a rule fails a run only if the user asks for that.
    pub fn is_draft(&self) -> bool {
        self.id.starts_with("tasks-ext.")
    }

    /// Those that only `fuzz` judges. They are not in the catalogue.
    pub fn of_fuzzing() -> &'static [Rule] {
        &FUZZING
    }

    /// That a scenario of the user's holds.
    pub(crate) fn own(name: &str, statement: &str) -> Self {
        let id = format!("{OWN_CHAPTER}.{name}");
        let rule = json!({"id": id, "level": "MUST", "observe": "fixture", "rule": statement, "spec": {}});
        serde_json::from_value(rule).expect("it has every field")
    }

    /// Whether the id, or the pattern over ids, is about the user's scenarios.
    pub(crate) fn is_own(id: &str) -> bool {
        id.split('.').next().is_some_and(|chapter| chapter.eq_ignore_ascii_case(OWN_CHAPTER))
    }

    /// Fails with a message that suggests the nearest id.
    pub fn find(id: &str) -> Result<&'static Rule, String> {
        BY_ID.get(id).copied().ok_or_else(|| {
            format!("there is no rule `{id}`{}", suggestion(id, RULES.iter().map(|rule| rule.id.as_str())))
        })
    }

    pub fn is_host_limit(&self) -> bool {
        !self.rejected_by.is_empty()
    }

    /// Whether the rule holds on this wire. The rules of HTTP+SSE follow that transport into any revision, and
    /// 2024-11-05 over Streamable HTTP is held to the first revision that defines that transport.
    pub fn binds(&self, revision: Revision, transport: Transport) -> bool {
        let borrowed = match transport {
            Transport::Sse => {
                self.transports == [Transport::Sse] && !self.revisions.last().since("2025-03-26")
            }
            Transport::Http => {
                self.transports == [Transport::Http]
                    && !revision.since("2025-03-26")
                    && self.revisions.iter().any(|known| known.as_str() == "2025-03-26")
            }
            Transport::Stdio => false,
        };
        self.transports.contains(&transport) && (self.revisions.contains(revision) || borrowed)
    }

    /// Where the rule stands in `revision`, or in the nearest revision that has it.
    pub fn link(&self, revision: Revision) -> String {
        let first = self.revisions.iter().next().unwrap_or(revision);
        let revision = revision.clamp(first, self.revisions.last());
        match self.spec.range(..=revision).next_back() {
            Some((_, url)) if url.starts_with("https://") => url.clone(),
            Some((_, page)) => format!("{SPEC_SITE}/{revision}/{page}"),
            None => format!("{SPEC_SITE}/{revision}"),
        }
    }
}

/// "; did you mean ...?" for the closest of `known`, or nothing if none is close.
pub fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    // The first forgives missing words, the second swapped letters.
    let likeness =
        |name| strsim::sorensen_dice(typed, name).max(strsim::normalized_damerau_levenshtein(typed, name));
    let scored = known.map(|name| (likeness(name), name)).filter(|(score, _)| *score > 0.5);
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| format!("; did you mean `{name}`?"))
        .unwrap_or_default()
}

/// One rule id, or several of which each binds other revisions or transports.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "OneOrMany<String>")]
pub struct RuleChoice(pub Vec<&'static Rule>);

impl RuleChoice {
    /// The first of them that holds on this wire.
    pub fn binding(&self, revision: Revision, transport: Transport) -> Option<&'static Rule> {
        self.0.iter().copied().find(|rule| rule.binds(revision, transport))
    }
}

impl TryFrom<OneOrMany<String>> for RuleChoice {
    type Error = String;

    fn try_from(ids: OneOrMany<String>) -> Result<Self, String> {
        ids.iter().map(|id| Rule::find(id)).collect::<Result<_, _>>().map(Self)
    }
}
