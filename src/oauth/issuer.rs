//! The test issuer: it publishes a key on loopback for the server under test to trust, and signs whatever a check
//! needs. It hands out no token over HTTP, and its key ends with the run.

use std::{
    ffi::OsString,
    future::IntoFuture,
    io,
    net::TcpListener,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use axum::{Router, extract::Request, routing::any};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ring::{
    digest::{SHA256, digest},
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair},
};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use super::{Keyring, resource_of};

const FIRST_USER: &str = "assay-first";
const HOUR: i64 = 3600;

/// Where the issuer is to listen.
#[derive(Clone, Debug)]
pub enum TestIssuer {
    /// Port 0 is any.
    OnPort(u16),
    /// For a server that has to be given the address before the run starts.
    Reserved(Arc<TcpListener>),
}

impl TestIssuer {
    /// A place on a free port, and the issuer's URL there.
    pub fn reserve() -> io::Result<(Self, String)> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("http://{}", listener.local_addr()?);
        Ok((Self::Reserved(Arc::new(listener)), url))
    }

    pub(crate) fn start(&self, keyring: Arc<Keyring>) -> io::Result<RunningIssuer> {
        let listener = match self {
            Self::OnPort(port) => TcpListener::bind(("127.0.0.1", *port))?,
            Self::Reserved(listener) => listener.try_clone()?,
        };
        listener.set_nonblocking(true)?;
        let (url, key) = (format!("http://{}", listener.local_addr()?), new_key());
        let point = key.public_key().as_ref();
        // A new id makes a server that has cached the keys of an earlier run fetch them again.
        let key_id = BASE64.encode(&digest(&SHA256, point).as_ref()[..12]);
        let (x, y) = (BASE64.encode(&point[1..33]), BASE64.encode(&point[33..]));
        let keys = json!({"keys": [{"kty": "EC", "crv": "P-256", "use": "sig", "alg": "ES256", "kid": key_id, "x": x, "y": y}]});
        let metadata = json!({
            "issuer": url,
            "jwks_uri": format!("{url}/jwks"),
            "authorization_endpoint": format!("{url}/authorize"),
            "token_endpoint": format!("{url}/token"),
            "response_types_supported": ["code"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["ES256"],
            "code_challenge_methods_supported": ["S256"],
        });
        let document = |value: &Value| {
            let text = value.to_string();
            axum::routing::get(async move || ([("content-type", "application/json")], text))
        };
        let seen_by = Arc::clone(&keyring);
        let routes = Router::new()
            .route("/jwks", document(&keys))
            .route("/.well-known/oauth-authorization-server", document(&metadata))
            .route("/.well-known/openid-configuration", document(&metadata))
            .route("/upstream", any(async move |request: Request| upstream(&request, &seen_by)));
        let serving =
            tokio::spawn(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).into_future());
        Ok(RunningIssuer { url, key, key_id, keyring, serving })
    }
}

/// Stands in for an API behind the server, and says whether the client's token reached it.
fn upstream(request: &Request, keyring: &Keyring) -> &'static str {
    let head = format!("{} {:?}", request.uri(), request.headers());
    let passed_on = keyring.tokens().iter().any(|token| head.contains(token));
    if passed_on { "assay-upstream: got-client-token" } else { "assay-upstream: no-client-token" }
}

fn new_key() -> EcdsaKeyPair {
    let random = SystemRandom::new();
    let document = EcdsaKeyPair::generate_pkcs8(&ES256, &random).expect("the system has a random source");
    EcdsaKeyPair::from_pkcs8(&ES256, document.as_ref(), &random).expect("it was just made")
}

pub struct RunningIssuer {
    pub url: String,
    key: EcdsaKeyPair,
    key_id: String,
    keyring: Arc<Keyring>,
    serving: JoinHandle<io::Result<()>>,
}

impl Drop for RunningIssuer {
    fn drop(&mut self) {
        self.serving.abort();
    }
}

#[derive(Clone)]
pub struct Claims {
    pub issuer: String,
    pub user: &'static str,
    /// Null for none.
    pub audience: Value,
    pub scopes: Vec<String>,
    pub expired: bool,
    pub signature: Signature,
}

#[derive(Clone, Copy)]
pub enum Signature {
    Genuine,
    /// By a key that was never published, under the id of the one that was.
    Foreign,
    None,
}

impl RunningIssuer {
    /// What a server that we start is told.
    pub fn environment(&self) -> [(OsString, OsString); 2] {
        [("MCP_ASSAY_ISSUER", self.url.clone()), ("MCP_ASSAY_JWKS_URI", format!("{}/jwks", self.url))]
            .map(|(name, value)| (name.into(), value.into()))
    }

    pub fn is(&self, id: &str) -> bool {
        resource_of(id) == resource_of(&self.url)
    }

    /// Those of a good token of the first user.
    pub fn claims(&self, audience: &str, scopes: Vec<String>) -> Claims {
        let (issuer, audience) = (self.url.clone(), audience.into());
        Claims { issuer, user: FIRST_USER, audience, scopes, expired: false, signature: Signature::Genuine }
    }

    /// A JWT access token as in RFC 9068.
    pub fn mint(&self, claims: &Claims) -> String {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64;
        // A minute's start spares a server whose clock is behind ours.
        let (issued, expires) = if claims.expired { (-3 * HOUR, -2 * HOUR) } else { (-60, 24 * HOUR) };
        let mut payload = json!({
            "iss": claims.issuer,
            "sub": claims.user,
            // A server may tell its callers apart by either.
        "client_id": format!("{}-client", claims.user),
            "scope": claims.scopes.join(" "),
            "iat": now + issued,
            "exp": now + expires,
            "jti": format!("{:016x}", fastrand::u64(..)),
        });
        if !claims.audience.is_null() {
            payload["aud"] = claims.audience.clone();
        }
        let algorithm = if matches!(claims.signature, Signature::None) { "none" } else { "ES256" };
        let header = json!({"alg": algorithm, "typ": "at+jwt", "kid": self.key_id});
        let content = [header, payload].map(|part| BASE64.encode(part.to_string())).join(".");
        let sign = |key: &EcdsaKeyPair| {
            BASE64.encode(key.sign(&SystemRandom::new(), content.as_bytes()).expect("the key is valid"))
        };
        let signature = match claims.signature {
            Signature::Genuine => sign(&self.key),
            Signature::Foreign => sign(&new_key()),
            Signature::None => String::new(),
        };
        let token = format!("{content}.{signature}");
        self.keyring.conceal(&token);
        token
    }
}
