"""The benchmark. Each part prints a Markdown table of medians."""

from pathlib import Path

from runner.bench import commands, one_rule, stdio, versus

PARTS = {
    "versus": versus.report,
    "stdio": stdio.report,
    "one-rule": one_rule.report,
    "commands": commands.report,
}


def run(checker: Path, parts: list[str] | None, runs: int) -> bool:
    for part in parts or PARTS:
        PARTS[part](checker.resolve(), runs)
    return True
