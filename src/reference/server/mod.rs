//! The protocol above the transports: a `Peer` takes a client's messages and answers through an `Outlet`.

mod call;
mod catalog;
mod completion;
mod content;
mod features;
mod fetch;
mod hub;
mod input;
mod lists;
mod outlet;
mod peer;
pub mod rpc;
mod script;
mod settings;
mod state;
mod tasks;

use std::sync::{Arc, OnceLock};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ring::rand::{SystemRandom, generate};
use serde_json::Value;

pub use call::{META_VERSION, is_modern, stamp};
use catalog::Catalog;
pub use catalog::List;
pub use fetch::fetch;
pub use outlet::{Event, Events, Outlet, Tag};
pub use peer::Peer;
pub use settings::{Answers, Protection, Settings};

use super::recent::Recent;

/// What all the clients of one server share.
pub struct Core {
    pub settings: Settings,
    catalog: OnceLock<Catalog>,
    hub: Arc<hub::Hub>,
    /// Items that modern clients have added. Their lists may not differ by connection.
    added: lists::Added,
    seal: state::Seal,
    /// What fixtures leave for later calls to read.
    notes: Recent<Value>,
    tasks: Recent<Arc<tasks::Task>>,
}

impl Core {
    pub fn new(settings: Settings) -> Self {
        Self {
            seal: state::Seal::new(&settings.state_key.clone().unwrap_or_else(random_id)),
            settings,
            catalog: OnceLock::new(),
            hub: Arc::default(),
            added: lists::Added::default(),
            notes: Recent::default(),
            tasks: Recent::default(),
        }
    }

    /// Built at first use, so that a handshake does not wait for it.
    pub fn catalog(&self) -> &Catalog {
        self.catalog.get_or_init(|| Catalog::new(&self.settings))
    }
}

/// 192 random bits as visible ASCII.
pub fn random_id() -> String {
    let bytes: [u8; 24] = generate(&SystemRandom::new()).expect("the system has a random source").expose();
    URL_SAFE_NO_PAD.encode(bytes)
}
