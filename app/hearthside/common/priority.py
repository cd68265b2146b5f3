"""Lowers a thread's priority, so that the user's other programs go first."""

import ctypes
import os
import sys
from contextlib import suppress

# At this niceness a thread gets a quarter of a core that another program wants all of. It is
# slower, but never starved.
_NICENESS = 5
_WINDOWS_BELOW_NORMAL = -1
# The utility class, because macOS keeps the background class to the efficiency cores.
_MACOS_UTILITY_CLASS = 0x11


def lower_this_thread() -> None:
    """Lowers the calling thread's priority permanently.

    Linux lets no ordinary user raise a priority again. Except on Windows, the threads and programs
    that this thread starts inherit the low priority.
    """
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.GetCurrentThread.restype = ctypes.c_void_p
        kernel.SetThreadPriority(ctypes.c_void_p(kernel.GetCurrentThread()), _WINDOWS_BELOW_NORMAL)
    elif sys.platform == "darwin":
        ctypes.CDLL(None).pthread_set_qos_class_self_np(_MACOS_UTILITY_CLASS, 0)
    else:
        # A sandbox may forbid it, and the work is worth doing all the same.
        with suppress(PermissionError):
            os.nice(max(0, _NICENESS - os.nice(0)))
