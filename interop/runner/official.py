"""Runs the official conformance suite, an independent judge of the servers that we write."""

import re
import subprocess
from collections.abc import Sequence

from runner import ROOT, installs, processes
from runner.servers import Launcher, url

REQUIREMENT_SETS = ("2025-11-25", "2026-07-28")
MAPPING = "docs/official-suite.md"


def command(address: str, name: str, kind: str = "--requirements") -> list[str]:
    return [str(installs.official_suite()), "server", "--url", address, kind, name]


def passes(name: str, launcher: Launcher) -> bool:
    # With --requirements, the exit status says whether every scored scenario passed.
    return run(name, launcher, "--requirements", REQUIREMENT_SETS)


def passes_on_tasks(name: str, launcher: Launcher) -> bool:
    """The requirement sets do not score the scenarios of the tasks extension, so each is run by itself."""
    names = [scenario for scenario in scenarios() if scenario.startswith("tasks-")]
    return bool(names) and run(name, launcher, "--scenario", names)


def run(name: str, launcher: Launcher, kind: str, selections: Sequence[str]) -> bool:
    port = processes.free_port()
    failures = 0
    with processes.serving(launcher("http", port), port):
        for selection in selections:
            result = subprocess.run(
                command(url("http", port), selection, kind),
                env=installs.node_environment(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                check=False,
            )
            print(f"{'FAIL' if result.returncode else 'ok':4} {name}: official suite, {selection}")
            if result.returncode:
                failures += 1
                print(result.stdout)
    return failures == 0


def scenarios() -> list[str]:
    """Those of the core protocol, and those of the tasks extension."""
    listing = subprocess.check_output(
        [installs.official_suite(), "list", "--server"], env=installs.node_environment(), text=True
    )
    # An extension's scenarios have a word in place of their revisions.
    listed = re.findall(r"- (\S+) \[(.)", listing)
    return [name for name, tag in listed if tag.isdigit() or name.startswith("tasks-")]


def is_mapped() -> bool:
    """Whether the page that maps the suite to our rules has each of those scenarios."""
    names = scenarios()
    page = (ROOT.parent / MAPPING).read_text(encoding="utf-8")
    missing = [name for name in names if f"| `{name}` |" not in page]
    complete = bool(names) and not missing
    count = f"{len(names) - len(missing)} of {len(names)}"
    print(f"{'ok' if complete else 'FAIL':4} {MAPPING}: {count}", *missing)
    return complete
