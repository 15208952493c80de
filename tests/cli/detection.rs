//! Which transport and revisions a server is found to have.

use crate::run::{QUICK, assay};

const ALL: [&str; 5] = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"];

#[track_caller]
fn assert_accepts(transport: &str, faults: &[&str], expected: &[&str]) {
    let faults = faults.iter().flat_map(|fault| ["--fault", fault]);
    let arguments: Vec<_> =
        ["demo", "--json", "-", "--transport", transport].into_iter().chain(QUICK).chain(faults).collect();
    let report = assay(&arguments).json();
    let accepted = report["revisions"].as_array().unwrap().iter().filter(|entry| entry["accepted"] == true);
    assert_eq!(
        accepted.map(|entry| entry["revision"].as_str().unwrap()).collect::<Vec<_>>(),
        expected,
        "{arguments:?}"
    );
    assert_eq!(report["server"]["transport"], transport);
}

#[test]
fn each_era_and_both_on_every_transport() {
    for transport in ["stdio", "http", "sse"] {
        assert_accepts(transport, &[], &ALL);
        assert_accepts(transport, &["modern-only"], &ALL[4..]);
        assert_accepts(transport, &["handshake-only"], &ALL[..4]);
        assert_accepts(transport, &["one-revision"], &["2025-06-18"]);
    }
}

#[test]
fn an_older_server_may_ignore_discovery_or_die_of_it() {
    assert_accepts("stdio", &["ignores-discover"], &ALL[..4]);
    assert_accepts("stdio", &["exits-on-discover"], &ALL[..4]);
}

#[test]
fn echoing_any_version_is_no_claim_to_the_modern_revision() {
    assert_accepts("stdio", &["handshake-only", "echoes-any-version"], &ALL[..4]);
}

#[test]
fn serving_modern_requests_is_a_claim_even_without_discovery() {
    assert_accepts("http", &["no-discover"], &ALL);
}

#[test]
fn a_revision_that_was_asked_for_must_be_spoken() {
    let ran = assay(
        &[
            &["demo", "--fault", "one-revision", "--revision", "2025-06-18", "--revision", "latest"],
            &QUICK[..],
        ]
        .concat(),
    );
    ran.exits(3).says("does not speak 2026-07-28");
}
