//! Each page of a list against the page whose cursor led to it.

use std::collections::HashMap;

use super::Conversation;
use crate::{finding::Ledger, pattern::brief, spec::schema::Sender};

const RULE: &str = "caching.scope-same-across-pages";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    ledger.not_applicable(RULE, "no list has more than one page");
    let mut scope_before = HashMap::new();
    for page in conversation.from(Sender::Server).filter(|message| conversation.in_force(message)) {
        let (result, Some(request)) = (&page.value["result"], conversation.answered(page)) else { continue };
        let scope = &result["cacheScope"];
        if *scope != "public" && *scope != "private" {
            continue;
        }
        // Separate walks may differ, and those of two scenarios can hold the same cursor at the same time.
        let walk = (request.frame.label.as_ref().map(|label| &label.scenario), conversation.method(page));
        let cursor = request.value["params"]["cursor"].as_str();
        if let Some(before) = cursor.and_then(|cursor| scope_before.remove(&(walk, cursor))) {
            let breach = || {
                let expected = format!("cacheScope {}, as on the page before", brief(before));
                conversation.breach(page, expected, brief(scope)).at("/result/cacheScope")
            };
            ledger.judge(RULE, (before != scope).then(breach));
        }
        scope_before.extend(result["nextCursor"].as_str().map(|next| ((walk, next), scope)));
    }
}
