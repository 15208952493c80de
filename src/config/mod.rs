//! From flags, `mcp-assay.yaml` or a host's server list to the checks to run. Any mistake is found before a server starts.

mod amounts;
mod auth;
mod hosts;
mod options;
mod settings;
mod variables;

use std::path::{Path, PathBuf};

pub use amounts::Seconds;
pub use options::{parse_header, parse_url};
pub use settings::{Reports, Settings};

use crate::{
    run::Options,
    spec::{Revision, suggestion},
    user_file,
};

pub const FILE_NAMES: [&str; 2] = ["mcp-assay.yaml", "mcp-assay.yml"];

/// One server to check.
pub struct Check {
    /// Only where the file has several.
    pub name: Option<String>,
    /// One run, or one for each place that serves some of its revisions.
    pub runs: Vec<Options>,
    pub baseline: Option<PathBuf>,
}

/// A file of settings.
#[derive(Default)]
pub struct Source {
    pub path: PathBuf,
    /// What its relative paths start from.
    folder: PathBuf,
    text: String,
    settings: Settings,
}

impl Source {
    /// The given file, or the one in the current folder if there is one.
    pub fn configuration(given: Option<&Path>) -> Result<Self, String> {
        let Some(path) = given.or(FILE_NAMES.iter().map(Path::new).find(|path| path.exists())) else {
            return Ok(Self::default());
        };
        let (text, folder) = (user_file::read(path)?, path.parent().unwrap_or(path).to_owned());
        let mut settings: Settings = user_file::parse_yaml(path, &text)?;
        if let Some((name, _)) =
            settings.targets.iter().find(|(_, it)| !it.targets.is_empty() || it.reports != Reports::default())
        {
            let line = user_file::line_of(&text, &format!("{name}:"));
            return Err(format!(
                "{}: {line}`targets` and `reports` belong at the top of the file",
                path.display()
            ));
        }
        let Reports { json, html, junit, markdown, badge } = &mut settings.reports;
        let baselines = settings.targets.iter_mut().map(|(_, target)| &mut target.baseline);
        for path in baselines.chain([&mut settings.baseline, json, html, junit, markdown, badge]).flatten() {
            if path != Path::new("-") {
                *path = folder.join(&path);
            }
        }
        settings.find_scenarios_from(&folder);
        settings.auth.starting_from(&folder);
        settings.targets.iter_mut().for_each(|(_, target)| target.auth.starting_from(&folder));
        Ok(Self { path: path.into(), folder, text, settings })
    }

    pub fn host_list(path: &Path, named: &[String]) -> Result<Self, String> {
        let text = user_file::read(path)?;
        let absolute = std::path::absolute(path).map_err(|error| error.to_string())?;
        let beside = absolute.parent().unwrap_or(&absolute);
        // A project's list starts from the project; one that belongs to the user, from where we are run.
        let folder =
            match (beside.file_name().and_then(|name| name.to_str()), absolute.ends_with(".mcp.json")) {
                (Some(".vscode" | ".cursor"), _) => beside.parent().unwrap_or(beside).into(),
                (_, true) => beside.into(),
                _ => std::env::current_dir().map_err(|error| error.to_string())?,
            };
        let targets = hosts::servers(path, &text, &folder, named)?;
        Ok(Self { path: path.into(), folder, text, settings: Settings { targets, ..Settings::default() } })
    }

    pub fn has_targets(&self) -> bool {
        let Settings { targets, per_revision, .. } = &self.settings;
        self.settings.names_a_server() || !targets.is_empty() || !per_revision.is_empty()
    }

    pub fn reports(&self) -> &Reports {
        &self.settings.reports
    }

    /// Its settings for a server that it does not describe, and which therefore gets none of its credentials.
    pub fn general(&self) -> Settings {
        let Settings {
            url, command, env, env_file, directory, headers, replicas, targets, per_revision, ..
        } = Settings::default();
        Settings {
            url,
            command,
            env,
            env_file,
            directory,
            headers,
            replicas,
            targets,
            per_revision,
            auth: self.settings.auth.general(),
            ..self.settings.clone()
        }
    }

    /// The checks of the targets that are `named`, or of all. Each has `flags` over it and `defaults` under it.
    pub fn checks(
        &self,
        named: &[String],
        flags: &Settings,
        defaults: &Settings,
    ) -> Result<Vec<Check>, String> {
        let targets = &self.settings.targets;
        let names = || targets.iter().map(|(name, _)| name.as_str());
        if let Some(unknown) = named.iter().find(|name| !names().any(|known| known == *name)) {
            let known = names().collect::<Vec<_>>().join(", ");
            return Err(format!(
                "{} has no server `{unknown}`; it has: {known}{}",
                self.path.display(),
                suggestion(unknown, names())
            ));
        }
        let shared = self.settings.clone().over(defaults);
        if targets.is_empty() {
            return Ok(vec![Check { name: None, ..self.check("", flags, &shared)? }]);
        }
        let check = |(name, target): &(String, Settings)| {
            let mut check = self.check(name, flags, &target.clone().over(&shared))?;
            check.name = (targets.len() > 1).then(|| name.clone());
            if flags.baseline.is_some() || target.baseline.is_none() {
                check.baseline = check.baseline.map(|path| user_file::named(&path, check.name.as_deref()));
            }
            Ok(check)
        };
        targets.iter().filter(|(name, _)| named.is_empty() || named.contains(name)).map(check).collect()
    }

    fn check(&self, name: &str, flags: &Settings, target: &Settings) -> Result<Check, String> {
        let options = |layer: &Settings| {
            let settings = flags.clone().over(&layer.clone().over(target));
            options::resolve(&settings, self).map_err(|mistake| {
                let line = user_file::line_of(&self.text, mistake.near.as_deref().unwrap_or(name));
                let whose = if name.is_empty() { String::new() } else { format!("`{name}`: ") };
                format!("{}: {line}{whose}{}", self.path.display(), mistake.cause)
            })
        };
        let whole = flags.clone().over(target);
        let wanted = |revision: &Revision| {
            whole.revisions.is_empty() || whole.revisions.iter().any(|asked| asked.0 == *revision)
        };
        let mut left: Vec<_> = Revision::all().filter(wanted).collect();
        let mut runs = Vec::new();
        for (range, layer) in &target.per_revision {
            let revisions: Vec<_> = left.extract_if(.., |revision| range.contains(*revision)).collect();
            if !revisions.is_empty() {
                runs.push(Options { revisions, ..options(layer)? });
            }
        }
        if runs.is_empty() || !left.is_empty() && (target.names_a_server() || !whole.revisions.is_empty()) {
            let mut rest = options(&Settings::default())?;
            rest.revisions.retain(|revision| left.contains(revision));
            rest.excluded = Revision::all().filter(|revision| !left.contains(revision)).collect();
            runs.insert(0, rest);
        }
        Ok(Check { name: None, runs, baseline: whole.baseline })
    }
}
