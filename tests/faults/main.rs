//! One trial per fault: the checker finds the rules that it breaks and nothing else.
//!
//! A trial takes one revision and transport on which the fault shows, and the choice varies from fault to fault. It
//! selects the fault's rules, as a finding's rerun command does. With `MCP_ASSAY_THOROUGH=1` it runs the whole suite, so
//! that a cascade of findings fails it. `MCP_ASSAY_EVERY_WIRE=1` does that on every revision and transport.

#[path = "../support/mod.rs"]
mod support;

use std::{collections::BTreeSet, num::NonZeroUsize, time::Duration};

use libtest_mimic::{Arguments, Failed, Trial};
use mcp_assay::{
    reference::{Fault, faults},
    report::{Outcome, Report, Verdict, terminal},
    run::CallTools,
    spec::{Revision, Rule, Transport},
};

const WITHIN_HOST_LIMITS: &str = "within-host-limits";
/// The reference server asks for credentials only in its protected mode, and there fetches no client's document.
const ALWAYS_NOTED: [&str; 2] = ["http.authentication", "auth.as-client-id-documents"];
/// The trials mostly wait.
const TRIALS_PER_CORE: usize = 3;
const TIMEOUT: Duration = Duration::from_secs(3);

fn main() {
    let mut arguments = Arguments::from_args();
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    arguments.test_threads.get_or_insert(cores * TRIALS_PER_CORE);
    let every_wire = std::env::var_os("MCP_ASSAY_EVERY_WIRE").is_some();
    let thorough = every_wire || std::env::var_os("MCP_ASSAY_THOROUGH").is_some();
    let mut trials = vec![Trial::test("every_checked_rule_has_a_fault", every_checked_rule_has_a_fault)];
    for transport in Transport::ALL {
        trials.push(Trial::test(format!("reference/{transport:?}"), move || reference_is_clean(transport)));
    }
    for fault in faults() {
        let mut wires = wires(fault, thorough);
        assert!(!wires.is_empty(), "{} acts nowhere that its rules bind", fault.name);
        if !every_wire {
            let spread: usize = fault.name.bytes().map(usize::from).sum();
            wires = vec![wires[spread % wires.len()]];
        }
        let chapter = fault.trips.first().and_then(|rule| rule.split('.').next()).unwrap_or("legal");
        for (revision, transport) in wires {
            let name = format!(
                "{chapter}/{}/{transport:?}/{}",
                fault.name,
                revision.map_or("all", Revision::as_str)
            );
            trials
                .push(Trial::test(name, move || trips_just_its_rules(fault, revision, transport, thorough)));
        }
    }
    libtest_mimic::run(&arguments, trials).exit();
}

fn binding(fault: &Fault, revision: Revision, transport: Transport) -> impl Iterator<Item = &str> {
    fault
        .trips
        .iter()
        .map(String::as_str)
        .filter(move |id| Rule::find(id).unwrap().binds(revision, transport))
}

/// A legal variant has to be clean on all the revisions that it accepts, so it names none, unless the trial is quick.
fn wires(fault: &Fault, thorough: bool) -> Vec<(Option<Revision>, Transport)> {
    let on = |transport| -> Vec<_> {
        let is_legal = fault.trips.is_empty();
        if is_legal && thorough {
            return vec![(None, transport)];
        }
        let shows = |revision: &Revision| is_legal || binding(fault, *revision, transport).next().is_some();
        fault.revisions.iter().filter(shows).map(|revision| (Some(revision), transport)).collect()
    };
    fault.transports.iter().copied().flat_map(on).collect()
}

/// The fixtures exceed some limits of hosts, so those count only for the faults that are about them.
fn found(report: &Report, with_host_limits: bool) -> BTreeSet<&str> {
    let findings = report
        .results
        .iter()
        .filter(|result| with_host_limits || !result.is_host_limit())
        .filter(|result| result.outcome.is_finding() || result.outcome == Outcome::Error);
    findings.map(|result| result.rule.as_str()).filter(|rule| !ALWAYS_NOTED.contains(rule)).collect()
}

fn failure(problem: String, report: &Report) -> Result<(), Failed> {
    Err(format!("{problem}\n\n{}", anstream::adapter::strip_str(&terminal::render(report, 120, true))).into())
}

fn trips_just_its_rules(
    fault: &'static Fault,
    revision: Option<Revision>,
    transport: Transport,
    thorough: bool,
) -> Result<(), Failed> {
    let report = support::check(&[fault], transport, |options| {
        if !thorough {
            options.selection.only.clone_from(&fault.trips);
        }
        options.revisions.extend(revision);
        if !fault.call_tools.is_empty() {
            options.call_tools = CallTools::Named(fault.call_tools.clone());
        }
        options.limits.request = TIMEOUT;
    });
    let is_refused = report.revisions.iter().all(|entry| !entry.accepted);
    if fault.trips.is_empty() && revision.is_some() && is_refused {
        return trips_just_its_rules(fault, None, transport, thorough);
    }
    let broken =
        |id: &&str| report.results.iter().any(|result| result.rule == *id && result.outcome.is_finding());
    let missed: Vec<_> =
        revision.iter().flat_map(|it| binding(fault, *it, transport)).filter(|id| !broken(id)).collect();
    let about_hosts =
        fault.name == WITHIN_HOST_LIMITS || fault.trips.iter().any(|rule| rule.starts_with("hosts."));
    let mut extra = found(&report, about_hosts);
    extra.retain(|id| !fault.trips.iter().chain(&fault.also).any(|allowed| allowed == id));
    if !missed.is_empty() || !extra.is_empty() || fault.trips.is_empty() && report.verdict != Verdict::Pass {
        return failure(format!("missed {missed:?}, and found {extra:?} besides"), &report);
    }
    Ok(())
}

fn reference_is_clean(transport: Transport) -> Result<(), Failed> {
    let report = support::check(&[], transport, |_| ());
    let passed = report.revisions.iter().filter(|entry| entry.verdict == Some(Verdict::Pass)).count();
    if !found(&report, false).is_empty() || passed != Revision::all().count() {
        return failure(format!("found {:?}, and passed {passed} revisions", found(&report, false)), &report);
    }
    Ok(())
}

fn every_checked_rule_has_a_fault() -> Result<(), Failed> {
    let tripped: BTreeSet<_> = faults().iter().flat_map(|fault| &fault.trips).collect();
    let checked: BTreeSet<_> = Rule::checked().map(|rule| &rule.id).collect();
    let odd: Vec<_> = checked.symmetric_difference(&tripped).collect();
    if odd.is_empty() {
        Ok(())
    } else {
        Err(format!("checked without a fault, or the reverse: {odd:?}").into())
    }
}
