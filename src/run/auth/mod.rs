//! Authorization in a run: getting in before the scenarios, and judging the server's guard after them. Bad tokens
//! come last, since a server may lock out whoever sends them.

mod challenges;
mod door;
mod exam;
mod issuers;
mod leaks;
mod own_issuer;
mod resource;
mod scopes;
mod session;
mod tokens;

use std::sync::{Arc, OnceLock};

use futures::future::try_join_all;
use http::header::AUTHORIZATION;
use serde_json::json;
use tokio::sync::mpsc;

use super::{CommandLine, Detection, Event, Lane, NoVerdict, Options, Target};
use crate::{
    client::{Caller, Dialer, Profile},
    oauth::{Claims, Discovery, Grant, Lease, Request, RunningIssuer, Signature, Web, login},
    spec::{Revision, Rule, Transport},
};
use door::{Door, challenges_of};

const SECOND_USER: &str = "assay-second";

/// What a run against a URL knows and holds for getting in.
pub(super) struct Authority<'a> {
    options: &'a Options,
    dialer: &'a Dialer,
    web: Web,
    issuer: Option<RunningIssuer>,
    /// Those of the token in use, if our issuer made it.
    claims: OnceLock<Claims>,
    leases: mpsc::UnboundedSender<Lease>,
}

/// Gets the token that has to be kept fresh, if there comes to be one.
pub(super) struct Renewal(mpsc::UnboundedReceiver<Lease>);

impl Renewal {
    /// Resolves only when the token has run out.
    pub async fn failure(mut self, authority: &Authority<'_>) -> NoVerdict {
        let lease = self.0.recv().await.expect("the authority holds the sender");
        lease.keep_fresh(&authority.web).await.into()
    }
}

fn revision(date: &str) -> Revision {
    date.parse().expect("it is a revision")
}

fn chapter() -> impl Iterator<Item = &'static Rule> {
    Rule::checked().filter(|rule| rule.id.starts_with("auth."))
}

impl<'a> Authority<'a> {
    /// There is none on stdio.
    pub fn new(options: &'a Options, dialer: &'a Dialer) -> Result<Option<(Self, Renewal)>, String> {
        let Target::Url { url, headers, .. } = &options.target else { return Ok(None) };
        let (keyring, mut allowed) = (&dialer.keyring, options.access.allowed_hosts.clone());
        let given = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        given.into_iter().for_each(|token| keyring.hold(token));
        let mut issuer = None;
        match &options.access.grant {
            Some(Grant::Token(token)) => keyring.hold(token.secret()),
            Some(Grant::ClientCredentials(client) | Grant::Login { client: Some(client), .. }) => {
                client.secret.iter().for_each(|secret| keyring.conceal(secret.secret()));
            }
            Some(Grant::TestIssuer(place)) => {
                let started = place.start(Arc::clone(keyring));
                let started = started.map_err(|error| format!("cannot start the test issuer: {error}"))?;
                allowed.push(issuer.insert(started).url.parse()?);
            }
            _ => {}
        }
        let web = Web::new(url, allowed, &options.limits, Arc::clone(keyring));
        let (leases, renewal) = mpsc::unbounded_channel();
        Ok(Some((Self { options, dialer, web, issuer, claims: OnceLock::new(), leases }, Renewal(renewal))))
    }

    /// The server's command, with the address of the test issuer in its environment.
    pub fn brief(&self, command: &CommandLine) -> CommandLine {
        let mut command = command.clone();
        command.environment.extend(self.issuer.iter().flat_map(RunningIssuer::environment));
        command
    }

    /// Gets the token that the run is to use, unless it was given.
    pub async fn sign_in(&self, on_event: &(dyn Fn(Event) + Sync)) -> Result<(), NoVerdict> {
        let access = &self.options.access;
        let Some(grant) = access.grant.as_ref().filter(|it| !matches!(it, Grant::Token(_))) else {
            return Ok(());
        };
        on_event(Event::Preparing("signing in"));
        let found = self.discover().await?;
        if let Some(issuer) = &self.issuer {
            let audience = access.resource.as_deref().or(found.member("resource").as_str());
            let scopes = if access.scopes.is_empty() { &found.scopes } else { &access.scopes };
            let claims = issuer.claims(audience.unwrap_or(self.web.home.as_str()), scopes.clone());
            self.dialer.keyring.hold(&issuer.mint(self.claims.get_or_init(|| claims)));
            return Ok(());
        }
        let lease = async {
            let request = Request::new(&self.web, access, &found)?;
            match grant {
                Grant::Login { client, port } => {
                    login(&self.web, request, client.as_ref(), *port, |url| on_event(Event::SignIn(url)))
                        .await
                }
                Grant::ClientCredentials(client) => request.by_client_credentials(&self.web, client).await,
                Grant::Token(_) | Grant::TestIssuer(_) => unreachable!("those need no authorization server"),
            }
        };
        _ = self.leases.send(lease.await.map_err(|cause| format!("cannot get a token: {cause}"))?);
        Ok(())
    }

    /// As a client begins: with a request that has no token.
    async fn discover(&self) -> Result<Discovery, String> {
        let door = |transport| Door::front(self.dialer, transport, Profile::new(revision("2025-11-25")));
        let mut answer = door(Transport::Http).knock(Caller::Nobody).await?;
        if matches!(answer.status(), Some(404 | 405)) {
            answer = door(Transport::Sse).knock(Caller::Nobody).await?;
        }
        if answer.status().is_none() {
            return Err(format!("cannot reach the server: {}", answer.summary()));
        }
        Ok(Discovery::of(&self.web, &challenges_of(&answer)).await)
    }

    /// Our issuer, and the claims of the token in use.
    fn minting(&self) -> Option<(&RunningIssuer, &Claims)> {
        self.issuer.as_ref().zip(self.claims.get())
    }

    /// Gives scenarios the variable `issuer`.
    pub fn inform(&self, lanes: &mut [Lane]) {
        let Some((issuer, claims)) = self.minting() else { return };
        let facts = json!({
            "second": issuer.mint(&Claims { user: SECOND_USER, ..claims.clone() }),
            "forged": issuer.mint(&Claims { signature: Signature::Foreign, ..claims.clone() }),
            "upstream": format!("{}/upstream", issuer.url),
        });
        lanes
            .iter_mut()
            .for_each(|lane| _ = lane.inventory.facts.insert("issuer".into(), facts.clone().into()));
    }

    fn is_wanted(&self) -> bool {
        self.options.fuzz.is_none() && chapter().any(|rule| self.options.selection.has_rule(rule))
    }

    /// After the scenarios. Returns what the user should know, if parts of the server stayed closed to us.
    pub async fn examine(
        &self,
        detection: &Detection,
        lanes: &[Arc<Lane>],
    ) -> Result<Option<String>, NoVerdict> {
        let lanes: Vec<_> = lanes.iter().filter(|lane| lane.instance() == 0).collect();
        lanes.iter().for_each(|lane| leaks::judge(self, lane));
        let offered = detection.offered.iter().filter_map(|version| version.parse().ok());
        let newest = lanes.iter().map(|lane| lane.revision).chain(offered).max().unwrap_or(Revision::LATEST);
        let bound = |lane: &&&Arc<Lane>| chapter().any(|rule| rule.binds(lane.revision, lane.transport));
        let examined = lanes.iter().filter(|_| self.is_wanted()).filter(bound);
        try_join_all(examined.map(|lane| exam::examine(self, lane, newest))).await?;
        let closed = !self.options.has_credentials()
            && lanes.iter().any(|lane| !door::turned_away(self.dialer, lane).is_empty());
        Ok(closed.then(|| {
            format!("Some requests need credentials, so rules on them are untested; {}", exam::HOW_TO_GET_IN)
        }))
    }

    /// When no revision could be opened. If that is for want of credentials, it judges what shows without them.
    pub async fn locked_out(&self, failure: NoVerdict, lanes: &mut Vec<Arc<Lane>>) -> NoVerdict {
        exam::from_outside(self, lanes).await.ok().flatten().map_or(failure, NoVerdict::from)
    }
}
