//! How long a wait lasts, and what it means when it runs out. Only a wait in full is held against the server.

use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use super::{Connection, Exchange, exchange::SHARED_STREAM};
use crate::{spec::Transport, transport::FrameKind};

#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub time: Duration,
    pub began: Instant,
    measure: Measure,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Full,
    /// Short, because what goes unanswered is tried again or has been judged already.
    Hurried,
    /// Short, because the run has had its share of time-outs.
    Spent,
}

impl Patience {
    pub fn of(time: Duration) -> Self {
        Self { time, began: Instant::now(), measure: Measure::Full }
    }
}

impl Connection {
    /// Lets waits be short once the run has had a time-out, for scenarios that can be played again.
    pub fn allow_hurry(&self, allowed: bool) {
        self.state().may_hurry = allowed;
    }

    pub(super) fn patience(&self) -> Patience {
        let (state, limits, timeouts) = (self.state(), &self.limits, self.pace.timeouts());
        let short = self.pace.short_wait().min(limits.request);
        let (time, measure) = match self.pace.expected_start() {
            Some(time) if !state.heard_from => (time.min(limits.startup), Measure::Hurried),
            _ if self.transport == Transport::Stdio && !state.heard_from => (limits.startup, Measure::Full),
            _ if timeouts >= limits.timeouts => (short, Measure::Spent),
            _ if state.timeouts_in_a_row > 1 || state.may_hurry && timeouts > 0 => (short, Measure::Hurried),
            _ => (limits.request, Measure::Full),
        };
        Patience { measure, ..Patience::of(time) }
    }

    /// Time spent in a pause that the server asked for, or behind our earlier requests, does not count.
    pub(super) fn deadline(&self, exchange: &Exchange, patience: Patience) -> Instant {
        let allowance = &self.transcript.allowance;
        let turn = self.pace.turn_of(self.transcript.started + exchange.sent[0].at);
        let start = turn.max(allowance.throttle.end()).filter(|_| !allowance.is_halted());
        start.unwrap_or(patience.began).max(patience.began) + patience.time
    }

    /// For a reply that did not come. Says whether that is the server's silence, and not a limit of ours.
    pub(super) fn time_out(&self, exchange: &mut Exchange, patience: Patience) -> bool {
        if patience.measure != Measure::Hurried {
            self.pace.note_timeout(patience.began, &self.transcript.allowance);
        }
        self.state().timeouts_in_a_row += usize::from(patience.measure == Measure::Full);
        self.excuse(exchange, patience);
        exchange.cut_short.is_none()
    }

    /// Marks an exchange whose wait ran out for a reason of ours.
    pub(super) fn excuse(&self, exchange: &mut Exchange, patience: Patience) {
        let shared = (self.transport != Transport::Http).then_some(&SHARED_STREAM);
        let mut streams = exchange.streams.iter().chain(shared);
        let allowance = &self.transcript.allowance;
        exchange.cut_short = match patience.measure {
            Measure::Hurried => {
                Some(format!("no reply within {:.1?}, after an earlier time-out", patience.time))
            }
            _ if streams.any(|stream| self.transcript.is_arriving(*stream, patience.time / 2)) => {
                Some(allowance.fall_short(self.limits.past_request()))
            }
            Measure::Spent => Some(allowance.fall_short(self.limits.past_timeouts())),
            Measure::Full => None,
        };
    }

    /// Tells the observers that this request got no reply.
    pub(super) fn give_up(&self, exchange: &Exchange, patience: Patience) {
        let request = &exchange.sent[0];
        let kind = FrameKind::GaveUp { request: request.index, after: patience.time };
        self.transcript.received(request.stream, kind, Bytes::new());
    }
}
