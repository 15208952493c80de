"""Installs the interop servers, checks them, and compares the findings with those expected."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
REPORTS = ROOT.parent / "reports"
INSTALL_DIR = Path(os.environ.get("INTEROP_INSTALL_DIR") or ROOT / ".install").resolve()
CARGO = os.environ.get("CARGO", "cargo")


class RunError(Exception):
    """The run cannot go on, for the reason given."""
