//! Performs a fixture: its steps, then its result.
//!
//! A modern request that needs input ends with `input_required`, and its retry runs the steps from the top. So a step
//! with an effect belongs after the last `ask`.

use std::time::Duration;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{
    Core, Event, List,
    call::Call,
    catalog::Fixture,
    content::{plain, tool_error},
    fetch,
    input::Rounds,
    random_id,
    rpc::Error,
};
use crate::pattern::template::{expand, text_of};

const RETRY_MS: u64 = 20;
const POLL: Duration = Duration::from_millis(2);

/// Each value is a template over `arguments`, `uri`, `unique`, `user`, `answers` and `note`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Milliseconds.
    Sleep(Value),
    SleepSeconds(Value),
    Progress(Value),
    Log(Value),
    /// `{method, params}`.
    Notify(Value),
    /// A path in the client's capabilities, such as `elicitation/url`.
    Require(String),
    /// Requests by key, whose results become `answers`.
    Ask(Value),
    /// The same, leaving out what the client has not declared.
    AskIfDeclared(Value),
    /// Milliseconds that later requests to a session's client are given.
    Patience(Value),
    /// A JSON-RPC error.
    Fail(Value),
    /// Announces a change of a list.
    Announce(Value),
    /// `{list, key, present}`.
    Change(Value),
    /// Notes how many items a list has, leaving out those that clients added.
    Count(Value),
    /// Changes the resource with this URI, whose note is its version.
    Update(Value),
    /// Ends the listen requests that watch this URI.
    EndSubscriptions(Value),
    /// Keeps this call's fate in the note with this key.
    Track(Value),
    /// `{key, default, wait_ms}`: reads a note into `note`, first waiting up to `wait_ms` while it says `running`.
    Recall(Value),
    /// `{params, patience_ms}`: has the client sample as a task, and notes its result.
    SampleAsTask(Value),
    /// Notes how many tasks the client lists.
    CountClientTasks,
    /// `[key, value]`: leaves a note.
    Note(Value),
    /// `{url, authorization}`: puts the body of a GET on loopback into `note`.
    Fetch(Value),
    /// Closes the connection of a stream that the client can resume.
    Disconnect,
}

/// Why a fixture ends before its own result.
pub enum Halt {
    Error(Error),
    InputRequired(Value),
    /// The user declined or dismissed an elicitation, with this action.
    Refused(String),
    /// The work failed, which a tool reports in its result.
    Failed(String),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// Notes a call as cancelled if it is dropped before it finishes.
struct Tracked<'a> {
    core: &'a Core,
    key: String,
    fate: &'static str,
}

impl Drop for Tracked<'_> {
    fn drop(&mut self) {
        self.core.notes.insert(std::mem::take(&mut self.key), self.fate.into());
    }
}

#[derive(Deserialize)]
struct Change {
    list: List,
    key: String,
    present: bool,
}

#[derive(Deserialize)]
struct Recall {
    key: String,
    default: Value,
    #[serde(default)]
    wait_ms: f64,
}

pub fn fill<T: DeserializeOwned>(template: &Value, scope: &Value) -> Result<T, Error> {
    let value =
        expand(template, scope).map_err(|name| Error::internal(format!("The fixture lacks {name}")))?;
    serde_json::from_value(value).map_err(|error| Error::internal(format!("The fixture is wrong: {error}")))
}

fn millis(count: f64) -> Duration {
    Duration::from_millis(count as u64)
}

impl Call<'_> {
    pub async fn perform(&self, list: List, fixture: &Fixture, arguments: Value) -> Result<Value, Error> {
        let uri = &self.params["uri"];
        let mut scope = json!({"arguments": arguments, "uri": uri, "unique": random_id(), "answers": {}});
        scope["user"] = self.peer.user().into();
        match (self.take_steps(fixture, &mut scope).await, &fixture.result, &fixture.text) {
            (Ok(()), Some(result), _) => fill(result, &scope),
            (Ok(()), None, Some(text)) => Ok(plain(list, fixture, uri, &text_of(&fill(text, &scope)?))),
            (Ok(()), None, None) => Ok(plain(list, fixture, uri, "Done.")),
            (Err(Halt::Refused(action)), ..) => {
                Ok(plain(list, fixture, uri, &format!("Not done: action={action}")))
            }
            (Err(Halt::InputRequired(result)), ..) => Ok(result),
            (Err(Halt::Failed(reason)), ..) if list == List::Tools => Ok(tool_error(&reason)),
            (Err(Halt::Failed(reason)), ..) => Err(Error::internal(reason)),
            (Err(Halt::Error(error)), ..) => Err(error),
        }
    }

    /// The round trip that has to precede a fixture's task, while it is not over.
    pub async fn ask_first(&self, fixture: &Fixture, arguments: &Value) -> Result<Option<Value>, Error> {
        let Some(Step::Ask(requests)) = fixture.steps.first().filter(|_| fixture.asks_first) else {
            return Ok(None);
        };
        let mut scope = json!({"arguments": arguments, "answers": {}});
        match Rounds::new(self, fixture).ask(fill(requests, &scope)?, &mut scope).await {
            Err(Halt::InputRequired(result)) => Ok(Some(result)),
            Err(Halt::Error(error)) => Err(error),
            _ => Ok(None),
        }
    }

    async fn take_steps(&self, fixture: &Fixture, scope: &mut Value) -> Result<(), Halt> {
        let (core, mut rounds, mut tracked) = (self.core, Rounds::new(self, fixture), None);
        for step in &fixture.steps {
            match step {
                Step::Sleep(time) => sleep(millis(fill(time, scope)?)).await,
                Step::SleepSeconds(time) => sleep(millis(fill::<f64>(time, scope)? * 1000.0)).await,
                Step::Progress(params) => self.progress(fill(params, scope)?),
                Step::Log(params) => self.log(fill(params, scope)?)?,
                Step::Notify(it) => self.notify(&text_of(&it["method"]), fill(&it["params"], scope)?),
                Step::Require(capability) => self.require([capability.as_str()])?,
                Step::Ask(requests) => rounds.ask(fill(requests, scope)?, scope).await?,
                Step::AskIfDeclared(requests) => {
                    rounds.ask_if_declared(fill(requests, scope)?, scope).await?
                }
                Step::Patience(time) => rounds.patience = millis(fill(time, scope)?),
                Step::Fail(error) => return Err(fill::<Error>(error, scope)?.into()),
                Step::Announce(list) => self.announce_change(fill(list, scope)?),
                Step::Change(change) => {
                    let Change { list, key, present } = fill(change, scope)?;
                    self.change_list(list, &key, present)?;
                }
                Step::Count(list) => {
                    scope["note"] = core.catalog().items(fill(list, scope)?, self.revision).count().into()
                }
                Step::Update(uri) => {
                    let uri: String = fill(uri, scope)?;
                    let version = core.notes.get(&uri).and_then(|version| version.as_u64()).unwrap_or(1);
                    core.notes.insert(uri.clone(), (version + 1).into());
                    core.hub.announce_update(&uri);
                }
                Step::EndSubscriptions(uri) => core.hub.end_subscriptions(&fill::<String>(uri, scope)?),
                Step::Track(key) => {
                    let key: String = fill(key, scope)?;
                    core.notes.insert(key.clone(), "running".into());
                    tracked = Some(Tracked { core, key, fate: "cancelled" });
                }
                Step::Recall(recall) => scope["note"] = self.recall(fill(recall, scope)?).await,
                Step::SampleAsTask(it) => scope["note"] = self.sample_as_task(fill(it, scope)?).await?,
                Step::CountClientTasks => scope["note"] = self.count_client_tasks().await?.into(),
                Step::Note(note) => {
                    let (key, value) = fill(note, scope)?;
                    core.notes.insert(key, value);
                }
                Step::Fetch(request) => {
                    let request: Value = fill(request, scope)?;
                    let body = fetch(&text_of(&request["url"]), request["authorization"].as_str()).await;
                    scope["note"] = body.map_err(Halt::Failed)?.into();
                }
                Step::Disconnect if self.outlet.resumable => {
                    self.outlet.emit(Event::default().with("retry", RETRY_MS))
                }
                Step::Disconnect => {}
            }
        }
        tracked.iter_mut().for_each(|tracked| tracked.fate = "finished");
        Ok(())
    }

    async fn recall(&self, Recall { key, default, wait_ms }: Recall) -> Value {
        let deadline = Instant::now() + millis(wait_ms);
        loop {
            match self.core.notes.get(&key) {
                Some(note) if note == "running" && Instant::now() < deadline => sleep(POLL).await,
                note => return note.unwrap_or(default),
            }
        }
    }
}
