//! What we connect to, and how far we go.

use std::time::Duration;

use http::HeaderMap;
use url::Url;

use crate::transport::CommandLine;

#[derive(Clone, Debug)]
pub enum Target {
    Stdio(CommandLine),
    /// Either HTTP transport. With `launch`, we start the server first and stop it afterwards.
    Url {
        url: Url,
        headers: HeaderMap,
        launch: Option<CommandLine>,
    },
}

impl Target {
    /// A server that is already listening, and wants no headers.
    pub fn url(url: Url) -> Self {
        Self::Url { url, headers: HeaderMap::new(), launch: None }
    }
}

#[derive(Clone, Debug)]
pub struct Limits {
    /// For the first answer of a process, which may have to download itself.
    pub startup: Duration,
    pub request: Duration,
    pub message_bytes: usize,
    pub pages: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            startup: Duration::from_secs(60),
            request: Duration::from_secs(10),
            message_bytes: 64 << 20,
            pages: 2000,
        }
    }
}
