//! The catalogue as a page of the manual.

use super::escape::{prose, table_head, table_row};
use crate::{
    report::grid::chapter_of,
    spec::{Revision, Rule, Transport},
};

const INTRODUCTION: &str = "\
# Rules

Each rule that mcp-assay knows, with its place in the specification. Breaking a MUST rule fails a run, a SHOULD rule gives a
warning, and a NOTE is advice. `mcp-assay explain RULE` prints the same for one rule. The chapter `hosts` is not
from the specification: it holds the [limits of hosts](hosts.md), each with a link to a report.

This page is generated from `scenarios/*/rules.yaml` by `MCP_ASSAY_UPDATE=1 cargo test --test reports rule_reference`.
";

pub fn rule_reference() -> String {
    let chapters = || Rule::all().chunk_by(|a, b| chapter_of(&a.id) == chapter_of(&b.id));
    let counts = |name: String, rules: &[Rule]| {
        let checked = rules.iter().filter(|rule| rule.unchecked.is_none()).count();
        table_row([name, rules.len().to_string(), checked.to_string()])
    };
    let mut lines = vec![INTRODUCTION.into(), table_head(&["Chapter", "Rules", "Checked"])];
    lines.extend(chapters().map(|rules| counts(format!("[{0}](#{0})", chapter_of(&rules[0].id)), rules)));
    lines.push(counts("All".into(), Rule::all()));
    for rules in chapters() {
        lines.push(format!("\n## {}", chapter_of(&rules[0].id)));
        lines.extend(rules.iter().map(entry));
    }
    lines.join("\n") + "\n"
}

fn entry(rule: &Rule) -> String {
    let mut scope = vec![rule.revisions.to_string().replace("..", " to ")];
    if rule.transports.len() < Transport::ALL.len() {
        scope.extend(rule.transports.iter().map(ToString::to_string));
    }
    scope.extend(rule.capability.iter().map(|capability| format!("if `{capability}` is declared")));
    let (id, level, link) = (&rule.id, rule.level, rule.link(Revision::LATEST));
    let mut text =
        format!("\n### {id}\n\n[{level}]({link}) ({}): {}", scope.join(", "), prose(&rule.statement));
    let test = rule.test.as_ref().filter(|_| rule.unchecked.is_none());
    let hosts = rule.is_host_limit().then(|| rule.rejected_by.join(", "));
    let fields = [
        ("Reported to be rejected by", hosts.as_ref()),
        ("Not checked", rule.unchecked.as_ref()),
        ("Test", test),
        ("Fix", rule.fix.as_ref()),
    ];
    let fields: String =
        fields.iter().filter_map(|(label, it)| Some(format!("\n- {label}: {}", prose((*it)?)))).collect();
    if !fields.is_empty() {
        text += &format!("\n{fields}");
    }
    text
}
