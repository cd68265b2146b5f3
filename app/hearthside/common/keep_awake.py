"""Holds off the computer's idle sleep during long work.

The screen still turns off and locks, and closing the lid still suspends.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Most work is over sooner than this, and need not trouble the system.
_AFTER_S = 5.0

_log = logging.getLogger(__name__)


@contextmanager
def keep_awake() -> Iterator[None]:
    """Keeps the computer awake during a `with` block. It never blocks or fails the work."""
    is_over = threading.Event()
    threading.Thread(target=_hold, args=(is_over,), name="keep awake", daemon=True).start()
    try:
        yield
    finally:
        is_over.set()


def _hold(is_over: threading.Event) -> None:
    if is_over.wait(_AFTER_S):
        return
    try:
        from wakepy import keep

        # A server, or a desktop that wakepy does not know, has nobody to ask.
        with keep.running(on_fail="pass"):
            is_over.wait()
    except Exception:
        _log.warning("The computer could not be kept awake", exc_info=True)
