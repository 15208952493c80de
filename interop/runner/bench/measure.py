"""Times commands, and the server that they talk to (Linux only)."""

import os
import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Self

from runner import RunError

# With any other status the checker gave no verdict, and its time means nothing.
VERDICTS = (0, 1)


@dataclass(frozen=True)
class Cost:
    """Seconds, and megabytes of peak resident memory."""

    wall: float
    cpu: float
    memory: float
    server_cpu: float

    def then(self, other: Self) -> "Cost":
        return Cost(
            self.wall + other.wall,
            self.cpu + other.cpu,
            max(self.memory, other.memory),
            self.server_cpu + other.server_cpu,
        )


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))


def cpu_of(process: int | None) -> float:
    """With the threads that have ended."""
    if process is None:
        return 0
    # The id of a process's CPU clock, as clock_getcpuclockid(3) makes it.
    return time.clock_gettime(~process << 3 | 2)


def cost(
    command: Sequence[object],
    server: int | None = None,
    env: dict[str, str] | None = None,
    statuses: Sequence[int] = VERDICTS,
) -> Cost:
    words, quiet = list(map(str, command)), subprocess.DEVNULL
    server_before, started = cpu_of(server), time.perf_counter()
    child = subprocess.Popen(words, env=env, stdin=quiet, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in statuses:
        raise RunError(f"{Path(words[0]).name} {' '.join(words[1:])} exited with {child.returncode}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, cpu_of(server) - server_before)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row(*["---"] * len(titles))
