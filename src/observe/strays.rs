//! Responses that answer no open request by their id, each traced to what we sent that drew it.

use std::{collections::HashSet, sync::Arc, time::Duration};

use super::{Conversation, conversation::Message};
use crate::{
    pattern::template::text_of,
    spec::{
        Transport,
        message::{self, INVALID_REQUEST, Kind, METHOD_NOT_FOUND, PARSE_ERROR, id_key},
        schema::Sender,
    },
    transport::{Direction, Frame, Intent},
};

/// A response that comes later than this after a notification is not put down to it.
const REPLY_DELAY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Trigger<'c, 'a> {
    Request(&'c Message<'a>),
    Notification(&'a Arc<Frame>),
    /// Input in which the server need not have found an id: malformed, a batch, or an HTTP request that it refused.
    Unread(&'a Arc<Frame>),
    Unknown,
}

pub struct Traced<'c, 'a> {
    pub strays: Vec<(&'c Message<'a>, Trigger<'c, 'a>)>,
    /// The requests that got neither a response nor a stray.
    pub unanswered: Vec<&'c Message<'a>>,
}

pub fn trace<'c, 'a>(conversation: &'c Conversation<'a>) -> Traced<'c, 'a> {
    let requests = conversation.from(Sender::Client).filter(|message| message.kind == Kind::Request);
    let (answered, unanswered): (Vec<_>, Vec<_>) =
        requests.partition(|request| conversation.responses(request).next().is_some());
    let answered: HashSet<_> = answered.iter().map(|request| request.frame.index).collect();
    let sent = conversation.frames.iter().filter(|it| it.direction == Direction::Sent && !it.raw.is_empty());
    let (malformed, one_way) = sent
        .filter(|frame| !answered.contains(&frame.index))
        .filter(|frame| is_malformed(frame) || frame.messages().all(|(kind, _)| kind != Kind::Request))
        .partition(|frame| is_malformed(frame));
    let mut open = Open { conversation, unanswered, malformed, one_way };
    let responses = conversation.from(Sender::Server).filter(|message| message.kind == Kind::Response);
    let strays = responses.filter(|it| is_stray(conversation, it)).map(|it| (it, open.take(it))).collect();
    Traced { strays, unanswered: open.unanswered }
}

/// A made-up id such as 0 may happen to be that of an earlier request. The error's code or status gives it away.
pub fn is_stray(conversation: &Conversation, response: &Message) -> bool {
    let Some(request) = conversation.answered(response) else { return true };
    let first = conversation.responses(request).next().unwrap_or(response);
    // What a resumed stream may replay is a rule of the transport.
    let replayed = conversation.stream(response).is_some_and(|stream| stream.resumes());
    code(response) != code(first)
        && (is_refusal(conversation, response)
            || !replayed && matches!(code(response), Some(PARSE_ERROR | METHOD_NOT_FOUND)))
}

pub fn is_refusal(conversation: &Conversation, response: &Message) -> bool {
    response.value.get("error").is_some()
        && conversation
            .stream(response)
            .and_then(|stream| stream.status())
            .is_some_and(|status| status >= 400)
}

pub fn code(response: &Message) -> Option<i64> {
    response.value["error"]["code"].as_i64()
}

fn is_malformed(frame: &Frame) -> bool {
    frame.intent() == Some(Intent::Flawed) || frame.values.iter().any(|value| value.is_array())
}

/// Whether the response has the request's id in another form, such as "7" for 7.
pub fn is_akin(response: &Message, request: &Message) -> bool {
    let (theirs, ours) = (text_of(&response.value["id"]), text_of(&request.value["id"]));
    id_key(response.value).is_some() && (theirs == ours || ours.len() > 1 && theirs.contains(&*ours))
}

/// What we sent that no response has been put down to yet, oldest first.
struct Open<'c, 'a> {
    conversation: &'c Conversation<'a>,
    unanswered: Vec<&'c Message<'a>>,
    malformed: Vec<&'a Arc<Frame>>,
    /// Notifications, and our responses.
    one_way: Vec<&'a Arc<Frame>>,
}

impl<'c, 'a> Open<'c, 'a> {
    fn take(&mut self, stray: &Message) -> Trigger<'c, 'a> {
        let refusal = is_refusal(self.conversation, stray);
        let carrier = self.conversation.stream(stray).map(|stream| stream.request);
        let trigger = match carrier.filter(|request| refusal || !request.raw.is_empty()) {
            Some(carrier) => self.on_own_stream(stray, carrier, refusal),
            // There a POST is answered on its own stream, so none drew this.
            None if self.conversation.transport == Transport::Http => Trigger::Unknown,
            None => self.on_shared_stream(stray),
        };
        let frame = match trigger {
            Trigger::Request(request) => request.frame,
            Trigger::Notification(frame) | Trigger::Unread(frame) => frame,
            Trigger::Unknown => return trigger,
        };
        // A batch may draw a response for each member.
        if !frame.values.iter().any(|value| value.as_array().is_some_and(|members| members.len() > 1)) {
            self.unanswered.retain(|request| request.frame.index != frame.index);
            self.malformed.retain(|other| other.index != frame.index);
            self.one_way.retain(|other| other.index != frame.index);
        }
        trigger
    }

    fn on_own_stream(&self, stray: &Message, carrier: &'a Arc<Frame>, refusal: bool) -> Trigger<'c, 'a> {
        let mut requests = self.unanswered.iter().filter(|request| request.frame.index == carrier.index);
        match (requests.clone().find(|request| is_akin(stray, request)), requests.next()) {
            (Some(request), _) => Trigger::Request(request),
            (None, Some(request)) if !is_malformed(carrier) => Trigger::Request(request),
            _ if refusal || is_malformed(carrier) => Trigger::Unread(carrier),
            _ => Self::if_notification(carrier),
        }
    }

    fn on_shared_stream(&self, stray: &Message) -> Trigger<'c, 'a> {
        let conversation = self.conversation;
        let latest =
            |frames: &[&'a Arc<Frame>]| frames.iter().copied().rfind(|frame| frame.index < stray.frame.index);
        let malformed = latest(&self.malformed);
        let one_way = latest(&self.one_way).filter(|frame| stray.frame.at < frame.at + REPLY_DELAY);
        let mut requests =
            self.unanswered.iter().copied().filter(|request| {
                request.frame.index < stray.frame.index && !conversation.was_refused(request)
            });
        let akin = requests.clone().filter(|request| is_akin(stray, request));
        if let Some(request) = akin.max_by_key(|request| request.value["id"].to_string().len()) {
            return Trigger::Request(request);
        }
        let owed = requests.rfind(|request| {
            !is_malformed(request.frame)
                && message::method(request.value) != Some("subscriptions/listen")
                && conversation.cancellation(request).is_none_or(|it| it.frame.index > stray.frame.index)
        });
        let newer = |than: Option<usize>, frame: &Frame| than.is_none_or(|index| index < frame.index);
        // Only a message that was read as valid can be found to have an unknown method, or be served.
        let was_read = matches!(code(stray), None | Some(METHOD_NOT_FOUND));
        let complains = matches!(code(stray), Some(PARSE_ERROR | INVALID_REQUEST));
        match (owed, malformed, one_way) {
            (_, Some(frame), _) if complains => Trigger::Unread(frame),
            (Some(request), ..) if newer(malformed.map(|it| it.index), request.frame) => {
                Trigger::Request(request)
            }
            (_, Some(frame), _) if !was_read || newer(one_way.map(|it| it.index), frame) => {
                Trigger::Unread(frame)
            }
            (.., Some(frame)) => Self::if_notification(frame),
            _ => Trigger::Unknown,
        }
    }

    fn if_notification(frame: &'a Arc<Frame>) -> Trigger<'c, 'a> {
        match frame.messages().next() {
            Some((Kind::Notification, _)) => Trigger::Notification(frame),
            _ => Trigger::Unknown,
        }
    }
}
