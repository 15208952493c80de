//! From what was seen to the record: the observers' turn, then an outcome for each rule and a verdict.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use super::{
    Detection, Lane, NoVerdict, Options, Target, hosts, own, plan::undeclared, real_tools::Skipped, replicas,
    rerun::command_line,
};
use crate::{
    client::{Connection, Dialer},
    finding::{Entry, Gap, Ledger},
    observe::{Conversation, Known, observe},
    report::{
        FORMAT, Outcome, Redactor, Report, RevisionReport, RuleResult, RuleText, ServerInfo, Transcripts,
        Verdict,
    },
    spec::{Level, Revision, Rule, embedded::Examiner},
};

const SERIAL: &str = "The server cannot run twice at once, so rules that need two processes are untested";

pub(super) fn report(
    options: &Options,
    detection: Option<&Detection>,
    lanes: &[Arc<Lane>],
    dialer: Option<&Dialer>,
    skipped: &Skipped,
    stopped: Option<NoVerdict>,
    duration: Duration,
) -> Report {
    let redactor = redactor(options, dialer);
    let (lanes, further) = lanes.split_at(lanes.partition_point(|lane| lane.instance() == 0));
    let connections = &dialer.map(Dialer::connections).unwrap_or_default();
    let command = command_line(options, &redactor);
    let rules = options.rules();
    // A command to replay a finding reaches the first instance only.
    let replayable = connections.iter().filter(|it| it.profile().instance == 0);
    let transcripts: Vec<_> = replayable.map(|it| it.transcript.frames()).collect();
    let mut results = Vec::new();
    let schemas = Examiner::default();
    for lane in lanes {
        let mut ledger = judge(options, lane, connections, &schemas);
        for replica in further.iter().filter(|it| it.revision == lane.revision) {
            ledger.merge(judge(options, replica, connections, &schemas));
        }
        ledger.keep_root_causes(|rule| {
            !rule.is_host_limit()
                && (options.selection.skips(rule) || rules.iter().any(|it| it.id == rule.id))
        });
        let in_revision = rules.iter().filter(|rule| {
            rule.revisions.contains(lane.revision) || rule.binds(lane.revision, lane.transport)
        });
        let result =
            |rule: &Rule, entry| result(rule, entry, lane, stopped.is_some(), &transcripts, &redactor);
        results.extend(in_revision.map(|rule| hosts::gate(options, rule, result(rule, ledger.take(rule)))));
        results.extend(own::results(options, lane, &redactor, result));
    }
    for result in results.iter_mut().filter(|result| result.draft && !options.gate_drafts) {
        result.waived = result.gates(true);
    }
    drop_idle_watchers(options, &mut results);
    let declined = detection.iter().flat_map(|detection| &detection.declined);
    let unspoken =
        declined.clone().find(|(revision, _)| options.revisions.contains(revision) || lanes.is_empty());
    let shortfalls = dialer.map(|dialer| dialer.allowance.shortfalls()).unwrap_or_default();
    let reason = match (&stopped, unspoken) {
        (Some(stopped), _) => {
            let others = shortfalls.iter().filter(|it| !stopped.reason.contains(*it));
            Some(others.fold(stopped.reason.clone(), |all, other| format!("{all}. Also, {other}")))
        }
        _ if !shortfalls.is_empty() => Some(shortfalls.join(". Also, ")),
        (None, Some((revision, said))) => Some(format!("the server does not speak {revision}: {said}")),
        (None, None) => Verdict::doubt(&results).map(str::to_owned),
    };
    let verdict_on = |revision: Revision| {
        let results: Vec<_> = results.iter().filter(|result| result.revision == revision).cloned().collect();
        Verdict::of(
            &results,
            options.strict,
            stopped.is_some() || !shortfalls.is_empty() || Verdict::doubt(&results).is_some(),
        )
    };
    let accepted = lanes.iter().map(|lane| RevisionReport {
        revision: lane.revision,
        accepted: detection.is_some(),
        verdict: Some(verdict_on(lane.revision)),
        reason: None,
    });
    let declined = declined.map(|(revision, said)| RevisionReport {
        revision: *revision,
        accepted: false,
        verdict: None,
        reason: Some(redactor.scrub(said)),
    });
    let mut revisions: Vec<_> = accepted.chain(declined).collect();
    revisions.sort_by_key(|entry| entry.revision);
    let serial = dialer.is_some_and(Dialer::is_serial).then(|| SERIAL.to_owned());
    let mut report = Report {
        command: Vec::new(),
        format: FORMAT,
        checker: env!("CARGO_PKG_VERSION").into(),
        verdict: Verdict::of(&results, options.strict, reason.is_some()),
        reason: reason.map(|reason| redactor.scrub(&reason)),
        log: stopped.map(|stopped| redactor.scrub(&stopped.log)).filter(|log| !log.is_empty()),
        stale: Vec::new(),
        notices: skipped.notices().chain(serial).map(|notice| redactor.scrub(&notice)).collect(),
        strict: options.strict,
        only: options.selection.only.clone(),
        skip: options.selection.skip.clone(),
        started: (SystemTime::now() - duration).into(),
        duration_ms: duration.as_millis() as u64,
        target: redactor.target(),
        launch: redactor.launch(),
        server: server_info(lanes, &redactor),
        tool_list: hosts::tool_list(&rules, lanes, &redactor),
        changes: None,
        revisions,
        rules: RuleText::of(&results, &options.own_rules()),
        results,
    };
    report.rerun_with(command);
    report
}

pub(super) fn redactor(options: &Options, dialer: Option<&Dialer>) -> Redactor {
    match &options.target {
        Target::Stdio(command) => Redactor::new(None, None, Some(command)),
        Target::Url { url, headers, launch } => Redactor::new(Some(url), Some(headers), launch.as_ref()),
    }
    .with_replicas(&options.replicas)
    .with_keyring(dialer.map(|dialer| &*dialer.keyring))
}

/// Where the run is about the user's tools, the rules of the wire only watch. Most have nothing to see, and alone
/// they make no pass.
fn drop_idle_watchers(options: &Options, results: &mut Vec<RuleResult>) {
    let only = &options.selection.only;
    if options.fuzz.is_none() && (only.is_empty() || !only.iter().all(|it| Rule::is_own(it))) {
        return;
    }
    let is_main =
        |it: &RuleResult| Rule::is_own(&it.rule) || Rule::of_fuzzing().iter().any(|rule| rule.id == it.rule);
    let is_idle = |it: &RuleResult| matches!(it.outcome, Outcome::Untested | Outcome::NotApplicable);
    let in_vain = results.iter().any(is_main) && results.iter().filter(|it| is_main(it)).all(is_idle);
    results.retain(|it| is_main(it) || !(is_idle(it) || in_vain && it.outcome == Outcome::Pass));
}

fn judge(options: &Options, lane: &Lane, connections: &[Arc<Connection>], schemas: &Examiner) -> Ledger {
    let mut ledger = lane.ledger.lock().unwrap().clone();
    let (tools, client) = (&lane.steady_tools(), &lane.inventory.profile.capabilities);
    let (lacks_output_schemas, limits) = (lane.lacks_output_schemas(), &options.limits);
    let known = Known { server: lane.fact("server"), tools, client, schemas, lacks_output_schemas, limits };
    let its_own = |it: &&Arc<Connection>| {
        it.is_judged() && it.revision() == lane.revision && it.profile().instance == lane.instance()
    };
    let transcripts: Vec<_> = connections.iter().filter(its_own).map(|it| it.transcript.frames()).collect();
    let conversations =
        transcripts.iter().map(|frames| Conversation::new(lane.revision, lane.transport, known, frames));
    observe(&conversations.collect::<Vec<_>>(), &mut ledger);
    replicas::attribute(options, lane, &mut ledger);
    ledger
}

fn result(
    rule: &Rule,
    entry: Entry,
    lane: &Lane,
    cut_short: bool,
    transcripts: &Transcripts,
    redactor: &Redactor,
) -> RuleResult {
    let lacked = rule.capability.as_deref().and_then(|capability| lane.lacks(capability));
    let mut result = RuleResult::new(rule, lane.revision);
    let mut unlock = None;
    let (outcome, message) = match entry {
        _ if !rule.binds(lane.revision, lane.transport) => {
            (Outcome::NotApplicable, format!("not a rule of {}", lane.transport))
        }
        Entry { breaches, .. } if !breaches.is_empty() => {
            let message = result.show(&breaches, transcripts, redactor);
            let outcome = match rule.level {
                Level::Must => Outcome::Fail,
                Level::Should => Outcome::Warn,
                Level::Note => Outcome::Note,
            };
            (outcome, message)
        }
        Entry { error: Some(error), .. } => (Outcome::Error, error),
        Entry { kept: 1.., .. } => return RuleResult { outcome: Outcome::Pass, ..result },
        _ if lacked.is_some() => (Outcome::NotApplicable, undeclared(lacked.unwrap_or_default())),
        Entry { gap: None, not_applicable: Some(reason), .. } => (Outcome::NotApplicable, reason),
        Entry { gap, .. } => {
            // Naming a tool is easier than offering a fixture.
            let gap =
                gap.filter(|gap| gap.unlock.is_none() || !rule.needs_tool_call || lane.may_call_tools());
            let gap = gap.unwrap_or_else(|| default_gap(rule, lane, cut_short));
            let hint =
                gap.unlock.as_ref().map(|unlock| format!("; to test it, {unlock}")).unwrap_or_default();
            unlock = gap.unlock;
            (Outcome::Untested, gap.reason + &hint)
        }
    };
    let result = RuleResult { outcome, message: Some(redactor.scrub(&message)), unlock, ..result };
    RuleResult { also_seen: result.sdks_alike(lane.transport), ..result }
}

fn default_gap(rule: &Rule, lane: &Lane, cut_short: bool) -> Gap {
    if cut_short {
        Gap::new("the run was cut short")
    } else if rule.needs_tool_call && !lane.may_call_tools() {
        Gap {
            unlock: Some("let tools run with --call-tools".into()),
            ..Gap::new("it shows only while a tool runs")
        }
    } else {
        Gap::new("the situation did not arise")
    }
}

fn server_info(lanes: &[Arc<Lane>], redactor: &Redactor) -> Option<ServerInfo> {
    let text = |key| {
        lanes
            .iter()
            .rev()
            .find_map(|lane| lane.fact("server")["info"][key].as_str())
            .map(|it| redactor.scrub(it))
    };
    let fixtures = lanes.iter().any(|lane| lane.fact("server")["fixtures"] == true);
    Some(ServerInfo {
        name: text("name"),
        version: text("version"),
        transport: lanes.first()?.transport,
        also_over: Vec::new(),
        fixtures,
    })
}
