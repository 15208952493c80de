//! Reading a file that a user wrote. A mistake is reported with the file, the line and the cause.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::spec::{data::from_yaml, suggestion};

static UNKNOWN_KEY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"unknown (?:field|variant) `([^`]*)`, expected (?:one of )?(.*)").unwrap());

/// The parser's words where they are meant for a programmer, and what we say from there on.
const PLAINER: [(&str, &str); 5] = [
    ("multiple YAML documents", "the file has more than one YAML document; take out the `---`"),
    (", set DuplicateKeyPolicy", ""),
    ("expected sequence start", "expected a list"),
    ("expected mapping start", "expected a map of keys and values"),
    (
        "while parsing a flow mapping",
        "expected `,` or `}`; within braces, a value with `${...}` needs quotes",
    ),
];

pub fn read(path: &Path) -> Result<String, String> {
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// A file with nothing but comments gives the default.
pub fn parse_yaml<T: DeserializeOwned + Default>(path: &Path, text: &str) -> Result<T, String> {
    from_yaml::<Option<T>>(text.as_bytes()).map(Option::unwrap_or_default).map_err(|error| {
        // Only the first line: the excerpt below it could show a secret.
        let cause = error.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let reworded =
            PLAINER.iter().find_map(|(terse, plain)| Some(format!("{}{plain}", cause.split_once(terse)?.0)));
        let cause = reworded.as_deref().unwrap_or(cause);
        let hint = UNKNOWN_KEY.captures(cause).map(|found| {
            let known = found.get(2).map_or("", |list| list.as_str()).split([',', ' ', '`']);
            suggestion(&found[1], known)
        });
        format!("{}: {cause}{}", path.display(), hint.unwrap_or_default())
    })
}

/// JSON is YAML, once the characters that only YAML forbids are escaped too.
pub fn as_yaml(value: &Value) -> String {
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", c as u32)
        }
        plain => plain.into(),
    };
    value.to_string().chars().map(escape).collect()
}

/// "line N: " for the first line that holds `needle`, for mistakes that show only after parsing.
pub fn line_of(text: &str, needle: &str) -> String {
    let holds =
        |line: &str| !needle.is_empty() && line.contains(needle) && !line.trim_start().starts_with('#');
    text.lines().position(holds).map(|index| format!("line {}: ", index + 1)).unwrap_or_default()
}

/// The file of one server among several: `run.json` becomes `run.NAME.json`.
pub fn named(path: &Path, name: Option<&str>) -> PathBuf {
    let Some(name) = name.filter(|_| path != Path::new("-")) else { return path.into() };
    let name = name.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    path.with_extension(
        path.extension().map_or(name.clone(), |extension| format!("{name}.{}", extension.display())),
    )
}
