//! Every message against its revision's schema, ours included.

use super::Conversation;
use crate::{
    finding::{Breach, Ledger, Witness},
    spec::schema::{Sender, validate},
};

const RULE: &str = "schema.messages-match";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    for message in &conversation.messages {
        let judged = match message.sender {
            Sender::Server => conversation.in_force(message),
            Sender::Client => message.is_proper(),
        };
        if !judged {
            continue;
        }
        let request = conversation.answered(message).map(|request| request.value);
        let defects = validate(conversation.revision, message.sender, message.value, request);
        match (message.sender, defects.first()) {
            (Sender::Server, None) => ledger.judge(RULE, None),
            (Sender::Server, Some(_)) => {
                for defect in defects {
                    let expected = format!("{} at {}", defect.expected, defect.pointer);
                    let breach = conversation.breach(message, expected, defect.found).at(defect.pointer);
                    ledger.judge(RULE, Some(Breach { witness: Witness::Schema, ..breach }));
                }
            }
            (Sender::Client, Some(defect)) => {
                let scenario = message.frame.label.as_ref().map_or("", |label| &label.scenario);
                ledger.error(
                    RULE,
                    &format!("our own message in {scenario} lacks {} at {}", defect.expected, defect.pointer),
                );
            }
            (Sender::Client, None) => {}
        }
    }
}
