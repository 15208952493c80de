//! Tasks in either design: their shape, their life, their ids, and the messages that belong to them.

mod history;
mod ids;
mod life;
mod negotiation;
mod related;
mod shape;

use super::Conversation;
use crate::finding::Ledger;

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    if !conversation.revision.since("2025-11-25") {
        return;
    }
    let tasks = history::Tasks::new(conversation);
    negotiation::observe(&tasks, ledger);
    shape::observe(&tasks, ledger);
    ids::observe(&tasks, ledger);
    life::observe(&tasks, ledger);
    related::observe(&tasks, ledger);
}
