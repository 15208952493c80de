//! Asking the client for input: by requests in a session, and by round trips in the modern era.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{
    call::Call,
    catalog::Fixture,
    rpc::{self, Error},
    script::{Halt, fill},
    state::{Policy, Progress},
};

type Requests = Map<String, Value>;

/// The rounds of input of one call.
pub struct Rounds<'a> {
    call: &'a Call<'a>,
    fixture: &'a Fixture,
    pub patience: Duration,
    round: usize,
    /// What the request's state says, once it has been verified.
    resumed: Option<Progress>,
}

/// What is wrong with an answer.
enum Flaw {
    /// It is no result of that method.
    Malformed,
    /// The form was filled in wrongly.
    Unusable,
    Refused(String),
}

impl<'a> Rounds<'a> {
    pub fn new(call: &'a Call<'a>, fixture: &'a Fixture) -> Self {
        Self { call, fixture, patience: Duration::from_secs(60), round: 0, resumed: None }
    }

    pub async fn ask_if_declared(&mut self, mut requests: Requests, scope: &mut Value) -> Result<(), Halt> {
        requests.retain(|_, request| needed_for(request).is_none_or(|path| self.call.declares(path)));
        if requests.is_empty() { Ok(()) } else { self.ask(requests, scope).await }
    }

    /// Puts the answers in `scope`, under `answers`.
    pub async fn ask(&mut self, requests: Requests, scope: &mut Value) -> Result<(), Halt> {
        self.call.require(requests.values().filter_map(needed_for))?;
        match self.call.task.filter(|_| !self.fixture.asks_first) {
            None if self.call.is_modern() => self.by_round_trip(&requests, scope)?,
            None => self.by_requests(&requests, scope).await?,
            Some(task) if self.call.is_modern() => {
                task.ask(requests.clone());
                for (key, answer) in task.answers().await {
                    scope["answers"][&key] = accepted(&requests[&key], &answer)?;
                }
            }
            Some(task) => {
                task.ask(requests.clone());
                self.by_requests(&requests, scope).await?;
                task.ask(Requests::new());
            }
        }
        self.round += 1;
        Ok(())
    }

    async fn by_requests(&self, requests: &Requests, scope: &mut Value) -> Result<(), Halt> {
        let failed = |reason: &str| Halt::Failed(reason.into());
        if self.call.peer.channel.is_none() {
            return Err(failed("Without a session, the client's answer cannot be received"));
        }
        for (key, request) in requests {
            let response = self.call.peer.ask(request, self.patience, self.call.outlet).await;
            let response = response.ok_or_else(|| failed("The request to the client timed out"))?;
            scope["answers"][key] = accepted(request, &response["result"])?;
        }
        Ok(())
    }

    fn by_round_trip(&mut self, requests: &Requests, scope: &mut Value) -> Result<(), Halt> {
        let params = self.call.params;
        let responses = rpc::object(params, "inputResponses")?;
        if let (0, Some(state)) = (self.round, params.get("requestState")) {
            let progress = self.call.core.seal.redeem(&self.binding(scope), state)?;
            scope["answers"] = progress.answers.clone().into();
            self.resumed = Some(progress);
        }
        // The responses belong to the round that the state names, or to the first if the fixture keeps no state.
        let answered = self.resumed.as_ref().map(|it| it.round).or(self.fixture.state.is_none().then_some(0));
        if answered > Some(self.round) {
            return Ok(());
        }
        let mut answers = Map::new();
        for (key, request) in requests.iter().filter(|_| answered == Some(self.round)) {
            match responses.get(key).map(|response| read_answer(request, response)) {
                Some(Ok(answer)) => answers.extend([(key.clone(), answer)]),
                Some(Err(Flaw::Malformed)) => {
                    return Err(Error::params("An input response is malformed").into());
                }
                Some(Err(Flaw::Refused(action))) => return Err(Halt::Refused(action)),
                Some(Err(Flaw::Unusable)) | None => {}
            }
        }
        if answered != Some(self.round) || answers.len() < requests.len() {
            return Err(Halt::InputRequired(self.input_required(requests, scope)?));
        }
        answers.into_iter().for_each(|(key, answer)| scope["answers"][key] = answer);
        Ok(())
    }

    fn input_required(&self, requests: &Requests, scope: &Value) -> Result<Value, Error> {
        let mut result = json!({"resultType": "input_required"});
        if !requests.is_empty() {
            result["inputRequests"] = requests.clone().into();
        }
        if self.fixture.state.is_some() || self.round > 0 {
            let policy: Option<Policy> = self.fixture.state.as_ref().map(|it| fill(it, scope)).transpose()?;
            let answers = scope["answers"].as_object().cloned().unwrap_or_default();
            let seal = &self.call.core.seal;
            result["requestState"] =
                seal.issue(&self.binding(scope), self.round, answers, &policy.unwrap_or_default()).into();
        }
        Ok(result)
    }

    /// What makes this request the same as its retry.
    fn binding(&self, scope: &Value) -> String {
        let mut binding =
            json!([self.call.method, self.fixture.key(), scope["arguments"], self.call.peer.user()]);
        binding.sort_all_objects();
        binding.to_string()
    }
}

/// The client capability that a request needs, as a path.
fn needed_for(request: &Value) -> Option<&'static str> {
    match request["method"].as_str()? {
        "sampling/createMessage" if request["params"].get("tools").is_some() => Some("sampling/tools"),
        "sampling/createMessage" => Some("sampling"),
        "elicitation/create" if request["params"]["mode"] == "url" => Some("elicitation/url"),
        "elicitation/create" => Some("elicitation/form"),
        "roots/list" => Some("roots"),
        _ => None,
    }
}

impl Call<'_> {
    pub fn declares(&self, path: &str) -> bool {
        let has = |path: &str| self.declared.pointer(&format!("/{path}")).is_some_and(Value::is_object);
        // An elicitation capability that names no mode stands for forms.
        has(path) || path == "elicitation/form" && has("elicitation") && !has("elicitation/url")
    }

    pub fn require<'p>(&self, paths: impl IntoIterator<Item = &'p str>) -> Result<(), Halt> {
        let mut missing = json!({});
        for path in paths.into_iter().filter(|path| !self.declares(path)) {
            json_patch::merge(
                &mut missing,
                &path.rsplit('/').fold(json!({}), |inner, name| json!({name: inner})),
            );
        }
        let message = "The client lacks a capability that this request needs";
        match missing {
            none if none == json!({}) => Ok(()),
            missing if self.is_modern() => Err(Error::new(rpc::MISSING_CAPABILITY, message)
                .with(json!({"requiredCapabilities": missing}))
                .into()),
            _ => Err(Halt::Failed(message.into())),
        }
    }
}

/// An answer that cannot be asked for again.
fn accepted(request: &Value, result: &Value) -> Result<Value, Halt> {
    read_answer(request, result).map_err(|flaw| match flaw {
        Flaw::Refused(action) => Halt::Refused(action),
        Flaw::Malformed | Flaw::Unusable => Halt::Failed("The client gave no usable answer".into()),
    })
}

/// Checks a result of the client's. A sampled message gains `text`, and an accepted form always has `content`.
fn read_answer(request: &Value, result: &Value) -> Result<Value, Flaw> {
    let mut answer = result.as_object().cloned().ok_or(Flaw::Malformed)?;
    match request["method"].as_str().unwrap_or_default() {
        "elicitation/create" => match result["action"].as_str() {
            Some("accept") => {
                let content = answer.entry("content").or_insert(json!({}));
                let schema = request["params"].get("requestedSchema");
                if schema.is_some_and(|schema| !jsonschema::is_valid(schema, content)) {
                    return Err(Flaw::Unusable);
                }
            }
            Some(action @ ("decline" | "cancel")) => return Err(Flaw::Refused(action.into())),
            _ => return Err(Flaw::Malformed),
        },
        "sampling/createMessage" => {
            let content = &result["content"];
            let blocks = content.as_array().map_or(std::slice::from_ref(content), Vec::as_slice);
            if !blocks
                .iter()
                .map(|block| &block["type"])
                .chain([&result["role"], &result["model"]])
                .all(Value::is_string)
            {
                return Err(Flaw::Malformed);
            }
            let text: String = blocks.iter().filter_map(|block| block["text"].as_str()).collect();
            answer.insert("text".into(), text.into());
        }
        "roots/list"
            if !result["roots"].as_array().is_some_and(|all| all.iter().all(|it| it["uri"].is_string())) =>
        {
            return Err(Flaw::Malformed);
        }
        _ => {}
    }
    Ok(answer.into())
}
