//! The steps that go back to an earlier exchange by its name: `await`, `cancel` and `hang_up`.

use std::sync::Arc;

use serde_json::json;

use super::{Step, send::Sending};
use crate::{
    client::{Connection, Exchange, Wait},
    scenario::{
        Binding,
        binding::view,
        play::{Halt, Play, lacking},
    },
    spec::{Era, Transport},
};

pub(super) fn exchange_named(play: &Play, name: &str) -> Result<(Arc<Connection>, Exchange), Halt> {
    play.binding(name).and_then(|binding| binding.exchange.clone()).ok_or_else(|| lacking(name.into()))
}

impl Step {
    /// Waits as the step says, or else as `default`.
    pub(super) async fn settle(
        &self,
        play: &Play<'_>,
        connection: &Arc<Connection>,
        mut exchange: Exchange,
        default: Wait,
    ) -> Binding {
        if self.all_streams {
            exchange = exchange.hearing_all(&connection.transcript);
        }
        let until = self
            .until
            .as_ref()
            .map(|until| move |exchange: &Exchange| until.matches_in(&view(exchange), play));
        connection
            .wait(&mut exchange, self.wait.unwrap_or(default), until.as_ref().map(|until| until as _))
            .await;
        Binding::of_exchange(connection, exchange)
    }

    pub(super) async fn await_on(&self, play: &Play<'_>, name: &str) -> Result<Binding, Halt> {
        let (connection, exchange) = exchange_named(play, name)?;
        Ok(self.settle(play, &connection, exchange, Wait::Reply).await)
    }

    /// In the way that the revision and transport prescribe.
    pub(super) async fn cancel(&self, play: &Play<'_>, name: &str) -> Result<Binding, Halt> {
        let (connection, exchange) = exchange_named(play, name)?;
        if connection.transport == Transport::Http && connection.revision().era() == Era::Modern {
            return self.hang_up(play, name).await;
        }
        let params = json!({"requestId": exchange.request()["id"], "reason": "conformance check"});
        let notification = connection.notification("notifications/cancelled", Some(params));
        self.transmit(play, &connection, Sending::message(&notification, false, Wait::Quiet)).await
    }

    pub(super) async fn hang_up(&self, play: &Play<'_>, name: &str) -> Result<Binding, Halt> {
        let (connection, exchange) = exchange_named(play, name)?;
        connection.hang_up(&exchange).await;
        Ok(self.settle(play, &connection, exchange, Wait::None).await)
    }
}
