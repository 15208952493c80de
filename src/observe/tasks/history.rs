//! Every place where a conversation shows one of the server's tasks, sorted by task.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    finding::Breach,
    observe::{Conversation, conversation::Message},
    pattern::select,
    spec::{
        Era,
        message::{Kind, META_CLIENT_CAPABILITIES},
        schema::Sender,
        task::{self, CANCEL, GET, LIST},
    },
};

pub(super) const CALL: &str = "tools/call";
pub(super) const NOTIFICATION: &str = "notifications/tasks";
const STATUS_NOTIFICATION: &str = "notifications/tasks/status";

pub(super) struct Tasks<'c, 'a> {
    pub conversation: &'c Conversation<'a>,
    /// Whether the design is the extension.
    pub modern: bool,
    /// In order, however broken.
    pub sightings: Vec<Sighting<'c, 'a>>,
    /// By id. An id that two handles bear has none, since we cannot tell which task is meant.
    pub histories: BTreeMap<&'a str, History<'c, 'a>>,
}

/// What a message shows as a task.
#[derive(Clone)]
pub(super) struct Sighting<'c, 'a> {
    pub message: &'c Message<'a>,
    /// Of the message, or of the request that it answers.
    pub method: &'a str,
    pub request: Option<&'c Message<'a>>,
    pub pointer: String,
    pub task: &'a Value,
}

pub(super) struct History<'c, 'a> {
    pub call: &'c Message<'a>,
    /// The handle, and then the others.
    pub sightings: Vec<Sighting<'c, 'a>>,
    /// Our proper requests about it.
    pub requests: Vec<&'c Message<'a>>,
}

impl<'c, 'a> Tasks<'c, 'a> {
    pub fn new(conversation: &'c Conversation<'a>) -> Self {
        let modern = conversation.revision.era() == Era::Modern;
        let theirs = conversation.from(Sender::Server).filter(|message| conversation.in_force(message));
        let sightings: Vec<_> = theirs.flat_map(|message| sightings(conversation, message, modern)).collect();
        let mut histories = BTreeMap::<_, Option<History>>::new();
        for handle in sightings.iter().filter(|it| it.method == CALL) {
            if let (Some(id), Some(call)) = (task::id(handle.task), handle.request) {
                let history = History { call, sightings: vec![handle.clone()], requests: Vec::new() };
                histories.entry(id).and_modify(|shared| *shared = None).or_insert(Some(history));
            }
        }
        let mut histories: BTreeMap<_, _> =
            histories.into_iter().filter_map(|(id, it)| Some((id, it?))).collect();
        for sighting in sightings.iter().filter(|it| it.method != CALL) {
            let history = task::id(sighting.task).and_then(|id| histories.get_mut(id));
            history.into_iter().for_each(|history| history.sightings.push(sighting.clone()));
        }
        for request in conversation.from(Sender::Client).filter(|it| !modern || declares_extension(it)) {
            let history = task::id(&request.value["params"]).and_then(|id| histories.get_mut(id));
            history.filter(|_| request.is_proper()).into_iter().for_each(|it| it.requests.push(request));
        }
        Self { conversation, modern, sightings, histories }
    }

    /// The rule that says the same in the design at hand.
    pub fn rule(&self, name: &str) -> String {
        format!("{}.{name}", if self.modern { "tasks-ext" } else { "tasks" })
    }

    /// `place` is a pointer into the task.
    pub fn breach(
        &self,
        sighting: &Sighting,
        place: &str,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> Breach {
        self.conversation.breach(sighting.message, expected, found).at(format!("{}{place}", sighting.pointer))
    }
}

impl<'c, 'a> History<'c, 'a> {
    /// The first sighting of a final status.
    pub fn end(&self) -> Option<&Sighting<'c, 'a>> {
        self.sightings.iter().filter(|it| task::is_over(it.task)).min_by_key(|it| it.message.place)
    }
}

pub(super) fn declares_extension(request: &Message) -> bool {
    task::declares_extension(&request.value["params"]["_meta"][META_CLIENT_CAPABILITIES])
}

fn sightings<'c, 'a>(
    conversation: &'c Conversation<'a>,
    message: &'c Message<'a>,
    modern: bool,
) -> Vec<Sighting<'c, 'a>> {
    let Some(method) = conversation.method(message) else { return Vec::new() };
    let (request, result) = (conversation.answered(message), &message.value["result"]);
    let asked = request.is_some_and(|it| it.value["params"].get("task").is_some());
    let is_output = result.get("content").is_some();
    let place = match (message.kind, method, modern) {
        (Kind::Response, CALL, true) if result["resultType"] == "task" && task::id(result).is_none() => None,
        (Kind::Response, CALL, true) => {
            task::in_result(result).filter(|it| std::ptr::eq(*it, result)).map(|_| "/result")
        }
        (Kind::Response, CALL, false) if asked && !is_output => Some("/result/task"),
        (Kind::Response, CALL, false) => task::in_result(result).map(|_| "/result/task"),
        (Kind::Response, GET, _) | (Kind::Response, CANCEL, false) => Some("/result"),
        (Kind::Response, LIST, false) => Some("/result/tasks/*"),
        (Kind::Notification, NOTIFICATION, true) | (Kind::Notification, STATUS_NOTIFICATION, false) => {
            Some("/params")
        }
        _ => None,
    };
    // What a server makes of an id that it never issued is a matter for the rules on unknown ids.
    let made_up = request.and_then(|it| task::id(&it.value["params"])).is_some_and(is_made_up);
    let places = place.filter(|_| !made_up).map(|place| select(message.value, place)).unwrap_or_default();
    let tasks = places.into_iter().filter(|(_, task)| task.is_object());
    tasks.map(|(pointer, task)| Sighting { message, method, request, pointer, task }).collect()
}

fn is_made_up(id: &str) -> bool {
    id.contains(crate::spec::UNIQUE_PREFIX)
}
