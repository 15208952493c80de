//! Makes connections to the target, and remembers each so that all are closed and judged.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use futures::future::{join_all, try_join_all};
use url::Url;

use super::{
    Connection, Profile, Target,
    answering::answer_requests,
    connection::{HttpLink, Instance, Link},
    pace::Pace,
};
use crate::{
    oauth::Keyring,
    spec::Transport,
    transport::{Allowance, HttpClient, HttpWire, Limits, StdioWire, Transcript},
};

pub struct Dialer {
    pub target: Target,
    pub allowance: Arc<Allowance>,
    pub pace: Arc<Pace>,
    pub keyring: Arc<Keyring>,
    /// The server cannot run twice at once, so each launch ends the one before.
    serial: AtomicBool,
    /// The target and its replicas. None on stdio.
    instances: Vec<Instance>,
    connections: Mutex<Vec<Arc<Connection>>>,
}

fn with_new_pool(url: &Url) -> Result<Instance, String> {
    Ok(Instance { pool: HttpClient::new(url, false)?, url: url.clone() })
}

impl Dialer {
    pub fn new(target: Target, replicas: &[Url], limits: Limits) -> Result<Self, String> {
        let instances = match &target {
            Target::Url { url, .. } => {
                [url].into_iter().chain(replicas).map(with_new_pool).collect::<Result<_, _>>()?
            }
            Target::Stdio(_) => Vec::new(),
        };
        let (pace, keyring, serial, connections) = Default::default();
        Ok(Self {
            target,
            allowance: Arc::new(Allowance::new(limits)),
            pace,
            keyring,
            serial,
            instances,
            connections,
        })
    }

    pub fn is_serial(&self) -> bool {
        self.serial.load(Ordering::Relaxed)
    }

    pub fn go_serial(&self) {
        self.serial.store(true, Ordering::Relaxed);
    }

    /// A new process or HTTP conversation, on which no message has passed.
    pub async fn dial(&self, transport: Transport, profile: Profile) -> Result<Arc<Connection>, String> {
        let own = self.instances.get(profile.instance).cloned();
        self.dial_through(own.into_iter().collect(), transport, profile).await
    }

    /// As `dial`, but sharing no TCP connection with any other.
    pub async fn dial_apart(
        &self,
        transport: Transport,
        profile: Profile,
    ) -> Result<Arc<Connection>, String> {
        if self.is_serial() {
            return Err("the server cannot run twice at once".into());
        }
        let own = self.instances.get(profile.instance).map(|it| with_new_pool(&it.url)).transpose()?;
        self.dial_through(own.into_iter().collect(), transport, profile).await
    }

    /// Sends each request to the next instance, starting with the profile's. The observers leave it alone, since
    /// they would take the answers of several instances for those of one.
    pub async fn dial_balanced(&self, profile: Profile) -> Result<Arc<Connection>, String> {
        let mut instances = self.instances.clone();
        instances.rotate_left(profile.instance);
        self.dial_through(instances, Transport::Http, profile)
            .await
            .inspect(|connection| connection.disregard())
    }

    pub fn instance_after(&self, instance: usize) -> usize {
        (instance + 1) % self.instances.len().max(1)
    }

    async fn dial_through(
        &self,
        instances: Vec<Instance>,
        transport: Transport,
        profile: Profile,
    ) -> Result<Arc<Connection>, String> {
        if self.is_serial() {
            self.close_all().await;
        }
        let transcript = Transcript::new(Arc::clone(&self.allowance));
        let link = match &self.target {
            Target::Stdio(command) => Link::Stdio(StdioWire::launch(command, transcript.clone())?),
            Target::Url { headers, .. } => Link::Http(Box::new(HttpLink {
                wire: HttpWire::new(transcript.clone()),
                instances,
                turn: 0.into(),
                headers: headers.clone(),
                keyring: Arc::clone(&self.keyring),
            })),
        };
        let connection = Connection::new(link, transport, transcript, profile, Arc::clone(&self.pace));
        self.connections.lock().unwrap().push(Arc::clone(&connection));
        if transport == Transport::Sse
            && let Err(failure) = connection.find_endpoint().await
            && connection.profile().caller.is_none()
        {
            return Err(failure);
        }
        // Only now, or the answer to an early ping would have no endpoint to go to.
        tokio::spawn(answer_requests(Arc::downgrade(&connection), connection.transcript.read_from(0)));
        Ok(connection)
    }

    /// Does work that needs a connection of its own for each part: all at once, if the server can bear that.
    pub async fn each<T, E>(
        &self,
        parts: impl IntoIterator<Item = impl Future<Output = Result<T, E>>>,
    ) -> Result<Vec<T>, E> {
        if !self.is_serial() {
            return try_join_all(parts).await;
        }
        let mut done = Vec::new();
        for part in parts {
            done.push(part.await?);
        }
        Ok(done)
    }

    pub fn connections(&self) -> Vec<Arc<Connection>> {
        self.connections.lock().unwrap().clone()
    }

    pub async fn close_all(&self) {
        join_all(self.connections().iter().map(|connection| connection.close())).await;
    }
}
