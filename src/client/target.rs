//! What we connect to.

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
