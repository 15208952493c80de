"""The tasks of 2025-11-25 on the Python SDK 1.x. Usage: tasks_v1.py stdio | http PORT.

`tasks.yaml` gives the tools their roles.
"""

import sys
from functools import partial
from typing import Any

import anyio
import uvicorn
from mcp import McpError, types
from mcp.server.experimental.task_context import ServerTaskContext
from mcp.server.fastmcp.server import StreamableHTTPASGIApp
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.shared.experimental.tasks.store import TaskStore
from starlette.applications import Starlette
from starlette.routing import Route

from journal import record

MODES: dict[str, types.TaskExecutionMode] = {
    "direct": "forbidden",
    "delegate": "forbidden",
    "quick": "optional",
    "slow": "required",
    "refuse": "required",
    "crash": "required",
    "ask": "required",
}
FORM = {"type": "object", "properties": {"name": {"type": "string"}}}


def result(text: str, *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], isError=failed)


async def linger(store: TaskStore, task_id: str) -> None:
    """The SDK only notes a cancellation, and work that goes on keeps a broken process from exiting."""
    with anyio.move_on_after(30):
        while (state := await store.get_task(task_id)) and state.status == "working":
            await anyio.sleep(0.05)


async def work(store: TaskStore, tool: str, task: ServerTaskContext) -> types.CallToolResult:
    match tool:
        case "refuse":
            return result("Refused.", failed=True)
        case "crash":
            raise McpError(types.ErrorData(code=types.INTERNAL_ERROR, message="Crashed"))
        case "ask":
            await task.elicit("What is your name?", FORM)
        case "slow":
            await linger(store, task.task_id)
        case _:
            await anyio.sleep(0.05)
    # run_task goes by its own copy of the task, and completing a cancelled one ends the process.
    if stored := await store.get_task(task.task_id):
        task.task.status = stored.status
    return result("Finished.")


async def list_tools() -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            description="A job.",
            inputSchema={"type": "object"},
            execution=types.ToolExecution(taskSupport=mode),
        )
        for name, mode in MODES.items()
    ]


async def call_tool(
    store: TaskStore, name: str, _: dict[str, Any]
) -> types.CallToolResult | types.CreateTaskResult:
    context = server.request_context
    context.experimental.validate_task_mode(MODES[name])
    if context.experimental.is_task:
        handle: types.CreateTaskResult = await context.experimental.run_task(partial(work, store, name))
        return handle
    if name == "delegate":
        await context.session.experimental.elicit_as_task("What is your name?", FORM)
    return result("Finished.")


class Jobs(Server[Any, Any]):
    def __init__(self) -> None:
        super().__init__("tasks-python-1", version="1.0.0")
        store = self.experimental.enable_tasks().store
        self.list_tools()(list_tools)  # type: ignore[no-untyped-call]
        self.call_tool()(partial(call_tool, store))

    async def run(self, *arguments: Any, **options: Any) -> None:
        """A server for each session: on a shared one, no task starts once any session has ended."""
        await Server.run(Jobs(), *arguments, **options)


async def serve_stdio() -> None:
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


record("launch")
server = Jobs()
match sys.argv[1:]:
    case ["stdio"]:
        anyio.run(serve_stdio)
    case ["http", port]:
        sessions = StreamableHTTPSessionManager(server)
        routes = [Route("/mcp", StreamableHTTPASGIApp(sessions))]
        app = Starlette(routes=routes, lifespan=lambda _: sessions.run())
        uvicorn.run(app, host="127.0.0.1", port=int(port), log_level="warning")
    case _:
        sys.exit(__doc__)
