//! A request seen through to its end, in either era, with the server's questions answered on the way.

use std::{sync::Arc, time::Duration};

use serde_json::{Map, Value};

use super::{Answers, Connection, Exchange, Outcome, Outgoing};
use crate::{
    spec::{
        Era,
        message::{Kind, META_LOG_LEVEL},
        schema::{Sender, validate},
    },
    transport::{Frame, Intent},
};

const MOST_ROUNDS: usize = 20;
/// A server that a tool keeps busy may never acknowledge a cancellation.
const CANCELLING: Duration = Duration::from_millis(200);

/// The rounds of one request. A session has only one.
pub struct Dialogue(Vec<Exchange>);

impl Dialogue {
    pub fn first(&self) -> &Exchange {
        &self.0[0]
    }

    pub fn last(&self) -> &Exchange {
        &self.0[self.0.len() - 1]
    }

    /// Whether the server has neither answered nor refused.
    pub fn is_unanswered(&self) -> bool {
        matches!(self.last().outcome(), Outcome::Silent | Outcome::Closed | Outcome::Accepted)
    }

    /// Whether it ended in a result that is no error.
    pub fn succeeded(&self) -> bool {
        self.last().result().is_some_and(|it| it["isError"] != true && !asks(it))
    }

    pub fn received(&self, wanted: Kind) -> impl Iterator<Item = (&Frame, &Value)> {
        let frames = self.0.iter().flat_map(|round| &round.received);
        frames.flat_map(move |frame| {
            frame.messages().filter(move |it| it.0 == wanted).map(|it| (&**frame, it.1))
        })
    }

    /// What the server wanted of the client, as requests or within results.
    pub fn asked(&self) -> impl Iterator<Item = &Value> {
        let requests = self.received(Kind::Request).map(|(_, request)| request);
        let within = self.0.iter().filter_map(|round| round.result()?["inputRequests"].as_object());
        requests.chain(within.flat_map(Map::values)).filter(|request| request["method"] != "ping")
    }

    /// The text of a tool's result, a resource or a prompt, with a line break between blocks.
    pub fn text(&self) -> String {
        let result = self.last().result().unwrap_or_default();
        let blocks = ["content", "contents", "messages"].into_iter().filter_map(|key| result[key].as_array());
        let texts =
            blocks.flatten().filter_map(|block| block.get("content").unwrap_or(block)["text"].as_str());
        texts.collect::<Vec<_>>().join("\n")
    }
}

fn asks(result: &Value) -> bool {
    result["resultType"] == "input_required"
}

impl Connection {
    /// Asks for progress, and for logs where a request can, so that the wire rules see them.
    pub fn ask_for_reports(&self, request: &mut Value) {
        request["params"]["_meta"]["progressToken"] = format!("progress-{}", request["id"]).into();
        if self.revision().era() == Era::Modern {
            request["params"]["_meta"][META_LOG_LEVEL] = "debug".into();
        }
    }

    /// The request of `asking` again, with the answers to the first `count` of its questions.
    pub fn next_round(
        &self,
        asking: &Exchange,
        answers: &Answers,
        count: usize,
        state: Option<String>,
    ) -> Value {
        let mut params = asking.request()["params"].as_object().cloned().unwrap_or_default();
        params.retain(|key, _| key != "inputResponses" && key != "requestState");
        if let Some(requests) = asking.result().and_then(|asked| asked["inputRequests"].as_object()) {
            let responses = requests
                .iter()
                .take(count)
                // A round trip has no place for the result of a ping.
                .filter(|(_, request)| request["method"] != "ping")
                .filter_map(|(key, request)| Some((key.clone(), answers.result_for(request)?)));
            params.insert("inputResponses".into(), responses.collect::<Map<_, _>>().into());
        }
        params.extend(state.map(|state| ("requestState".to_owned(), state.into())));
        self.request(asking.request()["method"].as_str().unwrap_or_default(), Some(params.into()))
    }

    /// A round that outlasts `patience` is cancelled, and no rule of the wire holds that against the server.
    pub async fn converse(
        self: &Arc<Self>,
        mut request: Value,
        answers: &Answers,
        scenario: &str,
        patience: Duration,
    ) -> Result<Dialogue, String> {
        let _answering = self.answer_with(answers.clone(), None);
        let mut rounds = Vec::new();
        loop {
            if request["method"] == "tools/call" {
                self.ask_for_reports(&mut request);
            }
            let is_proper = validate(self.revision(), Sender::Client, &request, None).is_empty();
            let intent = if is_proper { Intent::Proper } else { Intent::Flawed };
            let mut round = self.send(Outgoing::message(&request, scenario, intent))?;
            self.wait_for(&mut round, patience).await;
            _ = tokio::time::timeout(CANCELLING, self.abandon(round.clone())).await;
            let goes_on = self.revision().era() == Era::Modern && rounds.len() < MOST_ROUNDS;
            let next = round.result().filter(|result| goes_on && asks(result)).map(|result| {
                self.next_round(&round, answers, usize::MAX, result["requestState"].as_str().map(Into::into))
            });
            rounds.push(round);
            let Some(next) = next else { return Ok(Dialogue(rounds)) };
            request = next;
        }
    }
}
