"""The servers, and the command that starts each on each of its transports."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from runner import INSTALL_DIR, ROOT, RunError, installs

# Named as in the checker's report.
TRANSPORTS = ("stdio", "http", "sse")
ENDPOINTS = {"http": "/mcp", "sse": "/sse"}

# Takes a transport and a port, and installs what the command needs.
Launcher = Callable[[str, int], list[str]]


@dataclass(frozen=True)
class Server:
    name: str
    launcher: Launcher
    transports: tuple[str, ...] = TRANSPORTS
    most_stdio_launches: int | None = None
    # A configuration file in `servers/` that gives its tools roles.
    roles: str | None = None
    # For the checker.
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Target:
    """One server on one transport."""

    server: Server
    transport: str

    @property
    def name(self) -> str:
        return f"{self.server.name}/{self.transport}"

    @property
    def report_name(self) -> str:
        return f"{self.server.name}.{self.transport}.json"

    def command(self, port: int) -> list[str]:
        return self.server.launcher(self.transport, port)


def url(transport: str, port: int) -> str:
    return f"http://127.0.0.1:{port}{ENDPOINTS[transport]}"


def own(program: Callable[[], list[object]]) -> Launcher:
    """Our own servers all take `stdio`, `http PORT` or `sse PORT`."""

    def launcher(transport: str, port: int) -> list[str]:
        return [*map(str, program()), transport, *([] if transport == "stdio" else [str(port)])]

    return launcher


def reference(checker: Path, *flags: str) -> Launcher:
    return lambda _, port: [str(checker), "serve", "--http", f"127.0.0.1:{port}", *flags]


def python(environment: str, script: str, *prefix: str) -> Launcher:
    return own(lambda: [*prefix, installs.python(environment), ROOT / "servers/python" / script])


def typescript(script: str) -> Launcher:
    return own(lambda: [installs.node(), installs.typescript() / "dist" / script])


def published(package: str) -> list[str]:
    folder = installs.typescript()
    entry = folder / "node_modules/@modelcontextprotocol" / package / "dist/index.js"
    return [str(installs.node()), "--import", str(folder / "dist/preload.js"), str(entry)]


def everything(transport: str, port: int) -> list[str]:
    mode = "streamableHttp" if transport == "http" else transport
    return ["env", f"PORT={port}", *published("server-everything"), mode]


def filesystem(_transport: str, _port: int) -> list[str]:
    scratch = INSTALL_DIR / "scratch"
    scratch.mkdir(parents=True, exist_ok=True)
    return [*published("server-filesystem"), str(scratch)]


def protected(name: str, launcher: Launcher, *flags: str, transports: tuple[str, ...] = ("http",)) -> Server:
    """The other chapters are pinned for the stock server on the same SDK."""
    return Server(name, launcher, transports, flags=("--only", "auth", *flags))


SERVERS = (
    Server("typescript-2", typescript("stock-v2.js")),
    Server("typescript-1", typescript("stock-v1.js")),
    Server("python-2", python("python-2", "stock_v2.py"), most_stdio_launches=10),
    Server("python-1", python("python-1", "stock_v1.py")),
    # FastMCP otherwise asks the network for its latest version at each start.
    Server("fastmcp", python("fastmcp", "stock_fastmcp.py", "env", "FASTMCP_CHECK_FOR_UPDATES=off")),
    Server("rmcp", own(lambda: [installs.rmcp()]), ("stdio", "http")),
    Server("everything", everything),
    Server("filesystem", filesystem, ("stdio",)),
    Server("fixture-typescript", typescript("fixture-v2.js"), ("stdio", "http")),
    Server("fixture-python", python("python-2", "fixture_v2.py"), ("stdio", "http")),
    Server("tasks-python", python("python-1", "tasks_v1.py"), ("stdio", "http"), roles="python/tasks.yaml"),
    Server("tasks-rmcp", own(lambda: [installs.rmcp(), "tasks"]), ("stdio", "http"), roles="rmcp/tasks.yaml"),
    protected("protected-typescript", typescript("protected-v2.js"), "--test-issuer"),
    protected(
        "protected-python", python("python-2", "protected_v2.py"), "--test-issuer", transports=("http", "sse")
    ),
    protected(
        "any-audience-python", python("python-2", "protected_v2.py", "env", "ANY_AUDIENCE=1"), "--test-issuer"
    ),
    protected("login-python", python("python-2", "login_v2.py"), "--login", "--register-clients"),
)
TARGETS = [Target(server, transport) for server in SERVERS for transport in server.transports]


def matches(target: Target, pattern: str) -> bool:
    return fnmatchcase(target.name, pattern) or fnmatchcase(target.server.name, pattern)


def select(patterns: list[str]) -> list[Target]:
    for pattern in patterns:
        if not any(matches(target, pattern) for target in TARGETS):
            raise RunError(f"{pattern!r} matches none of: {', '.join(target.name for target in TARGETS)}")
    return [target for target in TARGETS if any(matches(target, pattern) for pattern in patterns or ["*"])]
