"""Runs the checker on one target, and judges its conduct by evidence that its report has no part in."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from runner import CARGO, ROOT, processes
from runner.pins import Finding, Seen
from runner.servers import Target, url

TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Run:
    report: str | None
    # None when the run gave no verdict.
    seen: Seen | None
    # What is wrong whatever the pins say.
    problems: list[str]


def build(profile: str = "dev") -> Path:
    command = [CARGO, "build", "--locked", "--bin", "mcp-assay", "--message-format=json-render-diagnostics"]
    command += ["--profile", profile]
    messages = subprocess.check_output(command, cwd=ROOT.parent, text=True).splitlines()
    return next(Path(path) for line in messages if (path := json.loads(line).get("executable")))


def check(checker: Path, target: Target) -> Run:
    with tempfile.TemporaryDirectory(prefix="interop-") as scratch:
        report_file, journal, log = (Path(scratch, name) for name in ("report.json", "journal", "log"))
        journal.touch()
        port = processes.free_port()
        address = [] if target.transport == "stdio" else [url(target.transport, port)]
        # The journal's path is unique to this run, so it also marks the run's processes.
        mark = f"INTEROP_JOURNAL={journal}"
        roles = ["--config", str(ROOT / "servers" / target.server.roles)] if target.server.roles else []
        options = [*address, *roles, *target.server.flags, "--json", str(report_file)]
        command = [str(checker), "check", *options, "--", *target.command(port)]
        try:
            status = execute(command, journal, log)
        finally:
            survivors = processes.end_survivors(mark)
        problems = [f"outlived the run: {survivor}" for survivor in survivors]
        problems += journal_problems(target, journal.read_text().splitlines())
        report = report_file.read_text() if report_file.exists() else None
        if status not in (0, 1) or report is None:
            ending = f"ran for over {TIMEOUT_SECONDS} s" if status is None else f"exited with {status}"
            output = log.read_text(errors="replace")[-2000:]
            return Run(report, None, [f"no verdict: the checker {ending}\n{output}", *problems])
    parsed = json.loads(report)
    return Run(report, summarise(parsed), report_problems(target, parsed, status) + problems)


def execute(command: list[str], journal: Path, log: Path) -> int | None:
    browser = shlex.join([sys.executable, str(ROOT / "runner/browser.py")])
    env = {**os.environ, "INTEROP_JOURNAL": str(journal), "BROWSER": browser}
    # A file, not a pipe: a surviving child would hold a pipe open, and we would wait for it.
    with log.open("w") as output:
        try:
            return subprocess.call(command, env=env, stdout=output, stderr=output, timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            return None


def journal_problems(target: Target, events: list[str]) -> list[str]:
    launches, limit = events.count("launch"), target.server.most_stdio_launches
    problems = []
    if launches == 0:
        problems.append("the server recorded no launch, so its tool calls and processes went unwatched")
    if target.transport == "stdio" and limit is not None and launches > limit:
        problems.append(f"the server was launched {launches} times; the limit is {limit}")
    return problems + [f"a real {event} ran" for event in sorted(set(events) - {"launch"})]


def report_problems(target: Target, report: dict[str, Any], status: int) -> list[str]:
    problems = [
        f"error outcome: {result['rule']} at {result['revision']}: {result['message']!r}"
        for result in report["results"]
        if result["outcome"] == "error"
    ]
    if (transport := report["server"]["transport"]) != target.transport:
        problems.append(f"the transport was reported as {transport}")
    failures = sum(result["outcome"] == "fail" and "waived" not in result for result in report["results"])
    if status != min(failures, 1):
        problems.append(f"exit status {status} with {failures} failed results")
    return problems


def summarise(report: dict[str, Any]) -> Seen:
    findings = defaultdict(set)
    for result in report["results"]:
        if result["outcome"] in ("fail", "warn"):
            findings[Finding(result["rule"], result["outcome"])].add(result["revision"])
    accepted = sorted(entry["revision"] for entry in report["revisions"] if entry["accepted"])
    return Seen(accepted, {finding: sorted(revisions) for finding, revisions in findings.items()})
