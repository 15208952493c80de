//! Rules that are judged on any transcript. Each observer is a pure function of what was said.

mod announcements;
mod cache_scope;
mod cancellations;
mod completion;
mod conversation;
mod envelope;
mod error_codes;
mod handshake;
mod header_annotations;
mod host_limits;
mod http;
mod idle_process;
mod input;
mod listens;
mod logging;
mod long_lists;
mod pairing;
mod progress;
mod published_schemas;
mod sampled_tools;
mod shape;
mod silence;
mod stdout;
mod strays;
mod subscriptions;
mod tasks;
mod tool_results;
mod url_elicitation;
mod watch;

pub use conversation::{Conversation, Known};

use crate::finding::Ledger;

const OBSERVERS: &[fn(&Conversation, &mut Ledger)] = &[
    announcements::observe,
    cache_scope::observe,
    cancellations::observe,
    completion::observe,
    envelope::observe,
    error_codes::observe,
    handshake::observe,
    header_annotations::observe,
    host_limits::observe,
    http::observe,
    idle_process::observe,
    input::observe,
    logging::observe,
    pairing::observe,
    progress::observe,
    published_schemas::observe,
    sampled_tools::observe,
    shape::observe,
    silence::observe,
    stdout::observe,
    subscriptions::observe,
    tool_results::observe,
    watch::observe,
];

/// The conversations are all those of one revision with one server.
pub fn observe(conversations: &[Conversation], ledger: &mut Ledger) {
    for conversation in conversations {
        OBSERVERS.iter().for_each(|observer| observer(conversation, ledger));
    }
    long_lists::observe(conversations, ledger);
    tasks::observe(conversations, ledger);
    url_elicitation::observe(conversations, ledger);
}
