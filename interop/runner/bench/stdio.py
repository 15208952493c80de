"""A whole run over stdio, against one start-up of the server."""

import json
import statistics
import subprocess
import time
from pathlib import Path

from runner.bench.measure import cost, median, print_head, print_row
from runner.servers import select

SERVERS = ("python-2", "typescript-2", "rmcp", "everything")
GREETING = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {
        "protocolVersion": "2025-11-25",
        "capabilities": {},
        "clientInfo": {"name": "bench", "version": "1"},
    },
}


def start_up(command: list[str]) -> float:
    """Until the answer to `initialize`."""
    started, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as server:
        print(json.dumps(GREETING), file=server.stdin, flush=True)
        next(server.stdout or iter(()))
        seconds = time.perf_counter() - started
        server.kill()
    return seconds


def report(checker: Path, runs: int) -> None:
    print_head("Over stdio", "All revisions", "One start-up", "6 start-ups and 1 s")
    for name in SERVERS:
        command = select([f"{name}/stdio"])[0].command(0)
        once = statistics.median(start_up(command) for _ in range(runs))
        whole = median(cost([checker, "check", "--", *command]) for _ in range(runs)).wall
        print_row(name, f"{whole:.2f} s", f"{once:.2f} s", f"{6 * once + 1:.2f} s")
