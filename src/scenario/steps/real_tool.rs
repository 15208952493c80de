//! The `call_real` step: calling a tool that we know nothing about, which may take any time.

use serde_json::{Value, json};

use super::Step;
use crate::{
    client::{Outcome, Outgoing, Wait},
    scenario::{
        Binding,
        play::{Halt, Play},
    },
    spec::{Era, message::declares},
    transport::Intent,
};

const META_LOG_LEVEL: &str = "io.modelcontextprotocol/logLevel";

impl Step {
    /// Asks for progress and logs, so that the wire rules see them. A call that outlasts the time-out is cancelled.
    pub(super) async fn call_real(&self, play: &Play<'_>, params: &Value) -> Result<Binding, Halt> {
        let (connection, scenario) = (self.connection(play)?, &play.scenario.id);
        let mut request = connection.request("tools/call", Some(play.expand(params)?));
        request["params"]["_meta"]["progressToken"] = format!("progress-{}", request["id"]).into();
        if connection.revision().era() == Era::Modern {
            request["params"]["_meta"][META_LOG_LEVEL] = "debug".into();
        } else if declares(&play.stage.facts["server"].value["capabilities"], "logging") {
            connection.call("logging/setLevel", Some(json!({"level": "debug"})), scenario).await?;
        }
        let exchange = connection.send(Outgoing::message(&request, scenario, Intent::Proper))?;
        let mut seen = self.settle(play, &connection, exchange, Wait::Patient).await;
        if let Some((_, exchange)) = seen.exchange.clone().filter(|_| self.wait.is_none())
            && exchange.outcome() == Outcome::Silent
        {
            self.cancel_exchange(play, &connection, exchange).await?;
            seen.summary = "no reply within the time-out".into();
        }
        Ok(seen)
    }
}
