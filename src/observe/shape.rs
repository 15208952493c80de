//! Every message against its revision's schema, ours included.

use super::Conversation;
use crate::{
    finding::{Breach, Ledger, Witness},
    spec::{
        Era,
        schema::{Sender, validate},
        task,
    },
};

const RULE: &str = "schema.messages-match";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    for message in &conversation.messages {
        let judged = match message.sender {
            Sender::Server => conversation.in_force(message),
            Sender::Client => message.is_proper(),
        };
        // Where we declared the tasks extension, its own rules judge a handle, even in a revision that does not know it.
        let is_handle = message.value["result"]["resultType"] == "task"
            && task::declares_extension(conversation.client_capabilities(message));
        if !judged || is_handle && conversation.revision.era() == Era::Handshake {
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
