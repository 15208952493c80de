"""The linters and type checkers for everything in the repository that is not Rust."""

import subprocess
from pathlib import Path

from runner import ROOT, installs

# Each script is checked against the SDK that it runs on.
PYTHON_SERVERS = {
    "python-2": [
        "stock_v2.py",
        "fixture_v2.py",
        "planted_v2.py",
        "mirror.py",
        "tally.py",
        "protected_v2.py",
        "login_v2.py",
    ],
    "python-1": ["stock_v1.py", "tasks_v1.py"],
    "fastmcp": ["stock_fastmcp.py", "models_fastmcp.py"],
}


def passes() -> bool:
    tools = installs.python("linters").parent
    typescript = installs.typescript()
    commands: list[list[str | Path]] = [
        [tools / "ruff", "check", "--quiet"],
        [tools / "ruff", "format", "--check", "--quiet"],
        [tools / "mypy", "run", "runner", "tests"],
        [tools / "shellcheck", ROOT.parent / ".ci/run"],
        [typescript / "node_modules/.bin/tsc", "--noEmit", "--project", typescript],
    ]
    for name, scripts in PYTHON_SERVERS.items():
        options = [f"--python-executable={installs.python(name)}", f"--cache-dir=.mypy_cache/{name}"]
        commands.append([tools / "mypy", *options, *(f"servers/python/{script}" for script in scripts)])
    env = installs.node_environment()
    statuses = [subprocess.call(command, cwd=ROOT, env=env) for command in commands]
    biome = typescript / "node_modules/.bin/biome"
    statuses.append(
        subprocess.call([biome, "check", "--error-on-warnings"], cwd=installs.TYPESCRIPT, env=env)
    )
    return not any(statuses)
