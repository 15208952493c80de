//! Several instances of the reference server behind `--replica`.

mod support;

use std::{collections::BTreeSet, process::Command};

use mcp_assay::{
    reference::{Fault, faults},
    report::{Outcome, Report, RuleResult, Verdict},
    run::{self, Options, Target},
    spec::Transport,
};
use serde_json::{Value, json};
use tokio::net::TcpSocket;
use url::Url;

/// An instance with the common state key, changed in these further ways.
fn replica(changes: Value) -> Vec<&'static Fault> {
    let mut fault = json!({"name": "instance", "about": "One of several."});
    json_patch::merge(&mut fault, &changes);
    vec![named("replica"), Box::leak(Box::new(serde_json::from_value(fault).unwrap()))]
}

fn named(name: &str) -> &'static Fault {
    faults().iter().find(|fault| fault.name == name).unwrap()
}

async fn start(faults: &[&'static Fault]) -> Url {
    let Target::Url { url, .. } = support::reference(faults, Transport::Http, None).await else {
        unreachable!()
    };
    url
}

async fn check(urls: &[Url], revisions: &[&str]) -> Report {
    let target = Target::Url { url: urls[0].clone(), headers: Default::default(), launch: None };
    let mut options = Options::new(target);
    options.replicas = urls[1..].into();
    options.revisions = revisions.iter().map(|revision| revision.parse().unwrap()).collect();
    run::check(&options, &|_| (), std::future::pending()).await
}

async fn check_instances(instances: &[Vec<&'static Fault>]) -> (Vec<Url>, Report) {
    let urls = futures::future::join_all(instances.iter().map(|faults| start(faults))).await;
    let report = check(&urls, &["2026-07-28"]).await;
    (urls, report)
}

fn findings(report: &Report) -> impl Iterator<Item = &RuleResult> {
    let found = report.results.iter().filter(|it| it.outcome.is_finding() || it.outcome == Outcome::Error);
    // The reference server has no credentials to ask for, and its fixtures exceed some limits of hosts.
    found.filter(|result| result.rule != "http.authentication" && !result.is_host_limit())
}

#[track_caller]
fn assert_broken(report: &Report, rules: &[&str]) {
    let broken: BTreeSet<_> = findings(report).map(|result| result.rule.as_str()).collect();
    let messages: Vec<_> = findings(report).map(|result| &result.message).collect();
    assert_eq!(broken, rules.iter().copied().collect(), "{messages:#?}");
    assert_eq!(report.reason, None);
}

fn names(result: &RuleResult, url: &Url) -> bool {
    result.findings.iter().any(|finding| finding.found.ends_with(&format!("the instance at {url}")))
}

#[test]
fn one_instance_needs_no_common_key() {
    let report =
        support::check(&[], Transport::Http, |options| options.selection.only = vec!["mrtr/*".into()]);
    assert_broken(&report, &[]);
}

#[tokio::test]
async fn instances_that_share_their_key_are_clean() {
    let (_, report) = check_instances(&[0; 3].map(|_| replica(json!({})))).await;
    assert_broken(&report, &[]);
    assert_eq!(report.verdict, Verdict::Pass);
}

#[tokio::test]
async fn state_under_another_key_breaks_only_the_retry() {
    let stranger = replica(json!({"server": {"state_key": "another key"}}));
    let (urls, report) = check_instances(&[replica(json!({})), replica(json!({})), stranger]).await;
    assert_broken(&report, &["mrtr.retry-self-contained"]);
    let result = findings(&report).next().unwrap();
    // The stranger refuses its neighbour's state, and the first instance refuses the stranger's.
    assert!(names(result, &urls[2]) || names(result, &urls[0]), "{result:#?}");
    assert!(result.subjects.contains(&"test://input-required".into()), "{:?}", result.subjects);
}

#[tokio::test]
async fn lists_that_differ_break_only_their_comparison() {
    let fewer = json!({"server": {"filler": 1, "without": ["test_input_required_result_multi_round"]}});
    let (urls, report) = check_instances(&[replica(json!({})), replica(fewer)]).await;
    let rules = ["tools", "prompts", "resources"].map(|list| format!("{list}.list-same-across-connections"));
    assert_broken(&report, &rules.each_ref().map(String::as_str));
    assert!(findings(&report).all(|result| urls.iter().any(|url| names(result, url))));
}

#[tokio::test]
async fn tools_in_another_order_break_only_the_order() {
    let swap = json!({"/first": "0", "0": "1", "1": "/first"});
    let swapped = json!({"steps": [{"on": "send", "at": "result/tools", "where": {"$len": {"$min": 4}}, "copy": swap}]});
    let (_, report) = check_instances(&[replica(json!({})), replica(swapped)]).await;
    assert_broken(&report, &["tools.list-deterministic-order"]);
}

#[tokio::test]
async fn a_cursor_that_only_its_issuer_knows_breaks_only_the_affinity() {
    let own_cursors = json!({"steps": [
        {"on": "send", "at": "result/nextCursor", "replace": {".": ["^(resourceTemplates@)", "own-$1"]}},
        {"on": "receive", "at": "params/cursor", "replace": {".": ["^own-", ""]}},
    ]});
    let (urls, report) = check_instances(&[replica(json!({})), replica(own_cursors)]).await;
    assert_broken(&report, &["lifecycle.no-connection-affinity"]);
    assert!(names(findings(&report).next().unwrap(), &urls[0]));
}

#[tokio::test]
async fn state_that_each_instance_takes_once_is_used_twice() {
    let tool = json!({"params": {"name": "test_input_required_result_single_use"}});
    let own_record = json!({"steps": [
        {
            "on": "receive",
            "when": {"message": {"params": {"requestState": {"$in": "${shared.used}"}}}},
            "answer": {"error": {"code": -32602, "message": "Used"}},
        },
        {"on": "receive", "where": tool, "add": {"/shared/used": ["${message.params.requestState}"]}},
    ]});
    let instance = || [replica(own_record.clone()), vec![named("state-can-be-replayed")]].concat();
    let (urls, report) = check_instances(&[instance(), instance()]).await;
    assert_broken(&report, &["mrtr.single-use-enforced"]);
    assert_broken(&check(&urls[..1], &["2026-07-28"]).await, &[]);
}

#[tokio::test]
async fn modern_work_reaches_each_instance_and_sessions_stay_on_the_first() {
    let faulty = [replica(json!({})), vec![named("null-error-beside-result")]].concat();
    let urls = [start(&replica(json!({}))).await, start(&faulty).await];
    let report = check(&urls, &["2025-11-25", "2026-07-28"]).await;
    assert_broken(&report, &["jsonrpc.result-xor-error"]);
    assert!(findings(&report).all(|it| it.revision.as_str() == "2026-07-28" && names(it, &urls[1])));
}

#[tokio::test]
async fn the_rerun_command_repeats_the_replica_without_its_secrets() {
    let mut urls = [start(&[]).await, start(&[]).await];
    let plain = urls[1].to_string();
    urls[1].set_query(Some("key=secret-of-the-replica"));
    let report = check(&urls, &["2026-07-28"]).await;
    let rerun = findings(&report).next().unwrap().rerun.as_ref().unwrap();
    let replica = rerun.split("--replica ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(replica.contains(&format!("{plain}?key=")) && replica.contains("ASSAY_KEY"), "{rerun}");
    assert!(!serde_json::to_string(&report).unwrap().contains("secret-of-the-replica"));
}

#[track_caller]
fn assert_no_verdict(report: &Report, beginning: &str) {
    let reason = report.reason.as_deref().unwrap_or_default();
    assert!(reason.starts_with(beginning), "{reason}");
    assert_eq!((report.verdict, findings(report).count()), (Verdict::Incomplete, 0));
}

#[tokio::test]
async fn a_dead_replica_is_one_message() {
    // Bound, so that nobody else gets the port, but not listening.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let dead: Url = format!("http://{}/mcp", socket.local_addr().unwrap()).parse().unwrap();
    let report = check(&[start(&[]).await, dead.clone()], &[]).await;
    assert_no_verdict(&report, &format!("the instance at {dead}: cannot reach the server"));
    assert!(report.results.is_empty());
}

#[tokio::test]
async fn a_replica_that_dies_during_the_run_leaves_no_verdict() {
    let dying =
        json!({"steps": [{"on": "receive", "where": {"method": "tools/call"}, "drop": true, "exit": 1}]});
    let (urls, report) = check_instances(&[replica(json!({})), replica(dying)]).await;
    assert_no_verdict(&report, &format!("the instance at {}: the server stopped answering", urls[1]));
}

#[tokio::test]
async fn each_instance_must_be_modern() {
    let older = replica(json!({"server": {"revisions": "..2025-11-25"}}));
    let (modern, older) = (start(&[]).await, start(&older).await);
    let report = check(&[modern.clone(), older.clone()], &[]).await;
    assert_no_verdict(&report, &format!("the instance at {older}: it does not speak 2026-07-28"));
    assert_no_verdict(&check(&[older, modern], &[]).await, "--replica needs a server that speaks 2026-07-28");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_command_line_takes_replicas_but_not_the_same_instance_twice() {
    let (first, second) = (start(&[]).await.to_string(), start(&[]).await.to_string());
    let exit_code = |replica: &str| {
        let arguments =
            ["check", &first, "--replica", replica, "--strict", "--only", "mrtr.retry-self-contained"];
        Command::new(support::BINARY).args(arguments).output().unwrap().status.code()
    };
    assert_eq!(exit_code(&second), Some(1));
    assert_eq!(exit_code(&first), Some(2));
}
