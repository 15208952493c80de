//! What fault trials cannot show of the HTTP rules: verdicts that depend on what the user states, and runs with none.

mod support;

use mcp_assay::{
    reference::Fault,
    report::{Outcome, Report, RuleResult, Verdict},
    run::{Options, Target},
    spec::{Revision, Transport},
};

const ORIGIN: &str = "http.origin-rejected";
const AUTHENTICATION: &str = "http.authentication";

fn server(steps: &str) -> &'static Fault {
    Fault::from_yaml(&format!("{{name: test, about: A test server., steps: [{steps}]}}")).unwrap()
}

fn check(
    fault: &'static Fault,
    transport: Transport,
    rule: &str,
    adjust: impl FnOnce(&mut Options),
) -> Report {
    support::check(&[fault], transport, |options| {
        options.revisions = vec![Revision::LATEST];
        options.selection.only = vec![rule.into()];
        adjust(options);
    })
}

fn with_credentials(options: &mut Options) {
    let Target::Url { headers, .. } = &mut options.target else { unreachable!() };
    headers.insert("x-api-key", "open-sesame".parse().unwrap());
}

/// The result for a server with credentials, which may trust whom it likes unless the user says otherwise.
fn origin_result(fault: &'static Fault, policy: Option<&str>) -> RuleResult {
    let mut report = check(fault, Transport::Http, ORIGIN, |options| {
        with_credentials(options);
        options.origins = policy.map(|it| it.parse().unwrap()).unwrap_or_default();
    });
    report.results.remove(0)
}

#[test]
fn serving_a_foreign_origin_is_judged_by_the_stated_policy() {
    let careless = Fault::named("ignores-origin").unwrap();
    let unstated = origin_result(careless, None);
    assert_eq!(unstated.outcome, Outcome::Untested);
    assert!(unstated.unlock.unwrap().contains("--origins"));
    assert_eq!(origin_result(careless, Some("any")).outcome, Outcome::NotApplicable);
    let stated = origin_result(careless, Some("https://app.example.com"));
    assert_eq!(stated.outcome, Outcome::Fail);
    assert!(stated.rerun.unwrap().contains("--origins https://app.example.com"));
}

#[test]
fn refusing_foreign_origins_passes_with_no_policy_stated() {
    assert_eq!(origin_result(server(""), None).outcome, Outcome::Pass);
}

#[test]
fn a_stated_policy_brings_its_look_alikes_and_the_null_origin() {
    for trusted in ["{$regex: '^https://app.example.com'}", "'null'"] {
        let lax = server(&format!("{{on: receive, at: /http/headers/origin, where: {trusted}, remove: .}}"));
        assert_eq!(origin_result(lax, None).outcome, Outcome::Pass, "{trusted}");
        assert_eq!(origin_result(lax, Some("https://app.example.com")).outcome, Outcome::Fail, "{trusted}");
    }
}

#[test]
fn authentication_passes_only_if_the_credentials_are_needed() {
    let guarded = server(
        "{on: receive, when: {http: {headers: {x-api-key: {$absent: true}}}}, set: {/status: 401}, drop: true}",
    );
    for transport in [Transport::Http, Transport::Sse] {
        let outcome = |fault| check(fault, transport, AUTHENTICATION, with_credentials).results[0].outcome;
        assert_eq!((outcome(guarded), outcome(server(""))), (Outcome::Pass, Outcome::Note), "{transport:?}");
    }
}

#[test]
fn an_unusable_two_endpoint_server_gets_no_verdict_and_a_pointer_to_the_rule() {
    let broken = [
        ("{on: send, when: {sse: {event: endpoint}}, drop: true, close: true}", "sse.endpoint-event"),
        ("{on: send, when: {sse: {event: endpoint}}, set: {/sse/data: /nowhere}}", "sse.post-endpoint"),
    ];
    for (steps, rule) in broken {
        let report = check(server(steps), Transport::Sse, "sse", |_| ());
        assert_eq!(report.verdict, Verdict::Incomplete);
        let reason = report.reason.unwrap();
        assert!(reason.contains(rule), "{reason}");
    }
}
