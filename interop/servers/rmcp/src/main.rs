//! A stock server on the Rust SDK. Usage: `stock-rmcp [tasks] stdio | http PORT`.

mod tasks;

use std::{env, error::Error, fs::File, io::Write, sync::Arc};

use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    handler::server::wrapper::Parameters,
    model::*,
    prompt, prompt_handler, prompt_router, schemars,
    service::RequestContext,
    tool, tool_handler, tool_router,
    transport::streamable_http_server::{StreamableHttpService, session::local::LocalSessionManager},
};

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Terms {
    a: i32,
    b: i32,
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Review {
    code: String,
}

#[derive(Clone)]
struct Stock;

#[tool_router]
impl Stock {
    #[tool(description = "Add two numbers.")]
    fn add(&self, Parameters(Terms { a, b }): Parameters<Terms>) -> String {
        record("tool add");
        (i64::from(a) + i64::from(b)).to_string()
    }

    #[tool(description = "Reset the calculator.")]
    fn reset(&self) -> String {
        record("tool reset");
        "Done.".into()
    }
}

#[prompt_router]
impl Stock {
    #[prompt(description = "Ask for a code review.")]
    async fn review(&self, Parameters(Review { code }): Parameters<Review>) -> Vec<PromptMessage> {
        vec![PromptMessage::new_text(Role::User, format!("Review this code: {code}"))]
    }
}

#[tool_handler]
#[prompt_handler]
impl ServerHandler for Stock {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder().enable_tools().enable_prompts().enable_resources();
        ServerConfig::new(capabilities.build()).with_server_info(Implementation::new("stock-rmcp", "1.0.0"))
    }

    async fn list_resources(
        &self,
        page: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        refuse_cursor(page)?;
        Ok(ListResourcesResult::with_all_items(vec![Resource::new("config://app", "config")]))
    }

    async fn list_resource_templates(
        &self,
        page: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        refuse_cursor(page)?;
        let greeting = ResourceTemplate::new("greeting://{name}", "greeting");
        Ok(ListResourceTemplatesResult::with_all_items(vec![greeting]))
    }

    async fn read_resource(
        &self,
        ReadResourceRequestParams { uri, .. }: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let text = match uri.split_once("://") {
            Some(("config", "app")) => "precision=2".into(),
            Some(("greeting", name)) => format!("Hello, {name}!"),
            _ => return Err(ErrorData::resource_not_found(format!("No resource {uri}"), None)),
        };
        Ok(ReadResourceResult::new(vec![ResourceContents::text(text, uri)]).into())
    }
}

/// The SDK leaves the cursors of resource lists to the author, and a lapse here would be held against it.
fn refuse_cursor(page: Option<PaginatedRequestParams>) -> Result<(), ErrorData> {
    page.and_then(|it| it.cursor).map_or(Ok(()), |_| Err(ErrorData::invalid_params("Invalid cursor", None)))
}

/// Appends a line to the journal that the runner reads after a check.
fn record(event: &str) {
    if let Some(path) = env::var_os("INTEROP_JOURNAL") {
        let journal = File::options().create(true).append(true).open(path);
        journal.and_then(|mut file| file.write_all(format!("{event}\n").as_bytes())).expect("write journal");
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    record("launch");
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [kind, rest @ ..] if kind == "tasks" => serve(tasks::Jobs::default(), rest).await,
        arguments => serve(Stock, arguments).await,
    }
}

async fn serve(server: impl ServerHandler + Clone, arguments: &[String]) -> Result<(), Box<dyn Error>> {
    match arguments {
        [transport] if transport == "stdio" => {
            server.serve(rmcp::transport::stdio()).await?.waiting().await?;
        }
        [transport, port] if transport == "http" => {
            let sessions = Arc::new(LocalSessionManager::default());
            let service =
                StreamableHttpService::new(move || Ok(server.clone()), sessions, Default::default());
            let listener = tokio::net::TcpListener::bind(("127.0.0.1", port.parse()?)).await?;
            axum::serve(listener, axum::Router::new().nest_service("/mcp", service)).await?;
        }
        _ => return Err("usage: stock-rmcp [tasks] stdio | http PORT".into()),
    }
    Ok(())
}
