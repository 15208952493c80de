//! The metadata of a protected server and of its authorization servers, from every place where a revision puts it.

use futures::future::join_all;
use serde_json::Value;
use url::Url;

use super::{Challenge, Fetched, Page, Web};

const RESOURCE: &str = "/.well-known/oauth-protected-resource";
const OAUTH: &str = "/.well-known/oauth-authorization-server";
const OPENID: &str = "/.well-known/openid-configuration";
const ISSUERS_TRIED: usize = 4;

pub struct Discovery {
    /// The `resource_metadata` of the challenge, and what is there if it is a URL.
    pub named: Option<(String, Option<Fetched>)>,
    /// With the endpoint's path, and without.
    pub well_known: Vec<Fetched>,
    /// Where 2025-03-26 has the authorization server's metadata.
    pub at_origin: Fetched,
    /// Those that the resource metadata lists.
    pub issuers: Vec<Issuer>,
    /// The scopes that a client asks for first.
    pub scopes: Vec<String>,
}

pub struct Issuer {
    /// As it is listed.
    pub id: String,
    /// In a client's order, up to the first that holds a document. The first is that of RFC 8414.
    pub tried: Vec<Fetched>,
}

/// A catch-all page or error may be JSON too, so a document has to have a member of its kind.
fn holding<'a>(fetched: &'a Fetched, members: &[&str]) -> Option<&'a Page> {
    let has_any = |page: &&Page| members.iter().any(|member| page.json().get(member).is_some());
    fetched.as_ref().ok().filter(|page| (200..300).contains(&page.status())).filter(has_any)
}

pub fn strings(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(Into::into).collect()
}

fn at_path(url: &Url, path: &str) -> Url {
    let mut url = url.clone();
    url.set_path(path);
    url.set_query(None);
    url
}

impl Discovery {
    pub async fn of(web: &Web, challenges: &[Challenge]) -> Self {
        let named = challenges.iter().find_map(|challenge| challenge.get("resource_metadata"));
        let named = async {
            let url = Url::parse(named?).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            let fetched = match url {
                Some(url) => Some(web.document(&url).await),
                None => None,
            };
            Some((named?.to_owned(), fetched))
        };
        // Clients differ on a final slash.
        let mut paths = vec![web.home.path(), web.home.path().trim_end_matches('/'), ""];
        paths.retain(|path| *path != "/");
        paths.dedup();
        let at = async |path: String| web.document(&at_path(&web.home, &path)).await;
        let well_known = join_all(paths.iter().map(|path| at(format!("{RESOURCE}{path}"))));
        let (named, well_known, at_origin) = tokio::join!(named, well_known, at(OAUTH.into()));
        let scopes = challenges.iter().map(Challenge::scopes).find(|scopes| !scopes.is_empty());
        let mut found = Self { named, well_known, at_origin, issuers: Vec::new(), scopes: Vec::new() };
        found.scopes = scopes.unwrap_or_else(|| strings(found.member("scopes_supported")));
        let listed = strings(found.member("authorization_servers"));
        let urls = listed.into_iter().filter_map(|id| Some((resource_of(&id)?, id))).take(ISSUERS_TRIED);
        found.issuers = join_all(urls.map(|(url, id)| Issuer::of(web, id, url))).await;
        found
    }

    pub fn resource_document(fetched: &Fetched) -> Option<&Page> {
        holding(fetched, &["resource", "authorization_servers"])
    }

    pub fn issuer_document(fetched: &Fetched) -> Option<&Page> {
        holding(fetched, &["issuer", "token_endpoint", "authorization_endpoint"])
    }

    /// The places of the resource metadata, in a client's order.
    pub fn places(&self) -> impl Iterator<Item = &Fetched> {
        self.named.iter().flat_map(|(_, fetched)| fetched).chain(&self.well_known)
    }

    pub fn metadata(&self) -> Option<&Page> {
        self.places().find_map(Self::resource_document)
    }

    /// Of the resource metadata, or null.
    pub fn member(&self, name: &str) -> &Value {
        self.metadata().map_or(&Value::Null, |page| &page.json()[name])
    }

    pub fn origin_metadata(&self) -> Option<&Page> {
        Self::issuer_document(&self.at_origin)
    }

    /// Where a server that misreads 2025-03-26 has the authorization server's metadata.
    pub fn under_the_path(web: &Web) -> [Url; 2] {
        let path = web.home.path().trim_end_matches('/');
        [format!("{path}{OAUTH}"), format!("{OAUTH}{path}")].map(|path| at_path(&web.home, &path))
    }

    /// What 2025-03-26 falls back on, such as `/token`.
    pub fn default_endpoint(web: &Web, path: &str) -> Url {
        at_path(&web.home, path)
    }
}

impl Issuer {
    async fn of(web: &Web, id: String, url: Url) -> Self {
        let path = url.path().trim_end_matches('/');
        let mut paths = vec![format!("{OAUTH}{path}"), format!("{OPENID}{path}"), format!("{path}{OPENID}")];
        paths.dedup();
        let mut issuer = Self { id, tried: Vec::new() };
        for path in paths {
            if issuer.metadata().is_none() {
                issuer.tried.push(web.document(&at_path(&url, &path)).await);
            }
        }
        issuer
    }

    pub fn metadata(&self) -> Option<&Page> {
        self.tried.iter().find_map(Discovery::issuer_document)
    }
}

/// The text as an absolute URL with a host.
pub fn resource_of(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| url.has_host())
}

/// How a resource identifier stands to the endpoint that we talk to.
#[derive(Debug, PartialEq)]
pub enum Kinship {
    /// The endpoint or a parent of it.
    Covers,
    OtherPath,
    OtherOrigin,
}

pub fn kinship(resource: &Url, endpoint: &Url) -> Kinship {
    let folder = |url: &Url| format!("{}/", url.path().trim_end_matches('/'));
    if resource.origin() != endpoint.origin() {
        Kinship::OtherOrigin
    } else if folder(endpoint).starts_with(&folder(resource)) {
        Kinship::Covers
    } else {
        Kinship::OtherPath
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resource_covers_whole_segments_below_it() {
        let endpoint = "https://example.com/api/mcp".parse().unwrap();
        for (resource, expected) in [
            ("HTTPS://Example.com:443/api/mcp/", Kinship::Covers),
            ("https://example.com", Kinship::Covers),
            ("https://example.com/api/m", Kinship::OtherPath),
            ("https://example.com/api/mcp/v2", Kinship::OtherPath),
            ("http://example.com/api/mcp", Kinship::OtherOrigin),
        ] {
            assert_eq!(kinship(&resource.parse().unwrap(), &endpoint), expected, "{resource}");
        }
    }
}
