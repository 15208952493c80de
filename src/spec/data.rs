//! The YAML under `scenarios/`. A release build embeds it; a debug build reads it from the source tree.

use serde::de::DeserializeOwned;

#[derive(rust_embed::Embed)]
#[folder = "scenarios"]
struct Files;

/// The items of every file whose name is wanted, in the order of their paths. Each file is a list.
///
/// Panics on a file that does not parse: the files are part of the program, and a test loads them all.
pub fn load<T: DeserializeOwned>(wanted: impl Fn(&str) -> bool) -> Vec<T> {
    let mut paths: Vec<_> =
        Files::iter().filter(|path| path.rsplit('/').next().is_some_and(&wanted)).collect();
    paths.sort();
    let parse = |path: &str| {
        let file = Files::get(path).expect("the path was listed");
        from_yaml::<Vec<T>>(&file.data).unwrap_or_else(|error| panic!("scenarios/{path}: {error}"))
    };
    paths.iter().flat_map(|path| parse(path)).collect()
}

/// Reads YAML 1.2, in which `no` and `on` are words and not booleans.
pub fn from_yaml<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let options = serde_saphyr::options! { strict_booleans: true };
    serde_saphyr::from_slice_with_options(bytes, options).map_err(|error| error.to_string())
}
