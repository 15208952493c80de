"""Our whole run against the official suite's two requirement sets, on the same server."""

import re
from functools import reduce
from pathlib import Path

from runner import ROOT, installs, official, processes
from runner.bench.measure import VERDICTS, Cost, cost, median, print_head, print_row
from runner.servers import Launcher, reference, select, url

SERVERS = ("python-2", "typescript-2", "fixture-python")
NOTHING_TESTED = 3


def scenario_ids() -> list[str]:
    files = (ROOT.parent / "scenarios").glob("*/scenarios*.yaml")
    return [found for file in files for found in re.findall(r"^- id: (\S+)", file.read_text(), re.MULTILINE)]


def longest_wait(checker: Path, address: str, server: int) -> float:
    """Runs each scenario alone, in each era. Its wait is the time in which neither side computes."""

    def wait(scenario: str) -> float:
        command = [checker, "check", address, "--only", scenario, "--revision", "2025-11-25,2026-07-28"]
        spent = cost(command, server, statuses=(*VERDICTS, NOTHING_TESTED))
        return spent.wall - spent.cpu - spent.server_cpu

    # The longest of several hundred is often a hiccup, so the longest few are timed again.
    return max(map(wait, sorted(scenario_ids(), key=wait)[-5:]))


def compare(checker: Path, launcher: Launcher, runs: int) -> tuple[Cost, Cost, float]:
    port = processes.free_port()
    address = url("http", port)
    with processes.serving(launcher("http", port), port) as server:

        def both() -> tuple[Cost, Cost]:
            commands = (official.command(address, revision) for revision in official.REQUIREMENT_SETS)
            theirs = reduce(Cost.then, (cost(it, server, installs.node_environment()) for it in commands))
            return cost([checker, "check", address], server), theirs

        # The first pair warms the server and the disk cache.
        _, *pairs = (both() for _ in range(runs + 1))
        ours, theirs = map(median, zip(*pairs, strict=True))
        return ours, theirs, longest_wait(checker, address, server)


def report(checker: Path, runs: int) -> None:
    launchers = {"reference": reference(checker)}
    launchers |= {name: select([f"{name}/http"])[0].server.launcher for name in SERVERS}
    print_head(
        "Server", "Wall time", "Own CPU", "Peak memory", "Server's CPU", "Longest wait", "Over the floor"
    )
    for name, launcher in launchers.items():
        ours, theirs, wait = compare(checker, launcher, runs)
        print_row(
            name,
            f"{ours.wall:.2f} s / {theirs.wall:.1f} s: {theirs.wall / ours.wall:.1f} times faster",
            f"{ours.cpu:.2f} s / {theirs.cpu:.1f} s: 1/{theirs.cpu / ours.cpu:.1f}",
            f"{ours.memory:.0f} MB / {theirs.memory:.0f} MB: 1/{theirs.memory / ours.memory:.1f}",
            f"{ours.server_cpu:.2f} s",
            f"{wait:.2f} s",
            f"{ours.wall / max(ours.server_cpu, wait):.1f} times",
        )
