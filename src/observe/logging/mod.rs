//! Log messages keep to the level that was asked for and, from 2026-07-28, to the request that asked.

mod per_request;
mod per_session;

use std::collections::HashMap;

use serde_json::Value;

use super::{Conversation, conversation::Message, listens::is_listen};
use crate::{
    finding::{Breach, Ledger},
    spec::{
        Era,
        message::{self, Kind, LOG},
        schema::Sender,
    },
    transport::Intent,
};

const LEVELS: [&str; 8] = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let logs = logs(conversation);
    match conversation.revision.era() {
        Era::Handshake => per_session::observe(conversation, &logs, ledger),
        Era::Modern => per_request::observe(conversation, &logs, ledger),
    }
}

fn severity(level: &Value) -> Option<usize> {
    LEVELS.iter().position(|known| level == known)
}

struct Log<'c, 'a> {
    message: &'c Message<'a>,
    /// The requests that could have caused it: the one whose stream it is on, or else all that were running.
    suspects: Vec<&'c Message<'a>>,
}

fn logs<'c, 'a>(conversation: &'c Conversation<'a>) -> Vec<Log<'c, 'a>> {
    let mut logs = conversation.notifications().filter(|(method, _)| *method == LOG).peekable();
    let (mut running, mut found) = (Vec::<(&Message, usize)>::new(), Vec::new());
    for message in &conversation.messages {
        if logs.next_if(|(_, log)| log.place == message.place).is_some() {
            running.retain(|(_, end)| *end > message.place);
            let suspects = match conversation.cause(message) {
                Some(cause) => vec![cause],
                None => running.iter().map(|(request, _)| *request).collect(),
            };
            found.push(Log { message, suspects });
        } else if is_work(message) {
            // A flawed request that gets no answer was dropped.
            let open_end = message.is_proper().then_some(usize::MAX);
            running.extend(
                end_of(conversation, message).map(|end| end.place).or(open_end).map(|end| (message, end)),
            );
        }
    }
    found
}

fn is_work(message: &Message) -> bool {
    message.sender == Sender::Client
        && message.kind == Kind::Request
        && !is_listen(message)
        && message.frame.intent() != Some(Intent::Marker)
}

/// Its response or, if it never gets one, its cancellation.
fn end_of<'c, 'a>(conversation: &'c Conversation<'a>, request: &'c Message) -> Option<&'c Message<'a>> {
    conversation.responses(request).next().or(conversation.cancellation(request))
}

impl Log<'_, '_> {
    fn severity(&self) -> Option<usize> {
        severity(&self.message.value["params"]["level"])
    }

    fn below(&self, least: usize, conversation: &Conversation, asking: &Message) -> Option<Breach> {
        let level = LEVELS[self.severity().filter(|severity| *severity < least)?];
        let (expected, found) =
            (format!("nothing below {}", LEVELS[least]), format!("a log message at {level}"));
        Some(conversation.breach_of(asking, self.message, expected, found).at("/params/level"))
    }
}

/// The least severity at which each kind of work was seen to log. Silence proves a filter only above that.
#[derive(Default)]
struct Talkers<'a>(HashMap<(Option<&'a str>, &'a Value), usize>);

impl<'a> Talkers<'a> {
    fn work(request: &Message<'a>) -> (Option<&'a str>, &'a Value) {
        (message::method(request.value), &request.value["params"]["name"])
    }

    fn note(&mut self, suspects: &[&Message<'a>], log: &Log) {
        if let ([request], Some(severity)) = (suspects, log.severity()) {
            let least = self.0.entry(Self::work(request)).or_insert(severity);
            *least = severity.min(*least);
        }
    }

    /// Whether the request was served, and its like was seen to log below this severity.
    fn would_log_below(&self, conversation: &Conversation, request: &Message<'a>, severity: usize) -> bool {
        self.0.get(&Self::work(request)).is_some_and(|least| *least < severity)
            && conversation.responses(request).any(|response| response.value["result"].is_object())
    }
}
