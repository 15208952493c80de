//! What a subscription may carry, in which order, and under which id.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    Conversation,
    conversation::Message,
    listens::{Listens, is_listen},
};
use crate::{
    finding::Ledger,
    pattern::{brief, join, same},
    spec::{
        Era, Transport,
        message::{self, CANCELLED, LOG, PROGRESS},
        schema::Sender,
        subscription::{ACKNOWLEDGED, META_SUBSCRIPTION_ID, tag, turned_on},
    },
};

const ACK_FIRST: &str = "subscriptions.ack-first";
const ACK_SUBSET: &str = "subscriptions.ack-subset";
const TAGGED: &str = "subscriptions.id-on-notifications";
const UNTAGGED: &str = "subscriptions.id-only-on-subscriptions";
const REQUESTED: &str = "subscriptions.only-requested-types";
const RESULT_ID: &str = "subscriptions.result-id-matches";
const SILENT: &str = "subscriptions.silent-after-result";

/// Each notification that has to be asked for, and the member of the filter that does so.
const TYPES: [(&str, &str); 5] = [
    ("notifications/tools/list_changed", "toolsListChanged"),
    ("notifications/prompts/list_changed", "promptsListChanged"),
    ("notifications/resources/list_changed", "resourcesListChanged"),
    ("notifications/resources/updated", "resourceSubscriptions"),
    ("notifications/tasks", "taskIds"),
];

struct Observer<'c, 'a> {
    conversation: &'c Conversation<'a>,
    listens: Listens<'c, 'a>,
    ledger: &'c mut Ledger,
    /// The listen requests that have had their first message, by place.
    begun: HashSet<usize>,
}

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    if conversation.revision.era() != Era::Modern {
        return;
    }
    let listens = Listens::new(conversation);
    let is_unknown = |listen: &&Message| {
        listen.is_proper() && conversation.responses(listen).any(|it| it.value["error"]["code"] == -32601)
    };
    if listens.all.iter().any(is_unknown) {
        for rule in [ACK_FIRST, ACK_SUBSET, TAGGED, REQUESTED, RESULT_ID, SILENT] {
            ledger.not_applicable(rule, "the server has no subscriptions/listen");
        }
    }
    let mut observer = Observer { conversation, listens, ledger, begun: HashSet::new() };
    for (method, notification) in conversation.notifications() {
        match observer.listens.carrying(notification) {
            // Where these may go is a matter for their own chapters.
            Some(_) if [LOG, CANCELLED].contains(&method) => {}
            Some(listen) => observer.carried(listen, method, notification),
            None => observer.loose(method, notification),
        }
    }
    for response in conversation.from(Sender::Server).filter(|it| it.value["result"].is_object()) {
        if let Some(listen) = conversation.answered(response).filter(|it| is_listen(it)) {
            observer.closed(listen, response);
        }
    }
}

fn filter_member(method: &str) -> Option<&'static str> {
    TYPES.iter().find(|(known, _)| *known == method).map(|(_, member)| *member)
}

fn asks_for(listen: &Message, member: &str) -> bool {
    turned_on(listen.value).any(|(name, _)| name == member)
}

impl Observer<'_, '_> {
    fn carried(&mut self, listen: &Message, method: &str, notification: &Message) {
        if !listen.is_proper() {
            return;
        }
        self.judge_first(listen, method, notification);
        self.judge_id(TAGGED, listen, notification, "/params/_meta", tag(notification.value));
        if method == ACKNOWLEDGED {
            return self.judge_agreement(listen, notification);
        }
        let requested = match filter_member(method) {
            Some(member) => asks_for(listen, member),
            // An extension may define both a member and what it turns on.
            None => method != PROGRESS && turned_on(listen.value).any(|(name, _)| !is_core_member(name)),
        };
        let filter = || brief(&listen.value["params"]["notifications"]);
        let expected = || format!("only what the filter {} asks for", filter());
        self.judge(REQUESTED, listen, notification, (!requested).then(|| (expected(), method.into())));
        let response = self.conversation.responses(listen).next();
        if response.is_some_and(|response| response.precedes(notification)) {
            let flaw = ("nothing after the response to the listen request".into(), method.into());
            self.judge(SILENT, listen, notification, Some(flaw));
        }
    }

    /// A notification that is on no subscription, or does not say on which.
    fn loose(&mut self, method: &str, notification: &Message) {
        let conversation = self.conversation;
        let shares_channel = conversation.transport != Transport::Http;
        let mut earlier = self.listens.all.iter().copied().filter(|listen| listen.precedes(notification));
        let meant_for = match (method, filter_member(method)) {
            (ACKNOWLEDGED, _) => earlier.rfind(|listen| !self.begun.contains(&listen.place)),
            (_, Some(member)) => earlier.rfind(|listen| asks_for(listen, member)),
            (LOG | PROGRESS, _) => {
                let breach = tag(notification.value).map(|id| {
                    let found = format!("{method} with the subscription id {}", brief(id));
                    conversation
                        .breach(notification, "no subscription id outside a subscription", found)
                        .at(join("/params/_meta", META_SUBSCRIPTION_ID))
                });
                return self.ledger.judge(UNTAGGED, breach);
            }
            _ => return,
        };
        match meant_for {
            Some(listen) if shares_channel => {
                if method == ACKNOWLEDGED {
                    self.judge_first(listen, method, notification);
                }
                self.judge_id(TAGGED, listen, notification, "/params/_meta", tag(notification.value));
            }
            None if method != ACKNOWLEDGED => {
                let found = format!("{method}, which no subscription had asked for");
                let expected = "change notifications only on a subscription that asked for them";
                self.ledger.judge(REQUESTED, Some(conversation.breach(notification, expected, found)));
            }
            // On the stream of another request, which the transport's own rule forbids.
            _ => {}
        }
    }

    fn closed(&mut self, listen: &Message, response: &Message) {
        if !listen.is_proper() {
            return;
        }
        self.judge_first(listen, "the result", response);
        self.ledger.judge(SILENT, None);
        // The schema reports one that is missing.
        if let Some(id) = response.value["result"]["_meta"].get(META_SUBSCRIPTION_ID) {
            self.judge_id(RESULT_ID, listen, response, "/result/_meta", Some(id));
        }
    }

    fn judge_first(&mut self, listen: &Message, what: &str, message: &Message) {
        if self.begun.insert(listen.place) {
            let response = self.conversation.responses(listen).next().filter(|it| it.precedes(message));
            let first = if response.is_some() { "the response" } else { what };
            let flaw = (first != ACKNOWLEDGED).then(|| (format!("{ACKNOWLEDGED} first"), first.into()));
            self.judge(ACK_FIRST, listen, response.unwrap_or(message), flaw);
        }
    }

    fn judge_id(&mut self, rule: &str, listen: &Message, message: &Message, meta: &str, id: Option<&Value>) {
        let breach = id.is_none_or(|id| !same(id, &listen.value["id"])).then(|| {
            let what = message::method(message.value).unwrap_or("a result");
            let found = id.map_or("none".into(), brief);
            let expected = format!("the subscription id {}", listen.value["id"]);
            self.conversation
                .breach_of(listen, message, expected, format!("{what} with {found}"))
                .at(join(meta, META_SUBSCRIPTION_ID))
        });
        self.ledger.judge(rule, breach);
    }

    /// URIs are only counted, since a server may normalise them.
    fn judge_agreement(&mut self, listen: &Message, acknowledgment: &Message) {
        let count = |wish: &Value| wish.as_array().map_or(0, Vec::len);
        let asked = &listen.value["params"]["notifications"];
        let extra = turned_on(acknowledgment.value)
            .find(|(name, wish)| !asks_for(listen, name) || count(wish) > count(&asked[name]));
        let flaw = extra.map(|(name, wish)| {
            (format!("no more than the filter {}", brief(asked)), format!("{name} is {}", brief(wish)))
        });
        self.judge(ACK_SUBSET, listen, acknowledgment, flaw);
    }

    /// A flaw is what was expected and what was found.
    fn judge(&mut self, rule: &str, listen: &Message, message: &Message, flaw: Option<(String, String)>) {
        let breach =
            flaw.map(|(expected, found)| self.conversation.breach_of(listen, message, expected, found));
        self.ledger.judge(rule, breach);
    }
}

fn is_core_member(name: &str) -> bool {
    TYPES.iter().any(|(_, member)| *member == name)
}
