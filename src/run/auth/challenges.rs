//! The `WWW-Authenticate` header of each refusal.

use std::sync::Arc;

use super::{door::challenges_of, exam::Exam};
use crate::{
    client::Exchange,
    oauth::{Challenge, strings},
    transport::{Frame, header_text},
};

pub const OFFLINE_ACCESS: &str = "auth.no-offline-access-scope";
const NAMES_SCOPE: &str = "auth.challenge-names-scope";
const HAS_METADATA: &str = "resource_metadata in WWW-Authenticate";

#[derive(Clone, Copy, PartialEq)]
pub enum Presented {
    Nothing,
    Token,
}

/// A refusal as it is shown in a finding.
pub struct Refusal {
    pub challenges: Vec<Challenge>,
    pub evidence: Vec<Arc<Frame>>,
}

impl Refusal {
    pub fn of(answer: &Exchange) -> Self {
        Self { challenges: challenges_of(answer), evidence: answer.evidence() }
    }

    pub fn bearer(&self) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.is("Bearer"))
    }

    fn header(&self) -> String {
        let head = self.evidence.iter().find(|frame| frame.status().is_some());
        let header = head.and_then(|head| header_text(head.headers()?, "www-authenticate"));
        header.unwrap_or("no WWW-Authenticate header, which a gateway may have dropped or renamed".into())
    }
}

impl Exam<'_> {
    pub fn hold_header(&mut self, rule: &str, expected: &str, holds: bool, refusal: &Refusal) {
        self.hold(rule, expected, (!holds).then(|| refusal.header()), refusal.evidence.clone());
    }

    pub fn judge_challenge(&mut self, presented: Presented, answer: &Exchange) {
        if answer.status() != Some(401) {
            return;
        }
        let refusal = &Refusal::of(answer);
        let (bearer, has_any) = (refusal.bearer(), !refusal.challenges.is_empty());
        if !self.is_superseded("auth.challenge-names-metadata", "2025-11-25") {
            let names_it = refusal.challenges.iter().any(|it| it.get("resource_metadata").is_some());
            self.hold_header("auth.challenge-names-metadata", HAS_METADATA, names_it, refusal);
        }
        if presented == Presented::Nothing {
            let expected = "a WWW-Authenticate header in the 401";
            if !self.is_superseded("auth.challenge-on-missing-token", "2025-11-25") {
                self.hold_header("auth.challenge-on-missing-token", expected, has_any, refusal);
            }
            self.hold_header("auth.challenge-on-missing-token-advised", expected, has_any, refusal);
        } else {
            let only_bound = self.found.member("dpop_bound_access_tokens_required") == true
                && refusal.challenges.iter().any(|it| it.is("DPoP"));
            let holds = bearer.is_some() || only_bound;
            self.hold_header(
                "auth.challenge-on-rejected-token",
                "a Bearer challenge in the 401",
                holds,
                refusal,
            );
        }
        let Some(bearer) = bearer else { return };
        self.judge_bearer(bearer, refusal);
        if presented == Presented::Token {
            let expected = "error=\"invalid_token\" in the challenge";
            let names_error = bearer.get("error").is_some_and(|error| !error.is_empty());
            return self.hold_header(
                "auth.challenge-error-on-rejected-token",
                expected,
                names_error,
                refusal,
            );
        }
        let is_quiet = bearer.get("error").or(bearer.get("error_description")).is_none();
        self.hold_header(
            "auth.challenge-no-error-without-token",
            "no error, since no token was sent",
            is_quiet,
            refusal,
        );
        if bearer.scopes().is_empty() && strings(self.found.member("scopes_supported")).is_empty() {
            self.not_applicable(&[NAMES_SCOPE], "the server shows no use of scopes");
        } else {
            let expected = "scope in the challenge, since the metadata lists scopes";
            self.hold_header(NAMES_SCOPE, expected, !bearer.scopes().is_empty(), refusal);
        }
    }

    /// What holds of a Bearer challenge under any status.
    fn judge_bearer(&mut self, bearer: &Challenge, refusal: &Refusal) {
        let expected = "Bearer and at least one parameter, each well-formed and after a comma";
        self.hold("auth.challenge-syntax", expected, bearer.flaw(), refusal.evidence.clone());
        let asks_offline = bearer.scopes().iter().any(|scope| scope == "offline_access");
        self.hold_header(OFFLINE_ACCESS, "a scope without offline_access", !asks_offline, refusal);
    }

    /// Passes over a refusal that does not say that it is about scope.
    pub fn judge_scope_challenge(&mut self, refusal: &Refusal) {
        let Some(bearer) = refusal.bearer().filter(|it| it.asks_for_more_scope()) else { return };
        self.judge_bearer(bearer, refusal);
        let (names_scopes, names_metadata) =
            (!bearer.scopes().is_empty(), bearer.get("resource_metadata").is_some());
        self.hold_header(
            "auth.insufficient-scope-names-scopes",
            "the needed scopes in scope",
            names_scopes,
            refusal,
        );
        self.hold_header("auth.insufficient-scope-names-metadata", HAS_METADATA, names_metadata, refusal);
    }
}
