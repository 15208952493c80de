//! The steps of a scenario. Each does one thing, and comes to a binding that `given` and `expect` look at.

mod follow;
mod poll;
mod race;
mod real_tool;
mod retry;
mod send;
pub(super) mod tasks;
mod walk;

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;
use serde_json::Value;

use super::{
    Binding,
    expect::Expectation,
    play::{Halt, Play, lacking},
};
use crate::{
    client::{Caller, Connection, Wait},
    pattern::{Pattern, template::lookup},
    spec::data::OneOrMany,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    call: Option<send::Message>,
    call_real: Option<Value>,
    notify: Option<send::Message>,
    send: Option<send::Raw>,
    http: Option<send::Verb>,
    #[serde(rename = "await")]
    await_on: Option<String>,
    cancel: Option<String>,
    hang_up: Option<String>,
    retry: Option<retry::Retry>,
    race: Option<send::Message>,
    poll: Option<poll::Poll>,
    start_task: Option<send::Message>,
    on_task: Option<send::Message>,
    poll_task: Option<tasks::PollTask>,
    answer_task: Option<tasks::AnswerTask>,
    walk: Option<walk::Route>,
    connect: Option<Connect>,
    check: Option<String>,

    /// The connection, if not the scenario's own.
    on: Option<String>,
    /// Changes to the HTTP headers; null removes one.
    #[serde(default)]
    headers: BTreeMap<String, Option<String>>,
    #[serde(default)]
    title_case: bool,
    #[serde(default)]
    latin1: bool,
    #[serde(default)]
    anonymous: bool,
    /// By default, whatever has a patch, changed headers or raw content.
    flawed: Option<bool>,
    wait: Option<Wait>,
    until: Option<Pattern>,
    /// Also take in the requests and notifications on the connection's other streams.
    #[serde(default)]
    all_streams: bool,
    /// How the server's requests are answered while the step waits.
    answers: Option<Value>,
    /// Leave the step out if its role has no player.
    #[serde(default)]
    optional: bool,

    #[serde(rename = "as")]
    pub name: Option<String>,
    pub given: Option<Pattern>,
    pub otherwise: Option<String>,
    #[serde(default)]
    pub expect: OneOrMany<Expectation>,
}

/// Another connection, which over HTTP shares no TCP connection with the others.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Connect {
    #[serde(default)]
    bare: bool,
    capabilities: Option<Value>,
    to: Option<Replicas>,
    /// A bearer token in place of the user's.
    token: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Replicas {
    NextInstance,
    EachInstance,
}

impl Step {
    pub async fn perform(&self, play: &mut Play<'_>) -> Result<Binding, Halt> {
        match self {
            Self { call: Some(message), .. } => self.call(play, message).await,
            Self { call_real: Some(params), .. } => self.call_real(play, params).await,
            Self { notify: Some(message), .. } => self.notify(play, message).await,
            Self { send: Some(raw), .. } => self.send_raw(play, raw).await,
            Self { http: Some(verb), .. } => self.http(play, *verb).await,
            Self { await_on: Some(handle), .. } => self.await_on(play, handle).await,
            Self { cancel: Some(handle), .. } => self.cancel(play, handle).await,
            Self { hang_up: Some(handle), .. } => self.hang_up(play, handle).await,
            Self { retry: Some(retry), .. } => self.retry(play, retry).await,
            Self { race: Some(message), .. } => self.race(play, message).await,
            Self { poll: Some(poll), .. } => self.poll(play, poll).await,
            Self { start_task: Some(message), .. } => self.start_task(play, message).await,
            Self { on_task: Some(message), .. } => self.on_task(play, message).await,
            Self { poll_task: Some(poll), .. } => self.poll_task(play, poll).await,
            Self { answer_task: Some(answer), .. } => self.answer_task(play, answer).await,
            Self { walk: Some(route), .. } => self.walk(play, route).await,
            Self { connect: Some(connect), .. } => self.connect(play, connect).await,
            Self { check: Some(path), .. } => check(play, path),
            _ => Err(Halt::Error("a step does nothing".into())),
        }
    }

    /// Those that the scenario cannot do without.
    pub fn roles(&self) -> impl Iterator<Item = &str> {
        let polled = self.poll.iter().map(|poll| &poll.call);
        self.call
            .iter()
            .filter(|_| !self.optional)
            .chain(polled)
            .chain(&self.start_task)
            .chain(&self.on_task)
            .filter_map(send::Message::role)
    }

    pub fn crosses(&self) -> bool {
        self.connect.as_ref().is_some_and(|connect| connect.to.is_some())
    }

    /// The role that an optional step lacks.
    pub fn uncast_role(&self, play: &Play) -> Option<String> {
        let role = play.expand_text(self.call.as_ref().filter(|_| self.optional)?.role()?).ok()?;
        play.binding("roles")?.value.get(&role).is_none().then_some(role)
    }

    fn connection(&self, play: &Play) -> Result<Arc<Connection>, Halt> {
        let name = self.on.as_deref().unwrap_or_default();
        Ok(play.connections.get(name).cloned().ok_or(format!("there is no connection `{name}`"))?)
    }

    async fn connect(&self, play: &mut Play<'_>, connect: &Connect) -> Result<Binding, Halt> {
        let name = self.name.as_deref().ok_or("`connect` needs `as`".to_owned())?;
        let mut profile = play.stage.profile.clone();
        if let Some(capabilities) = &connect.capabilities {
            profile.capabilities = play.expand(capabilities)?;
        }
        if let Some(token) = &connect.token {
            profile.caller = Some(Caller::bearer(&play.expand_text(token)?));
        }
        let (dialer, transport) = (play.stage.dialer, play.stage.transport);
        let dialed = match connect.to {
            None => dialer.dial_apart(transport, profile).await,
            Some(Replicas::EachInstance) => dialer.dial_balanced(profile).await,
            Some(Replicas::NextInstance) => {
                profile.instance = dialer.instance_after(profile.instance);
                dialer.dial(transport, profile).await
            }
        };
        Ok(play.adopt(name, dialed, !connect.bare).await?.1)
    }
}

/// Looks again at a variable, or at a part of one.
fn check(play: &Play, path: &str) -> Result<Binding, Halt> {
    let path = play.expand_text(path)?;
    if let Some(whole) = play.binding(&path) {
        return Ok(whole.clone());
    }
    let value = lookup(&path, play).map_err(lacking)?.into_owned();
    let root = path.split(['.', '/']).next().and_then(|name| play.binding(name));
    Ok(Binding { evidence: root.map(|root| root.evidence.clone()).unwrap_or_default(), ..value.into() })
}
