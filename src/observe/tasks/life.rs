//! A task can be fetched for as long as it says, stays as it ended, and gives each key to one question.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::history::{History, Sighting, Tasks};
use crate::{
    finding::Ledger,
    observe::conversation::Message,
    pattern::{brief, join},
    spec::{
        message::INVALID_PARAMS,
        task::{self, CANCEL, GET},
    },
};

const DURABLE: &str = "tasks-ext.durable-on-create";
const KEYS: &str = "tasks-ext.input-keys-unique";

pub(super) fn observe(tasks: &Tasks, ledger: &mut Ledger) {
    for history in tasks.histories.values() {
        judge_retention(tasks, history, ledger);
        judge_finality(tasks, history, ledger);
        if tasks.modern {
            judge_keys(tasks, history, ledger);
        }
    }
}

/// Whether a message came in the first half of the retention that a sighting reports, counted from our call.
fn is_within(tasks: &Tasks, call: &Message, sighting: &Sighting, message: &Message) -> bool {
    let age = message.frame.at.saturating_sub(call.frame.at).as_secs_f64() * 1000.0;
    let ttl = sighting.task.get(if tasks.modern { "ttlMs" } else { "ttl" });
    ttl.is_some_and(|ttl| ttl.is_null() || ttl.as_f64().is_some_and(|ttl| age < ttl / 2.0))
}

/// Whether the task of this handle was surely still retained when the message came.
pub(super) fn is_young(tasks: &Tasks, handle: &Sighting, message: &Message) -> bool {
    handle.request.is_some_and(|call| is_within(tasks, call, handle, message))
}

fn judge_retention(tasks: &Tasks, history: &History, ledger: &mut Ledger) {
    let conversation = tasks.conversation;
    let kept = if tasks.modern { "tasks-ext.kept-until-ttl" } else { "tasks.ttl-is-actual" };
    let id = task::id(history.sightings[0].task);
    let mut was_found = false;
    for request in history.requests.iter().filter(|it| it.value["method"] == GET) {
        let Some(response) = conversation.responses(request).next() else { continue };
        let mut earlier = history.sightings.iter().filter(|it| it.message.precedes(response));
        let cancels = |it: &Message| it.value["method"] == CANCEL && task::id(&it.value["params"]) == id;
        let was_running = history
            .end()
            .is_none_or(|end| end.task["status"] == "cancelled" || !end.message.precedes(request));
        let may_be_cancelled = was_running && conversation.messages[..response.place].iter().any(cancels);
        let rule = if tasks.modern && !was_found { DURABLE } else { kept };
        if response.value["result"].is_object() {
            if rule == DURABLE || !was_running {
                ledger.judge(rule, None);
            }
            was_found = true;
        } else if response.value["error"]["code"] == INVALID_PARAMS
            && !may_be_cancelled
            && earlier.next_back().is_some_and(|latest| is_within(tasks, history.call, latest, response))
        {
            let age = response.frame.at.saturating_sub(history.call.frame.at).as_millis();
            let found = format!("error -32602, {age} ms after the call that created it");
            let breach = conversation.breach(response, "the task, whose time to live has not passed", found);
            return ledger.judge(rule, Some(breach));
        }
    }
}

/// Notifications and polls that overlap may arrive out of order, so only a request sent afterwards counts.
fn judge_finality(tasks: &Tasks, history: &History, ledger: &mut Ledger) {
    let Some(end) = history.end() else { return };
    let status = &end.task["status"];
    for later in history.sightings.iter().filter(|it| it.request.is_some_and(|it| end.message.precedes(it))) {
        let now = &later.task["status"];
        // The rules on cancelling a task that has ended judge that response, and the schema a status that is none.
        if later.method == CANCEL || !now.is_string() {
            continue;
        }
        // The extension lets a server mark any task as failed once its time to live has passed.
        if tasks.modern
            && now == "failed"
            && now != status
            && !is_within(tasks, history.call, later, later.message)
        {
            continue;
        }
        let confirms = |it: &Sighting| it.method == CANCEL && it.message.precedes(later.message);
        let rule = match !task::is_over(later.task) && history.sightings.iter().any(confirms) {
            true => "tasks.cancel-sets-status".into(),
            false => tasks.rule("terminal-is-final"),
        };
        let breach = (now != status).then(|| {
            let expected = format!("the status {}, which the task had shown before", brief(status));
            tasks.breach(later, "/status", expected, brief(now))
        });
        ledger.judge(&rule, breach);
    }
}

/// Our polls of one task never overlap.
fn judge_keys(tasks: &Tasks, history: &History, ledger: &mut Ledger) {
    let without_meta = |request: &Value| {
        let mut request = request.clone();
        request.get_mut("params").and_then(Value::as_object_mut).map(|params| params.remove("_meta"));
        request
    };
    let was_answered = |key: &str, poll: &Sighting| {
        let mut earlier = history.requests.iter().filter(|it| it.precedes(poll.message));
        earlier.any(|update| update.value["params"]["inputResponses"].get(key).is_some())
    };
    let (mut asked, mut gone) = (HashMap::new(), HashSet::new());
    for poll in history.sightings.iter().filter(|it| it.method == GET) {
        let open = &poll.task["inputRequests"];
        for (key, request) in open.as_object().into_iter().flatten() {
            let (key, request) = (key.as_str(), without_meta(request));
            let found = match asked.insert(key, request.clone()) {
                Some(before) if before != request => Some("for another request than before"),
                Some(_) if gone.remove(key) => Some("again, after it was answered"),
                // Only a later question could have taken an earlier key.
                None if !gone.is_empty() => None,
                _ => continue,
            };
            let breach = found.map(|found| {
                let found = format!("the key {} {found}", brief(&key.into()));
                tasks.breach(
                    poll,
                    &join("/inputRequests", key),
                    "a new key for each request of a task",
                    found,
                )
            });
            ledger.judge(KEYS, breach);
        }
        gone.extend(asked.keys().filter(|key| open.get(**key).is_none() && was_answered(key, poll)).copied());
        if !asked.is_empty() && task::is_over(poll.task) {
            ledger.judge(KEYS, None);
        }
    }
}
