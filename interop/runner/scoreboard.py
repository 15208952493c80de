"""Turns the reports on the stock and published servers into the results in `reports/scoreboard.json`."""

import json
import subprocess
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypedDict

from runner import REPORTS, ROOT, RunError, checker, installs
from runner.pins import Finding, Pins
from runner.servers import select

RESULTS = REPORTS / "scoreboard.json"

# The parsed reports on one server, by transport.
Runs = dict[str, dict[str, Any]]


def pypi(environment: str, package: str) -> Callable[[], str]:
    script = f"import importlib.metadata as it; print(it.version({package!r}), end='')"
    return lambda: subprocess.check_output([installs.python(environment), "-c", script], text=True)


def npm(package: str) -> Callable[[], str]:
    manifest = f"node_modules/@modelcontextprotocol/{package}/package.json"
    return lambda: str(json.loads((installs.typescript() / manifest).read_bytes())["version"])


def rmcp() -> str:
    # It is built with --locked.
    packages = tomllib.loads((installs.RMCP / "Cargo.lock").read_text("utf-8"))["package"]
    return next(str(package["version"]) for package in packages if package["name"] == "rmcp")


@dataclass(frozen=True)
class Column:
    id: str
    title: str
    version: Callable[[], str]
    # An application's findings may be its own, so the checker does not cite them.
    sdk: bool = True

    def pins(self) -> Pins:
        return Pins.load(ROOT / f"expected/{self.id}.toml")


COLUMNS = (
    Column("typescript-2", "TypeScript SDK", npm("server")),
    Column("typescript-1", "TypeScript SDK", npm("sdk")),
    Column("python-2", "Python SDK", pypi("python-2", "mcp")),
    Column("python-1", "Python SDK", pypi("python-1", "mcp")),
    Column("fastmcp", "FastMCP", pypi("fastmcp", "fastmcp")),
    Column("rmcp", "rmcp", rmcp),
    Column("everything", "server-everything", npm("server-everything"), sdk=False),
    Column("filesystem", "server-filesystem", npm("server-filesystem"), sdk=False),
)


class Server(TypedDict):
    id: str
    name: str
    sdk: bool


class Entry(TypedDict):
    server: str
    rule: str
    outcome: str
    transport: str
    revisions: list[str]
    expected: str
    found: str


@dataclass(frozen=True)
class Results:
    """The checker embeds this file: see src/report/scoreboard.rs."""

    servers: list[Server]
    findings: list[Entry]

    @classmethod
    def load(cls) -> Self:
        return cls(**json.loads(RESULTS.read_bytes()))

    def text(self) -> str:
        """One line for each item, so that a diff reads well."""
        members = (
            f'"{name}": [\n' + ",\n".join(json.dumps(item, ensure_ascii=False) for item in items) + "\n]"
            for name, items in vars(self).items()
        )
        return "{" + ",\n".join(members) + "}\n"


def load(folder: Path) -> dict[str, Runs]:
    """Only findings that `expected/` confirms are published."""
    servers: dict[str, Runs] = defaultdict(dict)
    for column in COLUMNS:
        for target in select([column.id]):
            report = json.loads((folder / target.report_name).read_bytes())
            if problems := column.pins().compare(target.transport, checker.summarise(report)):
                raise RunError(f"{target.name} is not as expected: {'; '.join(problems)}")
            servers[column.id][target.transport] = report
    return servers


def sightings(server: str, runs: Runs) -> Iterator[Entry]:
    for transport, report in runs.items():
        for result in report["results"]:
            for finding in result["findings"] if result["outcome"] in ("fail", "warn") else []:
                yield Entry(
                    server=server,
                    rule=result["rule"],
                    outcome=result["outcome"],
                    transport=transport,
                    revisions=[result["revision"]],
                    expected=finding["expected"],
                    found=finding["found"],
                )


def merged(entries: list[Entry]) -> list[Entry]:
    """One entry for all the revisions that show the same."""
    kept: dict[tuple[str, ...], Entry] = {}
    for entry in entries:
        key = entry["rule"], entry["transport"], entry["expected"], entry["found"]
        same = kept.setdefault(key, entry.copy())
        same["revisions"] = sorted({*same["revisions"], *entry["revisions"]})
    return [kept[key] for key in sorted(kept)]


def is_race(entry: Entry, pins: Pins) -> bool:
    return Finding(entry["rule"], entry["outcome"]) in pins.races


def gather(runs: dict[str, Runs], earlier: Results) -> Results:
    results = Results([], [])
    for column in COLUMNS:
        server = Server(id=column.id, name=f"{column.title} {column.version()}", sdk=column.sdk)
        entries, pins = list(sightings(column.id, runs[column.id])), column.pins()
        # A race that did not show this time is still there, as long as the version is the same.
        if server in earlier.servers:
            entries += [it for it in earlier.findings if it["server"] == column.id and is_race(it, pins)]
        results.servers.append(server)
        results.findings.extend(merged(entries))
    return results


def steady(results: Results) -> Results:
    pins = {column.id: column.pins() for column in COLUMNS}
    return Results(results.servers, [it for it in results.findings if not is_race(it, pins[it["server"]])])


def is_current(folder: Path) -> bool:
    """Whether the committed results are those of these reports, races aside."""
    committed = Results.load()
    old, new = (
        {json.dumps(item) for item in [*results.servers, *results.findings]}
        for results in (steady(committed), steady(gather(load(folder), committed)))
    )
    print(f"ok   {RESULTS.name}" if old == new else f"FAIL {RESULTS.name}: run `interop/run scoreboard`")
    for line in sorted(old ^ new):
        print("     -" if line in old else "     +", line)
    return old == new
