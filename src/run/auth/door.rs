//! One request that needs credentials, sent by one caller after another.

use std::{collections::HashSet, sync::Arc};

use serde_json::{Value, json};

use crate::{
    client::{Caller, Connection, Dialer, Exchange, LISTS, Outcome, Profile},
    oauth::{Challenge, challenges},
    run::Lane,
    spec::{ABSENT_NAME, Transport},
    transport::{Frame, Intent},
};

pub const SCENARIO: &str = "auth/tokens";

#[derive(Clone)]
pub struct Door<'a> {
    dialer: &'a Dialer,
    transport: Transport,
    profile: Profile,
    /// A method and its params. Without one, the opening is the request.
    pub request: Option<(String, Option<Value>)>,
}

impl<'a> Door<'a> {
    pub fn front(dialer: &'a Dialer, transport: Transport, profile: Profile) -> Self {
        Self { dialer, transport, profile, request: None }
    }

    pub fn to(&self, method: &str, params: Option<Value>) -> Self {
        Self { request: Some((method.into(), params)), ..self.clone() }
    }

    /// A server may protect only some methods, so there are several to try. None runs a tool that has no role.
    pub fn all(dialer: &'a Dialer, lane: &Lane) -> Vec<Self> {
        let front = Self::front(dialer, lane.transport, lane.inventory.profile.clone());
        let samples = lane.fact("samples");
        let lists =
            LISTS.iter().filter(|list| list.name == list.capability && lane.lacks(list.name).is_none());
        let items = [
            ("resources/read", samples["resources"].get(0).map(|uri| json!({"uri": uri}))),
            ("prompts/get", samples["prompts"][0].get("params").cloned()),
            (
                "tools/call",
                lane.lacks("tools").is_none().then(|| json!({"name": ABSENT_NAME, "arguments": {}})),
            ),
        ];
        let items = items.into_iter().filter(|(_, params)| params.is_some());
        let requests = lists.map(|list| (list.method, None)).chain(items);
        let inner: Vec<_> = requests.map(|(method, params)| front.to(method, params)).collect();
        let scoped = front.to_role(lane, "scoped");
        [front].into_iter().chain(inner).chain(scoped).collect()
    }

    pub fn to_role(&self, lane: &Lane, role: &str) -> Option<Self> {
        let player = lane.fact("roles").get(role)?;
        Some(self.to(player["method"].as_str()?, Some(player["params"].clone())))
    }

    /// A connection of this caller's and the last answer of its opening.
    pub async fn enter(&self, caller: Caller) -> Result<(Arc<Connection>, Exchange), String> {
        let profile = Profile { caller: Some(caller), ..self.profile.clone() };
        let connection = self.dialer.dial(self.transport, profile).await?;

        let answer = match connection.stream().filter(|stream| stream.announced_endpoint().is_none()) {
            Some(refused) => refused,
            None => connection.open().await?.greeting,
        };
        Ok((connection, answer))
    }

    /// Each caller gets a connection of its own, since a session may belong to whoever opened it.
    pub async fn knock(&self, caller: Caller) -> Result<Exchange, String> {
        let (connection, mut answer) = self.enter(caller).await?;
        if let Some((method, params)) = self.request.as_ref().filter(|_| answer.result().is_some()) {
            answer = connection.call(method, params.clone(), SCENARIO).await?;
        }
        connection.close().await;
        Ok(answer)
    }
}

pub fn succeeded(answer: &Exchange) -> bool {
    answer.result().is_some_and(|result| result["isError"] != true)
}

/// Whether it got what the control got. For a made-up tool that is an error.
pub fn served_like(answer: &Exchange, control: &Exchange) -> bool {
    answer.response().is_some() && answer.summary() == control.summary()
}

/// Whether the server said yes or no, and not "later" or nothing.
pub fn is_settled(answer: &Exchange) -> bool {
    answer.hindrance().is_none()
        && matches!(answer.outcome(), Outcome::Result | Outcome::Error | Outcome::Refused)
}

pub fn challenges_of(answer: &Exchange) -> Vec<Challenge> {
    answer.head().and_then(|head| head.headers()).map(challenges).unwrap_or_default()
}

/// The frames of the lane's scenarios, by connection.
pub fn traffic(dialer: &Dialer, lane: &Lane) -> Vec<Vec<Arc<Frame>>> {
    let its_own = |it: &Arc<Connection>| it.is_judged() && it.revision() == lane.revision;
    dialer.connections().into_iter().filter(its_own).map(|it| it.transcript.frames()).collect()
}

/// Each proper request of the lane's scenarios that got this status, with the head of its answer.
pub fn answered_with(status: u16, dialer: &Dialer, lane: &Lane) -> Vec<[Arc<Frame>; 2]> {
    let in_one = |frames: Vec<Arc<Frame>>| -> Vec<_> {
        let heads = frames.iter().filter(|frame| frame.status().is_some_and(|it| it == status));
        let with_request = heads.filter_map(|head| {
            let mut before = frames[..head.index].iter().rev();
            let request = before.find(|frame| frame.stream == head.stream && frame.label.is_some())?;
            (request.intent() == Some(Intent::Proper)).then(|| [Arc::clone(request), Arc::clone(head)])
        });
        with_request.collect()
    };
    traffic(dialer, lane).into_iter().flat_map(in_one).collect()
}

/// The methods that got a 401 in the lane's scenarios.
pub fn turned_away(dialer: &Dialer, lane: &Lane) -> HashSet<String> {
    let method = |[request, _]: [Arc<Frame>; 2]| Some(request.values.first()?["method"].as_str()?.to_owned());
    answered_with(401, dialer, lane).into_iter().filter_map(method).collect()
}
