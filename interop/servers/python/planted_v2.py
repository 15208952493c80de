"""A Python SDK 2.x server with three bugs for the fuzzer to find, or its twin without them.

Usage: planted_v2.py buggy|correct stdio | http PORT
"""

import os
import sys
import threading
from typing import Annotated

from mcp.server import MCPServer
from pydantic import BaseModel, Field

BUGGY = sys.argv[1:2] == ["buggy"]
QUEUE_SLOTS = 40

mcp = MCPServer("planted-python-2", version="1.0.0")


class Distance(BaseModel):
    # The schema promises what nothing enforces, so a wrong value reaches the client.
    metres: Annotated[int, Field(json_schema_extra={"minimum": 0})]


@mcp.tool()
def initial(name: Annotated[str, Field(max_length=200)], upper: bool = True) -> str:
    """The first letter of a name."""
    if BUGGY and not name:
        os._exit(70)
    return name[:1].upper() if upper else name[:1]


@mcp.tool()
def distance(position: int, label: str | None = None) -> Distance:
    """How far a position is from the origin."""
    return Distance(metres=position if BUGGY else abs(position))


@mcp.tool()
def total(amounts: list[int], currency: str = "EUR") -> str:
    """The sum of some amounts."""
    if BUGGY and len(amounts) > QUEUE_SLOTS:
        threading.Event().wait()
    return f"{sum(amounts)} {currency}"


match sys.argv[1:]:
    case ["buggy" | "correct", "stdio"]:
        mcp.run()
    case ["buggy" | "correct", "http", port]:
        mcp.run("streamable-http", host="127.0.0.1", port=int(port))
    case _:
        sys.exit(__doc__)
