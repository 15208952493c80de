//! What scenarios and observers have seen of each rule, before it becomes a report.

mod causes;

use std::{collections::HashMap, sync::Arc};

use crate::{
    spec::{Revision, Rule, Transport},
    transport::Frame,
};

/// One sighting of a broken rule.
#[derive(Clone, Debug)]
pub struct Breach {
    pub expected: String,
    pub found: String,
    /// Into the message of the last frame.
    pub pointer: Option<String>,
    /// The request first, where there is one, and the offending frame last.
    pub evidence: Vec<Arc<Frame>>,
    pub witness: Witness,
}

/// Who saw a breach. Where two report one place in a message, the later kind here gives way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Witness {
    Observer,
    Scenario,
    Schema,
}

impl Breach {
    pub fn new(expected: impl Into<String>, found: impl Into<String>, evidence: Vec<Arc<Frame>>) -> Self {
        Self {
            expected: expected.into(),
            found: found.into(),
            pointer: None,
            evidence,
            witness: Witness::Observer,
        }
    }

    pub fn at(self, pointer: impl Into<String>) -> Self {
        Self { pointer: Some(pointer.into()), ..self }
    }
}

/// Why a rule that binds was not put to the test.
#[derive(Clone, Debug, Default)]
pub struct Gap {
    pub reason: String,
    /// What the user can do about it.
    pub unlock: Option<String>,
    /// The request whose reply was not what the test needed.
    pub request: Option<Arc<Frame>>,
}

impl Gap {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), ..Self::default() }
    }

    pub fn for_want_of_a_role(reason: impl Into<String>) -> Self {
        let unlock = "give your tools roles in mcp-assay.yaml; `mcp-assay roles` lists them";
        Self { unlock: Some(unlock.into()), ..Self::new(reason) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// How often the situation arose and the server behaved.
    pub kept: usize,
    pub breaches: Vec<Breach>,
    pub gap: Option<Gap>,
    pub not_applicable: Option<String>,
    /// Our own mistake.
    pub error: Option<String>,
}

/// The sightings for one revision. It ignores any about a rule that does not bind there.
#[derive(Clone, Debug)]
pub struct Ledger {
    pub revision: Revision,
    pub transport: Transport,
    entries: HashMap<&'static str, Entry>,
}

impl Ledger {
    pub fn new(revision: Revision, transport: Transport) -> Self {
        Self { revision, transport, entries: HashMap::new() }
    }

    /// Notes that the situation arose, and the breach if there was one.
    pub fn judge(&mut self, rule: &str, breach: Option<Breach>) {
        self.update(rule, |entry| match breach {
            Some(breach) => entry.breaches.push(breach),
            None => entry.kept += 1,
        });
    }

    pub fn untested(&mut self, rule: &str, gap: Gap) {
        self.update(rule, |entry| _ = entry.gap.get_or_insert(gap));
    }

    pub fn not_applicable(&mut self, rule: &str, reason: &str) {
        self.update(rule, |entry| _ = entry.not_applicable.get_or_insert_with(|| reason.into()));
    }

    pub fn error(&mut self, rule: &str, message: &str) {
        self.update(rule, |entry| _ = entry.error.get_or_insert_with(|| message.into()));
    }

    /// Whether a scenario, or an observer that ran earlier, has seen the rule broken.
    pub fn is_broken(&self, rule: &str) -> bool {
        self.entries.get(rule).is_some_and(|entry| !entry.breaches.is_empty())
    }

    pub fn mentions(&self, rule: &str) -> bool {
        self.entries.contains_key(rule)
    }

    fn update(&mut self, id: &str, change: impl FnOnce(&mut Entry)) {
        let rule = Rule::find(id).unwrap_or_else(|error| panic!("{error}"));
        assert!(rule.unchecked.is_none(), "{id} is judged, but its rules.yaml calls it unchecked");
        if rule.binds(self.revision, self.transport) {
            change(self.entries.entry(&rule.id).or_default());
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (id, theirs) in other.entries {
            self.update(id, |ours| {
                ours.kept += theirs.kept;
                ours.breaches.extend(theirs.breaches);
                ours.gap = ours.gap.take().or(theirs.gap);
                ours.not_applicable = ours.not_applicable.take().or(theirs.not_applicable);
                ours.error = ours.error.take().or(theirs.error);
            });
        }
    }

    pub fn breaches_mut(&mut self) -> impl Iterator<Item = &mut Breach> {
        self.entries.values_mut().flat_map(|entry| &mut entry.breaches)
    }

    pub fn retain_breaches(&mut self, mut keep: impl FnMut(&'static str, &mut Breach) -> bool) {
        self.entries.iter_mut().for_each(|(rule, entry)| entry.breaches.retain_mut(|it| keep(rule, it)));
    }

    pub fn take(&mut self, rule: &Rule) -> Entry {
        self.entries.remove(rule.id.as_str()).unwrap_or_default()
    }
}
