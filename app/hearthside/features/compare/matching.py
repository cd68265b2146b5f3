"""Pairs the sentences of two versions, and says which pairs are out of order."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from rapidfuzz.distance import Indel

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.word_diff import Hunk, differences

Sentence = tuple[int, ...]

# How alike two sentences must be to count as one that was edited, or edited and moved.
_EDITED, _MOVED_AND_EDITED = 0.5, 0.8
# A shorter sentence may well be said twice, in unrelated places.
_FEWEST_MOVED_TOKENS, _FEWEST_MOVED_AND_EDITED_TOKENS = 6, 9
# Staying in place is likelier than moving, by this much likeness.
_HOME_ADVANTAGE = 0.15
# In a larger gap, only sentences that share a rare pair of words are tried.
_MOST_TRIED_PAIRS = 400
_RARE, _MOST_CANDIDATES = 6, 3


@dataclass
class Matching:
    """Holds pairs of an old sentence's index and a new one's, in the old version's order."""

    in_order: list[tuple[int, int]]
    moved: list[tuple[int, int]]


def match(old: Sequence[Sentence], new: Sequence[Sentence]) -> Matching:
    gaps = differences(old, new)
    old_gaps = {at: gap for gap in gaps for at in range(gap.old_start, gap.old_end)}
    new_gaps = {at: gap for gap in gaps for at in range(gap.new_start, gap.new_end)}
    unchanged = zip(
        [at for at in range(len(old)) if at not in old_gaps],
        [at for at in range(len(new)) if at not in new_gaps],
        strict=True,
    )
    for gap in gaps:
        # Two formats may cut the same words into sentences differently.
        if _words(old[gap.old_start : gap.old_end]) == _words(new[gap.new_start : gap.new_end]):
            for at in range(gap.old_start, gap.old_end):
                del old_gaps[at]
            for at in range(gap.new_start, gap.new_end):
                del new_gaps[at]
    likeness = _likest_pairs(old, new, old_gaps, new_gaps)
    at_home = sorted(pair for pair in likeness if old_gaps[pair[0]] == new_gaps[pair[1]])
    edited = _longest_increasing(at_home)
    strays = likeness.keys() - set(edited)
    old_counts, new_counts = Counter(old), Counter(new)

    def is_a_move(pair: tuple[int, int]) -> bool:
        sentence = old[pair[0]]
        if likeness[pair] < 1:
            is_long = len(sentence) >= _FEWEST_MOVED_AND_EDITED_TOKENS
            return is_long and likeness[pair] >= _MOVED_AND_EDITED
        is_unique = old_counts[sentence] == new_counts[sentence] == 1
        return is_unique or len(sentence) >= _FEWEST_MOVED_TOKENS

    moved = set(filter(is_a_move, strays))
    # Whatever stood beside a moved sentence, and still does, has moved with it.
    for step in (1, -1):
        for a, b in sorted(strays, reverse=step < 0):
            if (a - step, b - step) in moved:
                moved.add((a, b))
    return Matching(sorted([*unchanged, *edited]), sorted(moved))


def _words(sentences: Sequence[Sentence]) -> list[int]:
    return [word for sentence in sentences for word in sentence]


def _likest_pairs(
    old: Sequence[Sentence],
    new: Sequence[Sentence],
    old_gaps: dict[int, Hunk],
    new_gaps: dict[int, Hunk],
) -> dict[tuple[int, int], float]:
    """Gives each unmatched sentence the likest partner that is still free."""
    ranked = []
    for a, b in cancellable(set(_candidates(old, new, old_gaps, new_gaps))):
        likeness = Indel.normalized_similarity(old[a], new[b])
        is_home = old_gaps[a] == new_gaps[b]
        if likeness >= (_EDITED if is_home else _MOVED_AND_EDITED):
            rank = likeness + _HOME_ADVANTAGE * is_home + (likeness == 1)
            distance = abs((a - old_gaps[a].old_start) - (b - new_gaps[b].new_start))
            ranked.append((-rank, distance, a, b, likeness))
    pairs: dict[tuple[int, int], float] = {}
    old_taken: set[int] = set()
    new_taken: set[int] = set()
    for *_, a, b, likeness in sorted(ranked):
        if a not in old_taken and b not in new_taken:
            pairs[a, b] = likeness
            old_taken.add(a)
            new_taken.add(b)
    return pairs


def _candidates(
    old: Sequence[Sentence],
    new: Sequence[Sentence],
    old_gaps: dict[int, Hunk],
    new_gaps: dict[int, Hunk],
) -> Iterator[tuple[int, int]]:
    for gap in set(old_gaps.values()):
        olds, news = range(gap.old_start, gap.old_end), range(gap.new_start, gap.new_end)
        if len(olds) * len(news) <= _MOST_TRIED_PAIRS:
            yield from product(olds, news)
    having: defaultdict[Sentence, list[int]] = defaultdict(list)
    for b in cancellable(new_gaps):
        for feature in {new[b], *pairwise(new[b])}:
            having[feature].append(b)
    for a in cancellable(old_gaps):
        yield from ((a, b) for b in having.get(old[a], ())[:_RARE])
        sharers = (having.get(feature, ()) for feature in pairwise(old[a]))
        votes = Counter(b for each in sharers if len(each) <= _RARE for b in each)
        yield from ((a, b) for b, _ in votes.most_common(_MOST_CANDIDATES))


def _longest_increasing(pairs: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Keeps the most pairs that are in order in both versions, by patience sorting."""
    tails: list[int] = []
    lengths = []
    for _, b in pairs:
        at = bisect_left(tails, b)
        tails[at : at + 1] = [b]
        lengths.append(at + 1)
    kept: list[tuple[int, int]] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(tails) - len(kept):
            kept.append(pair)
    return kept[::-1]
