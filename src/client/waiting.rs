//! How long to wait. Silence is shown with a marker request and a short window, not by sitting out the time-out.

use std::time::Duration;

use http::Method;
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout_at};

use super::{Connection, Exchange, Outgoing, exchange::SHARED_STREAM, headers, patience::Patience};
use crate::{
    spec::{Era, Transport, message, subscription::LISTEN, task},
    transport::{Direction, FrameKind, Intent, header_text},
};

/// A least time, and a multiple of the marker's round trip.
const BRIEF_WINDOW: (Duration, u32) = (Duration::from_millis(80), 4);
const QUIET_WINDOW: (Duration, u32) = (Duration::from_millis(15), 2);
/// A response that bears no id of ours is probably the reply, spoilt.
const AFTER_STRAY: Duration = Duration::from_secs(1);
/// The least pause before resuming. It doubles with each resumption that brings no event, up to this many.
const RESUMPTION_PAUSE: Duration = Duration::from_millis(4);
const FRUITLESS_RESUMPTIONS: u32 = 7;
const SPARE_MARKERS: usize = 3;
const LATE_WAKING: Duration = Duration::from_millis(250);
/// Under a flood, looking at an exchange gets ever dearer. Past this cost it gets a tenth of our time.
const DEAR_LOOK: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wait {
    None,
    /// Until it comes, or the time-out.
    Reply,
    /// It may well not come, and its absence may be held against the server.
    Brief,
    /// Nothing should come.
    Quiet,
}

type Until<'a> = &'a (dyn Fn(&Exchange) -> bool + Sync);

impl Connection {
    /// Waits for the reply, or for the state that `until` describes.
    pub async fn wait(&self, exchange: &mut Exchange, wait: Wait, until: Option<Until<'_>>) {
        let done = |it: &Exchange| {
            until.map_or_else(|| it.is_settled(), |until| until(it) || it.is_over() && !it.hears_all)
        };
        exchange.cut_short = None;
        match wait {
            Wait::None => {}
            Wait::Reply => {
                let patience = self.patience();
                let in_time = self.follow(exchange, patience, &done).await;
                let resumed_in_vain = exchange.streams.len() > 1
                    && exchange.end().is_some()
                    && exchange.awaits_response()
                    && !exchange.was_dropped()
                    && exchange.hindrance().is_none();
                if until.is_some() && !in_time {
                    self.miss(exchange, patience);
                } else if until.is_none()
                    && !exchange.saw_stray
                    && if in_time { resumed_in_vain } else { self.time_out(exchange, patience) }
                {
                    self.give_up(exchange, patience);
                }
            }
            Wait::Brief | Wait::Quiet => self.outwait(exchange, wait, &done).await,
        }
        exchange.catch_up();
        self.learn_from(exchange);
    }

    /// Waits for the reply no longer than `patience`, and holds silence against nobody.
    pub async fn wait_for(&self, exchange: &mut Exchange, patience: Duration) {
        self.follow(exchange, Patience::of(patience), &Exchange::is_settled).await;
        self.learn_from(exchange);
    }

    /// What a step waited for did not come. That counts as a time-out only if nothing else did either.
    fn miss(&self, exchange: &mut Exchange, patience: Patience) {
        if exchange.received.is_empty() && exchange.awaits_response() && !exchange.saw_stray {
            self.time_out(exchange, patience);
        } else {
            self.excuse(exchange, patience);
        }
    }

    /// Sends the marker request, and says whether it was served.
    pub async fn is_alive(&self) -> bool {
        self.mark().await == Ok(true)
    }

    /// As `is_alive`, but a result for the last thing that we sent spares the marker.
    pub async fn is_usable(&self) -> bool {
        let has_ended = self.transport != Transport::Http && self.transcript.end_of(SHARED_STREAM).is_some();
        let was_served = {
            let state = self.state();
            state.last_served == Some(state.last_sent)
        };
        was_served && !has_ended || self.is_alive().await
    }

    /// As `is_alive`. Fails with what kept us from finding out.
    async fn mark(&self) -> Result<bool, String> {
        let mut exchange = self.send_marker().await?;
        // HTTP+SSE repeats no request under its old id, so there a lost marker gets successors.
        for _ in 0..SPARE_MARKERS {
            if self.transport == Transport::Sse && exchange.was_dropped() {
                exchange = self.send_marker().await?;
            }
        }
        if let Some(hindrance) = exchange.hindrance() {
            return Err(hindrance);
        }
        // An error will do, unless it says that the session is lost.
        Ok(exchange.response().is_some()
            && (exchange.status().is_none_or(|status| status < 300) || !self.has_session()))
    }

    pub async fn send_marker(&self) -> Result<Exchange, String> {
        let marker = self.request(self.profile().marker, None);
        let mut exchange = self.send(Outgoing::message(&marker, "marker", Intent::Marker))?;
        let patience = self.patience();
        if !self.follow(&mut exchange, patience, &Exchange::is_settled).await && !exchange.saw_stray {
            self.time_out(&mut exchange, patience);
            // Nothing is left to wait for on a connection that does not answer this.
            self.state().timeouts_in_a_row += 1;
        }
        self.learn_from(&exchange);
        Ok(exchange)
    }

    /// What we send next travels on another TCP connection, and could overtake this.
    pub async fn await_arrival(&self, exchange: &mut Exchange) {
        if matches!(&exchange.sent[0].kind, FrameKind::Request { verb, .. } if verb != Method::GET) {
            self.pump(exchange, self.patience(), &|it| it.head().is_some() || it.is_over()).await;
        }
    }

    async fn outwait(&self, exchange: &mut Exchange, wait: Wait, done: Until<'_>) {
        self.await_arrival(exchange).await;
        exchange.catch_up();
        if done(exchange) && self.resumption(exchange).is_none() {
            return;
        }
        let markers = async {
            let started = Instant::now();
            let was_up = self.state().heard_from;
            let alive = self.mark().await;
            let round_trip = if was_up { started.elapsed() } else { Duration::ZERO };
            if alive.is_err() || round_trip >= self.limits.request {
                return alive;
            }
            let (least, factor) = if wait == Wait::Brief { BRIEF_WINDOW } else { QUIET_WINDOW };
            sleep(least.max(round_trip * factor).min(self.limits.request)).await;
            // The window may have passed while the server had no processor; a second marker shows that it ran.
            if wait == Wait::Brief { self.mark().await } else { alive }
        };
        let forever = Patience::of(self.limits.startup + self.limits.request * 3);
        let alive = tokio::select! {
            true = self.follow(exchange, forever, done) => None,
            alive = markers => Some(alive),
        };
        exchange.cut_short = alive.clone().and_then(Result::err);
        exchange.alive = alive.and_then(Result::ok);
    }

    /// As `pump`, but comes back to a stream that the server has closed early.
    async fn follow(&self, exchange: &mut Exchange, patience: Patience, done: Until<'_>) -> bool {
        let mut fruitless = 0;
        loop {
            let before = exchange.received.len();
            if !self.pump(exchange, patience, &|it| done(it) || self.resumption(it).is_some()).await {
                return false;
            }
            let progressed = exchange.received[before..].iter().any(|frame| frame.event().is_some());
            fruitless = if progressed { 0 } else { fruitless + 1 };
            let Some(get) = self.resumption(exchange).filter(|_| fruitless <= FRUITLESS_RESUMPTIONS) else {
                return self.pump(exchange, patience, done).await;
            };
            let retry = exchange.received.iter().rev().find_map(|frame| frame.event()?.retry).unwrap_or(0);
            let pause = Duration::from_millis(retry).max(RESUMPTION_PAUSE * 2u32.pow(fruitless));
            if timeout_at(self.deadline(exchange, patience), sleep(pause)).await.is_err() {
                return true;
            }
            let Ok(resumed) = self.send(get) else { return true };
            exchange.resume_on(resumed.sent[0].stream);
        }
    }

    /// Before 2026-07-28 a server may close a stream that it has given an event id, and expect this GET.
    fn resumption(&self, exchange: &Exchange) -> Option<Outgoing> {
        let dropped = exchange.end()?.direction == Direction::Received && exchange.hindrance().is_none();
        let resumable = self.transport == Transport::Http && self.revision().era() == Era::Handshake;
        let refused = exchange.received.iter().any(|frame| frame.status().is_some_and(|it| !it.is_success()));
        let id = exchange
            .last_event_id()
            .filter(|_| resumable && dropped && !refused && exchange.awaits_response())?;
        let mut get =
            Outgoing::new(Method::GET, "resuming", Intent::Proper).with_header("last-event-id", id.into());
        if message::method(exchange.request()) == Some("initialize") {
            // No version is agreed yet.
            get.headers.push((headers::VERSION.into(), None));
        }
        Some(match exchange.head().and_then(|head| header_text(head.headers()?, headers::SESSION)) {
            Some(session) => get.with_header(headers::SESSION, session),
            None => get,
        })
    }

    fn learn_from(&self, exchange: &Exchange) {
        let mut state = self.state();
        if let Some((response, _)) = exchange.response() {
            let was_up = *state.first_reply.get_or_insert(response.at) <= exchange.sent[0].at;
            let is_typical = (was_up || self.transport != Transport::Stdio)
                && !matches!(message::method(exchange.request()), Some("tools/call" | task::RESULT | LISTEN));
            let started = self.transcript.started;
            self.pace.note_reply(started + exchange.sent[0].at, started + response.at, is_typical);
            (state.heard_from, state.timeouts_in_a_row) = (true, 0);
            // A tool may bring the server down after it has answered.
            if exchange.result().is_some() && is_typical {
                state.last_served = Some(exchange.sent[0].index);
            }
        }
        if message::method(exchange.request()) == Some("initialize")
            && state.negotiated.is_none()
            && let Some(result) = exchange.result()
        {
            let version = result["protocolVersion"].as_str().unwrap_or_default();
            let known =
                version.parse().ok().filter(|known: &crate::spec::Revision| known.era() == Era::Handshake);
            if let Some(revision) = known {
                state.profile.revision = revision;
                if state.profile.marker == "server/discover" {
                    state.profile.marker = "ping";
                }
            }
            state.negotiated = Some(version.into());
            state.session = exchange.head().and_then(|head| header_text(head.headers()?, headers::SESSION));
        }
    }

    /// Reads on until `done`; false if the patience ran out first.
    async fn pump(&self, exchange: &mut Exchange, patience: Patience, done: Until<'_>) -> bool {
        let (mut deadline, mut after_stray) = (patience.began + patience.time, None);
        let mut woke_late = false;
        loop {
            exchange.catch_up();
            let looked = Instant::now();
            if done(exchange) {
                return true;
            }
            let now = Instant::now();
            if now >= deadline {
                deadline = self.deadline(exchange, patience);
            }
            after_stray = after_stray.or(exchange.saw_stray.then(|| now + AFTER_STRAY));
            let end = after_stray.map_or(deadline, |it| deadline.min(it));
            if now >= end {
                if now - end < LATE_WAKING || std::mem::replace(&mut woke_late, true) {
                    return false;
                }
                // We were busy or had no processor, so the reply may lie unread.
                sleep(LATE_WAKING).await;
                continue;
            }
            if now - looked > DEAR_LOOK {
                sleep((now - looked) * 9).await;
            }
            match timeout_at(end, exchange.cursor.next()).await {
                Ok(Some(frame)) => exchange.absorb(frame),
                Ok(None) => return false,
                Err(_) => {}
            }
        }
    }
}
