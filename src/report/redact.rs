//! Keeping credentials out of the record, also where the server repeats them.

use std::sync::LazyLock;

use http::{HeaderMap, HeaderName, HeaderValue};
use regex::Regex;
use url::{Position, Url};

use super::shell_words;
use crate::transport::CommandLine;

const MASK: &str = "REDACTED";
/// A shorter value is masked where it was given, but would match too much elsewhere.
const ECHO_CHARS: usize = 6;

static SECRET_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)token|secret|passw|credential|authorization|cookie|(api|access|private)[-_]?key|[-_]key$")
        .unwrap()
});

#[derive(Default)]
pub(crate) struct Redactor {
    /// Longest first.
    secrets: Vec<String>,
    url: Option<String>,
    header_names: Vec<HeaderName>,
    command: Vec<String>,
}

impl Redactor {
    pub fn new(url: Option<&Url>, headers: Option<&HeaderMap>, command: Option<&CommandLine>) -> Self {
        let mut redactor = Self::default();
        redactor.url = url.map(|url| redactor.learn_url(url));
        for (name, value) in headers.into_iter().flatten() {
            let value = String::from_utf8_lossy(value.as_bytes());
            // The token after a scheme may come back without it.
            redactor.secrets.extend([value.rsplit(' ').next().unwrap_or_default().into(), value.into()]);
            redactor.header_names.push(name.clone());
        }
        let mut follows_secret_flag = false;
        for word in command
            .into_iter()
            .flat_map(|command| std::iter::once(&command.program).chain(&command.arguments))
        {
            let word = word.to_string_lossy();
            let shown = redactor.learn_word(&word, follows_secret_flag);
            follows_secret_flag = word.starts_with('-') && !word.contains('=') && SECRET_NAME.is_match(&word);
            redactor.command.push(shown);
        }
        // A child inherits our environment, and may print it.
        let variables = std::env::vars_os()
            .filter(|(name, _)| command.is_some() && SECRET_NAME.is_match(&name.to_string_lossy()));
        redactor.secrets.extend(variables.map(|(_, value)| value.to_string_lossy().into_owned()));
        redactor.secrets.retain(|secret| secret.chars().count() >= ECHO_CHARS);
        redactor.secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        redactor
    }

    fn learn_word(&mut self, word: &str, is_secret: bool) -> String {
        let named = word.find(['=', ':']).map(|end| word.split_at(end + 1));
        match (Url::parse(word), named) {
            _ if is_secret && !word.starts_with('-') => self.learn(word),
            (Ok(url), _) if url.has_host() && (url.password().is_some() || url.query().is_some()) => {
                self.learn_url(&url)
            }
            (_, Some((name, value))) if SECRET_NAME.is_match(&name[..name.len() - 1]) => {
                name.to_owned() + &self.learn(value)
            }
            (_, Some((name, value))) if name.ends_with('=') => {
                name.to_owned() + &self.learn_word(value, false)
            }
            _ => word.into(),
        }
    }

    fn learn(&mut self, secret: &str) -> String {
        self.secrets.extend([secret.trim(), secret.rsplit(' ').next().unwrap_or_default()].map(String::from));
        MASK.into()
    }

    fn learn_url(&mut self, url: &Url) -> String {
        let mut shown = url.clone();
        if let Some(password) = url.password() {
            let _ = shown.set_password(Some(&self.learn(password)));
        } else if !url.username().is_empty() {
            let _ = shown.set_username(&self.learn(url.username()));
        }
        let raw = url
            .query()
            .into_iter()
            .flat_map(|query| query.split('&'))
            .filter_map(|pair| pair.split_once('='));
        self.secrets.extend(
            raw.map(|(_, value)| value.into()).chain(url.query_pairs().map(|(_, value)| value.into())),
        );
        format!("{}{}", &shown[..Position::BeforePath], self.path(url))
    }

    pub fn scrub(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for secret in &self.secrets {
            text = text.replace(secret, MASK);
            if text.contains('…') {
                for (end, _) in secret.char_indices().skip(ECHO_CHARS).collect::<Vec<_>>().into_iter().rev() {
                    text = text.replace(&format!("{}…", &secret[..end]), &format!("{MASK}…"));
                }
            }
        }
        text
    }

    /// The path and the names in the query.
    pub fn path(&self, url: &Url) -> String {
        let query: Vec<_> = url.query_pairs().map(|(name, _)| format!("{name}={MASK}")).collect();
        format!("{}{}{}", url.path(), if query.is_empty() { "" } else { "?" }, query.join("&"))
    }

    pub fn header(&self, name: &HeaderName, value: &HeaderValue) -> String {
        if self.header_names.contains(name) || SECRET_NAME.is_match(name.as_str()) {
            return MASK.into();
        }
        self.scrub(&super::text::cut(&String::from_utf8_lossy(value.as_bytes()), 300))
    }

    /// The URL, or else the command.
    pub fn target(&self) -> String {
        self.url.clone().unwrap_or_else(|| shell_words(&self.command))
    }

    /// How `check` is told of this target.
    pub fn target_arguments(&self) -> Vec<String> {
        let headers =
            self.header_names.iter().flat_map(|name| ["--header".into(), format!("{name}: {MASK}")]);
        let separator = (!self.command.is_empty()).then(|| "--".into());
        headers.chain(self.url.clone()).chain(separator).chain(self.command.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_leave_the_target_and_its_echoes() {
        let url = Url::parse("https://me:hunter22@example.com/mcp?k=abc%20defg").unwrap();
        let headers = HeaderMap::from_iter([(
            http::header::AUTHORIZATION,
            HeaderValue::from_static("Bearer 0123456789"),
        )]);
        let arguments =
            ["--api-key", "first-secret", "GH_TOKEN=second-secret", "--db=pg://u:third-secret@h/d", "plain"];
        let command = CommandLine { program: "run".into(), arguments: arguments.map(Into::into).into() };
        let redactor = Redactor::new(Some(&url), Some(&headers), Some(&command));
        assert_eq!(
            redactor.target_arguments().join(" "),
            "--header authorization: REDACTED https://me:REDACTED@example.com/mcp?k=REDACTED -- \
             run --api-key REDACTED GH_TOKEN=REDACTED --db=pg://u:REDACTED@h/d plain"
        );
        let echo = "hunter22 abc defg 0123456789 first-secret second-secret third-secret 0123456… plain";
        assert_eq!(redactor.scrub(echo), format!("{}REDACTED… plain", "REDACTED ".repeat(6)));
    }
}
