//! The other direction of 2025-11-25: tasks that the client runs for us.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::reference::server::{call::Call, script::Halt};

const REPLY_LIMIT: Duration = Duration::from_secs(60);
const DEFAULT_POLL_MS: u64 = 500;
const MOST_PAGES: usize = 100;

#[derive(Deserialize)]
pub struct Delegation {
    /// Of `sampling/createMessage`.
    params: Value,
    /// After this the task is cancelled.
    patience_ms: u64,
}

impl Call<'_> {
    async fn request(&self, method: &str, params: Value) -> Result<Value, Halt> {
        let response =
            self.peer.ask(&json!({"method": method, "params": params}), REPLY_LIMIT, self.outlet).await;
        let result = response.and_then(|mut response| response.get_mut("result").map(Value::take));
        result.ok_or_else(|| Halt::Failed(format!("The client gave no result for {method}")))
    }

    /// Has the client sample, as a task if it can, and gives its result.
    pub async fn sample_as_task(
        &self,
        Delegation { mut params, patience_ms }: Delegation,
    ) -> Result<Value, Halt> {
        self.require(["sampling"])?;
        if self.declares("tasks/requests/sampling/createMessage") {
            params["task"] = json!({});
        }
        let deadline = Instant::now() + Duration::from_millis(patience_ms);
        let answer = self.request("sampling/createMessage", params).await?;
        let Some(mut task) = answer.get("task").cloned() else { return Ok(answer) };
        let named = json!({"taskId": task["taskId"]});
        while task["status"] == "working" {
            if Instant::now() >= deadline {
                self.require(["tasks/cancel"])?;
                self.request("tasks/cancel", named).await?;
                return Err(Halt::Failed("The client's task took too long".into()));
            }
            let interval = Duration::from_millis(task["pollInterval"].as_u64().unwrap_or(DEFAULT_POLL_MS));
            sleep(interval.min(deadline.saturating_duration_since(Instant::now()))).await;
            task = self.request("tasks/get", named.clone()).await?;
        }
        self.request("tasks/result", named).await
    }

    pub async fn count_client_tasks(&self) -> Result<usize, Halt> {
        self.require(["tasks/list"])?;
        let (mut count, mut params) = (0, json!({}));
        for _ in 0..MOST_PAGES {
            let page = self.request("tasks/list", params).await?;
            count += page["tasks"].as_array().map_or(0, Vec::len);
            let Some(cursor) = page.get("nextCursor") else { break };
            params = json!({"cursor": cursor});
        }
        Ok(count)
    }
}
