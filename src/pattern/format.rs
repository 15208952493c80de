//! Text grammars that a regular expression would state badly.

use iri_string::{template::UriTemplateStr, types::UriStr};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Uri,
    UriTemplate,
    Base64,
}

impl Format {
    pub fn accepts(self, text: &str) -> bool {
        match self {
            Self::Uri => UriStr::new(text).is_ok(),
            Self::UriTemplate => UriTemplateStr::new(text).is_ok(),
            Self::Base64 => decoded_length(text).is_some(),
        }
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Uri => "an RFC 3986 URI",
            Self::UriTemplate => "an RFC 6570 template",
            Self::Base64 => "base64",
        }
    }
}

/// The specification names no variant of base64, so either alphabet will do, with or without padding and line breaks.
pub(super) fn decoded_length(text: &str) -> Option<usize> {
    let is_break = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut digits = text.trim_end_matches(['=', '\r', '\n']).bytes().filter(|byte| !is_break(byte));
    let count = digits.try_fold(0, |count, digit| {
        (digit.is_ascii_alphanumeric() || b"+/-_".contains(&digit)).then_some(count + 1)
    })?;
    (count % 4 != 1).then_some(count * 3 / 4)
}
