"""Lists the tools in a JSON file over stdio, and appends each call to another file. Nothing runs.

Usage: mirror.py TOOLS.json CALLS.jsonl
"""

import json
import sys
from pathlib import Path

tools, calls = (Path(argument) for argument in sys.argv[1:])
INFO = {"name": "mirror", "version": "1.0.0"}
RESULTS = {
    "initialize": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": INFO},
    "ping": {},
    "tools/list": {"tools": json.loads(tools.read_text())},
    "tools/call": {"content": [{"type": "text", "text": "Noted."}], "isError": True},
}

with calls.open("a") as log:
    for line in sys.stdin:
        request = json.loads(line)
        if request["method"] == "tools/call":
            print(json.dumps(request["params"]), file=log, flush=True)
        if "id" in request:
            result = RESULTS.get(request["method"])
            unknown = {"error": {"code": -32601, "message": "Method not found"}}
            reply = unknown if result is None else {"result": result}
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
