//! The text of a baseline. An entry that stays is written back as it was, with its comments.

use std::{collections::BTreeSet, path::Path};

use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{Baseline, Key, Remarks};
use crate::{
    spec::{Revision, Rule},
    user_file::{as_yaml, parse_yaml},
};

const FORMAT: u32 = 1;
const PREAMBLE: &str = "\
# Failures that mcp-assay accepts for now. One that is mended has to leave this file: `--write-baseline` updates it.
# Comments, and a `reason:` on an entry, are kept.
";

#[derive(Default, Deserialize)]
struct Version {
    format: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: Option<u32>,
    revisions: Option<BTreeSet<Revision>>,
    call_tools: Option<String>,
    known: Option<Vec<Spanned<Entry>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    rule: String,
    revision: Revision,
    subject: Option<String>,
    reason: Option<String>,
}

pub(super) fn parse(path: &Path, text: &str) -> Result<Baseline, String> {
    if let Some(format) = parse_yaml::<Version>(path, text)?.format.filter(|format| *format > FORMAT) {
        return Err(format!("{} has format {format}, which needs a newer mcp-assay", path.display()));
    }
    let written: Written = parse_yaml(path, text)?;
    let lines: Vec<_> = text.lines().collect();
    let known = written.known.unwrap_or_default();
    let starts: Vec<_> = known.iter().map(|entry| entry.referenced.line() as usize - 1).collect();
    let head = &lines[..starts.first().map_or(lines.len(), |first| comments_above(&lines, *first))];
    let preamble =
        head.iter().filter_map(|line| comment_in(line)).map(|comment| format!("{comment}\n")).collect();
    let mut baseline = Baseline {
        path: path.into(),
        preamble,
        revisions: written.revisions.unwrap_or_default(),
        call_tools: written.call_tools,
        entries: Default::default(),
    };
    for (place, entry) in known.into_iter().enumerate() {
        let Entry { rule, revision, subject, reason } = entry.value;
        let rule = rule.to_lowercase();
        if !Rule::is_own(&rule) {
            Rule::find(&rule)
                .map_err(|error| format!("{}: line {}: {error}", path.display(), starts[place] + 1))?;
        }
        let end = starts.get(place + 1).map_or(lines.len(), |next| comments_above(&lines, *next));
        let remarks = Remarks { reason, source: source(&lines, starts[place], end) };
        baseline.entries.entry(Key { rule, revision, subject }).or_insert(remarks);
    }
    Ok(baseline)
}

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// Good for the lines above the entries, which hold no quoted `#`.
fn comment_in(line: &str) -> Option<&str> {
    line.find('#').map(|start| &line[start..])
}

fn comments_above(lines: &[&str], line: usize) -> usize {
    line - lines[..line].iter().rev().take_while(|line| is_remark(line)).count()
}

/// The lines of the list item that starts at `start`, moved to our indentation. `None` if it has no lines of its own.
fn source(lines: &[&str], start: usize, end: usize) -> Option<String> {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let dash = lines[start].trim_start().starts_with("- ").then(|| indent(lines[start]))?;
    let body =
        lines.get(start + 1..end)?.iter().take_while(|line| is_remark(line) || indent(line) > dash).count();
    let moved = |line: &&str| format!("  {}", &line[indent(line).min(dash)..]).trim_end().to_owned() + "\n";
    let text: String = lines[comments_above(lines, start)..=start + body].iter().map(moved).collect();
    Some(text.trim_matches('\n').to_owned() + "\n")
}

pub(super) fn render(baseline: &Baseline) -> String {
    let mut text = if baseline.preamble.is_empty() { PREAMBLE } else { &baseline.preamble }.to_owned();
    let revisions: Vec<_> = baseline.revisions.iter().map(|revision| revision.as_str()).collect();
    text += &format!("format: {FORMAT}\nrevisions: [{}]\n", revisions.join(", "));
    text.extend(baseline.call_tools.as_deref().map(|tools| format!("call_tools: {}\n", quoted(tools))));
    text += "known:\n";
    for (key, remarks) in &baseline.entries {
        text += &remarks.source.clone().unwrap_or_else(|| {
            let optional = [("subject", &key.subject), ("reason", &remarks.reason)];
            let optional = optional
                .iter()
                .filter_map(|(name, value)| Some(format!("    {name}: {}\n", quoted(value.as_ref()?))));
            format!(
                "  - rule: {}\n    revision: {}\n{}",
                key.rule,
                key.revision,
                optional.collect::<String>()
            )
        });
    }
    text
}

fn quoted(text: &str) -> String {
    as_yaml(&text.into())
}
