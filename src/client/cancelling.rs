//! Giving up a request, in the way that the revision and transport prescribe.

use serde_json::{Value, json};

use super::{Connection, Exchange, Outcome, Outgoing};
use crate::{
    spec::{Era, Transport, message::CANCELLED, task},
    transport::Intent,
};

impl Connection {
    /// The notification that cancels a request. `None` where hanging up does that.
    pub fn cancellation(&self, exchange: &Exchange) -> Option<Value> {
        let by_hanging_up = self.transport == Transport::Http && self.revision().era() == Era::Modern;
        let params = json!({"requestId": exchange.request()["id"], "reason": "conformance check"});
        (!by_hanging_up).then(|| self.notification(CANCELLED, Some(params)))
    }

    /// Cancels a request that the server may still be working on, or the task that it became, and frees its stream.
    pub async fn abandon(&self, mut exchange: Exchange) {
        exchange.catch_up();
        if let Some(id) = exchange.result().and_then(task::in_result).and_then(task::id) {
            return self.cancel_tasks(|running| running == id).await;
        }
        // A dropped HTTP stream leaves a session's request running.
        let dropped = self.transport == Transport::Http
            && matches!(exchange.outcome(), Outcome::Accepted | Outcome::Closed);
        if exchange.outcome() != Outcome::Silent && !dropped {
            return;
        }
        if let Some(notification) = self.cancellation(&exchange)
            && let Ok(mut sent) = self.send(Outgoing::message(&notification, "closing", Intent::Marker))
        {
            self.await_arrival(&mut sent).await;
        }
        self.hang_up(&exchange).await;
    }
}
