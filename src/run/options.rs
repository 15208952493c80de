//! What the user asks of a run.

use std::{collections::BTreeMap, num::NonZeroUsize, str::FromStr};

use serde_json::Value;
use url::Url;
use wildmatch::WildMatch;

use super::{Access, Fuzz, Limits, Origins, Target, fuzz};
use crate::{
    scenario::{
        Player, RoleName, Scenario,
        own::{OwnScenario, OwnScenarios},
    },
    spec::{Host, Observe, Revision, Rule, suggestion},
    transport::is_loopback,
};

const LOCAL_JOBS: usize = 16;
const REMOTE_JOBS: usize = 4;

#[derive(Clone, Debug)]
pub struct Options {
    pub target: Target,
    /// Further instances of a target that has a URL. They get its headers too.
    pub replicas: Vec<Url>,
    /// Each must be spoken. None means whichever the server accepts.
    pub revisions: Vec<Revision>,
    /// Not tried, because another run covers them.
    pub excluded: Vec<Revision>,
    pub selection: Selection,
    /// The user's own players, which take the place of fixtures.
    pub roles: BTreeMap<RoleName, Player>,
    pub call_tools: CallTools,
    /// The user's own, played after the built-in ones.
    pub scenarios: OwnScenarios,
    /// Generated calls, in place of all scenarios.
    pub fuzz: Option<Fuzz>,
    pub origins: Origins,
    pub access: Access,
    pub limits: Limits,
    /// How many scenarios run at once.
    pub jobs: Option<NonZeroUsize>,
    /// Warnings fail the run too.
    pub strict: bool,
    /// Those whose limits fail the run. The limits of others are notes.
    pub hosts: Vec<Host>,
    /// The rules of draft extensions count towards the verdict too.
    pub gate_drafts: bool,
}

impl Options {
    pub fn new(target: Target) -> Self {
        let (selection, call_tools, origins, limits) = Default::default();
        Self {
            target,
            replicas: Vec::new(),
            revisions: Vec::new(),
            excluded: Vec::new(),
            roles: BTreeMap::new(),
            scenarios: OwnScenarios::default(),
            fuzz: None,
            selection,
            call_tools,
            origins,
            access: Access::default(),
            limits,
            jobs: None,
            strict: false,
            hosts: Vec::new(),
            gate_drafts: false,
        }
    }

    pub(crate) fn wanted(&self) -> Vec<Revision> {
        Revision::all()
            .filter(|revision| self.revisions.is_empty() || self.revisions.contains(revision))
            .filter(|revision| !self.excluded.contains(revision))
            .collect()
    }

    /// Those that are reported, the user's scenarios aside.
    pub(crate) fn rules(&self) -> Vec<&'static Rule> {
        let of_fuzzing = self.fuzz.iter().flat_map(|_| Rule::of_fuzzing());
        let checked = Rule::checked().filter(|rule| self.fuzz.is_none() || fuzz::watches(rule));
        of_fuzzing.chain(checked).filter(|rule| self.selection.has_rule(rule)).collect()
    }

    pub(crate) fn own_rules(&self) -> Vec<&Rule> {
        self.scenarios.all().iter().map(|it| &it.rule).filter(|rule| self.selection.has_rule(rule)).collect()
    }

    /// Any of them may provoke a rule of the wire.
    pub(super) fn own_played(&self) -> impl Iterator<Item = &OwnScenario> {
        let Selection { only, .. } = &self.selection;
        let all =
            only.is_empty() || Rule::checked().any(|it| it.observe == Observe::Wire && matches(only, &it.id));
        let is_wanted = move |rule: &Rule| (all || matches(only, &rule.id)) && !self.selection.skips(rule);
        self.scenarios.all().iter().filter(move |it| is_wanted(&it.rule))
    }

    /// The tools that run, and how, for a baseline to record.
    pub(crate) fn calls(&self) -> Option<String> {
        let own = (!self.scenarios.all().is_empty()).then(|| "--scenarios".to_owned());
        let fuzz = self.fuzz.iter().flat_map(Fuzz::words);
        let words: Vec<_> = self.call_tools.argument().into_iter().chain(own).chain(fuzz).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    pub(super) fn has_credentials(&self) -> bool {
        let Target::Url { url, headers, .. } = &self.target else { return false };
        self.access.grant.is_some()
            || !headers.is_empty()
            || !url.username().is_empty()
            || url.query().is_some()
    }

    pub(super) fn is_local(&self) -> bool {
        !matches!(&self.target, Target::Url { url, .. } if !is_loopback(url))
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.map_or(
            if self.is_local() && self.replicas.iter().all(is_loopback) { LOCAL_JOBS } else { REMOTE_JOBS },
            NonZeroUsize::get,
        )
    }
}

/// Which of the server's real tools may run.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum CallTools {
    #[default]
    None,
    Named(Vec<String>),
    /// Those that the server itself marks with `readOnlyHint`.
    ReadOnly,
    All,
}

impl CallTools {
    pub(super) fn allows(&self, tool: &Value) -> bool {
        match self {
            Self::None => false,
            Self::Named(names) => names.iter().any(|name| tool["name"] == **name),
            Self::ReadOnly => tool["annotations"]["readOnlyHint"] == true,
            Self::All => true,
        }
    }

    /// As it is written after `--call-tools`.
    pub(crate) fn argument(&self) -> Option<String> {
        match self {
            Self::None => None,
            Self::Named(names) => Some(names.join(",")),
            Self::ReadOnly => Some("read-only".into()),
            Self::All => Some("all".into()),
        }
    }
}

impl FromStr for CallTools {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text {
            "all" => Self::All,
            "read-only" => Self::ReadOnly,
            names => Self::Named(names.split(',').map(|name| name.trim().into()).collect()),
        })
    }
}

/// Patterns over rule and scenario ids. `*` matches anything, and a chapter's name stands for all of it.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub only: Vec<String>,
    pub skip: Vec<String>,
}

fn matches(patterns: &[String], id: &str) -> bool {
    let chapter = id.split(['.', '/']).next().unwrap_or(id);
    patterns.iter().any(|pattern| {
        pattern.eq_ignore_ascii_case(chapter) || WildMatch::new_case_insensitive(pattern).matches(id)
    })
}

/// Whether any scenario may show the rule broken, and not only those that name it.
fn is_observed(rule: &Rule) -> bool {
    let is_named = || Scenario::all().iter().flat_map(Scenario::rules).any(|its| its.id == rule.id);
    rule.observe == Observe::Wire || rule.also_observed || !is_named()
}

impl Selection {
    pub(super) fn skips(&self, rule: &Rule) -> bool {
        matches(&self.skip, &rule.id)
    }

    /// Whether the rule is reported.
    pub(crate) fn has_rule(&self, rule: &Rule) -> bool {
        let through = |scenario: &Scenario| {
            // A scenario that only makes traffic is picked for what the observers make of it.
            let named = scenario.rules().any(|its| its.id == rule.id);
            let feeds = scenario.rules().next().is_none() && rule.observe == Observe::Wire;
            (named || feeds) && matches(&self.only, &scenario.id)
        };
        let watches_own = rule.observe == Observe::Wire && self.only.iter().any(|it| Rule::is_own(it));
        let picked = self.only.is_empty()
            || matches(&self.only, &rule.id)
            || watches_own
            || Scenario::all().iter().any(through);
        picked && !self.skips(rule)
    }

    /// The scenarios to play. Any of them may provoke a rule that an observer judges.
    pub(super) fn scenarios(&self) -> Vec<&'static Scenario> {
        // The limits of hosts are read from the inventory.
        let provoked = Rule::checked().filter(|rule| !rule.is_host_limit());
        let mut picked = provoked.filter(|rule| matches(&self.only, &rule.id) && !self.skips(rule));
        let everything = self.only.is_empty() || picked.any(is_observed);
        let wanted = |scenario: &&Scenario| {
            let mut live = scenario.rules().filter(|rule| !self.skips(rule)).peekable();
            let all_skipped = live.peek().is_none() && scenario.rules().next().is_some();
            let picked = everything
                || matches(&self.only, &scenario.id)
                || live.any(|rule| matches(&self.only, &rule.id));
            picked && !all_skipped && !matches(&self.skip, &scenario.id)
        };
        Scenario::all().iter().filter(wanted).collect()
    }

    /// Whether every scenario that could show the rule broken is played.
    pub(crate) fn plays_all_for(&self, rule: &Rule) -> bool {
        let played = self.scenarios();
        let names = |scenario: &&Scenario| scenario.rules().any(|its| its.id == rule.id);
        let observed = is_observed(rule);
        let mut needed = Scenario::all().iter().filter(|scenario| observed || names(scenario));
        // Skipping a rule is a standing choice, and takes with it the scenarios that judge nothing else.
        let given_up = |scenario: &Scenario| {
            scenario.rules().next().is_some() && scenario.rules().all(|its| self.skips(its))
        };
        rule.is_host_limit()
            || needed.all(|scenario| given_up(scenario) || played.iter().any(|it| it.id == scenario.id))
    }

    /// Says so if an `only` pattern picks nothing, since a typing mistake would otherwise shrink the run unseen.
    pub(super) fn idle_pattern(&self, own: &OwnScenarios) -> Option<String> {
        let ids = || {
            let own = own.all().iter().map(|it| &it.rule);
            own.chain(Rule::checked().chain(Rule::of_fuzzing()).map(|rule| rule as &Rule))
                .map(|rule| &*rule.id)
                .chain(Scenario::all().iter().map(|scenario| &*scenario.id))
        };
        let idle =
            self.only.iter().find(|pattern| !ids().any(|id| matches(std::slice::from_ref(pattern), id)))?;
        Some(match Rule::find(idle).ok().and_then(|rule| rule.unchecked.as_ref()) {
            Some(reason) => format!("`{idle}` is not checked. {reason}"),
            None => format!("`{idle}` matches no rule or scenario{}", suggestion(idle, ids())),
        })
    }
}
