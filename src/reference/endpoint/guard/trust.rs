//! Verifying the JWTs of one outside issuer, whose keys are at `/jwks`.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use serde_json::Value;

use super::Token;
use crate::reference::{recent::Recent, server::fetch};

#[derive(Default)]
pub struct Trust {
    pub issuer: Option<String>,
    /// Curve points, by key id.
    keys: Recent<Vec<u8>>,
}

fn decoded(part: &str) -> Option<Value> {
    serde_json::from_slice(&BASE64.decode(part).ok()?).ok()
}

impl Trust {
    pub fn new(issuer: Option<String>) -> Self {
        Self { issuer, ..Self::default() }
    }

    /// None unless the text is a JWT.
    pub async fn verify(&self, text: &str) -> Option<Token> {
        let (content, signature) = text.rsplit_once('.')?;
        let (header, claims) = content.split_once('.')?;
        let (header, claims, signature) =
            (decoded(header)?, decoded(claims)?, BASE64.decode(signature).ok()?);
        let signs = |point| {
            UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, point)
                .verify(content.as_bytes(), &signature)
                .is_ok()
        };
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_secs();
        Some(Token {
            signed: self.key(header["kid"].as_str()?).await.is_some_and(signs),
            trusted: self.issuer.as_deref().is_some_and(|issuer| claims["iss"] == issuer),
            current: claims["exp"].as_u64().is_some_and(|expiry| expiry > now),
            audience: claims["aud"].clone(),
            user: claims["sub"].as_str()?.into(),
            scopes: claims["scope"].as_str().unwrap_or_default().split_whitespace().map(Into::into).collect(),
            ..Token::default()
        })
    }

    async fn key(&self, id: &str) -> Option<Vec<u8>> {
        if self.keys.get(id).is_none() {
            let published = fetch(&format!("{}/jwks", self.issuer.as_ref()?), None).await.ok()?;
            let published: Value = serde_json::from_str(&published).ok()?;
            let key = published["keys"].as_array()?.iter().find(|key| key["kid"] == id)?;
            let coordinate = |name: &str| BASE64.decode(key[name].as_str()?).ok();
            self.keys.insert(id.into(), [vec![4], coordinate("x")?, coordinate("y")?].concat());
        }
        self.keys.get(id)
    }
}
