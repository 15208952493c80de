//! Rules that are judged on any transcript. Each observer is a pure function of one conversation.

mod cache_scope;
mod completion;
mod conversation;
mod pairing;
mod shape;
mod stdout;
mod watch;

pub use conversation::{Conversation, Known};

use crate::finding::Ledger;

const OBSERVERS: &[fn(&Conversation, &mut Ledger)] = &[
    cache_scope::observe,
    completion::observe,
    pairing::observe,
    shape::observe,
    stdout::observe,
    watch::observe,
];

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    for observer in OBSERVERS {
        observer(conversation, ledger);
    }
}
