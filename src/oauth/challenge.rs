//! `WWW-Authenticate`. A broken challenge is read as far as it can be, and says what is wrong with it, so that one
//! slip of syntax does not look like missing parameters too.

use std::sync::LazyLock;

use http::{HeaderMap, header::WWW_AUTHENTICATE};
use regex::Regex;

const TOKEN: &str = r"[!#$%&'*+.^_`|~0-9A-Za-z-]+";
const QUOTED: &str = r#""(?:[^"\\]|\\.)*""#;
/// Those that may stand once only.
const STANDARD: [&str; 6] =
    ["realm", "scope", "error", "error_description", "error_uri", "resource_metadata"];
/// Those whose values are printable ASCII without quotes and backslashes.
const PLAIN: [&str; 3] = ["scope", "error", "error_description"];

fn regex(pattern: String) -> Regex {
    Regex::new(&pattern).expect("the pattern is valid")
}

static ELEMENT: LazyLock<Regex> = LazyLock::new(|| regex(format!("(?:{QUOTED}|[^,])+")));
static SCHEME: LazyLock<Regex> = LazyLock::new(|| regex(format!(r"^({TOKEN})(?:[ \t]+([^= \t].*))?$")));
static PARAMETER: LazyLock<Regex> =
    LazyLock::new(|| regex(format!(r"^{TOKEN}[ \t]*=[ \t]*(?:{TOKEN}|{QUOTED})$")));
static LOOSE_PARAMETER: LazyLock<Regex> =
    LazyLock::new(|| regex(format!(r"({TOKEN})[ \t]*=[ \t]*({QUOTED}|\S+)")));
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| regex(r"\\(.)".into()));

#[derive(Debug, Default)]
pub struct Challenge {
    scheme: String,
    /// Names are in lower case.
    parameters: Vec<(String, String)>,
    /// The first part that is no `name=value`. Other schemes than Bearer may have a token68 there.
    stray: Option<String>,
}

/// Those of every such header, in order.
pub fn challenges(headers: &HeaderMap) -> Vec<Challenge> {
    let mut all: Vec<Challenge> = Vec::new();
    for value in headers.get_all(WWW_AUTHENTICATE) {
        for element in ELEMENT.find_iter(&String::from_utf8_lossy(value.as_bytes())) {
            let mut text = element.as_str().trim();
            if let Some(parts) = SCHEME.captures(text) {
                all.push(Challenge { scheme: parts[1].into(), ..Challenge::default() });
                text = parts.get(2).map_or("", |rest| rest.as_str());
            }
            if let Some(challenge) = all.last_mut().filter(|_| !text.is_empty()) {
                challenge.take_in(text);
            }
        }
    }
    all
}

impl Challenge {
    fn take_in(&mut self, text: &str) {
        if !PARAMETER.is_match(text) {
            self.stray.get_or_insert(text.into());
        }
        for found in LOOSE_PARAMETER.captures_iter(text) {
            let quoted = found[2].strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let value = quoted.map_or(found[2].into(), |text| ESCAPE.replace_all(text, "$1").into_owned());
            self.parameters.push((found[1].to_lowercase(), value));
        }
    }

    pub fn is(&self, scheme: &str) -> bool {
        self.scheme.eq_ignore_ascii_case(scheme)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn scopes(&self) -> Vec<String> {
        self.get("scope").unwrap_or_default().split_whitespace().map(Into::into).collect()
    }

    pub fn asks_for_more_scope(&self) -> bool {
        self.get("error") == Some("insufficient_scope")
    }

    /// What is wrong with it as a Bearer challenge.
    pub fn flaw(&self) -> Option<String> {
        let count = |name: &&&str| self.parameters.iter().filter(|(known, _)| known == **name).count();
        let is_odd = |c: char| !matches!(c, ' '..='~') || c == '"' || c == '\\';
        if let Some(stray) = &self.stray {
            Some(format!("a part that is not name=token or name=\"text\": {stray}"))
        } else if self.parameters.is_empty() {
            Some("a challenge without parameters".into())
        } else if let Some(name) = STANDARD.iter().find(|name| count(name) > 1) {
            Some(format!("{name} more than once"))
        } else {
            let odd = PLAIN.iter().find(|name| self.get(name).is_some_and(|value| value.contains(is_odd)));
            odd.map(|name| format!("a quote, a backslash or a character outside ASCII in {name}"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bearer(headers: &[&str]) -> Challenge {
        let value = |text: &&str| (WWW_AUTHENTICATE, http::HeaderValue::from_bytes(text.as_bytes()).unwrap());
        challenges(&headers.iter().map(value).collect()).into_iter().find(|it| it.is("Bearer")).unwrap()
    }

    #[test]
    fn legal_oddities_are_read() {
        for headers in [
            &[r#"Negotiate YWJj==, bearer REALM = "a, \"b\"" ,, Scope=read"#][..],
            &["Basic", r#"Bearer scope="read", x=y, DPoP algs="ES256", scope="other""#],
        ] {
            let challenge = bearer(headers);
            assert_eq!((challenge.flaw(), challenge.get("scope")), (None, Some("read")), "{headers:?}");
        }
    }

    #[test]
    fn a_broken_challenge_has_a_flaw_and_keeps_its_parameters() {
        for header in [
            r#"Bearer realm="a" resource_metadata="http://a/b""#,
            "Bearer resource_metadata=http://a/b",
            r#"Bearer resource_metadata="http://a/b", error=a, ERROR=b"#,
            r#"Bearer resource_metadata="http://a/b", error_description="caf\"é""#,
        ] {
            let challenge = bearer(&[header]);
            assert!(challenge.flaw().is_some(), "{header}");
            assert_eq!(challenge.get("resource_metadata"), Some("http://a/b"));
        }
        assert!(bearer(&["Bearer"]).flaw().is_some() && bearer(&["Bearer YWJj=="]).flaw().is_some());
    }
}
