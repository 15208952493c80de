"""The committed scoreboard against `expected/`, and the logic behind the pages in `reports/`."""

import unittest
from collections.abc import Iterator
from typing import Any

from runner import depth, scoreboard
from runner.scoreboard_pages import without_varying

OLD, NEW = "2025-11-25", "2026-07-28"


class Scoreboard(unittest.TestCase):
    def test_it_has_just_the_confirmed_findings(self) -> None:
        published = {
            (it["server"], it["transport"], it["rule"], it["outcome"], revision)
            for it in scoreboard.steady(scoreboard.Results.load()).findings
            for revision in it["revisions"]
        }
        expected = {
            (column.id, transport, *finding, revision)
            for column in scoreboard.COLUMNS
            for transport, seen in column.pins().transports.items()
            for finding, revisions in seen.findings.items()
            for revision in revisions
        }
        self.assertEqual(published, expected, "run `interop/run scoreboard`")

    def test_two_runs_read_the_same_and_the_focus_stays_on_its_text(self) -> None:
        def turn(port: int, number: int, session: str) -> Any:
            body = f'{{"id":{number},"code":-1}}'
            varied = {
                "at_ms": port,
                "head": f"http://127.0.0.1:{port} -- /opt/server {port}",
                "headers": [["date", str(port)], ["mcp-session-id", session * 32]],
                "body": body,
                "focus": [body.index("-1"), len(body) - 1],
            }
            return without_varying(varied, (f"/opt/server {port}", "server"))

        first = turn(40001, 347, "a")
        self.assertEqual(first, turn(5002, 1200, "b"))
        self.assertEqual(first["body"][slice(*first["focus"])], "-1")


class Depth(unittest.TestCase):
    def test_a_fault_is_tried_where_it_acts_and_its_rule_binds(self) -> None:
        def eligible(*trips: str, transport: str = "http", revisions: str = f"{OLD} {NEW}") -> Iterator[Any]:
            fault = {"name": "f", "trips": trips, "call_tools": [], "transports": [transport]}
            found = depth.eligible([{**fault, "revisions": revisions.split()}], rules)
            return ((it.level, it.revisions) for it in found)

        rules = [
            {"id": "must", "level": "MUST", "transports": ["stdio", "http"], "revisions": [NEW]},
            {"id": "should", "level": "SHOULD", "transports": ["http"], "revisions": [OLD, NEW]},
            {"id": "note", "level": "NOTE", "transports": ["http"], "revisions": [OLD, NEW]},
            {"id": "stdio", "level": "MUST", "transports": ["stdio"], "revisions": [OLD, NEW]},
        ]
        self.assertEqual([*eligible("must")], [("MUST", [NEW])])
        self.assertEqual([*eligible("must", "should")], [("MUST", [OLD, NEW])])
        self.assertEqual([*eligible("must", "should", revisions=OLD)], [("SHOULD", [OLD])])
        self.assertEqual([*eligible(), *eligible("note", "stdio"), *eligible("must", transport="stdio")], [])
