"""Makes the window's timers."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def make_timer(
    parent: QObject, interval_ms: int, on_timeout: Callable[[], object], repeats: bool = False
) -> QTimer:
    """Makes a timer that is not yet started."""
    timer = QTimer(parent)
    # Not as a keyword: PySide capitalizes that by the locale, and Turkish has another capital I.
    timer.setInterval(interval_ms)
    timer.setSingleShot(not repeats)
    timer.timeout.connect(on_timeout)
    return timer
