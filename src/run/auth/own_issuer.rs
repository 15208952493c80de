//! The duties of a 2025-03-26 server that is its own authorization server. No redirect is followed here.

use oauth2::{PkceCodeChallenge, PkceCodeVerifier};
use url::{Url, form_urlencoded::Serializer};

use super::{exam::Exam, issuers::addresses, resource::is_in_the_clear};
use crate::oauth::{Fetched, Missed, Page, is_public, register, resource_of};

pub const FORM: &str = "application/x-www-form-urlencoded";
const VALIDATES: &str = "auth.own-as-validates-redirect";
const OVER_HTTPS: &str = "auth.own-as-over-https";
const SCHEME: &str = "auth.own-as-redirect-scheme";
const PKCE: &str = "auth.own-as-enforces-pkce";
/// Under `.invalid`, which never resolves. Nothing listens on the third, since we read the redirect ourselves.
const UNREGISTERED: &str = "https://unregistered.invalid/callback";
const IN_THE_CLEAR: &str = "http://client.invalid/callback";
const LOOPBACK: &str = "http://127.0.0.1:49152/callback";

struct Endpoints {
    authorization: Url,
    token: Option<Url>,
    registration: Option<Url>,
}

fn leads_to(page: &Page, redirect: &str) -> Option<Url> {
    page.location().filter(|location| location.as_str().starts_with(redirect))
}

fn new_pkce() -> (PkceCodeChallenge, PkceCodeVerifier) {
    PkceCodeChallenge::new_random_sha256()
}

impl Exam<'_> {
    pub async fn judge_own_issuer(&mut self) {
        if self.ledger.revision.as_str() != "2025-03-26" {
            return;
        }
        let home = &self.authority.web.home;
        let public_name = self.found.member("resource").as_str().and_then(resource_of);
        let is_own = |url: &Url| {
            url.origin() == home.origin()
                || is_public(url)
                    && [Some(home), public_name.as_ref()].iter().flatten().any(|it| it.host() == url.host())
        };
        let own = |member: &str| {
            self.found.origin_metadata()?.json()[member].as_str().and_then(resource_of).filter(is_own)
        };
        let (Some(page), Some(authorization)) = (self.found.origin_metadata(), own("authorization_endpoint"))
        else {
            let reason = "the server's metadata names no authorization endpoint of its own";
            return self.not_applicable(&[VALIDATES, OVER_HTTPS, SCHEME, PKCE], reason);
        };
        let endpoints = Endpoints {
            authorization,
            token: own("token_endpoint"),
            registration: own("registration_endpoint"),
        };
        let public: Vec<_> =
            addresses(page.json()).filter(|(_, url)| is_own(url) && is_public(url)).collect();
        if public.is_empty() {
            self.not_applicable(&[OVER_HTTPS], "a test address says nothing about a deployment");
        } else {
            let wrong = public.iter().find(|(_, url)| is_in_the_clear(url)).map(|(name, _)| *name);
            self.hold_member(OVER_HTTPS, "an https URL", page, wrong);
        }

        match self.authorize(&endpoints, "assay-unknown-client", UNREGISTERED, Some(&new_pkce().0)).await {
            Ok(page) => {
                self.forbid_redirect(VALIDATES, "a client that is not registered", &page, UNREGISTERED)
            }
            Err(missed) => self.missed(&[VALIDATES], &missed),
        }
        if !self.authority.options.access.register_clients {
            let reason = "it takes a registered client, which stays behind on the server";
            return self.untested(&[SCHEME, PKCE], reason, Some("add --register-clients"));
        }
        if let Err(missed) = self.redirect_scheme(&endpoints).await {
            self.missed(&[SCHEME], &missed);
        }
        if let Err(missed) = self.pkce(&endpoints).await {
            self.missed(&[PKCE], &missed);
        }
    }

    fn forbid_redirect(&mut self, rule: &str, whose: &str, page: &Page, redirect: &str) {
        let wrong = leads_to(page, redirect).map(|_| format!("HTTP {} to {redirect}", page.status()));
        self.hold(rule, &format!("no redirect to the URI of {whose}"), wrong, page.evidence());
    }

    /// The id of a new client, if the server takes it.
    async fn register(&self, endpoints: &Endpoints, redirect: &str) -> Result<Option<String>, Missed> {
        let endpoint = endpoints
            .registration
            .as_ref()
            .ok_or(Missed::Failed("the server registers no clients".into()))?;
        let page = register(&self.authority.web, endpoint, redirect, &[]).await?;
        Ok(page.json()["client_id"].as_str().map(Into::into))
    }

    async fn authorize(
        &self,
        endpoints: &Endpoints,
        client: &str,
        redirect: &str,
        pkce: Option<&PkceCodeChallenge>,
    ) -> Fetched {
        let mut url = endpoints.authorization.clone();
        let basics = [
            ("response_type", "code"),
            ("client_id", client),
            ("redirect_uri", redirect),
            ("state", "assay-state"),
        ];
        let pkce = pkce.map(|it| [("code_challenge", it.as_str()), ("code_challenge_method", "S256")]);
        url.query_pairs_mut().extend_pairs(basics).extend_pairs(pkce.into_iter().flatten());
        let page = self.authority.web.get(&url).await?;
        code_in(&page).iter().for_each(|code| self.authority.web.keyring.conceal(code));
        Ok(page)
    }

    async fn redirect_scheme(&mut self, endpoints: &Endpoints) -> Result<(), Missed> {
        let Some(client) = self.register(endpoints, IN_THE_CLEAR).await? else {
            let control = self.register(endpoints, LOOPBACK).await?;
            control.ok_or(Missed::Failed("the server registers no client at all".into()))?;
            self.ledger.judge(SCHEME, None);
            return Ok(());
        };
        let page = self.authorize(endpoints, &client, IN_THE_CLEAR, Some(&new_pkce().0)).await?;
        if page.status() < 400 && leads_to(&page, IN_THE_CLEAR).is_none() {
            return Err(Missed::Failed("the client was registered, and a person has to approve it".into()));
        }
        self.forbid_redirect(SCHEME, "a client on plain http, which is not localhost", &page, IN_THE_CLEAR);
        Ok(())
    }

    async fn pkce(&mut self, endpoints: &Endpoints) -> Result<(), Missed> {
        let failed = |reason: &str| Missed::Failed(reason.into());
        let client = self
            .register(endpoints, LOOPBACK)
            .await?
            .ok_or(failed("the server registers no client at all"))?;
        let token_endpoint =
            endpoints.token.as_ref().ok_or(failed("the token endpoint is another party's"))?;
        let ((challenge, verifier), (_, other)) = (new_pkce(), new_pkce());
        let attempts = [
            (Some(&challenge), Some(&verifier), None),
            (None, None, Some("a code that was asked for without PKCE")),
            (Some(&challenge), Some(&other), Some("a code with the wrong verifier")),
            (Some(&challenge), None, Some("a code without its verifier")),
        ];
        for (challenge, verifier, flaw) in attempts {
            let mut page = self.authorize(endpoints, &client, LOOPBACK, challenge).await?;
            if let Some(code) = code_in(&page) {
                let basics = [
                    ("grant_type", "authorization_code"),
                    ("code", &code),
                    ("client_id", &client),
                    ("redirect_uri", LOOPBACK),
                ];
                let verifier = verifier.map(|it| ("code_verifier", it.secret()));
                let form =
                    Serializer::new(String::new()).extend_pairs(basics).extend_pairs(verifier).finish();
                page = self.authority.web.post(token_endpoint, FORM, form).await?;
            }
            let issued = page.json()["access_token"].is_string();
            match flaw {
                None if !issued => {
                    return Err(failed("even a proper request gets no token without a person's approval"));
                }
                None => {}
                Some(flaw) => self.hold(
                    PKCE,
                    &format!("no token for {flaw}"),
                    issued.then(|| "a token".into()),
                    page.evidence(),
                ),
            }
        }
        Ok(())
    }
}

fn code_in(page: &Page) -> Option<String> {
    page.location()?.query_pairs().find(|(name, _)| name == "code").map(|(_, code)| code.into())
}
