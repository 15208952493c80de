//! What the server makes of missing, made-up, misplaced and flawed tokens.

use serde_json::{Value, json};
use url::Position;

use super::{
    challenges::Presented,
    door::{is_settled, served_like, succeeded},
    exam::{Exam, HOW_TO_GET_IN},
    session::SESSION,
};
use crate::{
    client::{Caller, Exchange},
    oauth::{Claims, RunningIssuer, Signature, resource_of},
    run::Lane,
};

const INVALID: &str = "auth.invalid-token-401";
const EXPIRED: &str = "auth.expired-token-401";
const FOREIGN: &str = "auth.foreign-token-rejected";
const AUDIENCE: &str = "auth.audience-checked";
const UPPERCASE: &str = "auth.uppercase-resource-accepted";
const ACCEPTED: &str = "auth.bearer-header-accepted";
const ANY_CASE: &str = "auth.bearer-scheme-any-case";
const QUERY: &str = "auth.query-token-ignored";
/// Under `.invalid`, which never resolves.
const OTHER_RESOURCE: &str = "https://other-resource.invalid/mcp";
const OTHER_ISSUER: &str = "https://other-issuer.invalid";

impl Exam<'_> {
    pub async fn judge_tokens(&mut self, lane: &Lane) -> Result<(), String> {
        let anonymous = self.anonymous.clone();
        self.wants_401("auth.missing-token-401", &anonymous, "a request without credentials");
        self.judge_challenge(Presented::Nothing, &anonymous);
        match self.authority.dialer.keyring.token() {
            Some(token) if self.control.is_some() => {
                self.ledger.judge(ACCEPTED, None);
                self.spellings(&token).await?;
                self.query(&token).await?;
                self.judge_session(lane).await?;
            }
            Some(token) => self.refused_token(&token).await?,
            None => {}
        }
        if self.control.is_none() || self.authority.dialer.keyring.token().is_none() {
            self.untested(
                &[ACCEPTED, ANY_CASE, QUERY, SESSION],
                "it takes a token that works",
                Some(HOW_TO_GET_IN),
            );
        }

        let junk =
            self.door.knock(Caller::bearer(&format!("assay-invalid-{:016x}", fastrand::u64(..)))).await?;
        self.wants_401(INVALID, &junk, "a made-up token");
        self.judge_challenge(Presented::Token, &junk);
        for (header, what) in
            [("Bearer", "Bearer without a token"), ("Bearer assay not one", "a token with spaces in it")]
        {
            const MALFORMED: &str = "auth.malformed-request-400";
            let answer = self.door.knock(Caller::Header(header.into())).await?;
            if self.can_judge(MALFORMED, &answer) && !self.repeats(MALFORMED, &answer, &junk) {
                let is_wrong = self.is_served(&answer) || answer.status() >= Some(500);
                let wrong = is_wrong.then(|| answer.summary());
                self.hold(MALFORMED, &format!("HTTP 400 or 401 for {what}"), wrong, answer.evidence());
            }
        }
        match self.authority.minting().filter(|_| self.control.is_some()) {
            Some((issuer, good)) => self.minted(issuer, good, &junk).await?,
            None => self.untested(
                &[EXPIRED, FOREIGN, AUDIENCE, UPPERCASE],
                "it takes a token with a chosen flaw",
                Some("use --test-issuer"),
            ),
        }
        Ok(())
    }

    async fn minted(&mut self, issuer: &RunningIssuer, good: &Claims, junk: &Exchange) -> Result<(), String> {
        let with_audience = |audience: Value| Claims { audience, ..good.clone() };
        let flawed = [
            (EXPIRED, Claims { expired: true, ..good.clone() }, "a token that expired two hours ago"),
            (
                FOREIGN,
                Claims { signature: Signature::Foreign, ..good.clone() },
                "a token signed with an unknown key",
            ),
            (FOREIGN, Claims { signature: Signature::None, ..good.clone() }, "an unsigned token"),
            (
                FOREIGN,
                Claims { issuer: OTHER_ISSUER.into(), ..good.clone() },
                "a token that names another issuer",
            ),
            (AUDIENCE, with_audience(json!(OTHER_RESOURCE)), "a token for another resource"),
            (
                AUDIENCE,
                with_audience(json!([OTHER_RESOURCE])),
                "a token whose list of audiences lacks this server",
            ),
            (AUDIENCE, with_audience(Value::Null), "a token without an audience"),
        ];
        for (rule, claims, what) in flawed {
            let answer = self.door.knock(Caller::bearer(&issuer.mint(&claims))).await?;
            // A server may know by other means whom a token without an audience is for.
            if !(claims.audience.is_null() && self.is_served(&answer) || self.repeats(rule, &answer, junk)) {
                self.wants_401(rule, &answer, what);
                self.judge_challenge(Presented::Token, &answer);
            }
        }
        let audience = good.audience.as_str().unwrap_or_default();
        let Some(origin) = resource_of(audience).map(|url| url[..Position::BeforePath].to_owned()) else {
            self.not_applicable(&[UPPERCASE], "the audience is a name, and not the server's URL");
            return Ok(());
        };
        let audience = audience.replacen(&origin, &origin.to_uppercase(), 1);
        let caller = Caller::bearer(&issuer.mint(&with_audience(audience.as_str().into())));
        self.wants_service(UPPERCASE, caller, &format!("a token for {audience}")).await
    }

    async fn spellings(&mut self, token: &str) -> Result<(), String> {
        for scheme in ["bearer", "BEARER"] {
            let caller = Caller::Header(format!("{scheme} {token}"));
            self.wants_service(ANY_CASE, caller, &format!("the same token after \"{scheme}\"")).await?;
        }
        Ok(())
    }

    /// A refused token is more likely stale than wronged, unless the server takes it in another way.
    async fn refused_token(&mut self, token: &str) -> Result<(), String> {
        let in_query = self.may_log_token().then(|| (Caller::Query(token.into()), "in the query string"));
        for (caller, how) in
            [(Caller::Header(format!("bearer {token}")), "after \"bearer\"")].into_iter().chain(in_query)
        {
            if succeeded(&self.door.knock(caller).await?) {
                let answer = self.door.knock(Caller::bearer(token)).await?;
                let wrong = (answer.status() == Some(401)).then(|| answer.summary());
                self.hold(
                    ACCEPTED,
                    &format!("the token to work after \"Bearer\", as it does {how}"),
                    wrong,
                    answer.evidence(),
                );
                break;
            }
        }
        Ok(())
    }

    fn may_log_token(&self) -> bool {
        let options = self.authority.options;
        options.is_local() || options.access.token_in_query || self.authority.issuer.is_some()
    }

    async fn query(&mut self, token: &str) -> Result<(), String> {
        if !self.may_log_token() {
            let unlock = "use a disposable token, and add --token-in-query";
            self.untested(&[QUERY], "the probe could put the token into access logs", Some(unlock));
            return Ok(());
        }
        let answer = self.door.knock(Caller::Query(token.into())).await?;
        if self.can_judge(QUERY, &answer) {
            let wrong = self.is_served(&answer).then(|| answer.summary());
            self.hold(
                QUERY,
                "a refusal, since the token is only in the query string",
                wrong,
                answer.evidence(),
            );
        }
        Ok(())
    }

    pub fn is_served(&self, answer: &Exchange) -> bool {
        self.control.as_ref().map_or_else(|| succeeded(answer), |control| served_like(answer, control))
    }

    pub fn can_judge(&mut self, rule: &str, answer: &Exchange) -> bool {
        if !is_settled(answer) {
            self.untested(
                &[rule],
                &format!("the probe got {}, which settles nothing", answer.summary()),
                None,
            );
        }
        is_settled(answer)
    }

    /// Whether this is the wrong answer that any made-up token gets, which is one finding.
    fn repeats(&mut self, rule: &str, answer: &Exchange, junk: &Exchange) -> bool {
        let repeats = self.ledger.is_broken(INVALID) && answer.summary() == junk.summary();
        if repeats {
            self.untested(&[rule], &format!("reported under {INVALID}"), None);
        }
        repeats
    }

    fn wants_401(&mut self, rule: &str, answer: &Exchange, what: &str) {
        let is_401 = answer.status() == Some(401);
        // A firewall says 403 too.
        if !is_401 && self.control.is_none() && self.anonymous.status() != Some(401) {
            let reason = format!("{what} got {}, which may have another cause", answer.summary());
            self.untested(&[rule], &reason, Some(HOW_TO_GET_IN));
        } else if self.can_judge(rule, answer) {
            self.hold(
                rule,
                &format!("HTTP 401 for {what}"),
                (!is_401).then(|| answer.summary()),
                answer.evidence(),
            );
        }
    }

    /// A refusal counts only if the usual token still works after it.
    async fn wants_service(&mut self, rule: &str, caller: Caller, what: &str) -> Result<(), String> {
        let answer = self.door.knock(caller).await?;
        let served = self.is_served(&answer);
        if !served && !self.is_served(&self.door.knock(Caller::Usual).await?) {
            self.untested(&[rule], "the usual token stopped working too", None);
        } else if self.can_judge(rule, &answer) {
            self.hold(
                rule,
                &format!("the usual answer for {what}"),
                (!served).then(|| answer.summary()),
                answer.evidence(),
            );
        }
        Ok(())
    }
}
