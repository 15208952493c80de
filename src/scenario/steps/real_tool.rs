//! The `call_real` step: calling a tool that we know nothing about, which may take any time.

use serde_json::{Value, json};

use super::Step;
use crate::{
    client::Outgoing,
    scenario::{
        Binding,
        play::{Halt, Play},
    },
    spec::{Era, message::declares},
    transport::Intent,
};

impl Step {
    /// Asks for progress and logs, so that the wire rules see them. A call that outlasts the time-out is cancelled.
    pub(super) async fn call_real(&self, play: &Play<'_>, params: &Value) -> Result<Binding, Halt> {
        let (connection, scenario) = (self.connection(play)?, &play.scenario.id);
        let mut request = connection.request("tools/call", Some(play.expand(params)?));
        connection.ask_for_reports(&mut request);
        let has_logs = declares(&play.stage.facts["server"].value["capabilities"], "logging");
        if has_logs && connection.revision().era() == Era::Handshake {
            connection.call("logging/setLevel", Some(json!({"level": "debug"})), scenario).await?;
        }
        let mut exchange = connection.send(Outgoing::message(&request, scenario, Intent::Proper))?;
        if let Some(wait) = self.wait {
            return Ok(self.settle(play, &connection, exchange, wait).await);
        }
        connection.wait_for(&mut exchange, connection.limits.request).await;
        connection.abandon(exchange.clone()).await;
        Ok(Binding::of_exchange(&connection, exchange))
    }
}
