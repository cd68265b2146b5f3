"""Finds text that stands side by side but is read apart: columns, sidebars and address blocks.

Any blank strip that runs down between two things is a gutter. Most gutters are inside a table,
or between a label and its value, and those are read across. It takes evidence to read down one.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations, takewhile
from math import inf
from typing import NamedTuple

from hearthside.documents.readers.layout.geometry import (
    Column,
    Line,
    Phrase,
    Rules,
    columns_of,
    overlap,
    phrases_of,
    usual_height,
)
from hearthside.documents.readers.layout.gutters import gutters_of
from hearthside.documents.readers.layout.prose import is_prose
from hearthside.documents.readers.layout.two_sides import (
    LONGEST_BLOCK,
    Verdict,
    are_two_grids,
    judge,
    open_two_parties,
)
from hearthside.documents.readers.layout.wording import (
    is_marker,
    length_in_words,
)


class Cut(NamedTuple):
    """Says that the lines from `start` up to `end` are read left of `x` first, and then right."""

    start: int
    end: int
    x: float
    is_running_text: bool = False
    # A caption or a quotation that is set between the two sides. It is read after them.
    inset: frozenset[Phrase] = frozenset()


def find_cuts(lines: Sequence[Line], rules: Rules) -> list[Cut]:
    """Finds the tallest cuts that share no line, from top to bottom."""
    if all(_is_plainly_above(*pair) for pair in pairwise(lines)):
        return []
    found = [cut for gutter in gutters_of(lines) for cut in _cuts_along(*gutter, lines, rules)]
    running = [cut for cut in found if cut.is_running_text]
    found += filter(None, (_around_an_inset(*pair, lines) for pair in permutations(running, 2)))
    chosen: list[Cut] = []
    for cut in sorted(found, key=lambda each: (each.start - each.end, each.x)):
        if all(cut.end <= other.start or other.end <= cut.start for other in chosen):
            chosen.append(cut)
    return sorted(chosen, key=lambda cut: cut.start)


def _around_an_inset(upper: Cut, lower: Cut, lines: Sequence[Line]) -> Cut | None:
    """Joins two cuts along one gutter, if the columns run on beside what interrupts it."""
    between = phrases_of(lines[upper.end : lower.start])
    across = [each for each in between if each.left < upper.x < each.right]
    if not across or abs(upper.x - lower.x) > 2 * usual_height(between):
        return None
    inset = Column(across)
    sides = (
        [e for e in between if e.right < inset.left],
        [e for e in between if e.left > inset.right],
    )
    if min(map(len, sides)) < 2:
        return None
    inner = phrases_of(lines[upper.start : lower.end])
    # Running text reaches into the inset's width above and below it, but is never wholly inside.
    inside = [
        e for e in inner if inset.left - e.height < e.left and e.right < inset.right + e.height
    ]
    lone = (each for each in inside if length_in_words(each.text) < 2 or each in between)
    return upper._replace(end=lower.end, inset=frozenset([*across, *lone]))


def _is_plainly_above(upper: Line, lower: Line) -> bool:
    is_single = len(upper.phrases) == len(lower.phrases) == 1
    return is_single and overlap(upper.phrases[0], lower.phrases[0]) > 0


class _Strip:
    """Holds the lines along a gutter from one blank line or rule to the next."""

    def __init__(self, lines: Sequence[Line], start: int, end: int, x: float, rules: Rules) -> None:
        self.start, self.end = start, end
        phrases = phrases_of(lines[start:end])
        # Each side's columns, from the gutter outwards.
        self.left = columns_of(each for each in phrases if each.left < x)[::-1]
        self.right = columns_of(each for each in phrases if each.left >= x)
        if len(self.right) > 1 and all(is_marker(each.text) for each in self.right[0].phrases):
            self.right = self.right[1:] if is_prose(self.right[1]) else self.right
        self.has_both_sides = bool(self.left and self.right)
        self.verdict = Verdict.ACROSS
        if self.has_both_sides:
            self.verdict = judge(self.left, self.right, rules)
        self.is_across = self.has_both_sides and self.verdict is Verdict.ACROSS
        self.is_tabular = self.is_across and any(each.has_figures for each in self.right[:2])

    @property
    def is_two_texts(self) -> bool:
        return len(self.left) == len(self.right) == 1 and not self.is_tabular

    def is_heading_of(self, lower: "_Strip") -> bool:
        """Tells whether it is one line, with a heading flush left over each side below."""
        if self.end - self.start > 1 or self.is_tabular:
            return False
        if not (self.has_both_sides and lower.has_both_sides):
            return False
        own, below = [*self.left, *self.right], [*lower.left, *lower.right]
        # Past two, a heading for every column is a table's header.
        if len(own) > max(2, len(below) / 2):
            return False
        sides = [(self.left[-1], lower.left[-1]), (self.right[0], lower.right[0])]
        return all(abs(a.left - b.left) < a.phrases[0].height for a, b in sides)

    def offset(self, at: int) -> float:
        """Returns how many lines apart the two sides begin (at 0) or end (at -1)."""
        left, right = self.left[0].phrases[at], self.right[0].phrases[at]
        return abs(left.middle - right.middle) / min(left.height, right.height)


def _cuts_along(
    start: int, end: int, x: float, lines: Sequence[Line], rules: Rules
) -> Iterator[Cut]:
    inner = range(start + 1, end)
    ruled = {at for at in inner if rules.crosses(x, lines[at - 1].middle, lines[at].middle)}
    if len(ruled) == len(inner):
        return
    yield from _between_grids(sorted({start, end} | ruled), x, lines, rules)
    spaced = {at for at in inner if lines[at - 1].space_to(lines[at]) > 0.9}
    edges = sorted({start, end} | ruled | spaced)
    strips = [_Strip(lines, *span, x, rules) for span in pairwise(edges)]
    for upper, lower in pairwise(strips):
        # A table's header has no figures.
        upper.is_tabular |= upper.is_across and lower.is_tabular and upper.end - upper.start < 4

    def is_between_rules(strip: _Strip) -> bool:
        first, last = lines[strip.start], lines[strip.end - 1]
        margin, left, right = 2 * first.height, strip.left[0].centre, strip.right[0].centre
        return all(
            any(a < left and right < b for a, b in rules.level(*heights))
            for heights in ((first.top - margin, first.middle), (last.middle, last.bottom + margin))
        )

    rows = [each for each in strips if each.has_both_sides and is_between_rules(each)]

    def is_in_a_grid(strip: _Strip) -> bool:
        """Tells whether it is one of a table's ruled rows. Articles between rules are longer."""
        is_a_row = strip.end - strip.start <= 8 or len(strip.left) + len(strip.right) > 4
        return len(rows) > 1 and strip in rows and is_a_row

    def flows(upper: _Strip, lower: _Strip) -> bool:
        """Tells whether columns of running text could go on from one strip into the next."""
        if lower.start in ruled or upper.is_tabular or lower.is_tabular:
            return False
        # One side ran out, and both begin again together: a new article, or a table's next row.
        is_flowing = upper.verdict is Verdict.COLUMNS and lower.has_both_sides
        space = lines[lower.start - 1].space_to(lines[lower.start])
        has_ended = is_flowing and (
            upper.offset(-1) > 1.8 or (space > 1.8 and lower.verdict is not Verdict.COLUMNS)
        )
        if has_ended and lower.offset(0) < 0.3:
            return False
        # A page's header or footer is a line or two, well apart.
        is_lone = any(each.end - each.start < 3 for each in (upper, lower) if each in outermost)
        return not is_lone or space < 1.8

    outermost = (strips[0], strips[-1])
    runs = [[strips[0]]]
    for upper, lower in pairwise(strips):
        if flows(upper, lower):
            runs[-1].append(lower)
        else:
            runs.append([lower])
    headings = {lower: upper for upper, lower in pairwise(strips) if upper.is_heading_of(lower)}

    def with_heading(strip: _Strip, end: int) -> Cut:
        is_close = lines[strip.start - 1].space_to(lines[strip.start]) < 2.5
        return Cut(headings.get(strip, strip).start if is_close else strip.start, end, x)

    yield from (with_heading(*each) for each in _parties(strips, ruled))
    for run in runs:
        apart = [s for s in run if s.verdict is not Verdict.ACROSS and not is_in_a_grid(s)]
        whole = run[0] if len(run) == 1 else _Strip(lines, run[0].start, run[-1].end, x, rules)
        # Short paragraphs may show as running text only when they are taken together.
        if any(each.verdict is Verdict.COLUMNS for each in apart + [whole] * (len(run) > 1)):
            # What is only on the left at the top is read first anyway.
            yield Cut(next(each.start for each in run if each.right), whole.end, x, True)
        else:
            yield from (with_heading(strip, strip.end) for strip in apart)


def _between_grids(
    edges: Sequence[int], x: float, lines: Sequence[Line], rules: Rules
) -> Iterator[Cut]:
    for start, end in pairwise(edges):
        if 1 < end - start <= LONGEST_BLOCK and rules.upright(x, inf, lines[start].middle):
            strip = _Strip(lines, start, end, x, rules)
            if are_two_grids(strip.left, strip.right, rules):
                yield Cut(start, end, x)


def _parties(strips: Sequence[_Strip], ruled: set[int]) -> Iterator[tuple[_Strip, int]]:
    """Yields each strip that opens two addresses or signatures, and the line after their last."""
    for at, first in enumerate(strips):
        if first.is_two_texts and open_two_parties(
            first.left[0].phrases[0], first.right[0].phrases[0]
        ):
            # The space to sign in does not end a signature.
            below = strips[at + 1 : at + LONGEST_BLOCK]
            block = [first, *takewhile(lambda e: e.is_two_texts and e.start not in ruled, below)]
            if block[-1].end - first.start > 1:
                yield first, block[-1].end
