//! `fuzz` as a command. `tests/fuzzing.rs` has what it finds.

use crate::run::{BINARY, assay, assay_in, folder_with};

#[test]
fn it_refuses_to_start_without_tools_to_call() {
    assay(&["fuzz", "--", BINARY, "serve"]).exits(2).says("--call-tools");
    assay(&["fuzz", "--call-tools", "test_ecko", "--", BINARY, "serve"]).exits(3).says("`test_echo`?");
    let unsatisfiable = ["fuzz", "--call-tools", "test_schema_unresolved_ref", "--", BINARY, "serve"];
    assay(&unsatisfiable).exits(3).says("Not called, because its inputSchema");
}

#[test]
fn a_finding_is_saved_replayed_and_accepted_by_a_baseline() {
    let folder = folder_with(&[]);
    let run = |words: &str, fault: &str| {
        let words = words.split(' ').chain(["--", BINARY, "serve"]).chain(fault.split_whitespace());
        assay_in(folder.path(), &words.collect::<Vec<_>>())
    };
    let (fuzz, fault) =
        ("fuzz --call-tools test_error_handling --cases 5", "--fault tool-failure-as-protocol-error");
    run(fuzz, fault)
        .exits(1)
        .says("FAIL fuzz.internal-error")
        .says("mcp-assay fuzz --only fuzz.internal-error");
    run("check --only own --scenarios fuzz-cases", fault).exits(1);
    run("check --only own --scenarios fuzz-cases", "").exits(0);
    run(&format!("{fuzz} --write-baseline known.yaml"), fault).exits(0);
    run(&format!("{fuzz} --baseline known.yaml"), fault).exits(0).says("KNOWN");
    run(&format!("{fuzz} --baseline known.yaml --seed 1"), "").exits(0).says("No call succeeded");
    run(&format!("{fuzz} --baseline known.yaml"), "").exits(1).says("STALE");
    assert_eq!(folder.path().join("fuzz-cases").read_dir().unwrap().count(), 1);
}

#[test]
fn a_bound_on_the_time_ends_it() {
    assay(&["fuzz", "--call-tools", "test_echo", "--time", "200ms", "--", BINARY, "serve"])
        .exits(0)
        .says("Fuzzed 1 tool");
}
