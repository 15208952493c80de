//! The scenarios that users write for their own servers. `docs/own-scenarios.md` describes the format, which is a
//! public promise, and so is kept apart from that of the built-in ones. They share patterns and variables.

mod format;
mod outline;
mod play;
mod read;

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::Value;

pub use play::Ending;

use crate::{
    client::Answers,
    pattern::Pattern,
    report::Excerpt,
    spec::{Revisions, Rule, Transport},
};
use outline::Outline;

/// Those of some files and folders.
#[derive(Clone, Debug, Default)]
pub struct OwnScenarios {
    paths: Vec<PathBuf>,
    all: Arc<[OwnScenario]>,
}

/// In a report each is a rule.
#[derive(Debug)]
pub(crate) struct OwnScenario {
    pub rule: Rule,
    pub revisions: Revisions,
    pub transports: Vec<Transport>,
    steps: Vec<Step>,
    file: Arc<Outline>,
    /// The pointer to it in its file.
    place: String,
}

#[derive(Debug)]
struct Step {
    method: String,
    /// A template.
    params: Option<Value>,
    answers: Answers,
    name: Option<String>,
    /// With the outcome that it implies.
    expect: Pattern,
    written: Value,
}

impl OwnScenarios {
    /// Reads each file, and the YAML files at any depth in each folder. Fails with the file, the line and the cause.
    pub fn read(paths: &[PathBuf]) -> Result<Self, String> {
        let mut files = Vec::new();
        for path in paths {
            let before = files.len();
            collect(path, &mut files).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
            if files.len() == before {
                return Err(format!("{} holds no .yaml or .yml file", path.display()));
            }
        }
        let (mut all, mut taken) = (Vec::<OwnScenario>::new(), HashMap::new());
        let mut seen = HashSet::new();
        for file in files.iter().filter(|file| seen.insert(file.canonicalize().ok())) {
            for scenario in read::scenarios(file)? {
                if let Some(first) = taken.insert(scenario.rule.id.clone(), all.len()) {
                    let Excerpt { file, line, .. } = all[first].file.excerpt(&all[first].place, None);
                    let cause =
                        format!("`{}` is also the id of the scenario at {file}:{line}", scenario.rule.id);
                    return Err(scenario.file.mistake(&format!("{}/id", scenario.place), &cause));
                }
                all.push(scenario);
            }
        }
        match paths.first().filter(|_| all.is_empty()) {
            Some(path) => Err(format!("{} holds no scenario", path.display())),
            None => Ok(Self { paths: paths.into(), all: all.into() }),
        }
    }

    pub(crate) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    pub(crate) fn all(&self) -> &[OwnScenario] {
        &self.all
    }
}

impl OwnScenario {
    /// Naming a tool is what allows it to run.
    pub fn tools(&self) -> impl Iterator<Item = &str> {
        let calls = self.steps.iter().filter(|step| step.method == "tools/call");
        calls.filter_map(|step| step.params.as_ref()?["name"].as_str())
    }
}

fn collect(path: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    if !path.metadata()?.is_dir() {
        files.push(path.into());
        return Ok(());
    }
    let mut entries = path.read_dir()?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(|entry| entry.file_name());
    for entry in entries {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_yaml = name.ends_with(".yaml") || name.ends_with(".yml");
        // A link to a folder is not followed, since it may lead in a circle.
        if !name.starts_with('.') && (is_yaml || entry.file_type()?.is_dir()) {
            collect(&entry.path(), files)?;
        }
    }
    Ok(())
}

/// Text as a part of an id or of a file's name.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
