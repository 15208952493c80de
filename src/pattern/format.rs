//! Text grammars that a regular expression would state badly.

use iri_string::{template::UriTemplateStr, types::UriStr};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Uri,
    UriTemplate,
}

impl Format {
    pub fn accepts(self, text: &str) -> bool {
        match self {
            Self::Uri => UriStr::new(text).is_ok(),
            Self::UriTemplate => UriTemplateStr::new(text).is_ok(),
        }
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Uri => "an RFC 3986 URI",
            Self::UriTemplate => "an RFC 6570 template",
        }
    }
}
