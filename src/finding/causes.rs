//! One cause, one finding.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Breach, Gap, Ledger, Witness};
use crate::{spec::Rule, transport::Frame};

type FrameId = *const Frame;

/// The breaches that may stand in for others.
#[derive(Default)]
struct Causes {
    by_exchange: HashMap<FrameId, Vec<&'static Rule>>,
    by_place: HashMap<(FrameId, String), Vec<(&'static Rule, Witness)>>,
}

impl Ledger {
    /// Puts every reply that a scenario missed down to this rule, whose breach loses requests at random.
    pub fn blame_silence_on(&mut self, cause: &str) {
        let is_silence = |breach: &Breach| {
            breach.witness == Witness::Scenario
                && breach.evidence.last().is_some_and(|frame| frame.intent().is_some())
        };
        for (_, entry) in self.entries.iter_mut().filter(|(rule, _)| **rule != cause) {
            if entry.breaches.extract_if(.., |breach| is_silence(breach)).count() > 0 {
                entry.gap = Some(Gap::new(format!("reported under {cause}")));
            }
        }
    }

    /// Drops each breach that a more specific one explains. Only the rules that `counts` accepts explain others.
    pub fn keep_root_causes(&mut self, counts: impl Fn(&Rule) -> bool) {
        let mut causes = Causes::default();
        for rule in Rule::checked().filter(|rule| counts(rule)) {
            for breach in self.entries.get(rule.id.as_str()).into_iter().flat_map(|entry| &entry.breaches) {
                causes.add(rule, breach);
            }
        }
        for rule in Rule::checked() {
            let Some(entry) = self.entries.get_mut(rule.id.as_str()) else { continue };
            if let Some(gap) = &mut entry.gap
                && let Some(cause) = causes
                    .in_exchange(gap.request.as_ref())
                    .filter(|it| it.id != rule.id)
                    .min_by_key(|it| Reverse(it.level))
            {
                gap.reason += &format!("; see {}", cause.id);
            }
            // A scenario that provokes what an observer judges sees the same breach.
            let exchange = |breach: &Breach| breach.evidence.first().map(Arc::as_ptr);
            let observed: HashSet<_> = entry
                .breaches
                .iter()
                .filter(|it| it.witness == Witness::Observer)
                .filter_map(exchange)
                .collect();
            entry.breaches.retain(|it| {
                it.witness != Witness::Scenario || exchange(it).is_none_or(|it| !observed.contains(&it))
            });
            entry.breaches.retain(|breach| {
                let Some(cause) = causes.explaining(rule, breach) else { return true };
                entry.gap = Some(Gap::new(format!("reported under {}", cause.id)));
                false
            });
        }
    }
}

impl Causes {
    fn add(&mut self, rule: &'static Rule, breach: &Breach) {
        let (Some(first), Some(last)) = (breach.evidence.first(), breach.evidence.last()) else { return };
        let rules = self.by_exchange.entry(Arc::as_ptr(first)).or_default();
        if rules.last().is_none_or(|known| known.id != rule.id) {
            rules.push(rule);
        }
        if let Some(pointer) = &breach.pointer {
            self.by_place
                .entry((Arc::as_ptr(last), pointer.clone()))
                .or_default()
                .push((rule, breach.witness));
        }
    }

    fn in_exchange(&self, first: Option<&Arc<Frame>>) -> impl Iterator<Item = &'static Rule> {
        first.and_then(|first| self.by_exchange.get(&Arc::as_ptr(first))).into_iter().flatten().copied()
    }

    fn explaining(&self, rule: &Rule, breach: &Breach) -> Option<&'static Rule> {
        // A rule that may not count towards the verdict must not hide one that does.
        let may_explain = |cause: &Rule| rule.is_draft() || !cause.is_draft();
        let named = self
            .in_exchange(breach.evidence.first())
            .find(|cause| cause.replaces.contains(&rule.id) && may_explain(cause));
        named.or_else(|| {
            let (frame, pointer) = (Arc::as_ptr(breach.evidence.last()?), breach.pointer.as_deref()?);
            let enclosing =
                pointer.match_indices('/').skip(1).map(|(end, _)| &pointer[..end]).chain([pointer]);
            let mut there =
                enclosing.filter_map(|place| self.by_place.get(&(frame, place.to_owned()))).flatten();
            let outranks = |(cause, witness): &&(&Rule, Witness)| {
                *witness < breach.witness
                    && cause.level >= rule.level
                    && cause.id != rule.id
                    && may_explain(cause)
                    && !rule.replaces.contains(&cause.id)
            };
            there.find(outranks).map(|(cause, _)| *cause)
        })
    }
}
