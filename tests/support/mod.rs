//! Running the checker against the reference server, in this process.

use mcp_assay::{
    reference::{Fault, Server},
    report::Report,
    run::{self, CommandLine, Options, Target},
    spec::Transport,
};
use tokio::net::TcpListener;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mcp-assay");

/// The reference server with these faults. Over HTTP it lives as long as the runtime.
pub async fn reference(faults: &[&'static Fault], transport: Transport) -> Target {
    if transport == Transport::Stdio {
        let faults = faults.iter().flat_map(|fault| ["--fault", &fault.name]);
        let arguments = std::iter::once("serve").chain(faults);
        return Target::Stdio(CommandLine::new(BINARY, arguments));
    }
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let path = if transport == Transport::Sse { "sse" } else { "mcp" };
    let url = format!("http://{}/{path}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(Server::new(faults.into()).serve_http(listener));
    Target::url(url)
}

pub fn check(faults: &[&'static Fault], transport: Transport, adjust: impl FnOnce(&mut Options)) -> Report {
    run::runtime().unwrap().block_on(async {
        let mut options = Options::new(reference(faults, transport).await);
        adjust(&mut options);
        run::check(&options, &|_| (), std::future::pending()).await
    })
}
