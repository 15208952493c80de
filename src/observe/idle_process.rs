//! What a stdio server does with no request outstanding: it stays quiet, and exits when its input ends.

use std::{ops::Range, time::Duration};

use super::Conversation;
use crate::{
    finding::{Breach, Gap, Ledger},
    spec::{
        Era, Transport,
        message::{CANCELLED, Kind},
        schema::Sender,
    },
    transport::{Direction, Ending, Intent},
};

const SCOPED: &str = "stdio.notifications-scoped";
const EXITS: &str = "stdio.exit-on-eof";
/// What the server wrote before it read our cancellation may arrive this much later.
const CANCELLATION_RACE: Duration = Duration::from_secs(1);

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    if conversation.transport != Transport::Stdio || conversation.revision.era() != Era::Modern {
        return;
    }
    let busy = busy_times(conversation);
    for (method, notification) in conversation.notifications() {
        let scoped = method == CANCELLED || busy.iter().any(|time| time.contains(&notification.frame.index));
        let breach = (!scoped).then(|| {
            let expected = "notifications only while a request or a subscription is open";
            conversation.breach(notification, expected, format!("{method} with nothing open"))
        });
        ledger.judge(SCOPED, breach);
    }
    exit(conversation, ledger);
}

/// For each request, the part of the transcript in which the server may still have been at work on it.
fn busy_times(conversation: &Conversation) -> Vec<Range<usize>> {
    let requests = conversation.from(Sender::Client).filter(|message| message.kind == Kind::Request);
    let after_race =
        |at: Duration| conversation.frames.partition_point(|frame| frame.at < at + CANCELLATION_RACE);
    requests
        .map(|request| {
            let end = match (conversation.responses(request).next(), conversation.cancellation(request)) {
                (Some(response), _) => response.frame.index,
                (None, Some(cancellation)) => after_race(cancellation.frame.at),
                (None, None) if request.frame.intent() == Some(Intent::Flawed) => {
                    after_race(request.frame.at)
                }
                (None, None) => usize::MAX,
            };
            request.frame.index..end
        })
        .collect()
}

fn exit(conversation: &Conversation, ledger: &mut Ledger) {
    let mut ends = conversation.frames.iter().filter(|frame| frame.ending().is_some());
    // Unless the server had gone already, or never answered.
    let Some(eof) = ends.next().filter(|end| end.direction == Direction::Sent) else { return };
    let mut requests =
        conversation.from(Sender::Client).filter(|it| it.kind == Kind::Request && it.is_proper());
    if conversation.first_response.is_none() {
        return;
    }
    let outstanding = requests
        .any(|it| conversation.responses(it).next().is_none() && conversation.cancellation(it).is_none());
    match ends.find(|end| end.ending() == Some(&Ending::Killed)) {
        None => ledger.judge(EXITS, None),
        Some(_) if outstanding => {
            ledger.untested(EXITS, Gap::new("a request was still open when the input ended"))
        }
        Some(killed) => {
            let found = format!("a process that still ran {:.0} s later", (killed.at - eof.at).as_secs_f32());
            let evidence = vec![eof.clone(), killed.clone()];
            ledger.judge(EXITS, Some(Breach::new("an exit once stdin is closed", found, evidence)));
        }
    }
}
