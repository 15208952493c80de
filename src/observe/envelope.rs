//! How messages are packed: in UTF-8, one at a time, and requests under ids that are new.

use std::collections::HashMap;

use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::Ledger,
    pattern::brief,
    spec::{
        Transport,
        message::{self, Kind, id_key},
        schema::Sender,
    },
    transport::Direction,
};

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let mut sent = conversation.frames.iter().filter(|frame| frame.direction == Direction::Sent);
    let our_first_batch = sent.find(|frame| frame.values.iter().any(Value::is_array));
    let mut previous = None;
    for message in conversation.from(Sender::Server) {
        if previous.replace(message.frame.index) == Some(message.frame.index) {
            continue;
        }
        let bytes = message.frame.payload();
        let flaw = std::str::from_utf8(bytes).err().map(|error| {
            let offset = error.valid_up_to();
            conversation.breach(
                message,
                "valid UTF-8",
                format!("the byte {:#04x} at offset {offset}", bytes[offset]),
            )
        });
        ledger.judge("jsonrpc.utf8", flaw);
        if our_first_batch.is_none_or(|batch| batch.index > message.frame.index) {
            let array = message
                .in_batch()
                .then(|| conversation.breach(message, "a message by itself", "a JSON array"));
            ledger.judge("jsonrpc.no-batch-sent", array);
        }
    }
    request_ids(conversation, ledger);
}

fn request_ids(conversation: &Conversation, ledger: &mut Ledger) {
    let has_session =
        conversation.transport != Transport::Http || conversation.known.server["session"].is_string();
    let requests = conversation.from(Sender::Server).filter(|message| {
        message.kind == Kind::Request
            && !message::method(message.value).is_some_and(|method| method.starts_with("notifications/"))
            && conversation.stream(message).is_none_or(|stream| !stream.resumes())
    });
    let mut scopes: HashMap<_, HashMap<String, &Message>> = HashMap::new();
    for request in requests {
        let Some(id) = id_key(request.value) else { continue };
        // One connection of ours may open several sessions.
        let session = conversation.stream(request).and_then(|stream| stream.session());
        let used = scopes.entry((session, (!has_session).then_some(request.frame.stream))).or_default();
        if used.is_empty() {
            used.insert(id, request);
            continue;
        }
        let earlier = used.insert(id, request).filter(|earlier| !is_copy(conversation, earlier, request));
        let breach = earlier.map(|earlier| {
            let found = format!(
                "the id {} again, which it had used for {}",
                brief(&request.value["id"]),
                brief(&earlier.value["method"])
            );
            conversation.breach(request, "a new id for each request", found).at("/id")
        });
        ledger.judge("jsonrpc.request-id-unique", breach);
    }
}

/// One request that was sent on a standing stream and on another too, which the transport's rules judge.
fn is_copy(conversation: &Conversation, one: &Message, other: &Message) -> bool {
    one.value == other.value
        && one.frame.stream != other.frame.stream
        && [one, other].iter().any(|message| conversation.cause(message).is_none())
}
