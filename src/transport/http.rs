//! HTTP exchanges, each a stream of the transcript. Both HTTP transports are built from them.

use std::{
    collections::HashMap,
    error::Error,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Method};
use reqwest::redirect::{Attempt, Policy};
use tokio::task::JoinHandle;
use url::{Host, Url};

use super::{
    Direction, Ending, Frame, FrameKind, Label, StreamId, Transcript,
    framer::Framer,
    media_type,
    reader::{Reader, Source, WholeBody},
    retry,
    sse::Events,
};

const MAX_REDIRECTS: usize = 5;

/// A pool of TCP connections to one origin.
#[derive(Clone)]
pub struct HttpClient(reqwest::Client);

impl HttpClient {
    /// Header names go out in lower case, or as `Title-Case`.
    pub fn new(url: &Url, title_case: bool) -> Result<Self, String> {
        #[expect(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but builds anywhere with a C compiler"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("mcp-assay/", env!("CARGO_PKG_VERSION")))
            .redirect(Policy::custom(same_origin_only))
            .referer(false)
            .retry(reqwest::retry::never());
        if url.scheme() == "http" {
            // Spares reading the system's certificates.
            builder = builder.tls_certs_only([]);
        }
        if is_loopback(url) {
            builder = builder.no_proxy();
        }
        if title_case {
            builder = builder.http1_title_case_headers();
        }
        builder.build().map(Self).map_err(|error| root_cause(&error))
    }

    /// A request that enters no transcript.
    pub fn get(&self, url: Url) -> reqwest::RequestBuilder {
        self.0.get(url)
    }
}

/// Follows only a redirect that keeps the verb, the body and the origin that we were given.
fn same_origin_only(attempt: Attempt) -> reqwest::redirect::Action {
    let stays = attempt.previous().iter().all(|url| url.origin() == attempt.url().origin());
    if stays && matches!(attempt.status().as_u16(), 307 | 308) && attempt.previous().len() <= MAX_REDIRECTS {
        attempt.follow()
    } else {
        attempt.stop()
    }
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => false,
    }
}

pub struct HttpRequest {
    pub verb: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Bytes,
    /// Whether it does no harm if the server gets it twice.
    pub repeatable: bool,
}

pub struct HttpWire {
    transcript: Transcript,
    next_stream: AtomicUsize,
    streams: Mutex<HashMap<StreamId, JoinHandle<()>>>,
}

impl Source for reqwest::Response {
    async fn chunk(&mut self) -> Result<Option<Bytes>, String> {
        reqwest::Response::chunk(self).await.map_err(|error| root_cause(&error))
    }
}

impl HttpWire {
    pub fn new(transcript: Transcript) -> Self {
        Self { transcript, next_stream: AtomicUsize::new(0), streams: Mutex::default() }
    }

    /// Starts the request. Its answer arrives in the transcript, on the stream of the returned frame.
    pub fn send(&self, client: &HttpClient, request: HttpRequest, label: &Label) -> Arc<Frame> {
        let HttpRequest { verb, url, headers, body, repeatable } = request;
        let stream = self.next_stream.fetch_add(1, Ordering::Relaxed);
        let mut outgoing = client.0.request(verb.clone(), url.clone()).headers(headers.clone());
        if !body.is_empty() {
            outgoing = outgoing.body(body.clone());
        }
        let frame =
            self.transcript.sent(stream, FrameKind::Request { verb, url, headers }, body, label.clone());
        let transcript = self.transcript.clone();
        let task = tokio::spawn(async move {
            let ending = match retry::send(outgoing, repeatable, &transcript.allowance).await {
                Ok(response) => receive(response, transcript.clone(), stream).await,
                Err(error) => Ending::Failed(root_cause(&error)),
            };
            transcript.ended(Direction::Received, stream, ending);
        });
        let mut streams = self.streams.lock().unwrap();
        streams.retain(|_, task| !task.is_finished());
        streams.insert(stream, task);
        frame
    }

    /// Hangs up on one stream, if it is still open.
    pub async fn drop_stream(&self, stream: StreamId) {
        let Some(task) = self.streams.lock().unwrap().remove(&stream) else { return };
        task.abort();
        if task.await.is_err() {
            self.transcript.ended(Direction::Sent, stream, Ending::Closed);
        }
    }

    pub async fn close(&self) {
        let streams: Vec<_> = self.streams.lock().unwrap().keys().copied().collect();
        for stream in streams {
            self.drop_stream(stream).await;
        }
    }
}

async fn receive(response: reqwest::Response, transcript: Transcript, stream: StreamId) -> Ending {
    let (status, headers) = (response.status(), detached(response.headers()));
    let framer: Box<dyn Framer> = match media_type(&headers).as_deref() {
        Some("text/event-stream") => Box::<Events>::default(),
        _ => Box::new(WholeBody { refusal: !status.is_success(), bytes: Vec::new() }),
    };
    transcript.received(stream, FrameKind::Head { status, headers }, Bytes::new());
    Reader { framer, transcript, stream }.read(response).await
}

/// A plain clone would keep the whole buffer that the head was read into.
fn detached(headers: &HeaderMap) -> HeaderMap {
    let copy =
        |value: &HeaderValue| HeaderValue::from_bytes(value.as_bytes()).unwrap_or_else(|_| value.clone());
    headers.iter().map(|(name, value)| (name.clone(), copy(value))).collect()
}

/// The innermost cause. The outer ones only repeat the URL, which may hold a token.
fn root_cause(error: &reqwest::Error) -> String {
    let chain = std::iter::successors(Some(error as &dyn Error), |&error| error.source());
    chain.last().map(ToString::to_string).unwrap_or_default()
}
