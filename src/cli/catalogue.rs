//! `rules` and `explain`.

use serde_json::{Value, json};

use super::{Exit, Outcome, arguments::RulesArguments, output};
use crate::{
    report::terminal::{BOLD, DIM, Page},
    scenario::{Role, Scenario},
    spec::{Revision, Rule},
};

pub fn rules(arguments: &RulesArguments) -> Outcome {
    if arguments.json {
        output::print(&format!("{:#}\n", Rule::all().iter().map(entry).collect::<Value>()));
        return Ok(Exit::Pass);
    }
    let mut page = Page::new(output::width());
    let width = Rule::all().iter().map(|rule| rule.id.len()).max().unwrap_or_default();
    for rule in Rule::all() {
        let status = rule
            .unchecked
            .as_ref()
            .map_or("checked".into(), |reason| format!("{DIM}unchecked: {reason}{DIM:#}"));
        page.line(format!(
            "{:width$}  {:6}  {:22}  {status}",
            rule.id,
            rule.level,
            rule.revisions.to_string()
        ));
    }
    page.blank();
    page.line(format!(
        "{} of {} rules are checked. `mcp-assay explain RULE` says more.",
        Rule::checked().count(),
        Rule::all().len()
    ));
    output::print(&page.into_text());
    Ok(Exit::Pass)
}

fn entry(rule: &Rule) -> Value {
    let mut entry = json!({
        "id": rule.id,
        "level": rule.level,
        "status": if rule.unchecked.is_some() { "unchecked" } else { "checked" },
        "revisions": rule.revisions.iter().collect::<Vec<_>>(),
        "transports": rule.transports,
        "rule": rule.statement,
        "spec": rule.link(Revision::LATEST),
    });
    if let Some(reason) = &rule.unchecked {
        entry["reason"] = json!(reason);
    }
    if rule.is_host_limit() {
        entry["rejected_by"] = json!(rule.rejected_by);
    }
    entry
}

pub fn explain(id: &str) -> Outcome {
    let rule = Rule::find(&id.to_lowercase())?;
    let mut page = Page::new(output::width());
    page.line(format!("{BOLD}{}{BOLD:#}  {}", rule.id, rule.level));
    page.wrapped("  ", &rule.statement);
    page.blank();
    page.field("revisions", &rule.revisions.to_string());
    page.field("over", &rule.transports.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "));
    let test = rule.unchecked.as_ref().map(|reason| format!("Not checked. {reason}")).or(rule.test.clone());
    let scenarios = Some(Scenario::naming(rule).join(", ")).filter(|ids| !ids.is_empty());
    let capability = rule.capability.as_ref().map(|capability| format!("servers that declare {capability}"));
    let hosts =
        rule.is_host_limit().then(|| format!("reported to be rejected by {}", rule.rejected_by.join(", ")));
    for (label, text) in [
        ("binds", &capability),
        ("hosts", &hosts),
        ("test", &test),
        ("scenarios", &scenarios),
        ("fix", &rule.fix),
    ] {
        text.iter().for_each(|text| page.field(label, text));
    }
    page.unbroken_field(if rule.is_host_limit() { "report" } else { "spec" }, &rule.link(Revision::LATEST));
    output::print(&page.into_text());
    Ok(Exit::Pass)
}

pub fn roles() -> Outcome {
    let mut page = Page::new(output::width());
    page.wrapped("", "Under `roles:` in mcp-assay.yaml, write a line like one of these for a tool of your own. That tool will run.");
    for role in Role::all() {
        page.blank();
        page.wrapped("  # ", &role.about);
        page.line(format!("  {BOLD}{}{BOLD:#}: {}", role.name, role.fixtures.first().unwrap_or_default()));
    }
    output::print(&page.into_text());
    Ok(Exit::Pass)
}
