"""A stock server on the Python SDK 1.x. Usage: stock_v1.py stdio | http PORT | sse PORT."""

import sys

from mcp.server.fastmcp import FastMCP

import calculator
from journal import record

record("launch")
mcp = FastMCP("stock-python-1", host="127.0.0.1")
mcp.tool()(calculator.add)
mcp.tool()(calculator.reset)
mcp.resource("config://app")(calculator.config)
mcp.resource("greeting://{name}")(calculator.greeting)
mcp.prompt()(calculator.review)

match sys.argv[1:]:
    case ["stdio"]:
        mcp.run()
    case ["http", port]:
        mcp.settings.port = int(port)
        mcp.run("streamable-http")
    case ["sse", port]:
        mcp.settings.port = int(port)
        mcp.run("sse")
    case _:
        sys.exit(__doc__)
