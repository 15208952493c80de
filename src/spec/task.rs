//! Reading a task in either design: that of 2025-11-25, and the extension that replaces it.

use serde_json::Value;

use super::message::declares;

pub const EXTENSION: &str = "io.modelcontextprotocol/tasks";
pub const META_RELATED_TASK: &str = "io.modelcontextprotocol/related-task";

pub const GET: &str = "tasks/get";
pub const RESULT: &str = "tasks/result";
pub const UPDATE: &str = "tasks/update";
pub const CANCEL: &str = "tasks/cancel";
pub const LIST: &str = "tasks/list";

pub fn declares_extension(capabilities: &Value) -> bool {
    declares(capabilities, &format!("extensions.{EXTENSION}"))
}

pub fn id(task: &Value) -> Option<&str> {
    task["taskId"].as_str()
}

/// The task in a result: under `task` in a handle of 2025-11-25, and otherwise the result itself. A tool's own output
/// may have members of these names, but it has `content` too.
pub fn in_result(result: &Value) -> Option<&Value> {
    let is_task = |it: &&Value| id(it).is_some() && it.get("status").is_some();
    let is_output = result.get("content").is_some() && result["resultType"] != "task";
    [&result["task"], result].into_iter().find(is_task).filter(|_| !is_output)
}

pub fn is_over(task: &Value) -> bool {
    matches!(task["status"].as_str(), Some("completed" | "failed" | "cancelled"))
}
