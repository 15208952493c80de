"""Writes the scoreboard: the results, the checker's own matrix page, and a summary for a git host."""

import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from runner import INSTALL_DIR, REPORTS, ROOT, RunError, markdown, scoreboard
from runner.pins import Finding
from runner.scoreboard import COLUMNS, Entry, Results, Runs
from runner.servers import TRANSPORTS

# What differs from run to run and says nothing of the server. `interop/run command` uses port 3000.
VARYING = (
    (r"127\.0\.0\.1:\d+", "127.0.0.1:3000"),
    (r'(?<="id":)\d{3,}', "1"),
    (r"assay0x[0-9a-f]{16}", "assay0x0"),
    (r"\b[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}\b", "RANDOM"),
    (r"(?<=\n  sleep )\d+", "3"),
)

INTRODUCTION = """\
# Scoreboard

What mcp-assay finds, with default settings, on a [minimal server](../interop/README.md#servers) for each SDK
and on two published servers. `interop/run scoreboard` writes this page, the same results as
[data](scoreboard.json), and the [full matrix](scoreboard.html) of every rule, which needs a browser.

- A row counts each rule once, by its worst outcome in any revision.
- The counts are not a ranking: a server that speaks more revisions is held to more rules.
- No tool is called, so the rules that show only while one runs are untested.
- `http` is Streamable HTTP, and `sse` is HTTP+SSE. Where a server agrees to a revision that does not define
  the transport, the transport's rules are those of the nearest revision that does.
"""


def without_varying(value: Any, command: tuple[str, str]) -> Any:
    """Part of a report, with the server's command replaced by one that works in any checkout."""

    def clean(text: str) -> str:
        text = text.replace(*command)
        for pattern, replacement in VARYING:
            text = re.sub(pattern, replacement, text)
        return text

    if isinstance(value, str):
        return clean(value)
    if isinstance(value, list):
        return [without_varying(item, command) for item in value]
    if not isinstance(value, dict):
        return value
    # The matrix itself shows which SDKs are alike.
    kept = {key: without_varying(item, command) for key, item in value.items() if key != "also_seen"}
    if "at_ms" in value:
        kept["at_ms"] = 0
        kept["headers"] = [it for it in kept.get("headers", []) if it[0] not in ("date", "etag")]
    if "focus" in value:
        kept["focus"] = [len(clean(value["body"][:end])) for end in value["focus"]]
    return kept


def matrix(binary: Path, results: Results, runs: dict[str, Runs]) -> str:
    with tempfile.TemporaryDirectory(prefix="interop-") as scratch:
        arguments: list[str] = []
        for server in results.servers:
            for transport, report in runs[server["id"]].items():
                portable = f"$(interop/run command {server['id']}/{transport})"
                file = Path(scratch, f"{len(arguments)}.json")
                command = report.get("launch") or report["target"], portable
                file.write_text(json.dumps(without_varying(report, command)))
                arguments.append(f"{server['name']}={file}")
        subprocess.run(
            [binary, "report", *arguments, "--html", f"{scratch}/page"], stdout=subprocess.DEVNULL, check=True
        )
        return Path(scratch, "page").read_text("utf-8")


def span(revisions: list[str]) -> str:
    return f"{revisions[0]} to {revisions[-1]}" if len(revisions) > 2 else ", ".join(revisions)


def tallies(results: Results, runs: dict[str, Runs]) -> Iterator[list[object]]:
    for server in results.servers:
        for transport, report in runs[server["id"]].items():
            # Later outcomes are worse. A race counts whether or not it showed this time.
            here = [
                it for it in results.findings if (it["server"], it["transport"]) == (server["id"], transport)
            ]
            worst = {
                result["rule"]: outcome
                for outcome in ("pass", "untested", "note", "warn", "fail")
                for result in [*report["results"], *here]
                if result["outcome"] == outcome
            }
            count = Counter(worst.values())
            spoken = span([entry["revision"] for entry in report["revisions"] if entry["accepted"]])
            yield [
                server["name"],
                transport,
                spoken,
                *(count[it] for it in ("fail", "warn", "pass", "untested")),
            ]


def transports(entries: list[Entry]) -> str:
    return ", ".join(name for name in TRANSPORTS if any(it["transport"] == name for it in entries))


def broken(results: Results, outcome: str) -> dict[str, dict[str, list[Entry]]]:
    """By rule and then by server."""
    entries = [it for it in results.findings if it["outcome"] == outcome]
    return {
        rule: {
            server["id"]: [it for it in entries if (it["rule"], it["server"]) == (rule, server["id"])]
            for server in results.servers
        }
        for rule in sorted({it["rule"] for it in entries})
    }


def grid(results: Results, outcome: str) -> str:
    rows = ([f"`{rule}`", *map(transports, by.values())] for rule, by in broken(results, outcome).items())
    return markdown.table(["Rule", *(server["name"] for server in results.servers)], rows)


def grounds(results: Results, runs: dict[str, Runs]) -> Iterator[str]:
    for rule, by_server in broken(results, "fail").items():
        by_reason: dict[str, list[str]] = {}
        for column, server in zip(COLUMNS, results.servers, strict=True):
            if entries := by_server[column.id]:
                pins, finding = column.pins(), Finding(rule, "fail")
                revisions = span(sorted({revision for it in entries for revision in it["revisions"]}))
                when = "a race, so not in every run" if finding in pins.races else revisions
                reason = {**pins.reasons, **pins.races}[finding]
                by_reason.setdefault(reason, []).append(f"**{server['name']}** ({when})")
                newest = max(entries, key=lambda it: it["revisions"][-1])
                text = runs[column.id][newest["transport"]]["rules"][rule]
        yield f"### `{rule}`\n\n{text['statement']} [Specification]({text['spec']})\n"
        yield "".join(f"- {', '.join(names)}. {reason}\n" for reason, names in by_reason.items())


def summary(results: Results, runs: dict[str, Runs]) -> str:
    head = ["Server", "Transport", "Revisions", "MUST broken", "SHOULD broken", "Passed", "Untested"]
    return "\n".join(
        [
            INTRODUCTION,
            markdown.table(head, tallies(results, runs)),
            "## MUST rules broken\n",
            grid(results, "fail"),
            "## SHOULD rules broken\n",
            grid(results, "warn"),
            "## Grounds for each MUST failure\n",
            "What a raw request got without mcp-assay, and what the specification asks for.\n",
            *grounds(results, runs),
        ]
    )


def publish(binary: Path, folder: Path) -> None:
    runs = scoreboard.load(folder)
    results = scoreboard.gather(runs, Results.load())
    files = {
        scoreboard.RESULTS: results.text(),
        REPORTS / "scoreboard.html": matrix(binary, results, runs),
        REPORTS / "scoreboard.md": summary(results, runs),
    }
    for file, text in files.items():
        if str(ROOT) in text or str(INSTALL_DIR) in text:
            raise RunError(f"{file.name} would hold a path of this machine")
    for file, text in files.items():
        file.write_text(text, "utf-8")
        print(f"wrote {file.relative_to(ROOT.parent)}")
