//! The rules of both HTTP transports that any traffic can show.

mod delivery;
mod events;
mod replies;
mod round;
mod routing;
mod sessions;
mod two_endpoints;

use super::Conversation;
use crate::{finding::Ledger, spec::Transport};

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let rounds = round::all(conversation);
    match conversation.transport {
        Transport::Stdio => {}
        Transport::Sse => two_endpoints::observe(conversation, &rounds, ledger),
        Transport::Http => {
            for observer in
                [replies::observe, delivery::observe, events::observe, routing::observe, sessions::observe]
            {
                observer(conversation, &rounds, ledger);
            }
        }
    }
}
