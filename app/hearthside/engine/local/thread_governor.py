"""Chooses the number of threads for each batch, by what other programs leave free.

Threads synchronize hundreds of times a token, so one that shares its core holds up all the others.
With one busy program on two cores a single thread is twice as fast as two; with two busy programs,
two threads are faster again. No rule tells which, so the likely counts are tried on real work.
A count's "pace" is its real time over its expected time, so lower is faster.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.engine.backend import Threads
from hearthside.engine.system_load import NOTICEABLE_LOAD

# A trial lasts this long, since the system shares a core in turns of up to tens of milliseconds.
_TRIAL_S = 0.15
# The share of the time that may be lost in trying a slower count again.
_RETRY_BUDGET = 0.02
# If the best count's pace moves by this factor, the other counts' paces are out of date too.
_STALE_PACE_RATIO = 1.25


@dataclass(frozen=True)
class RetryPolicy:
    """How soon a slower thread count is tried again, and how quickly a pace is updated."""

    soonest_retry_s: float
    # The weight of the latest trial in the best count's pace.
    newest_weight: float


# In prefill, a trial is one long batch, whose time jumps as the system moves threads about. The
# counts differ less than in decode, so chasing those jumps would cost more than it wins.
_DECODE_POLICY = RetryPolicy(2.0, 0.5)
_PREFILL_POLICY = RetryPolicy(10.0, 0.2)


class ThreadSearch:
    """Uses the fastest of several thread counts, and tries the others now and then."""

    def __init__(self, counts: Sequence[int], policy: RetryPolicy) -> None:
        """Start with the first of `counts`, which should be the likeliest to be fastest."""
        self._policy = policy
        self.count = self._best = counts[0]
        # Real time over expected time.
        self._paces: dict[int, float] = {}
        # When each is next tried, in seconds of work.
        self._due = dict.fromkeys(counts, 0.0)
        self._worked_s = self._trial_s = self._expected_s = 0.0
        self._winning_pace = math.inf

    def record(self, expected_s: float, real_s: float) -> None:
        self._expected_s += expected_s
        self._trial_s += real_s
        self._worked_s += real_s
        if self._trial_s < _TRIAL_S:
            return
        pace = self._trial_s / self._expected_s
        if self.count == self._best:
            self._follow_best(pace)
        else:
            self._compare_with_best(pace)
        self._trial_s = self._expected_s = 0.0
        due = (count for count, at in self._due.items() if at <= self._worked_s)
        self.count = next((count for count in due if count != self._best), self._best)

    def _follow_best(self, pace: float) -> None:
        earlier = self._paces.get(self._best, pace)
        pace = self._paces[self._best] = earlier + (pace - earlier) * self._policy.newest_weight
        if not 1 / _STALE_PACE_RATIO < pace / self._winning_pace < _STALE_PACE_RATIO:
            self._due = dict.fromkeys(self._due, 0.0)
            self._winning_pace = pace

    def _compare_with_best(self, pace: float) -> None:
        self._paces[self.count] = pace
        self._best, loser = sorted((self._best, self.count), key=self._paces.__getitem__)
        self._winning_pace = self._paces[self._best]
        lost_s = self._trial_s * (1 - self._winning_pace / self._paces[loser])
        self._due[loser] = self._worked_s + max(
            self._policy.soonest_retry_s, lost_s / _RETRY_BUDGET
        )


class ThreadGovernor:
    """Chooses each batch's threads, with a separate search for each kind of work and load."""

    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._searches: dict[tuple[object, ...], ThreadSearch] = {}
        self._search: ThreadSearch | None = None

    def threads(self, usual: int, load: float, is_reading: bool, is_background: bool) -> Threads:
        """Choose the threads for the next batch.

        `usual` is the best count on an idle computer, and `load` is the cores that other programs
        use.
        """
        if load < NOTICEABLE_LOAD:
            self._search = None
            return Threads(usual, is_low_priority=is_background)
        free = self._cores - math.ceil(load - NOTICEABLE_LOAD / 2)
        counts = tuple(dict.fromkeys(max(1, min(usual, n)) for n in (free, usual, usual // 2)))
        key = (counts, is_reading, is_background)
        policy = _PREFILL_POLICY if is_reading else _DECODE_POLICY
        self._search = self._searches.setdefault(key, ThreadSearch(counts, policy))
        return Threads(self._search.count, is_sharing=True, is_low_priority=is_background)

    def record(self, expected_s: float, real_s: float) -> None:
        """Note the time of the batch that the threads were last chosen for."""
        if self._search:
            self._search.record(expected_s, real_s)
