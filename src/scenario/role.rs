//! Roles: what a scenario needs of a tool, prompt or resource, and the fixtures that can play it.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    finding::Gap,
    spec::{data, suggestion},
};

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

/// The name of a role that exists.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct RoleName(pub String);

impl TryFrom<String> for RoleName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let names = || ROLES.iter().map(|role| role.name.as_str());
        if names().any(|known| known == name) {
            return Ok(Self(name));
        }
        Err(format!("there is no role `{name}` (`mcp-assay roles` lists them){}", suggestion(&name, names())))
    }
}

/// What a user casts in a role, written like one of its fixtures.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct Player(pub Value);

impl Player {
    pub fn name(&self) -> &str {
        KINDS.iter().find_map(|kind| self.0[kind.0].as_str()).unwrap_or_default()
    }
}

impl TryFrom<Map<String, Value>> for Player {
    type Error = String;

    fn try_from(player: Map<String, Value>) -> Result<Self, String> {
        let fixtures = || ROLES.iter().flat_map(|role| &role.fixtures).filter_map(Value::as_object);
        let keys = || fixtures().flat_map(|fixture| fixture.keys().map(String::as_str)).chain(["arguments"]);
        if let Some(unknown) = player.keys().find(|key| !keys().any(|known| known == *key)) {
            return Err(format!("unknown key `{unknown}`{}", suggestion(unknown, keys())));
        }
        if KINDS.iter().filter(|kind| player.get(kind.0).is_some_and(Value::is_string)).count() != 1 {
            return Err("a role is played by one `tool`, `prompt`, `resource` or `template`".into());
        }
        Ok(Self(player.into()))
    }
}

pub fn missing_role(name: &str) -> Gap {
    let about = ROLES.iter().find(|role| role.name == name).map_or("a fixture", |role| &role.about);
    Gap::for_want_of_a_role(format!("needs {about} (role {name})"))
}
