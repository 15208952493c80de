"""Shows that each of the runner's own checks can fail, with shell scripts in the checker's place."""

import json
import tempfile
import unittest
from pathlib import Path

from runner import checker
from runner.pins import Finding, Pins, Seen
from runner.servers import Server, Target

OLD, NEW = "2025-11-25", "2026-07-28"
LAUNCH = 'echo launch >> "$INTEROP_JOURNAL"'
TARGET = Target(Server("stub", lambda _transport, _port: ["true"], most_stdio_launches=2), "stdio")


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Conduct(InFolder):
    def check(self, script: str, outcome: str = "warn", transport: str = "stdio") -> checker.Run:
        report = {
            "server": {"transport": transport},
            "revisions": [{"revision": OLD, "accepted": True}, {"revision": NEW, "accepted": False}],
            "results": [{"rule": "a.b", "revision": OLD, "outcome": outcome, "message": "Why."}],
        }
        stub = self.folder / "checker"
        stub.write_text(f"#!/bin/sh\necho '{json.dumps(report)}' > \"$3\"\n{script}\n")
        stub.chmod(0o755)
        return checker.check(stub, TARGET)

    def assert_problem(self, run: checker.Run, text: str) -> None:
        self.assertEqual(len(run.problems), 1, run.problems)
        self.assertIn(text, run.problems[0])

    def test_a_clean_run_is_summarised(self) -> None:
        run = self.check(f"{LAUNCH}; {LAUNCH}")
        self.assertEqual(run.problems, [])
        self.assertEqual(run.seen, Seen([OLD], {Finding("a.b", "warn"): [OLD]}))

    def test_misconduct_is_named(self) -> None:
        for script, text in {
            "true": "no launch",
            f"{LAUNCH}; {LAUNCH}; {LAUNCH}": "launched 3 times",
            f'{LAUNCH}; echo tool add >> "$INTEROP_JOURNAL"': "a real tool add ran",
            f"{LAUNCH}; sleep 30 &": "outlived the run: sleep 30",
            f"{LAUNCH}; exit 3": "exited with 3",
            f"{LAUNCH}; exit 1": "exit status 1 with 0 failed",
        }.items():
            with self.subTest(text):
                self.assert_problem(self.check(script), text)

    def test_a_bad_report_is_named(self) -> None:
        self.assert_problem(self.check(LAUNCH, outcome="error"), "error outcome: a.b")
        self.assert_problem(self.check(LAUNCH, outcome="fail"), "exit status 0 with 1 failed")
        self.assert_problem(self.check(LAUNCH, transport="sse"), "reported as sse")


class Pinning(InFolder):
    known, other = Finding("a.b", "fail"), Finding("c.d", "warn")
    seen = Seen([OLD, NEW], {known: [OLD]})

    def pins(self) -> Pins:
        return Pins({"stdio": self.seen, "http": self.seen}, {self.known: 'It says "no" \\ naïvely.'})

    def test_only_an_exact_match_passes(self) -> None:
        self.assertEqual(self.pins().compare("stdio", self.seen), [])
        for seen in (
            Seen([OLD], {self.known: [OLD]}),
            Seen([OLD, NEW], {}),
            Seen([OLD, NEW], {self.known: [OLD, NEW]}),
            Seen([OLD, NEW], {self.known: [OLD], self.other: [NEW]}),
        ):
            with self.subTest(seen):
                self.assertEqual(len(self.pins().compare("stdio", seen)), 1)

    def test_an_update_keeps_the_rest_and_leaves_new_findings_unconfirmed(self) -> None:
        pins, path = self.pins(), self.folder / "pins.toml"
        pins.transports["stdio"] = seen = Seen([NEW], {self.other: [NEW]})
        pins.save(path)
        loaded = Pins.load(path)
        self.assertEqual(loaded.transports, {"stdio": seen, "http": self.seen})
        self.assertEqual(loaded.reasons, {**self.pins().reasons, self.other: ""})
        [problem] = loaded.compare("stdio", seen)
        self.assertIn("warn c.d: not confirmed", problem)

    def test_a_race_may_show_or_not_and_survives_an_update(self) -> None:
        pins, path = self.pins(), self.folder / "pins.toml"
        pins.races[self.other] = "Now and then."
        pins.transports["stdio"] = raced = Seen([OLD, NEW], {self.known: [OLD], self.other: [NEW]})
        pins.save(path)
        loaded = Pins.load(path)
        self.assertEqual((loaded.races, loaded.transports["stdio"]), (pins.races, self.seen))
        self.assertEqual(loaded.compare("stdio", raced) + loaded.compare("stdio", self.seen), [])
