//! How long each report takes to render, and how large it is: `cargo bench --bench reports`.

use std::{hint::black_box, process::Command, time::Instant};

use mcp_assay::report::{Column, Report, RuleResult, badge, diff::Diff, html, json, junit, markdown};

const ROUNDS: usize = 21;
const SERVERS_COMPARED: usize = 10;
const FAULTS: [&str; 5] = [
    "ignores-origin",
    "ignores-invalid-cursor",
    "no-jsonrpc-member",
    "null-next-cursor",
    "error-without-message",
];

type Render = fn(&[Column]) -> String;

/// A whole run against the reference server.
fn run(faults: &[&str]) -> Report {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mcp-assay"));
    command.args(["demo", "--json", "-"]).args(faults.iter().flat_map(|fault| ["--fault", fault]));
    json::parse(&command.output().expect("the binary is built").stdout).expect("it wrote a report")
}

/// The same run, had the server broken every rule in every revision.
fn all_broken(report: &Report) -> Report {
    let mut broken = report.results.iter().filter(|result| result.outcome.is_finding()).cycle();
    let break_it = |result: &RuleResult| {
        let example = broken.next().expect("the faults gave findings").clone();
        RuleResult { rule: result.rule.clone(), revision: result.revision, ..example }
    };
    let mut all_broken = report.clone();
    all_broken.results = report.results.iter().map(break_it).collect();
    all_broken
}

/// The median time, and the size.
fn measure(render: impl Fn() -> String) -> String {
    let timed = |_| {
        let start = Instant::now();
        black_box(render());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..ROUNDS).map(timed).collect();
    times.sort();
    format!("{:.1} ms, {} kB", times[ROUNDS / 2].as_secs_f64() * 1000.0, render().len().div_ceil(1000))
}

fn main() {
    let (clean, faulty) = (run(&[]), run(&FAULTS));
    let findings = faulty.results.iter().filter(|result| result.outcome.is_finding()).count();
    println!("{} rules, {} results, {findings} of them findings\n", faulty.rules.len(), faulty.results.len());
    let single: [Vec<Column>; 3] =
        [clean.clone(), faulty.clone(), all_broken(&faulty)].map(|it| vec![it.into()]);
    let compared: Vec<Column> = (0..SERVERS_COMPARED).map(|_| faulty.clone().into()).collect();
    let formats: [(&str, Render, bool); 5] = [
        ("JSON", |columns| json::render(&columns[0].report), false),
        ("HTML", html::render, true),
        ("JUnit", junit::render, true),
        ("Markdown", markdown::render, true),
        ("Badge", |columns| badge::render(&columns[0].report), false),
    ];
    println!(
        "| | Clean | Five faults | Every rule broken | {SERVERS_COMPARED} servers |\n{}|",
        "| --- ".repeat(5)
    );
    for (name, render, compares) in formats {
        let cells = single.each_ref().map(|columns| measure(|| render(columns))).join(" | ");
        println!(
            "| {name} | {cells} | {} |",
            if compares { measure(|| render(&compared)) } else { String::new() }
        );
    }
    let diffs = single.each_ref().map(|new| measure(|| Diff::new(&clean, &new[0].report, false).render(100)));
    println!("| `diff` from clean | {} | |", diffs.join(" | "));
}
