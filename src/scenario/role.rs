//! Roles: what a scenario needs of a tool, prompt or resource, and the fixtures that can play it.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{finding::Gap, spec::data};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    pub name: String,
    /// Completes "needs ...".
    pub about: String,
    /// In order of preference. Each has `tool`, `prompt`, `resource` or `template`, perhaps `arguments`, and whatever else the
    /// role's scenarios read.
    pub fixtures: Vec<Value>,
}

static ROLES: LazyLock<Vec<Role>> = LazyLock::new(|| data::load(|name| name == "roles.yaml"));

/// The key of a player, the list that shows it, the request that reaches it and the member that names it there.
const KINDS: [(&str, &str, &str, &str); 4] = [
    ("tool", "tools", "tools/call", "name"),
    ("prompt", "prompts", "prompts/get", "name"),
    ("resource", "resources", "resources/read", "uri"),
    ("template", "templates", "resources/read", "uri"),
];

impl Role {
    pub fn all() -> &'static [Self] {
        &ROLES
    }

    /// The player with the `method` and `params` that call it and its `definition`, if `listed` finds it by list and name.
    pub fn cast<'a>(player: &Value, listed: impl Fn(&str, &str) -> Option<&'a Value>) -> Option<Value> {
        let (name, (_, list, method, key)) =
            KINDS.iter().find_map(|kind| Some((player[kind.0].as_str()?, *kind)))?;
        let mut cast = player.clone();
        cast["definition"] = listed(list, name)?.clone();
        cast["method"] = method.into();
        cast["params"] = json!({key: name});
        if method != "resources/read" {
            cast["params"]["arguments"] = player.get("arguments").cloned().unwrap_or(json!({}));
        }
        Some(cast)
    }
}

pub fn missing_role(name: &str) -> Gap {
    let about = ROLES.iter().find(|role| role.name == name).map_or("a fixture", |role| &role.about);
    Gap {
        unlock: Some("offer the fixtures of docs/fixtures.md".into()),
        ..Gap::new(format!("needs {about} (role {name})"))
    }
}
