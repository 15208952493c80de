//! `requestState`: signed, bound to its request, and short-lived.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ring::hmac;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{random_id, rpc::Error};
use crate::reference::recent::Recent;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    lifetime_ms: f64,
    single_use: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self { lifetime_ms: 600_000.0, single_use: false }
    }
}

/// How far a request has got.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    /// The number of the round that this state was issued for, from 0.
    pub round: usize,
    /// Those of earlier rounds.
    pub answers: Map<String, Value>,
    expires_ms: f64,
    ticket: Option<String>,
}

pub struct Seal {
    key: hmac::Key,
    /// Tickets of single-use states that have not been redeemed.
    tickets: Recent<()>,
}

fn now_ms() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64
}

impl Seal {
    pub fn new(key: &str) -> Self {
        Self { key: hmac::Key::new(hmac::HMAC_SHA256, key.as_bytes()), tickets: Recent::default() }
    }

    /// `binding` names the request. It is signed but not sent, so the state verifies on no other.
    pub fn issue(&self, binding: &str, round: usize, answers: Map<String, Value>, policy: &Policy) -> String {
        let ticket = policy.single_use.then(random_id);
        ticket.iter().for_each(|ticket| self.tickets.insert(ticket.clone(), ()));
        let progress = Progress { round, answers, expires_ms: now_ms() + policy.lifetime_ms, ticket };
        let payload = URL_SAFE_NO_PAD.encode(serde_json::json!(progress).to_string());
        let tag = hmac::sign(&self.key, format!("{payload}.{binding}").as_bytes());
        format!("{payload}.{}", URL_SAFE_NO_PAD.encode(tag))
    }

    pub fn redeem(&self, binding: &str, state: &Value) -> Result<Progress, Error> {
        let progress = self.verify(binding, state).ok_or_else(|| Error::params("Invalid request state"))?;
        if now_ms() > progress.expires_ms {
            return Err(Error::params("The request state has expired"));
        }
        if progress.ticket.as_ref().is_some_and(|ticket| self.tickets.remove(ticket).is_none()) {
            return Err(Error::params("The request state has been used"));
        }
        Ok(progress)
    }

    fn verify(&self, binding: &str, state: &Value) -> Option<Progress> {
        let (payload, tag) = state.as_str()?.split_once('.')?;
        let tag = URL_SAFE_NO_PAD.decode(tag).ok()?;
        hmac::verify(&self.key, format!("{payload}.{binding}").as_bytes(), &tag).ok()?;
        serde_json::from_slice(&URL_SAFE_NO_PAD.decode(payload).ok()?).ok()
    }
}
