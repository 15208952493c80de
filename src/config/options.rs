//! From settings to the options of one run.

use std::{collections::BTreeMap, ffi::OsString};

use http::{HeaderMap, HeaderName, HeaderValue};
use url::Url;

use super::{Settings, Source, variables};
use crate::run::{CommandLine, Limits, Options, OwnScenarios, Selection, Target};

pub(super) struct Mistake {
    pub cause: String,
    /// Text by which to find its line.
    pub near: Option<String>,
}

fn mistake(near: &str) -> impl FnOnce(String) -> Mistake {
    move |cause| Mistake { cause, near: Some(near.into()) }
}

pub fn parse_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("a URL starts with http:// or https://".into())
}

/// The error does not repeat the value, which may be a secret.
pub fn parse_header(name: &str, value: &str) -> Result<(HeaderName, HeaderValue), String> {
    let parsed = name.trim().parse().ok().zip(value.trim().parse().ok());
    parsed.ok_or("a header is written 'Name: value', on one line".into())
}

pub(super) fn resolve(settings: &Settings, source: &Source) -> Result<Options, Mistake> {
    let expand = |text: &str| variables::expand(text, &source.folder).map_err(mistake(text));
    let url = |text: &String| parse_url(&expand(text)?).map_err(mistake(text));
    let launch = settings.command.as_ref().map(|words| {
        let words = words.0.iter().map(|word| expand(word)).collect::<Result<Vec<_>, _>>()?;
        let directory = source.folder.join(expand(settings.directory.as_deref().unwrap_or("."))?);
        if !directory.is_dir() {
            let near = settings.directory.as_deref().unwrap_or_default();
            return Err(mistake(near)(format!("there is no folder {}", directory.display())));
        }
        let mut environment = BTreeMap::new();
        if let Some(file) = &settings.env_file {
            let path = source.folder.join(expand(file)?);
            // The library's error would show the line, and with it the secret.
            let unreadable =
                || mistake(file)(format!("cannot read {} as lines of NAME=value", path.display()));
            let text = crate::user_file::read(&path).map_err(mistake(file))?;
            environment = dotenvy::from_read_iter(text.as_bytes())
                .collect::<Result<_, _>>()
                .map_err(|_| unreadable())?;
        }
        for (name, value) in &settings.env {
            environment.insert(name.clone(), expand(value)?);
        }
        let environment =
            environment.into_iter().map(|(name, value)| (OsString::from(name), value.into())).collect();
        Ok(CommandLine {
            environment,
            directory: Some(directory),
            ..CommandLine::new(&words[0], &words[1..])
        })
    });
    let header =
        |(name, value): (&String, &String)| parse_header(name, &expand(value)?).map_err(mistake(name));
    let target = match (settings.url.as_ref().map(url).transpose()?, launch.transpose()?) {
        (Some(url), launch) => Target::Url {
            url,
            launch,
            headers: settings.headers.iter().map(header).collect::<Result<HeaderMap, _>>()?,
        },
        (None, Some(command)) => Target::Stdio(command),
        (None, None) => {
            return Err(Mistake { cause: "give a `command`, a `url` or both".into(), near: None });
        }
    };
    let replicas =
        settings.replicas.iter().filter(|_| settings.url.is_some()).map(url).collect::<Result<_, _>>()?;
    let near =
        if settings.url.is_some() && settings.auth.resolve().is_err() { "auth:" } else { "scenarios:" };
    Ok(Options { replicas, ..settings.options(target).map_err(mistake(near))? })
}

impl Settings {
    /// For a target that was found elsewhere. Fails on a mistake in a scenario file, or in the way to get in.
    pub fn options(&self, target: Target) -> Result<Options, String> {
        Ok(Options {
            access: if matches!(target, Target::Url { .. }) {
                self.auth.resolve()?
            } else {
                Default::default()
            },
            revisions: self.revisions.iter().map(|asked| asked.0).collect(),
            selection: Selection { only: self.only.clone(), skip: self.skip.clone() },
            call_tools: self.call_tools.clone().unwrap_or_default(),
            scenarios: OwnScenarios::read(&self.scenarios)?,
            roles: self.roles.clone(),
            origins: self.origins.clone().unwrap_or_default(),
            hosts: self.hosts.clone(),
            jobs: self.jobs,
            strict: self.strict.unwrap_or_default(),
            gate_drafts: self.gate_drafts.unwrap_or_default(),
            limits: self.limits(),
            ..Options::new(target)
        })
    }

    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        let times = [
            (&mut limits.request, self.timeout),
            (&mut limits.startup, self.startup_timeout),
            (&mut limits.run, self.run_timeout),
            (&mut limits.retry_after, self.max_retry_after),
        ];
        for (limit, set) in times {
            *limit = set.map_or(*limit, |seconds| seconds.0);
        }
        let amounts = [
            (&mut limits.timeouts, self.max_timeouts.map(usize::from)),
            (&mut limits.message_bytes, self.max_message_size.map(|size| size.0)),
            (&mut limits.depth, self.max_depth.map(|depth| depth.0)),
            (&mut limits.messages, self.max_messages.map(usize::from)),
            (&mut limits.pages, self.max_pages.map(usize::from)),
            (&mut limits.items, self.max_items.map(usize::from)),
            (&mut limits.transcript_bytes, self.max_transcript_size.map(|size| size.0)),
            (&mut limits.log_bytes, self.max_log_size.map(|size| size.0)),
            (&mut limits.schema_steps, self.max_schema_steps.map(usize::from)),
        ];
        for (limit, set) in amounts {
            *limit = set.unwrap_or(*limit);
        }
        limits
    }
}
