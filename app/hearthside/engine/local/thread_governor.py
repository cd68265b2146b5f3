"""Choosing the threads for each batch, by what other programs leave free.

Threads meet hundreds of times a token, so one that shares its core holds up all the others. With
one busy program on two cores a single thread is twice as fast as two; with two busy programs, two
threads are the faster again. No rule tells which, so the likely numbers are tried on real work.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.engine.backend import Threads
from hearthside.engine.system_load import NOTICEABLE_LOAD

# The system shares a core out in turns of up to some tens of milliseconds.
_TRIAL_S = 0.15
# The share of the time that may be lost in trying a slower number again.
_REGRET = 0.02
# The best number's pace has moved this much, so the others' paces are out of date too.
_UPSET = 1.25


@dataclass(frozen=True)
class Patience:
    soonest_retry_s: float
    # Of the latest trial, in the best number's pace.
    newest_weight: float


# In reading, a trial is one long batch, whose time jumps as the system moves threads about. The
# numbers differ less than in writing, so chasing those jumps would cost more than it wins.
_WRITING, _READING = Patience(2.0, 0.5), Patience(10.0, 0.2)


class ThreadSearch:
    """Works with the quickest of some numbers of threads, and tries the others now and then."""

    def __init__(self, counts: Sequence[int], patience: Patience) -> None:
        """The likeliest comes first."""
        self._patience = patience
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
            self._judge_rival(pace)
        self._trial_s = self._expected_s = 0.0
        due = (count for count, at in self._due.items() if at <= self._worked_s)
        self.count = next((count for count in due if count != self._best), self._best)

    def _follow_best(self, pace: float) -> None:
        earlier = self._paces.get(self._best, pace)
        pace = self._paces[self._best] = earlier + (pace - earlier) * self._patience.newest_weight
        if not 1 / _UPSET < pace / self._winning_pace < _UPSET:
            self._due = dict.fromkeys(self._due, 0.0)
            self._winning_pace = pace

    def _judge_rival(self, pace: float) -> None:
        self._paces[self.count] = pace
        self._best, loser = sorted((self._best, self.count), key=self._paces.__getitem__)
        self._winning_pace = self._paces[self._best]
        lost_s = self._trial_s * (1 - self._winning_pace / self._paces[loser])
        self._due[loser] = self._worked_s + max(self._patience.soonest_retry_s, lost_s / _REGRET)


class Governor:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._searches: dict[tuple[object, ...], ThreadSearch] = {}
        self._search: ThreadSearch | None = None

    def threads(self, usual: int, load: float, is_reading: bool, is_background: bool) -> Threads:
        """`usual` is the best number on an idle computer, and `load` the cores that others use."""
        if load < NOTICEABLE_LOAD:
            self._search = None
            return Threads(usual, is_low_priority=is_background)
        free = self._cores - math.ceil(load - NOTICEABLE_LOAD / 2)
        counts = tuple(dict.fromkeys(max(1, min(usual, n)) for n in (free, usual, usual // 2)))
        key = (counts, is_reading, is_background)
        patience = _READING if is_reading else _WRITING
        self._search = self._searches.setdefault(key, ThreadSearch(counts, patience))
        return Threads(self._search.count, is_sharing=True, is_low_priority=is_background)

    def record(self, expected_s: float, real_s: float) -> None:
        """Of the batch that the threads were last chosen for."""
        if self._search:
            self._search.record(expected_s, real_s)
