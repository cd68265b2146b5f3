"""Tries the GPU's driver in a child process, where a broken one can crash or hang without harm."""

import ctypes
import logging
import subprocess
import sys
from pathlib import Path

from hearthside.engine import ggml

_TIME_LIMIT_S = 20
# Not 0 or 1, which a driver that gives up might exit with.
_WORKS, _NO_GPU = 40, 41

_log = logging.getLogger(__name__)


def passes(libraries: Path, module: Path) -> bool:
    """Whether the backend in `module` finds a GPU, and can start work on it."""
    try:
        status = subprocess.run(
            [sys.executable, "-P", "-m", __name__, libraries, module],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_TIME_LIMIT_S,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ).returncode
    except (OSError, subprocess.TimeoutExpired) as error:
        _log.warning("The graphics driver is not used: its trial ended in %s", type(error).__name__)
        return False
    if status not in (_WORKS, _NO_GPU):
        _log.warning("The graphics driver is not used: its trial ended with status %d", status)
    return status == _WORKS


def _try(libraries: Path, module: Path) -> int:
    if sys.platform == "win32":
        # Or a crash would put up a dialog.
        ctypes.windll.kernel32.SetErrorMode(0x8003)
    library = ggml.Library(libraries)
    library.load_backend(module)
    gpus = [each for each in library.devices().values() if library.is_gpu(each)]
    started = [library.call("ggml_backend_dev_init", ctypes.c_void_p, each, None) for each in gpus]
    return _WORKS if started and all(started) else _NO_GPU


if __name__ == "__main__":
    sys.exit(_try(*map(Path, sys.argv[1:])))
