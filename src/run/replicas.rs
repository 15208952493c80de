//! Several instances of one server. Each has a lane of its own for the modern revision, with its own inventory, so
//! that no ordinary scenario mixes the answers of two. Only the scenarios written for that cross between them.

use std::{collections::HashSet, sync::Arc};

use futures::future::try_join_all;
use serde_json::{Value, json};
use url::Url;

use super::{
    Lane, NoVerdict, Options, Target,
    claims::claims_modern,
    detect::{Accepted, Detection},
    diagnose::explain,
    plan::Job,
};
use crate::{
    client::{Dialer, LISTS, Profile},
    finding::Ledger,
    report::Redactor,
    scenario::Scenario,
    spec::{Era, Revision, Transport},
    transport::FrameKind,
};

/// The further instances' lanes, if there is work for them. Each must answer as the first did.
pub(super) async fn prepare(
    options: &Options,
    dialer: &Dialer,
    detection: &Detection,
) -> Result<Vec<Lane>, NoVerdict> {
    let wanted = options.wanted().into_iter().rfind(|revision| revision.era() == Era::Modern);
    let Some(revision) = wanted.filter(|_| !options.replicas.is_empty()) else { return Ok(Vec::new()) };
    let spoken = detection.accepted.iter().any(|accepted| accepted.revision == revision);
    if !spoken || detection.transport != Transport::Http {
        return Err(format!("--replica needs a server that speaks {revision} over Streamable HTTP").into());
    }
    let instances = (1..=options.replicas.len()).map(|instance| async move {
        let accepted = open(dialer, revision, instance).await.map_err(|it| blame(options, instance, it))?;
        let mut own = options.clone();
        if let Target::Url { url, .. } = &mut own.target {
            url.clone_from(&options.replicas[instance - 1]);
        }
        Lane::prepare(&own, detection, &accepted).await
    });
    try_join_all(instances).await
}

async fn open(dialer: &Dialer, revision: Revision, instance: usize) -> Result<Accepted, NoVerdict> {
    let connection = dialer.dial(Transport::Http, Profile { instance, ..Profile::new(revision) }).await?;
    let opening = connection.open().await?;
    let greeting = &opening.greeting;
    if claims_modern(revision, greeting, None) {
        return Ok(Accepted { revision, connection, opening, refused: None });
    }
    Err(match greeting.response() {
        Some(_) if !matches!(greeting.status(), Some(401 | 403)) => {
            format!("it does not speak {revision}: server/discover got {}", greeting.summary()).into()
        }
        _ => explain(&connection, greeting).await,
    })
}

/// Gives the lanes of all instances the variable `alike`: the roles and lists that they have in common.
pub(super) fn compare(lanes: &mut [Lane]) {
    let Some(revision) = lanes.iter().find(|lane| lane.instance() > 0).map(|lane| lane.revision) else {
        return;
    };
    let mut instances: Vec<_> = lanes.iter_mut().filter(|lane| lane.revision == revision).collect();
    let first = &instances[0];
    let roles = first.fact("roles").as_object().into_iter().flatten().map(|(name, _)| name);
    let roles: Vec<_> =
        roles.filter(|name| instances.iter().all(|it| it.fact("roles").get(name).is_some())).collect();
    let keys = |lane: &'_ Lane, list| -> HashSet<Value> {
        lane.fact(list)["keys"].as_array().into_iter().flatten().cloned().collect()
    };
    let lists = LISTS.iter().map(|list| list.name);
    let lists: Vec<_> =
        lists.filter(|list| instances.iter().all(|it| keys(it, list) == keys(first, list))).collect();
    let alike = json!({"roles": roles, "lists": lists});
    for lane in &mut instances {
        lane.inventory.facts.insert("alike".into(), alike.clone().into());
    }
}

/// Leaves each scenario to one of the instances that can play it, in turn. One that crosses starts from each.
/// The turn depends on the scenario alone, so a rerun of one rule meets the same instance.
pub(super) fn deal(lanes: &[Arc<Lane>], plans: &mut [Vec<Job>]) {
    let Some(replica) = lanes.iter().find(|lane| lane.instance() > 0) else { return };
    let plans = lanes.iter().zip(plans).filter(|(lane, _)| lane.revision == replica.revision);
    let mut plans: Vec<_> = plans.map(|(_, plan)| plan).collect();
    let dealt =
        Scenario::all().iter().filter(|it| it.runs_on(replica.revision, replica.transport) && !it.crosses());
    for (turn, scenario) in dealt.enumerate() {
        let is_its = |job: &Job| job.scenario.id == scenario.id;
        let mut able: Vec<_> = plans.iter_mut().filter(|plan| plan.iter().any(is_its)).collect();
        if !able.is_empty() {
            able.remove(turn % able.len());
            able.into_iter().for_each(|plan| plan.retain(|job| !is_its(job)));
        }
    }
}

/// Says which instance it was, if there are several.
pub(super) fn blame(options: &Options, instance: usize, failure: NoVerdict) -> NoVerdict {
    match url_of(options, instance) {
        Some(url) => NoVerdict { reason: format!("{}: {}", name(url), failure.reason), ..failure },
        None => failure,
    }
}

/// Adds to each breach the instance that answered: that of its last request, or else the lane's.
pub(super) fn attribute(options: &Options, lane: &Lane, ledger: &mut Ledger) {
    let Some(own) = url_of(options, lane.instance()).filter(|_| lane.revision.era() == Era::Modern) else {
        return;
    };
    for breach in ledger.breaches_mut() {
        let asked = breach.evidence.iter().rev().find_map(|frame| match &frame.kind {
            FrameKind::Request { url, .. } => Some(url),
            _ => None,
        });
        breach.found += &format!(", from {}", name(asked.unwrap_or(own)));
    }
}

fn url_of(options: &Options, instance: usize) -> Option<&Url> {
    let Target::Url { url, .. } = &options.target else { return None };
    std::iter::once(url).chain(&options.replicas).nth(instance).filter(|_| !options.replicas.is_empty())
}

fn name(url: &Url) -> String {
    format!("the instance at {}{}", url.origin().ascii_serialization(), Redactor::default().path(url))
}
