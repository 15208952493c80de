"""Writes what each suite made of each fault."""

import json

from runner import REPORTS, ROOT, markdown
from runner.depth import LEVELS, Trial

PAGE = REPORTS / "depth.md"


def totals(trials: list[Trial]) -> str:
    def row(name: str, some: list[Trial]) -> list[object]:
        return [name, len(some), sum(bool(it.ours) for it in some), sum(bool(it.official) for it in some)]

    rows = [row(level, [it for it in trials if it.fault.level == level]) for level in LEVELS]
    return markdown.table(
        ["Rule broken", "Faults", "mcp-assay", "Official suite"], [*rows, row("All", trials)]
    )


def row(trial: Trial) -> list[str]:
    fault = trial.fault
    missed = "**missed**, without `--call-tools`" if fault.needs_tools else "**missed**"
    ours = f"`{trial.ours}`" if trial.ours else missed
    return [f"`{fault.name}`", ", ".join(fault.revisions), ours, trial.official or "**missed**"]


def publish(trials: list[Trial]) -> None:
    [(package, version)] = json.loads((ROOT / "official/package.json").read_bytes())["dependencies"].items()
    blocks = [
        "# Depth, fault by fault\n",
        f"One new failure or warning that mcp-assay and `{package}` {version} gave for each fault.\n"
        "`interop/run depth` writes this page. The totals and the method are in the "
        "[comparison](../docs/comparison.md#depth),\n"
        "and `mcp-assay serve --list-faults` says what each fault does.\n",
    ]
    for level in LEVELS:
        rows = sorted(row(trial) for trial in trials if trial.fault.level == level)
        blocks.append(f"## Faults that break a {level} rule\n")
        blocks.append(markdown.table(["Fault", "Revisions", "mcp-assay", "Official suite"], rows))
    PAGE.write_text("\n".join(blocks), "utf-8")
    print(f"wrote {PAGE.relative_to(ROOT.parent)}")
