//! What all the connections of a run draw on together, and which limits they have passed.

use std::{
    collections::BTreeSet,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use tokio::sync::{Semaphore, watch};

use super::{Limits, long_list::Shelf, retry::Throttle};

pub struct Allowance {
    pub limits: Limits,
    pub throttle: Throttle,
    pub(super) shelf: Shelf,
    /// Large messages are read one at a time, so that their sizes do not add up.
    pub(super) large_message: Semaphore,
    kept: AtomicUsize,
    shortfalls: Mutex<BTreeSet<String>>,
    halt: watch::Sender<Option<String>>,
}

impl Allowance {
    pub fn new(limits: Limits) -> Self {
        let (throttle, shelf, kept, shortfalls, halt) = Default::default();
        Self { limits, throttle, shelf, large_message: Semaphore::new(1), kept, shortfalls, halt }
    }

    pub(super) fn kept(&self) -> usize {
        self.kept.load(Ordering::Relaxed)
    }

    pub fn room(&self) -> usize {
        self.limits.transcript_bytes.saturating_sub(self.kept())
    }

    pub(super) fn keep(&self, bytes: usize) {
        if self.kept.fetch_add(bytes, Ordering::Relaxed) + bytes > self.limits.transcript_bytes {
            self.halt(self.limits.past_transcript_bytes());
        }
    }

    /// Notes why something went unjudged, which bars a pass, and gives the reason back.
    pub fn fall_short(&self, reason: String) -> String {
        self.shortfalls.lock().unwrap().insert(reason.clone());
        reason
    }

    pub fn shortfalls(&self) -> Vec<String> {
        self.shortfalls.lock().unwrap().iter().cloned().collect()
    }

    /// Ends the run. The first reason stands.
    pub fn halt(&self, reason: String) {
        self.halt.send_modify(|halt| _ = halt.get_or_insert(reason));
    }

    pub fn is_halted(&self) -> bool {
        self.halt.borrow().is_some()
    }

    pub async fn halted(&self) -> String {
        let mut halt = self.halt.subscribe();
        halt.wait_for(Option::is_some).await.expect("we hold the sender").clone().unwrap_or_default()
    }
}
