//! The changes since a snapshot, as a part of the record, and the words that the views have for them.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Finding, Outcome, Report, RevisionReport, RuleResult, RuleText, Verdict,
    text::{cut, plural},
};
use crate::spec::{Level, Revision};

/// Characters kept on each side of what differs in two long values.
const CONTEXT_CHARS: usize = 40;
const SUBJECTS_SHOWN: usize = 8;
/// For the views that know results only. `changes` has them all.
const FINDINGS_KEPT: usize = 200;
pub(super) const VALUE_CHARS: usize = 4000;

/// Whatever has no shape of its own, or looks like a plain space.
static HIDDEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u{2800}--[ \n]]").unwrap());

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Breaking,
    /// Text that a model will read.
    Text,
    Undecided,
    Compatible,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Change {
    pub class: Class,
    /// All that changed in this way, such as `tool search` or `instructions`.
    pub subjects: Vec<String>,
    /// The place within each subject.
    pub pointer: String,
    pub what: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new: Option<Value>,
}

/// JSON text with each hidden character as an escape, which leaves its meaning as it is.
pub(crate) fn revealed(json: &str) -> String {
    let escapes =
        |found: &Captures| found[0].encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect::<String>();
    HIDDEN.replace_all(json, escapes).into()
}

impl Class {
    pub(super) const ALL: [Self; 4] = [Self::Breaking, Self::Text, Self::Undecided, Self::Compatible];

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Breaking => "breaking",
            Self::Text => "text",
            Self::Undecided => "undecided",
            Self::Compatible => "compatible",
        }
    }

    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Breaking => "that can break a client",
            Self::Text => "to text that a model will read",
            Self::Undecided => "whose effect on a client cannot be decided",
            Self::Compatible => "that a client can ignore",
        }
    }
}

impl Change {
    /// What changed, and how. With `all`, no subject is left out.
    pub(super) fn heading(&self, all: bool) -> String {
        let shown = if all { self.subjects.len() } else { self.subjects.len().min(SUBJECTS_SHOWN) };
        let more =
            (shown < self.subjects.len()).then(|| format!(" and {} more", self.subjects.len() - shown));
        let place =
            format!("{}{}: {} ", self.subjects[..shown].join(", "), more.unwrap_or_default(), self.pointer);
        revealed(&format!("{} {}", place.trim_end(), self.what))
    }

    /// The old and the new value as JSON, without most of what both begin and end with.
    pub(super) fn values(&self) -> [Option<String>; 2] {
        let texts = [&self.old, &self.new].map(|value| value.as_ref().map(Value::to_string));
        let [old, new] = texts.each_ref().map(|text| text.as_deref().unwrap_or_default());
        let start = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
        let end = old.chars().rev().zip(new.chars().rev()).take_while(|(a, b)| a == b).count();
        let end = end.min(old.chars().count().min(new.chars().count()) - start);
        let [start, end] =
            [start, end].map(|common| if common > 2 * CONTEXT_CHARS { common - CONTEXT_CHARS } else { 0 });
        let shortened = |text: &String| {
            let kept: String = text.chars().take(text.chars().count() - end).skip(start).collect();
            let [before, after] = [start, end].map(|left_out| if left_out > 0 { "…" } else { "" });
            revealed(&format!("{before}{kept}{after}"))
        };
        texts.each_ref().map(|text| text.as_ref().map(shortened))
    }

    fn finding(&self) -> Finding {
        let [old, new] = self.values().map(|text| text.map(|it| cut(&it, VALUE_CHARS)));
        Finding {
            expected: old.unwrap_or("no change".into()),
            found: self.heading(false) + &new.map(|new| format!(": {new}")).unwrap_or_default(),
            pointer: None,
            scenario: None,
            exchange: Vec::new(),
            replay: None,
            source: None,
        }
    }
}

impl Report {
    /// Makes it the record of a comparison with a snapshot, which has one result for each class of change.
    pub(crate) fn hold_changes(&mut self, revision: Revision, changes: Vec<Change>) {
        for class in Class::ALL {
            let id = format!("snapshot.{}", class.word());
            let its: Vec<_> = changes.iter().filter(|change| change.class == class).collect();
            let mut subjects: Vec<_> = its.iter().flat_map(|change| change.subjects.clone()).collect();
            let count = subjects.len();
            subjects.sort();
            subjects.dedup();
            self.results.push(RuleResult {
                outcome: if its.is_empty() { Outcome::Pass } else { Outcome::Fail },
                message: (count > 0).then(|| format!("{} {}", plural(its.len(), "change"), class.meaning())),
                findings: its.iter().take(FINDINGS_KEPT).map(|change| change.finding()).collect(),
                count,
                subjects,
                ..RuleResult::named(&id, Level::Must, revision)
            });
            let statement = format!("Since the snapshot, there is no change {}.", class.meaning());
            self.rules.insert(id, RuleText { statement, ..RuleText::default() });
        }
        self.verdict = Verdict::of(&self.results, false, false);
        self.revisions =
            vec![RevisionReport { revision, accepted: true, verdict: Some(self.verdict), reason: None }];
        self.changes = Some(changes);
    }

    pub(super) fn changes_of(&self, class: Class) -> Vec<&Change> {
        self.changes.iter().flatten().filter(|change| change.class == class).collect()
    }

    /// For a comparison with a snapshot, what it came to.
    pub(super) fn drift(&self) -> Option<String> {
        let total = self.changes.as_ref()?.len();
        let counts = Class::ALL.map(|class| (self.changes_of(class).len(), class.word()));
        let counts: Vec<_> =
            counts.iter().filter(|it| it.0 > 0).map(|(count, word)| format!("{count} {word}")).collect();
        Some(match total {
            0 => "No change since the snapshot".into(),
            _ => format!("{} since the snapshot: {}", plural(total, "change"), counts.join(", ")),
        })
    }
}
