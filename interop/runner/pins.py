"""The file of expected results for one server: reading, comparing and rewriting it."""

import json
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from runner import RunError
from runner.servers import TRANSPORTS


class Finding(NamedTuple):
    rule: str
    outcome: str

    def __str__(self) -> str:
        return f"{self.outcome} {self.rule}"


@dataclass(frozen=True)
class Seen:
    """What a server shows on one transport: the revisions it accepts, and those of each finding."""

    revisions: list[str] = field(default_factory=list)
    findings: dict[Finding, list[str]] = field(default_factory=dict)


@dataclass
class Pins:
    transports: dict[str, Seen]
    reasons: dict[Finding, str]
    # Findings that come of a race within the server, and so may or may not show.
    races: dict[Finding, str] = field(default_factory=dict)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            document = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
            entries = {
                Finding(entry["rule"], entry["outcome"]): entry for entry in document.get("finding", [])
            }
            races = {Finding(it["rule"], it["outcome"]): it["confirmed"] for it in document.get("race", [])}
        except tomllib.TOMLDecodeError as error:
            raise RunError(f"{path}: {error}") from error
        except KeyError as error:
            raise RunError(f"{path}: a finding has no {error}") from error
        transports = {
            name: Seen(sorted(revisions), {key: sorted(e[name]) for key, e in entries.items() if name in e})
            for name, revisions in document.get("revisions", {}).items()
        }
        reasons = {key: entry.get("confirmed", "").strip() for key, entry in entries.items()}
        return cls(transports, reasons, races)

    def save(self, path: Path) -> None:
        transports = {name: self.transports[name] for name in TRANSPORTS if name in self.transports}
        lines = ["[revisions]", *(assign(name, seen.revisions) for name, seen in transports.items())]
        for finding in sorted({finding for seen in transports.values() for finding in seen.findings}):
            if finding in self.races:
                continue
            lines += ["", "[[finding]]", assign("rule", finding.rule), assign("outcome", finding.outcome)]
            for name, seen in transports.items():
                if finding in seen.findings:
                    lines.append(assign(name, seen.findings[finding]))
            lines.append(assign("confirmed", self.reasons.get(finding, "")))
        for race, reason in sorted(self.races.items()):
            lines += ["", "[[race]]", assign("rule", race.rule), assign("outcome", race.outcome)]
            lines.append(assign("confirmed", reason))
        path.write_text("\n".join(lines) + "\n", "utf-8")

    def compare(self, transport: str, seen: Seen) -> list[str]:
        pinned = self.transports.get(transport, Seen())
        problems = []
        if seen.revisions != pinned.revisions:
            problems.append(f"revisions: {listed(seen.revisions)}; expected {listed(pinned.revisions)}")
        for finding in sorted((seen.findings.keys() | pinned.findings.keys()) - self.races.keys()):
            found, expected = seen.findings.get(finding, []), pinned.findings.get(finding, [])
            if found != expected:
                problems.append(f"{finding}: at {listed(found)}; expected at {listed(expected)}")
            elif not self.reasons.get(finding):
                problems.append(f"{finding}: not confirmed; check it against the specification and say why")
        return problems


def assign(key: str, value: str | list[str]) -> str:
    # JSON's strings and arrays of strings are also TOML's.
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def listed(revisions: list[str]) -> str:
    return ", ".join(revisions) or "none"
