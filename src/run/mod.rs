//! A whole check: reach the server, find what it speaks, play the plan, judge, and write the record.
//! It reports progress as events and prints nothing.

mod auth;
mod claims;
mod detect;
mod diagnose;
mod fuzz;
mod hosts;
mod inventory;
mod lane;
mod launch;
mod options;
mod origins;
mod own;
mod plan;
mod real_tools;
mod recovery;
mod relisting;
mod replicas;
mod rerun;
mod results;
mod samples;
mod setback;
mod survey;

use std::{sync::Arc, time::Instant};

use futures::{FutureExt, future::try_join_all};

pub use crate::{
    client::Target,
    oauth::{Access, AllowedHost, Client, Grant, TestIssuer},
    scenario::own::OwnScenarios,
    transport::{CommandLine, Limits},
};
pub use fuzz::Fuzz;
pub use options::{CallTools, Options, Selection};
pub use origins::Origins;
pub(crate) use rerun::{opening_words, probing_words};
pub(crate) use survey::{Survey, survey};

use crate::{
    client::Dialer,
    report::{Redactor, Report},
};
use auth::Authority;
use detect::Detection;
use diagnose::NoVerdict;
use lane::{Lane, Schedule};
use launch::Launched;

#[derive(Clone, Debug)]
pub enum Event {
    /// What the run is busy with before it has a plan.
    Preparing(&'static str),
    /// The run waits for a person to open this in a browser.
    SignIn(url::Url),
    Planned {
        scenarios: usize,
    },
    Played {
        scenario: &'static str,
    },
}

/// What a run has got so far. It is kept outside the work, so that a run cut short still has a report.
#[derive(Default)]
struct Progress {
    launched: Option<Launched>,
    detection: Option<Detection>,
    lanes: Vec<Arc<Lane>>,
    skipped: real_tools::Skipped,
    notice: Option<String>,
    offer: Option<survey::Offer>,
}

/// What is done once the server is up.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Check,
    Survey { without: &'a [&'a str] },
}

/// A runtime for [`check`]. It has one thread: we mostly wait, and the server needs the cores more than we do.
pub fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Checks the server. If `interrupt` resolves first, the report covers what was done by then.
/// Either way, every session and process of ours has ended when this returns.
pub async fn check(
    options: &Options,
    on_event: &(dyn Fn(Event) + Sync),
    interrupt: impl Future<Output = ()>,
) -> Report {
    perform(options, Goal::Check, on_event, interrupt).await.0
}

async fn perform(
    options: &Options,
    goal: Goal<'_>,
    on_event: &(dyn Fn(Event) + Sync),
    interrupt: impl Future<Output = ()>,
) -> (Report, Option<survey::Offer>, Redactor) {
    let started = Instant::now();
    let mut progress = Progress::default();
    let dialer = Dialer::new(options.target.clone(), &options.replicas, options.limits.clone());
    let stopped = match &dialer {
        Ok(dialer) => {
            let stopped = tokio::select! {
                biased;
                () = interrupt => Some("the run was interrupted".to_owned().into()),
                reason = dialer.allowance.halted() => Some(reason.into()),
                () = tokio::time::sleep(options.limits.run) => Some(options.limits.past_run().into()),
                outcome = work_with_access(options, goal, dialer, &mut progress, on_event) => outcome.err(),
            };
            if let Some(NoVerdict { reason, .. }) = &stopped {
                dialer.allowance.halt(reason.clone());
            }
            dialer.close_all().await;
            stopped
        }
        Err(error) => Some(error.clone().into()),
    };
    let stopped = match &progress.launched {
        Some(launched) => launched.stop(stopped).await,
        None => stopped,
    };
    let mut report = results::report(
        options,
        progress.detection.as_ref(),
        &progress.lanes,
        dialer.as_ref().ok(),
        &progress.skipped,
        stopped,
        started.elapsed(),
    );
    report.notices.extend(progress.notice);
    (report, progress.offer, results::redactor(options, dialer.as_ref().ok()))
}

async fn work_with_access(
    options: &Options,
    goal: Goal<'_>,
    dialer: &Dialer,
    progress: &mut Progress,
    on_event: &(dyn Fn(Event) + Sync),
) -> Result<(), NoVerdict> {
    let Some((authority, renewal)) = Authority::new(options, dialer)? else {
        return work(options, goal, dialer, None, progress, on_event).await;
    };
    tokio::select! {
        outcome = work(options, goal, dialer, Some(&authority), progress, on_event) => outcome,
        failure = renewal.failure(&authority) => Err(failure),
    }
}

async fn work(
    options: &Options,
    goal: Goal<'_>,
    dialer: &Dialer,
    authority: Option<&Authority<'_>>,
    progress: &mut Progress,
    on_event: &(dyn Fn(Event) + Sync),
) -> Result<(), NoVerdict> {
    if let Some(pattern) = options.selection.idle_pattern(&options.scenarios) {
        return Err(format!("nothing was selected: {pattern}").into());
    }
    on_event(Event::Preparing("waiting for the server"));
    if let (Target::Url { url, launch: Some(command), .. }, Some(authority)) = (&options.target, authority) {
        let command = &authority.brief(command);
        let launched = progress.launched.insert(Launched::start(command, url, &options.limits).await?);
        for url in [url].into_iter().chain(&options.replicas) {
            launched.wait_until_listening(url).await?;
        }
    }
    if let Some(authority) = authority {
        authority.sign_in(on_event).await?;
    }
    if let Goal::Survey { without } = goal {
        progress.offer = Some(survey::take(options, dialer, without).await?);
        return Ok(());
    }
    let detected = match options.fuzz {
        Some(_) => fuzz::detect_newest(dialer, options).await,
        None => detect::detect(dialer, &options.wanted()).await,
    };
    let detection = match (detected, authority) {
        (Err(failure), Some(authority)) => {
            return Err(authority.locked_out(failure, &mut progress.lanes).await);
        }
        (detected, _) => &*progress.detection.insert(detected?),
    };
    on_event(Event::Preparing("reading what the server offers"));
    let lanes = detection.accepted.iter().map(async |accepted| {
        let reopened = if dialer.is_serial() { Some(accepted.reopen(dialer).await?) } else { None };
        Lane::prepare(options, detection, reopened.as_ref().unwrap_or(accepted)).await
    });
    let (mut lanes, further) =
        tokio::try_join!(dialer.each(lanes), replicas::prepare(options, dialer, detection))?;
    lanes.extend(further);
    replicas::compare(&mut lanes);
    authority.inspect(|authority| authority.inform(&mut lanes));
    progress.lanes = lanes.into_iter().map(Arc::new).collect();
    real_tools::find_players(options, &progress.lanes)?;
    progress.skipped = real_tools::account_for(&options.call_tools, &progress.lanes)?;
    let schedule =
        Schedule::new(dialer, progress.launched.as_ref(), &progress.lanes, options.jobs(), on_event);
    if let Some(fuzz) = &options.fuzz {
        return schedule.fuzz(options, fuzz, &mut progress.skipped).await;
    }
    let mut plans: Vec<_> =
        progress.lanes.iter().map(|lane| plan::plan(options, lane, &progress.lanes)).collect();
    replicas::deal(&progress.lanes, &mut plans);
    let scenarios = plans.iter().map(Vec::len).sum::<usize>() + own::count(options, &progress.lanes);
    on_event(Event::Planned { scenarios });
    // One lane's trouble does not stop the others.
    let runs = progress
        .lanes
        .iter()
        .zip(&plans)
        .map(|(lane, jobs)| schedule.run(lane, jobs).map(Ok::<_, NoVerdict>));
    let outcomes = dialer.each(runs).await?;
    let outcomes = progress.lanes.iter().zip(outcomes);
    let mut shared = outcomes
        .map(|(lane, outcome)| outcome.map_err(|it| replicas::blame(options, lane.instance(), it)))
        .collect::<Result<Vec<_>, _>>()?;
    schedule.run_own(options, &mut shared, &mut progress.skipped).await?;
    schedule.run_alone(&plans, &mut shared, &mut progress.skipped).await?;
    try_join_all(progress.lanes.iter().zip(&shared).map(|(lane, shared)| lane.relist(shared))).await?;
    if let Some(authority) = authority {
        progress.notice = authority.examine(detection, &progress.lanes).await?;
    }
    Ok(())
}
