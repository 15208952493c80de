//! `serve`.

use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{Exit, Outcome, arguments::ServeArguments, output};
use crate::{
    reference::{Fault, Server, faults},
    report::terminal::{BOLD, Page},
};

pub async fn serve(arguments: ServeArguments) -> Outcome {
    if arguments.list_faults {
        output::print(&if arguments.json { fault_array() } else { fault_list() });
        return Ok(Exit::Pass);
    }
    let server = Server::new(arguments.fault);
    let served = match arguments.http {
        None => server.serve_stdio().await,
        Some(address) => {
            let listener = TcpListener::bind(&address)
                .await
                .map_err(|error| format!("cannot listen on {address}: {error}"))?;
            let address = listener.local_addr().map_err(|error| error.to_string())?;
            eprintln!("Streamable HTTP at http://{address}/mcp, HTTP+SSE at http://{address}/sse");
            server.trusting(std::env::var("MCP_ASSAY_ISSUER").ok()).serve_http(listener).await
        }
    };
    served.map(|()| Exit::Pass).map_err(|error| error.to_string())
}

fn fault_array() -> String {
    let entry = |fault: &Fault| {
        json!({
            "name": fault.name,
            "about": fault.about,
            "trips": fault.trips,
            "call_tools": fault.call_tools,
            "revisions": fault.revisions.iter().collect::<Vec<_>>(),
            "transports": fault.transports,
        })
    };
    format!("{:#}\n", faults().iter().map(entry).collect::<Value>())
}

fn fault_list() -> String {
    let mut page = Page::new(output::width());
    for fault in faults() {
        let effect = if fault.trips.is_empty() {
            "legal".into()
        } else {
            format!("breaks {}", fault.trips.join(", "))
        };
        page.line(format!("{BOLD}{}{BOLD:#} ({effect})", fault.name));
        page.wrapped("    ", &fault.about);
    }
    page.into_text()
}
