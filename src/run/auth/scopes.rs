//! Tokens that are right but for their scope.

use super::{
    challenges::Refusal,
    door::{Door, answered_with, is_settled, succeeded},
    exam::Exam,
};
use crate::{
    client::{Caller, Exchange},
    oauth::{Claims, challenges, strings},
    run::Lane,
    scenario::missing_role,
};

const ROLE: &str = "scoped";
const ENFORCED: &str = "auth.scope-enforced";
/// Each binds other revisions.
const STATUS: [&str; 2] = ["auth.insufficient-permission-403", "auth.insufficient-scope-403"];
const CHALLENGE: &str = "auth.insufficient-scope-challenge";
const COMPLETE: &str = "auth.scope-challenge-complete";
const HIERARCHY: &str = "auth.scope-hierarchy-honoured";
const ALL: [&str; 8] = [
    ENFORCED,
    STATUS[0],
    STATUS[1],
    CHALLENGE,
    COMPLETE,
    HIERARCHY,
    "auth.insufficient-scope-names-scopes",
    "auth.insufficient-scope-names-metadata",
];

impl Exam<'_> {
    pub async fn judge_scopes(&mut self, lane: &Lane) -> Result<(), String> {
        for [request, head] in answered_with(403, self.authority.dialer, lane) {
            let challenges = head.headers().map(challenges).unwrap_or_default();
            self.judge_scope_challenge(&Refusal { challenges, evidence: vec![request, head] });
        }
        let Some((_, good)) = self.authority.minting().filter(|_| self.control.is_some()) else {
            self.untested(&ALL, "it takes a token with too little scope", Some("use --test-issuer"));
            return Ok(());
        };
        // The scopes that a server names need not be required, so serving this proves nothing.
        let door = self.door.clone();
        if !good.scopes.is_empty() {
            let answer = self.with_scopes(&door, Vec::new()).await?;
            if !self.is_served(&answer) {
                self.judge_refusal(&door, Vec::new(), &answer).await?;
            }
        }
        let player = &lane.fact("roles")[ROLE];
        let (needed, broader) = (strings(&player["scopes"]), strings(&player["broader"]));
        let Some(door) = door.to_role(lane, ROLE).filter(|_| !needed.is_empty()) else {
            let gap = missing_role(ROLE);
            self.untested(&ALL, &gap.reason, gap.unlock.as_deref());
            return Ok(());
        };
        let mut basic = good.scopes.clone();
        basic.retain(|scope| !needed.contains(scope) && !broader.contains(scope));
        let control = self.with_scopes(&door, [&basic[..], &needed].concat()).await?;
        if !succeeded(&control) {
            self.untested(&ALL, &format!("with its scopes, the role {ROLE} got {}", control.summary()), None);
            return Ok(());
        }
        let answer = self.with_scopes(&door, basic.clone()).await?;
        if succeeded(&answer) {
            let expected = format!("a refusal of a token that lacks {}", needed.join(" and "));
            self.hold(ENFORCED, &expected, Some(answer.summary()), answer.evidence());
            self.untested(&ALL, &format!("reported under {ENFORCED}"), None);
            return Ok(());
        }
        self.judge_refusal(&door, basic.clone(), &answer).await?;
        if broader.is_empty() {
            self.not_applicable(&[HIERARCHY], &format!("the role {ROLE} names no broader scope"));
            return Ok(());
        }
        let answer = self.with_scopes(&door, [&basic[..], &broader].concat()).await?;
        if self.can_judge(HIERARCHY, &answer) {
            let expected =
                format!("a result, since {} implies {}", broader.join(" and "), needed.join(" and "));
            self.hold(
                HIERARCHY,
                &expected,
                (!succeeded(&answer)).then(|| answer.summary()),
                answer.evidence(),
            );
        }
        Ok(())
    }

    async fn with_scopes(&self, door: &Door<'_>, scopes: Vec<String>) -> Result<Exchange, String> {
        let (issuer, good) = self.authority.minting().expect("only the test issuer gets us here");
        door.knock(Caller::bearer(&issuer.mint(&Claims { scopes, ..good.clone() }))).await
    }

    /// The same request is served with more than the scopes `held`, so this refusal is about them.
    async fn judge_refusal(
        &mut self,
        door: &Door<'_>,
        held: Vec<String>,
        answer: &Exchange,
    ) -> Result<(), String> {
        if !self.can_judge(ENFORCED, answer) {
            return Ok(());
        }
        self.ledger.judge(ENFORCED, None);
        // An answer in MCP's terms may be that of a server which hides the item from this caller.
        if answer.response().is_some() && !matches!(answer.status(), Some(401 | 403 | 500..)) {
            self.untested(&ALL, "the server answers as if what the token may not use were not there", None);
            return Ok(());
        }
        for rule in STATUS {
            let wrong = (answer.status() != Some(403)).then(|| answer.summary());
            self.hold(rule, "HTTP 403 for a token that is right but for its scope", wrong, answer.evidence());
        }
        let refusal = &Refusal::of(answer);
        let challenge = refusal.bearer().filter(|it| it.asks_for_more_scope());
        self.hold_header(
            CHALLENGE,
            "a Bearer challenge with error=\"insufficient_scope\"",
            challenge.is_some(),
            refusal,
        );
        self.judge_scope_challenge(refusal);

        let Some(asked) = challenge.map(|it| it.scopes()).filter(|it| !it.is_empty()) else { return Ok(()) };
        let expected =
            format!("no further challenge after adding {}, as the first asked", asked.join(" and "));
        let again = self.with_scopes(door, [held, asked].concat()).await?;
        // The opening and the request behind it are two operations.
        if is_settled(&again)
            && (succeeded(&again) || again.request()["method"] == answer.request()["method"])
        {
            let again = &Refusal::of(&again);
            self.hold_header(
                COMPLETE,
                &expected,
                !again.bearer().is_some_and(|it| it.asks_for_more_scope()),
                again,
            );
        }
        Ok(())
    }
}
