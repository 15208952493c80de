//! What one call shows.

use std::{collections::HashMap, sync::LazyLock, time::Duration};

use regex::Regex;
use serde_json::{Value, json};

use super::watches;
use crate::{
    client::{Connection, Dialogue, Outcome},
    finding::{Breach, Ledger},
    observe::{Conversation, Known, observe},
    pattern::brief,
    run::{Lane, Options},
    sample::Case,
    spec::{Level, Rule, Transport, embedded::Examiner, message::Kind},
};

pub(super) const CRASH: &str = "fuzz.crash";
pub(super) const HANG: &str = "fuzz.hang";
const INTERNAL: &str = "fuzz.internal-error";
const UNEXPLAINED: &str = "fuzz.unexplained-error";
const ACCEPTED: &str = "fuzz.invalid-accepted";
const INTERNAL_ERROR: i64 = -32603;

/// The text of an error that gives no reason, or only a stack trace.
const NO_REASON: &str = r"(?i)^\s*(error( (executing|calling) tool \S+)?|(an? )?(internal( server)?|unknown|unexpected) error( occurred)?)?[.:]?\s*$|Traceback \(most recent call last\)|\n\s+at .+:\d+:\d+";
static GIVES_NO_REASON: LazyLock<Regex> = LazyLock::new(|| Regex::new(NO_REASON).expect("it is a regex"));

#[derive(Clone)]
pub(super) struct Sighting {
    pub rule: &'static str,
    pub case: Case,
    pub breach: Breach,
    /// Chance could explain it, so it counts only if it happens again.
    pub is_passing: bool,
}

#[derive(Default)]
pub(super) struct Verdict {
    /// The most telling first.
    pub sightings: Vec<Sighting>,
    /// Until the reply, if one came.
    pub took: Option<Duration>,
    pub succeeded: bool,
    /// It was still reporting progress when we gave up.
    pub is_slow: bool,
    pub hindrance: Option<String>,
}

impl Verdict {
    /// The rules of fuzzing that were put to the test, and held.
    pub fn kept(&self, as_near_miss: bool) -> impl Iterator<Item = &'static str> {
        let tested = [CRASH, HANG, INTERNAL, UNEXPLAINED].into_iter().chain(as_near_miss.then_some(ACCEPTED));
        tested.filter(|rule| self.took.is_some() && self.sightings.iter().all(|it| it.rule != *rule))
    }
}

impl Sighting {
    /// For a scenario that fails for as long as this does.
    pub fn expectation(&self) -> Value {
        match self.rule {
            ACCEPTED => json!({"outcome": "failure"}),
            UNEXPLAINED => {
                json!({"outcome": "any", "result": {"$not": {"isError": true, "content": {"$each": {"text": {"$regex": NO_REASON}}}}}})
            }
            _ => json!({"error": {"$not": {"code": INTERNAL_ERROR}}}),
        }
    }
}

pub(super) async fn judge(
    options: &Options,
    lane: &Lane,
    connection: &Connection,
    case: &Case,
    dialogue: &Dialogue,
    patience: Duration,
) -> Verdict {
    let last = dialogue.last();
    if let Some(why) = last.hindrance().or((last.status() == Some(401)).then(|| last.summary())) {
        return Verdict { hindrance: Some(why), ..Verdict::default() };
    }
    let (sent, tool) = (last.sent[0].at, last.request()["params"]["name"].as_str().unwrap_or_default());
    let sighting = |rule, breach, is_passing| Sighting { rule, case: case.clone(), breach, is_passing };
    let own = |rule, expected: &str, found: String| {
        let expected = format!("{expected} from `{tool}` for {}", brief(&case.arguments));
        let is_passing = rule == HANG || rule == CRASH && lane.transport != Transport::Stdio;
        sighting(rule, Breach::new(expected, found, last.evidence()), is_passing)
    };
    let mut notifications = dialogue.received(Kind::Notification);
    let is_slow = last.outcome() == Outcome::Silent
        && notifications
            .any(|(frame, it)| it["method"] == "notifications/progress" && frame.at > sent + patience / 2);
    let wire = on_the_wire(options, lane, connection, dialogue);
    // A reply that cannot be read leaves us waiting too.
    let is_garbled = wire.iter().any(|(rule, _)| rule.level == Level::Must);
    let text = dialogue.text();
    let found = match (last.outcome(), &case.flaw) {
        (Outcome::Closed, _) => {
            let log = connection.log_tail().await;
            let words = log.lines().last().map(|line| format!("; its log ends: {line}")).unwrap_or_default();
            Some(own(CRASH, "an answer", last.summary() + &words))
        }
        (Outcome::Accepted, _) if !is_garbled => {
            Some(own(CRASH, "an answer", "a stream that ended without one".into()))
        }
        (Outcome::Silent, _) if !is_slow && !is_garbled => {
            Some(own(HANG, "an answer", format!("no reply within {patience:.1?}")))
        }
        (Outcome::Refused, _) if last.status() == Some(500) => {
            Some(own(INTERNAL, "a result", last.summary()))
        }
        (Outcome::Error, _) => last.error().filter(|error| error["code"] == INTERNAL_ERROR).map(|error| {
            own(INTERNAL, "a result", format!("{}: {}", last.summary(), brief(&error["message"])))
        }),
        // It may have asked the user for what it lacks.
        (Outcome::Result, Some(flaw)) if dialogue.succeeded() && dialogue.asked().next().is_none() => {
            let place = if flaw.pointer.is_empty() { String::new() } else { format!("at {} ", flaw.pointer) };
            Some(own(ACCEPTED, "an error", format!("a result, although {place}{}", flaw.problem)))
        }
        (Outcome::Result, _)
            if last.result().is_some_and(is_bare_error) && GIVES_NO_REASON.is_match(&text) =>
        {
            Some(own(UNEXPLAINED, "a result or a reason", format!("isError with {}", brief(&text.into()))))
        }
        _ => None,
    };
    let wire = wire.into_iter().map(|(rule, breach)| sighting(&rule.id, breach, true));
    Verdict {
        sightings: found.into_iter().chain(wire).collect(),
        took: last.response().map(|(frame, _)| frame.at.saturating_sub(sent)),
        succeeded: dialogue.succeeded(),
        is_slow,
        hindrance: None,
    }
}

fn is_bare_error(result: &Value) -> bool {
    result["isError"] == true && result.get("structuredContent").is_none()
}

/// What the observers make of this call alone, the gravest first. The report rests on the whole transcript.
fn on_the_wire(
    options: &Options,
    lane: &Lane,
    connection: &Connection,
    dialogue: &Dialogue,
) -> Vec<(&'static Rule, Breach)> {
    let start = dialogue.first().sent[0].index;
    let from = |index| {
        let mut cursor = connection.transcript.read_from(index);
        std::iter::from_fn(move || cursor.try_next())
    };
    let opening =
        from(0).take_while(|frame| frame.label.as_ref().is_none_or(|it| &*it.scenario == "opening"));
    let frames: Vec<_> = opening.chain(from(start)).collect();
    let profile = &lane.inventory.profile;
    let name = dialogue.last().request()["params"]["name"].as_str().unwrap_or_default();
    let known = Known {
        server: lane.fact("server"),
        tools: &HashMap::from_iter(profile.callable.get(name).map(|tool| (name, tool))),
        client: &profile.capabilities,
        schemas: &Examiner::default(),
        lacks_output_schemas: false,
        limits: &options.limits,
    };
    let mut ledger = Ledger::new(lane.revision, lane.transport);
    observe(&[Conversation::new(lane.revision, lane.transport, known, &frames)], &mut ledger);
    if ledger.breaches_mut().next().is_none() {
        return Vec::new();
    }
    ledger.keep_root_causes(watches);
    let is_its = |breach: &Breach| breach.evidence.last().is_some_and(|frame| frame.index >= start);
    let rules = Rule::checked().filter(|rule| watches(rule) && rule.level > Level::Note);
    let mut broken: Vec<_> =
        rules.filter_map(|rule| Some((rule, ledger.take(rule).breaches.into_iter().find(is_its)?))).collect();
    broken.sort_by_key(|(rule, _)| std::cmp::Reverse(rule.level));
    broken
}
