//! Holds the disagreements that were seen against the ones that `errata.yaml` explains.

use std::collections::BTreeMap;

use mcp_assay::spec::{Revision, Revisions};
use serde::Deserialize;
use wildmatch::WildMatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Accept,
    Reject,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Disagreement {
    pub site: String,
    pub we: Verdict,
    pub change: &'static str,
    pub revision: Revision,
}

/// Each with one message that shows it.
pub type Disagreements = BTreeMap<Disagreement, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Erratum {
    reason: String,
    we: Verdict,
    #[serde(default)]
    revisions: Revisions,
    sites: Vec<String>,
    changes: Vec<String>,
}

impl Erratum {
    fn explains(&self, seen: &Disagreement) -> bool {
        self.we == seen.we
            && self.revisions.contains(seen.revision)
            && self.changes.iter().any(|change| change == seen.change)
            && self.sites.iter().any(|site| WildMatch::new(site).matches(&seen.site))
    }

    /// The revisions, sites and changes that it names without need.
    fn unused(&self, disagreements: &Disagreements) -> Vec<String> {
        let seen: Vec<_> = disagreements.keys().filter(|seen| self.explains(seen)).collect();
        let revisions =
            self.revisions.iter().filter(|revision| !seen.iter().any(|it| it.revision == *revision));
        let sites =
            self.sites.iter().filter(|site| !seen.iter().any(|it| WildMatch::new(site).matches(&it.site)));
        let changes = self.changes.iter().filter(|change| !seen.iter().any(|it| it.change == *change));
        revisions.map(|revision| revision.to_string()).chain(sites.chain(changes).cloned()).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FaultyExample {
    pub reason: String,
    /// Our defects' pointers.
    pub defects: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Errata {
    schemas: Vec<Erratum>,
    pub examples: BTreeMap<String, FaultyExample>,
}

impl Errata {
    pub fn load() -> Self {
        serde_saphyr::from_str(include_str!("errata.yaml")).unwrap()
    }

    /// One line for each disagreement without an erratum, and for each erratum that is wider than what was seen.
    pub fn complaints(&self, disagreements: &Disagreements) -> Vec<String> {
        let unexplained = disagreements
            .iter()
            .filter(|(seen, _)| !self.schemas.iter().any(|erratum| erratum.explains(seen)))
            .map(|(seen, example)| format!("unexplained: {seen:?} in {example}"));
        let stale = self.schemas.iter().filter_map(|erratum| {
            let unused = erratum.unused(disagreements);
            (!unused.is_empty())
                .then(|| format!("never seen: {unused:?} of the erratum {:?}", erratum.reason))
        });
        unexplained.chain(stale).collect()
    }
}
