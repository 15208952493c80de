//! JUnit XML: a suite for each revision, and a case for each rule.

use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{
    Column, Finding, Outcome, Report, RuleResult,
    grid::chapter_of,
    text::{printable, printable_lines},
};

/// With several servers, each suite's name begins with its server's.
pub fn render(columns: &[Column]) -> String {
    let mut document = quick_junit::Report::new("mcp-assay");
    let milliseconds = columns.iter().map(|column| column.report.duration_ms).fold(0, u64::saturating_add);
    document.set_time(Duration::from_millis(milliseconds));
    for Column { label, report } in columns {
        let prefix = if columns.len() > 1 { format!("{label}.") } else { String::new() };
        let mut add_suite = |name: String, cases: Vec<TestCase>| {
            let mut suite = TestSuite::new(name);
            suite.set_timestamp(report.started).add_test_cases(cases);
            suite.add_properties(
                [("server", report.title()), ("transport", report.transport_list())]
                    .map(|(name, value)| quick_junit::Property::new(name, value)),
            );
            document.add_test_suites((suite.tests > 0).then_some(suite));
        };
        for entry in &report.revisions {
            let name = format!("{prefix}{}", entry.revision);
            let results = report.results.iter().filter(|result| result.revision == entry.revision);
            add_suite(name.clone(), results.map(|result| case(&name, report, result)).collect());
        }
        let name = format!("{prefix}run");
        add_suite(name.clone(), run_cases(&name, report));
    }
    document.to_string().expect("writing to memory does not fail")
}

fn case(suite: &str, report: &Report, result: &RuleResult) -> TestCase {
    let mut status = match result.outcome {
        _ if result.gates(report.strict) => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Outcome::Pass | Outcome::Warn | Outcome::Note if !result.known && !result.waived => {
            TestCaseStatus::success()
        }
        _ => TestCaseStatus::skipped(),
    };
    let message = match result.outcome {
        Outcome::Untested => format!("untested: {}", result.said()),
        Outcome::NotApplicable => format!("not applicable: {}", result.said()),
        _ => result.acceptance().unwrap_or_else(|| result.said().into()),
    };
    status.set_message(printable(&message));
    let mut case = TestCase::new(printable(&result.rule), status);
    // Some readers ignore suites, and take cases of one class and name for retries.
    case.set_classname(format!("{suite}.{}", printable(chapter_of(&result.rule))));
    if matches!(case.status, TestCaseStatus::Success { .. }) && result.outcome.is_finding() {
        case.set_system_out(evidence(report, result));
    } else if result.outcome.is_finding() {
        case.status.set_type(result.level.to_string()).set_description(evidence(report, result));
    }
    case
}

fn evidence(report: &Report, result: &RuleResult) -> String {
    let rule = report.rule(&result.rule);
    let mut lines = vec![format!("{}: {}", result.level, printable(&rule.statement))];
    lines.extend(result.findings.iter().flat_map(Finding::lines));
    let fields = [
        ("seen", &result.extent()),
        ("also seen", &result.elsewhere()),
        ("fix", &rule.fix),
        (result.link_label(), &result.spec),
        ("rerun", &result.rerun),
    ];
    lines.extend(
        fields.iter().filter_map(|(label, text)| Some(format!("{label:10}{}", printable(text.as_ref()?)))),
    );
    lines.join("\n")
}

/// What keeps the run from passing although no rule's case shows it.
fn run_cases(suite: &str, report: &Report) -> Vec<TestCase> {
    let stale = (!report.stale.is_empty()).then(|| {
        (
            "baseline-is-current",
            NonSuccessKind::Failure,
            "the baseline is out of date",
            report.stale.join("\n"),
        )
    });
    let log = report.log.clone().unwrap_or_default();
    let unfinished = report.reason.as_deref().map(|reason| ("complete", NonSuccessKind::Error, reason, log));
    let case = |(name, kind, message, text): (&str, _, &str, String)| {
        let mut case = TestCase::new(name, TestCaseStatus::non_success(kind));
        case.set_classname(suite)
            .status
            .set_message(printable(message))
            .set_description(printable_lines(&text));
        case
    };
    stale.into_iter().chain(unfinished).map(case).collect()
}
