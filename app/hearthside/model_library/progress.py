"""How far a long piece of file work has come."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from hearthside.common import formatting
from hearthside.common.errors import CancelledError
from hearthside.common.i18n import tr

Stage = Literal["downloading", "checking", "preparing", "copying"]

_DOING = {"downloading": tr("Downloading"), "checking": tr("Checking"), "copying": tr("Copying")}
_REPORT_EVERY_S = 0.1
_RATE_WINDOW_S = 10.0


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int
    total: int
    seconds_left: float | None = None

    def describe(self) -> str:
        if self.stage == "preparing":
            return tr("Preparing the model for this computer")
        amount = tr(
            "{size} of {size_2}",
            size=formatting.size(self.done),
            size_2=formatting.size(self.total),
        )
        return f"{_DOING[self.stage]} {amount}{formatting.time_left(self.seconds_left)}"


class ProgressTracker:
    """Turns byte counts into occasional reports with the time left, and is where work stops."""

    def __init__(
        self,
        report: Callable[[Progress], None] = lambda progress: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self._report = report
        self._cancelled = cancelled
        self._stage: Stage | None = None
        self._recent: deque[tuple[float, int]] = deque()

    def check(self) -> None:
        if self._cancelled():
            raise CancelledError

    def update(self, stage: Stage, done: int, total: int) -> None:
        self.check()
        now, recent = time.monotonic(), self._recent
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
        self._report(Progress(stage, done, total, left))
