"""Timing the window's thread."""

import time
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer


@contextmanager
def longest_stall(found):
    """Adds the longest time, in ms, for which the window's thread could not take an event."""
    ticks, timer = [time.perf_counter()], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    yield
    timer.stop()
    ticks.append(time.perf_counter())
    found.append(1000 * max(b - a for a, b in pairwise(ticks)))
