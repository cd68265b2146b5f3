"""Run Hearthside from a checkout, setting up whatever is missing first.

python3 packaging/start.py [ARGS]         the window, or a command such as: ask "Hello"
python3 packaging/start.py test [ARGS]    the tests; ARGS go to pytest
python3 packaging/start.py lint           ruff, mypy and the import rules
python3 packaging/start.py bench [ARGS]   the speed benchmark
python3 packaging/start.py quality DIR    the benchmark of summaries and answers
python3 packaging/start.py faults         the campaign of kills, lost stores and full disks
python3 packaging/start.py translations LANGUAGE   updates and compiles one, such as de
python3 packaging/start.py installer NAME windows, linux, macos or offline, into dist/
python3 packaging/start.py check-installers [ARGS]   builds them, installs them and tries them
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
# By command: the extra that it needs, and what Python runs.
_TOOLS = {
    "test": ("test", ["pytest"]),
    "bench": ("test", ["benchmarks"]),
    "quality": ("test", ["benchmarks.quality"]),
    "faults": ("test", ["campaign"]),
    "translations": ("test", ["translations"]),
    "installer": ("installers", ["installers"]),
    "check-installers": ("test", ["pytest", "tests/installed", "-s"]),
}
# These take paths, which are meant from where the user is.
_IN_THE_USERS_FOLDER = ("quality", "installer")


def main(arguments: "list[str]") -> int:
    command = arguments[0] if arguments else ""
    if command == "lint":
        environment.prepare("lint")
        tools = environment.PYTHON.parent
        return max(subprocess.call([tools / tool, *rest], cwd=ROOT) for tool, *rest in _LINTERS)
    extra, module = _TOOLS.get(command, (None, []))
    environment.prepare(extra)
    if extra or not command:
        os.environ.update(qt_libraries.prepare())
    if not extra:
        # As in the installers. Qt takes files' names for UTF-8 in any locale, and Python must too.
        os.environ["PYTHONUTF8"] = "1"
        return _become(["-m", "hearthside", *arguments])
    if command not in _IN_THE_USERS_FOLDER:
        os.chdir(ROOT)
    if module[0] != "pytest":
        os.environ["PYTHONPATH"] = os.pathsep.join(map(str, [ROOT / "tests", ROOT / "packaging"]))
    return _become(["-m", *module, *arguments[1:]])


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
