//! One request: the revision and capabilities that govern it, and the method that serves it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    Core, List, Outlet, Peer, Settings,
    rpc::{self, Error},
    tasks::{self, Task},
};
use crate::spec::{Era, Revision};

pub const META_VERSION: &str = "io.modelcontextprotocol/protocolVersion";
const META_CAPABILITIES: &str = "io.modelcontextprotocol/clientCapabilities";
const META_LOG_LEVEL: &str = "io.modelcontextprotocol/logLevel";
const META_SERVER: &str = "io.modelcontextprotocol/serverInfo";

const LOG_LEVELS: [&str; 8] =
    ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];
const INSTRUCTIONS: &str =
    "A server to test MCP clients and checkers against. Nothing that it does has real effects.";

pub(super) struct Call<'a> {
    pub core: &'a Core,
    pub peer: &'a Arc<Peer>,
    pub outlet: &'a Outlet,
    pub id: &'a Value,
    pub method: &'a str,
    pub params: &'a Value,
    pub revision: Revision,
    /// The client's capabilities.
    pub declared: Value,
    /// The least severe level to send, as an index of `LOG_LEVELS`.
    pub log_level: Option<usize>,
    /// The task that this call has become.
    pub task: Option<&'a Task>,
}

/// Whether a request asks to be served by its own `_meta`, of a server that can.
pub fn is_modern(settings: &Settings, request: &Value) -> bool {
    let meta = &request["params"]["_meta"];
    settings.speaks(Era::Modern) && meta.get(META_VERSION).or(meta.get(META_CAPABILITIES)).is_some()
}

pub(super) async fn serve(peer: &Arc<Peer>, request: &Value, outlet: &Outlet) -> Result<Value, Error> {
    let (core, params) = (&*peer.core, &request["params"]);
    let method = rpc::text(request, "method")?;
    if params.is_array() {
        return Err(Error::params("`params` must be an object"));
    }
    let modern = is_modern(&core.settings, request);
    let (revision, declared, log_level) = match (method, peer.revision()) {
        _ if modern => terms_in(&params["_meta"], &core.settings)?,
        ("initialize", _) => return initialize(peer, params),
        ("ping", _) if core.settings.speaks(Era::Handshake) => return Ok(json!({})),
        (_, Some(revision)) => {
            // Only a ping may be sent before `initialized`.
            let state = peer.state();
            let declared = if state.initialized { state.capabilities.clone() } else { json!({}) };
            (revision, declared, Some(state.log_level))
        }
        _ if core.settings.speaks(Era::Modern) => terms_in(&params["_meta"], &core.settings)?,
        ("server/discover", None) => return Err(Error::method()),
        _ => return Err(Error::request("The first request must be `initialize`")),
    };
    let id = &request["id"];
    let call = Call { core, peer, outlet, id, method, params, revision, declared, log_level, task: None };
    let mut result = call.route().await?;
    if call.is_modern() {
        stamp(&mut result, method);
    }
    Ok(result)
}

/// The revision, capabilities and log level that a modern request states.
fn terms_in(meta: &Value, settings: &Settings) -> Result<(Revision, Value, Option<usize>), Error> {
    let version = rpc::text(meta, META_VERSION)?;
    let revision = settings.accepted(Era::Modern, version).ok_or_else(|| unsupported(version, settings))?;
    if !meta[META_CAPABILITIES].is_object() {
        return Err(Error::params(format!("`{META_CAPABILITIES}` must be an object")));
    }
    Ok((revision, meta[META_CAPABILITIES].clone(), meta.get(META_LOG_LEVEL).map(severity).transpose()?))
}

/// Lists only the versions with which a retry of a modern request would work.
fn unsupported(requested: &str, settings: &Settings) -> Error {
    let supported: Vec<_> = settings.revisions_of(Era::Modern).collect();
    Error::new(rpc::UNSUPPORTED_VERSION, "Unsupported protocol version")
        .with(json!({"supported": supported, "requested": requested}))
}

fn severity(level: &Value) -> Result<usize, Error> {
    LOG_LEVELS.iter().position(|known| level == known).ok_or_else(|| Error::params("Unknown log level"))
}

fn initialize(peer: &Peer, params: &Value) -> Result<Value, Error> {
    let (settings, version) = (&peer.core.settings, rpc::text(params, "protocolVersion")?);
    let revision = settings.negotiate(version).ok_or_else(|| unsupported(version, settings))?;
    if !params["capabilities"].is_object() || !params["clientInfo"].is_object() {
        return Err(Error::params("`capabilities` and `clientInfo` must be objects"));
    }
    let mut state = peer.state();
    if state.revision.is_some() {
        return Err(Error::request("The session is already initialized"));
    }
    (state.revision, state.capabilities) = (Some(revision), params["capabilities"].clone());
    let mut capabilities = offered(peer, revision);
    if !revision.since("2025-03-26") {
        json_patch::merge(&mut capabilities, &json!({"completions": null}));
    }
    Ok(json!({
        "protocolVersion": revision,
        "capabilities": capabilities,
        "serverInfo": server_info(),
        "instructions": INSTRUCTIONS,
    }))
}

/// The server's capabilities, less those that need a session if the client should have one and has none.
fn offered(peer: &Peer, revision: Revision) -> Value {
    let mut capabilities = peer.core.settings.capabilities.clone();
    if revision.era() == Era::Handshake && peer.channel.is_none() {
        json_patch::merge(&mut capabilities, &json!({"logging": null}));
        for feature in ["tools", "prompts", "resources"] {
            if let Some(flags) = capabilities.get_mut(feature) {
                *flags = json!({});
            }
        }
    }
    if peer.core.settings.tasks {
        json_patch::merge(&mut capabilities, &tasks::capabilities(revision, peer.channel.is_some()));
    }
    capabilities
}

fn server_info() -> Value {
    json!({"name": "mcp-assay-reference", "version": env!("CARGO_PKG_VERSION")})
}

/// Adds what a modern result of this method must carry, where it is missing.
pub fn stamp(result: &mut Value, method: &str) {
    let Some(result) = result.as_object_mut() else { return };
    let complete = result.entry("resultType").or_insert("complete".into()) == "complete";
    if complete
        && (List::of_method(method).is_some() || ["server/discover", "resources/read"].contains(&method))
    {
        result.entry("ttlMs").or_insert(0.into());
        result.entry("cacheScope").or_insert("private".into());
    }
    if let Some(meta) = result.entry("_meta").or_insert(json!({})).as_object_mut() {
        meta.entry(META_SERVER).or_insert_with(server_info);
    }
}

impl Call<'_> {
    pub fn is_modern(&self) -> bool {
        self.revision.era() == Era::Modern
    }

    /// Whether the server offers the capability or flag at this path, such as `resources/subscribe`.
    pub fn offers(&self, path: &str) -> bool {
        offered(self.peer, self.revision).pointer(&format!("/{path}")).is_some_and(|offer| offer != false)
    }

    async fn route(&self) -> Result<Value, Error> {
        let modern = self.is_modern();
        match self.method {
            "server/discover" if modern => Ok(json!({
                "supportedVersions": self.core.settings.revisions().collect::<Vec<_>>(),
                "capabilities": offered(self.peer, self.revision),
                "instructions": INSTRUCTIONS,
            })),
            "subscriptions/listen" if modern => self.listen().await,
            "tools/call" if self.offers("tools") => self.call_tool().await,
            "prompts/get" if self.offers("prompts") => self.get_prompt().await,
            "resources/read" if self.offers("resources") => self.read_resource().await,
            "resources/subscribe" if !modern && self.offers("resources/subscribe") => self.subscribe(),
            "resources/unsubscribe" if !modern && self.offers("resources/subscribe") => self.unsubscribe(),
            "completion/complete" if self.offers("completions") => self.complete(),
            "logging/setLevel" if !modern && self.offers("logging") => {
                let level = severity(&self.params["level"])?;
                self.peer.state().log_level = level;
                Ok(json!({}))
            }
            method if self.has_tasks() && method.starts_with("tasks/") => {
                self.serve_task_method(method).await
            }
            method => match List::of_method(method) {
                Some(list) if self.offers(list.capability()) => self.list(list),
                _ => Err(Error::method()),
            },
        }
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.outlet.send(rpc::notification(method, params));
    }

    pub fn log(&self, params: Value) -> Result<(), Error> {
        let severity = severity(&params["level"])?;
        if self.offers("logging") && self.log_level.is_some_and(|least| severity >= least) {
            self.notify("notifications/message", params);
        }
        Ok(())
    }

    pub fn progress(&self, mut params: Value) {
        let token = &self.params["_meta"]["progressToken"];
        if token.is_string() || token.is_number() {
            json_patch::merge(&mut params, &json!({"progressToken": token}));
            self.notify("notifications/progress", params);
        }
    }
}
