//! Elicitations in URL mode: their addresses, which we never open, and their ids.

use std::collections::{HashMap, HashSet};

use serde_json::Value;
use url::{Host, Url};

use super::{Conversation, conversation::Message, input::Ask};
use crate::{
    finding::{Breach, Gap, Ledger},
    pattern::{brief, select},
    spec::{message, schema::Sender},
    transport::is_loopback,
};

const ELICITATION_REQUIRED: i64 = -32042;
const KNOWN_ID: &str = "elicitation.complete-known-id";
/// Reserved for tests, documentation and private networks.
const DEVELOPMENT_DOMAINS: [&str; 10] = [
    "test",
    "example",
    "invalid",
    "local",
    "internal",
    "lan",
    "home.arpa",
    "example.com",
    "example.net",
    "example.org",
];

struct Page<'c, 'a> {
    conversation: &'c Conversation<'a>,
    message: &'c Message<'a>,
    pointer: String,
    params: &'a Value,
}

impl Page<'_, '_> {
    fn breach(&self, member: &str, expected: &str, found: String) -> Breach {
        self.conversation.breach(self.message, expected, found).at(format!("{}/{member}", self.pointer))
    }
}

/// Ids belong to the server and not to a session, so this takes every conversation.
pub fn observe(conversations: &[Conversation], ledger: &mut Ledger) {
    let pages: Vec<_> = conversations.iter().flat_map(pages).collect();
    pages.iter().for_each(|page| judge_url(page, ledger));
    judge_ids(&pages, ledger);
    let issued: HashSet<_> = pages.iter().map(|page| &page.params["elicitationId"]).collect();
    for conversation in conversations {
        judge_completions(conversation, &issued, ledger);
    }
}

fn pages<'c, 'a>(conversation: &'c Conversation<'a>) -> impl Iterator<Item = Page<'c, 'a>> {
    let asked = Ask::all(conversation).filter(|ask| ask.is("elicitation/create"));
    let asked = asked.map(|ask| (ask.message, format!("{}/params", ask.pointer), ask.params()));
    let errors =
        conversation.from(Sender::Server).filter(|it| it.value["error"]["code"] == ELICITATION_REQUIRED);
    let required = errors.flat_map(|error| {
        select(error.value, "/error/data/elicitations/*")
            .into_iter()
            .map(move |(at, params)| (error, at, params))
    });
    let all = asked.chain(required).filter(|(.., params)| params["mode"] == "url");
    all.map(move |(message, pointer, params)| Page { conversation, message, pointer, params })
}

fn judge_url(page: &Page, ledger: &mut Ledger) {
    let Some(text) = page.params["url"].as_str() else { return };
    let (url, shown) = (Url::parse(text), brief(&page.params["url"]));
    let flaw = url.as_ref().err().map(|error| format!("{shown} ({error})"));
    ledger.judge("elicitation.url-valid", flaw.map(|found| page.breach("url", "an absolute URL", found)));
    if let Ok(url) = url {
        let exposed = url.scheme() == "http" && is_public(&url);
        ledger.judge(
            "elicitation.url-https",
            exposed.then(|| page.breach("url", "https for a public host", shown)),
        );
    }
}

fn is_public(url: &Url) -> bool {
    let under = |name: &str, domain: &&str| format!(".{name}").ends_with(&format!(".{domain}"));
    !is_loopback(url)
        && match url.host() {
            Some(Host::Domain(name)) => {
                let name = name.trim_end_matches('.');
                name.contains('.') && !DEVELOPMENT_DOMAINS.iter().any(|domain| under(name, domain))
            }
            Some(Host::Ipv4(it)) => !(it.is_private() || it.is_link_local() || it.is_documentation()),
            Some(Host::Ipv6(it)) => !(it.is_unique_local() || it.is_unicast_link_local()),
            None => false,
        }
}

/// A pending elicitation may be repeated, in other words or with a fresh link, so only one that differs in both counts
/// as another.
fn judge_ids(pages: &[Page], ledger: &mut Ledger) {
    let mut first_with_id = HashMap::new();
    let with_ids = pages.iter().filter(|page| page.params["elicitationId"].is_string());
    for (place, page) in with_ids.enumerate() {
        // Each process on stdio is a server of its own.
        let process = page.conversation.streams.is_empty().then_some(std::ptr::from_ref(page.conversation));
        let id = &page.params["elicitationId"];
        let first: &Page = first_with_id.entry((process, id)).or_insert(page);
        if ["url", "message"].iter().all(|member| first.params[member] != page.params[member]) {
            let found = format!("{}, which the one for {} had too", brief(id), brief(&first.params["url"]));
            let breach = page.breach("elicitationId", "an elicitationId of its own", found);
            ledger.judge("elicitation.id-unique", Some(breach));
        } else if place > 0 && std::ptr::eq(first, page) {
            ledger.judge("elicitation.id-unique", None);
        }
    }
}

fn judge_completions(conversation: &Conversation, issued: &HashSet<&Value>, ledger: &mut Ledger) {
    let is_notice = |it: &&Message| message::method(it.value) == Some("notifications/elicitation/complete");
    for notice in conversation.from(Sender::Server).filter(is_notice) {
        let id = &notice.value["params"]["elicitationId"];
        if id.is_string() && issued.contains(id) {
            ledger.judge(KNOWN_ID, None);
        } else if id.is_string() && conversation.known.server["credentials"] == true {
            ledger.untested(
                KNOWN_ID,
                Gap::new("an id that we do not know may be from an earlier session of this user"),
            );
        } else {
            let breach =
                conversation.breach(notice, "the elicitationId of an elicitation that it started", brief(id));
            ledger.judge(KNOWN_ID, Some(breach.at("/params/elicitationId")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_hosts_outside_development_are_public() {
        let public = |host: &str| is_public(&Url::parse(&format!("http://{host}/")).unwrap());
        for host in ["localhost", "web", "a.test", "a.example.com", "example.org.", "10.0.0.1", "[fd00::1]"] {
            assert!(!public(host), "{host}");
        }
        assert!(public("modelcontextprotocol.io") && public("example.com.modelcontextprotocol.io"));
    }
}
