//! A bare client.

use std::time::Duration;

use mcp_assay::{
    pattern::Pattern,
    reference::{Fault, Server},
    spec::{Era, Revision},
};
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};

pub const MODERN: &str = "2026-07-28";
pub const HANDSHAKE: &str = "2025-11-25";

#[track_caller]
pub fn assert_like(value: &Value, pattern: Value) {
    let mismatch = Pattern::try_from(pattern).unwrap().mismatch(Some(value), &Value::Null);
    assert_eq!(mismatch, None, "in {value}");
}

/// Starts a server with one fault, given as the YAML of all but its name and purpose. Gives its origin.
pub async fn start(fault: &str) -> String {
    let fault = Fault::from_yaml(&format!("name: test\nabout: test\n{fault}")).unwrap();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(Server::new(vec![fault]).serve_http(listener));
    origin
}

pub fn http() -> reqwest::Client {
    #[expect(deprecated, reason = "these tests use no TLS, but the client wants a provider")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let builder =
        reqwest::Client::builder().tls_certs_only([]).no_proxy().redirect(reqwest::redirect::Policy::none());
    builder.timeout(Duration::from_secs(30)).build().unwrap()
}

pub fn capabilities() -> Value {
    json!({"roots": {}, "sampling": {"tools": {}}, "elicitation": {"form": {}, "url": {}}})
}

pub fn initialize(version: &str) -> Value {
    let client = json!({"name": "test", "version": "1"});
    let params = json!({"protocolVersion": version, "capabilities": capabilities(), "clientInfo": client});
    json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": params})
}

pub struct Client {
    http: reqwest::Client,
    pub revision: Revision,
    pub session: Option<String>,
    url: String,
}

impl Client {
    pub async fn connect(origin: &str, version: &str) -> Self {
        let url = format!("{origin}/mcp");
        let mut client = Self { http: http(), revision: version.parse().unwrap(), session: None, url };
        if client.revision.era() == Era::Handshake {
            let reply = client.post(&initialize(version)).await;
            client.session = reply.header("mcp-session-id").map(String::from);
            client.post(&json!({"jsonrpc": "2.0", "method": "notifications/initialized"})).await;
        }
        client
    }

    pub fn build(&self, verb: Method) -> RequestBuilder {
        let request =
            self.http.request(verb, &self.url).header("mcp-protocol-version", self.revision.as_str());
        self.session.iter().fold(request, |request, id| request.header("mcp-session-id", id))
    }

    pub fn build_post(&self, message: &Value) -> RequestBuilder {
        let params = &message["params"];
        let name = params["name"].as_str().or(params["uri"].as_str());
        let request = self.build(Method::POST).body(message.to_string());
        let mirrored = [("mcp-method", message["method"].as_str()), ("mcp-name", name)];
        let present = mirrored.into_iter().filter_map(|(header, value)| Some((header, value?)));
        present.fold(request, |request, (header, value)| request.header(header, value))
    }

    pub async fn post(&self, message: &Value) -> Reply {
        send(self.build_post(message)).await
    }

    pub fn request(&self, method: &str, mut params: Value) -> Value {
        if self.revision.era() == Era::Modern {
            params["_meta"]["io.modelcontextprotocol/protocolVersion"] = MODERN.into();
            params["_meta"]["io.modelcontextprotocol/clientCapabilities"] = capabilities();
        }
        json!({"jsonrpc": "2.0", "id": fastrand::u32(..), "method": method, "params": params})
    }

    pub async fn open(&self, method: &str, params: Value) -> Reply {
        self.post(&self.request(method, params)).await
    }

    pub async fn call(&self, method: &str, params: Value) -> Value {
        self.open(method, params).await.rest().await.pop().unwrap()
    }

    /// The text that a tool gives.
    pub async fn tool(&self, name: &str, arguments: Value) -> Value {
        let response = self.call("tools/call", json!({"name": name, "arguments": arguments})).await;
        response["result"]["content"][0]["text"].clone()
    }
}

pub async fn send(request: RequestBuilder) -> Reply {
    let response = request.send().await.unwrap();
    Reply { status: response.status().as_u16(), response, unread: Vec::new() }
}

pub struct Reply {
    pub status: u16,
    pub response: Response,
    unread: Vec<u8>,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.response.headers().get(name).map(|value| value.to_str().unwrap())
    }

    /// The text of the next SSE event, or the whole of any other body.
    pub async fn event(&mut self) -> Option<String> {
        let end = loop {
            if let Some(blank) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                break blank + 2;
            }
            match self.response.chunk().await.unwrap() {
                Some(chunk) => self.unread.extend(chunk),
                None => break self.unread.len(),
            }
        };
        (end > 0).then(|| String::from_utf8(self.unread.drain(..end).collect()).unwrap())
    }

    pub async fn message(&mut self) -> Option<Value> {
        loop {
            let event = self.event().await?;
            if let Ok(message) = serde_json::from_str(field(&event, "data").unwrap_or(&event)) {
                return Some(message);
            }
        }
    }

    pub async fn rest(mut self) -> Vec<Value> {
        let mut messages = Vec::new();
        while let Some(message) = self.message().await {
            messages.push(message);
        }
        messages
    }
}

pub fn field<'a>(event: &'a str, name: &str) -> Option<&'a str> {
    event.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

/// The stream of a new HTTP+SSE session, and the URL to post to.
pub async fn open_sse(origin: &str) -> (Reply, String) {
    let mut stream = send(http().get(format!("{origin}/sse"))).await;
    let endpoint = stream.event().await.unwrap();
    assert_eq!(field(&endpoint, "event"), Some("endpoint"));
    (stream, format!("{origin}{}", field(&endpoint, "data").unwrap()))
}

/// Starts a slow call, drops its stream, and says what became of it.
pub async fn fate_after_disconnect(client: &Client, ms: u32) -> Value {
    let arguments = json!({"key": client.revision, "ms": ms});
    let params = json!({"name": "test_slow", "arguments": arguments, "_meta": {"progressToken": 1}});
    client.open("tools/call", params).await.message().await.unwrap();
    client.tool("test_slow_fate", json!({"key": client.revision, "wait_ms": 20_000})).await
}
