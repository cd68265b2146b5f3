"""The tokens a second that a job has really written, over the last few seconds."""

import time
from collections import deque
from collections.abc import Callable

_WINDOW_S = 3.0
# One step can bring a dozen tokens at once, so less time than this says nothing.
_SHORTEST_S = 0.3


class LiveRate:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        # When the count changed, and to what. The first is the last one before the window.
        self._marks: deque[tuple[float, int]] = deque()

    def note(self, written: int) -> None:
        """After every step, with the job's tokens so far. The clock starts at the first."""
        marks, now = self._marks, self._clock()
        if written and not (marks and marks[-1][1] == written):
            marks.append((now, written))
        while len(marks) > 1 and marks[1][0] <= now - _WINDOW_S:
            marks.popleft()

    @property
    def tokens_per_second(self) -> float:
        """Zero until it is known, and after a few seconds with nothing written."""
        marks, now = self._marks, self._clock()
        if len(marks) < 2:
            return 0.0
        (then, earlier), written = marks[0], marks[-1][1]
        # A pause that began before the window, such as for reading, counts only from its edge.
        seconds = _WINDOW_S if marks[1][0] - then > 2 * _WINDOW_S else now - then
        return (written - earlier) / seconds if seconds >= _SHORTEST_S else 0.0
