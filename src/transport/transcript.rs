//! Everything that passed over one connection, in order. Waiting for an answer is reading on in it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Instant,
};

use bytes::Bytes;
use tokio::sync::watch;

use super::{
    Direction, Ending, Frame, FrameKind, Label, StreamId,
    frame::{parse, payload},
};

#[derive(Clone)]
pub struct Transcript {
    started: Instant,
    /// Where the server ended each stream that it has ended.
    ends: Arc<Mutex<HashMap<StreamId, Arc<Frame>>>>,
    frames: watch::Sender<Vec<Arc<Frame>>>,
}

impl Default for Transcript {
    fn default() -> Self {
        Self { started: Instant::now(), ends: Arc::default(), frames: watch::Sender::default() }
    }
}

impl Transcript {
    pub fn sent(&self, stream: StreamId, kind: FrameKind, raw: Bytes, label: Label) -> Arc<Frame> {
        self.record(Direction::Sent, stream, kind, raw, Some(label))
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
        let (syntax, values) = parse(payload(&kind, &raw));
        let mut recorded = None;
        self.frames.send_modify(|frames| {
            let (index, at) = (frames.len(), self.started.elapsed());
            let frame = Arc::new(Frame { index, at, direction, stream, kind, raw, syntax, values, label });
            if direction == Direction::Received && frame.ending().is_some() {
                self.ends.lock().unwrap().insert(stream, Arc::clone(&frame));
            }
            frames.push(Arc::clone(recorded.insert(frame)));
        });
        recorded.expect("the closure ran")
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
