//! Everything that passed over one connection, in order. Waiting for an answer is reading on in it.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bytes::Bytes;
use tokio::{sync::watch, time::Instant};

use super::{Allowance, Direction, Ending, Frame, FrameKind, Label, StreamId, content::Content};
use crate::spec::message::Kind;

#[derive(Clone)]
pub struct Transcript {
    pub allowance: Arc<Allowance>,
    pub started: Instant,
    /// How many requests we have sent.
    requests: Arc<AtomicUsize>,
    /// When bytes last came, for each stream that is in the middle of a frame.
    arriving: Arc<Mutex<HashMap<StreamId, Instant>>>,
    /// Where the server ended each stream that it has ended.
    ends: Arc<Mutex<HashMap<StreamId, Arc<Frame>>>>,
    frames: watch::Sender<Vec<Arc<Frame>>>,
}

impl Transcript {
    pub fn new(allowance: Arc<Allowance>) -> Self {
        let (requests, arriving, ends, frames) = Default::default();
        Self { allowance, started: Instant::now(), requests, arriving, ends, frames }
    }

    pub fn sent(&self, stream: StreamId, kind: FrameKind, raw: Bytes, label: Label) -> Arc<Frame> {
        let frame = self.record(Direction::Sent, stream, kind, raw, Some(label));
        let requests = frame.messages().filter(|(kind, _)| *kind == Kind::Request).count();
        self.requests.fetch_add(requests, Ordering::Relaxed);
        frame
    }

    pub fn received(&self, stream: StreamId, kind: FrameKind, raw: Bytes) -> Arc<Frame> {
        self.record(Direction::Received, stream, kind, raw, None)
    }

    pub fn ended(&self, by: Direction, stream: StreamId, ending: Ending) -> Arc<Frame> {
        self.record(by, stream, FrameKind::End(ending), Bytes::new(), None)
    }

    fn record(
        &self,
        direction: Direction,
        stream: StreamId,
        kind: FrameKind,
        raw: Bytes,
        label: Option<Label>,
    ) -> Arc<Frame> {
        let Content { kind, raw, syntax, values, long_list } =
            Content::read(direction, kind, raw, &self.allowance);
        let mut recorded = None;
        self.frames.send_modify(|frames| {
            let (index, at) = (frames.len(), self.started.elapsed());
            let frame =
                Arc::new(Frame { index, at, direction, stream, kind, raw, syntax, values, long_list, label });
            if direction == Direction::Received && frame.ending().is_some() {
                self.ends.lock().unwrap().insert(stream, Arc::clone(&frame));
            }
            frames.push(Arc::clone(recorded.insert(frame)));
        });
        recorded.expect("the closure ran")
    }

    pub(super) fn requests(&self) -> usize {
        self.requests.load(Ordering::Relaxed)
    }

    pub(super) fn set_arriving(&self, stream: StreamId, in_mid_frame: bool) {
        let mut arriving = self.arriving.lock().unwrap();
        _ = if in_mid_frame { arriving.insert(stream, Instant::now()) } else { arriving.remove(&stream) };
    }

    /// Whether an unfinished frame has grown within that time.
    pub fn is_arriving(&self, stream: StreamId, within: Duration) -> bool {
        self.arriving.lock().unwrap().get(&stream).is_some_and(|grown| grown.elapsed() < within)
    }

    pub fn frames(&self) -> Vec<Arc<Frame>> {
        self.frames.borrow().clone()
    }

    pub fn end_of(&self, stream: StreamId) -> Option<Arc<Frame>> {
        self.ends.lock().unwrap().get(&stream).cloned()
    }

    pub fn read_from(&self, index: usize) -> Cursor {
        Cursor { frames: self.frames.subscribe(), next: index }
    }
}

#[derive(Clone)]
pub struct Cursor {
    frames: watch::Receiver<Vec<Arc<Frame>>>,
    next: usize,
}

impl Cursor {
    /// The next frame if it is already there.
    pub fn try_next(&mut self) -> Option<Arc<Frame>> {
        let frame = self.frames.borrow_and_update().get(self.next).cloned()?;
        self.next += 1;
        Some(frame)
    }

    /// Waits for the next frame. `None` once the transcript is gone.
    pub async fn next(&mut self) -> Option<Arc<Frame>> {
        loop {
            if let Some(frame) = self.try_next() {
                return Some(frame);
            }
            self.frames.changed().await.ok()?;
        }
    }
}
