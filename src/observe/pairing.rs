//! Each request gets one response, and it bears the request's id.

use std::collections::HashMap;

use super::{Conversation, conversation::Message};
use crate::{
    finding::{Breach, Ledger},
    pattern::{brief, template::text_of},
    spec::{
        Era, Transport,
        message::{self, Kind, id_key},
        schema::Sender,
    },
    transport::{Direction, Ending, FrameKind, Intent, Syntax},
};

const ANSWERED: &str = "jsonrpc.request-answered";
const ID_ECHO: &str = "jsonrpc.response-id-echo";
const SINGLE: &str = "jsonrpc.single-response";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let requests = conversation.from(Sender::Client).filter(|message| message.kind == Kind::Request);
    let (answered, mut unanswered): (Vec<_>, Vec<_>) =
        requests.partition(|request| conversation.responses(request).next().is_some());
    for request in answered {
        ledger.judge(ANSWERED, None);
        ledger.judge(ID_ECHO, None);
        let fresh =
            |response: &&Message| conversation.stream(response).is_none_or(|stream| !stream.resumes());
        let second = conversation.responses(request).filter(fresh).nth(1);
        ledger.judge(
            SINGLE,
            second.map(|it| conversation.breach(it, "one response", "a second one with the same id")),
        );
    }
    let responses = conversation.from(Sender::Server).filter(|message| message.kind == Kind::Response);
    for stray in responses.filter(|response| conversation.answered(response).is_none()) {
        let request = meant_for(conversation, stray, &unanswered).map(|place| unanswered.remove(place));
        judge_stray(conversation, stray, request, ledger);
    }
    let silence = Silence::new(conversation);
    for request in unanswered.iter().filter(|request| silence.is_owed_an_answer(request)) {
        if let Some(found) = silence.fate(request, &unanswered) {
            let head = conversation.stream(request).and_then(|stream| stream.head);
            let evidence = [request.frame].into_iter().chain(head).cloned().collect();
            ledger.judge(ANSWERED, Some(Breach::new("a result or an error", found, evidence)));
        }
    }
}

/// Which of the unanswered requests a response with an unknown id was meant for.
fn meant_for(conversation: &Conversation, stray: &Message, unanswered: &[&Message]) -> Option<usize> {
    if let Some(posted) = conversation.cause(stray) {
        return unanswered.iter().position(|request| std::ptr::eq(*request, posted));
    }
    let earlier =
        &unanswered[..unanswered.partition_point(|request| request.frame.index < stray.frame.index)];
    let open = earlier.iter().enumerate().filter(|(_, request)| {
        !conversation.was_refused(request) && message::method(request.value) != Some("subscriptions/listen")
    });
    let id = |message: &Message| text_of(&message.value["id"]).into_owned();
    let akin =
        open.clone().filter(|(_, request)| id_key(stray.value).is_some() && id(stray).contains(&id(request)));
    akin.max_by_key(|(_, request)| id(request).len()).map(|(place, _)| place).or_else(|| {
        // A cancelled request stays unanswered, and must not take the blame for each later complaint.
        let is_error = stray.value.get("error").is_some();
        let (place, _) =
            open.clone().rfind(|(_, it)| !is_error || conversation.cancellation(it).is_none())?;
        // Anything broken that we sent since is the likelier cause.
        let mut since = conversation.frames[earlier[place].frame.index + 1..stray.frame.index].iter();
        let excused = since.any(|frame| {
            frame.intent() == Some(Intent::Flawed) && frame.values.iter().all(|it| id_key(it).is_none())
        });
        (!excused).then_some(place)
    })
}

fn judge_stray(conversation: &Conversation, stray: &Message, request: Option<&Message>, ledger: &mut Ledger) {
    let id = stray.value.get("id").map_or("no id".into(), |id| format!("the id {}", brief(id)));
    let anonymous_error = id_key(stray.value).is_none() && stray.value.get("error").is_some();
    let refused =
        conversation.stream(stray).and_then(|stream| stream.status()).is_some_and(|status| status >= 400);
    match request {
        // The server may not have read the request at all.
        Some(request) if anonymous_error && (refused || !request.is_proper() || request.in_batch()) => {}
        Some(request) => {
            let mut breach =
                conversation.breach(stray, format!("the id {}", request.value["id"]), id).at("/id");
            if conversation.cause(stray).is_none() {
                breach.evidence.insert(0, request.frame.clone());
            }
            ledger.judge(ID_ECHO, Some(breach));
        }
        None if anonymous_error => {}
        None => {
            let found = format!("a response with {id}, which no request had");
            ledger.judge(
                SINGLE,
                Some(conversation.breach(stray, "responses only to our requests", found).at("/id")),
            );
        }
    }
}

/// What it takes to tell whose fault a missing response is.
struct Silence<'c, 'a> {
    conversation: &'c Conversation<'a>,
    gave_up: HashMap<usize, f32>,
    last_answered: usize,
    last_stimulus: usize,
    unreadable: bool,
}

impl<'c, 'a> Silence<'c, 'a> {
    fn new(conversation: &'c Conversation<'a>) -> Self {
        let ours = || conversation.from(Sender::Client);
        let frames = || conversation.frames.iter();
        let gave_up = frames().filter_map(|frame| match frame.kind {
            FrameKind::GaveUp { request, after } => Some((request, after.as_secs_f32())),
            _ => None,
        });
        let answered = ours().filter(|request| conversation.responses(request).next().is_some());
        let stimuli =
            frames().filter(|frame| matches!(frame.intent(), Some(Intent::Proper | Intent::Flawed)));
        Self {
            conversation,
            gave_up: gave_up.collect(),
            last_answered: answered.map(|request| request.frame.index).max().unwrap_or(0),
            last_stimulus: stimuli.map(|frame| frame.index).max().unwrap_or(0),
            unreadable: frames().any(|frame| {
                matches!(frame.syntax, Syntax::Unreadable(_))
                    || matches!(frame.ending(), Some(Ending::Limit(_)))
            }),
        }
    }

    fn is_owed_an_answer(&self, request: &Message) -> bool {
        let method = message::method(request.value);
        let in_session = self.conversation.revision.era() == Era::Modern
            || method == Some("initialize")
            || self
                .conversation
                .handshake()
                .is_some_and(|response| response.frame.index < request.frame.index);
        let refused = self.conversation.was_refused(request);
        request.is_proper()
            && in_session
            && !(refused || self.unreadable || request.in_batch() || method == Some("subscriptions/listen"))
            // Having waited in vain, we cancel only to tidy up.
            && (self.gave_up.contains_key(&request.frame.index)
                || self.conversation.cancellation(request).is_none())
    }

    /// What came instead of the response, if this request can be blamed for it.
    fn fate(&self, request: &Message, unanswered: &[&Message]) -> Option<String> {
        // When a server stops with several requests open, the run repeats them one by one to find the cause.
        let alone = request.frame.index == self.last_stimulus
            && unanswered.iter().filter(|other| self.gave_up.contains_key(&other.frame.index)).count() <= 1
            && unanswered
                .iter()
                .filter(|other| {
                    other.frame.index > self.last_answered && other.frame.intent() != Some(Intent::Marker)
                })
                .count()
                <= 1;
        let went_on = self.last_answered > request.frame.index;
        if let Some(seconds) = self.gave_up.get(&request.frame.index) {
            return (alone || went_on).then(|| format!("no response within {seconds} s"));
        }
        let end = match self.conversation.transport {
            Transport::Http => self.conversation.stream(request)?.end?,
            _ => {
                self.conversation.frames.iter().find(|frame| frame.stream == 0 && frame.ending().is_some())?
            }
        };
        match end
            .ending()
            .filter(|_| end.direction == Direction::Received && end.index > request.frame.index)?
        {
            Ending::Closed if self.conversation.transport == Transport::Http => {
                // The response may be waiting for us to resume.
                let resumable = self.conversation.revision.era() == Era::Handshake
                    && self.conversation.stream(request)?.content.iter().any(|it| it.event_id().is_some());
                (!resumable).then(|| "the stream ended without one".into())
            }
            Ending::Exited(status) if alone => Some(format!("the server ended instead ({status})")),
            Ending::Closed if alone => Some("the server closed the connection instead".into()),
            _ => None,
        }
    }
}
