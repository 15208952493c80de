//! What the user says about getting into a protected server.

use std::str::FromStr;

use oauth2::{AccessToken, ClientSecret};
use url::Url;

use super::TestIssuer;

#[derive(Clone, Debug, Default)]
pub struct Access {
    /// Without one, the target's headers are the only credentials.
    pub grant: Option<Grant>,
    /// Without any, those that the server names are asked for.
    pub scopes: Vec<String>,
    /// What tokens are to be issued for, if not what the server's metadata says.
    pub resource: Option<String>,
    /// Other origins than the server's that may be contacted.
    pub allowed_hosts: Vec<AllowedHost>,
    /// The server is meant to use the specification's scheme, whether or not it shows that.
    pub oauth: bool,
    /// Test clients may be registered with the server's own authorization server.
    pub register_clients: bool,
    /// A real token may go into a remote server's query string, and so into its logs.
    pub token_in_query: bool,
    /// The flags that say all this, which hold no secret.
    pub words: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Grant {
    Token(AccessToken),
    ClientCredentials(Client),
    /// Without a client, one is registered. Port 0 is any.
    Login {
        client: Option<Client>,
        port: u16,
    },
    TestIssuer(TestIssuer),
}

#[derive(Clone, Debug)]
pub struct Client {
    pub id: String,
    pub secret: Option<ClientSecret>,
}

/// A host, on one port or on any.
#[derive(Clone, Debug)]
pub struct AllowedHost {
    host: String,
    port: Option<u16>,
}

impl AllowedHost {
    pub(super) fn covers(&self, url: &Url) -> bool {
        url.host_str() == Some(&self.host)
            && self.port.is_none_or(|it| url.port_or_known_default() == Some(it))
    }
}

impl FromStr for AllowedHost {
    type Err = String;

    /// Takes a whole URL too, since that is what people have at hand.
    fn from_str(text: &str) -> Result<Self, String> {
        // A scheme without a default port keeps `:443` apart from no port.
        let written = if text.contains("://") { text.into() } else { format!("host://{text}") };
        let url = Url::parse(&written).ok().filter(|url| url.host_str().is_some_and(|it| !it.contains('*')));
        let url = url.ok_or(format!("`{text}` is not a host such as login.example.com or 127.0.0.1:9000"))?;
        Ok(Self {
            host: url.host_str().unwrap_or_default().to_lowercase(),
            port: url.port_or_known_default(),
        })
    }
}

impl std::fmt::Display for AllowedHost {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.host, self.port.map(|port| format!(":{port}")).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::AllowedHost;

    #[test]
    fn a_host_covers_itself_alone() {
        let covers =
            |host: &str, url: &str| host.parse::<AllowedHost>().unwrap().covers(&url.parse().unwrap());
        assert!(covers("Login.Example.com", "https://login.example.com:8443/a"));
        assert!(covers("login.example.com:443", "https://login.example.com/"));
        assert!(covers("https://login.example.com/tenant", "https://login.example.com/"));
        assert!(!covers("login.example.com:443", "https://login.example.com:8443/"));
        assert!(!covers("example.com", "https://login.example.com/"));
        assert!("*.example.com".parse::<AllowedHost>().is_err());
    }
}
