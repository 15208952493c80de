//! Holding what a step came to against a rule.

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::{Map, Value};

use super::binding::{Binding, Obstacle};
use crate::{
    finding::{Breach, Gap, Ledger, Witness},
    pattern::{
        Mismatch, Pattern,
        template::{Scope, expand_text},
    },
    spec::{Revision, Revisions, Rule, RuleChoice, Transport},
};

/// An expectation that names one of these members is about silence too.
const ABOUT_SILENCE: [&str; 7] =
    ["outcome", "alive", "responses", "notifications", "requests", "arrays", "ended"];

#[derive(Debug, Deserialize)]
pub(super) struct Expectation {
    pub rule: RuleChoice,
    #[serde(default)]
    revisions: Revisions,
    /// If this does not match, the rule is not applicable.
    applies: Option<Pattern>,
    /// If this does not match, the rule is untested.
    when: Option<Pattern>,
    otherwise: Option<String>,
    /// What the user can do when it is untested for that reason.
    unlock: Option<String>,
    says: Option<String>,
    #[serde(flatten, deserialize_with = "remaining_keys")]
    pattern: Pattern,
}

fn remaining_keys<'de, D: Deserializer<'de>>(source: D) -> Result<Pattern, D::Error> {
    let keys = Map::deserialize(source)?;
    if keys.is_empty() {
        return Err(D::Error::custom("this expectation has no pattern, so it could never fail"));
    }
    Value::Object(keys).try_into().map_err(D::Error::custom)
}

impl Expectation {
    pub fn rule_on(&self, revision: Revision, transport: Transport) -> Option<&'static Rule> {
        self.rule.binding(revision, transport).filter(|_| self.revisions.contains(revision))
    }

    pub fn judge(&self, seen: &Binding, scope: &dyn Scope, ledger: &mut Ledger) {
        let Some(rule) = self.rule_on(ledger.revision, ledger.transport) else { return };
        let misses =
            |pattern: &Option<Pattern>| pattern.as_ref().is_some_and(|it| !it.matches_in(&seen.value, scope));
        let otherwise = || self.otherwise.as_ref().map(|text| spoken(text, scope));
        let blocked = seen.obstacle.is_some_and(|obstacle| {
            obstacle != Obstacle::NoReply
                || !ABOUT_SILENCE.iter().any(|member| self.pattern.asks_about(member))
        });
        if blocked {
            ledger.untested(&rule.id, unexpected(seen, None));
        } else if misses(&self.applies) {
            ledger.not_applicable(&rule.id, &unexpected(seen, otherwise()).reason);
        } else if misses(&self.when) {
            ledger.untested(&rule.id, Gap { unlock: self.unlock.clone(), ..unexpected(seen, otherwise()) });
        } else {
            let mismatch = self.pattern.mismatch(Some(&seen.value), scope);
            ledger.judge(&rule.id, mismatch.map(|mismatch| self.breach(seen, mismatch, scope)));
        }
    }

    fn breach(
        &self,
        seen: &Binding,
        Mismatch { pointer, expected, found }: Mismatch,
        scope: &dyn Scope,
    ) -> Breach {
        let expected = match &self.says {
            Some(text) => spoken(text, scope),
            None if pointer.is_empty() => expected,
            None => format!("{expected} at {pointer}"),
        };
        let told_by_summary =
            ["", "/outcome", "/status", "/error", "/error/code", "/result", "/end"].contains(&&*pointer);
        let found = match seen.summary.as_str() {
            "" if pointer.is_empty() => found,
            "" => format!("{pointer} is {found}"),
            summary if told_by_summary => summary.into(),
            summary => format!("{summary}; {pointer} is {found}"),
        };
        let in_message = seen.exchange.is_some()
            && ["/result", "/error", "/id"].iter().any(|top| pointer.starts_with(top));
        let pointer = in_message.then_some(pointer);
        Breach { expected, found, pointer, evidence: seen.evidence.clone(), witness: Witness::Scenario }
    }
}

/// The gap left by a step that did not come to what the test needs.
pub(super) fn unexpected(seen: &Binding, reason: Option<String>) -> Gap {
    let reason = reason.unwrap_or_else(|| match seen.summary.as_str() {
        "" => "the situation did not arise".into(),
        summary => format!("the probe got {summary}, which settles nothing"),
    });
    Gap { reason, unlock: None, request: seen.evidence.first().cloned() }
}

/// Text for people, which is still of use if a reference in it names nothing.
pub(super) fn spoken(text: &str, scope: &dyn Scope) -> String {
    expand_text(text, scope).unwrap_or_else(|_| text.into())
}
