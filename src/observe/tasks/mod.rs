//! Tasks in either design: their shape, their life, their ids, and the messages that belong to them.

mod history;
mod ids;
mod life;
mod negotiation;
mod related;
mod shape;

use super::Conversation;
use crate::{
    finding::{Gap, Ledger},
    spec::{Era, Observe, Rule, message::declares, task},
};

pub fn observe(conversations: &[Conversation], ledger: &mut Ledger) {
    let Some(first) = conversations.first().filter(|it| it.revision.since("2025-11-25")) else { return };
    let mut saw_a_task = false;
    for tasks in conversations.iter().map(history::Tasks::new) {
        saw_a_task |= !tasks.histories.is_empty();
        negotiation::observe(&tasks, ledger);
        shape::observe(&tasks, ledger);
        ids::observe(&tasks, ledger);
        life::observe(&tasks, ledger);
        related::observe(&tasks, ledger);
    }
    if !saw_a_task {
        explain_idleness(first, ledger);
    }
}

/// Says what would give an occasion to the rules that are judged on any task.
fn explain_idleness(conversation: &Conversation, ledger: &mut Ledger) {
    let capabilities = &conversation.known.server["capabilities"];
    let makes_tasks = match conversation.revision.era() {
        Era::Handshake => declares(capabilities, "tasks.requests.tools.call"),
        Era::Modern => task::declares_extension(capabilities),
    };
    let is_about_tasks = |rule: &&Rule| rule.id.starts_with("tasks") || rule.id.starts_with("progress.task-");
    for rule in
        Rule::checked().filter(|rule| makes_tasks && rule.observe == Observe::Wire).filter(is_about_tasks)
    {
        ledger.untested(&rule.id, Gap::for_want_of_a_role("it shows only in a task, and none was started"));
    }
}
