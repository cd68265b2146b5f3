"""Measures the tokens a second that a job has really generated over the last few seconds."""

from collections import deque
from collections.abc import Callable

from hearthside.common.clock import awake_time

_WINDOW_S = 3.0
# One step can bring a dozen tokens at once, so a rate over less time than this means nothing.
_SHORTEST_S = 0.3


class LiveRate:
    """A job's decode speed, over a sliding window."""

    def __init__(self, clock: Callable[[], float] = awake_time) -> None:
        self._clock = clock
        # The times at which the token count changed, each with the new count. The first sample is
        # the last one from before the window.
        self._samples: deque[tuple[float, int]] = deque()

    def note(self, token_count: int) -> None:
        """Records the job's token count so far.

        Call it after every step. Timing starts at the first token.
        """
        samples = self._samples
        now = self._clock()
        if token_count and not (samples and samples[-1][1] == token_count):
            samples.append((now, token_count))
        while len(samples) > 1 and samples[1][0] <= now - _WINDOW_S:
            samples.popleft()

    @property
    def tokens_per_second(self) -> float:
        """Returns the rate.

        It is zero until it is known, and after a few seconds with no tokens.
        """
        samples = self._samples
        now = self._clock()
        if len(samples) < 2:
            return 0.0
        then, earlier = samples[0]
        token_count = samples[-1][1]
        # A pause that began before the window, such as a prefill, counts only from the window's
        # edge.
        seconds = _WINDOW_S if samples[1][0] - then > 2 * _WINDOW_S else now - then
        return (token_count - earlier) / seconds if seconds >= _SHORTEST_S else 0.0
