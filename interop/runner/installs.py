"""Each function installs one thing unless it is up to date, and returns where it is."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from runner import CARGO, INSTALL_DIR, ROOT, RunError

NODE_MAJOR = 22
TYPESCRIPT = ROOT / "servers/typescript"
RMCP = ROOT / "servers/rmcp"


def execute(*command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, cwd=cwd, env=env, stdout=sys.stderr, check=True)


def digest(inputs: Sequence[Path]) -> str:
    total = hashlib.sha256()
    for top in inputs:
        for file in sorted(top.rglob("*")) if top.is_dir() else [top]:
            if file.is_file():
                total.update(bytes(file.relative_to(top.parent)) + b"\0" + file.read_bytes())
    return total.hexdigest()


def ensure(folder: Path, step: str, inputs: Sequence[Path], install: Callable[[], None]) -> None:
    """Runs `install` unless it last succeeded on the same inputs. Clones that share the folder take turns."""
    INSTALL_DIR.mkdir(parents=True, exist_ok=True)
    stamp, wanted = folder / f".{step}.stamp", digest(inputs)
    with (INSTALL_DIR / f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if stamp.exists() and stamp.read_text() == wanted:
            return
        print(f"installing {folder.name} ({step})", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        install()
        stamp.write_text(wanted)


@cache
def node() -> Path:
    if found := shutil.which("node"):
        version = subprocess.check_output([found, "--version"], text=True)
        if int(version.removeprefix("v").partition(".")[0]) >= NODE_MAJOR:
            return Path(found)
    folder = INSTALL_DIR / "node"

    def install() -> None:
        if not shutil.which("micromamba"):
            raise RunError(f"put Node {NODE_MAJOR} or later on PATH, or micromamba to install it with")
        shutil.rmtree(folder, ignore_errors=True)
        execute("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", f"nodejs={NODE_MAJOR}")

    ensure(folder, f"version-{NODE_MAJOR}", [], install)
    return folder / "bin/node"


def node_environment() -> dict[str, str]:
    """For npm and the programs that it installs, which look for `node` on PATH."""
    return {**os.environ, "PATH": f"{node().parent}{os.pathsep}{os.environ['PATH']}"}


def manifests(source: Path) -> list[Path]:
    return [source / "package.json", source / "package-lock.json"]


def npm_packages(source: Path) -> Path:
    folder, env = INSTALL_DIR / source.name, node_environment()

    def install() -> None:
        folder.mkdir(exist_ok=True)
        for manifest in manifests(source):
            shutil.copy(manifest, folder)
        execute("npm", "ci", "--ignore-scripts", "--loglevel=error", cwd=folder, env=env)

    ensure(folder, "packages", manifests(source), install)
    return folder


@cache
def official_suite() -> Path:
    return npm_packages(ROOT / "official") / "node_modules/.bin/conformance"


@cache
def typescript() -> Path:
    """Compiles a copy of the sources, because Node looks for packages beside the importing file."""
    folder = npm_packages(TYPESCRIPT)
    files = [TYPESCRIPT / "tsconfig.json", TYPESCRIPT / "fixture-data.json"]

    def install() -> None:
        shutil.rmtree(folder / "src", ignore_errors=True)
        shutil.copytree(TYPESCRIPT / "src", folder / "src")
        for file in files:
            shutil.copy(file, folder)
        execute(folder / "node_modules/.bin/tsc", cwd=folder, env=node_environment())

    ensure(folder, "build", [TYPESCRIPT / "src", *files, *manifests(TYPESCRIPT)], install)
    return folder


@cache
def python(name: str) -> Path:
    """The interpreter of a virtual environment that holds `requirements/NAME.txt`."""
    folder, pins = INSTALL_DIR / name, ROOT / f"requirements/{name}.txt"

    def install() -> None:
        execute(sys.executable, "-m", "venv", "--clear", folder)
        execute(folder / "bin/python", "-m", "pip", "install", "--quiet", "--no-deps", "-r", pins)

    ensure(folder, "packages", [pins], install)
    return folder / "bin/python"


@cache
def rmcp() -> Path:
    folder = INSTALL_DIR / "rmcp"

    def install() -> None:
        execute(CARGO, "build", "--quiet", "--locked", "--target-dir", folder, cwd=RMCP)

    ensure(folder, "build", [RMCP / "src", RMCP / "Cargo.toml", RMCP / "Cargo.lock"], install)
    return folder / "debug/stock-rmcp"
