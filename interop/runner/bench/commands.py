"""The other commands, on the reference server as it is and with 5,000 tools on 100 pages."""

import tempfile
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from runner import processes
from runner.bench.measure import cost, median, print_head, print_row
from runner.servers import url

SIZES = ((), ("--fault", "many-tools"))
WITHOUT_A_SERVER = ("--help", "rules", "explain pagination.invalid-cursor")
# In this order, since the later ones read what the earlier ones write.
WITH_A_SERVER = (
    "check {http} --json run.json",
    "check {sse}",
    "check -- {stdio}",
    "report run.json --html run.html",
    "report run.json --junit run.xml",
    "report run.json --markdown run.md",
    "diff run.json run.json",
    "snapshot surface.json {http}",
    "snapshot surface.json --check {http}",
    "fuzz --call-tools test_filler_1 --cases 100 {http}",
    "fuzz --call-tools test_filler_1 --cases 5000 {http}",
)


def timed(command: Sequence[object], runs: int) -> str:
    wall = median(cost(command) for _ in range(runs)).wall
    return f"{wall:.2f} s" if wall >= 1 else f"{wall * 1000:.0f} ms"


def column(checker: Path, faults: Sequence[str], runs: int) -> list[str]:
    port, serve = processes.free_port(), [str(checker), "serve", *faults]
    targets = {"{http}": [url("http", port)], "{sse}": [url("sse", port)], "{stdio}": serve}
    with (
        processes.serving([*serve, "--http", f"127.0.0.1:{port}"], port),
        tempfile.TemporaryDirectory() as scratch,
        chdir(scratch),
    ):
        commands = (
            [it for word in line.split() for it in targets.get(word, [word])] for line in WITH_A_SERVER
        )
        return [timed([checker, *command], runs) for command in commands]


def report(checker: Path, runs: int) -> None:
    print_head("Command", "Reference server", "With 5,000 tools")
    for line in WITHOUT_A_SERVER:
        print_row(f"`{line}`", timed([checker, *line.split()], runs * 4), "")
    for line, *cells in zip(WITH_A_SERVER, *(column(checker, faults, runs) for faults in SIZES), strict=True):
        print_row(f"`{line}`", *cells)
