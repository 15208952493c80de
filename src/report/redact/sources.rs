//! Telling which parts of a URL, a header, a command and the environment are secrets.

use std::ffi::OsString;
use std::sync::LazyLock;

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD},
};
use percent_encoding::percent_decode_str;
use regex::Regex;
use serde_json::Value;
use url::Url;

/// A run of letters and digits this long is no word.
const TOKEN_CHARS: usize = 20;

static SECRET_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let anywhere =
        "token|secret|passw|passphrase|credential|authorization|cookie|bearer|(api|access|private)[-_]?key";
    Regex::new(&format!("(?i-u){anywhere}|(^|[-_])(key|auth|pat|pass|jwt|dsn)$")).unwrap()
});
/// How well-known issuers begin their tokens.
static ISSUED_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)\b(sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|eyJ)[\w.-]{16,}").unwrap()
});

/// What a secret is called where it was given, and its value as written there.
pub(super) type Named = (String, String);

pub(super) fn is_secret_name(name: &str) -> bool {
    SECRET_NAME.is_match(name)
}

/// The password, every value of the query, and any part of the path that looks like a token.
pub(super) fn in_url(url: &Url) -> Vec<Named> {
    let login = url.password().map_or(("user", url.username()), |password| ("password", password));
    let is_token = |part: &&str| part.len() >= TOKEN_CHARS && part.contains(|c: char| c.is_ascii_digit());
    let path = url.path().split('/').filter(is_token).map(|part| ("path", part));
    let pairs = url.query().into_iter().flat_map(|query| query.split('&'));
    let query = pairs.map(|pair| pair.split_once('=').unwrap_or(("query", pair)));
    std::iter::once(login).chain(path).chain(query).map(|(name, value)| (name.into(), value.into())).collect()
}

/// The secrets in each word of a command.
pub(super) fn in_command(words: &[String]) -> Vec<Vec<Named>> {
    let before = std::iter::once("").chain(words.iter().map(String::as_str));
    let in_argument = |(before, word): (&str, &String)| {
        let is_flag = before.starts_with('-') && !before.contains('=') && !before.starts_with("--no-");
        if is_flag && is_secret_name(before) && !word.starts_with('-') {
            vec![(before.to_owned(), word.clone())]
        } else if matches!(before, "-c" | "-lc" | "-ec" | "/c") && word.contains(' ') {
            let script = shlex::split(word).unwrap_or_else(|| word.split(' ').map(Into::into).collect());
            in_command(&script).concat()
        } else {
            in_word(word)
        }
    };
    before.zip(words).map(in_argument).collect()
}

fn in_word(word: &str) -> Vec<Named> {
    let assignment = word.split_once(['=', ':']).filter(|(name, _)| !name.contains([' ', '/']));
    match (Url::parse(word), serde_json::from_str(word), assignment) {
        (Ok(url), ..) if url.has_host() => in_url(&url),
        (_, Ok(object @ Value::Object(_)), _) => in_json("", &object),
        (.., Some((name, value))) if is_secret_name(name) => vec![(name.into(), value.trim().into())],
        (.., Some((_, value))) => in_word(value.trim()),
        _ => ISSUED_TOKEN.find_iter(word).map(|token| ("token".into(), token.as_str().into())).collect(),
    }
}

fn in_json(name: &str, value: &Value) -> Vec<Named> {
    match value {
        Value::Object(members) => members.iter().flat_map(|(name, value)| in_json(name, value)).collect(),
        Value::Array(items) => items.iter().flat_map(|item| in_json(name, item)).collect(),
        Value::String(text) if is_secret_name(name) => vec![(name.into(), text.clone())],
        Value::String(text) => in_word(text),
        _ => Vec::new(),
    }
}

/// The variables that have a secret's name, or hold an issued token or a URL with a password.
pub(super) fn in_environment(added: &[(OsString, OsString)]) -> Vec<Named> {
    let variables = std::env::vars_os()
        .chain(added.iter().cloned())
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    let is_secret = |(name, value): &Named| {
        is_secret_name(name)
            || ISSUED_TOKEN.find(value).is_some_and(|token| token.start() == 0)
            || Url::parse(value).is_ok_and(|url| url.password().is_some())
    };
    variables.filter(is_secret).collect()
}

/// A secret, and the parts of it that a server may repeat by themselves.
pub(super) fn forms(secret: &str) -> Vec<String> {
    let mut forms = vec![secret.to_owned(), percent_decode_str(secret).decode_utf8_lossy().into_owned()];
    forms.push(forms[1].replace('+', " "));
    forms.extend(secret.lines().map(Into::into));
    let cookies = secret.split(';').filter_map(|cookie| cookie.split_once('='));
    forms.extend(cookies.map(|(_, value)| value.trim().into()));
    if let Some((_scheme, token)) = secret.rsplit_once(' ') {
        forms.push(token.into());
        let login = BASE64_STANDARD.decode(token).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        forms.extend(login.and_then(|login| Some(login.split_once(':')?.1.into())));
    }
    if let Some(password) = Url::parse(secret).ok().as_ref().and_then(Url::password) {
        forms.extend(self::forms(password));
    }
    forms
}

/// The characters that the secret alone decides within base64 text, at each offset that it can have there.
pub(super) fn in_base64(secret: &str) -> impl Iterator<Item = String> {
    [0, 1, 2].into_iter().flat_map(move |offset| {
        let bytes = [&[0; 2][..offset], secret.as_bytes()].concat();
        let own = (offset * 8).div_ceil(6)..bytes.len() * 8 / 6;
        [BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD]
            .map(|alphabet| alphabet.encode(&bytes)[own.clone()].into())
    })
}

/// What the login of a URL becomes in the Authorization header.
pub(super) fn basic_credentials(url: &Url) -> Option<String> {
    let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
    (login != ":").then(|| BASE64_STANDARD.encode(percent_decode_str(&login).collect::<Vec<_>>()))
}
