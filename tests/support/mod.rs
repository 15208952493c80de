//! Running the checker against the reference server, in this process.

use mcp_assay::{
    reference::{Fault, Server},
    report::Report,
    run::{self, CommandLine, Grant, Options, Target, TestIssuer},
    spec::Transport,
};
use tokio::net::TcpListener;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mcp-assay");

/// The reference server with these faults. Over HTTP it lives as long as the runtime.
pub async fn reference(faults: &[&'static Fault], transport: Transport, issuer: Option<String>) -> Target {
    if transport == Transport::Stdio {
        let faults = faults.iter().flat_map(|fault| ["--fault", &fault.name]);
        let arguments = std::iter::once("serve").chain(faults);
        return Target::Stdio(CommandLine::new(BINARY, arguments));
    }
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let path = if transport == Transport::Sse { "sse" } else { "mcp" };
    let url = format!("http://{}/{path}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(Server::new(faults.into()).trusting(issuer).serve_http(listener));
    let headers = faults.iter().flat_map(|fault| &fault.headers);
    let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
    Target::Url { url, headers, launch: None }
}

/// A protected server is checked with the test issuer.
pub fn check(faults: &[&'static Fault], transport: Transport, adjust: impl FnOnce(&mut Options)) -> Report {
    run::runtime().unwrap().block_on(async {
        let protected = faults.iter().any(|fault| fault.protects());
        let (place, issuer) = protected.then(|| TestIssuer::reserve().unwrap()).unzip();
        let mut options = Options::new(reference(faults, transport, issuer).await);
        (options.access.grant, options.access.register_clients) = (place.map(Grant::TestIssuer), protected);
        adjust(&mut options);
        run::check(&options, &|_| (), std::future::pending()).await
    })
}
