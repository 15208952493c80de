//! When a server behind a URL goes down, every scenario that is running sees it. Only one that ran alone is blamed.

use std::sync::{Arc, atomic::Ordering};

use super::{Lane, NoVerdict, Schedule, plan::Job};
use crate::{client::Connection, finding::Gap, scenario::Played};

impl Schedule<'_> {
    /// Plays the job. If it finds the server gone and we can start that again, it is repeated with nothing beside it.
    pub async fn play(&self, lane: &Lane, job: &Job, shared: &Arc<Connection>) -> Played {
        let _calm = self.calm_for(job).await;
        let played = {
            let _slot = self.slots.acquire().await;
            self.attempt(lane, job, shared).await
        };
        // A restart has cost every session.
        let restarted = self.launched.is_some_and(|launched| launched.was_restarted());
        if !(played.went_down || played.starved && restarted) {
            return played;
        }
        let _all = self.slots.acquire_many(self.jobs).await;
        if self.restart().await
            && let Ok(fresh) = self.connect(lane).await
        {
            let played = self.attempt(lane, job, &fresh).await;
            fresh.close().await;
            self.restart().await;
            return played;
        }
        let is_first = !self.is_down.swap(true, Ordering::Relaxed);
        if is_first && self.jobs == 1 {
            return played;
        }
        let reason = "the server went down during the run; --jobs 1 shows which request causes that";
        let gap = Gap::new(self.dialer.allowance.fall_short(reason.into()));
        Played { ledger: lane.untested(job.scenario, &gap), ..played }
    }

    /// A new connection, to a restarted server if need be.
    pub async fn reconnect(&self, lane: &Lane) -> Result<Arc<Connection>, NoVerdict> {
        match self.connect(lane).await {
            Err(failure) if self.launched.is_some() => {
                let _all = self.slots.acquire_many(self.jobs).await;
                if self.restart().await { self.connect(lane).await } else { Err(failure) }
            }
            connected => connected,
        }
    }

    async fn connect(&self, lane: &Lane) -> Result<Arc<Connection>, NoVerdict> {
        let connection = self.dialer.dial(lane.transport, lane.inventory.profile.clone()).await?;
        let greeting = connection.open().await?.greeting;
        if greeting.response().is_some() && greeting.hindrance().is_none() {
            return Ok(connection);
        }
        let reason = format!(
            "the server stopped answering during the run: a new connection got {}",
            greeting.summary()
        );
        Err(NoVerdict { reason, log: connection.log_tail().await })
    }

    /// Whether we own the server, and it now listens.
    async fn restart(&self) -> bool {
        let Some(launched) = self.launched else { return false };
        launched.revive().await
    }
}
