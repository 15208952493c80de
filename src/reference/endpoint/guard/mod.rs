//! The protected mode: the server as an OAuth resource server, with an authorization server of its own.

mod issuing;
mod trust;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Body, Reply, Request};
use crate::{
    reference::{
        recent::Recent,
        server::{Core, Protection},
    },
    spec::Transport,
};

const METADATA_PATH: &str = "/.well-known/oauth-protected-resource";
/// Every request needs it.
const BASIC_SCOPE: &str = "mcp:use";
/// It implies every other.
const BROADEST_SCOPE: &str = "mcp:admin";

/// What the server makes of a bearer token. Faults change this to make it overlook a flaw.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Token {
    signed: bool,
    trusted: bool,
    addressed: bool,
    current: bool,
    audience: Value,
    pub user: String,
    scopes: Vec<String>,
}

#[derive(Default)]
pub struct Guard {
    issuing: issuing::Issuing,
    trust: trust::Trust,
    /// The user of each session.
    owners: Recent<String>,
}

impl Request {
    fn origin(&self) -> String {
        format!("http://{}", self.header("host").unwrap_or_default())
    }

    fn endpoint_path(&self) -> &'static str {
        if self.transport() == Transport::Sse { super::sse::STREAM_PATH } else { "/mcp" }
    }

    /// Empty without a valid token.
    pub(super) fn user(&self) -> &str {
        self.token.as_ref().filter(|token| token.is_valid()).map_or("", |token| &token.user)
    }
}

impl Token {
    fn is_valid(&self) -> bool {
        self.signed && self.trusted && self.addressed && self.current
    }

    fn has(&self, scope: &str) -> bool {
        self.scopes.iter().any(|held| held == scope || held == BROADEST_SCOPE)
    }
}

impl Guard {
    /// `issuer` is trusted beside the server's own.
    pub fn new(issuer: Option<String>) -> Self {
        Self { trust: trust::Trust::new(issuer), ..Self::default() }
    }

    pub async fn read_token(&self, request: &Request) -> Option<Token> {
        let [scheme, text] = request.header("authorization")?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        scheme.eq_ignore_ascii_case("bearer").then_some(())?;
        let mut token = match self.issuing.recognise(text) {
            Some(own) => own,
            None => self.trust.verify(text).await.unwrap_or_default(),
        };
        let ours = [request.origin(), request.origin() + request.endpoint_path()];
        let is_ours = |audience: &Value| {
            let audience = audience.as_str().unwrap_or_default().trim_end_matches('/');
            ours.iter().any(|it| it.eq_ignore_ascii_case(audience))
        };
        token.addressed =
            token.audience.as_array().map_or(is_ours(&token.audience), |all| all.iter().any(is_ours));
        Some(token)
    }

    /// The reply to a request that is for metadata or tokens, or that may not pass.
    pub fn intercept(
        &self,
        core: &Core,
        protection: &Protection,
        request: &Request,
        body: &[u8],
    ) -> Option<Reply> {
        match request.path.strip_prefix(METADATA_PATH) {
            Some(path @ ("" | "/mcp" | super::sse::STREAM_PATH)) => Some(self.metadata(request, path)),
            _ if request.path == "/mcp" || request.transport() == Transport::Sse => {
                self.admit(core, protection, request, &serde_json::from_slice(body).unwrap_or_default()).err()
            }
            _ => self.issuing.handle(protection, request, body),
        }
    }

    fn metadata(&self, request: &Request, path: &str) -> Reply {
        let issuers: Vec<_> = [request.origin()].into_iter().chain(self.trust.issuer.clone()).collect();
        Reply::json(
            200,
            json!({
                "resource": request.origin() + path,
                "resource_name": "mcp-assay reference server",
                "authorization_servers": issuers,
                "scopes_supported": [BASIC_SCOPE],
                "bearer_methods_supported": ["header"],
            }),
        )
    }

    fn admit(
        &self,
        core: &Core,
        protection: &Protection,
        request: &Request,
        input: &Value,
    ) -> Result<(), Reply> {
        let messages = input.as_array().map_or(std::slice::from_ref(input), Vec::as_slice);
        let owner = request.session_id().and_then(|id| self.owners.get(id)).unwrap_or_default();
        let is_closed = |message: &Value| {
            protection.methods.as_ref().is_none_or(|closed| closed.iter().any(|it| message["method"] == **it))
        };
        let is_open = protection.methods.is_some() && owner.is_empty() && !messages.iter().any(is_closed);
        let refusal = |status, error: &str, scopes: &[&str]| {
            let metadata = format!("{}{METADATA_PATH}{}", request.origin(), request.endpoint_path());
            let error = if error.is_empty() { String::new() } else { format!("error=\"{error}\", ") };
            let challenge =
                format!("Bearer {error}scope=\"{}\", resource_metadata=\"{metadata}\"", scopes.join(" "));
            Err(Reply {
                headers: [("www-authenticate".into(), challenge)].into(),
                ..Reply::new(status, Body::Empty)
            })
        };
        let is_bearer =
            request.header("authorization").is_some_and(|it| it.to_lowercase().starts_with("bearer"));
        let token = match &request.token {
            Some(token) if token.is_valid() => token,
            _ if is_open => return Ok(()),
            Some(_) => return refusal(401, "invalid_token", &[BASIC_SCOPE]),
            None if is_bearer => return refusal(400, "invalid_request", &[BASIC_SCOPE]),
            None => return refusal(401, "", &[BASIC_SCOPE]),
        };
        let for_items = messages.iter().flat_map(|message| core.catalog().scopes_for(message));
        let needed: Vec<_> = [BASIC_SCOPE].into_iter().chain(for_items).collect();
        if !is_open && !needed.iter().all(|scope| token.has(scope)) {
            return refusal(403, "insufficient_scope", &needed);
        }
        if !owner.is_empty() && owner != token.user {
            return Err(Reply::refusal(404, "No such session"));
        }
        Ok(())
    }

    pub fn note_session(&self, request: &Request, reply: &Reply) {
        if let Some((id, _)) = &reply.opens {
            self.owners.insert(id.clone(), request.user().into());
        }
    }
}
