//! The metadata of the authorization servers, which may be another party's.

use serde_json::Value;

use super::{
    exam::Exam,
    resource::{is_in_the_clear, tried_in_vain},
};
use crate::oauth::{Discovery, Fetched, Issuer, Page, is_public, resource_of, strings};

const ON_ORIGIN: &str = "auth.as-metadata-on-origin";
const AT_ROOT: &str = "auth.as-metadata-at-root";
const DEFAULT_ENDPOINTS: &str = "auth.as-default-endpoints";
const RFC_8414: &str = "auth.as-metadata-rfc8414";
const DISCOVERABLE: &str = "auth.as-metadata-discoverable";
const SHAPE: &str = "auth.as-metadata-shape";
const MATCHES: &str = "auth.as-issuer-matches";
const OVER_HTTPS: &str = "auth.as-over-https";
const PKCE: &str = "auth.as-pkce-advertised";
const S256: &str = "auth.as-pkce-s256";
const REGISTRATION: &str = "auth.as-dynamic-registration";
const DOCUMENTS: &str = "auth.as-client-id-documents";
const ISS: &str = "auth.as-iss-in-responses";
const ALL: [&str; 10] =
    [RFC_8414, DISCOVERABLE, SHAPE, MATCHES, OVER_HTTPS, PKCE, S256, REGISTRATION, DOCUMENTS, ISS];
const METHODS: &str = "code_challenge_methods_supported";

/// The members that name the authorization server and its endpoints.
pub fn addresses(metadata: &Value) -> impl Iterator<Item = (&str, url::Url)> {
    let members = metadata.as_object().into_iter().flatten();
    let named = members
        .filter(|(name, _)| name.ends_with("_endpoint") || ["issuer", "jwks_uri"].contains(&name.as_str()));
    named.filter_map(|(name, value)| Some((name.as_str(), resource_of(value.as_str()?)?)))
}

impl Exam<'_> {
    pub async fn judge_issuers(&mut self) {
        let found = self.found;
        if !self.ledger.revision.since("2025-06-18") {
            return self.judge_origin().await;
        }
        let is_ours =
            |issuer: &&Issuer| self.authority.issuer.as_ref().is_some_and(|ours| ours.is(&issuer.id));
        let (ours, theirs): (Vec<_>, Vec<_>) = found.issuers.iter().partition(is_ours);
        match found.places().find_map(|place| place.as_ref().err()) {
            _ if !theirs.is_empty() => theirs.into_iter().for_each(|issuer| self.judge_issuer(issuer)),
            _ if !ours.is_empty() => {
                self.not_applicable(&ALL, "the only authorization server is our test issuer")
            }
            Some(missed) if found.metadata().is_none() => self.missed(&ALL, missed),
            _ => self.untested(&ALL, "the server names no authorization server", None),
        }
    }

    fn judge_issuer(&mut self, issuer: &Issuer) {
        let page = issuer.metadata();
        if let Some(missed) = issuer.tried.iter().find_map(|it| it.as_ref().err()).filter(|_| page.is_none())
        {
            return self.missed(&ALL, missed);
        }
        let evidence = issuer.tried[0].as_ref().map(Page::evidence).unwrap_or_default();
        let as_rfc = issuer.tried.len() == 1 || issuer.tried[0].is_err() || self.newest.since("2025-11-25");
        for (rule, holds, kind) in
            [(RFC_8414, as_rfc, "RFC 8414"), (DISCOVERABLE, true, "RFC 8414 or OpenID")]
        {
            let wrong = (page.is_none() || !holds).then(|| tried_in_vain(issuer.tried.iter()));
            self.hold(rule, &format!("{kind} metadata for {}", issuer.id), wrong, evidence.clone());
        }
        let Some(page) = page else {
            return self.untested(&ALL, &format!("{} has no metadata", issuer.id), None);
        };
        if let Some(own_name) = page.json()["issuer"].as_str() {
            let nearly = own_name.trim_end_matches('/') == issuer.id.trim_end_matches('/');
            let same = own_name == issuer.id || nearly && !self.ledger.revision.since("2026-07-28");
            let expected = format!("{:?}, as the resource metadata lists it", issuer.id);
            self.hold_member(MATCHES, &expected, page, (!same).then_some("issuer"));
        }
        self.judge_document(page);
    }

    fn judge_document(&mut self, page: &Page) {
        let metadata = page.json();
        let url = |member: &str| metadata[member].as_str().and_then(resource_of);
        let grants = metadata.get("grant_types_supported").map(strings);
        let has_code = grants.is_none_or(|grants| grants.contains(&"authorization_code".into()));
        let holds = [
            ("issuer", url("issuer").is_some_and(|it| it.query().is_none() && it.fragment().is_none())),
            ("token_endpoint", url("token_endpoint").is_some()),
            ("authorization_endpoint", !has_code || url("authorization_endpoint").is_some()),
            (
                "response_types_supported",
                !has_code || !strings(&metadata["response_types_supported"]).is_empty(),
            ),
        ];
        let wrong = holds.iter().find(|(_, holds)| !holds).map(|(member, _)| *member);
        self.hold_member(SHAPE, "an issuer without query or fragment, and what its grants need", page, wrong);
        if addresses(metadata).any(|(_, url)| is_public(&url)) {
            let wrong = addresses(metadata).find(|(_, url)| is_in_the_clear(url)).map(|(name, _)| name);
            self.hold_member(OVER_HTTPS, "an https URL", page, wrong);
        } else {
            self.not_applicable(&[OVER_HTTPS], "a test address says nothing about a deployment");
        }
        let lacks = |member: &'static str, holds: bool| (!holds).then_some(member);
        self.hold_member(
            REGISTRATION,
            "a registration_endpoint",
            page,
            lacks("registration_endpoint", url("registration_endpoint").is_some()),
        );
        if !has_code {
            return self
                .not_applicable(&[PKCE, S256, DOCUMENTS, ISS], "there is no authorization code grant");
        }
        for (rule, member) in [
            (DOCUMENTS, "client_id_metadata_document_supported"),
            (ISS, "authorization_response_iss_parameter_supported"),
        ] {
            self.hold_member(
                rule,
                &format!("{member} to be true"),
                page,
                lacks(member, metadata[member] == true),
            );
        }
        self.hold_member(PKCE, "a list of PKCE methods", page, lacks(METHODS, metadata[METHODS].is_array()));
        if metadata[METHODS].is_array() {
            let has_s256 = strings(&metadata[METHODS]).contains(&"S256".into());
            self.hold_member(S256, "S256 among the PKCE methods", page, lacks(METHODS, has_s256));
        } else {
            self.untested(&[S256], "the metadata lists no PKCE methods", None);
        }
    }

    /// In 2025-03-26 the authorization server is found on the server's own origin.
    async fn judge_origin(&mut self) {
        const PLACES: [&str; 3] = [ON_ORIGIN, AT_ROOT, DEFAULT_ENDPOINTS];
        let (found, web) = (self.found, &self.authority.web);
        let root = match &found.at_origin {
            Ok(page) => page,
            Err(missed) => return self.missed(&[&PLACES[..], &ALL].concat(), missed),
        };
        if let Some(page) = found.origin_metadata() {
            [ON_ORIGIN, AT_ROOT].iter().for_each(|rule| self.ledger.judge(rule, None));
            self.not_applicable(&[DEFAULT_ENDPOINTS], "the server publishes metadata");
            return match self.authority.issuer.as_ref().zip(page.json()["issuer"].as_str()) {
                Some((ours, id)) if ours.is(id) => {
                    self.not_applicable(&ALL, "the authorization server is our test issuer")
                }
                _ => self.judge_document(page),
            };
        }
        self.not_applicable(&ALL, "there is no authorization server metadata on the origin");
        if found.named.is_some() || found.metadata().is_some() || self.newest.since("2025-06-18") {
            return self.not_applicable(&PLACES, "discovery is judged by a later revision");
        }
        let expected = "authorization server metadata at the root of the origin";
        for url in Discovery::under_the_path(web) {
            if let Some(page) = Discovery::issuer_document(&web.document(&url).await) {
                self.untested(&PLACES, &format!("reported under {AT_ROOT}"), None);
                let wrong = format!("{} there, and a document at {}", root.summary(), page.url.path());
                return self.hold(AT_ROOT, expected, Some(wrong), root.evidence());
            }
        }
        self.not_applicable(&[AT_ROOT], "the server publishes no metadata");
        self.hold(ON_ORIGIN, expected, Some(root.summary()), root.evidence());
        // /authorize is not needed where only client credentials are offered.
        match self.ask_default_token_endpoint().await {
            Ok(page) => {
                let wrong = (page.status() == 404).then(|| page.summary());
                self.hold(
                    DEFAULT_ENDPOINTS,
                    "a token endpoint at /token, since there is no metadata",
                    wrong,
                    page.evidence(),
                );
            }
            Err(missed) => self.missed(&[DEFAULT_ENDPOINTS], &missed),
        }
    }

    pub async fn ask_default_token_endpoint(&self) -> Fetched {
        let web = &self.authority.web;
        web.post(&Discovery::default_endpoint(web, "/token"), super::own_issuer::FORM, String::new()).await
    }
}
