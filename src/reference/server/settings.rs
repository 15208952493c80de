//! The legal choices that a server makes. `docs/faults.md` describes each.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::catalog::Fixture;
use crate::spec::{Era, Revision, Revisions};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    revisions: Revisions,
    pub(super) capabilities: Value,
    pub sessions: bool,
    pub event_ids: bool,
    pub answers: Answers,
    pub protected: Option<Protection>,
    pub(super) state_key: Option<String>,
    pub(super) page_size: Option<std::num::NonZeroUsize>,
    pub(super) filler: usize,
    pub(super) filler_tools: Option<usize>,
    pub(super) fixtures: bool,
    pub(super) tasks: bool,
    pub(super) without: Vec<String>,
    pub(super) tools: Vec<Arc<Fixture>>,
    pub(super) prompts: Vec<Arc<Fixture>>,
    pub(super) resources: Vec<Arc<Fixture>>,
    pub(super) templates: Vec<Arc<Fixture>>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Protection {
    /// The only methods that need a token.
    pub methods: Option<Vec<String>>,
    /// The life of the tokens that the server issues itself.
    pub token_seconds: u32,
}

impl Default for Protection {
    fn default() -> Self {
        Self { methods: None, token_seconds: 3600 }
    }
}

/// How Streamable HTTP carries a response that nothing precedes.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answers {
    Json,
    Stream,
    /// A stream in the handshake era and JSON in the modern one, as the SDKs do.
    Mixed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            revisions: Revisions::default(),
            capabilities: json!({
                "tools": {"listChanged": true},
                "prompts": {"listChanged": true},
                "resources": {"listChanged": true, "subscribe": true},
                "logging": {},
                "completions": {},
            }),
            sessions: true,
            event_ids: true,
            answers: Answers::Mixed,
            protected: None,
            state_key: None,
            page_size: None,
            filler: 5,
            filler_tools: None,
            fixtures: true,
            tasks: false,
            without: Vec::new(),
            tools: Vec::new(),
            prompts: Vec::new(),
            resources: Vec::new(),
            templates: Vec::new(),
        }
    }
}

impl Settings {
    /// Newest first.
    pub fn revisions(&self) -> impl Iterator<Item = Revision> {
        self.revisions.iter().rev()
    }

    pub fn revisions_of(&self, era: Era) -> impl Iterator<Item = Revision> {
        self.revisions().filter(move |revision| revision.era() == era)
    }

    pub fn speaks(&self, era: Era) -> bool {
        self.revisions_of(era).next().is_some()
    }

    pub fn accepted(&self, era: Era, version: &str) -> Option<Revision> {
        self.revisions_of(era).find(|revision| revision.as_str() == version)
    }

    /// The revision with which an `initialize` for this version is answered.
    pub fn negotiate(&self, version: &str) -> Option<Revision> {
        self.accepted(Era::Handshake, version).or_else(|| self.revisions_of(Era::Handshake).next())
    }
}
