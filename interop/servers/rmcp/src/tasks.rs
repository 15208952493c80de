//! The tasks extension, on the SDK's task manager. `tasks.yaml` gives the tools their roles.

use std::time::Duration;

use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::*,
    serde_json::{self, json},
    service::RequestContext,
    task_manager::{TaskContext, TaskExit, TaskManager, TaskOptions},
};

const TOOLS: [&str; 8] = ["direct", "quick", "slow", "refuse", "crash", "ask", "ask_two", "ask_in_turn"];

#[derive(Clone, Default)]
pub struct Jobs(TaskManager);

fn text(text: &str) -> Vec<ContentBlock> {
    vec![ContentBlock::text(text)]
}

async fn ask(task: &TaskContext, key: &str) -> Result<(), TaskExit> {
    let form = json!({"type": "object", "properties": {key: {"type": "string"}}});
    let request = json!({"method": "elicitation/create", "params": {"message": "Say something.", "requestedSchema": form}});
    task.request_input(key, serde_json::from_value(request).expect("it is an input request")).await.map(drop)
}

async fn work(tool: &str, task: &TaskContext) -> Result<CallToolResult, TaskExit> {
    match tool {
        "quick" => tokio::time::sleep(Duration::from_millis(50)).await,
        "slow" => tokio::time::sleep(Duration::from_secs(30)).await,
        "refuse" => return Ok(CallToolResult::error(text("Refused."))),
        "crash" => return Err(ErrorData::internal_error("Crashed", None).into()),
        "ask" => ask(task, "first").await?,
        "ask_two" => _ = tokio::try_join!(ask(task, "first"), ask(task, "second"))?,
        _ => {
            ask(task, "first").await?;
            ask(task, "second").await?;
        }
    }
    Ok(CallToolResult::success(text("Finished.")))
}

impl ServerHandler for Jobs {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().enable_tasks().build())
            .with_server_info(Implementation::new("tasks-rmcp", "1.0.0"))
    }

    async fn list_tools(
        &self,
        page: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        crate::refuse_cursor(page)?;
        let tool = |name| Tool::new(name, "A job.", object(json!({"type": "object"})));
        Ok(ListToolsResult::with_all_items(TOOLS.map(tool).into()))
    }

    /// The SDK refuses a handle for a client that has not declared the extension.
    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = match TOOLS.into_iter().find(|tool| *tool == request.name) {
            None => return Err(ErrorData::invalid_params("Unknown tool", None)),
            Some("direct") => return Ok(CallToolResult::success(text("Done.")).into()),
            Some(tool) => tool,
        };
        let task = self.0.spawn(TaskOptions::new(), move |task| {
            Box::pin(async move {
                tokio::select! {
                    () = task.cancelled() => Err(TaskExit::Cancelled),
                    outcome = work(tool, &task) => outcome,
                }
            })
        });
        Ok(CallToolResponse::Task(CreateTaskResult::new(task)))
    }

    async fn get_task(
        &self,
        request: GetTaskParams,
        _: RequestContext<RoleServer>,
    ) -> Result<GetTaskResult, ErrorData> {
        self.0.get_task(&request.task_id).map(GetTaskResult::new)
    }

    async fn update_task(
        &self,
        request: UpdateTaskParams,
        _: RequestContext<RoleServer>,
    ) -> Result<(), ErrorData> {
        self.0.update_task(&request.task_id, request.input_responses)
    }

    async fn cancel_task(
        &self,
        request: CancelTaskParams,
        _: RequestContext<RoleServer>,
    ) -> Result<(), ErrorData> {
        self.0.cancel_task(&request.task_id)
    }
}
