//! Makes connections to the target, and remembers each so that all are closed and judged.

use std::sync::{Arc, Mutex};

use futures::future::join_all;

use super::{
    Connection, Limits, Profile, Target,
    connection::{HttpLink, Link},
};
use crate::{
    spec::Transport,
    transport::{HttpClient, HttpWire, StdioWire, Transcript},
};

pub struct Dialer {
    pub target: Target,
    pub limits: Limits,
    pool: Option<HttpClient>,
    connections: Mutex<Vec<Arc<Connection>>>,
}

impl Dialer {
    pub fn new(target: Target, limits: Limits) -> Result<Self, String> {
        let pool = match &target {
            Target::Url { url, .. } => Some(HttpClient::new(url, false)?),
            Target::Stdio(_) => None,
        };
        Ok(Self { target, limits, pool, connections: Mutex::default() })
    }

    /// A new process or HTTP conversation, on which no message has passed.
    pub async fn dial(&self, transport: Transport, profile: Profile) -> Result<Arc<Connection>, String> {
        self.dial_through(self.pool.clone(), transport, profile).await
    }

    /// As `dial`, but sharing no TCP connection with any other.
    pub async fn dial_apart(
        &self,
        transport: Transport,
        profile: Profile,
    ) -> Result<Arc<Connection>, String> {
        self.dial_through(None, transport, profile).await
    }

    async fn dial_through(
        &self,
        pool: Option<HttpClient>,
        transport: Transport,
        profile: Profile,
    ) -> Result<Arc<Connection>, String> {
        let transcript = Transcript::default();
        let message_bytes = self.limits.message_bytes;
        let link = match &self.target {
            Target::Stdio(command) => {
                Link::Stdio(StdioWire::launch(command, transcript.clone(), message_bytes)?)
            }
            Target::Url { url, headers, .. } => Link::Http(Box::new(HttpLink {
                wire: HttpWire::new(transcript.clone(), message_bytes),
                pool: pool.map_or_else(|| HttpClient::new(url, false), Ok)?,
                url: url.clone(),
                headers: headers.clone(),
            })),
        };
        let connection = Connection::new(link, transport, transcript, profile, self.limits.clone());
        self.connections.lock().unwrap().push(Arc::clone(&connection));
        if transport == Transport::Sse {
            connection.find_endpoint().await?;
        }
        Ok(connection)
    }

    pub fn connections(&self) -> Vec<Arc<Connection>> {
        self.connections.lock().unwrap().clone()
    }

    pub async fn close_all(&self) {
        join_all(self.connections().iter().map(|connection| connection.close())).await;
    }
}
