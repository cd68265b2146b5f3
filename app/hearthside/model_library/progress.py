"""Reports the progress of downloading, copying, checking or converting a model."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from hearthside.common import formatting
from hearthside.common.clock import awake_time
from hearthside.common.errors import CancelledError
from hearthside.common.i18n import tr

Wait = Literal["waiting for host", "waiting for network"]
Stage = Literal["downloading", "checking", "preparing", "copying", "waiting"] | Wait

_REPORT_EVERY_S = 0.1
_RATE_WINDOW_S = 10.0


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int
    total: int
    # Of the stage. In a wait, that is the time until the next try.
    seconds_left: float | None = None

    def describe(self) -> str:
        if self.stage == "waiting":
            return tr("Waiting for another change to the models to end")
        if self.stage == "preparing":
            return tr("Preparing the model for this computer")
        done, total = formatting.size(self.done), formatting.size(self.total)
        left = formatting.duration(self.seconds_left or 0)
        if self.stage == "waiting for host":
            return tr("The server is busy. Trying again in {time}", time=left)
        if self.stage == "waiting for network":
            return tr("Waiting for the connection. Trying again in {time}", time=left)
        if self.seconds_left is None:
            return {
                "downloading": tr("Downloading {done} of {total}", done=done, total=total),
                "checking": tr("Checking {done} of {total}", done=done, total=total),
                "copying": tr("Copying {done} of {total}", done=done, total=total),
            }[self.stage]
        figures = {"done": done, "total": total, "time": left}
        return {
            "downloading": tr("Downloading {done} of {total}, about {time} left", **figures),
            "checking": tr("Checking {done} of {total}, about {time} left", **figures),
            "copying": tr("Copying {done} of {total}, about {time} left", **figures),
        }[self.stage]


class ProgressTracker:
    """Turns byte counts into occasional reports with the time left, and raises on a cancel."""

    def __init__(
        self,
        report: Callable[[Progress], None] = lambda progress: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self.report = report
        self.is_cancelled = cancelled
        self._stage: Stage | None = None
        self._recent: deque[tuple[float, int]] = deque()
        # The latest figures, at which the progress bar stays during a wait.
        self._done, self._total = 0, 1

    def check(self) -> None:
        if self.is_cancelled():
            raise CancelledError

    def update(self, stage: Stage, done: int, total: int) -> None:
        self.check()
        self._done, self._total = done, total
        now, recent = awake_time(), self._recent
        if stage != self._stage or done < recent[-1][1]:
            self._stage = stage
            recent.clear()
        elif now - recent[-1][0] < _REPORT_EVERY_S and done < total:
            return
        recent.append((now, done))
        while len(recent) > 2 and now - recent[0][0] > _RATE_WINDOW_S:
            recent.popleft()
        seconds, gained = now - recent[0][0], done - recent[0][1]
        left = (total - done) * seconds / gained if gained and seconds > 0.5 else None
        self.report(Progress(stage, done, total, left))

    def wait(self, stage: Wait, seconds: float) -> None:
        """Waits, with a report each second, unless it is cancelled first."""
        # The speed is measured afresh after it.
        self._stage = stage
        # Not by `awake_time`: what is waited for goes on while the computer sleeps.
        end, shown_s = time.monotonic() + seconds, 0
        while (left_s := end - time.monotonic()) > 0:
            self.check()
            if math.ceil(left_s) != shown_s:
                shown_s = math.ceil(left_s)
                self.report(Progress(stage, self._done, self._total, shown_s))
            time.sleep(min(left_s, _REPORT_EVERY_S))
