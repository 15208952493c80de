//! Going on after a call that got no reply.

use std::sync::Arc;

use super::{Lane, NoVerdict, Schedule};
use crate::{
    client::{Connection, Dialogue, Outcome},
    spec::Transport,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setback {
    /// The process, the connection or the session has ended.
    Loss,
    /// The tool may still be running.
    Hang,
}

impl Setback {
    pub fn of(dialogue: &Dialogue) -> Option<Self> {
        match dialogue.last().outcome() {
            Outcome::Silent => Some(Self::Hang),
            _ => (dialogue.is_unanswered() || dialogue.last().status() == Some(404)).then_some(Self::Loss),
        }
    }
}

impl Schedule<'_> {
    pub fn owns_server(&self, lane: &Lane) -> bool {
        lane.transport == Transport::Stdio || self.launched.is_some()
    }

    /// If it is ours to stop. Left running, it would be blamed for whatever it neglects.
    pub async fn stop_busy_server(&self, connection: &Connection) {
        connection.stop_process().await;
        if let Some(launched) = self.launched {
            launched.halt().await;
        }
    }

    /// That connection if it still serves, or else a new one, to a restarted server if need be.
    pub async fn recover(
        &self,
        lane: &Lane,
        old: &Arc<Connection>,
        setback: Option<Setback>,
    ) -> Result<Arc<Connection>, NoVerdict> {
        let is_ours = self.owns_server(lane);
        let is_hung = setback == Some(Setback::Hang);
        if !(is_ours && is_hung) && old.is_alive().await {
            return Ok(Arc::clone(old));
        }
        let advice = "give its command after the URL, so that it can be restarted";
        if is_hung && !is_ours {
            return Err(format!("the server has been silent since a call that got no reply; {advice}").into());
        }
        old.close().await;
        if let Some(launched) = self.launched {
            launched.revive_anyway().await;
        }
        self.reconnect(lane).await.map_err(|failure| match is_ours {
            true => failure,
            false => NoVerdict { reason: format!("{}; {advice}", failure.reason), ..failure },
        })
    }
}
