//! Reading what the server offers, in the newest revision that it speaks. Nothing is judged, and no tool is called.

use std::collections::BTreeMap;

use futures::future::try_join_all;
use serde_json::Value;

use super::{
    Event, Goal, NoVerdict, Options,
    detect::{Detection, detect},
    perform,
};
use crate::{
    client::{Connection, Dialer, LISTS, List, WalkEnd},
    report::{NOTHING_TESTED, Redactor, Report, ServerInfo},
    spec::{
        Era, Revision, Transport,
        message::{METHOD_NOT_FOUND, declares},
    },
};

/// As the server gave it, secrets and all.
pub(crate) struct Offer {
    pub revision: Revision,
    /// The capabilities, the instructions, and each list by its name.
    pub parts: BTreeMap<&'static str, Value>,
    transport: Transport,
    info: Value,
}

pub(crate) struct Survey {
    /// It has no results. Without an offer, it has the reason.
    pub report: Report,
    pub offer: Option<Offer>,
    pub redactor: Redactor,
}

/// The lists that are named in `without` are not asked for.
pub(crate) async fn survey(
    options: &Options,
    without: &[&str],
    on_event: &(dyn Fn(Event) + Sync),
    interrupt: impl Future<Output = ()>,
) -> Survey {
    let (selection, replicas, call_tools, scenarios, origins, hosts, strict) = Default::default();
    let options =
        Options { selection, replicas, call_tools, scenarios, origins, hosts, strict, ..options.clone() };
    let (mut report, offer, redactor) =
        perform(&options, Goal::Survey { without }, on_event, interrupt).await;
    report.reason.take_if(|reason| reason == NOTHING_TESTED);
    let offer = offer.filter(|_| report.reason.is_none());
    report.server = offer.as_ref().map(|Offer { transport, info, .. }| {
        let [name, version] = ["name", "version"].map(|key| info[key].as_str().map(|it| redactor.scrub(it)));
        ServerInfo { name, version, transport: *transport, also_over: Vec::new(), fixtures: false }
    });
    Survey { report, offer, redactor }
}

pub(super) async fn take(options: &Options, dialer: &Dialer, without: &[&str]) -> Result<Offer, NoVerdict> {
    let detection = detect_newest(dialer, &options.wanted()).await?;
    let Some(newest) = detection.accepted.last() else {
        let refusal = detection.declined.last().map(|(revision, said)| format!("{revision}: {said}"));
        let refusal = refusal.unwrap_or("any revision that was asked for".into());
        return Err(format!("the server does not speak {refusal}").into());
    };
    let reopened = if dialer.is_serial() { Some(newest.reopen(dialer).await?) } else { None };
    let accepted = reopened.as_ref().unwrap_or(newest);
    let (greeting, capabilities) = (&accepted.opening.greeting, accepted.opening.capabilities());
    let Some(result) = greeting.result() else {
        let method = greeting.request()["method"].as_str().unwrap_or_default();
        return Err(
            format!("{method} got {}, so we cannot tell what the server offers", greeting.summary()).into()
        );
    };
    let read = async |list: &'static List| {
        let declared = capabilities.is_null() || declares(capabilities, list.capability);
        let items = if declared { items(&accepted.connection, list).await? } else { Vec::new() };
        Ok::<_, String>((list.name, Value::Array(items)))
    };
    let lists = try_join_all(LISTS.iter().filter(|list| !without.contains(&list.name)).map(read)).await?;
    let declared = [("capabilities", capabilities.clone()), ("instructions", result["instructions"].clone())];
    Ok(Offer {
        revision: accepted.revision,
        parts: declared.into_iter().filter(|(name, _)| !without.contains(name)).chain(lists).collect(),
        transport: detection.transport,
        info: accepted.opening.server_info().clone(),
    })
}

/// Each revision that is tried costs a launch, so the older ones wait until the newest of each era is declined.
async fn detect_newest(dialer: &Dialer, wanted: &[Revision]) -> Result<Detection, NoVerdict> {
    let from = wanted.iter().rposition(|revision| revision.era() == Era::Handshake).unwrap_or(0);
    let detection = detect(dialer, &wanted[from..]).await?;
    if detection.accepted.is_empty() && from > 0 {
        detect(dialer, &wanted[..from]).await
    } else {
        Ok(detection)
    }
}

/// All that a client can reach. A list that breaks off is an error, or its other items would seem removed.
async fn items(connection: &Connection, list: &'static List) -> Result<Vec<Value>, String> {
    let walk = connection.walk(list, "inventory").await?;
    let last = &walk.pages[walk.pages.len() - 1];
    let unserved = walk.pages.len() == 1 && last.error().is_some_and(|it| it["code"] == METHOD_NOT_FOUND);
    match walk.end {
        WalkEnd::Limit => Err(walk.limit.unwrap_or_default()),
        WalkEnd::Broken if !unserved => Err(format!("{} got {}", list.method, last.summary())),
        _ => Ok(walk.items().map(|item| item.glance().into_owned()).collect()),
    }
}
