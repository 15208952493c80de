//! Cutting a byte stream into frames.

use bytes::Bytes;
use serde::de::IgnoredAny;

use super::FrameKind;

pub(super) type Piece = (FrameKind, Bytes);

pub(super) trait Framer: Send {
    fn push(&mut self, chunk: &[u8]) -> Vec<Piece>;
    /// How many bytes wait for the end of their frame.
    fn held(&self) -> usize;
    /// Whether the held bytes lack nothing but a terminator.
    fn holds_whole_message(&self) -> bool;
    fn flush(&mut self) -> Option<Piece>;
}

pub(super) fn is_whole_json(bytes: &[u8]) -> bool {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    matches!(bytes.trim_ascii_end().last(), Some(b'}' | b']')) && values.all(|value| value.is_ok())
}
