//! One revision's part of the run, and the order in which its scenarios are played.

use std::sync::{Arc, Mutex, OnceLock};

use futures::future::join_all;
use serde_json::Value;
use tokio::sync::{RwLock, Semaphore};

use super::{
    Event, NoVerdict, Options,
    detect::{Accepted, Detection},
    inventory::{self, Inventory},
    plan::Job,
};
use crate::{
    client::{Connection, Dialer},
    finding::{Gap, Ledger},
    scenario::{Broadcast, ConnectionKind, Once, Played, Stage, play},
    spec::{Revision, Transport, message::declares},
};

pub(super) struct Lane {
    pub revision: Revision,
    pub transport: Transport,
    pub inventory: Inventory,
    pub ledger: Mutex<Ledger>,
    /// The tools, as listed at the end of the run.
    pub relisted: OnceLock<Vec<Value>>,
    opened: Arc<Connection>,
}

impl Lane {
    pub async fn prepare(
        options: &Options,
        detection: &Detection,
        accepted: &Accepted,
    ) -> Result<Self, NoVerdict> {
        let (revision, transport) = (accepted.revision, detection.transport);
        let inventory = inventory::take(options, detection, accepted).await?;
        let ledger = Mutex::new(Ledger::new(revision, transport));
        Ok(Self {
            revision,
            transport,
            inventory,
            ledger,
            relisted: OnceLock::new(),
            opened: Arc::clone(&accepted.connection),
        })
    }

    pub fn instance(&self) -> usize {
        self.inventory.profile.instance
    }

    pub fn fact(&self, name: &str) -> &Value {
        &self.inventory.facts[name].value
    }

    /// The capability, if the server is known not to declare it.
    pub fn lacks<'a>(&self, capability: &'a str) -> Option<&'a str> {
        let capabilities = &self.fact("server")["capabilities"];
        (!capabilities.is_null() && !declares(capabilities, capability)).then_some(capability)
    }
}

pub(super) struct Schedule<'a> {
    dialer: &'a Dialer,
    pub lanes: &'a [Arc<Lane>],
    slots: Semaphore,
    broadcasts: RwLock<()>,
    on_event: &'a (dyn Fn(Event) + Sync),
}

impl<'a> Schedule<'a> {
    pub fn new(
        dialer: &'a Dialer,
        lanes: &'a [Arc<Lane>],
        jobs: usize,
        on_event: &'a (dyn Fn(Event) + Sync),
    ) -> Self {
        let slots = Semaphore::new(jobs.min(Semaphore::MAX_PERMITS));
        Self { dialer, lanes, slots, broadcasts: RwLock::default(), on_event }
    }

    /// Plays all but the scenarios that run `alone`, and returns the lane's connection.
    pub async fn run(&self, lane: &Lane, jobs: &[Job]) -> Result<Arc<Connection>, NoVerdict> {
        let of_kind = |kinds: &'static [ConnectionKind]| {
            jobs.iter().filter(move |job| kinds.contains(&job.scenario.connection))
        };
        let apart = of_kind(&[ConnectionKind::Own, ConnectionKind::Bare]).map(|job| async move {
            self.record(lane, job, self.play(lane, job, &lane.opened).await.ledger);
        });
        let on_shared = async {
            let starved = self.play_together(lane, of_kind(&[ConnectionKind::Shared])).await;
            self.play_in_turn(
                lane,
                starved.into_iter().chain(of_kind(&[ConnectionKind::Exclusive])).collect(),
            )
            .await
        };
        tokio::join!(join_all(apart), on_shared).1
    }

    /// Returns the jobs to play again, because the server went down and any of them may have done it.
    async fn play_together<'j>(&self, lane: &Lane, jobs: impl Iterator<Item = &'j Job>) -> Vec<&'j Job> {
        let attempts = jobs.map(|job| async move {
            let played = self.play(lane, job, &lane.opened).await;
            if played.starved {
                return Some((job, played.ledger));
            }
            self.record(lane, job, played.ledger);
            None
        });
        let starved: Vec<_> = join_all(attempts).await.into_iter().flatten().collect();
        if !starved.is_empty() && !lane.opened.is_alive().await {
            return starved.into_iter().map(|(job, _)| job).collect();
        }
        starved.into_iter().for_each(|(job, ledger)| self.record(lane, job, ledger));
        Vec::new()
    }

    async fn play_in_turn(&self, lane: &Lane, jobs: Vec<&Job>) -> Result<Arc<Connection>, NoVerdict> {
        let mut shared = Arc::clone(&lane.opened);
        for (place, job) in jobs.iter().enumerate() {
            if !shared.is_alive().await {
                shared.close().await;
                shared = self
                    .reconnect(lane)
                    .await
                    .inspect_err(|failure| abandon(lane, &jobs[place..], failure))?;
            }
            self.record(lane, job, self.play(lane, job, &shared).await.ledger);
        }
        if !lane.may_call_tools() {
            shared.close().await;
        }
        Ok(shared)
    }

    pub async fn reconnect(&self, lane: &Lane) -> Result<Arc<Connection>, NoVerdict> {
        let connection = self.dialer.dial(lane.transport, lane.inventory.profile.clone()).await?;
        let greeting = connection.open().await?.greeting;
        if greeting.response().is_some() {
            return Ok(connection);
        }
        let reason = format!(
            "the server stopped answering during the run: a new connection got {}",
            greeting.summary()
        );
        Err(NoVerdict { reason, log: connection.log_tail().await })
    }

    pub async fn play(&self, lane: &Lane, job: &Job, shared: &Arc<Connection>) -> Played {
        let _calm = match job.scenario.broadcast {
            Some(Broadcast::Causes) => (Some(self.broadcasts.write().await), None),
            Some(Broadcast::Avoids) => (None, Some(self.broadcasts.read().await)),
            None => (None, None),
        };
        let _slot = self.slots.acquire().await;
        let Inventory { facts, profile } = &lane.inventory;
        play(
            job.scenario,
            &job.item,
            Stage { dialer: self.dialer, transport: lane.transport, profile, facts, shared },
        )
        .await
    }

    pub fn record(&self, lane: &Lane, job: &Job, ledger: Ledger) {
        let scenario = job.scenario;
        if scenario.once == Some(Once::Always) {
            let others = self
                .lanes
                .iter()
                .filter(|it| it.revision != lane.revision && scenario.runs_on(it.revision, it.transport));
            others.for_each(|other| other.ledger.lock().unwrap().merge(ledger.clone()));
        }
        lane.ledger.lock().unwrap().merge(ledger);
        (self.on_event)(Event::Played { scenario: &scenario.id });
    }
}

fn abandon(lane: &Lane, jobs: &[&Job], failure: &NoVerdict) {
    let mut ledger = lane.ledger.lock().unwrap();
    for rule in jobs.iter().flat_map(|job| job.scenario.rules_on(lane.revision, lane.transport)) {
        ledger.untested(&rule.id, Gap::new(&failure.reason));
    }
}
