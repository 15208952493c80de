//! The YAML under `scenarios/`. A release build embeds it; a debug build reads it from the source tree.

use serde::{Deserialize, de::DeserializeOwned};

#[derive(rust_embed::Embed)]
#[folder = "scenarios"]
struct Files;

/// The items of every file whose name is wanted, in the order of their paths. Each file is a list.
///
/// Panics on a file that does not parse: the files are part of the program, and a test loads them all.
pub fn load<T: DeserializeOwned>(wanted: impl Fn(&str) -> bool) -> Vec<T> {
    load_mentioning(wanted, "")
}

/// As `load`, but spares parsing the files in which `word` does not occur.
pub fn load_mentioning<T: DeserializeOwned>(wanted: impl Fn(&str) -> bool, word: &str) -> Vec<T> {
    let mut paths: Vec<_> =
        Files::iter().filter(|path| path.rsplit('/').next().is_some_and(&wanted)).collect();
    paths.sort();
    let parse = |path: &str| {
        let file = Files::get(path).expect("the path was listed");
        if !String::from_utf8_lossy(&file.data).contains(word) {
            return Vec::new();
        }
        items_of(path, &file.data)
    };
    paths.iter().flat_map(|path| parse(path)).collect()
}

/// The items of one file, read once for each of the `words` that stand in for `placeholder`.
pub fn load_for_each<T: DeserializeOwned>(path: &str, placeholder: &str, words: &[&str]) -> Vec<T> {
    let file = Files::get(path).expect("the file is part of the program");
    let text = String::from_utf8_lossy(&file.data);
    words.iter().flat_map(|word| items_of(path, text.replace(placeholder, word).as_bytes())).collect()
}

fn items_of<T: DeserializeOwned>(path: &str, bytes: &[u8]) -> Vec<T> {
    from_yaml(bytes).unwrap_or_else(|error| panic!("scenarios/{path}: {error}"))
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
