"""Runs the official conformance suite, an independent judge of the servers that we write."""

import subprocess

from runner import installs, processes
from runner.servers import Launcher, url

REQUIREMENT_SETS = ("2025-11-25", "2026-07-28")


def passes(name: str, launcher: Launcher) -> bool:
    suite, port = installs.official_suite(), processes.free_port()
    failures = 0
    with processes.serving(launcher("http", port), port):
        for revision in REQUIREMENT_SETS:
            # With --requirements, the exit status says whether every scored scenario passed.
            result = subprocess.run(
                [suite, "server", "--url", url("http", port), "--requirements", revision],
                env=installs.node_environment(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                check=False,
            )
            print(f"{'FAIL' if result.returncode else 'ok':4} {name}: official suite, {revision}")
            if result.returncode:
                failures += 1
                print(result.stdout)
    return failures == 0
