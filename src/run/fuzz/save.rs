//! A case as a scenario file.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use ring::digest::{SHA256, digest};
use serde_json::Value;

use super::verdict::Sighting;
use crate::{scenario::own::slug, spec::Revision, user_file::as_yaml};

const NAME_CHARS: usize = 40;

/// The name follows from the case, so a file that is there already is this one, perhaps edited, and stays.
pub(super) fn save(
    folder: &Path,
    tool: &str,
    revision: Revision,
    sighting: &Sighting,
) -> io::Result<PathBuf> {
    let (rule, arguments) = (sighting.rule, as_yaml(&sighting.case.arguments).replace("${", "$${"));
    let hash = digest(&SHA256, format!("{tool} {revision} {arguments}").as_bytes());
    let hash: String = hash.as_ref()[..3].iter().map(|byte| format!("{byte:02x}")).collect();
    let short: String = tool.chars().take(NAME_CHARS).collect();
    let id = slug(&format!("{short} {} {hash}", rule.trim_start_matches("fuzz.")));
    let lines = [
        format!("- id: {id}"),
        format!("  about: A call with which mcp-assay fuzz broke {rule}."),
        format!("  revisions: {revision}.."),
        "  steps:".into(),
        format!("    - tool: {}", as_yaml(&Value::from(tool))),
        format!("      arguments: {arguments}"),
        format!("      expect: {}\n", as_yaml(&sighting.expectation())),
    ];
    let path = folder.join(format!("{id}.yaml"));
    fs::create_dir_all(folder)?;
    match fs::File::create_new(&path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
        file => file?.write_all(lines.join("\n").as_bytes())?,
    }
    Ok(path)
}
