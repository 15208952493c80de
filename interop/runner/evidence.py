"""The two commands that write `reports/`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from runner import INSTALL_DIR, checker, depth, depth_page, scoreboard, scoreboard_pages


def add_scoreboard(command: argparse.ArgumentParser, check: Callable[[argparse.Namespace], bool]) -> None:
    def run(options: argparse.Namespace) -> bool:
        binary, folder = options.checker or checker.build(), options.saved or INSTALL_DIR / "scoreboard"
        servers = [column.id for column in scoreboard.COLUMNS]
        checking = argparse.Namespace(patterns=servers, checker=binary, reports=folder, update=False)
        if not options.saved and not check(checking):
            print(f"nothing is published; the reports are in {folder}")
            return False
        if options.verify:
            return scoreboard.is_current(folder)
        scoreboard_pages.publish(binary, folder)
        return True

    about = "take the reports that `check --reports` saved there"
    command.add_argument("--from", dest="saved", type=Path, metavar="FOLDER", help=about)
    command.add_argument("--verify", action="store_true", help="only compare with the committed results")
    command.set_defaults(action=run)


def add_depth(command: argparse.ArgumentParser) -> None:
    def run(options: argparse.Namespace) -> bool:
        trials = depth.measure((options.checker or checker.build()).resolve(), options.faults, options.jobs)
        print(depth_page.totals(trials), end="")
        if not options.faults:
            depth_page.publish(trials)
        return True

    command.add_argument("faults", nargs="*", metavar="FAULT", help="try only these, and write no page")
    command.add_argument("--jobs", type=int, default=4, help="faults to try at once (default: 4)")
    command.set_defaults(action=run)
