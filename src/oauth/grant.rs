//! Getting an access token from a real authorization server, and keeping it fresh.

use std::time::Duration;

use oauth2::{
    AuthType, AuthUrl, ClientId, EndpointMaybeSet, EndpointNotSet, EndpointSet, HttpRequest, HttpResponse,
    RefreshToken, RequestTokenError, Scope, TokenResponse, TokenUrl,
    basic::{BasicClient, BasicRequestTokenError, BasicTokenResponse},
};
use serde_json::{Value, json};
use url::Url;

use super::{Access, Client, Discovery, Kinship, Missed, Web, is_public, kinship, resource_of, strings};

/// The part of a token's life after which it is replaced.
const RENEWED_AFTER: f64 = 0.7;
const LEAST_PAUSE: Duration = Duration::from_millis(500);

pub(super) type OAuthClient =
    BasicClient<EndpointMaybeSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointSet>;
pub(super) type Answer = Result<BasicTokenResponse, BasicRequestTokenError<Missed>>;

impl std::error::Error for Missed {}

/// Whom we ask for a token, and for what.
pub struct Request {
    /// The authorization server's.
    pub(super) metadata: Value,
    pub(super) resource: String,
    pub(super) scopes: Vec<String>,
}

/// A token in use, and the means to replace it.
pub struct Lease {
    request: Request,
    client: OAuthClient,
    /// The client's own credentials get a new token.
    by_itself: bool,
    refresh_token: Option<RefreshToken>,
    lifetime: Option<Duration>,
}

impl Request {
    /// Refuses metadata that would have us fetch a token for another server, or from an impostor.
    pub fn new(web: &Web, access: &Access, found: &Discovery) -> Result<Self, String> {
        let stated = found.member("resource").as_str();
        let is_ours =
            |text: &&str| resource_of(text).is_some_and(|it| kinship(&it, &web.home) == Kinship::Covers);
        let resource = match (&access.resource, stated) {
            (Some(given), _) => given,
            (None, None) => web.home.as_str(),
            (None, Some(stated)) if is_ours(&stated) => stated,
            (None, Some(stated)) => {
                return Err(format!(
                    "the server's metadata is for {stated}, which is not its URL; if that is right, say so with --resource"
                ));
            }
        };
        let scopes = if access.scopes.is_empty() { &found.scopes } else { &access.scopes };
        Ok(Self { metadata: issuer_metadata(web, found)?, resource: resource.into(), scopes: scopes.clone() })
    }

    /// Secrets pass here, so plain http will do on a test address only.
    pub(super) fn endpoint(&self, web: &Web, name: &str) -> Result<Url, String> {
        let url = self.metadata[name].as_str().and_then(resource_of);
        let url = url.ok_or(format!("the authorization server names no {name}"))?;
        web.permit(&url).map_err(|missed| missed.to_string())?;
        if url.scheme() == "http" && is_public(&url) {
            return Err(format!("the authorization server's {name} is not on https"));
        }
        Ok(url)
    }

    /// `methods` are the ways in which this client may present its secret.
    pub(super) fn client(
        &self,
        web: &Web,
        client: &Client,
        methods: &[String],
    ) -> Result<OAuthClient, String> {
        let authorization = self.endpoint(web, "authorization_endpoint").ok().map(AuthUrl::from_url);
        let in_header = methods.is_empty() || methods.iter().any(|method| method == "client_secret_basic");
        let oauth = BasicClient::new(ClientId::new(client.id.clone()))
            .set_auth_uri_option(authorization)
            .set_token_uri(TokenUrl::from_url(self.endpoint(web, "token_endpoint")?))
            .set_auth_type(if in_header { AuthType::BasicAuth } else { AuthType::RequestBody });
        Ok(match &client.secret {
            Some(secret) => oauth.set_client_secret(secret.clone()),
            None => oauth,
        })
    }

    pub(super) fn client_methods(&self) -> Vec<String> {
        strings(&self.metadata["token_endpoint_auth_methods_supported"])
    }

    pub async fn by_client_credentials(self, web: &Web, client: &Client) -> Result<Lease, String> {
        let client = self.client(web, client, &self.client_methods())?;
        let mut lease = Lease { by_itself: true, ..Lease::new(self, client) };
        lease.renew(web).await.map(|()| lease)
    }
}

fn issuer_metadata(web: &Web, found: &Discovery) -> Result<Value, String> {
    if let Some((issuer, page)) = found.issuers.iter().find_map(|it| Some((it, it.metadata()?))) {
        let own_name = page.json()["issuer"].as_str().unwrap_or_default();
        if own_name.trim_end_matches('/') != issuer.id.trim_end_matches('/') {
            return Err(format!("the authorization server {} calls itself `{own_name}`", issuer.id));
        }
        return Ok(page.json().clone());
    }
    let tried = found.issuers.iter().flat_map(|issuer| &issuer.tried);
    let places = found.places().filter(|_| found.metadata().is_none());
    if let Some(missed) = tried.chain(places).find_map(|fetched| fetched.as_ref().err()) {
        return Err(missed.to_string());
    }
    if let Some(issuer) = found.issuers.first() {
        return Err(format!("the authorization server {} publishes no metadata", issuer.id));
    }
    let default = |path| Discovery::default_endpoint(web, path).to_string();
    Ok(found.origin_metadata().map(|page| page.json().clone()).unwrap_or_else(|| {
        json!({
            "authorization_endpoint": default("/authorize"),
            "token_endpoint": default("/token"),
            "registration_endpoint": default("/register"),
            "code_challenge_methods_supported": ["S256"],
        })
    }))
}

/// The HTTP client of the `oauth2` crate.
pub(super) async fn relay(web: &Web, request: HttpRequest) -> Result<HttpResponse, Missed> {
    let (head, body) = request.into_parts();
    let url = head.uri.to_string().parse().map_err(|error| Missed::Failed(format!("{error}")))?;
    let page = web.send(head.method, &url, head.headers, body).await?;
    let mut response = HttpResponse::new(page.bytes().into());
    *response.status_mut() = page.status().try_into().expect("it came as a status");
    *response.headers_mut() = page.headers().clone();
    Ok(response)
}

impl Lease {
    pub(super) fn new(request: Request, client: OAuthClient) -> Self {
        Self { request, client, by_itself: false, refresh_token: None, lifetime: None }
    }

    pub(super) fn take(&mut self, web: &Web, answer: Answer) -> Result<(), String> {
        let token = answer.map_err(|error| match error {
            RequestTokenError::ServerResponse(refusal) => format!("the token endpoint answers {refusal}"),
            RequestTokenError::Request(missed) => missed.to_string(),
            RequestTokenError::Parse(..) => "the token endpoint's answer is no OAuth response".into(),
            RequestTokenError::Other(cause) => format!("the token endpoint's answer is unusable: {cause}"),
        })?;
        web.keyring.hold(token.access_token().secret());
        self.refresh_token = token.refresh_token().cloned().or(self.refresh_token.take());
        self.lifetime = token.expires_in();
        Ok(())
    }

    async fn renew(&mut self, web: &Web) -> Result<(), String> {
        let (http, resource) = (|request| relay(web, request), &self.request.resource);
        let answer = match self.refresh_token.as_ref().filter(|_| !self.by_itself) {
            Some(token) => {
                let request = self.client.exchange_refresh_token(token);
                request.add_extra_param("resource", resource).request_async(&http).await
            }
            None => {
                let scopes = self.request.scopes.iter().cloned().map(Scope::new);
                let request = self.client.exchange_client_credentials().add_scopes(scopes);
                request.add_extra_param("resource", resource).request_async(&http).await
            }
        };
        self.take(web, answer)
    }

    /// Runs beside the check. It ends, with the reason, only when the token has run out.
    pub async fn keep_fresh(mut self, web: &Web) -> String {
        while let Some(lifetime) = self.lifetime {
            let pause = lifetime.mul_f64(RENEWED_AFTER).max(LEAST_PAUSE);
            tokio::time::sleep(pause).await;
            let renewed = match self.by_itself || self.refresh_token.is_some() {
                true => self.renew(web).await,
                false => Err("no refresh token came with it".into()),
            };
            if let Err(cause) = renewed {
                tokio::time::sleep(lifetime.saturating_sub(pause)).await;
                return format!("the access token expired during the run: {cause}");
            }
        }
        std::future::pending().await
    }
}
