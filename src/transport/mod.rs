//! Bytes to frames and back, over a child's pipes or HTTP. It records everything and judges nothing.

mod frame;
mod http;
mod lines;
mod process;
mod reader;
mod sse;
mod stdio;
mod transcript;

pub use frame::{
    Direction, Ending, Frame, FrameKind, Intent, Label, StreamId, Syntax, header_text, media_type,
};
pub use http::{HttpClient, HttpRequest, HttpWire, is_loopback};
pub use process::{CommandLine, Process};
pub use sse::SseEvent;
pub use stdio::StdioWire;
pub use transcript::{Cursor, Transcript};

#[cfg(test)]
mod tests;
