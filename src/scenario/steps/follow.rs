//! The steps that go back to an earlier exchange by its name: `await`, `cancel` and `hang_up`.

use std::sync::Arc;

use serde_json::Value;

use super::{Step, send::Sending};
use crate::{
    client::{Connection, Exchange, Wait},
    scenario::{
        Binding,
        binding::view,
        play::{Halt, Play, lacking},
    },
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
        let with_standing = |mut view: Value| {
            if self.all_streams {
                view["standing"] = connection.hears_unprompted().into();
            }
            view
        };
        let until = self
            .until
            .as_ref()
            .map(|until| move |exchange: &Exchange| until.matches_in(&with_standing(view(exchange)), play));
        connection
            .wait(&mut exchange, self.wait.unwrap_or(default), until.as_ref().map(|until| until as _))
            .await;
        let seen = Binding::of_exchange(connection, exchange);
        Binding { value: Arc::new(with_standing(Arc::unwrap_or_clone(seen.value))), ..seen }
    }

    pub(super) async fn await_on(&self, play: &Play<'_>, name: &str) -> Result<Binding, Halt> {
        let (connection, exchange) = exchange_named(play, name)?;
        Ok(self.settle(play, &connection, exchange, Wait::Reply).await)
    }

    /// In the way that the revision and transport prescribe.
    pub(super) async fn cancel(&self, play: &Play<'_>, name: &str) -> Result<Binding, Halt> {
        let (connection, exchange) = exchange_named(play, name)?;
        play.left_open.lock().unwrap().retain(|(_, open)| !Arc::ptr_eq(&open.sent[0], &exchange.sent[0]));
        let Some(notification) = connection.cancellation(&exchange) else {
            return self.hang_up(play, name).await;
        };
        self.transmit(play, &connection, Sending::message(&notification, false, Wait::Quiet)).await
    }

    pub(super) async fn hang_up(&self, play: &Play<'_>, name: &str) -> Result<Binding, Halt> {
        let (connection, exchange) = exchange_named(play, name)?;
        connection.hang_up(&exchange).await;
        Ok(self.settle(play, &connection, exchange, Wait::None).await)
    }
}
