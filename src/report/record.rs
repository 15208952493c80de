//! The record of a run, which is also the JSON report.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Change;
use crate::spec::{Level, Revision, Rule, Transport};

/// Rises when a reader of the previous format would misread this one.
pub const FORMAT: u32 = 1;
pub(crate) const NOTHING_TESTED: &str = "none of the selected rules could be tested on this server";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub format: u32,
    /// The version of mcp-assay.
    pub checker: String,
    pub verdict: Verdict,
    /// Why the run does not cover all that was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// With a reason, the end of what the server logged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
    /// What in the baseline no longer holds. Any of it fails the run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stale: Vec<String>,
    /// Which of the allowed tools were not called in full, and why.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
    pub strict: bool,
    /// The patterns of `--only` and `--skip`. With any, the verdict covers some of the rules only.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skip: Vec<String>,
    pub started: DateTime<Utc>,
    pub duration_ms: u64,
    /// The URL or command.
    pub target: String,
    /// The command that starts the server behind the URL.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub launch: Option<String>,
    /// Absent if we never got to talk to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<ServerInfo>,
    /// The words of a command that checks the same server in the same way. Only in a run that has just ended.
    #[serde(skip)]
    pub(crate) command: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tool_list: Option<ToolList>,
    /// Only in the record of `snapshot --check`. Worst first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    pub revisions: Vec<RevisionReport>,
    pub results: Vec<RuleResult>,
    /// The words of each rule in `results`, so that the record reads the same under a later catalogue.
    pub rules: BTreeMap<String, RuleText>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RuleText {
    pub statement: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    pub spec: String,
    /// It binds the authorization server, and not the MCP server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_authorization_server: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    Incomplete,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ServerInfo {
    pub name: Option<String>,
    pub version: Option<String>,
    pub transport: Transport,
    /// The other transports, in a record merged from several runs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_over: Vec<Transport>,
    /// Whether it offers the conformance fixtures.
    pub fixtures: bool,
}

/// What the tool list costs a conversation, in the newest revision that was checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ToolList {
    pub tools: usize,
    /// Of their definitions, as compact JSON.
    pub bytes: usize,
    /// The names and bytes of a few, largest first.
    pub largest: Vec<(String, usize)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RevisionReport {
    pub revision: Revision,
    pub accepted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// What the server said, if it did not accept the revision.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Fail,
    Error,
    Warn,
    Note,
    Untested,
    Pass,
    NotApplicable,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RuleResult {
    pub rule: String,
    pub revision: Revision,
    pub level: Level,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// What the user can do to have an untested rule tested.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unlock: Option<String>,
    /// How often the rule was seen broken.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub count: usize,
    /// The tools, prompts or resources that it was broken for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subjects: Vec<String>,
    /// Whether it was also broken in a way that concerns none of them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub beyond_subjects: bool,
    /// The baseline accepts it, so it does not count towards the verdict.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known_reason: Option<String>,
    /// The rule comes from a draft of an extension.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draft: bool,
    /// It is a draft's failure or warning in a run without `--gate-drafts`, so it does not count towards the verdict.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waived: bool,
    /// The first few that differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
    /// The unmodified SDKs, with their versions, that show the same on this revision and transport.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_seen: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spec: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rerun: Option<String>,
    /// In a record merged from several transports, those on which the rule had this outcome.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub over: Vec<Transport>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub expected: String,
    pub found: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pointer: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario: Option<String>,
    pub exchange: Vec<Turn>,
    /// A curl command or shell pipe that shows it, where one request does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// For a scenario of the user's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Excerpt>,
}

/// The place in a scenario file that did not hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excerpt {
    pub file: String,
    pub line: usize,
    /// Lines of the file. `-` marks the one that did not hold, and `+` what would have.
    pub diff: Vec<String>,
}

/// One frame of the exchange behind a finding, with long content cut.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turn {
    /// By us, or else by the server.
    pub sent: bool,
    pub at_ms: u64,
    /// `POST /mcp`, `HTTP 200 OK`, or in brackets what happened instead of a message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head: Option<String>,
    /// HTTP headers, or the fields of an event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub headers: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub body: String,
    /// Whether the body is JSON, written compactly. Otherwise it is the text as it came.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub json: bool,
    /// The characters of `body` that are at fault: the first, and the one after the last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<(usize, usize)>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Outcome {
    pub fn is_finding(self) -> bool {
        matches!(self, Self::Fail | Self::Warn | Self::Note)
    }
}

impl RuleText {
    pub(crate) fn of(results: &[RuleResult], own: &[&Rule]) -> BTreeMap<String, Self> {
        // Results come oldest revision first, so each link leads into the newest one that was checked.
        let newest: BTreeMap<_, _> = results.iter().map(|result| (&result.rule, result.revision)).collect();
        let own: BTreeMap<_, _> = own.iter().map(|rule| (&rule.id, rule)).collect();
        let text = |(id, revision): (&String, Revision)| {
            if let Some(rule) = own.get(id) {
                return Some((id.clone(), Self { statement: rule.statement.clone(), ..Self::default() }));
            }
            let rule = Rule::find(id).ok()?;
            Some((
                id.clone(),
                Self {
                    statement: rule.statement.clone(),
                    fix: rule.fix.clone(),
                    spec: rule.link(revision),
                    on_authorization_server: rule.on_authorization_server,
                },
            ))
        };
        newest.into_iter().filter_map(text).collect()
    }
}

impl RuleResult {
    /// Whether it fails the run.
    pub fn gates(&self, strict: bool) -> bool {
        !self.known
            && !self.waived
            && (self.outcome == Outcome::Fail || strict && self.outcome == Outcome::Warn)
    }

    /// Whether its rule is a limit of hosts, and not one of the specification.
    pub fn is_host_limit(&self) -> bool {
        super::grid::chapter_of(&self.rule) == "hosts"
    }

    pub(crate) fn new(rule: &Rule, revision: Revision) -> Self {
        Self { draft: rule.is_draft(), ..Self::named(&rule.id, rule.level, revision) }
    }

    pub(super) fn named(rule: &str, level: Level, revision: Revision) -> Self {
        Self {
            rule: rule.into(),
            revision,
            level,
            outcome: Outcome::Untested,
            message: None,
            unlock: None,
            count: 0,
            subjects: Vec::new(),
            beyond_subjects: false,
            known: false,
            known_reason: None,
            draft: false,
            waived: false,
            findings: Vec::new(),
            also_seen: Vec::new(),
            spec: None,
            rerun: None,
            over: Vec::new(),
        }
    }
}

impl Verdict {
    /// A failure stands even in a run that is otherwise in doubt.
    pub(crate) fn of(results: &[RuleResult], strict: bool, in_doubt: bool) -> Self {
        if results.iter().any(|result| result.gates(strict)) {
            Self::Fail
        } else if in_doubt {
            Self::Incomplete
        } else {
            Self::Pass
        }
    }

    /// Why these results cannot amount to a pass, failures aside.
    pub(crate) fn doubt(results: &[RuleResult]) -> Option<&'static str> {
        if results.iter().any(|result| result.outcome == Outcome::Error) {
            Some("mcp-assay made a mistake of its own")
        } else if !results.iter().any(|result| result.outcome == Outcome::Pass || result.outcome.is_finding())
        {
            Some(NOTHING_TESTED)
        } else {
            None
        }
    }
}
