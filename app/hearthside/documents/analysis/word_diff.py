"""Finds where two sequences of words differ, in stretches that a person would mark."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

# The longest common subsequence needs a bit for each pair of words: 50 MB at this many pairs.
_MOST_PAIRS = 400_000_000
# More equal words than this in a row are no coincidence.
_LONGEST_COINCIDENCE = 3


class Hunk(NamedTuple):
    """A stretch of the old sequence, and the stretch of the new one that replaces it."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int

    @property
    def size(self) -> int:
        return max(self.old_end - self.old_start, self.new_end - self.new_start)


def differences(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Hunk]:
    """Lists the fewest differences. Levenshtein's alignment needs less memory, if that matters."""
    numbers: dict[Hashable, int] = {}
    # The library would take two words with one hash for the same word.
    a, b = ([numbers.setdefault(word, len(numbers)) for word in words] for words in (old, new))
    metric = Indel if len(a) * len(b) <= _MOST_PAIRS else Levenshtein
    hunks, old_done, new_done = [], 0, 0
    for old_at, new_at, size in metric.editops(a, b).as_matching_blocks():
        if (old_at, new_at) != (old_done, new_done):
            hunks.append(Hunk(old_done, old_at, new_done, new_at))
        old_done, new_done = old_at + size, new_at + size
    return hunks


def readable_differences(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Hunk]:
    """Lists the differences, joining those that only a chance "the" or "of" keeps apart."""
    joined: list[Hunk] = []
    for hunk in differences(old, new):
        while joined:
            last = joined[-1]
            between = hunk.old_start - last.old_end
            if between > _LONGEST_COINCIDENCE or between >= min(last.size, hunk.size):
                break
            hunk = Hunk(joined.pop().old_start, hunk.old_end, last.new_start, hunk.new_end)
        joined.append(hunk)
    return joined
