"""Measures how much of the processor other programs are using."""

import os
import time
from typing import Protocol

from hearthside.common.clock import time_asleep

# The smallest load that counts, in cores. Less is a desktop at rest, or the rounding of the
# system's clock ticks.
NOTICEABLE_LOAD = 0.4
# The system counts in ticks of 10 to 16 ms, so a shorter window would be mostly rounding.
_WINDOW_S = 0.2
# An average over a longer rest than this says little about now.
_STALE_S = 5.0
# The last four are already part of other kinds of time.
_NOT_WORK = ("idle", "iowait", "steal", "guest", "guest_nice", "interrupt", "dpc")


class Load(Protocol):
    """Reports the processor load of other programs, in cores."""

    def before_work(self) -> float:
        """Return how many cores' worth other programs have lately used."""

    def after_work(self) -> float:
        """Return the same load, counting the time since `before_work` however long it was."""


class NoLoad:
    """Reports no load, for a model that does not depend on the processor."""

    def before_work(self) -> float:
        return 0.0

    def after_work(self) -> float:
        return 0.0


class SystemLoad:
    """Reports the real load, from the operating system's CPU times."""

    def __init__(self) -> None:
        self._cores = self._asleep_s = 0.0
        self._window_start = 0.0, 0.0
        self._start_window()

    def before_work(self) -> float:
        if time.monotonic() - self._window_start[0] > _STALE_S:
            self._start_window()
        return self.after_work()

    def after_work(self) -> float:
        if time_asleep() != self._asleep_s:
            # No program worked during a sleep, which would pass for a quiet computer.
            self._start_window()
        (then, used_then) = self._window_start
        now = time.monotonic()
        if now - then >= _WINDOW_S:
            used = _others_seconds()
            self._cores = max(0.0, (used - used_then) / (now - then))
            self._window_start = now, used
        return self._cores

    def _start_window(self) -> None:
        self._window_start = time.monotonic(), _others_seconds()
        self._asleep_s = time_asleep()


def _others_seconds() -> float:
    """Return the CPU time that other programs have used since the computer started.

    Only the processors that this program may use are counted.
    """
    import psutil

    processors = psutil.cpu_times(percpu=True)
    if hasattr(os, "sched_getaffinity"):
        allowed = os.sched_getaffinity(0)
        processors = [times for number, times in enumerate(processors) if number in allowed]
    busy = sum(
        sum(times) - sum(getattr(times, kind, 0.0) for kind in _NOT_WORK) for times in processors
    )
    return float(busy) - time.process_time()
