"""Run Hearthside from a checkout, setting up whatever is missing first.

python3 packaging/start.py [ARGS]         the window, or a command such as: ask "Hello"
python3 packaging/start.py test [ARGS]    the tests; ARGS go to pytest
python3 packaging/start.py lint           ruff, mypy and the import rules
python3 packaging/start.py bench [ARGS]   the speed benchmark
python3 packaging/start.py quality DIR    the benchmark of summaries and answers
"""

import os
import subprocess
import sys

# Before the other imports, which an older Python could not even read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Hearthside needs Python 3.11 or later. Install it, then run this command with it.")

import environment
import qt_libraries
from setup_steps import ROOT, SetupError, say

_LINTERS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
)
_BENCHMARKS = {"bench": "benchmarks", "quality": "benchmarks.quality"}


def main(arguments: "list[str]") -> int:
    command = arguments[0] if arguments else ""
    extra = {"test": "test", "bench": "test", "quality": "test", "lint": "lint"}.get(command)
    environment.prepare(extra)
    if command in ("", "test", "bench"):
        os.environ.update(qt_libraries.prepare())
    if extra and command != "quality":
        os.chdir(ROOT)
    if command == "lint":
        tools = environment.PYTHON.parent
        return max(subprocess.call([tools / tool, *rest]) for tool, *rest in _LINTERS)
    if command == "test":
        return _become(["-m", "pytest", *arguments[1:]])
    if command in _BENCHMARKS:
        os.environ["PYTHONPATH"] = os.pathsep.join(map(str, [ROOT / "tests", ROOT / "packaging"]))
        return _become(["-m", _BENCHMARKS[command], *arguments[1:]])
    return _become(["-m", "hearthside", *arguments])


def _become(arguments: "list[str]") -> int:
    # -P: a file in the current folder must not stand in for a module.
    command = [str(environment.PYTHON), "-P", *arguments]
    # On Windows, exec returns to the prompt while the program is still running.
    return subprocess.call(command) if sys.platform == "win32" else os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        say(str(error))
        sys.exit(3)
    except KeyboardInterrupt:
        sys.exit(130)
