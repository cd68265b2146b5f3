"""Aligns two versions word by word, and drops the differences that are only of layout."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.word_diff import Hunk, readable_differences
from hearthside.documents.document import Document
from hearthside.features.compare.matching import match
from hearthside.features.compare.version import Version

_REFERS = re.compile(r"(?i)(?:sub-?)?(?:clause|section|paragraph|para|article|item|condition)s?|§")
_JOINS_REFERENCES = re.compile(r"and|or|to|[-,()]|[\d.]+|[a-z]")
# Longer stretches with fewer pairs of words in common are not worth comparing word by word.
_UNRELATED_TOKENS, _LEAST_SHARED_PAIRS = 12, 0.15


@dataclass(frozen=True)
class Difference:
    """The tokens of the old version that gave way to these of the new."""

    old: range
    new: range


class Alignment:
    def __init__(self, old: Document, new: Document) -> None:
        self.old, self.new = Version(old, new), Version(new, old)
        self._is_layout_free = not (self.old.is_paged or self.new.is_paged)
        numbers: dict[str, int] = {}
        self._a, self._b = (
            [numbers.setdefault(self._loosely(key), len(numbers)) for key in each.keys]
            for each in (self.old, self.new)
        )
        olds, news = self.old.sentences(), self.new.sentences()
        matching = match(
            [tuple(self._a[each.start : each.stop]) for each in olds],
            [tuple(self._b[each.start : each.stop]) for each in news],
        )
        in_order, moved = (
            [Difference(olds[a], news[b]) for a, b in pairs]
            for pairs in (matching.in_order, matching.moved)
        )
        self._renumbered = {
            (
                self.old.clause_numbers.get(each.old.start),
                self.new.clause_numbers.get(each.new.start),
            )
            for each in (*in_order, *moved)
        }
        moves = _joined(moved)
        # A PDF has its footnotes on their pages, and a Word file at its end, which is no move.
        self.moves = [each for each in moves if not self._is_note(each)]
        self.within_moves = self._real([each for move in moves for each in self._compared(move)])
        self.in_place: list[Difference] = []
        # In order: `in_place`, and each move as a removal and an addition.
        self.edit_script: list[Difference] = []
        self._walk(in_order, moves)

    @property
    def shared(self) -> float:
        """The share of the shorter version's wording that the other also has."""
        return _shared_pairs(self._a, self._b)

    def _loosely(self, key: str) -> str:
        """A PDF does not say which of its hyphens only break a word at a line's end."""
        return key if self._is_layout_free else re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", "", key)

    def _is_note(self, move: Difference) -> bool:
        return self.old.is_note(move.old.start) != self.new.is_note(move.new.start)

    def _walk(self, in_order: Sequence[Difference], moves: Sequence[Difference]) -> None:
        old_moves = {each.old.start: each for each in moves}
        new_moves = {each.new.start: each for each in moves}
        old_holes = {at: move.old for at, move in old_moves.items()}
        new_holes = {at: move.new for at, move in new_moves.items()}
        found: list[Difference] = []
        a = b = 0
        ending = Difference(*(range(len(each), len(each)) for each in (self._a, self._b)))
        for pair in cancellable((*in_order, ending)):
            olds = _around(range(a, pair.old.start), old_holes)
            news = _around(range(b, pair.new.start), new_holes)
            for old, new in zip_longest(olds, news):
                old = range(a, a) if old is None else old
                new = range(b, b) if new is None else new
                found += self._compared(Difference(old, new))
                a, b = old.stop, new.stop
                # What follows each stretch, but for the last, is a moved passage.
                if a < pair.old.start:
                    move = old_moves[a]
                    if not self._is_note(move):
                        self.edit_script.append(Difference(move.old, range(b, b)))
                    a = move.old.stop
                if b < pair.new.start:
                    move = new_moves[b]
                    if not self._is_note(move):
                        self.edit_script.append(Difference(range(a, a), move.new))
                    b = move.new.stop
            found += self._compared(pair)
            a, b = pair.old.stop, pair.new.stop
        self.in_place = self._real(found)
        self.edit_script += self.in_place
        self.edit_script.sort(key=lambda each: (each.new.start, each.old.start, each.new.stop))

    def _compared(self, pair: Difference) -> list[Difference]:
        old, new = pair.old, pair.new
        a, b = self._a[old.start : old.stop], self._b[new.start : new.stop]
        if a == b:
            return []
        if min(len(a), len(b)) > _UNRELATED_TOKENS and _shared_pairs(a, b) < _LEAST_SHARED_PAIRS:
            return [pair]
        return [_placed(hunk, pair) for hunk in readable_differences(a, b)]

    def _real(self, found: Sequence[Difference]) -> list[Difference]:
        """Compares neighbours afresh, since a sentence may have been split, and drops layout."""
        groups: list[list[Difference]] = []
        for each in found:
            last = groups[-1][-1] if groups else None
            if last and 0 <= each.old.start - last.old.stop == each.new.start - last.new.stop <= 1:
                groups[-1].append(each)
            else:
                groups.append([each])
        real = []
        for group in cancellable(groups):
            if len(group) > 1:
                afresh = self._compared(_spanning(group[0], group[-1]))
                group = afresh if _size(afresh) < _size(group) else group
            real += [each for each in map(self._without_layout, group) if each.old or each.new]
        return real

    def _without_layout(self, found: Difference) -> Difference:
        """Drops tokens that the other version has too, but set aside as a number or a header."""
        old = _without(self.old.keys, found.old, _set_aside(self.new, found.new))
        new = _without(self.new.keys, found.new, _set_aside(self.old, found.old))
        before, after = self.old.keys[old.start : old.stop], self.new.keys[new.start : new.stop]
        if self._is_renumbered_reference(old, before, after) or self._differ_in_print(
            before, after
        ):
            return Difference(old[:0], new[:0])
        return Difference(old, new)

    def _is_renumbered_reference(self, old: range, before: list[str], after: list[str]) -> bool:
        if not (len(before) == len(after) == 1 and (*before, *after) in self._renumbered):
            return False
        earlier = reversed(self.old.keys[max(0, old.start - 10) : old.start])
        word = next((each for each in earlier if not _JOINS_REFERENCES.fullmatch(each)), "")
        return bool(_REFERS.fullmatch(word))

    def _differ_in_print(self, before: list[str], after: list[str]) -> bool:
        """A PDF may break a word anywhere, and has capitals where only a style made them."""
        if self._is_layout_free or not (before and after):
            return False
        a, b = (self._loosely("".join(each)) for each in (before, after))
        if a == b:
            return not any(
                x[-1].isdigit() and y[0].isdigit()
                for each in (before, after)
                for x, y in pairwise(each)
            )
        return self.old.is_paged != self.new.is_paged and (a == b.upper() or b == a.upper())


def _around(tokens: range, holes: dict[int, range]) -> list[range]:
    """Cuts the holes out of a range. A piece stands before and after each, if only an empty one."""
    edges = [tokens.start, *(edge for at in tokens if at in holes for edge in (at, holes[at].stop))]
    return [range(*each) for each in zip(edges[::2], [*edges[1::2], tokens.stop], strict=True)]


def _joined(pairs: Sequence[Difference]) -> list[Difference]:
    joined: list[Difference] = []
    for pair in pairs:
        last = joined[-1] if joined else None
        if last and (last.old.stop, last.new.stop) == (pair.old.start, pair.new.start):
            pair = _spanning(joined.pop(), pair)
        joined.append(pair)
    return joined


def _spanning(first: Difference, last: Difference) -> Difference:
    return Difference(range(first.old.start, last.old.stop), range(first.new.start, last.new.stop))


def _placed(hunk: Hunk, within: Difference) -> Difference:
    a, b = within.old.start, within.new.start
    return Difference(
        range(a + hunk.old_start, a + hunk.old_end), range(b + hunk.new_start, b + hunk.new_end)
    )


def _size(found: Sequence[Difference]) -> int:
    return sum(len(each.old) + len(each.new) for each in found)


def _shared_pairs(a: Sequence[int], b: Sequence[int]) -> float:
    shared = Counter(pairwise(a)) & Counter(pairwise(b))
    return shared.total() / max(1, min(len(a), len(b)) - 1)


def _set_aside(version: Version, tokens: range) -> list[list[str]]:
    edges = dict.fromkeys((tokens.start, tokens.stop))
    return [keys for at in edges for keys in version.set_aside.get(at, ())]


def _without(keys: Sequence[str], tokens: range, groups: Sequence[list[str]]) -> range:
    start, stop = tokens.start, tokens.stop
    for group in groups:
        if keys[start : min(stop, start + len(group))] == group:
            start += len(group)
    for group in reversed(groups):
        if keys[max(start, stop - len(group)) : stop] == group:
            stop -= len(group)
    return range(start, stop)
