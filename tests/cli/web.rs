//! Servers on loopback for the binary to call. Each lives until the test process ends.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpListener},
    sync::{Arc, mpsc},
    thread,
};

use mcp_assay::reference::{Fault, Server};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

/// An address that nothing listens on.
pub fn vacant() -> SocketAddr {
    listen().1
}

fn in_background<F: Future>(serve: impl FnOnce(tokio::net::TcpListener) -> F + Send + 'static) -> SocketAddr {
    let (listener, address) = listen();
    listener.set_nonblocking(true).unwrap();
    thread::spawn(move || {
        mcp_assay::run::runtime().unwrap().block_on(async { _ = serve(listener.try_into().unwrap()).await });
    });
    address
}

pub fn reference(faults: Vec<&'static Fault>) -> SocketAddr {
    in_background(|listener| Server::new(faults).serve_http(listener))
}

/// Gives every request this answer. The receiver gets the start of each request.
pub fn canned(head: String, body: &'static str) -> (SocketAddr, mpsc::Receiver<String>) {
    let (listener, address) = listen();
    let (seen, requests) = mpsc::channel();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut buffer = [0; 8192];
            let count = stream.read(&mut buffer).unwrap_or(0);
            let _ = seen.send(String::from_utf8_lossy(&buffer[..count]).into_owned());
            let _ = write!(
                stream,
                "HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
                body.len()
            );
            // Closing with unread input would reset the connection.
            let _ = stream.read_to_end(&mut Vec::new());
        }
    });
    (address, requests)
}

/// The reference server behind TLS, and its self-signed certificate as PEM.
pub fn reference_over_tls() -> (SocketAddr, String) {
    let plain = reference(Vec::new());
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "the provider that the checker uses")]
    let provider = tokio_rustls::rustls::crypto::ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let address = in_background(move |listener| async move {
        while let Ok((stream, _)) = listener.accept().await {
            let accepting = acceptor.accept(stream);
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(
                    &mut accepting.await?,
                    &mut tokio::net::TcpStream::connect(plain).await?,
                )
                .await
            });
        }
    });
    (address, identity.cert.pem())
}
