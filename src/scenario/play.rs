//! One scenario, step by step, on one revision.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use futures::future::join_all;
use serde_json::Value;

use super::{
    Binding, ConnectionKind, Scenario, Variables,
    binding::Obstacle,
    expect::{spoken, unexpected},
    missing_role,
    steps::Step,
};
use crate::{
    client::{Answers, Connection, Dialer, Exchange, Profile},
    finding::{Gap, Ledger},
    pattern::template::{self, Scope},
    spec::{Transport, UNIQUE_PREFIX},
};

/// What the run lends to a scenario.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub dialer: &'a Dialer,
    pub transport: Transport,
    pub profile: &'a Profile,
    pub facts: &'a Variables,
    pub shared: &'a Arc<Connection>,
}

pub struct Played {
    pub ledger: Ledger,
    /// A reply failed to come, perhaps because another scenario had brought the server down.
    pub starved: bool,
    /// A limit or a gateway hid a reply, which it may not do if the scenario has the connection to itself.
    pub hindered: bool,
    /// A network connection broke, and the server took no new one.
    pub went_down: bool,
}

/// Why a scenario cannot go on.
pub(super) enum Halt {
    Untested(Gap),
    /// Our own mistake.
    Error(String),
}

impl From<String> for Halt {
    fn from(error: String) -> Self {
        Self::Error(error)
    }
}

pub(super) struct Play<'a> {
    pub stage: Stage<'a>,
    pub scenario: &'a Scenario,
    pub variables: Variables,
    /// By name; the one that steps use by default is "".
    pub connections: HashMap<String, Arc<Connection>>,
    /// The requests that could outlast the scenario, and that it has not cancelled.
    pub left_open: Mutex<Vec<(Arc<Connection>, Exchange)>>,
}

impl Scope for Play<'_> {
    fn variable(&self, name: &str) -> Option<&Value> {
        self.binding(name).map(|binding| &*binding.value)
    }
}

pub async fn play(scenario: &Scenario, item: &Value, stage: Stage<'_>) -> Played {
    let unique = Value::from(format!("{UNIQUE_PREFIX}{:016x}", fastrand::u64(..)));
    let variables = [("item".into(), item.clone().into()), ("unique".into(), unique.into())].into();
    let mut play =
        Play { stage, scenario, variables, connections: HashMap::new(), left_open: Mutex::default() };
    let mut played = Played {
        ledger: Ledger::new(stage.profile.revision, stage.transport),
        starved: false,
        hindered: false,
        went_down: false,
    };
    if let Err((place, halt)) = play.run(&mut played).await {
        let ledger = &mut played.ledger;
        let remaining = scenario.steps[place..].iter().flat_map(|step| step.expect.iter());
        let mut rules: Vec<_> = remaining
            .filter_map(|it| it.rule_on(ledger.revision, ledger.transport))
            .map(|rule| &*rule.id)
            .collect();
        match halt {
            Halt::Untested(gap) => rules.iter().for_each(|rule| ledger.untested(rule, gap.clone())),
            Halt::Error(error) => {
                // A scenario that only makes traffic has no rule of its own to show the mistake on.
                rules.extend(rules.is_empty().then_some("schema.messages-match"));
                rules.iter().for_each(|rule| ledger.error(rule, &format!("{}: {error}", scenario.id)));
            }
        }
    }
    play.clean_up().await;
    played
}

impl Play<'_> {
    /// Fails with the place of the first step whose expectations were not judged.
    async fn run(&mut self, played: &mut Played) -> Result<(), (usize, Halt)> {
        self.take_connection().await.map_err(|halt| (0, halt))?;
        for (place, step) in self.scenario.steps.iter().enumerate() {
            self.step(step, played).await.map_err(|halt| (place, halt))?;
        }
        Ok(())
    }

    async fn take_connection(&mut self) -> Result<(), Halt> {
        let connection = match self.scenario.connection {
            ConnectionKind::Shared | ConnectionKind::Exclusive | ConnectionKind::Alone => {
                Arc::clone(self.stage.shared)
            }
            kind => {
                let mut profile = self.stage.profile.clone();
                if let Some(capabilities) = &self.scenario.capabilities {
                    profile.capabilities = self.expand(capabilities)?;
                }
                let dialed = self.stage.dialer.dial(self.stage.transport, profile).await;
                let (connection, opening) = self.adopt("", dialed, kind == ConnectionKind::Own).await?;
                if opening.exchange.is_some() {
                    self.variables.insert("opening".into(), opening);
                }
                connection
            }
        };
        if let Some(answers) = &self.scenario.answers {
            connection.adjust(|profile| profile.answers = answers.clone());
        }
        if let Some(stream) = connection.stream() {
            self.variables.insert(
                "stream".into(),
                Binding { exchange: Some((Arc::clone(&connection), stream)), ..Binding::default() },
            );
        }
        self.connections.insert(String::new(), connection);
        Ok(())
    }

    /// Takes on a new connection under `name`, and opens it if asked. The binding is its opening.
    pub async fn adopt(
        &mut self,
        name: &str,
        dialed: Result<Arc<Connection>, String>,
        open: bool,
    ) -> Result<(Arc<Connection>, Binding), Halt> {
        let failed = |why| Halt::Untested(Gap::new(format!("another connection could not be made: {why}")));
        let connection = dialed.map_err(failed)?;
        self.connections.insert(name.into(), Arc::clone(&connection));
        if !open {
            return Ok((connection, Binding::default()));
        }
        let greeting = connection.open().await?.greeting;
        if greeting.result().is_none() || connection.revision() != self.stage.profile.revision {
            return Err(failed(format!("opening it got {}", greeting.summary())));
        }
        let opening = Binding::of_exchange(&connection, greeting);
        Ok((connection, opening))
    }

    async fn step(&mut self, step: &Step, played: &mut Played) -> Result<(), Halt> {
        if let Some(role) = step.uncast_role(self) {
            let ledger = &mut played.ledger;
            let (revision, transport) = (ledger.revision, ledger.transport);
            let rules = step.expect.iter().filter_map(|it| it.rule_on(revision, transport));
            rules.for_each(|rule| ledger.untested(&rule.id, missing_role(&role)));
            return Ok(());
        }
        let mut seen = step.perform(self).await?;
        self.account_for_break(&mut seen, played).await;
        if seen.obstacle == Some(Obstacle::Hindrance) {
            (played.starved, played.hindered) = (true, true);
            return Err(Halt::Untested(unexpected(&seen, None)));
        }
        let session_lost = seen.value["status"] == 404 && self.stage.shared.has_session();
        played.starved |= seen.obstacle == Some(Obstacle::NoReply) || session_lost;
        // Bound first, so that the step's own patterns can refer to it.
        let name = step.name.clone().unwrap_or_else(|| "last".into());
        self.variables.insert(name.clone(), seen);
        let seen = &self.variables[&name];
        if step.given.as_ref().is_some_and(|given| !given.matches_in(&seen.value, self)) {
            let reason =
                step.otherwise.as_ref().filter(|_| seen.obstacle.is_none()).map(|text| spoken(text, self));
            return Err(Halt::Untested(unexpected(seen, reason)));
        }
        for expectation in step.expect.iter() {
            expectation.judge(seen, self, &mut played.ledger);
        }
        Ok(())
    }

    async fn clean_up(&self) {
        let left_open = std::mem::take(&mut *self.left_open.lock().unwrap());
        join_all(left_open.into_iter().map(async |(connection, open)| connection.abandon(open).await)).await;
        let shared = self.stage.shared;
        if self.scenario.answers.is_some() {
            shared.adjust(|profile| profile.answers = self.stage.profile.answers.clone());
        }
        let own = self.connections.values().filter(|connection| !Arc::ptr_eq(connection, shared));
        join_all(own.map(|connection| connection.close())).await;
    }

    pub fn binding(&self, name: &str) -> Option<&Binding> {
        self.variables.get(name).or_else(|| self.stage.facts.get(name))
    }

    /// Most references lead into what the server sent, so one that names nothing leaves the rule untested.
    pub fn expand(&self, template: &Value) -> Result<Value, Halt> {
        template::expand(template, self).map_err(lacking)
    }

    pub fn expand_answers(&self, template: Option<&Value>) -> Result<Option<Answers>, Halt> {
        let Some(template) = template else { return Ok(None) };
        serde_json::from_value(self.expand(template)?)
            .map_err(|error| Halt::Error(format!("answers: {error}")))
    }

    pub fn expand_text(&self, template: &str) -> Result<String, Halt> {
        template::expand_text(template, self).map_err(lacking)
    }
}

pub(super) fn lacking(reference: String) -> Halt {
    Halt::Untested(Gap::new(format!("the server gave nothing for {reference}")))
}
