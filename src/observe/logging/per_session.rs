//! The level that `logging/setLevel` gives a session.

use super::{Conversation, Log, Message, Talkers, severity};
use crate::{
    finding::Ledger,
    spec::{message, schema::Sender},
};

const FILTERS: &str = "logging.set-level-filters";

pub(super) fn observe<'a>(conversation: &Conversation<'a>, logs: &[Log<'_, 'a>], ledger: &mut Ledger) {
    let ours = || conversation.from(Sender::Client);
    let settings: Vec<_> =
        ours().filter(|it| message::method(it.value) == Some("logging/setLevel")).collect();
    // The level that held without doubt from the start of some work until a later message, and what set it.
    let level_between = |start: &Message, end: &Message| {
        let setting = *settings.iter().rfind(|setting| setting.precedes(end))?;
        let response = conversation.responses(setting).next()?;
        let confirmed = response.value["result"].is_object() && response.precedes(start);
        Some((severity(&setting.value["params"]["level"]).filter(|_| confirmed)?, setting))
    };
    let mut talkers = Talkers::default();
    for log in logs {
        talkers.note(&log.suspects, log);
        if let Some((least, setting)) =
            log.suspects.first().and_then(|oldest| level_between(oldest, log.message))
            && let Some(breach) = log.below(least, conversation, setting)
        {
            ledger.judge(FILTERS, Some(breach));
        }
    }
    let held_back = |request: &Message<'a>| {
        level_between(request, request)
            .is_some_and(|(least, _)| talkers.would_log_below(conversation, request, least))
    };
    if ours().any(held_back) {
        ledger.judge(FILTERS, None);
    }
}
