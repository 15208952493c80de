//! Each hostile server at full size and with default limits: `cargo bench --bench hostile [NAME...]`.

#[path = "../tests/hostile/cases.rs"]
#[expect(dead_code, reason = "the tests use the smaller limits")]
mod cases;
#[path = "../tests/hostile/run.rs"]
mod run;
#[path = "../tests/hostile/server/mod.rs"]
mod server;

use run::{Ran, run};

const TOOLS: [usize; 3] = [500, 5000, 50_000];

const MOST_SECONDS: u64 = 30;
const MOST_KB: usize = 150 * 1024;

/// A server that never answers is owed the whole start-up time-out, and one that takes its time for each request
/// in turn sets the pace itself.
fn is_over_budget(case: &str, ran: &Ran) -> bool {
    ran.peak_kb > MOST_KB || ran.time.as_secs() >= MOST_SECONDS && !matches!(case, "silent" | "slow-in-turn")
}

fn cell(ran: &Ran) -> String {
    format!("{:.1} s, {} MB", ran.time.as_secs_f32(), ran.peak_kb.div_ceil(1024))
}

fn main() {
    server::serve_if_asked();
    let names: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|it| it == name);
    let mut wrong = 0;
    println!("| Case | Transport | Exit | Time and peak memory |\n| --- | --- | --- | --- |");
    for case in cases::CASES.iter().filter(|case| is_wanted(case.name)) {
        for transport in case.transports {
            let outcome = run(case.name, case.sizes[1], transport, case.flags).map(|ran| {
                let problem = ran.hold_against(case, transport, case.flags).err();
                let problem = problem.or(is_over_budget(case.name, &ran).then(|| "over the budget".into()));
                (format!("{} | {}", ran.exit, cell(&ran)), problem)
            });
            let (cells, problem) = outcome.unwrap_or_else(|problem| (" | ".into(), Some(problem)));
            wrong += usize::from(problem.is_some());
            let problem = problem.map(|it| format!(" WRONG: {it}")).unwrap_or_default();
            println!("| {} | {transport} | {cells} |{problem}", case.name);
        }
    }
    if is_wanted("growth") {
        println!("\n| Tools | {} |\n| --- | --- | --- | --- |", TOOLS.map(|it| it.to_string()).join(" | "));
        for (name, transport) in [("many-tools", "stdio"), ("many-pages", "http")] {
            let cells =
                TOOLS.map(|size| run(name, size, transport, "").map_or_else(|it| it, |ran| cell(&ran)));
            println!("| {name}, {transport} | {} |", cells.join(" | "));
        }
    }
    assert_eq!(wrong, 0, "some runs came out wrong");
}
