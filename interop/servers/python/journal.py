"""Appends what a stock server did to the file that the runner reads after a check."""

import os
from pathlib import Path


def record(event: str) -> None:
    if path := os.environ.get("INTEROP_JOURNAL"):
        with Path(path).open("a") as journal:
            journal.write(f"{event}\n")
