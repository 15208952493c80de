//! The YAML under `scenarios/` and `schemas/messages/`, which the build embeds.

use serde::{Deserialize, de::DeserializeOwned};

/// Each item as JSON, with the path of its file, in the order of those paths.
static ITEMS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/items.rs"));

/// The items of every file under `scenarios/` whose name is wanted.
///
/// Panics on an item that does not parse: the files are part of the program, and a test loads them all.
pub fn load<T: DeserializeOwned>(wanted: impl Fn(&str) -> bool) -> Vec<T> {
    load_mentioning(wanted, "")
}

/// As `load`, but spares parsing the items in which `word` does not occur.
pub fn load_mentioning<T: DeserializeOwned>(wanted: impl Fn(&str) -> bool, word: &str) -> Vec<T> {
    let is_wanted = |path: &str| path.rsplit('/').next().is_some_and(&wanted);
    let items = under("scenarios/").filter(|(path, json)| is_wanted(path) && json.contains(word));
    items.map(|(path, json)| parse(path, json)).collect()
}

/// The items of one file, or of all in a folder.
pub fn load_from<T: DeserializeOwned>(path: &str) -> Vec<T> {
    under(path).map(|(path, json)| parse(path, json)).collect()
}

/// The items of one file, read once for each of the `words` that stand in for `placeholder`.
pub fn load_for_each<T: DeserializeOwned>(path: &str, placeholder: &str, words: &[&str]) -> Vec<T> {
    let read = |word| under(path).map(move |(path, json)| parse(path, &json.replace(placeholder, word)));
    words.iter().copied().flat_map(read).collect()
}

fn under(start: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    ITEMS.iter().copied().filter(move |(path, _)| path.starts_with(start))
}

fn parse<T: DeserializeOwned>(path: &str, json: &str) -> T {
    serde_json::from_str(json).unwrap_or_else(|error| panic!("{path}, in {json:.70}…: {error}"))
}

/// Reads YAML 1.2, in which `no` and `on` are words and not booleans.
pub fn from_yaml<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let options = serde_saphyr::options! { strict_booleans: true };
    serde_saphyr::from_slice_with_options(bytes, options).map_err(|error| error.to_string())
}

/// A list that may be written without brackets when it has one item.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum OneOrMany<T> {
    Many(Vec<T>),
    One(T),
}

impl<T> Default for OneOrMany<T> {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl<T> std::ops::Deref for OneOrMany<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::Many(items) => items,
            Self::One(item) => std::slice::from_ref(item),
        }
    }
}
