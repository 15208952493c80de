"""A stock server on FastMCP. Usage: stock_fastmcp.py stdio | http PORT | sse PORT."""

import sys

from fastmcp import FastMCP

import calculator
from journal import record

record("launch")
mcp = FastMCP("stock-fastmcp", version="1.0.0")
mcp.tool()(calculator.add)
mcp.tool()(calculator.reset)
mcp.resource("config://app")(calculator.config)
mcp.resource("greeting://{name}")(calculator.greeting)
mcp.prompt()(calculator.review)

match sys.argv[1:]:
    case ["stdio"]:
        mcp.run()
    case ["http", port]:
        mcp.run("http", host="127.0.0.1", port=int(port))
    case ["sse", port]:
        mcp.run("sse", host="127.0.0.1", port=int(port))
    case _:
        sys.exit(__doc__)
