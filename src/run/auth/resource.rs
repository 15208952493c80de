//! The protected resource metadata of RFC 9728.

use serde_json::Value;
use url::Url;

use super::{challenges::OFFLINE_ACCESS, exam::Exam};
use crate::oauth::{Discovery, Fetched, Kinship, Page, is_public, kinship, resource_of, strings};

const DISCOVERABLE: &str = "auth.metadata-discoverable";
const AT_WELL_KNOWN: &str = "auth.metadata-at-well-known";
const RESPONSE: &str = "auth.metadata-response";
const SHAPE: &str = "auth.metadata-shape";
const MATCHES: &str = "auth.metadata-resource-matches";
const LISTS_ISSUER: &str = "auth.metadata-lists-issuer";
const OMITS_EMPTY: &str = "auth.metadata-omits-empty";
const RECOMMENDED: &str = "auth.metadata-recommended-members";
const NO_SLASH: &str = "auth.resource-no-trailing-slash";
const OVER_HTTPS: &str = "auth.resource-over-https";
const ON_CONTENT: [&str; 6] = [SHAPE, MATCHES, LISTS_ISSUER, OMITS_EMPTY, RECOMMENDED, NO_SLASH];

/// The registered members, by type. The first list may be empty, and `authorization_servers` has a rule of its own.
const LISTS: [&str; 5] = [
    "bearer_methods_supported",
    "scopes_supported",
    "resource_signing_alg_values_supported",
    "authorization_details_types_supported",
    "dpop_signing_alg_values_supported",
];
const TEXTS: [&str; 6] = [
    "jwks_uri",
    "resource_name",
    "resource_documentation",
    "resource_policy_uri",
    "resource_tos_uri",
    "signed_metadata",
];
const FLAGS: [&str; 2] = ["tls_client_certificate_bound_access_tokens", "dpop_bound_access_tokens_required"];

type Fits = fn(&Value) -> bool;

pub fn is_in_the_clear(url: &Url) -> bool {
    url.scheme() == "http" && is_public(url)
}

/// Each place with what it gave.
pub fn tried_in_vain<'a>(places: impl Iterator<Item = &'a Fetched>) -> String {
    let said = places.flatten().map(|page| format!("{} at {}", page.summary(), page.url.path()));
    said.collect::<Vec<_>>().join(", and ")
}

impl Exam<'_> {
    pub fn judge_resource(&mut self) {
        let found = self.found;
        self.judge_places();
        self.judge_schemes();
        match (found.metadata(), found.places().find_map(|place| place.as_ref().err())) {
            (Some(page), _) => self.judge_members(page),
            (None, Some(missed)) => self.missed(&ON_CONTENT, missed),
            (None, None) => self.untested(&ON_CONTENT, "the server has no resource metadata", None),
        }
    }

    fn judge_places(&mut self) {
        let found = self.found;
        let at_well_known = found.well_known.iter().find_map(Discovery::resource_document);
        let unreached = found.well_known.iter().find_map(|place| place.as_ref().err());
        let evidence = found.well_known.iter().flatten().next().map(Page::evidence).unwrap_or_default();
        let nowhere = at_well_known.is_none().then(|| tried_in_vain(found.well_known.iter()));
        let mut rules =
            vec![(DISCOVERABLE, "resource_metadata in the challenge, or metadata at a well-known URL")];
        // What is wrong with a URL that the challenge names is one finding, below.
        if found.named.is_some() {
            self.ledger.judge(rules.remove(0).0, None);
        }
        if !self.is_superseded(AT_WELL_KNOWN, "2025-11-25") {
            rules.push((AT_WELL_KNOWN, "the resource metadata at a well-known URL"));
        }
        for (rule, expected) in rules {
            match unreached.filter(|_| at_well_known.is_none()) {
                Some(missed) => self.missed(&[rule], missed),
                None => self.hold(rule, expected, nowhere.clone(), evidence.clone()),
            }
        }

        let page = match &found.named {
            Some((text, None)) => {
                let wrong = Some(format!("resource_metadata is {text:?}"));
                return self.hold(
                    RESPONSE,
                    "an absolute http or https URL",
                    wrong,
                    self.anonymous.evidence(),
                );
            }
            Some((_, Some(Err(missed)))) => return self.missed(&[RESPONSE], missed),
            Some((_, Some(Ok(page)))) => Some(page),
            None => at_well_known,
        };
        let Some(page) = page else {
            return self.untested(&[RESPONSE], "the server has no resource metadata", None);
        };
        let wrong = if page.status() != 200 || page.media_type().as_deref() != Some("application/json") {
            Some(page.summary())
        } else {
            (!page.json().is_object()).then(|| "a body that is no JSON object".into())
        };
        let expected = "HTTP 200 with a JSON object as application/json, without credentials";
        if wrong.is_none() && found.metadata().is_none() {
            self.judge_members(page);
        }
        self.hold(RESPONSE, expected, wrong, page.evidence());
    }

    fn judge_schemes(&mut self) {
        let found = self.found;
        let stated = [found.named.as_ref().map(|(text, _)| text.as_str()), found.member("resource").as_str()];
        let stated: Vec<_> = stated.into_iter().flatten().filter_map(resource_of).collect();
        // We may have come in behind the gateway that does TLS, so what the server says of itself goes first.
        let urls = if stated.is_empty() { vec![self.authority.web.home.clone()] } else { stated };
        if !urls.iter().any(is_public) {
            return self.not_applicable(&[OVER_HTTPS], "a test address says nothing about a deployment");
        }
        let evidence = found.metadata().map_or_else(|| self.anonymous.evidence(), Page::evidence);
        let wrong = urls.iter().find(|url| is_in_the_clear(url)).map(Url::to_string);
        self.hold(OVER_HTTPS, "https for the resource and its metadata", wrong, evidence);
    }

    fn judge_members(&mut self, page: &Page) {
        let document = page.json();
        let resource = document["resource"].as_str().and_then(resource_of);
        let is_url = resource.as_ref().is_some_and(|url| url.fragment().is_none());
        self.hold_member(
            SHAPE,
            "resource as an absolute URL without a fragment",
            page,
            (!is_url).then_some("resource"),
        );
        let is_list =
            |value: &Value| value.as_array().is_some_and(|items| items.iter().all(Value::is_string));
        let kinds: [(&[&str], Fits, _); 3] = [
            (&LISTS, is_list, "an array of strings"),
            (&TEXTS, Value::is_string, "a string"),
            (&FLAGS, Value::is_boolean, "a boolean"),
        ];
        for (members, fits, kind) in kinds {
            if let Some(member) = members.iter().find(|it| document.get(it).is_some_and(|value| !fits(value)))
            {
                self.hold_member(SHAPE, &format!("{kind}, or no such member"), page, Some(member));
            }
        }

        let issuers = document["authorization_servers"].as_array().filter(|issuers| !issuers.is_empty());
        let lists_any =
            issuers.is_some_and(|all| all.iter().all(|it| it.as_str().and_then(resource_of).is_some()));
        self.hold_member(
            LISTS_ISSUER,
            "an array of one or more issuer URLs",
            page,
            (!lists_any).then_some("authorization_servers"),
        );
        let empty = LISTS[1..].iter().find(|it| document[it].as_array().is_some_and(Vec::is_empty));
        self.hold_member(OMITS_EMPTY, "no member where there are no values", page, empty.copied());
        let has = |name: &&str| {
            document.as_object().into_iter().flatten().any(|(key, _)| key.split('#').next() == Some(name))
        };
        let advised = ["resource_name"]
            .into_iter()
            .chain((!self.found.scopes.is_empty()).then_some("scopes_supported"));
        let lacking = advised.into_iter().find(|name| !has(name));
        self.hold_member(
            RECOMMENDED,
            "resource_name, and scopes_supported if scopes are used",
            page,
            lacking,
        );
        let offline = strings(&document["scopes_supported"]).contains(&"offline_access".into());
        self.hold_member(
            OFFLINE_ACCESS,
            "scopes without offline_access",
            page,
            offline.then_some("scopes_supported"),
        );

        match resource {
            Some(resource) => self.judge_identity(page, &resource),
            None => self.untested(&[MATCHES, NO_SLASH], &format!("reported under {SHAPE}"), None),
        }
    }

    fn judge_identity(&mut self, page: &Page, resource: &Url) {
        let endpoint = &self.authority.web.home;
        match kinship(resource, endpoint) {
            // The same host over plain http is the mark of a gateway that does TLS, which has its own rule.
            Kinship::OtherOrigin
                if !is_public(resource) || !is_public(endpoint) || self.ledger.is_broken(OVER_HTTPS) =>
            {
                let reason = format!(
                    "the server calls itself {resource}, and may be reached here under another address"
                );
                self.untested(&[MATCHES], &reason, None);
            }
            kinship => {
                let wrong = (kinship != Kinship::Covers).then_some("resource");
                self.hold_member(MATCHES, &format!("{endpoint}, or a parent of it"), page, wrong);
            }
        }
        let has_slash = page.json()["resource"].as_str().is_some_and(|text| text.ends_with('/'));
        let needless = has_slash && (resource.path() == "/" || !endpoint.path().ends_with('/'));
        self.hold_member(NO_SLASH, "a resource without a final slash", page, needless.then_some("resource"));
    }
}
