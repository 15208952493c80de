//! What we answer when the server asks, while several scenarios share one session.

mod support;

use mcp_assay::{report::Outcome, run::CallTools, spec::Transport};

/// The reference server sends its notice of completion only after an acceptance.
fn completion_notice(transport: Transport) -> Outcome {
    let report = support::check(&[], transport, |options| {
        options.revisions = vec!["2025-11-25".parse().unwrap()];
        // With a real tool allowed, the session as a whole declines.
        options.call_tools = CallTools::Named(vec!["test_echo".into()]);
        options.selection.only =
            ["elicitation/url", "elicitation/forms", "sampling/request"].map(Into::into).into();
    });
    report.results.iter().find(|result| result.rule == "elicitation.complete-known-id").unwrap().outcome
}

#[test]
fn a_call_has_its_own_answers_on_its_own_stream() {
    assert_eq!(completion_notice(Transport::Http), Outcome::Pass);
}

#[test]
fn a_request_that_may_be_for_another_call_is_still_declined() {
    assert_eq!(completion_notice(Transport::Stdio), Outcome::Untested);
    assert_eq!(completion_notice(Transport::Sse), Outcome::Untested);
}
