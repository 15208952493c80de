//! What a server may send before the handshake is done, and the capabilities that bind it afterwards.

use super::{Conversation, conversation::Message};
use crate::{
    finding::{Gap, Ledger},
    spec::{
        Era, Transport,
        message::{self, Kind, declares},
        schema::{Sender, method_kind},
    },
};

const INITIALIZE_FIRST: &str = "lifecycle.initialize-first";
const NO_EARLY_REQUESTS: &str = "lifecycle.no-early-requests";
/// Each binds other revisions.
const CAPABILITIES_RESPECTED: [&str; 2] =
    ["lifecycle.capabilities-respected", "lifecycle.capabilities-respected-should"];

/// The methods that a server may use only once this side has declared this capability.
const GATED: [(&str, Sender, &str); 7] = [
    ("sampling/createMessage", Sender::Client, "sampling"),
    ("roots/list", Sender::Client, "roots"),
    ("elicitation/create", Sender::Client, "elicitation"),
    ("notifications/tools/list_changed", Sender::Server, "tools.listChanged"),
    ("notifications/prompts/list_changed", Sender::Server, "prompts.listChanged"),
    ("notifications/resources/list_changed", Sender::Server, "resources.listChanged"),
    ("notifications/resources/updated", Sender::Server, "resources.subscribe"),
];

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    if conversation.revision.era() == Era::Handshake {
        before_initialize(conversation, ledger);
        before_initialized(conversation, ledger);
        capabilities(conversation, ledger);
    }
}

/// Where in the transcript we first sent this method, or past its end.
fn sent_at(conversation: &Conversation, method: &str) -> usize {
    let mut ours = conversation.from(Sender::Client);
    ours.find(|it| message::method(it.value) == Some(method)).map_or(usize::MAX, |it| it.frame.index)
}

fn calls<'c, 'a>(conversation: &'c Conversation<'a>) -> impl Iterator<Item = (&'c Message<'a>, &'a str)> {
    let calls = conversation.from(Sender::Server).filter(|message| message.kind != Kind::Response);
    calls.filter_map(|call| Some((call, message::method(call.value)?)))
}

/// What a server says unprompted as it starts comes before its first response. If we had sent `initialize` by then,
/// it may have read that, and only `lifecycle/no-initialize` can tell.
fn before_initialize(conversation: &Conversation, ledger: &mut Ledger) {
    let first_call =
        calls(conversation).find(|(_, method)| !["ping", "notifications/message"].contains(method));
    match (first_call, conversation.first_response) {
        (Some((call, method)), _) if call.frame.index < sent_at(conversation, "initialize") => {
            let breach = conversation.breach(call, "only pings and log messages before initialize", method);
            ledger.judge(INITIALIZE_FIRST, Some(breach));
        }
        (Some((call, method)), Some(response)) if call.frame.index < response => {
            let reason =
                format!("{method} came before the first response, and initialize may have prompted it");
            ledger.untested(INITIALIZE_FIRST, Gap::new(reason));
        }
        (_, Some(_)) => ledger.judge(INITIALIZE_FIRST, None),
        (_, None) => {}
    }
}

/// The rule passes only where `lifecycle/slow-start` holds the notification back.
fn before_initialized(conversation: &Conversation, ledger: &mut Ledger) {
    let early = sent_at(conversation, "initialize")..sent_at(conversation, "notifications/initialized");
    let requests = calls(conversation).filter(|(call, method)| {
        call.kind == Kind::Request && *method != "ping" && early.contains(&call.frame.index)
    });
    for (request, method) in requests.filter(|(_, method)| !method.starts_with("notifications/")) {
        let breach =
            conversation.breach(request, "no request but ping before notifications/initialized", method);
        ledger.judge(NO_EARLY_REQUESTS, Some(breach));
    }
}

fn capabilities(conversation: &Conversation, ledger: &mut Ledger) {
    let Some(handshake) = conversation.handshake() else { return };
    let mut judge =
        |breach: Option<_>| CAPABILITIES_RESPECTED.iter().for_each(|rule| ledger.judge(rule, breach.clone()));
    let client = conversation.client_capabilities(handshake);
    for (call, method) in calls(conversation).filter(|(call, _)| call.frame.index > handshake.frame.index) {
        let Some((_, side, capability)) = GATED.iter().find(|gated| gated.0 == method) else { continue };
        let (declared, who) = match side {
            Sender::Client => (client, "client"),
            Sender::Server => (conversation.server_capabilities(), "server"),
        };
        // A method of a later revision has a rule of its own.
        let exists = method_kind(conversation.revision, Sender::Server, method).is_some();
        if exists && declared.is_object() && !declares(declared, capability) {
            let expected = format!("no {method}, since the {who} did not declare {capability}");
            judge(Some(conversation.breach(call, expected, method)));
        }
    }
    // Restraint shows only towards a client that lacks something, once the session is under way.
    let under_way = sent_at(conversation, "notifications/initialized");
    let served = |request: &Message| {
        request.frame.index > under_way && conversation.responses(request).next().is_some()
    };
    if !declares(client, "roots") && conversation.from(Sender::Client).any(served) {
        judge(None);
    } else if conversation.transport == Transport::Stdio {
        let gap = Gap {
            unlock: Some("check one revision at a time, with --revision".into()),
            ..Gap::new("to spare launches, a client that declares nothing tries the newest revision only")
        };
        CAPABILITIES_RESPECTED.iter().for_each(|rule| ledger.untested(rule, gap.clone()));
    }
}
