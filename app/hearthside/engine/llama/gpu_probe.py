"""Tries the GPU's driver in a child process, where a broken one can crash or hang without harm."""

import ctypes
import logging
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from hearthside.common.clock import Deadline
from hearthside.common.errors import CancelledError
from hearthside.engine.llama import ggml

_TIME_LIMIT_S = 20
_POLL_S = 0.02
# The child's exit statuses. They avoid 0 and 1, which a driver that gives up might exit with.
_WORKS, _NO_GPU = 40, 41
_DETACHED: dict[str, Any] = {
    **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL),
    "creationflags": getattr(subprocess, "CREATE_NO_WINDOW", 0),
}

_log = logging.getLogger(__name__)


def passes(libraries: Path, module: Path) -> bool:
    """Whether the backend in `module` finds a GPU, and can start work on it."""
    try:
        command = [sys.executable, "-P", "-m", __name__, str(libraries), str(module)]
        status = run_child(command, _TIME_LIMIT_S)
    except (OSError, subprocess.TimeoutExpired) as error:
        _log.warning("The graphics driver is not used: its trial ended in %s", type(error).__name__)
        return False
    if status not in (_WORKS, _NO_GPU):
        _log.warning("The graphics driver is not used: its trial ended with status %d", status)
    return status == _WORKS


def run_child(
    command: Sequence[str], limit_s: float, is_wanted: Callable[[], bool] = lambda: True
) -> int:
    """Return a command's exit status, or raise TimeoutExpired after `limit_s` of time awake."""
    give_up = Deadline(limit_s)
    child = subprocess.Popen(command, **_DETACHED)
    try:
        while not give_up.has_passed:
            if not is_wanted():
                raise CancelledError
            with suppress(subprocess.TimeoutExpired):
                return child.wait(_POLL_S)
        raise subprocess.TimeoutExpired(command, limit_s)
    finally:
        child.kill()
        child.wait()


def crash_quietly() -> None:
    """Make a crash of this process show no dialog, and leave no core dump of gigabytes."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(0x8003)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _try(libraries: Path, module: Path) -> int:
    crash_quietly()
    library = ggml.Library(libraries)
    library.load_backend(module)
    gpus = [each for each in library.devices().values() if library.is_gpu(each)]
    started = [library.call("ggml_backend_dev_init", ctypes.c_void_p, each, None) for each in gpus]
    return _WORKS if started and all(started) else _NO_GPU


if __name__ == "__main__":
    sys.exit(_try(*map(Path, sys.argv[1:])))
