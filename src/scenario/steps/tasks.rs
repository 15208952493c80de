//! The steps about tasks, which are the same in both designs: `start_task`, `on_task`, `poll_task` and `answer_task`.

use std::{sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::time::{Instant, sleep};

use super::{
    Step,
    follow::exchange_named,
    send::{Message, Sending},
};
use crate::{
    client::{Answers, Connection, Wait},
    finding::Gap,
    pattern::Pattern,
    scenario::{
        Binding,
        play::{Halt, Play, lacking},
    },
    spec::{
        ABSENT_NAME, Era,
        message::{INVALID_PARAMS, META_CLIENT_CAPABILITIES},
        task,
    },
};

/// The pauses between polls double from the first to the longest, unless the server suggests less.
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PollTask {
    /// The step that came to the task.
    of: String,
    /// By default, while the task is `working`.
    #[serde(rename = "while")]
    unchanged: Option<Pattern>,
    /// Stops at the first answer that is no refusal.
    #[serde(default)]
    once: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnswerTask {
    /// The step that saw the questions.
    of: String,
    /// Answers the first question alone.
    #[serde(default)]
    partly: bool,
    /// Adds an answer under a key that was never issued.
    #[serde(default)]
    stray: bool,
}

impl Step {
    /// Calls a tool so that it may become a task. In 2025-11-25 a client may ask that only of a tool that supports it.
    pub(super) async fn start_task(&self, play: &Play<'_>, message: &Message) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let mut request = message.build(play, &connection, true)?;
        let name = request["params"]["name"].as_str().unwrap_or_default();
        let support = play.stage.profile.callable.get(name).map(|tool| &tool["execution"]["taskSupport"]);
        let supported = support.is_some_and(|it| it == "optional" || it == "required");
        if connection.revision().era() == Era::Handshake && !supported {
            return Err(Halt::Untested(Gap::new(format!("`{name}` is not listed with taskSupport"))));
        }
        connection.ask_for_task(&mut request);
        self.transmit(play, &connection, Sending::message(&request, message.is_patched(), Wait::Reply)).await
    }

    /// Sends a request from a client that knows of tasks, which under the extension it has to say each time.
    pub(super) async fn on_task(&self, play: &Play<'_>, message: &Message) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let request = message.build(play, &connection, true)?;
        self.send_about_task(play, &connection, request, message.is_patched()).await
    }

    async fn send_about_task(
        &self,
        play: &Play<'_>,
        connection: &Arc<Connection>,
        mut request: Value,
        flawed: bool,
    ) -> Result<Binding, Halt> {
        if connection.revision().era() == Era::Modern {
            connection.ask_for_task(&mut request);
        }
        self.transmit(play, connection, Sending::message(&request, flawed, Wait::Reply)).await
    }

    /// Comes to the last answer. A server may refuse polls that are faster than it suggested, so after an error we keep
    /// to its interval, and only a second error in a row counts.
    pub(super) async fn poll_task(&self, play: &Play<'_>, poll: &PollTask) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let deadline = Instant::now() + connection.limits.request;
        let mut suggested = play.binding(&poll.of).and_then(interval_in);
        let (mut pause, mut throttled, mut refused_last) = (FIRST_PAUSE, false, false);
        loop {
            let request = request_about(play, &connection, &poll.of, task::GET)?;
            let seen = self.send_about_task(play, &connection, request, false).await?;
            suggested = interval_in(&seen).or(suggested);
            let refused = seen.value["error"].is_object() && seen.value["error"]["code"] != INVALID_PARAMS;
            let unchanged = match &poll.unchanged {
                _ if refused => !refused_last,
                _ if poll.once => false,
                Some(pattern) => pattern.matches_in(&seen.value, play),
                None => seen.value["task"]["status"] == "working",
            };
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || !unchanged {
                return Ok(seen);
            }
            (throttled, refused_last) = (throttled || refused, refused);
            let interval = suggested.unwrap_or(LONGEST_PAUSE).max(FIRST_PAUSE);
            sleep(if throttled { interval } else { pause.min(interval) }.min(left)).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    /// Accepts what a task asks: with `tasks/update`, or in 2025-11-25 with a response to its first request.
    pub(super) async fn answer_task(&self, play: &Play<'_>, answer: &AnswerTask) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let asking = &play.binding(&answer.of).ok_or_else(|| lacking(answer.of.clone()))?.value;
        let accepted =
            |request: &Value| Answers::Accept.result_for(request).filter(|_| request["method"] != "ping");
        let unanswerable = || Halt::Untested(Gap::new("the task asked nothing that we can answer"));
        if connection.revision().era() == Era::Handshake {
            let requests = asking["requests"].as_array().into_iter().flatten();
            // A server may want the roots, or something else, for reasons of its own.
            let remoteness = |it: &Value| {
                let named = &it["params"]["_meta"][task::META_RELATED_TASK]["taskId"];
                (*named != asking["task"]["taskId"], it["method"] == "roots/list")
            };
            let answerable = requests.filter_map(|it| Some((it, accepted(it)?)));
            let (question, mut result) =
                answerable.min_by_key(|(it, _)| remoteness(it)).ok_or_else(unanswerable)?;
            result["_meta"][task::META_RELATED_TASK] = json!({"taskId": asking["task"]["taskId"]});
            let response = json!({"jsonrpc": "2.0", "id": question["id"], "result": result});
            return self.transmit(play, &connection, Sending::message(&response, false, Wait::None)).await;
        }
        let requests = asking["task"]["inputRequests"].as_object().into_iter().flatten();
        let mut responses: Map<_, _> = requests
            .filter_map(|(key, request)| Some((key.clone(), accepted(request)?)))
            .take(if answer.partly { 1 } else { usize::MAX })
            .collect();
        let first = responses.values().next().cloned().ok_or_else(unanswerable)?;
        responses.extend(answer.stray.then(|| (ABSENT_NAME.to_owned(), first)));
        let mut request = request_about(play, &connection, &answer.of, task::UPDATE)?;
        request["params"]["inputResponses"] = responses.into();
        self.send_about_task(play, &connection, request, false).await
    }
}

/// A request about the task that an earlier step came to, from a client with the capabilities declared there.
fn request_about(play: &Play, connection: &Connection, step: &str, method: &str) -> Result<Value, Halt> {
    let (_, exchange) = exchange_named(play, step)?;
    let id = exchange.result().and_then(task::in_result).and_then(task::id);
    let id = id.ok_or_else(|| lacking(format!("{step}.task")))?;
    let mut request = connection.request(method, Some(json!({"taskId": id})));
    if let Some(declared) = exchange.request()["params"]["_meta"].get(META_CLIENT_CAPABILITIES) {
        request["params"]["_meta"][META_CLIENT_CAPABILITIES] = declared.clone();
    }
    Ok(request)
}

fn interval_in(seen: &Binding) -> Option<Duration> {
    let task = &seen.value["task"];
    let milliseconds = task["pollIntervalMs"].as_f64().or(task["pollInterval"].as_f64())?;
    Duration::try_from_secs_f64(milliseconds / 1000.0).ok()
}

/// The `task` member of what a step comes to: the task in its result, with the keys of its `inputRequests` as `asks`.
pub(in crate::scenario) fn view(result: &Value) -> Option<Value> {
    let mut task = task::in_result(result)?.clone();
    task["asks"] = task["inputRequests"].as_object().into_iter().flat_map(Map::keys).cloned().collect();
    Some(task)
}
