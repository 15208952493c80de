//! Which origins the server means to trust, and which foreign ones are tried on it.

use std::str::FromStr;

use serde_json::{Value, json};
use url::Url;

/// Under `.example`, which nobody can register. The last two fool a check that compares only the start.
const FOREIGN: [&str; 3] =
    ["https://untrusted.example", "http://localhost.example", "http://127.0.0.1.example"];
/// What a sandboxed page sends, but a local file too, so only a stated policy makes it foreign.
const OPAQUE: &str = "null";
const LOOK_ALIKES: usize = 2;

/// The server's Origin policy, as the user states it. The specification leaves it to the server.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origins {
    /// Then only a loopback server without credentials is taken to distrust foreign sites.
    #[default]
    Unstated,
    Any,
    /// These and no others, each as a browser writes it.
    Only(Vec<String>),
}

impl Origins {
    /// As it is written after `--origins`.
    pub(super) fn argument(&self) -> Option<String> {
        match self {
            Self::Unstated => None,
            Self::Any => Some("any".into()),
            Self::Only(trusted) if trusted.is_empty() => Some("none".into()),
            Self::Only(trusted) => Some(trusted.join(",")),
        }
    }

    /// The `origins` variable of scenarios. `unguarded` says that the server is on loopback and gets no credentials.
    pub(super) fn facts(&self, unguarded: bool) -> Value {
        let foreign = self.foreign();
        let known = unguarded || matches!(self, Self::Only(_));
        json!({"foreign": foreign, "sample": foreign[..foreign.len().min(1)], "known": known})
    }

    fn foreign(&self) -> Vec<String> {
        let usual = FOREIGN.map(String::from).into_iter();
        match self {
            Self::Unstated => usual.collect(),
            Self::Any => Vec::new(),
            Self::Only(trusted) => {
                let look_alikes = trusted.iter().filter_map(|origin| {
                    let url = Url::parse(origin).ok()?;
                    Some(format!("{}://{}.example", url.scheme(), url.domain()?))
                });
                let mut foreign = Vec::new();
                for origin in usual.chain(look_alikes.take(LOOK_ALIKES)).chain([OPAQUE.into()]) {
                    if !trusted.contains(&origin) && !foreign.contains(&origin) {
                        foreign.push(origin);
                    }
                }
                foreign
            }
        }
    }
}

impl FromStr for Origins {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "any" | "*" => Ok(Self::Any),
            "none" => Ok(Self::Only(Vec::new())),
            list => list.split(',').map(|it| origin(it.trim())).collect::<Result<_, _>>().map(Self::Only),
        }
    }
}

fn origin(text: &str) -> Result<String, String> {
    let url = Url::parse(text).ok().filter(|url| url.has_host() && matches!(url.path(), "" | "/"));
    match url.map(|url| url.origin()) {
        Some(origin) if origin.is_tuple() => Ok(origin.ascii_serialization()),
        // A scheme of an application's own, as desktop shells and browser extensions have.
        Some(_) => Ok(text.trim_end_matches('/').into()),
        None if text == OPAQUE => Ok(text.into()),
        None => {
            Err(format!("`{text}` is not an origin such as https://app.example.com, nor `any` or `none`"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_as_browsers_write_origins() {
        let origins: Origins =
            "HTTPS://App.Example.com:443/, http://localhost:5173,app://shell".parse().unwrap();
        assert_eq!(origins.argument().unwrap(), "https://app.example.com,http://localhost:5173,app://shell");
        for wrong in ["app.example.com", "localhost:5173", "https://example.com/app", ""] {
            assert!(wrong.parse::<Origins>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn nothing_trusted_is_tried_as_foreign() {
        let foreign = |text: &str| text.parse::<Origins>().unwrap().foreign();
        assert_eq!(
            foreign("https://untrusted.example,http://localhost:3000,null"),
            ["http://localhost.example", "http://127.0.0.1.example", "https://untrusted.example.example"]
        );
        assert!(foreign("any").is_empty());
        assert!(
            foreign("none").contains(&OPAQUE.into()) && !Origins::Unstated.foreign().contains(&OPAQUE.into())
        );
    }
}
