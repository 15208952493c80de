//! The `race` step: cancellations that cross their responses.

use super::{Step, send::Message};
use crate::{
    client::Outgoing,
    scenario::{
        Binding,
        play::{Halt, Play},
    },
    spec::{Era, Transport},
    transport::Intent,
};

/// Rounds, and requests in each. On stdio they cost little, and a crossing takes only microseconds.
const ON_STDIO: (usize, usize) = (4, 8);
const BY_HANGING_UP: (usize, usize) = (1, 4);

impl Step {
    /// The server answers a burst from its start while we cancel it from its end, so the two have to meet.
    /// Comes to the marker that went unanswered between two bursts, if one did: no later request is waited for in full.
    pub(super) async fn race(&self, play: &Play<'_>, message: &Message) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let (rounds, burst) = match (connection.transport, connection.revision().era()) {
            (Transport::Stdio, _) => ON_STDIO,
            (Transport::Http, Era::Modern) => BY_HANGING_UP,
            // A cancellation in a POST of its own meets its response too seldom for a verdict that can be repeated.
            _ => return Ok(Binding::default()),
        };
        let send =
            |message: &_| connection.send(Outgoing::message(message, &play.scenario.id, Intent::Proper));
        for round in 0..rounds {
            if round > 0 {
                let marker = connection.send_marker().await?;
                if marker.response().is_none() {
                    return Ok(Binding::of_exchange(&connection, marker));
                }
            }
            let mut requests = Vec::new();
            for _ in 0..burst {
                requests.push(send(&message.build(play, &connection, true)?)?);
            }
            // Or we could hang up on what has not even left.
            connection.await_arrival(&mut requests[0]).await;
            for request in requests.iter().rev() {
                match connection.cancellation(request) {
                    Some(notification) => _ = send(&notification)?,
                    None => connection.hang_up(request).await,
                }
            }
        }
        Ok(Binding::default())
    }
}
