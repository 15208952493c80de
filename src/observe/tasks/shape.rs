//! What a task holds. The extension is a draft, so its schema is applied here and not with the revision's own.

use std::sync::LazyLock;

use regex::Regex;

use super::history::{CALL, NOTIFICATION, Sighting, Tasks};
use crate::{
    finding::Ledger,
    pattern::brief,
    spec::{
        message::Kind,
        schema::{Defect, validate_part},
        task::{GET, RESULT},
    },
};

const HAS_RESULT: &str = "tasks-ext.completed-has-result";
const IN_NOTIFICATION: &str = "tasks-ext.notification-shape";

/// A status of the extension, the member that it calls for, and the rule on that.
const PAYLOADS: [(&str, &str, &str); 3] = [
    ("completed", "result", HAS_RESULT),
    ("failed", "error", "tasks-ext.failed-has-error"),
    ("input_required", "inputRequests", "tasks-ext.input-required-has-requests"),
];

/// A calendar, week or ordinal date, perhaps with a time, in the basic or extended form. RFC 3339 adds the space.
static ISO_8601: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"(\d{4}|[+-]\d{6})-?((0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])|W[0-5]\d-?[1-7]|[0-3]\d\d)";
    let time = r"([01]\d|2[0-4])(:?[0-5]\d(:?[0-6]\d)?)?([.,]\d+)?([Zz]|[+-]\d\d(:?\d\d)?)?";
    Regex::new(&format!("(?-u)^{date}([Tt ]{time})?$")).expect("it is a regex")
});

pub(super) fn observe(tasks: &Tasks, ledger: &mut Ledger) {
    for sighting in &tasks.sightings {
        judge_members(tasks, sighting, ledger);
        for member in ["createdAt", "lastUpdatedAt"] {
            let Some(text) = sighting.task[member].as_str() else { continue };
            let breach = (!ISO_8601.is_match(text)).then(|| {
                let expected = format!("an ISO 8601 timestamp as {member}");
                tasks.breach(sighting, &format!("/{member}"), expected, brief(&sighting.task[member]))
            });
            ledger.judge(&tasks.rule("timestamps"), breach);
        }
        if sighting.method == GET && sighting.task["status"] == "failed" {
            let explained = sighting.task["statusMessage"].as_str().is_some_and(|it| !it.trim().is_empty());
            let breach =
                tasks.breach(sighting, "/statusMessage", "a statusMessage", "a failed task without one");
            ledger.judge(&tasks.rule("failed-has-message"), (!explained).then_some(breach));
        }
    }
    if !tasks.modern {
        judge_results(tasks, ledger);
    }
}

fn judge_members(tasks: &Tasks, sighting: &Sighting, ledger: &mut Ledger) {
    let Sighting { task, pointer, method, .. } = sighting;
    let detailed = tasks.modern && *method != CALL;
    let definition = match (tasks.modern, detailed) {
        (false, _) => "Task",
        (true, false) => "ExtensionTask",
        (true, true) => "DetailedTask",
    };
    let revision = tasks.conversation.revision;
    let mut defects = validate_part(revision, definition, pointer, task);
    if detailed && task["status"] == "completed" && task["result"].is_object() {
        defects.extend(validate_part(
            revision,
            "CallToolResult",
            &format!("{pointer}/result"),
            &task["result"],
        ));
    }
    let mut judge = |rule: &str, defects: Vec<Defect>| {
        ledger.judge(rule, None);
        for Defect { pointer, expected, found } in defects {
            let breach =
                tasks.conversation.breach(sighting.message, format!("{expected} at {pointer}"), found);
            ledger.judge(rule, Some(breach.at(pointer)));
        }
    };
    if *method == NOTIFICATION {
        return judge(IN_NOTIFICATION, defects);
    }
    if let Some((_, member, rule)) =
        PAYLOADS.iter().find(|(status, ..)| detailed && task["status"] == *status)
    {
        let place = format!("{pointer}/{member}");
        judge(rule, defects.extract_if(.., |defect| defect.pointer.starts_with(&place)).collect());
    }
    judge(&tasks.rule("task-shape"), defects);
}

/// What `tasks/result` gives for a task that ran to its end is the result of a tool call.
fn judge_results(tasks: &Tasks, ledger: &mut Ledger) {
    let conversation = tasks.conversation;
    for history in tasks.histories.values() {
        let Some(end) = history.end().filter(|end| end.task["status"] != "cancelled") else { continue };
        let requests =
            history.requests.iter().filter(|it| it.value["method"] == RESULT && end.message.precedes(it));
        for response in
            requests.flat_map(|it| conversation.responses(it)).filter(|it| it.kind == Kind::Response)
        {
            let Some(result) = response.value.get("result") else { continue };
            for defect in validate_part(conversation.revision, "CallToolResult", "/result", result) {
                let expected = format!("the tool's result, with {} at {}", defect.expected, defect.pointer);
                let breach = conversation.breach(response, expected, defect.found).at(defect.pointer);
                ledger.judge("tasks.result-is-original", Some(breach));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ISO_8601;

    #[test]
    fn any_form_of_iso_8601_is_a_timestamp() {
        let legal =
            ["2026-07-28T10:00:00Z", "2026-07-28 10:00:00.123456+05:30", "20260728T1000", "2026-W31-2T10"];
        assert!(legal.iter().all(|text| ISO_8601.is_match(text)));
        let others =
            ["1767225600", "1767225600000", "Tue, 28 Jul 2026 10:00:00 GMT", "2026-28-07T10:00:00Z", ""];
        assert!(!others.iter().any(|text| ISO_8601.is_match(text)));
    }
}
