//! The server's own authorization server. It approves every request at once, and its tokens are opaque.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use ring::digest::{SHA256, digest};
use serde_json::{Value, json};
use url::{Url, form_urlencoded};

use super::Token;
use crate::reference::{
    endpoint::{Body, Reply, Request, is_local},
    recent::Recent,
    server::{Protection, random_id},
};

/// The one client that is registered beforehand, with its secret. The server guards nothing real.
const CONFIDENTIAL_CLIENT: &str = "reference-client:reference-secret";

type Form = HashMap<String, String>;

#[derive(Default)]
pub struct Issuing {
    /// The redirect URIs of each client.
    clients: Recent<Vec<String>>,
    /// The authorization request behind each code, and behind each refresh token.
    codes: Recent<Form>,
    refresh_tokens: Recent<Form>,
    tokens: Recent<(Token, Instant)>,
}

fn form(bytes: &[u8]) -> Form {
    form_urlencoded::parse(bytes).into_owned().collect()
}

fn error(status: u16, code: &str) -> Reply {
    Reply::json(status, json!({"error": code}))
}

impl Issuing {
    pub fn recognise(&self, text: &str) -> Option<Token> {
        let (token, expiry) = self.tokens.get(text)?;
        Some(Token { current: Instant::now() < expiry, ..token })
    }

    pub fn handle(&self, protection: &Protection, request: &Request, body: &[u8]) -> Option<Reply> {
        Some(match (&*request.verb, &*request.path) {
            ("GET", "/.well-known/oauth-authorization-server") => metadata(&request.origin()),
            ("POST", "/register") => self.register(serde_json::from_slice(body).unwrap_or_default()),
            ("GET", "/authorize") => self.authorize(request, form(request.query.as_bytes())),
            ("POST", "/token") => match self.redeem(request, form(body)) {
                Ok(asked) => self.issue(protection, asked),
                Err(refusal) => refusal,
            },
            _ => return None,
        })
    }

    fn register(&self, mut client: Value) -> Reply {
        let uris: Vec<String> = serde_json::from_value(client["redirect_uris"].clone()).unwrap_or_default();
        let is_safe = |uri: &String| {
            Url::parse(uri)
                .is_ok_and(|url| url.scheme() == "https" || is_local(&url.origin().ascii_serialization()))
        };
        if uris.is_empty() || !uris.iter().all(is_safe) {
            return error(400, "invalid_redirect_uri");
        }
        let id = random_id();
        self.clients.insert(id.clone(), uris);
        (client["client_id"], client["token_endpoint_auth_method"]) = (id.into(), "none".into());
        Reply::json(201, client)
    }

    fn authorize(&self, request: &Request, asked: Form) -> Reply {
        let registered = asked.get("client_id").and_then(|id| self.clients.get(id)).unwrap_or_default();
        let redirect = asked.get("redirect_uri").filter(|uri| registered.contains(uri));
        let Some(mut redirect) = redirect.and_then(|uri| Url::parse(uri).ok()) else {
            return error(400, "invalid_request");
        };
        let has_pkce = asked.contains_key("code_challenge")
            && asked.get("code_challenge_method").is_some_and(|method| method == "S256");
        let code = random_id();
        let outcome = if has_pkce { ("code", &*code) } else { ("error", "invalid_request") };
        let state = asked.get("state").map(|state| ("state", state));
        redirect.query_pairs_mut().extend_pairs([outcome, ("iss", &request.origin())]).extend_pairs(state);
        if has_pkce {
            self.codes.insert(code, asked);
        }
        Reply { headers: [("location".into(), redirect.into())].into(), ..Reply::new(302, Body::Empty) }
    }

    /// What the token is to be for.
    fn redeem(&self, request: &Request, sent: Form) -> Result<Form, Reply> {
        let field = |name: &str| sent.get(name).map_or("", String::as_str);
        let agrees =
            |asked: &Form, names: &[&str]| names.iter().all(|name| asked.get(*name) == sent.get(*name));
        let granted = match field("grant_type") {
            "authorization_code" => self.codes.remove(field("code")).filter(|asked| {
                let challenge =
                    BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, field("code_verifier").as_bytes()));
                asked["code_challenge"] == challenge
                    && agrees(asked, &["client_id", "redirect_uri", "resource"])
            }),
            "refresh_token" => self
                .refresh_tokens
                .remove(field("refresh_token"))
                .filter(|asked| agrees(asked, &["client_id", "resource"])),
            "client_credentials" => {
                let expected = format!("Basic {}", BASE64_STANDARD.encode(CONFIDENTIAL_CLIENT));
                if request.header("authorization") != Some(&expected) {
                    return Err(error(401, "invalid_client"));
                }
                Some(sent.clone())
            }
            _ => return Err(error(400, "unsupported_grant_type")),
        };
        granted.ok_or_else(|| error(400, "invalid_grant"))
    }

    fn issue(&self, protection: &Protection, asked: Form) -> Reply {
        let scopes = asked.get("scope").iter().flat_map(|it| it.split_whitespace()).map(Into::into).collect();
        let audience = json!(asked.get("resource"));
        let token =
            Token { signed: true, trusted: true, audience, user: "user".into(), scopes, ..Token::default() };
        let (text, seconds) = (random_id(), protection.token_seconds);
        self.tokens.insert(text.clone(), (token, Instant::now() + Duration::from_secs(seconds.into())));
        let mut answer = json!({"access_token": text, "token_type": "Bearer", "expires_in": seconds});
        if asked.contains_key("code_challenge") {
            let refresh_token = random_id();
            self.refresh_tokens.insert(refresh_token.clone(), asked);
            answer["refresh_token"] = refresh_token.into();
        }
        Reply::json(200, answer)
    }
}

fn metadata(origin: &str) -> Reply {
    Reply::json(
        200,
        json!({
            "issuer": origin,
            "authorization_endpoint": format!("{origin}/authorize"),
            "token_endpoint": format!("{origin}/token"),
            "registration_endpoint": format!("{origin}/register"),
            "response_types_supported": ["code"],
            "grant_types_supported": ["authorization_code", "refresh_token", "client_credentials"],
            "token_endpoint_auth_methods_supported": ["none", "client_secret_basic"],
            "code_challenge_methods_supported": ["S256"],
            "authorization_response_iss_parameter_supported": true,
        }),
    )
}
