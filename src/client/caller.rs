//! Whose credentials a request carries.

use url::Url;

use super::Outgoing;
use crate::oauth::Keyring;

#[derive(Clone, Debug)]
pub enum Caller {
    /// The user's own.
    Usual,
    Nobody,
    /// This Authorization header in their place.
    Header(String),
    /// This token in the query string, and nowhere else.
    Query(String),
}

impl Caller {
    pub fn bearer(token: &str) -> Self {
        Self::Header(format!("Bearer {token}"))
    }

    /// Where the user has a bearer token, that is the credential, and their other headers stay. Otherwise any may be it.
    pub(super) fn apply(&self, keyring: &Keyring, outgoing: &mut Outgoing) {
        let authorization = match (self, keyring.token()) {
            _ if outgoing.anonymous => return,
            (Self::Usual, None) => return,
            (Self::Usual, Some(token)) => Some(format!("Bearer {token}")),
            (other, token) => {
                outgoing.anonymous = token.is_none();
                if let Self::Header(value) = other { Some(value.clone()) } else { None }
            }
        };
        // First, so that a step's own headers win.
        outgoing.headers.insert(0, ("authorization".into(), authorization));
    }

    pub(super) fn add_query(&self, url: &mut Url) {
        if let Self::Query(token) = self {
            url.query_pairs_mut().append_pair("access_token", token);
        }
    }
}
