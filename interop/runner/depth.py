"""Runs both suites against each fault of the reference server, to count how many each one catches."""

import json
import re
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from runner import INSTALL_DIR, ROOT, RunError, installs, official

LEVELS = ("MUST", "SHOULD")
# Neither requirement set scores a server on these, and the control server has neither.
LEFT_OUT = re.compile(r"^auth\.|task")
LIMIT_SECONDS = 120
UNFINISHED = "(did not finish)"

# Takes a URL and a revision, and yields the name of each failure or warning as it comes.
Suite = Callable[[str, str], Iterator[str]]


@dataclass(frozen=True)
class Fault:
    name: str
    level: str
    # Those of the requirement sets on which it acts and breaks a rule.
    revisions: list[str]
    needs_tools: bool


@dataclass(frozen=True)
class Trial:
    """The first thing that each suite said of a fault and not of the control, if any."""

    fault: Fault
    ours: str | None
    official: str | None


def ask(checker: Path, *arguments: str) -> Any:
    return json.loads(subprocess.check_output([checker, *arguments, "--json"]))


def eligible(faults: list[dict[str, Any]], rules: list[dict[str, Any]]) -> Iterator[Fault]:
    by_id = {rule["id"]: rule for rule in rules}
    for fault in faults:
        broken = {
            (rule["level"], revision)
            for rule in map(by_id.__getitem__, fault["trips"])
            for revision in official.REQUIREMENT_SETS
            if rule["level"] in LEVELS
            and not LEFT_OUT.search(rule["id"])
            and all("http" in it["transports"] and revision in it["revisions"] for it in (fault, rule))
        }
        if broken:
            level = min((level for level, _ in broken), key=LEVELS.index)
            revisions = sorted({revision for _, revision in broken})
            yield Fault(fault["name"], level, revisions, bool(fault["call_tools"]))


@contextmanager
def limited(command: Sequence[str | Path], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """A process that is killed on leaving, or at the time limit."""
    with subprocess.Popen(command, text=True, **options) as process:
        timer = threading.Timer(LIMIT_SECONDS, process.kill)
        timer.start()
        try:
            yield process
        finally:
            timer.cancel()
            process.kill()


def theirs(url: str, revision: str) -> Iterator[str]:
    # The cache only saves compiling the suite at each of its many starts.
    env = {**installs.node_environment(), "NODE_COMPILE_CACHE": str(INSTALL_DIR / "depth/node")}
    scenario, finished = "", False
    with tempfile.TemporaryDirectory(prefix="interop-") as scratch:
        command = [*official.command(url, revision), "--output-dir", scratch]
        with limited(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as suite:
            for line in suite.stdout or []:
                if line.startswith("=== Running scenario: "):
                    scenario = line.split()[3]
                elif line.startswith("Results saved to "):
                    folder = Path(line.removeprefix("Results saved to ").strip())
                    for check in json.loads((folder / "checks.json").read_bytes()):
                        if check["status"] in ("FAILURE", "WARNING"):
                            yield f"{scenario}: {check['id']} ({check['status'].lower()})"
                elif line.startswith("✗ "):
                    # A scenario that throws saves no checks, and shows only in the summary.
                    yield line.split()[1].removesuffix(":")
                finished |= line.startswith("Total: ")
    if not finished:
        yield UNFINISHED


def ours(checker: Path) -> Suite:
    def suite(url: str, revision: str) -> Iterator[str]:
        command: list[str | Path] = [checker, "check", url, "--revision", revision, "--json", "-"]
        with limited(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as check:
            report = check.communicate()[0]
        results = json.loads(report)["results"] if check.returncode >= 0 else []
        yield from (result["rule"] for result in results if result["outcome"] in ("fail", "warn"))

    return suite


@contextmanager
def reference(checker: Path, *flags: str) -> Iterator[str]:
    """A server for one run only, since a fault may stop it. Gives its URL."""
    command: list[str | Path] = [checker, "serve", "--http", "127.0.0.1:0", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline() if server.stderr else ""
            if not greeting.startswith("Streamable HTTP at "):
                raise RunError(f"the reference server did not start: {greeting}")
            yield greeting.split()[3].removesuffix(",")
        finally:
            server.kill()


class Judge:
    """One suite, and what it says of the server without a fault."""

    def __init__(self, checker: Path, suite: Suite) -> None:
        self.checker, self.suite = checker, suite
        self.control: dict[str, set[str]] = {}
        for revision in official.REQUIREMENT_SETS:
            with reference(checker) as url:
                self.control[revision] = set(suite(url, revision))
            if UNFINISHED in self.control[revision]:
                raise RunError(f"the control run on {revision} did not finish")

    def first_catch(self, fault: Fault) -> str | None:
        for revision in fault.revisions:
            with reference(self.checker, "--fault", fault.name) as url:
                for finding in self.suite(url, revision):
                    if finding not in self.control[revision]:
                        return finding
        return None


def measure(checker: Path, patterns: list[str], jobs: int) -> list[Trial]:
    """Results are kept by the digest of both programs, so a run that was stopped goes on where it was."""
    faults = list(eligible(ask(checker, "serve", "--list-faults"), ask(checker, "rules")))
    faults = [fault for fault in faults if any(fnmatchcase(fault.name, it) for it in patterns or ["*"])]
    if not faults:
        raise RunError("no such fault breaks a MUST or SHOULD rule on Streamable HTTP in those revisions")
    kept = INSTALL_DIR / "depth" / installs.digest([checker, ROOT / "official/package-lock.json"])[:16]
    kept.mkdir(parents=True, exist_ok=True)
    judges = Judge(checker, ours(checker)), Judge(checker, theirs)

    def trial(fault: Fault) -> Trial:
        file = kept / f"{fault.name}.json"
        if not file.exists():
            catches = [judge.first_catch(fault) for judge in judges]
            partial = file.with_suffix(".part")
            partial.write_text(json.dumps(catches))
            partial.replace(file)
            print(fault.name, *(catch or "missed" for catch in catches), sep=" | ", flush=True)
        return Trial(fault, *json.loads(file.read_text()))

    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(trial, faults))
