//! Requests beside MCP, for metadata and tokens. The server names their URLs, so they never carry the user's
//! credentials for it, and reach no origin but its own and those that the user allows.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, Mutex},
};

use http::{HeaderMap, HeaderValue, Method, header};
use serde_json::Value;
use tokio::sync::OnceCell;
use url::{Host, Url};

use super::{AllowedHost, Keyring};
use crate::transport::{
    Allowance, Ending, Frame, FrameKind, HttpClient, HttpRequest, HttpWire, Intent, Label, Limits, Syntax,
    Transcript, header_text, is_loopback, media_type,
};

const DOCUMENT_BYTES: usize = 1 << 20;
const MAX_REDIRECTS: usize = 5;
const SECRET_MEMBERS: [&str; 5] =
    ["access_token", "refresh_token", "id_token", "client_secret", "registration_access_token"];
const PRIVATE_SUFFIXES: [&str; 5] = [".local", ".internal", ".test", ".lan", ".home.arpa"];

pub type Fetched = Result<Page, Missed>;

pub struct Web {
    /// The server's URL, without what may be a credential.
    pub home: Url,
    allowed: Vec<AllowedHost>,
    pub keyring: Arc<Keyring>,
    transcript: Transcript,
    wire: HttpWire,
    pools: Mutex<HashMap<url::Origin, HttpClient>>,
    documents: Mutex<HashMap<Url, Arc<OnceCell<Fetched>>>>,
}

#[derive(Clone)]
pub struct Page {
    pub url: Url,
    request: Arc<Frame>,
    head: Arc<Frame>,
    body: Option<Arc<Frame>>,
}

/// Why nothing is known of a URL.
#[derive(Clone, Debug)]
pub enum Missed {
    /// This host is not allowed.
    Barred(String),
    Failed(String),
}

impl fmt::Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Barred(host) => write!(f, "{host} is another origin; allow it with --allow-host {host}"),
            Self::Failed(cause) => f.write_str(cause),
        }
    }
}

/// Whether the address could be a deployment's, and not a test's.
pub fn is_public(url: &Url) -> bool {
    let private = match url.host() {
        Some(Host::Domain(name)) => {
            !name.contains('.') || PRIVATE_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
        }
        Some(Host::Ipv4(address)) => address.is_private() || address.is_link_local(),
        Some(Host::Ipv6(address)) => address.is_unique_local() || address.is_unicast_link_local(),
        None => true,
    };
    !private && !is_loopback(url)
}

impl Web {
    pub fn new(server: &Url, allowed: Vec<AllowedHost>, limits: &Limits, keyring: Arc<Keyring>) -> Self {
        let mut home = without_login(server);
        home.set_query(None);
        home.set_fragment(None);
        let limits = Limits { message_bytes: DOCUMENT_BYTES, ..limits.clone() };
        let transcript = Transcript::new(Arc::new(Allowance::new(limits)));
        let (wire, (pools, documents)) = (HttpWire::new(transcript.clone()), Default::default());
        Self { home, allowed, keyring, transcript, wire, pools, documents }
    }

    pub fn permit(&self, url: &Url) -> Result<(), Missed> {
        if !matches!(url.scheme(), "http" | "https") {
            return Err(Missed::Failed(format!("{url} is no http or https URL")));
        }
        if url.origin() == self.home.origin() || self.allowed.iter().any(|host| host.covers(url)) {
            return Ok(());
        }
        Err(Missed::Barred(url[url::Position::BeforeHost..url::Position::AfterPort].into()))
    }

    /// A document, through redirects. Each is fetched once in a run.
    pub async fn document(&self, url: &Url) -> Fetched {
        let known = Arc::clone(self.documents.lock().unwrap().entry(url.clone()).or_default());
        let fetch = async || {
            let mut page = self.get(url).await?;
            for _ in 0..MAX_REDIRECTS {
                let Some(next) = page.location() else { return Ok(page) };
                page = self.get(&next).await?;
            }
            Err(Missed::Failed(format!("{url} redirects more than {MAX_REDIRECTS} times")))
        };
        known.get_or_init(fetch).await.clone()
    }

    pub async fn get(&self, url: &Url) -> Fetched {
        self.send(Method::GET, url, HeaderMap::new(), Vec::new()).await
    }

    pub async fn post(&self, url: &Url, media_type: &'static str, body: String) -> Fetched {
        let headers = [(header::CONTENT_TYPE, HeaderValue::from_static(media_type))];
        self.send(Method::POST, url, headers.into_iter().collect(), body.into()).await
    }

    pub(super) async fn send(
        &self,
        verb: Method,
        url: &Url,
        mut headers: HeaderMap,
        body: Vec<u8>,
    ) -> Fetched {
        self.permit(url)?;
        let url = without_login(url);
        let failed = |cause: &str| Missed::Failed(format!("{} {cause}", &url[..url::Position::AfterPath]));
        let known = self.pools.lock().unwrap().get(&url.origin()).cloned();
        let pool = known.map_or_else(|| HttpClient::new(&url, false), Ok).map_err(Missed::Failed)?;
        self.pools.lock().unwrap().insert(url.origin(), pool.clone());
        headers.insert(header::ACCEPT, HeaderValue::from_static("application/json"));
        let repeatable = verb == Method::GET;
        let request = HttpRequest { verb, url: url.clone(), headers, body: body.into(), repeatable };
        let label = Label { scenario: "auth/discovery".into(), intent: Intent::Proper };
        let request = self.wire.send(&pool, request, &label);

        let (mut cursor, mut head, mut body) = (self.transcript.read_from(request.index), None, None);
        let read = async {
            while let Some(frame) = cursor.next().await {
                match &frame.kind {
                    _ if frame.stream != request.stream => {}
                    FrameKind::Head { .. } => head = Some(frame),
                    FrameKind::Body { .. } => body = Some(frame),
                    FrameKind::End(Ending::Failed(cause)) => {
                        return Err(format!("cannot be reached: {cause}"));
                    }
                    FrameKind::End(Ending::Limit(_)) => return Err("sends more than 1 MB".into()),
                    // Some servers open their event stream on any path.
                    FrameKind::End(_) | FrameKind::Event(_) => break,
                    _ => {}
                }
            }
            Ok(())
        };
        let read = tokio::time::timeout(self.transcript.allowance.limits.request, read).await;
        self.wire.drop_stream(request.stream).await;
        read.unwrap_or(Err("gives no whole answer in time".into())).map_err(|cause| failed(&cause))?;
        let page =
            Page { head: head.ok_or_else(|| failed("gives no answer"))?, url: url.clone(), request, body };
        if matches!(page.status(), 429 | 502..=504) {
            return Err(failed(&format!("is unavailable (HTTP {})", page.status())));
        }
        let secrets = SECRET_MEMBERS.iter().filter_map(|name| page.json()[name].as_str());
        secrets.for_each(|secret| self.keyring.conceal(secret));
        Ok(page)
    }
}

/// The HTTP client would turn it into an Authorization header.
fn without_login(url: &Url) -> Url {
    let mut url = url.clone();
    _ = (url.set_password(None), url.set_username(""));
    url
}

impl Page {
    pub fn status(&self) -> u16 {
        self.head.status().unwrap_or_default().as_u16()
    }

    pub fn headers(&self) -> &HeaderMap {
        self.head.headers().expect("a head has headers")
    }

    pub fn media_type(&self) -> Option<String> {
        media_type(self.headers())
    }

    pub fn bytes(&self) -> &[u8] {
        self.body.as_ref().map_or(&[], |body| &body.raw)
    }

    /// Null unless the body is JSON.
    pub fn json(&self) -> &Value {
        let body = self.body.as_ref().filter(|body| body.syntax == Syntax::Json);
        body.and_then(|body| body.values.first()).unwrap_or_default()
    }

    /// Where it redirects to.
    pub fn location(&self) -> Option<Url> {
        let location =
            header_text(self.headers(), "location").filter(|_| (300..400).contains(&self.status()));
        self.url.join(&location?).ok()
    }

    pub fn summary(&self) -> String {
        format!("HTTP {} with {}", self.status(), self.media_type().unwrap_or("no content type".into()))
    }

    pub fn evidence(&self) -> Vec<Arc<Frame>> {
        [&self.request, &self.head].into_iter().chain(&self.body).cloned().collect()
    }
}
