//! `init`, `schema` and `completions`: what one runs once, to set a project up.

use std::{io::Write, path::Path};

use clap::CommandFactory;
use serde_json::json;

use super::{
    Exit, Outcome,
    arguments::{Arguments, Format, InitArguments},
    output::{print, remark},
};
use crate::config::FILE_NAMES;

const TEMPLATE: &str = include_str!("../config/template.yaml");

pub fn init(arguments: &InitArguments) -> Outcome {
    if let Some(existing) = FILE_NAMES.iter().find(|name| Path::new(name).exists()) {
        return Err(format!("{existing} is already there"));
    }
    let url = arguments.url.iter().map(|url| format!("url: {}", json!(url.as_str())));
    let words: Vec<_> = arguments.command.iter().map(|word| json!(word).to_string()).collect();
    let mut server: Vec<_> =
        url.chain((!words.is_empty()).then(|| format!("command: [{}]", words.join(", ")))).collect();
    let next = if server.is_empty() { "Put your server's command or URL in it, and run" } else { "Now run" };
    if server.is_empty() {
        server.push("command: python server.py".into());
    }
    let text = TEMPLATE.replace("command: SERVER", &server.join("\n    "));
    let written =
        std::fs::File::create_new(FILE_NAMES[0]).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| format!("cannot write {}: {error}", FILE_NAMES[0]))?;
    remark(&format!("Wrote {}. {next} `mcp-assay check`.", FILE_NAMES[0]));
    Ok(Exit::Pass)
}

pub fn schema(format: Format) -> Outcome {
    print(match format {
        Format::Config => include_str!("../../schemas/config.schema.json"),
        Format::Snapshot => include_str!("../../schemas/snapshot.schema.json"),
        Format::Scenarios => include_str!("../../schemas/scenarios.schema.json"),
        Format::Report => include_str!("../../schemas/report.schema.json"),
    });
    Ok(Exit::Pass)
}

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mcp-assay", &mut script);
    print(&String::from_utf8_lossy(&script));
    Ok(Exit::Pass)
}
