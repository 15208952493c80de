//! The messages around a task: its progress in 2025-11-25, its notifications under the extension, and how polls travel.

use std::collections::HashMap;

use serde_json::Value;

use super::history::{NOTIFICATION, Tasks};
use crate::{
    finding::Ledger,
    observe::listens::Listens,
    pattern::{brief, join},
    spec::{
        Transport,
        message::{Kind, PROGRESS, key_of},
        schema::Sender,
        subscription::ACKNOWLEDGED,
        task::{self, GET, META_RELATED_TASK},
    },
    transport::media_type,
};

const KEEPS_TOKEN: &str = "progress.task-keeps-token";
const STOPS: &str = "progress.task-stops-at-terminal";
const RELATED: &str = "tasks.related-task-on-notifications";
const WITHOUT_SSE: &str = "tasks.get-without-sse";
const LISTED: &str = "tasks-ext.listen-ack-lists-tasks";

pub(super) fn observe(tasks: &Tasks, ledger: &mut Ledger) {
    if tasks.histories.is_empty() {
        return;
    }
    if tasks.modern {
        judge_subscriptions(tasks, ledger);
    } else {
        judge_progress(tasks, ledger);
        judge_poll_streams(tasks, ledger);
    }
}

fn judge_progress(tasks: &Tasks, ledger: &mut Ledger) {
    let conversation = tasks.conversation;
    let token_of = |id: &str| tasks.histories[id].call.value["params"]["_meta"].get("progressToken");
    let by_token: HashMap<_, _> =
        tasks.histories.keys().filter_map(|id| Some((key_of(token_of(id)?), *id))).collect();
    for (_, report) in conversation.notifications().filter(|(method, _)| *method == PROGRESS) {
        let params = &report.value["params"];
        let named = task::id(&params["_meta"][META_RELATED_TASK]);
        let holder = by_token.get(&key_of(&params["progressToken"])).copied();
        let Some(id) = holder.or(named.filter(|id| tasks.histories.contains_key(id))) else { continue };
        let breach = |place: &str, expected: String, found: String| {
            conversation.breach(report, expected, found).at(place)
        };
        if let Some(token) = token_of(id) {
            let expected = format!("the token of the call that created the task, {}", brief(token));
            let wrong = breach("/params/progressToken", expected, brief(&params["progressToken"]));
            ledger.judge(KEEPS_TOKEN, holder.is_none().then_some(wrong));
        }
        let history = &tasks.histories[id];
        // Before the handle, the request may not have been a task yet.
        if history.sightings[0].message.precedes(report) {
            let found = named.map_or("progress without it".into(), |other| brief(&other.into()));
            let expected = format!("{META_RELATED_TASK} with the id {}", brief(&id.into()));
            let unrelated = breach(&join("/params/_meta", META_RELATED_TASK), expected, found);
            ledger.judge(RELATED, (named != Some(id)).then_some(unrelated));
        }
        // Two streams have no order between them.
        let in_line = |stream| conversation.transport != Transport::Http || stream == report.frame.stream;
        let mut ends =
            history.sightings.iter().filter(|it| task::is_over(it.task) && in_line(it.message.frame.stream));
        if let Some(first) = ends.next() {
            let late = [first].into_iter().chain(ends).find(|end| end.message.precedes(report)).map(|end| {
                let found = format!("progress after the status {}", brief(&end.task["status"]));
                conversation.breach_of(end.message, report, "no progress once the task has ended", found)
            });
            ledger.judge(STOPS, late);
        }
    }
}

fn judge_poll_streams(tasks: &Tasks, ledger: &mut Ledger) {
    let conversation = tasks.conversation;
    for poll in tasks.sightings.iter().filter(|it| it.method == GET) {
        let Some(stream) = conversation.stream(poll.message) else { continue };
        let streams =
            stream.head.and_then(|it| media_type(it.headers()?)).is_some_and(|it| it == "text/event-stream");
        let mut messages = stream.content.iter().flat_map(|frame| frame.messages());
        if messages.all(|(kind, _)| kind == Kind::Response) {
            let found = "an event stream that holds only the response";
            ledger
                .judge(WITHOUT_SSE, streams.then(|| conversation.breach(poll.message, "plain JSON", found)));
        }
    }
}

fn judge_subscriptions(tasks: &Tasks, ledger: &mut Ledger) {
    let (conversation, mut agreed) = (tasks.conversation, HashMap::new());
    let listens = Listens::new(conversation);
    let ids = |message: &'_ Value| {
        message["params"]["notifications"]["taskIds"].as_array().cloned().unwrap_or_default()
    };
    for message in conversation.from(Sender::Server).filter(|it| it.kind == Kind::Notification) {
        let Some(listen) = listens.carrying(message) else { continue };
        let asked = ids(listen.value);
        let (expected, stray) = match conversation.method(message) {
            _ if asked.is_empty() => continue,
            Some(ACKNOWLEDGED) => {
                let listed = agreed.entry(listen.place).or_insert_with(|| ids(message.value));
                ("only task ids that were asked for", listed.iter().find(|id| !asked.contains(id)).cloned())
            }
            Some(NOTIFICATION) => {
                let id = &message.value["params"]["taskId"];
                let left_out =
                    id.is_string() && agreed.get(&listen.place).is_some_and(|listed| !listed.contains(id));
                ("only tasks that the acknowledgment lists", left_out.then(|| id.clone()))
            }
            _ => continue,
        };
        let breach =
            |id| conversation.breach_of(listen, message, expected, format!("the task {}", brief(&id)));
        ledger.judge(LISTED, stray.map(breach));
    }
}
