//! Feeding an incoming byte stream through a framer into the transcript.

use std::{sync::Arc, time::Duration};

use bytes::Bytes;
use tokio::time::timeout;

use super::{
    Ending, FrameKind, MEGABYTE, StreamId, Transcript,
    framer::{Framer, Piece},
};

/// How long a whole message may lack its terminator before it is passed on without one. Otherwise a server
/// that forgets terminators would look silent, and the real cause would go unreported.
const TERMINATOR_WAIT: Duration = Duration::from_millis(250);

pub(super) trait Source: Send {
    /// `None` at the end. Must be safe to cancel.
    fn chunk(&mut self) -> impl Future<Output = Result<Option<Bytes>, String>> + Send;
}

pub(super) struct Reader {
    pub framer: Box<dyn Framer>,
    pub transcript: Transcript,
    pub stream: StreamId,
}

impl Reader {
    pub async fn read(mut self, mut source: impl Source) -> Ending {
        let allowance = Arc::clone(&self.transcript.allowance);
        let limits = &allowance.limits;
        let beyond = |limit| Ending::Limit(allowance.fall_short(limit));
        let (mut requests, mut frames) = (0, 0);
        let (mut turn, mut stalled) = (None, false);
        loop {
            if self.framer.held() <= MEGABYTE {
                turn = None;
            } else if turn.is_none() {
                // Not for ever: the message whose turn it is may never end.
                turn = Some(timeout(limits.request / 2, allowance.large_message.acquire()).await);
            }
            let next = if self.framer.held() == 0 || stalled {
                Ok(source.chunk().await)
            } else {
                timeout(TERMINATOR_WAIT, source.chunk()).await
            };
            stalled = next.is_err();
            match next {
                Err(_) if self.framer.holds_whole_message() => self.flush(),
                Err(_) => continue,
                Ok(Ok(Some(chunk))) => {
                    for (kind, raw) in self.framer.push(&chunk) {
                        let before = std::mem::replace(&mut requests, self.transcript.requests());
                        frames = if before == requests { frames + 1 } else { 1 };
                        if raw.len() > limits.message_bytes {
                            return beyond(limits.past_message_bytes());
                        } else if frames > limits.messages {
                            return beyond(limits.past_messages());
                        } else if allowance.room() == 0 {
                            return beyond(limits.past_transcript_bytes());
                        }
                        self.transcript.received(self.stream, kind, raw);
                    }
                }
                Ok(Ok(None)) => {
                    self.flush();
                    return Ending::Closed;
                }
                Ok(Err(error)) => return Ending::Failed(error),
            }
            if self.framer.held() > limits.message_bytes {
                return beyond(limits.past_message_bytes());
            }
            self.transcript.set_arriving(self.stream, self.framer.held() > 0);
            // A source that is always ready would keep the time-outs from firing.
            tokio::task::consume_budget().await;
        }
    }

    fn flush(&mut self) {
        if let Some((kind, raw)) = self.framer.flush() {
            self.transcript.received(self.stream, kind, raw);
        }
    }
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
