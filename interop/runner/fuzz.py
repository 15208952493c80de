"""`mcp-assay fuzz` against planted bugs, and against the schemas of real tools."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from runner import ROOT, RunError, installs, processes
from runner.checker import TIMEOUT_SECONDS
from runner.servers import everything, filesystem, url

SCRIPTS = ROOT / "servers/python"
# By tool: the rule that its bug breaks, and the smallest arguments that show it.
PLANTED = {
    "initial": ("fuzz.crash", {"name": ""}),
    "distance": ("tools.structured-matches-output-schema", {"position": -1}),
    "total": ("fuzz.hang", {"amounts": [0] * 41}),
}
LEAST_SHARE = 0.95


def run(checker: Path, words: list[str | Path], server: list[str]) -> tuple[int, dict[str, Any]]:
    command = [checker, *words, "--json", "-", *server]
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)
    if done.returncode not in (0, 1):
        raise RunError(f"the checker exited with {done.returncode}:\n{done.stderr[-2000:]}")
    return done.returncode, json.loads(done.stdout)


def broken(report: dict[str, Any], *outcomes: str) -> set[str]:
    return {result["rule"] for result in report["results"] if result["outcome"] in outcomes}


def planted(variant: str, transport: str) -> list[str]:
    command = ["--", str(installs.python("python-2")), str(SCRIPTS / "planted_v2.py"), variant, transport]
    port = processes.free_port()
    return command if transport == "stdio" else [url(transport, port), *command, str(port)]


def say(name: str, good: bool, detail: str) -> bool:
    print(f"{'ok' if good else 'FAIL':4} {name:25} {detail}", flush=True)
    return good


def finds(checker: Path, tool: str, transport: str, scratch: Path) -> bool:
    (rule, smallest), folder = PLANTED[tool], scratch / f"{tool}-{transport}"
    _, report = run(checker, ["fuzz", "--call-tools", tool, "--save", folder], planted("buggy", transport))
    saved = "".join(file.read_text() for file in folder.glob("*.yaml"))
    shrunk = [json.loads(text) for text in re.findall(r"arguments: (.*)", saved)]
    found = broken(report, "fail", "warn", "error")
    if found != {rule} or shrunk != [smallest]:
        return say(f"{tool}/{transport}", False, f"found {found} with {shrunk}")
    replay: list[str | Path] = ["check", "--only", "own", "--scenarios", folder, "--revision", "latest"]
    statuses = [
        run(checker, [*replay, "--timeout", "4"], planted(variant, transport))[0]
        for variant in ("buggy", "correct")
    ]
    detail = (
        f"{report['duration_ms'] / 1000:5.1f} s  {rule}; the replay exits {statuses} before and after the fix"
    )
    return say(f"{tool}/{transport}", statuses == [1, 0], detail)


def is_clean(checker: Path, transport: str, scratch: Path) -> bool:
    words: list[str | Path] = ["fuzz", "--call-tools", "all", "--strict", "--save", scratch / "clean"]
    status, report = run(checker, words, planted("correct", transport))
    found = sorted(broken(report, "fail", "warn", "error", "untested"))
    detail = f"{report['duration_ms'] / 1000:5.1f} s  {found or 'nothing found'}"
    return say(f"correct/{transport}", status == 0 and not found, detail)


def listed_tools(command: list[str]) -> list[dict[str, Any]]:
    client = {"name": "interop", "version": "1"}
    capabilities: dict[str, Any] = {"sampling": {}, "elicitation": {"form": {}, "url": {}}, "roots": {}}
    hello = {"protocolVersion": "2025-11-25", "capabilities": capabilities, "clientInfo": client}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as server:

        def send(**message: object) -> None:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)

        def ask(method: str, params: dict[str, Any]) -> dict[str, Any]:
            send(id=method, method=method, params=params)
            replies = map(json.loads, server.stdout or [])
            return dict(next(reply for reply in replies if reply.get("id") == method)["result"])

        try:
            ask("initialize", hello)
            send(method="notifications/initialized")
            ask("ping", {})
            return list(ask("tools/list", {})["tools"])
        finally:
            server.kill()


def satisfies(checker: Path, name: str, command: list[str], scratch: Path) -> bool:
    """The fuzzer calls a stand-in with the same schemas, and another validator judges what it sent."""
    tools, calls = scratch / f"{name}.json", scratch / f"{name}.jsonl"
    schemas = [{key: tool[key] for key in ("name", "inputSchema")} for tool in listed_tools(command)]
    tools.write_text(json.dumps(schemas))
    mirror = ["--", sys.executable, str(SCRIPTS / "mirror.py"), str(tools), str(calls)]
    started = time.monotonic()
    run(checker, ["fuzz", "--call-tools", "all", "--save", scratch / name], mirror)
    seconds = time.monotonic() - started
    tally = subprocess.check_output([installs.python("python-2"), SCRIPTS / "tally.py", tools, calls])
    counts = json.loads(tally)
    served = sum(count["valid"] > 0 for count in counts.values())
    valid, invalid = (sum(count[key] for count in counts.values()) for key in ("valid", "invalid"))
    detail = f"{seconds:5.1f} s  {served} of {len(counts)} tools; {valid} valid, {invalid} invalid calls"
    return say(f"schemas/{name}", served >= LEAST_SHARE * len(counts) > 0, detail)


def passes(checker: Path) -> bool:
    models = [str(installs.python("fastmcp")), str(SCRIPTS / "models_fastmcp.py")]
    real = {
        "everything": everything("stdio", 0),
        "filesystem": filesystem("stdio", 0),
        "fastmcp": ["env", "FASTMCP_CHECK_FOR_UPDATES=off", *models],
    }
    with tempfile.TemporaryDirectory(prefix="interop-") as name:
        scratch = Path(name)
        outcomes = [satisfies(checker, server, command, scratch) for server, command in real.items()]
        for transport in ("stdio", "http"):
            outcomes += [finds(checker, tool, transport, scratch) for tool in PLANTED]
            outcomes.append(is_clean(checker, transport, scratch))
    return all(outcomes)
