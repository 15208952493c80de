//! Embeds the program's YAML as JSON, which each start reads many times faster.

use std::{env, fs, path::Path};

use serde_json::Value;

const FOLDERS: [&str; 2] = ["scenarios", "schemas/messages"];

fn main() {
    let mut items = Vec::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        collect(folder, &mut items);
    }
    items.sort_by(|a, b| a.0.cmp(&b.0));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("items.rs"), format!("&{items:?}")).unwrap();
}

/// A file that is a list gives each of its items, and any other file gives one.
fn collect(path: &str, items: &mut Vec<(String, String)>) {
    if let Ok(entries) = fs::read_dir(path) {
        entries.for_each(|entry| collect(&format!("{path}/{}", entry.unwrap().file_name().display()), items));
    } else if path.ends_with(".yaml") {
        let options = serde_saphyr::options! { strict_booleans: true };
        let content: Value = serde_saphyr::from_slice_with_options(&fs::read(path).unwrap(), options)
            .unwrap_or_else(|error| panic!("{path}: {error}"));
        let parts = content.as_array().map_or(std::slice::from_ref(&content), Vec::as_slice);
        items.extend(parts.iter().map(|item| (path.to_owned(), item.to_string())));
    }
}
