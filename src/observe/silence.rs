//! Every request is answered, and whose fault it is when one is not.

use std::collections::HashMap;

use super::{Conversation, conversation::Message, strays};
use crate::{
    finding::{Breach, Gap, Ledger},
    spec::{
        Era, Transport,
        message::{self, Kind},
        schema::Sender,
    },
    transport::{Direction, Ending, Frame, FrameKind, Intent, Syntax},
};

const ANSWERED: &str = "jsonrpc.request-answered";
const READS_BY_LINE: &str = "stdio.reads-by-line";

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    // Such a server loses any request that happens to share a read with another.
    if ledger.is_broken(READS_BY_LINE) {
        ledger.blame_silence_on(READS_BY_LINE);
        return ledger.untested(ANSWERED, Gap::new(format!("reported under {READS_BY_LINE}")));
    }
    let mut requests = conversation.from(Sender::Client).filter(|message| message.kind == Kind::Request);
    if requests.any(|request| conversation.responses(request).next().is_some()) {
        ledger.judge(ANSWERED, None);
    }
    let unanswered = strays::trace(conversation).unanswered;
    let silence = Silence::new(conversation);
    for request in unanswered.iter().filter(|request| silence.is_owed_an_answer(request)) {
        if let Some(found) = silence.fate(request, &unanswered) {
            let head = conversation.stream(request).and_then(|stream| stream.head);
            let evidence = [request.frame].into_iter().chain(head).cloned().collect();
            ledger.judge(ANSWERED, Some(Breach::new("a result or an error", found, evidence)));
        }
    }
}

/// Such as one that holds NaN. It may be the response, and the transport's rules report it.
fn is_garbled_message(frame: &Frame) -> bool {
    frame.direction == Direction::Received
        && frame.syntax == Syntax::NotJson
        && frame.payload().windows(9).any(|window| window == br#""jsonrpc""#)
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
                    || is_garbled_message(frame)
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

    /// The method of our last notification before this request, if the server has answered nothing that we sent since.
    fn notification_before(&self, request: &Message) -> Option<&'a str> {
        let since = self.last_answered..request.frame.index;
        let ours = self.conversation.from(Sender::Client);
        let last =
            ours.filter(|it| it.kind == Kind::Notification && since.contains(&it.frame.index)).last()?;
        message::method(last.value)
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
            Ending::Exited(status) if alone => {
                let since = self.notification_before(request).map(|it| format!(", perhaps because of {it}"));
                Some(format!("the server ended instead ({status}){}", since.unwrap_or_default()))
            }
            Ending::Closed if alone => Some("the server closed the connection instead".into()),
            _ => None,
        }
    }
}
