//! Markdown for a pull-request comment or a job summary.

mod drift;
mod escape;
mod reference;

pub use reference::rule_reference;

use super::{
    Column, Report, Verdict,
    grid::Grid,
    mark::Mark,
    summary::{Group, revision_list},
    text::{cut, plural},
    wording::web_link,
};
use escape::{block, cell, prose, span, table_head, table_row};

/// GitHub takes 65,536 characters in a comment. The rest is for the closing lines.
const BUDGET_BYTES: usize = 60_000;
const IN_FULL: usize = 10;
const LINE_CHARS: usize = 500;

pub fn render(columns: &[Column]) -> String {
    let mut blocks = match columns {
        _ if columns.iter().any(|column| column.report.changes.is_some()) => {
            columns.iter().flat_map(drift::blocks).collect()
        }
        [column] => run(column),
        _ => comparison(columns),
    };
    let mut room = BUDGET_BYTES;
    let fitting =
        blocks.iter().take_while(|it| room.checked_sub(it.len() + 1).map(|left| room = left).is_some());
    let (fitting, all) = (fitting.count(), blocks.len());
    blocks.truncate(fitting);
    blocks.extend(
        (fitting < all).then(|| "\n*Cut here to fit a comment. The HTML report has the rest.*".into()),
    );
    blocks.join("\n") + "\n"
}

fn emoji(mark: Mark) -> &'static str {
    match mark {
        Mark::Fail => "❌",
        Mark::Error => "💥",
        Mark::Warn => "⚠️",
        Mark::Known => "📌",
        Mark::Draft => "📝",
        Mark::Note => "ℹ️",
        Mark::Pass => "✅",
        Mark::Untested => "❔",
        Mark::NotApplicable => "–",
    }
}

fn verdict(verdict: Verdict) -> String {
    format!("{} {}", emoji(verdict.mark()), verdict.word())
}

/// Pieces between which the text may be cut.
fn run(Column { label, report }: &Column) -> Vec<String> {
    let over =
        if report.server.is_some() { format!(" over {}", report.transport_list()) } else { String::new() };
    let mut blocks = vec![format!(
        "## {}: MCP conformance of {}{over}\n\n{}",
        verdict(report.verdict),
        span(label),
        report.grounds()
    )];
    blocks.extend(report.reason.iter().map(|reason| format!("\n**Incomplete:** {}", span(reason))));
    blocks.extend(
        report
            .log
            .iter()
            .map(|log| format!("\n{}", block("text", log.lines().map(|it| cut(it, LINE_CHARS))))),
    );
    blocks.extend(
        report.selection().map(|options| format!("\nOnly some rules were selected: {}", span(&options))),
    );
    blocks.extend(report.notices.iter().map(|notice| format!("\n{}", span(notice))));
    blocks.extend(report.tool_list_size().map(|size| format!("\n{}", span(&size))));
    if !report.revisions.is_empty() {
        blocks.push(revision_table(report));
    }
    if !report.stale.is_empty() {
        blocks.push("\n### Out of date in the baseline\n".into());
        blocks.extend(report.stale.iter().map(|sentence| format!("- {}", span(sentence))));
    }
    let (findings, apart) = report.apart(report.findings());
    let in_full = findings.iter().take(IN_FULL).take_while(|group| group.mark() <= Mark::Warn).count();
    blocks.extend((!findings.is_empty()).then(|| "\n### Findings".into()));
    blocks.extend(findings[..in_full].iter().map(|group| finding(report, group)));
    blocks.extend((in_full < findings.len()).then(String::new));
    blocks.extend(findings[in_full..].iter().map(|group| {
        let result = group.newest();
        let said = result.acceptance().filter(|_| result.known).unwrap_or_else(|| result.said().into());
        let elsewhere = result.elsewhere().map(|sdks| format!(", also seen {}", prose(&sdks)));
        format!("- {}: {}{}", heading(group), span(&said), elsewhere.unwrap_or_default())
    }));
    blocks.extend((!apart.is_empty()).then(|| "\n### About the authorization server\n".into()));
    blocks.extend(apart.iter().map(|group| format!("- {}: {}", heading(group), span(group.newest().said()))));
    let by_unlock = report.untested();
    blocks.extend((!by_unlock.is_empty()).then(|| "\n### Untested in one revision or more\n".into()));
    blocks.extend(by_unlock.iter().map(|(unlock, groups)| {
        let remedy =
            unlock.map_or("the server gave no occasion".into(), |it| format!("to test, {}", span(it)));
        format!("- {}: {remedy}", plural(groups.len(), "rule"))
    }));
    blocks
}

fn revision_table(report: &Report) -> String {
    let occurs =
        |mark: &Mark| *mark != Mark::NotApplicable && report.results.iter().any(|it| Mark::of(it) == *mark);
    let marks: Vec<_> = Mark::ALL.into_iter().filter(occurs).collect();
    let head: Vec<_> =
        ["revision", "verdict"].into_iter().chain(marks.iter().map(|mark| mark.word())).collect();
    let rows = report.revisions.iter().map(|entry| {
        let count = |mark: &Mark| entry.verdict.map(|_| report.tally(entry.revision, *mark).to_string());
        let start = [entry.revision.to_string(), entry.verdict.map_or("not spoken".into(), verdict)];
        table_row(start.into_iter().chain(marks.iter().map(|mark| count(mark).unwrap_or_default())))
    });
    format!("\n{}\n{}", table_head(&head), rows.collect::<Vec<_>>().join("\n"))
}

fn heading(group: &Group) -> String {
    let (mark, result) = (group.mark(), group.newest());
    let link = result.spec.as_deref().and_then(web_link);
    let rule = link.map_or(span(&result.rule), |link| format!("[{}]({link})", span(&result.rule)));
    format!("{} **{}** {rule} ({}, in {})", emoji(mark), mark.word(), result.level, group.place())
}

fn finding(report: &Report, group: &Group) -> String {
    let result = group.newest();
    let rule = report.rule(&result.rule);
    let mut text = format!("\n{}\n\n{}\n\n", heading(group), prose(&rule.statement));
    let Some(first) = result.findings.first() else { return text + &span(result.said()) };
    text += &format!("- Expected {}\n- Got {}\n", span(&first.expected), span(&first.found));
    text.extend(result.extent().map(|extent| format!("- Seen {}\n", span(&extent))));
    text.extend(result.elsewhere().map(|sdks| format!("- Also seen {}\n", prose(&sdks))));
    text.extend(rule.fix.iter().map(|fix| format!("- Fix: {}\n", prose(fix))));
    let exchange = block("text", first.lines().iter().skip(2).map(|line| cut(line, LINE_CHARS)));
    let rerun = result.rerun.as_ref().map(|command| block("sh", command.lines())).unwrap_or_default();
    text + &format!("\n<details><summary>Exchange and rerun</summary>\n\n{exchange}\n\n{rerun}\n\n</details>")
}

fn comparison(columns: &[Column]) -> Vec<String> {
    let grid = Grid::new(columns);
    let head = |first: &str| {
        let labels = columns.iter().map(|column| cell(&column.label));
        table_head(&std::iter::once(first.to_owned()).chain(labels).collect::<Vec<_>>())
    };
    let row = |first: String, value: &dyn Fn(usize, &Report) -> String| {
        let values = columns.iter().enumerate().map(|(place, column)| value(place, &column.report));
        table_row(std::iter::once(first).chain(values))
    };
    let mut blocks =
        vec![format!("## MCP conformance of {}\n\n{}", plural(columns.len(), "server"), head(""))];
    blocks.push(row("verdict".into(), &|_, report| verdict(report.verdict)));
    blocks.push(row("over".into(), &|_, report| report.transport_list()));
    for revision in &grid.revisions {
        blocks.push(row(revision.to_string(), &|_, report| {
            let entry = report.revisions.iter().find(|entry| entry.revision == *revision);
            entry.map_or("not run".into(), |entry| entry.verdict.map_or("not spoken".into(), verdict))
        }));
    }
    if columns.iter().any(|column| !column.report.stale.is_empty()) {
        blocks.push(row("stale in the baseline".into(), &|_, report| report.stale.len().to_string()));
    }
    let mut rows: Vec<_> =
        grid.rows().filter_map(|row| Some((row.results().map(Mark::of).min()?, row))).collect();
    rows.retain(|(worst, _)| *worst < Mark::Note);
    rows.sort_by_key(|(worst, _)| *worst);
    blocks.extend(
        (!rows.is_empty()).then(|| format!("\n### Rules that any of them breaks\n\n{}", head("rule"))),
    );
    blocks.extend(rows.iter().map(|(_, rule)| {
        row(cell(rule.id), &|place, _| {
            let results = &rule.cells[place];
            let Some(worst) = results.values().map(|result| Mark::of(result)).min() else {
                return String::new();
            };
            let revisions: Vec<_> =
                results.values().filter(|it| Mark::of(it) == worst).map(|it| it.revision).collect();
            let partly = worst.is_finding() && revisions.len() < results.len();
            format!(
                "{} {}",
                emoji(worst),
                if partly { revision_list(&revisions) } else { worst.word().into() }
            )
        })
    }));
    blocks
}
