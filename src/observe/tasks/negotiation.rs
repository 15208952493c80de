//! Tasks come only where both sides have declared them.

use super::history::{CALL, Tasks, declares_extension};
use crate::{
    finding::Ledger,
    pattern::brief,
    spec::{
        message::{self, Kind, declares},
        schema::Sender,
        task,
    },
};

const DECLARED: &str = "tasks.capability-declared";
const REQUESTOR: &str = "tasks.requestor-needs-capability";
const ADVERTISED: &str = "tasks-ext.advertised";
const ONLY_DECLARING: &str = "tasks-ext.only-for-declaring-request";
const ONLY_CALLS: &str = "tasks-ext.only-for-tool-calls";
const RESULT_TYPE: &str = "tasks-ext.create-result-type";

/// What a server may ask a client to run as a task, and the capability for it.
const HOSTED: [(&str, &str); 2] = [
    ("sampling/createMessage", "tasks.requests.sampling.createMessage"),
    ("elicitation/create", "tasks.requests.elicitation.create"),
];

pub(super) fn observe(tasks: &Tasks, ledger: &mut Ledger) {
    let capabilities = tasks.conversation.server_capabilities();
    let (rule, capability) = match tasks.modern {
        true => (ADVERTISED, format!("extensions.{}", task::EXTENSION)),
        false => (DECLARED, "tasks.requests.tools.call".into()),
    };
    let declared = declares(capabilities, &capability);
    // These bind any server, but one without tasks has no way to keep them.
    if !declared && !capabilities.is_null() {
        for rule in
            [rule, REQUESTOR, "tasks.requestor-no-related-task", ONLY_DECLARING, ONLY_CALLS, RESULT_TYPE]
        {
            ledger.not_applicable(rule, &format!("the server does not declare {capability}"));
        }
    }
    for handle in tasks.sightings.iter().filter(|it| it.method == CALL && !capabilities.is_null()) {
        let expected = format!("the capability {capability}, from a server that creates tasks");
        let found = "a task from a server that does not declare it";
        ledger.judge(rule, (!declared).then(|| tasks.conversation.breach(handle.message, expected, found)));
    }
    if tasks.modern { judge_result_types(tasks, ledger) } else { judge_requestor(tasks, ledger) }
}

fn judge_result_types(tasks: &Tasks, ledger: &mut Ledger) {
    let conversation = tasks.conversation;
    let advertised = task::declares_extension(conversation.server_capabilities());
    for response in conversation.from(Sender::Server).filter(|it| conversation.in_force(it)) {
        let result = &response.value["result"];
        let Some(request) = conversation.answered(response).filter(|_| result.is_object()) else { continue };
        let method = message::method(request.value).unwrap_or_default();
        let says_task = result["resultType"] == "task";
        let breach = |expected: &str, found: &str| {
            Some(conversation.breach(response, expected, found).at("/result/resultType"))
        };
        if method == CALL {
            if says_task && !declares_extension(request) {
                let expected =
                    "a result or an error, since this request does not declare the tasks extension";
                ledger.judge(ONLY_DECLARING, breach(expected, "a task"));
            }
            if says_task && task::id(result).is_none() {
                let found = "resultType \"task\" without a taskId at the top level";
                ledger.judge(RESULT_TYPE, breach("resultType \"task\" on a task handle only", found));
            } else if task::in_result(result).is_some() {
                let found = format!("a task handle with the resultType {}", brief(&result["resultType"]));
                ledger.judge(RESULT_TYPE, breach("resultType \"task\"", &found).filter(|_| !says_task));
            }
        } else if !method.starts_with("tasks/") && (says_task || advertised && declares_extension(request)) {
            let expected = "a task in answer to tools/call only";
            ledger.judge(ONLY_CALLS, breach(expected, &format!("a task for {method}")).filter(|_| says_task));
        }
    }
}

fn judge_requestor(tasks: &Tasks, ledger: &mut Ledger) {
    let conversation = tasks.conversation;
    for request in conversation.from(Sender::Server).filter(|it| it.kind == Kind::Request) {
        let hosted = HOSTED.iter().find(|(method, _)| request.value["method"] == *method);
        let declared = conversation.client_capabilities(request);
        if let Some((method, capability)) = hosted
            && request.value["params"]["task"].is_object()
            && declared.is_object()
            && !declares(declared, capability)
        {
            let expected = format!("no task parameter, since the client did not declare {capability}");
            let breach = conversation.breach(request, expected, format!("{method} as a task"));
            ledger.judge(REQUESTOR, Some(breach.at("/params/task")));
        }
    }
}
