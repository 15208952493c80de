//! Which transport the server has, and which revisions it really accepts.
//!
//! Each revision is tried on a connection of its own, which the scenarios then share, so detection costs no launch.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures::future::try_join_all;
use serde_json::json;

use super::{
    NoVerdict, Target,
    claims::{claims_modern, lacks_only_version},
    diagnose::{explain, is_final},
};
use crate::{
    client::{Connection, Dialer, Exchange, LISTS, Opening, Outcome, Outgoing, Profile, Wait},
    pattern::brief,
    spec::{
        Era, Revision, Transport,
        message::{UNSUPPORTED_VERSION, declares},
    },
    transport::Intent,
};

/// Added to the time that the first connection took, when we wait for a reply that an older server may never send.
const MODERN_PATIENCE: Duration = Duration::from_millis(200);
/// A launch beside another gets this, and a multiple of the first start-up, before we take it to wait for a lock.
const TWIN_PATIENCE: (Duration, u32) = (Duration::from_secs(3), 10);

pub(super) struct Detection {
    pub transport: Transport,
    /// Among those wanted, oldest first.
    pub accepted: Vec<Accepted>,
    /// The other wanted revisions, each with what the server said.
    pub declined: Vec<(Revision, String)>,
    /// The versions that any `initialize` was answered with, oldest first.
    pub offered: Vec<String>,
    /// Each `initialize` that was tried, by the revision that it asked for.
    pub handshakes: Vec<(Revision, Arc<Connection>, Exchange)>,
}

pub(super) struct Accepted {
    pub revision: Revision,
    pub connection: Arc<Connection>,
    pub opening: Opening,
    /// The `initialize` with all our capabilities, if the server took only one that declared none.
    pub refused: Option<Exchange>,
}

impl Accepted {
    /// The same on a new process, for a server whose earlier one had to make way.
    pub async fn reopen(&self, dialer: &Dialer) -> Result<Self, NoVerdict> {
        let connection = dialer.dial(self.connection.transport, self.connection.profile()).await?;
        let opening = connection.open().await?;
        Ok(Self { revision: self.revision, connection, opening, refused: self.refused.clone() })
    }
}

struct Attempt {
    revision: Revision,
    connection: Arc<Connection>,
    opening: Opening,
    refused: Option<Exchange>,
    accepted: bool,
}

impl Attempt {
    fn is_mute(&self) -> bool {
        matches!(self.opening.greeting.outcome(), Outcome::Silent | Outcome::Closed | Outcome::Unreadable)
    }

    fn offered(&self) -> Option<&str> {
        self.opening.greeting.result().filter(|_| self.revision.era() == Era::Handshake)?["protocolVersion"]
            .as_str()
    }
}

pub(super) async fn detect(dialer: &Dialer, wanted: &[Revision]) -> Result<Detection, NoVerdict> {
    let likely = if matches!(dialer.target, Target::Stdio(_)) { Transport::Stdio } else { Transport::Http };
    let mut attempts = Probe { dialer, transport: likely }.all(wanted).await?;
    let speaks =
        |attempts: &[Attempt]| attempts.iter().any(|attempt| attempt.accepted || attempt.offered().is_some());
    let first = &attempts[0];
    // An HTTP+SSE server answers a POST to its stream in some way.
    let unheard = first.opening.greeting.head().is_none() && first.opening.greeting.end().is_none();
    if likely == Transport::Http && !speaks(&attempts) && !is_final(&first.opening.greeting) && !unheard {
        attempts.iter().for_each(|attempt| attempt.connection.disregard());
        match (Probe { dialer, transport: Transport::Sse }).all(wanted).await {
            Ok(over_sse) => attempts = over_sse,
            Err(failure) => {
                let stream = dialer.connections().last().and_then(|connection| connection.stream());
                let plausible = stream.is_some_and(|it| {
                    it.status() == Some(401)
                        || it.outcome() == Outcome::Accepted
                            && it.media_type().as_deref() == Some("text/event-stream")
                });
                let mut streams = dialer
                    .connections()
                    .into_iter()
                    .filter(|it| it.transport == Transport::Sse)
                    .filter_map(|it| it.stream());
                let plausible =
                    plausible || streams.any(|it| it.hindrance().is_some() && it.head().is_some());
                if plausible && first.opening.greeting.response().is_none() {
                    return Err(format!("the URL looks like HTTP+SSE, but {}", failure.reason).into());
                }
            }
        }
    }
    let known = |attempt: &Attempt| {
        attempt.accepted || attempt.offered().is_some_and(|it| it.parse::<Revision>().is_ok())
    };
    if !attempts.iter().any(known) {
        let telling = attempts
            .iter()
            .find(|attempt| attempt.opening.greeting.response().is_some())
            .unwrap_or(&attempts[0]);
        return Err(explain(&telling.connection, &telling.opening.greeting).await);
    }
    let mut offered: Vec<_> = attempts.iter().filter_map(Attempt::offered).map(str::to_owned).collect();
    offered.sort();
    offered.dedup();
    let transport = attempts[0].connection.transport;
    let handshakes = attempts.iter().filter(|attempt| attempt.revision.era() == Era::Handshake);
    let handshakes =
        handshakes.map(|it| (it.revision, Arc::clone(&it.connection), it.opening.greeting.clone())).collect();
    let mut detection =
        Detection { transport, accepted: Vec::new(), declined: Vec::new(), offered, handshakes };
    attempts.sort_by_key(|attempt| attempt.revision);
    for attempt in attempts {
        let is_wanted = wanted.contains(&attempt.revision);
        if attempt.accepted && is_wanted {
            let Attempt { revision, connection, opening, refused, .. } = attempt;
            detection.accepted.push(Accepted { revision, connection, opening, refused });
            continue;
        }
        if is_wanted {
            let greeting = &attempt.opening.greeting;
            let said = match attempt.offered() {
                Some(version) => {
                    format!("the server offers {} instead", brief(&version.into()).trim_matches('"'))
                }
                None => format!(
                    "{} got {}",
                    greeting.request()["method"].as_str().unwrap_or_default(),
                    greeting.summary()
                ),
            };
            if greeting.hindrance().is_some() || greeting.was_dropped() {
                dialer.allowance.fall_short(format!(
                    "we could not tell whether the server speaks {}: {said}",
                    attempt.revision
                ));
            } else {
                detection.declined.push((attempt.revision, said));
            }
        }
        attempt.connection.disregard();
        // In the background, since a process may take a while to go; the run waits for it at its end.
        tokio::spawn(async move { attempt.connection.close().await });
    }
    Ok(detection)
}

struct Probe<'a> {
    dialer: &'a Dialer,
    transport: Transport,
}

impl Probe<'_> {
    /// The newest handshake revision goes first and alone: a launcher such as `npx` may have to download the
    /// server, and whether there is a handshake at all bears on how the other era is judged.
    async fn all(&self, wanted: &[Revision]) -> Result<Vec<Attempt>, NoVerdict> {
        let newest =
            Revision::all().rfind(|revision| revision.era() == Era::Handshake).expect("there is one");
        let started = Instant::now();
        let first = self.handshake(newest).await?;
        let start_up = started.elapsed();
        let greeting = &first.opening.greeting;
        let mute = first.is_mute();
        if is_final(greeting) {
            return Ok(vec![first]);
        }
        // A server that refuses versions instead of offering another shows its handshake only to the right one.
        let refuses = !mute && greeting.result().is_none();
        let (modern, older): (Vec<_>, Vec<_>) = Revision::all()
            .filter(|it| *it != newest && (wanted.contains(it) || refuses && it.era() == Era::Handshake))
            .partition(|revision| revision.era() == Era::Modern);
        let greet_all = || try_join_all(modern.iter().map(|revision| self.greet(*revision)));
        let handshakes = || self.dialer.each(older.iter().map(|revision| self.handshake(*revision)));
        let serial = self.dialer.is_serial();
        let mut greeted = if serial { Vec::new() } else { greet_all().await? };
        let mut attempts = vec![first];
        if !mute {
            let in_doubt = self.transport == Transport::Stdio && !serial;
            let pace = &self.dialer.pace;
            pace.expect_start_within(in_doubt.then(|| TWIN_PATIENCE.0 + start_up * TWIN_PATIENCE.1));
            attempts.extend(handshakes().await?);
            let crowded = in_doubt && self.is_crowded(&attempts).await?;
            pace.expect_start_within(None);
            if crowded {
                self.dialer.connections().iter().for_each(|connection| connection.disregard());
                self.dialer.go_serial();
                return Box::pin(self.all(wanted)).await;
            }
        }
        if serial {
            greeted = greet_all().await?;
        }
        let has_handshake = attempts.iter().find(|attempt| attempt.offered().is_some());
        let patience = match has_handshake {
            Some(_) if self.transport != Transport::Http => start_up + MODERN_PATIENCE,
            _ => self.dialer.allowance.limits.request + if mute { Duration::ZERO } else { start_up },
        };
        let modern = greeted
            .into_iter()
            .map(|(connection, greeting)| self.modern(connection, greeting, patience, has_handshake));
        let modern = try_join_all(modern).await?;
        if mute && modern.iter().any(|attempt| attempt.accepted) {
            attempts.extend(handshakes().await?);
        }
        if attempts.iter().all(|attempt| attempt.offered().is_none()) {
            // A server that names no version has agreed to none and refused none. One revision is enough to say so.
            let unversioned = attempts.iter_mut().filter(|attempt| {
                wanted.contains(&attempt.revision) && lacks_only_version(&attempt.opening.greeting)
            });
            if let Some(attempt) = unversioned.max_by_key(|attempt| attempt.revision) {
                attempt.accepted = true;
            }
        }
        attempts.extend(modern);
        Ok(attempts)
    }

    /// Whether a process fails while another runs, as when the first holds a lock or a port. The first attempt's has
    /// answered. Another may have ended over the revision that it was asked for, so a twin of the first decides.
    async fn is_crowded(&self, attempts: &[Attempt]) -> Result<bool, NoVerdict> {
        let others = &attempts[1..];
        if others.iter().any(|it| it.is_mute() && it.opening.greeting.end().is_none()) {
            return Ok(true);
        }
        if others.iter().any(|it| !it.is_mute()) {
            return Ok(false);
        }
        let twin = self.handshake(attempts[0].revision).await?;
        let crowded = twin.is_mute();
        twin.connection.disregard();
        tokio::spawn(async move { twin.connection.close().await });
        Ok(crowded)
    }

    async fn handshake(&self, revision: Revision) -> Result<Attempt, NoVerdict> {
        let connection = self.dialer.dial(self.transport, Profile::new(revision)).await?;
        let mut opening = connection.open().await?;
        let mut refused = None;
        let objects = match opening.greeting.status() {
            None | Some(..300) => opening.greeting.error().is_some(),
            Some(status) => matches!(status, 400 | 422 | 500),
        };
        if objects {
            // Perhaps it is our capabilities that it cannot take. That is a finding, not the end of the run.
            connection.adjust(|profile| profile.capabilities = json!({}));
            let plain = connection.open().await?;
            if plain.greeting.result().is_some() {
                refused = Some(std::mem::replace(&mut opening, plain).greeting);
            }
        }
        let accepted =
            opening.greeting.result().is_some_and(|result| result["protocolVersion"] == revision.as_str());
        Ok(Attempt { revision, connection, opening, refused, accepted })
    }

    async fn greet(&self, revision: Revision) -> Result<(Arc<Connection>, Exchange), NoVerdict> {
        let connection = self.dialer.dial(self.transport, Profile::new(revision)).await?;
        let greeting = connection.greet()?;
        Ok((connection, greeting))
    }

    /// Where discovery shows no modern server, a list may.
    async fn modern(
        &self,
        mut connection: Arc<Connection>,
        mut greeting: Exchange,
        patience: Duration,
        handshake: Option<&Attempt>,
    ) -> Result<Attempt, NoVerdict> {
        let revision = connection.revision();
        connection.wait_for(&mut greeting, patience).await;
        let claims = |it: &Exchange| claims_modern(revision, it, handshake.map(|it| &it.opening.greeting));
        let mut accepted = claims(&greeting);
        let refuses = greeting.error().is_some_and(|error| error["code"] == UNSUPPORTED_VERSION);
        let hopeless = greeting.outcome() == Outcome::Closed
            || greeting.outcome() == Outcome::Silent && handshake.is_none();
        if !(accepted || refuses || hopeless) {
            let capabilities = handshake.map(|attempt| attempt.opening.capabilities()).unwrap_or_default();
            let list = LISTS.iter().find(|list| declares(capabilities, list.capability)).unwrap_or(&LISTS[0]);
            let mut listing = connection.send(Outgoing::message(
                &connection.request(list.method, None),
                "opening",
                Intent::Proper,
            ))?;
            let silent = greeting.outcome() == Outcome::Silent;
            if let Some(version) = handshake.and_then(Attempt::offered).filter(|_| silent) {
                // Slow or deaf? It does answer `initialize`, so that shows when it has read the other two.
                let marker = connection.request("initialize", Some(json!({"protocolVersion": version})));
                connection.ask(Outgoing::message(&marker, "opening", Intent::Marker)).await?;
                connection.wait(&mut greeting, Wait::Brief, None).await;
                listing.catch_up();
            } else {
                connection.wait_for(&mut listing, patience).await;
            }
            accepted = claims(&greeting) || claims(&listing);
            if accepted && silent {
                connection.disregard();
                connection.close().await;
                connection = self.dialer.dial(self.transport, Profile::new(revision)).await?;
                greeting = connection.open().await?.greeting;
            }
        }
        Ok(Attempt {
            revision,
            connection,
            opening: Opening { greeting, initialized: None },
            refused: None,
            accepted,
        })
    }
}
