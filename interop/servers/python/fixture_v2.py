"""The conformance fixtures on the Python SDK 2.x. Usage: fixture_v2.py stdio | http PORT."""

import sys

from mcp.server import MCPServer

from fixture import content, conversation, pages, rounds, sessions
from journal import record

record("launch")
mcp = MCPServer("fixture-python-2", version="1.0.0", log_level="WARNING")
# In the order of the listings: the official suite looks for fixtures on the first page only.
for part in (content, conversation, rounds, sessions, pages):
    part.register(mcp)

match sys.argv[1:]:
    case ["stdio"]:
        mcp.run()
    case ["http", port]:
        events = sessions.EventLog()
        mcp.run("streamable-http", host="127.0.0.1", port=int(port), event_store=events, retry_interval=100)
    case _:
        sys.exit(__doc__)
