//! What a server may cancel: its own requests in a session, and our subscriptions from 2026-07-28.

use std::collections::HashSet;

use super::{Conversation, listens::is_listen};
use crate::{
    finding::Ledger,
    pattern::brief,
    spec::{
        Era,
        message::{CANCELLED, Kind, id_key, key_of},
        schema::Sender,
    },
};

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let ids = |sender, only_listens: bool| -> HashSet<_> {
        let requests = conversation.from(sender).filter(|it| it.kind == Kind::Request);
        requests.filter(|it| !only_listens || is_listen(it)).filter_map(|it| id_key(it.value)).collect()
    };
    // Order is not judged, since a cancellation on one HTTP stream may overtake its request on another.
    let (rule, cancellable, expected) = match conversation.revision.era() {
        Era::Handshake => {
            ("cancellation.own-requests-only", ids(Sender::Server, false), "a request that the server sent")
        }
        Era::Modern => {
            ("cancellation.server-sends-only-for-listen", ids(Sender::Client, true), "a listen request")
        }
    };
    let ours = ids(Sender::Client, false);
    for (_, notice) in conversation.notifications().filter(|(method, _)| *method == CANCELLED) {
        let Some(id) = notice.value["params"].get("requestId") else { continue };
        let breach = (!cancellable.contains(&key_of(id))).then(|| {
            let whose =
                if ours.contains(&key_of(id)) { "another of the client's requests" } else { "no request" };
            let found = format!("a cancellation of {}, the id of {whose}", brief(id));
            conversation.breach(notice, format!("the id of {expected}"), found).at("/params/requestId")
        });
        ledger.judge(rule, breach);
    }
}
