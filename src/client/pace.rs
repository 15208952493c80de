//! How quick the server has been in this run, and from that how long it gets for its next answer.

use std::{sync::Mutex, time::Duration};

use tokio::time::Instant;

use crate::transport::Allowance;

/// A short wait is a least time, or a multiple of the slowest reply.
const SHORT_WAIT: (Duration, u32) = (Duration::from_millis(500), 4);
/// How many short waits may go unanswered, one after another, once the full ones are spent.
const SHORT_TIMEOUTS: usize = 10;

#[derive(Default)]
pub struct Pace(Mutex<Record>);

#[derive(Default)]
struct Record {
    slowest: Duration,
    /// When each request was sent and answered.
    replies: Vec<(Instant, Instant)>,
    /// Those that overlap count as one.
    timeouts: usize,
    last_timeout: Option<Instant>,
    start_up: Option<Duration>,
}

impl Pace {
    /// `is_typical` unless the reply had to wait for a start-up or a tool.
    pub(super) fn note_reply(&self, sent: Instant, answered: Instant, is_typical: bool) {
        let mut record = self.0.lock().unwrap();
        record.replies.push((sent, answered));
        if is_typical {
            record.slowest = record.slowest.max(answered - sent);
        }
    }

    pub(super) fn note_timeout(&self, began: Instant, allowance: &Allowance) {
        let mut record = self.0.lock().unwrap();
        if record.last_timeout.is_none_or(|last| last <= began) {
            (record.timeouts, record.last_timeout) = (record.timeouts + 1, Some(Instant::now()));
        }
        if record.timeouts.saturating_sub(allowance.limits.timeouts) >= SHORT_TIMEOUTS {
            allowance.halt(allowance.limits.past_timeouts());
        }
    }

    pub(super) fn timeouts(&self) -> usize {
        self.0.lock().unwrap().timeouts
    }

    pub(super) fn short_wait(&self) -> Duration {
        SHORT_WAIT.0.max(self.0.lock().unwrap().slowest * SHORT_WAIT.1)
    }

    /// The latest reply to a request sent before this moment. One sent later may have been queued behind it.
    pub(super) fn turn_of(&self, sent: Instant) -> Option<Instant> {
        let record = self.0.lock().unwrap();
        record.replies.iter().filter(|reply| reply.0 < sent).map(|reply| reply.1).max()
    }

    /// What a launch gets in place of the start-up time-out, while we find out whether it waits for another.
    pub fn expect_start_within(&self, time: Option<Duration>) {
        self.0.lock().unwrap().start_up = time;
    }

    pub(super) fn expected_start(&self) -> Option<Duration> {
        self.0.lock().unwrap().start_up
    }
}
