//! The steps that send something new: `call`, `notify`, `send` and `http`.

use std::sync::Arc;

use bytes::Bytes;
use http::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Step;
use crate::{
    client::{Connection, Outgoing, Wait},
    scenario::{
        Binding, ConnectionKind, missing_role,
        play::{Halt, Play},
    },
    spec::{Era, Transport, message::META_CLIENT_CAPABILITIES, subscription::LISTEN, task},
    transport::Intent,
};

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "a method, or a map of method or role, params, id, capabilities and patch")]
pub(super) enum Message {
    Method(String),
    Full(Box<Parts>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Parts {
    method: Option<String>,
    /// Gives the method and params; `params` is merged into them.
    role: Option<String>,
    params: Option<Value>,
    id: Option<Value>,
    /// What this one modern request declares.
    capabilities: Option<Value>,
    /// A JSON merge patch for the finished message.
    patch: Option<Value>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Raw {
    text: Option<String>,
    json: Option<Value>,
    /// As one JSON array.
    batch: Option<Vec<Member>>,
    /// As lines in one write to stdin.
    lines: Option<Vec<Member>>,
    /// Writes to stdin in two pieces, cut at this byte.
    split_at: Option<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    call: Option<Message>,
    notify: Option<Message>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Verb {
    Get,
    Delete,
}

impl Message {
    pub fn role(&self) -> Option<&str> {
        if let Self::Full(parts) = self { parts.role.as_deref() } else { None }
    }

    pub fn is_patched(&self) -> bool {
        matches!(self, Self::Full(parts) if parts.patch.is_some())
    }

    pub fn build(&self, play: &Play, connection: &Connection, is_request: bool) -> Result<Value, Halt> {
        let compose = |method: &str, params| match is_request {
            true => connection.request(method, params),
            false => connection.notification(method, params),
        };
        let parts = match self {
            Self::Method(method) => return Ok(compose(&play.expand_text(method)?, None)),
            Self::Full(parts) => parts,
        };
        let expand = |part: &Option<Value>| part.as_ref().map(|template| play.expand(template)).transpose();
        let mut message = match (&parts.role, &parts.method) {
            (Some(role), _) => {
                let role = play.expand_text(role)?;
                let player = play.binding("roles").and_then(|roles| roles.value.get(&role));
                let player = player.ok_or_else(|| Halt::Untested(missing_role(&role)))?;
                let mut params = play.expand(&player["params"])?;
                overlay(&mut params, expand(&parts.params)?.unwrap_or(json!({})));
                compose(player["method"].as_str().unwrap_or_default(), Some(params))
            }
            (None, Some(method)) => compose(&play.expand_text(method)?, expand(&parts.params)?),
            (None, None) => return Err(Halt::Error("a message has neither method nor role".into())),
        };
        if let Some(id) = expand(&parts.id)? {
            message["id"] = id;
        }
        if let Some(capabilities) =
            expand(&parts.capabilities)?.filter(|_| connection.revision().era() == Era::Modern)
        {
            overlay(&mut message, json!({"params": {"_meta": {META_CLIENT_CAPABILITIES: null}}}));
            overlay(&mut message, json!({"params": {"_meta": {META_CLIENT_CAPABILITIES: capabilities}}}));
        }
        if let Some(patch) = expand(&parts.patch)? {
            json_patch::merge(&mut message, &patch);
        }
        Ok(message)
    }
}

/// As a merge patch, except that null is a value like any other.
fn overlay(base: &mut Value, top: Value) {
    match (base, top) {
        (Value::Object(base), Value::Object(top)) => {
            top.into_iter().for_each(|(key, value)| overlay(base.entry(key).or_insert(Value::Null), value));
        }
        (base, top) => *base = top,
    }
}

/// What a step sends, and what holds unless the step says otherwise.
pub(super) struct Sending {
    pub verb: Method,
    pub bodies: Vec<Bytes>,
    pub flawed: bool,
    pub wait: Wait,
}

impl Sending {
    pub fn message(message: &Value, flawed: bool, wait: Wait) -> Self {
        Self { verb: Method::POST, bodies: vec![message.to_string().into()], flawed, wait }
    }
}

impl Step {
    pub(super) async fn call(&self, play: &Play<'_>, message: &Message) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let request = message.build(play, &connection, true)?;
        self.transmit(play, &connection, Sending::message(&request, message.is_patched(), Wait::Reply)).await
    }

    pub(super) async fn notify(&self, play: &Play<'_>, message: &Message) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let notification = message.build(play, &connection, false)?;
        self.transmit(play, &connection, Sending::message(&notification, message.is_patched(), Wait::Quiet))
            .await
    }

    pub(super) async fn send_raw(&self, play: &Play<'_>, raw: &Raw) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let build = |members: &[Member]| -> Result<Vec<Value>, Halt> {
            let messages = members
                .iter()
                .filter_map(|it| Some((it.call.as_ref().or(it.notify.as_ref())?, it.call.is_some())));
            messages.map(|(message, is_request)| message.build(play, &connection, is_request)).collect()
        };
        let (bodies, flawed) = match raw {
            Raw { text: Some(text), .. } => (vec![play.expand_text(text)?], true),
            Raw { json: Some(json), .. } => (vec![play.expand(json)?.to_string()], true),
            Raw { batch: Some(members), .. } => (vec![Value::from(build(members)?).to_string()], false),
            Raw { lines: Some(members), .. } => {
                (build(members)?.iter().map(Value::to_string).collect(), false)
            }
            _ => return Err(Halt::Error("`send` needs text, json, batch or lines".into())),
        };
        let bodies = bodies.into_iter().map(Bytes::from).collect();
        self.transmit(play, &connection, Sending { verb: Method::POST, bodies, flawed, wait: Wait::Brief })
            .await
    }

    pub(super) async fn http(&self, play: &Play<'_>, verb: Verb) -> Result<Binding, Halt> {
        // A server may hold back the head of an event stream until it has an event.
        let (verb, wait) = match verb {
            Verb::Get => (Method::GET, Wait::Brief),
            Verb::Delete => (Method::DELETE, Wait::Reply),
        };
        self.transmit(
            play,
            &self.connection(play)?,
            Sending { verb, bodies: Vec::new(), flawed: false, wait },
        )
        .await
    }

    pub(super) async fn transmit(
        &self,
        play: &Play<'_>,
        connection: &Arc<Connection>,
        sending: Sending,
    ) -> Result<Binding, Halt> {
        let changes_headers = !self.headers.is_empty() && connection.transport != Transport::Stdio;
        let flawed = self.flawed.unwrap_or(sending.flawed || changes_headers);
        let mut outgoing = Outgoing::new(
            sending.verb,
            &play.scenario.id,
            if flawed { Intent::Flawed } else { Intent::Proper },
        );
        outgoing.bodies = sending.bodies;
        outgoing.split_at = self.send.as_ref().and_then(|raw| raw.split_at);
        (outgoing.title_case, outgoing.latin1, outgoing.anonymous) =
            (self.title_case, self.latin1, self.anonymous);
        for (name, value) in &self.headers {
            let value = value.as_ref().map(|value| play.expand_text(value)).transpose()?;
            outgoing.headers.push((play.expand_text(name)?, value));
        }
        let _answering = play.expand_answers(self.answers.as_ref())?.map(|answers| {
            let call = serde_json::from_slice(outgoing.bodies.first().map_or(&[], |body| body)).ok();
            let shared = play.scenario.connection == ConnectionKind::Shared;
            connection.answer_with(answers, shared.then_some(&call.unwrap_or_default()))
        });
        let mut exchange = connection.send(outgoing)?;
        let is_plain_request = !flawed && exchange.request().get("id").is_some();
        exchange.claims_strays = !is_plain_request && play.scenario.connection != ConnectionKind::Shared;
        let may_last =
            matches!(exchange.request()["method"].as_str(), Some(LISTEN | "tools/call" | task::RESULT));
        let id = &exchange.request()["id"];
        if may_last && (id.is_string() || id.is_i64()) {
            play.left_open.lock().unwrap().push((Arc::clone(connection), exchange.clone()));
        }
        Ok(self.settle(play, connection, exchange, sending.wait).await)
    }
}
