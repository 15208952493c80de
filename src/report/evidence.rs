//! From breaches, with their raw frames, to the findings of the record.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use serde_json::Value;

use super::{Finding, Redactor, RuleResult, Turn, excerpt::excerpt, replay::replay, text::cut};
use crate::{
    finding::Breach,
    spec::{ABSENT_NAME, Rule, UNIQUE_PREFIX},
    transport::{Direction, Ending, Frame, FrameKind, Syntax},
};

const FINDINGS_KEPT: usize = 3;
const TEXT_CHARS: usize = 600;
const HEADERS_KEPT: usize = 40;

/// The frames of each connection of a run.
pub(crate) type Transcripts = [Vec<Arc<Frame>>];

impl RuleResult {
    /// Fills in the findings, and returns the message that sums them up.
    pub(crate) fn show(
        &mut self,
        breaches: &[Breach],
        transcripts: &Transcripts,
        redactor: &Redactor,
    ) -> String {
        // Scenarios finish in any order; the report should not depend on it.
        let mut breaches: Vec<_> = breaches.iter().collect();
        // The opening and the inventory, which have no chapter, make the plainest requests.
        breaches.sort_by_cached_key(|breach| {
            let scenario = scenario(breach);
            (scenario.as_ref().is_none_or(|id| id.contains('/')), scenario, asked(breach).to_owned())
        });
        let mut kinds = HashSet::new();
        let distinct = breaches.iter().filter(|breach| kinds.insert(without_indices(&breach.expected)));
        self.findings =
            distinct.take(FINDINGS_KEPT).map(|breach| finding(breach, transcripts, redactor)).collect();
        self.count = breaches.len();
        let subjects: BTreeSet<_> = breaches.iter().filter_map(|breach| subject(breach)).collect();
        self.beyond_subjects =
            !subjects.is_empty() && breaches.iter().any(|breach| subject(breach).is_none());
        self.subjects = subjects.into_iter().map(|subject| redactor.scrub(subject)).collect();
        self.spec = Some(&self.rule)
            .filter(|id| !Rule::is_own(id))
            .and_then(|id| Rule::find(id).ok())
            .map(|rule| rule.link(self.revision));
        format!("expected {}; got {}", self.findings[0].expected, self.findings[0].found)
    }
}

/// The same flaw in item 3 and in item 7 is one kind of finding.
fn without_indices(text: &str) -> String {
    text.split('/').filter(|part| part.parse::<usize>().is_err()).collect()
}

fn scenario(breach: &Breach) -> Option<String> {
    Some(breach.evidence.first()?.label.as_ref()?.scenario.to_string())
}

fn first_message(breach: &Breach) -> &Value {
    breach.evidence.first().and_then(|frame| frame.values.first()).unwrap_or_default()
}

fn asked(breach: &Breach) -> &str {
    first_message(breach)["method"].as_str().unwrap_or_default()
}

/// The listed item that the pointer leads into, or else the item that was asked for.
fn subject(breach: &Breach) -> Option<&str> {
    fn name(item: &Value) -> Option<&str> {
        ["uriTemplate", "uri", "name"].iter().find_map(|key| item[key].as_str())
    }
    if asked(breach).ends_with("/list") {
        let item: Vec<_> = breach.pointer.as_deref()?.split('/').take(4).collect();
        return name(breach.evidence.last()?.values.first()?.pointer(&item.join("/"))?);
    }
    name(&first_message(breach)["params"])
        .filter(|name| ![ABSENT_NAME, UNIQUE_PREFIX].iter().any(|ours| name.contains(ours)))
}

fn finding(breach: &Breach, transcripts: &Transcripts, redactor: &Redactor) -> Finding {
    let text = |text: &str| redactor.scrub(&cut(text, TEXT_CHARS));
    let holds_evidence = |frames: &&Vec<Arc<Frame>>| {
        breach.evidence.iter().all(|frame| frames.get(frame.index).is_some_and(|it| Arc::ptr_eq(it, frame)))
    };
    let last = breach.evidence.len().saturating_sub(1);
    let turns = breach.evidence.iter().enumerate();
    Finding {
        expected: text(&breach.expected),
        found: text(&breach.found),
        pointer: breach.pointer.as_deref().map(text),
        scenario: scenario(breach),
        source: None,
        replay: transcripts
            .iter()
            .find(holds_evidence)
            .and_then(|frames| replay(&breach.evidence, frames, redactor)),
        exchange: turns
            .map(|(place, frame)| turn(frame, breach.pointer.as_deref().filter(|_| place == last), redactor))
            .collect(),
    }
}

fn turn(frame: &Frame, pointer: Option<&str>, redactor: &Redactor) -> Turn {
    let head = match &frame.kind {
        FrameKind::Request { verb, url, .. } => Some(format!("{verb} {}", redactor.path(url))),
        FrameKind::Head { status, .. } => Some(format!("HTTP {status}")),
        FrameKind::End(Ending::Closed) => Some("(closed)".into()),
        FrameKind::End(Ending::Killed) => Some("(stopped the process)".into()),
        FrameKind::End(Ending::Exited(why) | Ending::Failed(why) | Ending::Limit(why)) => {
            Some(format!("(ended: {})", redactor.scrub(why)))
        }
        FrameKind::GaveUp { after, .. } => Some(format!("(no reply within {after:.1?})")),
        _ => None,
    };
    let headers = frame.headers().into_iter().flatten().take(HEADERS_KEPT);
    let headers = headers.map(|(name, value)| (redactor.scrub(name.as_str()), redactor.header(name, value)));
    let event = frame.event().filter(|_| frame.syntax == Syntax::Json).into_iter().flat_map(|event| {
        [
            ("event", event.name.clone()),
            ("id", event.id.clone()),
            ("retry", event.retry.map(|ms| ms.to_string())),
        ]
    });
    let event =
        event.filter_map(|(name, value)| Some((name.into(), redactor.scrub(&cut(&value?, TEXT_CHARS)))));
    let [before, focus, after] = match (&frame.syntax, frame.values.first()) {
        (Syntax::Json, Some(value)) => {
            // In a batch, the pointer is into one of its members.
            let member = frame
                .messages()
                .map(|(_, message)| message)
                .find(|it| pointer.is_some_and(|at| it.pointer(at).is_some()));
            excerpt(member.unwrap_or(value), pointer).map(|part| redactor.scrub(&part))
        }
        _ => {
            let text = String::from_utf8_lossy(&frame.raw[..frame.raw.len().min(TEXT_CHARS * 4)]);
            [redactor.scrub(&cut(text.trim_end(), TEXT_CHARS)), String::new(), String::new()]
        }
    };
    let start = before.chars().count();
    Turn {
        sent: frame.direction == Direction::Sent,
        at_ms: frame.at.as_millis() as u64,
        head,
        headers: headers.chain(event).collect(),
        json: frame.syntax == Syntax::Json,
        focus: (!focus.is_empty()).then(|| (start, start + focus.chars().count())),
        body: before + &focus + &after,
    }
}
