"""Ports, background servers, and the search for processes that outlive a check (Linux only)."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from runner import RunError

START_SECONDS = 60
# Enough for a killed process to vanish, and for one in the middle of exec to show its environment.
SETTLE_SECONDS = 0.2


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(command: list[str], port: int) -> Iterator[int]:
    """Gives the id of the process."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RunError(f"{' '.join(command)} did not listen (exit status {server.returncode})")
                time.sleep(0.02)
            yield server.pid
        finally:
            server.kill()


def marked(variable: str) -> dict[int, str]:
    """The command line of each process whose environment holds `variable`, given as NAME=VALUE."""
    found = {}
    for process in Path("/proc").iterdir():
        with suppress(OSError):
            if process.name.isdigit() and variable.encode() in (process / "environ").read_bytes().split(
                b"\0"
            ):
                found[int(process.name)] = (process / "cmdline").read_text().replace("\0", " ").strip()
    return found


def end_survivors(variable: str) -> list[str]:
    """Kills the marked processes that are still running, and returns their command lines."""
    time.sleep(SETTLE_SECONDS)
    survivors = marked(variable)
    for pid in survivors:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    return list(survivors.values())
