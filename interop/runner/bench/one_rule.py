"""Each rule alone, on one revision and a warm HTTP server."""

import json
import statistics
import subprocess
from pathlib import Path

from runner import processes
from runner.bench.measure import VERDICTS, cost, print_head, print_row
from runner.servers import select, url

SERVERS = ("python-2", "typescript-2")
QUICK_SECONDS = 0.1


def report(checker: Path, _runs: int) -> None:
    print_head("One rule, one revision", "Rules", "Median", "Under 100 ms", "Slowest")
    for name in SERVERS:
        port = processes.free_port()
        check = [str(checker), "check", url("http", port)]
        with processes.serving(select([f"{name}/http"])[0].command(port), port):
            whole = subprocess.run([*check, "--json", "-"], capture_output=True, check=False)
            results = json.loads(whole.stdout)["results"]
            newest = {
                it["rule"]: it["revision"] for it in results if it["outcome"] in ("pass", "fail", "warn")
            }
            commands = ([*check, "--only", rule, "--revision", revision] for rule, revision in newest.items())
            walls = [cost(command, statuses=VERDICTS).wall for command in commands]
        quick = sum(wall < QUICK_SECONDS for wall in walls)
        print_row(
            name,
            len(walls),
            f"{statistics.median(walls) * 1000:.0f} ms",
            quick,
            f"{max(walls) * 1000:.0f} ms",
        )
