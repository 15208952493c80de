//! Notifications that a server may send only after declaring so, or after a client has subscribed.

use super::Conversation;
use crate::{
    finding::Ledger,
    spec::{
        message::{self, LOG, declares},
        schema::Sender,
    },
};

const UPDATED: &str = "notifications/resources/updated";
/// A method, the capability that it needs, and the rule that says so.
const DECLARED: [(&str, &str, &str); 5] = [
    (LOG, "logging", "logging.capability-declared"),
    ("notifications/tools/list_changed", "tools.listChanged", "tools.list-changed-declared"),
    ("notifications/prompts/list_changed", "prompts.listChanged", "prompts.list-changed-declared"),
    ("notifications/resources/list_changed", "resources.listChanged", "resources.list-changed-declared"),
    (UPDATED, "resources.subscribe", "resources.subscribe-declared"),
];

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let capabilities = conversation.server_capabilities();
    let subscribe =
        conversation.from(Sender::Client).find(|it| message::method(it.value) == Some("resources/subscribe"));
    for (_, capability, rule) in
        DECLARED.iter().filter(|(_, capability, _)| declares(capabilities, capability))
    {
        ledger.not_applicable(rule, &format!("the server declares {capability}"));
    }
    for (method, notification) in conversation.notifications() {
        if let Some((_, capability, rule)) = DECLARED.iter().find(|(known, ..)| *known == method)
            && capabilities.is_object()
        {
            let breach = (!declares(capabilities, capability)).then(|| {
                let found = format!("{method} from a server that does not declare it");
                conversation.breach(notification, format!("the capability {capability}"), found)
            });
            ledger.judge(rule, breach);
        }
        // A pass takes a change that nobody has subscribed to, which only a scenario knows of.
        if method == UPDATED && !subscribe.is_some_and(|request| request.precedes(notification)) {
            let (expected, found) =
                ("updates only after resources/subscribe", "one in a session that had not sent it");
            ledger.judge(
                "resources.updated-only-subscribed",
                Some(conversation.breach(notification, expected, found)),
            );
        }
    }
}
