//! Feeding an incoming byte stream through a framer into the transcript.

use std::time::Duration;

use bytes::Bytes;
use serde::de::IgnoredAny;

use super::{Ending, FrameKind, StreamId, Transcript};

/// How long a whole message may lack its terminator before it is passed on without one. Otherwise a server
/// that forgets terminators would look silent, and the real cause would go unreported.
const TERMINATOR_WAIT: Duration = Duration::from_millis(250);

pub(super) type Piece = (FrameKind, Bytes);

pub(super) trait Framer: Send {
    fn push(&mut self, chunk: &[u8]) -> Vec<Piece>;
    /// How many bytes wait for the end of their frame.
    fn held(&self) -> usize;
    /// Whether the held bytes lack nothing but a terminator.
    fn holds_whole_message(&self) -> bool;
    fn flush(&mut self) -> Option<Piece>;
}

pub(super) trait Source: Send {
    /// `None` at the end. Must be safe to cancel.
    fn chunk(&mut self) -> impl Future<Output = Result<Option<Bytes>, String>> + Send;
}

pub(super) struct Reader {
    pub framer: Box<dyn Framer>,
    pub transcript: Transcript,
    pub stream: StreamId,
    pub message_bytes: usize,
}

impl Reader {
    pub async fn read(mut self, mut source: impl Source) -> Ending {
        loop {
            let next = if self.framer.held() == 0 {
                Ok(source.chunk().await)
            } else {
                tokio::time::timeout(TERMINATOR_WAIT, source.chunk()).await
            };
            match next {
                Err(_) if self.framer.holds_whole_message() => self.flush(),
                Err(_) => {}
                Ok(Ok(Some(chunk))) => {
                    for (kind, raw) in self.framer.push(&chunk) {
                        self.transcript.received(self.stream, kind, raw);
                    }
                }
                Ok(Ok(None)) => {
                    self.flush();
                    return Ending::Closed;
                }
                Ok(Err(error)) => return Ending::Failed(error),
            }
            if self.framer.held() > self.message_bytes {
                return Ending::Limit(format!("a message is longer than {} bytes", self.message_bytes));
            }
        }
    }

    fn flush(&mut self) {
        if let Some((kind, raw)) = self.framer.flush() {
            self.transcript.received(self.stream, kind, raw);
        }
    }
}

pub(super) fn is_whole_json(bytes: &[u8]) -> bool {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    matches!(bytes.trim_ascii_end().last(), Some(b'}' | b']')) && values.all(|value| value.is_ok())
}

/// For a body that is one frame.
pub(super) struct WholeBody {
    pub refusal: bool,
    pub bytes: Vec<u8>,
}

impl Framer for WholeBody {
    fn push(&mut self, chunk: &[u8]) -> Vec<Piece> {
        self.bytes.extend_from_slice(chunk);
        Vec::new()
    }

    fn held(&self) -> usize {
        self.bytes.len()
    }

    fn holds_whole_message(&self) -> bool {
        false
    }

    fn flush(&mut self) -> Option<Piece> {
        let kind = FrameKind::Body { refusal: self.refusal };
        (!self.bytes.is_empty()).then(|| (kind, std::mem::take(&mut self.bytes).into()))
    }
}
