//! A snapshot as a file. `schemas/snapshot.schema.json` describes it.

use std::{collections::BTreeMap, path::Path};

use serde::Serialize;
use serde_json::Value;

use super::{PARTS, Snapshot};
use crate::{client::LISTS, report::revealed, user_file};

/// Rises when a reader of the previous format would misread this one.
const FORMAT: u64 = 1;

#[derive(Serialize)]
struct File<'a> {
    format: u64,
    revision: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without: Vec<&'a str>,
    #[serde(flatten, serialize_with = "in_order")]
    parts: &'a BTreeMap<&'static str, Value>,
}

fn in_order<S: serde::Serializer>(parts: &&BTreeMap<&str, Value>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(PARTS.iter().filter_map(|name| parts.get_key_value(name)))
}

impl Snapshot {
    pub fn read(path: &Path) -> Result<Self, String> {
        Self::parse(&user_file::read(path)?).map_err(|cause| format!("{} {cause}", path.display()))
    }

    /// The error completes a sentence that begins with the file's name.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let file = serde_json::from_str(text).map_err(|error| format!("is not JSON: {error}"))?;
        let foreign = || "is not a snapshot of mcp-assay".to_owned();
        let Value::Object(mut file) = file else { return Err(foreign()) };
        let format = file.get("format").and_then(Value::as_u64).ok_or_else(foreign)?;
        if format > FORMAT {
            return Err(format!(
                "has format {format}, and this version reads up to format {FORMAT}; upgrade to read it"
            ));
        }
        let revision = file.get("revision").and_then(Value::as_str).ok_or_else(foreign)?;
        let revision =
            revision.parse().map_err(|cause| format!("names no revision that we know: {cause}"))?;
        let without = file.remove("without").unwrap_or_default();
        let is_recorded = |name: &&str| !without.as_array().into_iter().flatten().any(|it| it == name);
        let part = |name: &'static str| {
            // A part that is merely missing would go unchecked, and nobody would know.
            let part =
                file.remove(name).ok_or(format!("has no `{name}`, and does not name it under `without`"))?;
            let fits = part.is_array() || LISTS.iter().all(|list| list.name != name);
            if fits { Ok((name, part)) } else { Err(format!("has no list under `{name}`")) }
        };
        Ok(Self::new(revision, PARTS.into_iter().filter(is_recorded).map(part).collect::<Result<_, _>>()?))
    }

    /// The text of its file, in which a reviewer sees every character.
    pub fn render(&self) -> String {
        let file = File {
            format: FORMAT,
            revision: self.revision.as_str(),
            without: self.without(),
            parts: &self.parts,
        };
        revealed(&serde_json::to_string_pretty(&file).expect("it is plain data")) + "\n"
    }
}
