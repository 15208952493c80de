//! The settings for a protected server. None is a secret itself: they say where one is.

use std::path::{Path, PathBuf};

use clap::Args;
use oauth2::{AccessToken, ClientSecret};
use serde::Deserialize;

use super::settings::each_parsed;
use crate::{
    oauth::{Access, AllowedHost, Client, Grant, TestIssuer},
    user_file,
};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AuthSettings {
    /// Send the bearer token that this environment variable holds
    #[arg(long, value_name = "NAME", help_heading = "Authorization")]
    pub token_env: Option<String>,
    /// Send the bearer token that this file holds
    #[arg(long, value_name = "FILE", help_heading = "Authorization")]
    pub token_file: Option<PathBuf>,
    /// Sign in with a browser
    #[arg(long, help_heading = "Authorization")]
    pub login: bool,
    /// A registered client: for --login, or with a secret for the client-credentials grant
    #[arg(long, value_name = "ID", help_heading = "Authorization")]
    pub client_id: Option<String>,
    /// The environment variable that holds the client's secret
    #[arg(long, value_name = "NAME", help_heading = "Authorization")]
    pub client_secret_env: Option<String>,
    /// The port of --login's redirect URI, http://127.0.0.1:PORT/callback [default: any]
    #[arg(long, value_name = "PORT", help_heading = "Authorization")]
    pub redirect_port: Option<u16>,
    /// Run an issuer on loopback for the server to trust, and test it with flawed tokens and a second user
    #[arg(long, help_heading = "Authorization")]
    pub test_issuer: bool,
    /// The test issuer's port, for a server that is configured beforehand [default: any]
    #[arg(long, value_name = "PORT", help_heading = "Authorization")]
    pub issuer_port: Option<u16>,
    /// The scopes of the token [default: those that the server names]
    #[arg(long = "scope", value_name = "SCOPE", value_delimiter = ',', help_heading = "Authorization")]
    #[serde(deserialize_with = "each_parsed")]
    pub scopes: Vec<String>,
    /// What the token is for [default: the resource in the server's metadata]
    #[arg(long, value_name = "URI", help_heading = "Authorization")]
    pub resource: Option<String>,
    /// Let metadata and tokens be fetched from this host too. Repeatable
    #[arg(
        long = "allow-host",
        value_name = "HOST[:PORT]",
        value_delimiter = ',',
        help_heading = "Authorization"
    )]
    #[serde(deserialize_with = "each_parsed")]
    pub allow_hosts: Vec<AllowedHost>,
    /// Hold the server to the specification's OAuth scheme, even if it shows no sign of it
    #[arg(long, help_heading = "Authorization")]
    pub oauth: bool,
    /// Let test clients be registered with a server that is its own authorization server
    #[arg(long, help_heading = "Authorization")]
    pub register_clients: bool,
    /// Try the token in a remote server's query string, from where it may reach logs
    #[arg(long, help_heading = "Authorization")]
    pub token_in_query: bool,
}

fn variable(name: &str) -> Result<String, String> {
    // The name is not repeated unless it looks like one, since it may be the secret by mistake.
    let is_name = name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_');
    std::env::var(name).ok().filter(|value| !value.trim().is_empty()).ok_or_else(|| match is_name {
        true => format!("the environment variable {name} is not set"),
        false => "there is no such environment variable; give its name, and not its value".into(),
    })
}

/// As people save one: with a final newline, or with the scheme before it.
fn token(text: &str) -> Result<Grant, String> {
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [token] | ["Bearer" | "bearer", token] if token.chars().all(|c| c.is_ascii_graphic()) => {
            Ok(Grant::Token(AccessToken::new(token.into())))
        }
        _ => Err("a token is one word of visible ASCII characters".into()),
    }
}

impl AuthSettings {
    /// Whether they lead to a credential that is good for one server only.
    pub fn has_secret(&self) -> bool {
        self.token_env.is_some() || self.token_file.is_some() || self.client_secret_env.is_some()
    }

    fn has_grant(&self) -> bool {
        self.has_secret() || self.login || self.test_issuer || self.client_id.is_some()
    }

    /// Without the way to get in, which is for one server.
    pub fn general(&self) -> Self {
        Self { allow_hosts: self.allow_hosts.clone(), ..Self::default() }
    }

    /// One way to get in takes the place of another as a whole.
    pub fn over(self, under: &Self) -> Self {
        let (own, under) = (self.clone(), under.clone());
        Self {
            redirect_port: own.redirect_port.or(under.redirect_port),
            issuer_port: own.issuer_port.or(under.issuer_port),
            scopes: if own.scopes.is_empty() { under.scopes.clone() } else { own.scopes },
            resource: own.resource.or(under.resource.clone()),
            allow_hosts: [own.allow_hosts, under.allow_hosts.clone()].concat(),
            oauth: own.oauth || under.oauth,
            register_clients: own.register_clients || under.register_clients,
            token_in_query: own.token_in_query || under.token_in_query,
            ..if self.has_grant() { self } else { under }
        }
    }

    pub fn starting_from(&mut self, folder: &Path) {
        self.token_file = self.token_file.take().map(|file| folder.join(file));
    }

    pub fn words(&self) -> Vec<String> {
        let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(","));
        let values = [
            ("--token-env", self.token_env.clone()),
            ("--token-file", self.token_file.as_ref().map(|file| file.display().to_string())),
            ("--client-id", self.client_id.clone()),
            ("--client-secret-env", self.client_secret_env.clone()),
            ("--redirect-port", self.redirect_port.map(|port| port.to_string())),
            ("--issuer-port", self.issuer_port.map(|port| port.to_string())),
            ("--scope", list(self.scopes.clone())),
            ("--resource", self.resource.clone()),
            ("--allow-host", list(self.allow_hosts.iter().map(ToString::to_string).collect())),
        ];
        let switches = [
            ("--login", self.login),
            ("--test-issuer", self.test_issuer),
            ("--oauth", self.oauth),
            ("--register-clients", self.register_clients),
            ("--token-in-query", self.token_in_query),
        ];
        let values = values.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten();
        switches.into_iter().filter(|(_, on)| *on).map(|(flag, _)| flag.into()).chain(values).collect()
    }

    /// Reads the secrets.
    pub fn resolve(&self) -> Result<Access, String> {
        let secret = self.client_secret_env.as_deref().map(variable).transpose()?;
        let client = match (self.client_id.clone(), secret.map(|it| ClientSecret::new(it.trim().into()))) {
            (None, Some(_)) => return Err("--client-secret-env needs --client-id".into()),
            (Some(_), None) if !self.login => {
                return Err("--client-id needs --client-secret-env or --login".into());
            }
            (id, secret) => id.map(|id| Client { id, secret }),
        };
        let mut grants = Vec::new();
        grants.extend(self.token_env.as_deref().map(|name| token(&variable(name)?)).transpose()?);
        grants.extend(self.token_file.as_deref().map(|file| token(&user_file::read(file)?)).transpose()?);
        grants.extend(match self.login {
            true => Some(Grant::Login { client, port: self.redirect_port.unwrap_or(0) }),
            false => client.map(Grant::ClientCredentials),
        });
        grants.extend(
            self.test_issuer.then(|| Grant::TestIssuer(TestIssuer::OnPort(self.issuer_port.unwrap_or(0)))),
        );
        if grants.len() > 1 {
            return Err(
                "give one of --token-env, --token-file, --client-id, --login and --test-issuer".into()
            );
        }
        Ok(Access {
            grant: grants.pop(),
            scopes: self.scopes.iter().flat_map(|it| it.split_whitespace()).map(Into::into).collect(),
            resource: self.resource.clone(),
            allowed_hosts: self.allow_hosts.clone(),
            oauth: self.oauth,
            register_clients: self.register_clients,
            token_in_query: self.token_in_query,
            words: self.words(),
        })
    }
}
