//! Which of a client's streams each message travels on.

use std::collections::HashMap;

use serde_json::Value;

use super::round::{Round, Rounds};
use crate::{
    finding::{Breach, Gap, Ledger},
    observe::{Conversation, conversation::Message},
    spec::{
        Era,
        message::{self, Kind},
        schema::Sender,
    },
    transport::Direction,
};

const NO_RESPONSES: &str = "http.get-no-responses";
const GET_UNRELATED: &str = "http.get-messages-unrelated";
const RELATED_SHOULD: &str = "http.stream-messages-related-should";
const RELATED: &str = "http.stream-notifications-related";
const NO_BROADCAST: &str = "http.no-broadcast";

const SUBSCRIPTION_ID: &str = "io.modelcontextprotocol/subscriptionId";
const LISTEN: &str = "subscriptions/listen";

pub fn observe(conversation: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    let standalone: Vec<_> = rounds.values().filter(|round| round.is_standalone()).collect();
    let routes = Routes { conversation, rounds, standalone, owners: owners(conversation) };
    routes.judge_responses(ledger);
    routes.judge_notifications(ledger);
    routes.judge_copies(ledger);
}

/// Our requests by their progress token; `None` for a token that several had.
fn owners<'c, 'a>(conversation: &'c Conversation<'a>) -> HashMap<&'a Value, Option<&'c Message<'a>>> {
    let mut owners = HashMap::new();
    for request in conversation.from(Sender::Client).filter(|message| message.kind == Kind::Request) {
        // The messages of a task may use any stream.
        if let Some(token) = request.value["params"]["_meta"].get("progressToken") {
            let owner = request.value["params"].get("task").is_none().then_some(request);
            owners.entry(token).and_modify(|shared| *shared = None).or_insert(owner);
        }
    }
    owners
}

struct Routes<'r, 'c, 'a> {
    conversation: &'c Conversation<'a>,
    rounds: &'r Rounds<'c, 'a>,
    standalone: Vec<&'r Round<'c, 'a>>,
    owners: HashMap<&'a Value, Option<&'c Message<'a>>>,
}

impl<'r, 'c, 'a> Routes<'r, 'c, 'a> {
    fn listens_at(&self, place: usize) -> bool {
        self.standalone.iter().any(|get| get.headed() < place && place < get.closed())
    }

    /// The POST whose progress this message reports.
    fn home_of(&self, message: &Message) -> Option<&'r Round<'c, 'a>> {
        message::method(message.value).filter(|method| *method == "notifications/progress")?;
        let owner = (*self.owners.get(&message.value["params"]["progressToken"])?)?;
        self.rounds.get(&owner.frame.stream)
    }

    /// The evidence starts with the request that the message is about, wherever the message went.
    fn breach(&self, round: &Round, message: &Message, expected: &str, found: &str) -> Breach {
        let mut breach = round.breach(Some(message.frame), expected, found);
        if let Some(home) = self.home_of(message).filter(|home| home.opened() != round.opened()) {
            breach.evidence.insert(0, home.stream.request.clone());
        }
        breach
    }

    fn judge_responses(&self, ledger: &mut Ledger) {
        for response in self.conversation.from(Sender::Server).filter(|it| it.kind == Kind::Response) {
            if self.rounds[&response.frame.stream].is_standalone() {
                let (expected, found) =
                    ("the response in the answer to its POST", "it came on the GET stream");
                ledger.judge(NO_RESPONSES, Some(self.conversation.breach(response, expected, found)));
            } else if self.listens_at(response.frame.index) {
                ledger.judge(NO_RESPONSES, None);
            }
        }
        for rule in [NO_RESPONSES, GET_UNRELATED] {
            match self.rounds.values().find(|round| round.is(http::Method::GET)).filter(|it| it.is_proper()) {
                Some(get) if get.stream.status() == Some(405) => {
                    ledger.not_applicable(rule, "the server offers no GET stream");
                }
                Some(get) if get.stream.head.is_some() && !get.is_event_stream() && !get.called_off => {
                    let request = Some(get.stream.request.clone());
                    ledger.untested(rule, Gap { request, ..Gap::new("the GET opened no stream") });
                }
                _ => {}
            }
        }
    }

    fn judge_notifications(&self, ledger: &mut Ledger) {
        let modern = self.conversation.revision.era() == Era::Modern;
        let related = if modern { RELATED } else { RELATED_SHOULD };
        let with_tokens: Vec<_> =
            self.owners.values().flatten().map(|it| &self.rounds[&it.frame.stream]).collect();
        for round in self.rounds.values().filter(|round| !round.stream.resumes()) {
            // What strays onto a subscription's stream is a matter for the rules of subscriptions.
            let call = round.posted(Kind::Request).filter(|it| message::method(it.value) != Some(LISTEN));
            let overlaps = |other: &&Round| {
                !std::ptr::eq(*other, round)
                    && other.opened() < round.closed()
                    && round.opened() < other.closed()
            };
            for message in round.received.iter().filter(|it| it.kind == Kind::Notification) {
                let breach = |expected, found| Some(self.breach(round, message, expected, found));
                let expected = "only messages about this request on its stream";
                if modern && call.is_some() && is_from_subscription(message) {
                    ledger.judge(related, breach(expected, "a notification of a subscription"));
                }
                let Some(home) = self.home_of(message) else { continue };
                if std::ptr::eq(home, round) {
                    if with_tokens.iter().any(overlaps) {
                        ledger.judge(related, None);
                    }
                    if self.listens_at(message.frame.index) {
                        ledger.judge(GET_UNRELATED, None);
                    }
                } else if call.is_some() {
                    ledger.judge(related, breach(expected, "the progress of another request"));
                } else if round.is_standalone() && is_running(home, message) {
                    let expected = "a request's progress on the stream of its POST";
                    ledger.judge(GET_UNRELATED, breach(expected, "it came on the GET stream"));
                }
            }
        }
    }

    /// Two logs or list changes that look alike may be two messages. A request or a step of progress is one.
    fn judge_copies(&self, ledger: &mut Ledger) {
        let mut seen: HashMap<_, &Round> = HashMap::new();
        for round in self.rounds.values().filter(|round| !round.stream.resumes()) {
            let Some(session) = round.session() else { continue };
            for message in &round.received {
                if message.kind != Kind::Request && self.home_of(message).is_none() {
                    continue;
                }
                let other = seen.insert((session.clone(), message.value), round);
                // A server that reuses its request ids may well ask two calls the same thing.
                let one_message = |other: &&Round| {
                    !std::ptr::eq(*other, round)
                        && other.closed() > round.opened()
                        && (message.kind != Kind::Request || other.is_standalone() || round.is_standalone())
                };
                if other.filter(one_message).is_some() {
                    let (expected, found) =
                        ("each message on one stream", "the same message on another stream too");
                    ledger.judge(NO_BROADCAST, Some(self.breach(round, message, expected, found)));
                } else if !round.is_standalone() && self.listens_at(message.frame.index) {
                    ledger.judge(NO_BROADCAST, None);
                }
            }
        }
    }
}

/// Progress and logs belong to a request, even if they bear a subscription's id by mistake.
fn is_from_subscription(message: &Message) -> bool {
    message.value["params"]["_meta"].get(SUBSCRIPTION_ID).is_some()
        && !matches!(message::method(message.value), Some("notifications/progress" | "notifications/message"))
}

/// Whether the request was still open, with its connection, when this message came.
fn is_running(home: &Round, message: &Message) -> bool {
    let answered = home.received.iter().find(|it| it.kind == Kind::Response).map(|it| it.frame.index);
    // Having hung up, we cannot know what its own stream carried.
    let hung_up = home.stream.end.is_some_and(|end| end.direction == Direction::Sent) && answered.is_none();
    !home.called_off && !hung_up && message.frame.index < answered.unwrap_or(home.closed())
}
