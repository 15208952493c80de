//! The hosts whose limits the catalogue knows.

use std::{collections::BTreeSet, str::FromStr};

use super::{Rule, suggestion};

const ALL: &str = "all";

/// One of them, or all, as it is written after `--host`.
#[derive(Clone, Debug)]
pub struct Host(String);

/// "OpenAI API" is `openai`, and "Claude Code" `claude-code`.
fn word(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "-").trim_end_matches("-api").into()
}

impl Host {
    pub fn has_limit(&self, rule: &Rule) -> bool {
        rule.rejected_by.iter().any(|name| self.0 == ALL || self.0 == word(name))
    }

    pub(crate) fn argument(hosts: &[Self]) -> Option<String> {
        (!hosts.is_empty()).then(|| hosts.iter().map(|host| host.0.as_str()).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Host {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names: BTreeSet<_> =
            Rule::all().iter().flat_map(|rule| &rule.rejected_by).map(|it| word(it)).collect();
        let known = || names.iter().map(String::as_str).chain([ALL]);
        let typed = word(text.trim());
        let found = known().find(|name| name.replace('-', "") == typed.replace('-', ""));
        found.map(|name| Self(name.into())).ok_or_else(|| {
            let list = known().collect::<Vec<_>>().join(", ");
            format!("no limits of `{text}` are known; there are: {list}{}", suggestion(&typed, known()))
        })
    }
}
