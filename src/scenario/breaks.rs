//! Whose fault it is when a network connection breaks.

use std::sync::Arc;

use super::{Binding, Played, Stage, binding::Obstacle, play::Play};
use crate::{
    client::{Connection, Exchange},
    finding::Breach,
    spec::{ABSENT_NAME, Transport, message, subscription::LISTEN},
    transport::Intent,
};

/// Enough that a network which loses one request in three is hardly ever mistaken for it.
const CONFIRMATIONS: usize = 4;

impl Play<'_> {
    /// It counts against the server only if that has gone with it, or breaks it for this request every time.
    pub(super) async fn account_for_break(&self, seen: &mut Binding, played: &mut Played) {
        let dropped = seen.obstacle == Some(Obstacle::Dropped);
        let lost_marker = seen.value["alive"] == false && self.stage.transport != Transport::Stdio;
        let goes_down = (dropped || lost_marker) && !played.went_down && self.server_is_down().await;
        played.went_down |= goes_down;
        if !dropped {
            return;
        }
        let was_owed = seen.evidence.first().is_some_and(|it| it.intent() == Some(Intent::Proper))
            && seen.value["request"].get("id").is_some();
        let instead = if was_owed && goes_down {
            Some("the server went down instead")
        } else if was_owed && !played.went_down && self.always_breaks(seen).await {
            Some("the connection broke each time, while other requests were served")
        } else {
            None
        };
        if let Some(instead) = instead {
            let breach = Breach::new("a result or an error", instead, seen.evidence.clone());
            played.ledger.judge("jsonrpc.request-answered", Some(breach));
        }
        let counts = played.went_down || instead.is_some();
        seen.obstacle = Some(if counts { Obstacle::NoReply } else { Obstacle::Hindrance });
    }

    /// A new connection that no observer judges, and its opening.
    async fn open_another(&self) -> Option<(Arc<Connection>, Exchange)> {
        let Stage { dialer, transport, profile, .. } = self.stage;
        let connection = dialer.dial(transport, profile.clone()).await.ok()?;
        connection.disregard();
        let greeting = connection.open().await.ok()?.greeting;
        Some((connection, greeting))
    }

    async fn server_is_down(&self) -> bool {
        let Some((connection, greeting)) = self.open_another().await else { return true };
        connection.close().await;
        greeting.was_dropped()
    }

    async fn always_breaks(&self, seen: &Binding) -> bool {
        let Some((_, exchange)) = &seen.exchange else { return false };
        let request = exchange.request();
        // A tool must not run twice. A subscription may be cut, and so may a stream that can be resumed.
        let may_repeat = |method: &&str| match *method {
            "tools/call" => request["params"]["name"] == ABSENT_NAME,
            method => method != LISTEN && exchange.last_event_id().is_none(),
        };

        let Some(method) = message::method(request).filter(may_repeat) else { return false };
        for _ in 0..CONFIRMATIONS {
            // On HTTP+SSE the break takes the session with it.
            let Some((connection, greeting)) = self.open_another().await else { return false };
            let again = connection.call(method, request.get("params").cloned(), &self.scenario.id).await;
            connection.close().await;
            if !(greeting.result().is_some() && again.is_ok_and(|it| it.was_dropped())) {
                return false;
            }
        }
        true
    }
}
