"""Aligns two versions word by word, and drops the differences that are only of layout."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.word_diff import Hunk, readable_differences
from hearthside.documents.document import Document
from hearthside.features.compare.cells import Rows, shifted_cells
from hearthside.features.compare.matching import match
from hearthside.features.compare.version import Version

_REFERS = re.compile(r"(?i)(?:sub-?)?(?:clause|section|paragraph|para|article|item|condition)s?|§")
_JOINS_REFERENCES = re.compile(r"and|or|to|[-,()]|[\d.]+|[a-z]")
# Longer stretches with fewer pairs of words in common are not worth comparing word by word.
_UNRELATED_TOKENS, _LEAST_SHARED_PAIRS = 12, 0.15
_NEAR_TOKENS, _FEWEST_MOVED_TOKENS = 60, 3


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
            [tuple(self._a[_slice(each)]) for each in olds],
            [tuple(self._b[_slice(each)]) for each in news],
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
        self.moves = _joined(moved)
        self.within_moves = self._real([d for move in self.moves for d in self._compared(move)])
        self.in_place, halves = self._walk(in_order)
        self._find_moved_phrases(halves)
        # Values that have only changed columns, each with its old column's heading and its new.
        self.shifts = self._find_shifts([*in_order, *moved])
        self.in_place += [each for each in self.shifts if not self._is_in_a_move(each)]
        self.within_moves += filter(self._is_in_a_move, self.shifts)
        # In order: `in_place`, and each move as a removal and an addition.
        self.edit_script = sorted(
            (*self.in_place, *halves), key=lambda d: (d.new.start, d.old.start, d.new.stop)
        )

    @cached_property
    def shared(self) -> float:
        """The share of the shorter version's wording that the other also has."""
        return _shared_pairs(self._a, self._b)

    @property
    def is_mostly_reordered(self) -> bool:
        """Whether most words that differ are in both, as when a PDF's table is read another way."""
        gone = Counter(self._a[at] for each in self.in_place for at in each.old)
        come = Counter(self._b[at] for each in self.in_place for at in each.new)
        is_mostly = (gone & come).total() >= max(20, 0.4 * (gone.total() + come.total()))
        return is_mostly and not self._is_layout_free

    def _loosely(self, key: str) -> str:
        """A PDF does not say which of its hyphens only break a word at a line's end."""
        return key if self._is_layout_free else re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", "", key)

    def _walk(self, in_order: Sequence[Difference]) -> tuple[list[Difference], list[Difference]]:
        """Returns the differences in place, and the removals and additions that make the moves."""
        halves = []
        old_holes = {move.old.start: move.old for move in self.moves}
        new_holes = {move.new.start: move.new for move in self.moves}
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
                    halves.append(Difference(old_holes[a], range(b, b)))
                    a = old_holes[a].stop
                if b < pair.new.start:
                    halves.append(Difference(range(a, a), new_holes[b]))
                    b = new_holes[b].stop
            found += self._compared(pair)
            a, b = pair.old.stop, pair.new.stop
        return self._real(found), halves

    def _find_moved_phrases(self, halves: list[Difference]) -> None:
        """Pairs a removal with an addition of the same words close by, which are then one move."""
        waiting: dict[tuple[bool, str], Difference] = {}
        paired: set[Difference] = set()
        for each in self.in_place:
            if each.old and each.new:
                continue
            words = "".join(self.old.keys[_slice(each.old)] + self.new.keys[_slice(each.new)])
            other = waiting.pop((not each.old, words), None)
            apart = each.old.start - other.old.stop if other else 0
            # A "not" or a figure that goes from one sentence to another changes both.
            if other is None or apart > _NEAR_TOKENS or not self._may_move(each, apart):
                waiting[bool(each.old), words] = each
                continue
            paired |= {each, other}
            move = Difference(each.old or other.old, each.new or other.new)
            if apart and not self._is_in_printed_table(move):
                self.moves.append(move)
                halves += (each, other)
        self.in_place = [each for each in self.in_place if each not in paired]

    def _find_shifts(self, pairs: Sequence[Difference]) -> dict[Difference, tuple[str, str]]:
        old, new = Rows(self.old), Rows(self.new)
        listed = (*self.in_place, *self.within_moves)
        gone, come = {at for d in listed for at in d.old}, {at for d in listed for at in d.new}
        shifts = {}
        for pair in cancellable(pairs):
            if (a := old.row_with(pair.old.start)) and (b := new.row_with(pair.new.start)):
                for before, after in shifted_cells(old, new, a, b):
                    if gone.isdisjoint(before.tokens) and come.isdisjoint(after.tokens):
                        moved = Difference(before.tokens, after.tokens)
                        shifts[moved] = before.heading, after.heading
        return shifts

    def _is_in_a_move(self, found: Difference) -> bool:
        return any(found.old.start in move.old for move in self.moves)

    def _may_move(self, half: Difference, apart: int) -> bool:
        is_phrase = len(half.old or half.new) >= _FEWEST_MOVED_TOKENS
        words = self.old.words(half.old) + self.new.words(half.new)
        is_plain = not re.search(r"(?i)\d|\bnot?\b", words)
        return is_phrase or not apart or (is_plain and self._is_in_printed_table(half))

    def _is_in_printed_table(self, found: Difference) -> bool:
        """A PDF gives the second line of a cell after the rest of its row."""
        sides = ((self.old, found.old), (self.new, found.new))
        return not self._is_layout_free and any(
            version.line_at(version.starts[min(tokens.start, len(version.starts) - 1)]).is_row
            for version, tokens in sides
        )

    def _compared(self, pair: Difference) -> list[Difference]:
        old, new = pair.old, pair.new
        a, b = self._a[_slice(old)], self._b[_slice(new)]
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
        before, after = self.old.keys[_slice(old)], self.new.keys[_slice(new)]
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


def _slice(tokens: range) -> slice:
    return slice(tokens.start, tokens.stop)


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
