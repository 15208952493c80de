"""Prints, as JSON, how many distinct calls to each tool are valid and invalid by Python's jsonschema.

Usage: tally.py TOOLS.json CALLS.jsonl
"""

import json
import sys
from pathlib import Path

from jsonschema import FormatChecker  # type: ignore[import-untyped]
from jsonschema.validators import validator_for  # type: ignore[import-untyped]

tools, calls = (Path(argument).read_text() for argument in sys.argv[1:])
schemas = {tool["name"]: tool["inputSchema"] for tool in json.loads(tools)}
validators = {name: validator_for(it)(it, format_checker=FormatChecker()) for name, it in schemas.items()}
counts = {name: {"valid": 0, "invalid": 0} for name in schemas}
distinct = {(call["name"], json.dumps(call["arguments"])) for call in map(json.loads, calls.splitlines())}
for name, arguments in distinct:
    counts[name]["valid" if validators[name].is_valid(json.loads(arguments)) else "invalid"] += 1
print(json.dumps(counts))
