//! Completion results, and whether the answers as a whole agree with the declared capability.

use serde_json::Value;

use super::{Conversation, conversation::Message};
use crate::{
    finding::{Gap, Ledger},
    pattern::brief,
    spec::{
        ABSENT_NAME,
        message::{Kind, declares},
        schema::Sender,
    },
};

const ANSWERED: &str = "completion.answered";
const DECLARED: &str = "completion.capability-declared";
const UNSUPPORTED: &str = "completion.unsupported-method-not-found";
const MOST: &str = "completion.max-100-values";
const TOTAL: &str = "completion.total-covers-values";
const HAS_MORE: &str = "completion.has-more-consistent";
const MOST_VALUES: usize = 100;
const METHOD_NOT_FOUND: i64 = -32601;

pub fn observe(conversation: &Conversation, ledger: &mut Ledger) {
    let responses = conversation.from(Sender::Server).filter(|message| {
        message.kind == Kind::Response
            && conversation.method(message) == Some("completion/complete")
            && conversation.in_force(message)
    });
    let mut answers = Vec::new();
    for response in responses {
        judge_counts(conversation, response, ledger);
        let status = conversation.stream(response).and_then(|stream| stream.status());
        let turned_away = matches!(status, Some(401 | 403 | 429 | 502..=504));
        if conversation.cause(response).is_some_and(Message::is_proper) && !turned_away {
            answers.push(response);
        }
    }
    let capabilities = conversation.server_capabilities();
    if capabilities.is_null() {
        return;
    }
    if declares(capabilities, "completions") {
        judge_declared(conversation, &answers, ledger);
    } else {
        judge_undeclared(conversation, &answers, ledger);
    }
}

fn values<'a>(response: &Message<'a>) -> Option<&'a Vec<Value>> {
    response.value["result"]["completion"]["values"].as_array()
}

fn is_unknown_method(response: &Message) -> bool {
    response.value["error"]["code"] == METHOD_NOT_FOUND
}

fn judge_counts(conversation: &Conversation, response: &Message, ledger: &mut Ledger) {
    let Some(count) = values(response).map(Vec::len) else { return };
    let mut judge = |rule, kept: bool, member, expected: String, found: String| {
        let breach =
            || conversation.breach(response, expected, found).at(format!("/result/completion/{member}"));
        ledger.judge(rule, (!kept).then(breach));
    };
    judge(
        MOST,
        count <= MOST_VALUES,
        "values",
        format!("at most {MOST_VALUES} values"),
        format!("{count} values"),
    );
    let completion = &response.value["result"]["completion"];
    let Some(total) = completion["total"].as_f64() else {
        ledger.not_applicable(TOTAL, "no completion gives a total");
        return ledger.not_applicable(HAS_MORE, "no completion gives a total");
    };
    let covers = total >= count as f64;
    judge(
        TOTAL,
        covers,
        "total",
        format!("a total of at least {count}, the number of values"),
        format!("{total}"),
    );
    match completion["hasMore"].as_bool() {
        Some(has_more) if covers => {
            let remain = total > count as f64;
            let expected = format!("hasMore {remain}, with {count} values of {total}");
            judge(HAS_MORE, has_more == remain, "hasMore", expected, format!("hasMore {has_more}"));
        }
        Some(_) => {}
        None => ledger.not_applicable(HAS_MORE, "no completion gives hasMore beside its total"),
    }
}

/// One result will do, because a server may complete only some references.
fn judge_declared(conversation: &Conversation, answers: &[&Message], ledger: &mut Ledger) {
    ledger.judge(DECLARED, None);
    ledger.not_applicable(UNSUPPORTED, "the server declares completions");
    if answers.iter().any(|answer| answer.value["result"].is_object()) {
        ledger.judge(ANSWERED, None);
    } else if let Some(refusal) = answers.iter().find(|answer| is_unknown_method(answer)) {
        let expected = "a result, since completions are declared";
        ledger.judge(ANSWERED, Some(conversation.breach(refusal, expected, "error -32601")));
    } else {
        ledger.untested(ANSWERED, Gap::new("no argument of a listed prompt or template could be completed"));
    }
}

fn judge_undeclared(conversation: &Conversation, answers: &[&Message], ledger: &mut Ledger) {
    if let Some(suggestion) = answers.iter().find(|answer| values(answer).is_some_and(|it| !it.is_empty())) {
        let expected = "no suggestions from a server that does not declare completions";
        let found = brief(&suggestion.value["result"]["completion"]["values"]);
        ledger.judge(DECLARED, Some(conversation.breach(suggestion, expected, found)));
        return ledger.untested(UNSUPPORTED, Gap::new(format!("reported under {DECLARED}")));
    }
    for rule in [MOST, TOTAL, HAS_MORE] {
        ledger.not_applicable(rule, "the server suggests no completions");
    }
    for answer in answers {
        ledger.judge(DECLARED, None);
        let code = &answer.value["error"]["code"];
        // Where nothing is listed we have to invent a prompt, and it is fair to refuse that first.
        let invented =
            conversation.cause(answer).is_some_and(|it| it.value["params"]["ref"]["name"] == ABSENT_NAME);
        // An error without a code has a rule of its own.
        if invented && *code == -32602 || code.is_null() && !answer.value["error"].is_null() {
            continue;
        }
        let found = if code.is_null() { "a result".into() } else { format!("error {}", brief(code)) };
        let breach =
            || conversation.breach(answer, "error -32601, since completions are not declared", found);
        ledger.judge(UNSUPPORTED, (!is_unknown_method(answer)).then(breach));
    }
}
