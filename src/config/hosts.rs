//! The server lists of MCP hosts: `mcpServers` (Claude Desktop, Claude Code, Cursor) and `servers` (VS Code).

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use serde_json::Value;

use super::{Settings, settings::Words};
use crate::{pattern::template::text_of, user_file};

/// Hosts add keys of their own, so unknown ones are let through.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Server {
    command: Option<String>,
    #[serde(default)]
    args: Vec<Value>,
    #[serde(default)]
    env: BTreeMap<String, Value>,
    env_file: Option<String>,
    cwd: Option<String>,
    #[serde(alias = "serverUrl", alias = "httpUrl")]
    url: Option<String>,
    #[serde(default)]
    headers: BTreeMap<String, Value>,
    #[serde(default)]
    disabled: bool,
}

/// Each server with its name, in the file's order. Disabled ones are left out unless `named`.
pub(super) fn servers(
    path: &Path,
    text: &str,
    workspace: &Path,
    named: &[String],
) -> Result<Vec<(String, Settings)>, String> {
    let mistake = |cause: String| format!("{}: {cause}", path.display());
    let file: Value = jsonc_parser::parse_to_serde_value(text, &Default::default())
        .map_err(|error| mistake(error.to_string()))?;
    let project = &file["projects"][&*workspace.to_string_lossy()];
    let lists = [&file["mcpServers"], &file["servers"], &file["mcp"]["servers"], &project["mcpServers"]];
    let mut servers = Vec::new();
    for (name, server) in lists.into_iter().filter_map(Value::as_object).flatten() {
        let line = user_file::line_of(text, &format!("\"{name}\""));
        let server = Server::deserialize(server)
            .map_err(|error| mistake(format!("{line}server `{name}`: {error}")))?;
        if !server.disabled || named.contains(name) {
            servers.retain(|(earlier, _)| earlier != name);
            servers.push((name.clone(), server.into()));
        }
    }
    if servers.is_empty() {
        return Err(mistake("no server is listed under `mcpServers` or `servers`".into()));
    }
    Ok(servers)
}

impl From<Server> for Settings {
    fn from(server: Server) -> Self {
        let texts = |map: BTreeMap<String, Value>| {
            map.into_iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(key, value)| (key, text_of(&value).into()))
                .collect()
        };
        let arguments = server.args.iter().map(|argument| text_of(argument).into());
        Self {
            url: server.url,
            command: server.command.map(|program| Words(std::iter::once(program).chain(arguments).collect())),
            env: texts(server.env),
            env_file: server.env_file,
            directory: server.cwd,
            headers: texts(server.headers),
            ..Self::default()
        }
    }
}
