//! `${NAME}` in configuration files, which keeps secrets out of them.

use std::{path::Path, sync::LazyLock};

use regex::{Captures, Regex};

static REFERENCE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$(\$)?\{([^}]*)\}").unwrap());

/// Takes `${NAME}`, `${NAME:-default}` and `$${` for a literal `${`, and the spellings of VS Code and Cursor.
pub(super) fn expand(text: &str, workspace: &Path) -> Result<String, String> {
    let mut missing = None;
    let expanded = REFERENCE.replace_all(text, |found: &Captures| {
        if found.get(1).is_some() {
            return found[0][1..].to_owned();
        }
        let (name, default) =
            found[2].split_once(":-").map_or((&found[2], None), |(name, default)| (name, Some(default)));
        let value = match name {
            "workspaceFolder" => Some(workspace.display().to_string()),
            "userHome" => std::env::home_dir().map(|home| home.display().to_string()),
            _ => {
                std::env::var(variable_for(name)).ok().filter(|value| !value.is_empty() || default.is_none())
            }
        };
        value.or(default.map(str::to_owned)).unwrap_or_else(|| {
            missing = Some(format!(
                "{} needs the environment variable {}, which is not set",
                &found[0],
                variable_for(name)
            ));
            String::new()
        })
    });
    missing.map_or(Ok(expanded.into_owned()), Err)
}

/// VS Code would prompt for `${input:api-key}`; we read `API_KEY`.
fn variable_for(name: &str) -> String {
    match name.strip_prefix("input:") {
        Some(input) => input.to_uppercase().replace(['-', '.'], "_"),
        None => name.trim_start_matches("env:").into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expands_each_form_and_names_what_is_missing() {
        let text = "${CARGO_PKG_NAME} ${env:CARGO_PKG_NAME} ${NOT_SET:-x} $${kept} ${workspaceFolder}";
        assert_eq!(expand(text, Path::new("w")).unwrap(), "mcp-assay mcp-assay x ${kept} w");
        assert!(expand("${input:not-set}", Path::new("w")).unwrap_err().contains("variable NOT_SET,"));
    }
}
