//! Tasks that we run for the server, as a client of 2025-11-25 may. We never announce their status.

use std::time::{Duration, SystemTime};

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::spec::{
    message::{self, INVALID_PARAMS},
    task::{self, META_RELATED_TASK},
};

/// Scenarios count the polls that fit into the one at the pace of the other.
const WORK: Duration = Duration::from_millis(200);
const POLL_INTERVAL_MS: u64 = 100;
/// It does not survive trimming, or decoding as part of a URL. Scenarios look for it.
const CURSOR: &str = " assay cursor/+=%20";

/// How a task of ours goes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    Finishes,
    /// It shows `input_required` until its result is asked for.
    NeedsInput,
    Endless,
}

#[derive(Default)]
pub(super) struct Hosted(Vec<Task>);

struct Task {
    id: String,
    course: Course,
    created: DateTime<Utc>,
    /// When it completes, once that is known.
    due: Option<Instant>,
    cancelled: bool,
    result: Value,
}

pub(super) enum Reply {
    Result(Value),
    Error(Value),
    /// A result that is not to be sent before this time.
    Due(Instant, Value),
    Never,
}

impl Task {
    fn status(&self) -> &'static str {
        match self.due {
            _ if self.cancelled => "cancelled",
            Some(due) if due <= Instant::now() => "completed",
            None if self.course == Course::NeedsInput => "input_required",
            _ => "working",
        }
    }

    fn shown_as(&self, status: &str) -> Value {
        json!({
            "taskId": self.id,
            "status": status,
            "createdAt": self.created,
            "lastUpdatedAt": self.created,
            "ttl": null,
            "pollInterval": POLL_INTERVAL_MS,
        })
    }
}

fn refusal(message: &str) -> Reply {
    Reply::Error(json!({"code": INVALID_PARAMS, "message": message}))
}

impl Hosted {
    /// Begins a task that ends in this result, and gives its handle.
    pub fn begin(&mut self, course: Course, mut result: Value) -> Reply {
        let id = format!("assay-task-{:032x}", fastrand::u128(..));
        result["_meta"][META_RELATED_TASK] = json!({"taskId": id});
        let due = (course == Course::Finishes).then(|| Instant::now() + WORK);
        let task = Task { id, course, created: SystemTime::now().into(), due, cancelled: false, result };
        let handle = json!({"task": task.shown_as("working")});
        self.0.push(task);
        Reply::Result(handle)
    }

    /// `None` for a request that is not about tasks.
    pub fn serve(&mut self, request: &Value) -> Option<Reply> {
        let (method, params) = (message::method(request)?, &request["params"]);
        if method == task::LIST {
            let all: Vec<_> = self.0.iter().map(|task| task.shown_as(task.status())).collect();
            return Some(match params.get("cursor") {
                None => Reply::Result(json!({"tasks": [], "nextCursor": CURSOR})),
                Some(cursor) if cursor == CURSOR => Reply::Result(json!({"tasks": all})),
                Some(_) => refusal("Invalid cursor"),
            });
        }
        if ![task::GET, task::CANCEL, task::RESULT].contains(&method) {
            return None;
        }
        let Some(task) = self.0.iter_mut().find(|task| params["taskId"] == task.id) else {
            return Some(refusal("There is no such task"));
        };
        Some(match (method, task.status()) {
            (task::GET, status) => Reply::Result(task.shown_as(status)),
            (task::CANCEL, "completed") | (_, "cancelled") => refusal("The task has ended"),
            (task::CANCEL, _) => {
                task.cancelled = true;
                Reply::Result(task.shown_as("cancelled"))
            }
            _ if task.course == Course::Endless => Reply::Never,
            _ => Reply::Due(*task.due.get_or_insert_with(Instant::now), task.result.clone()),
        })
    }
}
