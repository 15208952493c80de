//! The authorization code grant with PKCE: a person signs in with a browser, which brings the code to loopback.

use std::{collections::HashMap, future::IntoFuture, time::Duration};

use axum::{Router, extract::Query, routing::get};
use http::StatusCode;
use oauth2::{AuthorizationCode, ClientSecret, CsrfToken, PkceCodeChallenge, RedirectUrl, Scope};
use serde_json::json;
use tokio::{net::TcpListener, sync::mpsc};
use url::Url;

use super::{Client, Fetched, Lease, Request, Web, grant::relay, strings};
use crate::pattern::brief;

const PATIENCE: Duration = Duration::from_secs(300);

type Parameters = HashMap<String, String>;

/// Registers a public client.
pub async fn register(web: &Web, endpoint: &Url, redirect: &str, scopes: &[String]) -> Fetched {
    let mut client = json!({
        "client_name": "mcp-assay",
        "application_type": "native",
        "redirect_uris": [redirect],
        "grant_types": ["authorization_code", "refresh_token"],
        "response_types": ["code"],
        "token_endpoint_auth_method": "none",
    });
    if !scopes.is_empty() {
        client["scope"] = scopes.join(" ").into();
    }
    web.post(endpoint, "application/json", client.to_string()).await
}

/// `show` is given the address that the person has to open.
pub async fn login(
    web: &Web,
    request: Request,
    client: Option<&Client>,
    port: u16,
    show: impl FnOnce(Url),
) -> Result<Lease, String> {
    request.endpoint(web, "authorization_endpoint")?;
    if !strings(&request.metadata["code_challenge_methods_supported"]).contains(&"S256".into()) {
        return Err("the authorization server does not advertise PKCE with S256".into());
    }
    let cannot_listen = |error| format!("cannot listen for the browser on port {port}: {error}");
    let listener = TcpListener::bind(("127.0.0.1", port)).await.map_err(cannot_listen)?;
    let redirect = format!("http://{}/callback", listener.local_addr().map_err(cannot_listen)?);
    let (client, methods) = match client {
        Some(client) => (client.clone(), request.client_methods()),
        None => new_client(web, &request, &redirect).await?,
    };
    let redirect = RedirectUrl::new(redirect).expect("it is a URL");
    let client = request.client(web, &client, &methods)?.set_redirect_uri(redirect);

    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let (address, state) = client
        .authorize_url(CsrfToken::new_random)
        .map_err(|error| error.to_string())?
        .add_scopes(request.scopes.iter().cloned().map(Scope::new))
        .add_extra_param("resource", &request.resource)
        .set_pkce_challenge(challenge)
        .url();
    show(address);
    let answer = tokio::time::timeout(PATIENCE, await_browser(listener, state)).await;
    let code = code_in(&answer.map_err(|_| format!("nobody signed in within {PATIENCE:?}"))??, &request)?;
    web.keyring.conceal(&code);
    web.keyring.conceal(verifier.secret());

    let exchange = client.exchange_code(AuthorizationCode::new(code)).set_pkce_verifier(verifier);
    let http = |request| relay(web, request);
    let answer = exchange.add_extra_param("resource", &request.resource).request_async(&http).await;
    let mut lease = Lease::new(request, client);
    lease.take(web, answer).map(|()| lease)
}

/// With the ways in which it may present its secret.
async fn new_client(web: &Web, request: &Request, redirect: &str) -> Result<(Client, Vec<String>), String> {
    let with_advice = |cause: String| format!("{cause}; name a registered client with --client-id");
    let endpoint = request.endpoint(web, "registration_endpoint").map_err(with_advice)?;
    let page = register(web, &endpoint, redirect, &request.scopes).await.map_err(|it| it.to_string())?;
    let text = |name: &str| page.json()[name].as_str().map(str::to_owned);
    let refused = || format!("registering a client got {}, {}", page.summary(), brief(page.json()));
    let id = text("client_id").ok_or_else(|| with_advice(refused()))?;
    let client = Client { id, secret: text("client_secret").map(ClientSecret::new) };
    Ok((client, text("token_endpoint_auth_method").into_iter().collect()))
}

/// Any page can make a browser call here, so all but the answer to our own request is turned away.
async fn await_browser(listener: TcpListener, state: CsrfToken) -> Result<Parameters, String> {
    let (sender, mut answers) = mpsc::channel(1);
    let state = state.into_secret();
    let callback = async move |Query(parameters): Query<Parameters>| {
        if parameters.get("state") != Some(&state) {
            return (StatusCode::BAD_REQUEST, "This is not the sign-in that mcp-assay is waiting for.");
        }
        _ = sender.try_send(parameters);
        (StatusCode::OK, "You can close this page, and go back to mcp-assay.")
    };
    tokio::select! {
        Some(answer) = answers.recv() => Ok(answer),
        ended = axum::serve(listener, Router::new().route("/callback", get(callback))).into_future() => {
            Err(format!("listening for the browser ended: {ended:?}"))
        }
    }
}

/// The answer of another issuer is not acted on, and its error not shown.
fn code_in(answer: &Parameters, request: &Request) -> Result<String, String> {
    let promised = request.metadata["authorization_response_iss_parameter_supported"] == true;
    let is_its = match (answer.get("iss"), request.metadata["issuer"].as_str()) {
        (Some(named), Some(issuer)) => named == issuer,
        (named, _) => named.is_some() || !promised,
    };
    if !is_its {
        return Err(
            "the answer that the browser brought does not name the authorization server as iss".into()
        );
    }
    let said = ["error", "error_description"].iter().filter_map(|name| answer.get(*name).cloned());
    let refused =
        || format!("the authorization server gave no code: {}", said.collect::<Vec<_>>().join(", "));
    answer.get("code").cloned().ok_or_else(refused)
}
