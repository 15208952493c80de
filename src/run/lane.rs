//! One revision's part of the run, and the order in which its scenarios are played.

use std::sync::{Arc, Mutex, OnceLock, atomic::AtomicBool};

use futures::{FutureExt, future::join_all};
use serde_json::Value;
use tokio::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, Semaphore};

use super::{
    Event, Launched, NoVerdict, Options,
    detect::{Accepted, Detection},
    inventory::{self, Inventory},
    own,
    plan::Job,
};
use crate::{
    client::{Connection, Dialer, Walk},
    finding::{Gap, Ledger},
    scenario::{Broadcast, ConnectionKind, Once, Played, Scenario, Stage, play},
    spec::{Revision, Transport, message::declares},
};

pub(super) struct Lane {
    pub revision: Revision,
    pub transport: Transport,
    pub inventory: Inventory,
    pub ledger: Mutex<Ledger>,
    /// The tools, as listed at the end of the run.
    pub relisted: OnceLock<Walk>,
    pub own: Mutex<own::Played>,
    has_own: bool,
    pub opened: Arc<Connection>,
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
            own: Mutex::default(),
            has_own: !options.scenarios.all().is_empty(),
            opened: Arc::clone(&accepted.connection),
        })
    }

    /// For a revision that we were not let in to try. The connection is one that was refused.
    pub fn unopened(revision: Revision, refused: Arc<Connection>) -> Self {
        let (transport, profile) = (refused.transport, refused.profile());
        let facts = ["server", "roles"].map(|name| (name.into(), Value::Null.into())).into();
        let (inventory, ledger) =
            (Inventory { facts, profile, tools: None }, Ledger::new(revision, transport).into());
        let (has_own, own, relisted) = Default::default();
        Self { revision, transport, inventory, ledger, has_own, own, relisted, opened: refused }
    }

    pub fn instance(&self) -> usize {
        self.inventory.profile.instance
    }

    pub fn fact(&self, name: &str) -> &Value {
        &self.inventory.facts[name].value
    }

    pub fn untested(&self, scenario: &Scenario, gap: &Gap) -> Ledger {
        let mut ledger = Ledger::new(self.revision, self.transport);
        scenario
            .rules_on(self.revision, self.transport)
            .for_each(|rule| ledger.untested(&rule.id, gap.clone()));
        ledger
    }

    /// The capability, if the server is known not to declare it.
    pub fn lacks<'a>(&self, capability: &'a str) -> Option<&'a str> {
        let capabilities = &self.fact("server")["capabilities"];
        (!capabilities.is_null() && !declares(capabilities, capability)).then_some(capability)
    }
}

pub(super) struct Schedule<'a> {
    pub dialer: &'a Dialer,
    pub launched: Option<&'a Launched>,
    /// The server has gone down, and we cannot start it again.
    pub is_down: AtomicBool,
    pub jobs: u32,
    pub lanes: &'a [Arc<Lane>],
    pub slots: Semaphore,
    broadcasts: RwLock<()>,
    pub on_event: &'a (dyn Fn(Event) + Sync),
}

impl<'a> Schedule<'a> {
    pub fn new(
        dialer: &'a Dialer,
        launched: Option<&'a Launched>,
        lanes: &'a [Arc<Lane>],
        jobs: usize,
        on_event: &'a (dyn Fn(Event) + Sync),
    ) -> Self {
        let jobs = jobs.min(u16::MAX.into());
        let (slots, jobs) = (Semaphore::new(jobs), jobs as u32);
        Self {
            dialer,
            launched,
            is_down: false.into(),
            jobs,
            lanes,
            slots,
            broadcasts: RwLock::default(),
            on_event,
        }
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
            let shared =
                if self.dialer.is_serial() { self.reconnect(lane).await? } else { Arc::clone(&lane.opened) };
            let starved = self.play_together(lane, &shared, of_kind(&[ConnectionKind::Shared])).await;
            let in_turn = starved.into_iter().chain(of_kind(&[ConnectionKind::Exclusive])).collect();
            self.play_in_turn(lane, shared, in_turn).await
        };
        if self.dialer.is_serial() {
            self.dialer.each(apart.map(|job| job.map(Ok::<_, NoVerdict>))).await?;
            return on_shared.await;
        }
        tokio::join!(join_all(apart), on_shared).1
    }

    /// Returns the jobs to play again, because they were hindered, or the server went down and any may have done it.
    async fn play_together<'j>(
        &self,
        lane: &Lane,
        shared: &Arc<Connection>,
        jobs: impl Iterator<Item = &'j Job>,
    ) -> Vec<&'j Job> {
        let attempts = jobs.map(|job| async move {
            let played = self.play(lane, job, shared).await;
            if played.starved {
                return Some((job, played));
            }
            self.record(lane, job, played.ledger);
            None
        });
        shared.allow_hurry(true);
        let starved: Vec<_> = join_all(attempts).await.into_iter().flatten().collect();
        let is_gone = !starved.is_empty() && !shared.is_alive().await;
        shared.allow_hurry(false);
        let (again, done): (Vec<_>, _) =
            starved.into_iter().partition(|(_, played)| is_gone || played.hindered);
        done.into_iter().for_each(|(job, played)| self.record(lane, job, played.ledger));
        again.into_iter().map(|(job, _)| job).collect()
    }

    async fn play_in_turn(
        &self,
        lane: &Lane,
        mut shared: Arc<Connection>,
        jobs: Vec<&Job>,
    ) -> Result<Arc<Connection>, NoVerdict> {
        for (place, job) in jobs.iter().enumerate() {
            if !shared.is_usable().await {
                shared.close().await;
                shared = self
                    .reconnect(lane)
                    .await
                    .inspect_err(|failure| abandon(lane, &jobs[place..], failure))?;
            }
            self.record(lane, job, self.play(lane, job, &shared).await.ledger);
        }
        if !lane.may_call_tools() && !lane.has_own {
            shared.close().await;
        }
        Ok(shared)
    }

    pub async fn calm_for(
        &self,
        job: &Job,
    ) -> (Option<RwLockWriteGuard<'_, ()>>, Option<RwLockReadGuard<'_, ()>>) {
        match job.scenario.broadcast {
            Some(Broadcast::Causes) => (Some(self.broadcasts.write().await), None),
            Some(Broadcast::Avoids) => (None, Some(self.broadcasts.read().await)),
            None => (None, None),
        }
    }

    pub async fn attempt(&self, lane: &Lane, job: &Job, shared: &Arc<Connection>) -> Played {
        let Inventory { facts, profile, .. } = &lane.inventory;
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
    for job in jobs {
        lane.ledger.lock().unwrap().merge(lane.untested(job.scenario, &Gap::new(&failure.reason)));
    }
}
