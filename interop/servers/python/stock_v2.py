"""A stock server on the Python SDK 2.x. Usage: stock_v2.py stdio | http PORT | sse PORT."""

import sys

from mcp.server import MCPServer

import calculator
from journal import record

record("launch")
mcp = MCPServer("stock-python-2", version="1.0.0")
mcp.tool()(calculator.add)
mcp.tool()(calculator.reset)
mcp.resource("config://app")(calculator.config)
mcp.resource("greeting://{name}")(calculator.greeting)
mcp.prompt()(calculator.review)

match sys.argv[1:]:
    case ["stdio"]:
        mcp.run()
    case ["http", port]:
        mcp.run("streamable-http", host="127.0.0.1", port=int(port))
    case ["sse", port]:
        mcp.run("sse", host="127.0.0.1", port=int(port))
    case _:
        sys.exit(__doc__)
