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
pub struct Server {
    layer: Arc<Layer>,
    issuer: Option<String>,
}

impl Server {
    pub fn new(faults: Vec<&'static Fault>) -> Self {
        Self { layer: Arc::new(Layer::new(faults)), issuer: None }
    }

    /// In the protected mode, it takes the tokens of this issuer beside its own.
    pub fn trusting(self, issuer: Option<String>) -> Self {
        Self { issuer, ..self }
    }

    /// Returns at the end of input. A fault may exit the process.
    pub async fn serve_stdio(self) -> io::Result<()> {
        front::serve_stdio(self.layer).await
    }

    /// Serves Streamable HTTP at `/mcp` and HTTP+SSE at `/sse`. A fault that exits makes this return.
    pub async fn serve_http(self, listener: TcpListener) -> io::Result<()> {
        front::serve_http(self.layer, listener, self.issuer).await
    }
}
