//! Which subscription a notification was sent on, even if the server has marked it badly.

use std::collections::HashMap;

use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    pattern::template::text_of,
    spec::{
        Transport,
        message::{self, Kind},
        schema::Sender,
        subscription::{LISTEN, tag},
    },
};

pub(super) struct Listens<'c, 'a> {
    conversation: &'c Conversation<'a>,
    /// Our listen requests, in order.
    pub all: Vec<&'c Message<'a>>,
    /// By the text of the id, so that `"7"` finds 7.
    by_id: HashMap<String, Vec<&'c Message<'a>>>,
}

impl<'c, 'a> Listens<'c, 'a> {
    pub fn new(conversation: &'c Conversation<'a>) -> Self {
        let all: Vec<_> = conversation.from(Sender::Client).filter(|it| is_listen(it)).collect();
        let mut by_id = HashMap::<_, Vec<_>>::new();
        for listen in &all {
            by_id.entry(text_of(&listen.value["id"]).into_owned()).or_default().push(*listen);
        }
        Self { conversation, all, by_id }
    }

    /// The latest listen request with this id that was sent before the message.
    pub fn named(&self, id: &Value, message: &Message) -> Option<&'c Message<'a>> {
        self.by_id.get(&*text_of(id))?.iter().rfind(|listen| listen.precedes(message)).copied()
    }

    /// On Streamable HTTP the stream tells, and elsewhere the subscription id.
    pub fn carrying(&self, notification: &Message) -> Option<&'c Message<'a>> {
        match self.conversation.transport {
            Transport::Http => self.conversation.cause(notification).filter(|cause| is_listen(cause)),
            _ => self.named(tag(notification.value)?, notification),
        }
    }
}

pub(super) fn is_listen(message: &Message) -> bool {
    message.kind == Kind::Request && message::method(message.value) == Some(LISTEN)
}
