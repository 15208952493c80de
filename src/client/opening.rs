//! The first messages of a connection.

use http::Method;
use serde_json::Value;

use super::{Connection, Exchange, Outgoing, Wait, connection::Link};
use crate::{
    pattern::brief,
    spec::{Era, Transport, message::META_SERVER_INFO},
    transport::Intent,
};

const SCENARIO: &str = "opening";

/// `initialize` or `server/discover` and its reply, with `notifications/initialized` if that followed.
#[derive(Clone)]
pub struct Opening {
    pub greeting: Exchange,
    pub initialized: Option<Exchange>,
}

impl Opening {
    /// Null where the server has not said.
    pub fn capabilities(&self) -> &Value {
        Some(&self.greeting.result().unwrap_or_default()["capabilities"])
            .filter(|it| it.is_object())
            .unwrap_or_default()
    }

    pub fn server_info(&self) -> &Value {
        let result = self.greeting.result().unwrap_or_default();
        result["_meta"].get(META_SERVER_INFO).unwrap_or(&result["serverInfo"])
    }
}

impl Connection {
    /// Sends `initialize` or `server/discover`, without waiting.
    pub fn greet(&self) -> Result<Exchange, String> {
        let method = if self.revision().era() == Era::Modern { "server/discover" } else { "initialize" };
        self.send(Outgoing::message(&self.request(method, None), SCENARIO, Intent::Proper))
    }

    pub async fn open(&self) -> Result<Opening, String> {
        let mut greeting = self.greet()?;
        self.wait(&mut greeting, Wait::Reply, None).await;
        let mut initialized = None;
        if self.state().negotiated.is_some() {
            let notification = self.notification("notifications/initialized", None);
            let mut sent = self.send(Outgoing::message(&notification, SCENARIO, Intent::Proper))?;
            if self.transport != Transport::Stdio {
                // Or our next POST could overtake it.
                let over = |it: &Exchange| it.head().is_some() && self.transport == Transport::Sse;
                self.wait(&mut sent, Wait::Reply, Some(&over)).await;
            }
            if self.transport == Transport::Http {
                let stream = self.send(Outgoing::new(Method::GET, SCENARIO, Intent::Proper))?;
                self.state().stream = Some(stream);
            }
            initialized = Some(sent);
        }
        Ok(Opening { greeting, initialized })
    }

    /// Opens the event stream of HTTP+SSE and learns where messages go.
    pub(super) async fn find_endpoint(&self) -> Result<(), String> {
        let Link::Http(link) = &self.link else { return Ok(()) };
        let mut stream = self.send(Outgoing::new(Method::GET, SCENARIO, Intent::Proper))?;
        self.wait(&mut stream, Wait::Reply, Some(&|it| it.announced_endpoint().is_some())).await;
        self.state().stream = Some(stream.clone());
        let Some(announced) = stream.announced_endpoint() else {
            return Err(format!(
                "its GET got {}, and no endpoint event; see sse.endpoint-event",
                stream.summary()
            ));
        };
        let url = &link.instances[0].url;
        match url.join(announced.trim()) {
            Ok(endpoint) if endpoint.origin() == url.origin() => self.state().endpoint = Some(endpoint),
            Ok(endpoint) => {
                let origin = endpoint.origin().ascii_serialization();
                return Err(format!(
                    "its endpoint event names another origin, {origin}, which we do not contact"
                ));
            }
            Err(error) => {
                return Err(format!("its endpoint event holds {}: {error}", brief(&announced.into())));
            }
        }
        Ok(())
    }
}
