//! No server can hang, crash or flood the checker, and the checker is a good guest.
//!
//! Each case runs on one of its transports, or with `MCP_ASSAY_THOROUGH=1` on all.

mod cases;
#[expect(dead_code, reason = "the benchmark reads the measurements")]
mod run;
mod server;

use std::{
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use cases::Case;
use libtest_mimic::{Arguments, Failed, Trial};
use run::{run, start};
use server::Trouble;

/// One of each era.
const REVISIONS: &str = "--revision 2025-11-25,2026-07-28";
/// The trials mostly wait.
const TRIALS_PER_CORE: usize = 3;

fn main() {
    server::serve_if_asked();
    let mut arguments = Arguments::from_args();
    arguments
        .test_threads
        .get_or_insert(std::thread::available_parallelism().map_or(1, usize::from) * TRIALS_PER_CORE);
    let mut trials = vec![
        Trial::test("a_signal_ends_the_sessions", a_signal_ends_the_sessions),
        Trial::test("a_closed_stdout_is_no_error", a_closed_stdout_is_no_error),
        Trial::test("the_run_has_a_deadline", the_run_has_a_deadline),
        Trial::test("a_list_has_a_limit_on_items", a_list_has_a_limit_on_items),
        Trial::test("a_bad_item_of_a_long_list_is_named", a_bad_item_of_a_long_list_is_named),
    ];
    let thorough = std::env::var_os("MCP_ASSAY_THOROUGH").is_some();
    for (place, case) in cases::CASES.iter().enumerate() {
        let one = &case.transports[place % case.transports.len()..][..1];
        trials.extend(
            if thorough { case.transports } else { one }.iter().map(|transport| trial(case, transport)),
        );
    }
    // The cases need a shell, signals and `ps`.
    let trials = trials.into_iter().map(|trial| trial.with_ignored_flag(cfg!(not(unix)))).collect();
    libtest_mimic::run(&arguments, trials).exit();
}

fn trial(case: &'static Case, transport: &'static str) -> Trial {
    let every = transport == "sse" || case.flags.contains("--revision") || case.name.contains("revision");
    let flags = format!("{} {} {}", case.flags, case.quick, if every { "" } else { REVISIONS });
    let raised = if case.flags.contains("--max-") { "/allowed" } else { "" };
    Trial::test(format!("{}/{transport}{raised}", case.name), move || {
        Ok(run(case.name, case.sizes[0], transport, &flags)?.hold_against(case, transport, &flags)?)
    })
}

fn a_signal_ends_the_sessions() -> Result<(), Failed> {
    let running =
        start(Trouble { name: "slow", size: 100 }, "http", "--revision 2025-11-25 --jobs 1", Stdio::null());
    let proxy = running.proxy.clone().unwrap();
    while proxy.seen.lock().unwrap().requests < 4 {
        sleep(Duration::from_millis(5));
    }
    assert!(!proxy.seen.lock().unwrap().open_sessions.is_empty());
    Command::new("kill").args(["-INT", &running.checker.id().to_string()]).status()?;
    let ran = running.finish()?;
    assert_eq!((ran.exit, ran.report.reason.as_deref()), (3, Some("the run was interrupted")));
    assert!(proxy.seen.lock().unwrap().open_sessions.is_empty());
    Ok(())
}

fn a_closed_stdout_is_no_error() -> Result<(), Failed> {
    for flags in ["--only ping", "--only ping --markdown -"] {
        let mut running = start(Trouble { name: "none", size: 0 }, "stdio", flags, Stdio::piped());
        drop(running.checker.stdout.take());
        assert_eq!(running.finish()?.exit, 0);
    }
    Ok(())
}

fn the_run_has_a_deadline() -> Result<(), Failed> {
    let ran = run("silent", 0, "stdio", "--run-timeout 300ms")?;
    assert_eq!(ran.report.reason.unwrap(), "the run took more than 300ms; --run-timeout allows longer");
    Ok(())
}

fn a_list_has_a_limit_on_items() -> Result<(), Failed> {
    let ran = run("endless-cursors", 0, "stdio", "--revision latest --only pagination --max-items 50")?;
    assert_eq!(ran.report.reason.unwrap(), "tools/list goes on past 50 items; --max-items allows more");
    Ok(())
}

fn a_bad_item_of_a_long_list_is_named() -> Result<(), Failed> {
    let ran = run("many-tools-one-bad", 3000, "stdio", "--revision latest")?;
    let broken = ran.report.results.iter().filter(|result| result.outcome.is_finding());
    let mut places: Vec<_> =
        broken.map(|it| (it.subjects.join(" "), it.findings[0].pointer.clone().unwrap())).collect();
    places.sort();
    let expected = [("bad", "/result/tools/3000/inputSchema"), ("tool-7", "/result/tools/3001/name")];
    assert_eq!(places, expected.map(|(name, pointer)| (name.to_owned(), pointer.to_owned())));
    Ok(())
}
