//! The messages of a good client, in the form that each era wants.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};

use super::Connection;
use crate::spec::{
    Era, Revision,
    message::{META_CLIENT_CAPABILITIES, META_CLIENT_INFO, META_VERSION},
};

/// Shared by all connections, so that a server which mixes up its sessions does not do so by chance.
/// Low ids are left for scenarios that choose their own.
static NEXT_ID: AtomicU64 = AtomicU64::new(100);

/// Everything that a client of this revision can offer, tasks and extensions aside.
pub fn full_capabilities(revision: Revision) -> Value {
    let mut capabilities = json!({"roots": {}, "sampling": {}});
    if revision.era() == Era::Handshake {
        capabilities["roots"] = json!({"listChanged": true});
    }
    if revision.since("2025-11-25") {
        capabilities["sampling"] = json!({"tools": {}});
        capabilities["elicitation"] = json!({"form": {}, "url": {}});
    } else if revision.since("2025-06-18") {
        capabilities["elicitation"] = json!({});
    }
    capabilities
}

impl Connection {
    /// A request under a new id. What `params` leaves out of `initialize`, or of a modern `_meta`, is filled in.
    pub fn request(&self, method: &str, mut params: Option<Value>) -> Value {
        let state = self.state();
        let (version, capabilities) = (json!(state.profile.revision), state.profile.capabilities.clone());
        let identity = json!({"name": "mcp-assay", "version": env!("CARGO_PKG_VERSION")});
        if method == "initialize" {
            let defaults =
                [("protocolVersion", version), ("capabilities", capabilities), ("clientInfo", identity)];
            fill(params.get_or_insert(json!({})), defaults);
        } else if state.profile.revision.era() == Era::Modern
            && let Value::Object(params) = params.get_or_insert(json!({}))
        {
            let defaults = [
                (META_VERSION, version),
                (META_CLIENT_CAPABILITIES, capabilities),
                (META_CLIENT_INFO, identity),
            ];
            fill(params.entry("_meta").or_insert(json!({})), defaults);
        }
        with_params(
            json!({"jsonrpc": "2.0", "id": NEXT_ID.fetch_add(1, Ordering::Relaxed), "method": method}),
            params,
        )
    }

    pub fn notification(&self, method: &str, params: Option<Value>) -> Value {
        with_params(json!({"jsonrpc": "2.0", "method": method}), params)
    }
}

fn with_params(mut message: Value, params: Option<Value>) -> Value {
    if let Some(params) = params {
        message["params"] = params;
    }
    message
}

fn fill(object: &mut Value, defaults: [(&str, Value); 3]) {
    if let Value::Object(object) = object {
        for (key, value) in defaults {
            object.entry(key).or_insert(value);
        }
    }
}
