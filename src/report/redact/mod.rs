//! Keeping credentials out of the record, also where the server repeats them.

mod echo;
mod sources;

use std::cmp::Reverse;

use http::{HeaderMap, HeaderName, HeaderValue};
use url::{Position, Url};

use super::{
    shell::{map_word, shell_words, variable},
    text::cut,
};
use crate::{oauth::Keyring, transport::CommandLine};
use echo::{ECHO_CHARS, echo_length, openers};
use sources::{Named, is_secret_name};

const MASK: &str = "REDACTED";
const HEADER_CHARS: usize = 300;

/// The words that it keeps of the target have a shell variable in place of each secret.
#[derive(Default)]
pub(crate) struct Redactor {
    /// What to look for in any text, longest first.
    echoes: Vec<String>,
    /// The characters with which one of them can begin, however it is spelt.
    openers: Vec<char>,
    /// Each variable, with the secret that it stands for.
    variables: Vec<Named>,
    url: Option<(Url, String)>,
    replicas: Vec<String>,
    headers: Vec<(HeaderName, HeaderValue, String)>,
    command: Vec<String>,
    /// The Authorization headers of tokens that were not given as a header, and the word for any of them.
    bearers: (Vec<String>, String),
}

impl Redactor {
    pub fn new(url: Option<&Url>, headers: Option<&HeaderMap>, command: Option<&CommandLine>) -> Self {
        let mut redactor = Self::default();
        // A server that shares our environment may print it.
        for (name, value) in sources::in_environment(command.map_or(&[], |command| &command.environment)) {
            redactor.learn(&value);
            if value.len() >= ECHO_CHARS && variable_name(&name) == name {
                redactor.variables.push((name, value));
            }
        }
        for (name, value) in headers.into_iter().flatten() {
            let text = String::from_utf8_lossy(value.as_bytes()).into_owned();
            let word = format!("{name}: {}", redactor.hide(&text, vec![(name.to_string(), text.clone())]));
            redactor.headers.push((name.clone(), value.clone(), word));
        }
        if let Some(url) = url {
            redactor.url = Some((url.clone(), redactor.hide_url(url)));
        }
        let words = command.into_iter().flat_map(|it| std::iter::once(&it.program).chain(&it.arguments));
        let words: Vec<_> = words.map(|word| word.to_string_lossy().into_owned()).collect();
        let secrets = sources::in_command(&words);
        let words: Vec<_> = words.iter().zip(secrets).map(|(word, its)| redactor.hide(word, its)).collect();
        // A secret may stand elsewhere too, where nothing marks it as one.
        redactor.command = words.iter().map(|word| redactor.hide_known(word)).collect();
        redactor.url = redactor.url.take().map(|(url, word)| (url, redactor.hide_known(&word)));
        redactor
    }

    pub fn with_replicas(mut self, replicas: &[Url]) -> Self {
        let words: Vec<_> = replicas.iter().map(|url| self.hide_url(url)).collect();
        self.replicas = words.iter().map(|word| self.hide_known(word)).collect();
        self
    }

    pub fn with_keyring(mut self, keyring: Option<&Keyring>) -> Self {
        let Some(keyring) = keyring else { return self };
        keyring.tokens().iter().chain(&keyring.others()).for_each(|secret| self.learn(secret));
        let headers = keyring.tokens().iter().map(|token| format!("Bearer {token}")).collect();
        self.bearers = (headers, format!("authorization: Bearer {}", variable("ASSAY_TOKEN")));
        self.command = self.command.iter().map(|word| self.hide_known(word)).collect();
        self
    }

    fn hide_url(&mut self, url: &Url) -> String {
        sources::basic_credentials(url).iter().for_each(|login| self.learn(login));
        self.hide(&url[..Position::AfterQuery], sources::in_url(url))
    }

    /// From now on this value is masked wherever it occurs.
    pub fn learn(&mut self, secret: &str) {
        for form in sources::forms(secret).into_iter().filter(|form| form.chars().count() >= ECHO_CHARS) {
            self.echoes.extend(sources::in_base64(&form).filter(|text| text.len() >= ECHO_CHARS));
            self.echoes.push(form);
        }
        self.echoes.sort_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        self.echoes.dedup();
        self.openers = self.echoes.iter().flat_map(|secret| openers(secret)).collect();
        self.openers.sort_unstable();
        self.openers.dedup();
    }

    /// The secrets are in the order in which the word holds them.
    fn hide(&mut self, word: &str, secrets: Vec<Named>) -> String {
        let (mut rest, mut hidden) = (word, String::new());
        for (name, secret) in secrets.into_iter().rev().filter(|(_, secret)| !secret.is_empty()) {
            self.learn(&secret);
            let Some((before, after)) = rest.rsplit_once(&secret) else {
                // It is escaped in there, so the whole word has to go.
                return self.variable_for(&name, word);
            };
            hidden = format!("{}{after}{hidden}", self.variable_for(&name, &secret));
            rest = before;
        }
        format!("{rest}{hidden}")
    }

    fn hide_known(&self, word: &str) -> String {
        let mut known: Vec<_> =
            self.variables.iter().filter(|(_, secret)| secret.len() >= ECHO_CHARS).collect();
        known.sort_by_key(|(_, secret)| Reverse(secret.len()));
        let word = known.iter().fold(word.to_owned(), |word, (name, secret)| {
            map_word(&word, |text| text.replace(secret, &variable(name)), variable)
        });
        map_word(&word, |text| self.mask(text, &variable("ASSAY_SECRET")), variable)
    }

    fn variable_for(&mut self, name: &str, secret: &str) -> String {
        if let Some((known, _)) = self.variables.iter().find(|(_, known)| known == secret) {
            return variable(known);
        }
        let stem = format!("ASSAY_{}", variable_name(name));
        let mut names = (1..).map(|count| if count == 1 { stem.clone() } else { format!("{stem}_{count}") });
        let name = names.find(|name| self.variables.iter().all(|(taken, _)| taken != name));
        self.variables.push((name.expect("the names never run out"), secret.into()));
        variable(&self.variables[self.variables.len() - 1].0)
    }

    pub fn scrub(&self, text: &str) -> String {
        self.mask(text, MASK)
    }

    fn mask(&self, mut text: &str, mask: &str) -> String {
        let mut masked = String::with_capacity(text.len());
        while let Some(first) = text.chars().next() {
            if !self.openers.contains(&first) {
                let plain = text.find(&self.openers[..]).unwrap_or(text.len());
                masked.push_str(&text[..plain]);
                text = &text[plain..];
                continue;
            }
            let echo = self.echoes.iter().filter_map(|secret| echo_length(text, secret)).max();
            let (passed, rest) = text.split_at(echo.unwrap_or(first.len_utf8()));
            masked.push_str(if echo.is_some() { mask } else { passed });
            text = rest;
        }
        masked
    }

    /// The path and the names in the query.
    pub fn path(&self, url: &Url) -> String {
        let masked =
            |pair: &str| pair.split_once('=').map_or(MASK.into(), |(name, _)| format!("{name}={MASK}"));
        let query = url.query().map(|query| query.split('&').map(masked).collect::<Vec<_>>().join("&"));
        let query = query.map(|query| format!("?{query}")).unwrap_or_default();
        self.scrub(&cut(&format!("{}{query}", url.path()), HEADER_CHARS))
    }

    pub fn header(&self, name: &HeaderName, value: &HeaderValue) -> String {
        if self.headers.iter().any(|(given, ..)| given == name) || is_secret_name(name.as_str()) {
            return MASK.into();
        }
        self.scrub(&cut(&String::from_utf8_lossy(value.as_bytes()), HEADER_CHARS))
    }

    /// The URL, or else the command.
    pub fn target(&self) -> String {
        let masked = |word: &String| map_word(word, str::to_owned, |_| MASK.into());
        match &self.url {
            Some((_, word)) => masked(word),
            None => shell_words(&self.command.iter().map(masked).collect::<Vec<_>>()),
        }
    }

    /// How `check` is told of this target.
    pub fn target_arguments(&self) -> Vec<String> {
        let headers = self.headers.iter().flat_map(|(.., word)| ["--header".into(), word.clone()]);
        let headers = headers.chain(self.replicas.iter().flat_map(|word| ["--replica".into(), word.clone()]));
        let url = self.url.iter().map(|(_, word)| word.clone());
        let separator = (!self.command.is_empty()).then(|| "--".into());
        headers.chain(url).chain(separator).chain(self.command.clone()).collect()
    }

    /// The command that starts the server behind the URL, if we were given both.
    pub fn launch(&self) -> Option<String> {
        (self.url.is_some() && !self.command.is_empty()).then(|| shell_words(&self.command))
    }

    pub(super) fn command_words(&self) -> &[String] {
        &self.command
    }

    /// The word for the URL, if it is the one that we were given.
    pub(super) fn url_word(&self, url: &Url) -> Option<&str> {
        self.url.as_ref().filter(|(given, _)| given == url).map(|(_, word)| word.as_str())
    }

    /// The word for the header, if it is one that we were given.
    pub(super) fn header_word(&self, name: &HeaderName, value: &HeaderValue) -> Option<&str> {
        let given =
            self.headers.iter().find(|given| given.0 == name && given.1 == value).map(|(.., word)| word);
        let (bearers, word) = &self.bearers;
        given.or(bearers.iter().any(|bearer| bearer == value).then_some(word)).map(String::as_str)
    }
}

fn variable_name(name: &str) -> String {
    let name = name.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_ascii_uppercase()
}

#[cfg(test)]
mod tests;
