//! The course of judging one revision's authorization: find what is protected, see whether the guard is the
//! specification's, and only then hold it to that.

use std::sync::Arc;

use super::{
    Authority, chapter,
    door::{Door, challenges_of, is_settled, served_like, succeeded, turned_away},
    revision,
};
use crate::{
    client::{Caller, Exchange, Profile},
    finding::{Breach, Gap, Ledger},
    oauth::{Discovery, Grant, Missed, Page},
    run::{Lane, NoVerdict},
    spec::{Revision, Rule},
    transport::{Frame, header_text},
};

pub const HOW_TO_GET_IN: &str =
    "give credentials with --token-env, --header, --client-id, --login or --test-issuer";
const OAUTH_ERRORS: [&str; 3] = ["invalid_request", "invalid_client", "unsupported_grant_type"];

pub struct Exam<'a> {
    pub authority: &'a Authority<'a>,
    pub door: Door<'a>,
    /// What the door's request gets without credentials.
    pub anonymous: Exchange,
    /// What it gets with the user's, if they open it.
    pub control: Option<Exchange>,
    pub found: &'a Discovery,
    /// A 401 comes before any version is agreed, so discovery is held to the server's newest.
    pub newest: Revision,
    pub ledger: Ledger,
}

pub async fn examine(authority: &Authority<'_>, lane: &Lane, newest: Revision) -> Result<(), NoVerdict> {
    let (dialer, credentials) = (authority.dialer, authority.options.has_credentials());
    // Without credentials the scenarios have shown what is closed, so an open server gets no further request.
    let refused = turned_away(dialer, lane);
    let mut doubt =
        (!credentials && !refused.is_empty()).then(|| "no request that we may repeat is protected".into());
    let worth_trying =
        |door: &Door| credentials || door.request.as_ref().is_some_and(|it| refused.contains(&it.0));
    for door in Door::all(dialer, lane).into_iter().filter(worth_trying) {
        let anonymous = door.knock(Caller::Nobody).await?;
        if succeeded(&anonymous) || !credentials && anonymous.status() != Some(401) {
            continue;
        }
        let control = if credentials { Some(door.knock(Caller::Usual).await?) } else { None };
        if door.request.is_none() && control.as_ref().is_some_and(|it| it.status() == Some(401)) {
            return Err("the server stopped accepting our credentials during the run (HTTP 401)"
                .to_owned()
                .into());
        }
        let opens = |it: &&Exchange| match it.request()["method"] == "tools/call" {
            true => it.response().is_some() && !matches!(it.status(), Some(401 | 403 | 500..)),
            false => succeeded(it),
        };
        let control = control.as_ref().filter(opens).cloned();
        if control.as_ref().is_some_and(|control| served_like(&anonymous, control)) {
            continue;
        }
        if !is_settled(&anonymous) || control.is_none() && anonymous.status() != Some(401) {
            doubt.get_or_insert(format!(
                "a request without credentials got {}, which settles nothing",
                anonymous.summary()
            ));
            continue;
        }
        let found = &Discovery::of(&authority.web, &challenges_of(&anonymous)).await;
        let ledger = Ledger::new(lane.revision, lane.transport);
        return Ok(Exam { authority, door, anonymous, control, found, newest, ledger }.sit(lane).await?);
    }
    let mut ledger = lane.ledger.lock().unwrap();
    let open = "the server asks for no credentials on any request that we may send";
    match doubt.or(authority.is_said_to_use_oauth().then(|| open.into())) {
        Some(reason) => chapter().for_each(|rule| ledger.untested(&rule.id, Gap::new(&reason))),
        None => excuse(&mut ledger, chapter(), open),
    }
    Ok(())
}

/// Makes a lane for each revision that the guard is judged by, and returns why there is no verdict on the rest.
pub async fn from_outside(
    authority: &Authority<'_>,
    lanes: &mut Vec<Arc<Lane>>,
) -> Result<Option<String>, String> {
    let Authority { options, dialer, .. } = authority;
    let is_refusal = |frame: &Arc<Frame>| frame.status().is_some_and(|it| matches!(it.as_u16(), 401 | 403));
    let refusals = dialer.connections().into_iter().filter(|it| it.profile().caller.is_none());
    let mut refusals =
        refusals.filter_map(|it| Some((it.transcript.frames().into_iter().find(is_refusal)?, it)));
    let Some((head, connection)) = refusals.next() else { return Ok(None) };
    dialer.connections().iter().for_each(|connection| connection.disregard());

    let challenge = head.headers().and_then(|headers| header_text(headers, "www-authenticate"));
    let challenge = challenge.map(|it| format!(", WWW-Authenticate: {it}")).unwrap_or_default();
    let said = format!("HTTP {}{challenge}", head.status().unwrap_or_default().as_u16());
    let reason = match (&authority.issuer, options.has_credentials()) {
        (Some(issuer), _) => format!(
            "the server refused the test issuer's token ({said}); it has to trust {}, with ES256, and --resource and --scope set the audience and the scopes",
            issuer.url
        ),
        (None, true) => format!("the server refused our credentials ({said}); {HOW_TO_GET_IN}"),
        (None, false) => format!("the server wants credentials ({said}); {HOW_TO_GET_IN}"),
    };
    let door = |revision| Door::front(dialer, connection.transport, Profile::new(revision));
    if !authority.is_wanted() {
        return Ok(Some(reason));
    }
    let anonymous = door(connection.revision()).knock(Caller::Nobody).await?;
    if !matches!(anonymous.status(), Some(401 | 403)) {
        return Ok(Some(reason));
    }
    let found = &Discovery::of(&authority.web, &challenges_of(&anonymous)).await;
    // Of the revisions that its discovery fits, this is the one that asks least.
    let is_old = found.named.is_none() && found.metadata().is_none() && found.origin_metadata().is_some();
    let newest = revision(if is_old { "2025-03-26" } else { "2025-11-25" });
    let wanted = options.wanted();
    let by_default = options.revisions.is_empty() && wanted.contains(&newest);
    for judged in if by_default { vec![newest] } else { wanted } {
        let lane = Lane::unopened(judged, Arc::clone(&connection));
        let ledger = Ledger::new(judged, lane.transport);
        let (door, anonymous) = (door(connection.revision()), anonymous.clone());
        Exam { authority, door, anonymous, control: None, found, newest, ledger }.sit(&lane).await?;
        let gap = Gap { unlock: Some(HOW_TO_GET_IN.into()), ..Gap::new("the server did not let us in") };
        let others = Rule::checked().filter(|rule| !chapter().any(|it| it.id == rule.id));
        others.for_each(|rule| lane.ledger.lock().unwrap().untested(&rule.id, gap.clone()));
        lanes.push(Arc::new(lane));
    }
    Ok(Some(reason))
}

/// In place of whatever the plan has said of these rules.
fn excuse(ledger: &mut Ledger, rules: impl Iterator<Item = &'static Rule>, reason: &str) {
    for rule in rules {
        ledger.take(rule);
        ledger.not_applicable(&rule.id, reason);
    }
}

impl Authority<'_> {
    fn is_said_to_use_oauth(&self) -> bool {
        let access = &self.options.access;
        access.oauth || access.grant.as_ref().is_some_and(|grant| !matches!(grant, Grant::Token(_)))
    }
}

impl Exam<'_> {
    async fn sit(mut self, lane: &Lane) -> Result<(), String> {
        const GATE: &str = "auth.http-follows-spec";
        let follows = self.shows_the_scheme().await;
        let breach = Breach::new(
            "resource metadata, or another sign of OAuth; --oauth says that it is meant",
            format!("{}, and no metadata", self.anonymous.summary()),
            self.anonymous.evidence(),
        );
        self.ledger.judge(GATE, (!follows).then_some(breach));
        if follows {
            self.judge_tokens(lane).await?;
            self.judge_scopes(lane).await?;
            self.judge_resource();
            self.judge_issuers().await;
            self.judge_own_issuer().await;
            let unlock = self.authority.issuer.is_none().then(|| "use --test-issuer".into());
            let gap = Gap { unlock, ..Gap::new("the situation did not arise") };
            for rule in chapter().filter(|rule| !self.ledger.mentions(&rule.id)).collect::<Vec<_>>() {
                self.ledger.untested(&rule.id, gap.clone());
            }
        }
        let mut ledger = lane.ledger.lock().unwrap();
        if !follows {
            let others = chapter().filter(|rule| rule.id != GATE);
            excuse(&mut ledger, others, "the server has a scheme of its own, which is legal");
        }
        ledger.merge(self.ledger);
        Ok(())
    }

    async fn shows_the_scheme(&self) -> bool {
        let (authority, found) = (self.authority, self.found);
        if authority.is_said_to_use_oauth() || found.named.is_some() || found.metadata().is_some() {
            return true;
        }
        // A site may have an authorization server for other ends, and guard this endpoint with a key.
        if self.control.is_some() && authority.dialer.keyring.token().is_none() {
            return false;
        }
        if found.origin_metadata().is_some() {
            return true;
        }
        let is_token_endpoint =
            |page: Page| page.status() == 400 && OAUTH_ERRORS.iter().any(|it| page.json()["error"] == *it);
        !self.newest.since("2025-06-18")
            && self.ask_default_token_endpoint().await.is_ok_and(is_token_endpoint)
    }

    /// `wrong` is what was found, if that is not what was expected.
    pub fn hold(&mut self, rule: &str, expected: &str, wrong: Option<String>, evidence: Vec<Arc<Frame>>) {
        self.ledger.judge(rule, wrong.map(|found| Breach::new(expected, found, evidence)));
    }

    /// The same for a member of a document.
    pub fn hold_member(&mut self, rule: &str, expected: &str, page: &Page, wrong: Option<&str>) {
        let breach = wrong.map(|member| {
            let value = page.json().get(member);
            let found = format!("{member} is {}", value.map_or("missing".into(), crate::pattern::brief));
            let breach = Breach::new(expected, found, page.evidence());
            if value.is_some() { breach.at(format!("/{member}")) } else { breach }
        });
        self.ledger.judge(rule, breach);
    }

    pub fn untested(&mut self, rules: &[&str], reason: &str, unlock: Option<&str>) {
        let gap = Gap { unlock: unlock.map(Into::into), ..Gap::new(reason) };
        rules.iter().for_each(|rule| self.ledger.untested(rule, gap.clone()));
    }

    pub fn not_applicable(&mut self, rules: &[&str], reason: &str) {
        rules.iter().for_each(|rule| self.ledger.not_applicable(rule, reason));
    }

    pub fn missed(&mut self, rules: &[&str], missed: &Missed) {
        match missed {
            Missed::Barred(host) => {
                let unlock = format!("add --allow-host {host}");
                self.untested(rules, &format!("{host} is another origin"), Some(&unlock));
            }
            Missed::Failed(cause) => self.untested(rules, cause, None),
        }
    }

    /// Whether the rule gives way to the discovery of a later revision, which is then noted.
    pub fn is_superseded(&mut self, rule: &str, by: &str) -> bool {
        let superseded = self.newest.since(by);
        if superseded {
            self.not_applicable(
                &[rule],
                &format!("discovery is judged by {}, which the server may speak too", self.newest),
            );
        }
        superseded
    }
}
