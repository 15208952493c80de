"""Runs the official conformance suite, an independent judge of the servers that we write."""

import re
import subprocess

from runner import ROOT, installs, processes
from runner.servers import Launcher, url

REQUIREMENT_SETS = ("2025-11-25", "2026-07-28")
MAPPING = "docs/official-suite.md"


def command(address: str, revision: str) -> list[str]:
    return [str(installs.official_suite()), "server", "--url", address, "--requirements", revision]


def passes(name: str, launcher: Launcher) -> bool:
    port = processes.free_port()
    failures = 0
    with processes.serving(launcher("http", port), port):
        for revision in REQUIREMENT_SETS:
            # With --requirements, the exit status says whether every scored scenario passed.
            result = subprocess.run(
                command(url("http", port), revision),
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


def is_mapped() -> bool:
    """Whether the page that maps the suite to our rules has each of its core scenarios."""
    listing = subprocess.check_output(
        [installs.official_suite(), "list", "--server"], env=installs.node_environment(), text=True
    )
    # An extension's scenarios have a word in place of their revisions.
    core = re.findall(r"- (\S+) \[\d", listing)
    page = (ROOT.parent / MAPPING).read_text(encoding="utf-8")
    missing = [name for name in core if f"| `{name}` |" not in page]
    complete = bool(core) and not missing
    print(f"{'ok' if complete else 'FAIL':4} {MAPPING}: {len(core) - len(missing)} of {len(core)}", *missing)
    return complete
