"""How long reading takes on this computer, learnt from the slices read so far."""

from collections import deque
from statistics import fmean, linear_regression

# Smaller slices are mostly fixed cost, and would make a long read look several times slower.
_TELLING_SLICE = 32
# Depths must differ by this much before a slope is more than noise.
_TELLING_SPREAD = 256


class ReadingPace:
    """Seconds for a token, as a line in its depth: each token attends to all before it."""

    def __init__(self) -> None:
        self._slices: deque[tuple[float, float]] = deque(maxlen=256)
        self._base: float | None = None
        self._slope = 0.0

    def record(self, start: int, count: int, seconds: float) -> None:
        if count < _TELLING_SLICE:
            if not self._slices:
                self._base = seconds / count
            return
        self._slices.append((start + count / 2, seconds / count))
        depths, costs = zip(*self._slices, strict=True)
        if max(depths) - min(depths) >= _TELLING_SPREAD:
            self._slope = max(0.0, linear_regression(depths, costs).slope)
        self._base = max(fmean(costs) - self._slope * fmean(depths), min(costs) / 4)

    def seconds(self, start: int, end: int) -> float | None:
        """The time to read from one depth to another; None until a real slice has been timed."""
        if self._base is None or not self._slices:
            return None
        return (end - start) * (self._base + self._slope * (start + end) / 2)

    def tokens_within(self, start: int, seconds: float) -> int:
        if self._base is None:
            return 0
        return int(seconds / max(self._base + self._slope * start, 1e-6))
