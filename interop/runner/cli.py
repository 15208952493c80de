"""The command line."""

import argparse
import shlex
import subprocess
import sys
import textwrap
import time
from pathlib import Path

from runner import ROOT, RunError, bench, checker, evidence, fuzz, installs, lint, official
from runner.pins import Pins
from runner.servers import Launcher, reference, select, url


def check(options: argparse.Namespace) -> bool:
    targets = select(options.patterns)
    binary = options.checker or checker.build()
    failures = 0
    for target in targets:
        path = ROOT / f"expected/{target.server.name}.toml"
        pins = Pins.load(path)
        started = time.monotonic()
        run = checker.check(binary, target)
        if options.reports and run.report is not None:
            options.reports.mkdir(parents=True, exist_ok=True)
            (options.reports / target.report_name).write_text(run.report)
        if options.update and run.seen and not run.problems:
            pins.transports[target.transport] = run.seen
            pins.save(path)
        problems = run.problems + (pins.compare(target.transport, run.seen) if run.seen else [])
        print(
            f"{'FAIL' if problems else 'ok':4} {target.name:25} {time.monotonic() - started:5.1f} s",
            flush=True,
        )
        for problem in problems:
            print(textwrap.indent(problem, " " * 7))
        failures += bool(problems)
    print(f"{len(targets) - failures} of {len(targets)} as expected")
    return failures == 0


def run_official(options: argparse.Namespace) -> bool:
    launchers: dict[str, Launcher]
    outcomes = []
    if options.patterns:
        servers = [target.server for target in select(options.patterns) if target.transport == "http"]
        if not servers:
            raise RunError("the official suite needs a server on Streamable HTTP")
        launchers = {server.name: server.launcher for server in servers}
    else:
        binary = options.checker or checker.build()
        launchers = {"reference": reference(binary)}
        outcomes.append(official.passes_on_tasks("reference", reference(binary, "--fault", "with-tasks")))
    outcomes += [official.passes(name, launcher) for name, launcher in launchers.items()]
    return official.is_mapped() and all(outcomes)


def print_command(options: argparse.Namespace) -> bool:
    target, *others = select([options.target])
    if others:
        raise RunError(f"name one of: {', '.join(each.name for each in [target, *others])}")
    print(shlex.join(target.command(options.port)))
    if target.transport != "stdio":
        print(f"listens at {url(target.transport, options.port)}", file=sys.stderr)
    return True


def install(options: argparse.Namespace) -> bool:
    for target in select(options.patterns):
        target.command(0)
    if not options.patterns:
        installs.official_suite()
    return True


def parse(arguments: list[str]) -> argparse.Namespace:
    patterns = argparse.ArgumentParser(add_help=False)
    patterns.add_argument(
        "patterns", nargs="*", metavar="PATTERN", help="such as rmcp, 'python-*' or '*/sse'"
    )
    binary = argparse.ArgumentParser(add_help=False)
    binary.add_argument("--checker", type=Path, help="the mcp-assay binary (default: build it with cargo)")

    parser = argparse.ArgumentParser(description="Checks servers built on the published MCP SDKs.")
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser(
        "check", parents=[patterns, binary], help="compare with expected/ (default)"
    )
    command.add_argument("--update", action="store_true", help="rewrite expected/, keeping the reasons")
    command.add_argument("--reports", type=Path, metavar="FOLDER", help="save the JSON reports there")
    command.set_defaults(action=check)
    about = "run the official suite on the reference server, or on those named"
    commands.add_parser("official", parents=[patterns, binary], help=about).set_defaults(action=run_official)
    command = commands.add_parser("bench", parents=[binary], help="time the checker, and the official suite")
    command.add_argument("--part", choices=bench.PARTS, action="append", help="default: all")
    command.add_argument("--runs", type=int, default=5)
    command.set_defaults(
        action=lambda it: bench.run(it.checker or checker.build("release"), it.part, it.runs)
    )
    command = commands.add_parser("fuzz", parents=[binary], help="fuzz planted bugs and real tools' schemas")
    command.set_defaults(action=lambda options: fuzz.passes(options.checker or checker.build()))
    command = commands.add_parser("command", help="print the command that starts a server")
    command.add_argument("target", metavar="SERVER/TRANSPORT")
    command.add_argument("--port", type=int, default=3000)
    command.set_defaults(action=print_command)
    commands.add_parser("install", parents=[patterns], help="only install").set_defaults(action=install)
    evidence.add_scoreboard(
        commands.add_parser("scoreboard", parents=[binary], help="rewrite the scoreboard"), check
    )
    evidence.add_depth(commands.add_parser("depth", parents=[binary], help="try both suites on each fault"))
    commands.add_parser("lint", help="run the linters").set_defaults(action=lambda _: lint.passes())

    is_explicit = arguments and arguments[0] in (*commands.choices, "-h", "--help")
    return parser.parse_args(arguments if is_explicit else ["check", *arguments])


def main() -> int:
    options = parse(sys.argv[1:])
    try:
        return 0 if options.action(options) else 1
    except (RunError, OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
