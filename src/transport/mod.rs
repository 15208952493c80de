//! Bytes to frames and back, over a child's pipes or HTTP. It records everything and judges nothing.

mod allowance;
mod content;
mod frame;
mod framer;
mod http;
mod json;
mod limits;
mod lines;
mod long_list;
mod long_text;
mod process;
mod reader;
mod retry;
mod sse;
mod stdio;
mod transcript;

pub use allowance::Allowance;
pub use frame::{
    Direction, Ending, Frame, FrameKind, Intent, Label, StreamId, Syntax, header_text, media_type,
};
pub use http::{HttpClient, HttpRequest, HttpWire, is_loopback};
pub use limits::{Limits, MEGABYTE};
pub use long_list::{Item, LongList};
pub use process::{CommandLine, Process};
pub use sse::SseEvent;
pub use stdio::StdioWire;
pub use transcript::{Cursor, Transcript};

#[cfg(test)]
mod tests;
