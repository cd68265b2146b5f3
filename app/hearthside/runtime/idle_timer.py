"""Decides what the worker does with a loaded model that nobody is using, and when."""

import math
from collections.abc import Callable
from typing import Literal

from hearthside.common.clock import awake_time
from hearthside.runtime import power

IdleAction = Literal["tune", "rest", "unload"]

# Long enough that tuning never starts during a command, or while a person is in mid-sentence.
_TUNE_AFTER_S = 2.0
# Resting writes the KV caches to disk. One can be a gigabyte, too much to write after every reply.
_REST_AFTER_S = 120.0


class IdleTimer:
    """Schedules tuning, resting and unloading, each once in a period of idleness."""

    def __init__(self, unload_after_s: Callable[[], float | None]) -> None:
        self._unload_after_s = unload_after_s
        self.may_tune = True
        self.restart()

    def restart(self) -> None:
        self._since = awake_time()
        self._done: set[IdleAction] = set()

    def wait_s(self) -> float | None:
        """Returns the seconds until the next action is due, or None if none ever will be."""
        due = min(self._schedule().values(), default=math.inf)
        return None if due == math.inf else max(0.0, self._since + due - awake_time())

    def take(self) -> IdleAction | None:
        """Returns the first action that is due, if any, and marks it as done."""
        schedule = self._schedule()
        if not schedule or self.wait_s() != 0:
            return None
        action = min(schedule, key=schedule.__getitem__)
        self._done.add(action)
        # Tuning is skipped on a low battery, which slows the processor: that speed would be
        # recorded as its true one.
        return None if action == "tune" and power.source() == "low" else action

    def _schedule(self) -> dict[IdleAction, float]:
        schedule: dict[IdleAction, float] = {
            "tune": _TUNE_AFTER_S if self.may_tune else math.inf,
            "rest": _REST_AFTER_S,
            "unload": self._unload_after_s() or math.inf,
        }
        return {action: due for action, due in schedule.items() if action not in self._done}
