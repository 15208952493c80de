//! The reference server, and the fault layer in front of it.
//!
//! Bytes pass `front` (which applies each `fault`), then `endpoint` on HTTP, and reach `server`. The last two are
//! conformant and know nothing of faults. None of it shares protocol logic with the judge, or one misreading of the
//! specification would pass itself.

mod endpoint;
mod fault;
mod front;
mod recent;
mod server;

use std::{io, sync::Arc};

use tokio::net::TcpListener;

pub use fault::{Fault, faults};
use front::Layer;

/// Clones share all their state.
#[derive(Clone)]
pub struct Server(Arc<Layer>);

impl Server {
    pub fn new(faults: Vec<&'static Fault>) -> Self {
        Self(Arc::new(Layer::new(faults)))
    }

    /// Returns at the end of input. A fault may exit the process.
    pub async fn serve_stdio(self) -> io::Result<()> {
        front::serve_stdio(self.0).await
    }

    /// Serves Streamable HTTP at `/mcp` and HTTP+SSE at `/sse`. A fault that exits makes this return.
    pub async fn serve_http(self, listener: TcpListener) -> io::Result<()> {
        front::serve_http(self.0, listener).await
    }
}
