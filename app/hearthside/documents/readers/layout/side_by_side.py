"""Finds text that stands side by side but is read apart: columns, sidebars and address blocks.

Any blank strip that runs down between two things is a gutter. Most gutters are inside a table,
or between a label and its value, and those are read across. It takes evidence to read down one.
"""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, permutations
from statistics import fmean
from typing import NamedTuple

from hearthside.documents.readers.layout.geometry import (
    Column,
    Line,
    Phrase,
    Rules,
    are_level,
    columns_of,
    overlap,
    phrases_of,
    usual_height,
)
from hearthside.documents.readers.layout.wording import (
    has_digits,
    is_figure,
    is_label,
    is_marker,
    length_in_words,
    runs_on,
)

_POSTCODE = re.compile(
    r"\b([A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} ?[A-Z]{2})\b"
    r"|(?:^|, |- )([A-Z]{1,2}[- ])?(\d{4,6}|\d\d-\d{3}|\d{3} \d\d|\d{4}-\d{3}),? [^\W\d_a-z]"
    r"|[^\W\d_][.,]? (- )?(?!20[0-3]\d\b)\d{4,6}(-\d{4})?(,|$)"
)
_LABELLED = re.compile(r"[^:]{2,35}[^\d:]: ?\S")
_LONGEST_BLOCK = 12


class Cut(NamedTuple):
    """Says that the lines from `start` up to `end` are read left of `x` first, and then right."""

    start: int
    end: int
    x: float
    is_running_text: bool = False
    # A caption or a quotation that is set between the two sides. It is read after them.
    inset: frozenset[Phrase] = frozenset()


class _Verdict(Enum):
    ACROSS = auto()
    # Running text, which goes on through the strips below.
    COLUMNS = auto()
    BLOCKS = auto()


def find_cuts(lines: Sequence[Line], rules: Rules) -> list[Cut]:
    """Finds the tallest cuts that share no line, from top to bottom."""
    if all(_is_plainly_above(*pair) for pair in pairwise(lines)):
        return []
    found = [cut for gutter in _gutters(lines) for cut in _cuts_along(gutter, lines, rules)]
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


def _gutters(lines: Sequence[Line]) -> Iterator[Cut]:
    phrases = phrases_of(lines)
    narrowest = usual_height(phrases) / 2
    first, last = min(each.left for each in phrases), max(each.right for each in phrases)
    blanks = [list(_blanks(line, first, last)) for line in lines]

    def within(left: float, right: float, at: int) -> list[tuple[float, float]]:
        shared = ((max(left, a), min(right, b)) for a, b in blanks[at] if a < right and b > left)
        return [(a, b) for a, b in shared if b - a >= narrowest]

    open_since: dict[tuple[float, float], int] = {}
    for at in range(len(lines) + 1):
        going_on: dict[tuple[float, float], int] = {}
        for blank, start in open_since.items():
            narrowed = within(*blank, at) if at < len(lines) else []
            going_on |= dict.fromkeys(narrowed, start)
            if not narrowed and first < blank[0] and blank[1] < last:
                while start and (above := within(*blank, start - 1)):
                    start, blank = start - 1, max(above, key=lambda each: each[1] - each[0])
                yield Cut(start, at, sum(blank) / 2)
        for left, right in within(first, last, at) if at < len(lines) else ():
            if not any(left <= a and b <= right for a, b in going_on):
                going_on[left, right] = at
        open_since = going_on


def _blanks(line: Line, first: float, last: float) -> Iterator[tuple[float, float]]:
    for phrase in line.phrases:
        yield first, phrase.left
        first = max(first, phrase.right)
    yield first, last


class _Strip:
    """Holds the lines along a gutter from one blank line or rule to the next."""

    def __init__(self, lines: Sequence[Line], start: int, end: int, x: float, rules: Rules) -> None:
        self.start, self.end = start, end
        phrases = phrases_of(lines[start:end])
        # Each side's columns, from the gutter outwards.
        self.left = columns_of(each for each in phrases if each.left < x)[::-1]
        self.right = columns_of(each for each in phrases if each.left >= x)
        if len(self.right) > 1 and all(is_marker(each.text) for each in self.right[0].phrases):
            self.right = self.right[1:] if _is_prose(self.right[1]) else self.right
        self.has_both_sides = bool(self.left and self.right)
        self.verdict = _Verdict.ACROSS
        if self.has_both_sides:
            self.verdict = _judge(self.left, self.right, rules)
        self.is_across = self.has_both_sides and self.verdict is _Verdict.ACROSS
        self.is_tabular = self.is_across and any(each.has_figures for each in self.right[:2])

    def offset(self, at: int) -> float:
        """Returns how many lines apart the two sides begin (at 0) or end (at -1)."""
        left, right = self.left[0].phrases[at], self.right[0].phrases[at]
        return abs(left.middle - right.middle) / min(left.height, right.height)


def _cuts_along(gutter: Cut, lines: Sequence[Line], rules: Rules) -> Iterator[Cut]:
    start, end, x, *_ = gutter
    inner = range(start + 1, end)
    ruled = {at for at in inner if rules.crosses(x, lines[at - 1].middle, lines[at].middle)}
    if len(ruled) == len(inner):
        return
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
        is_flowing = upper.verdict is _Verdict.COLUMNS and lower.has_both_sides
        space = lines[lower.start - 1].space_to(lines[lower.start])
        has_ended = is_flowing and (
            upper.offset(-1) > 1.8 or (space > 1.8 and lower.verdict is not _Verdict.COLUMNS)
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
    for run in runs:
        apart = [s for s in run if s.verdict is not _Verdict.ACROSS and not is_in_a_grid(s)]
        whole = run[0] if len(run) == 1 else _Strip(lines, run[0].start, run[-1].end, x, rules)
        # Short paragraphs may show as running text only when they are taken together.
        if any(each.verdict is _Verdict.COLUMNS for each in apart + [whole] * (len(run) > 1)):
            # What is only on the left at the top is read first anyway.
            yield Cut(next(each.start for each in run if each.right), whole.end, x, True)
        else:
            yield from (Cut(strip.start, strip.end, x) for strip in apart)


def _judge(left: Sequence[Column], right: Sequence[Column], rules: Rules) -> _Verdict:
    """Decides how to read two sides. Each is given as its columns, from the gutter outwards."""
    is_prose = _is_prose(left[0]), _is_prose(right[0])
    # The last column may be too short to judge, but the sentence before it goes on there.
    ending, opening = left[0].phrases[-1], right[0].phrases[0]
    goes_on = opening.text[0].islower() and ending.text[-1].isalpha() and len(right) == 1
    if is_prose[0] and (is_prose[1] or (goes_on and are_level(opening, left[0].phrases[0]))):
        return _Verdict.COLUMNS
    if any(is_prose):
        prose, other = (left[0], right[0]) if is_prose[0] else (right[0], left[0])
        if _ignores_paragraphs(other, prose):
            return _Verdict.COLUMNS
    if _are_in_two_boxes(left[0], right[0], rules):
        return _Verdict.BLOCKS
    # Two columns of figures, such as money in and money out, may never share a line.
    if left[0].has_figures and right[0].has_figures and _have_one_size(left[0], right[0]):
        return _Verdict.ACROSS
    y = left[0].phrases[0].middle
    if len(rules.upright(left[-1].right - 1, right[-1].left + 1, y)) > 3:
        return _Verdict.ACROSS
    is_apart = (
        _are_out_of_step(left, right)
        or _are_blocks(left, right)
        or _are_drawn_apart(left, right)
        or _is_a_note_beside_totals(left, right)
    )
    return _Verdict.BLOCKS if is_apart else _Verdict.ACROSS


def _have_one_size(left: Column, right: Column) -> bool:
    return 0.9 < usual_height(left.phrases) / usual_height(right.phrases) < 1.1


def _are_drawn_apart(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether a PDF draws all of one side before the other, and they look like no table.

    The order alone says too little: some programs draw a table by columns, or all labels first.
    """
    near = left[0].phrases, right[0].phrases
    first, second = sorted(
        sorted(each.words[0].order for column in side for each in column.phrases)
        for side in (left, right)
    )
    if min(map(len, near)) < 2 or max(map(len, near)) < 3 or first[-1] >= second[0]:
        return False
    if _share_in_step(left, right) < 0.7:
        return True
    if len(left) > 1 and not right[0].has_figures and _is_drawn_by_rows(left):
        return True
    if right[0].has_figures or (left[0].has_figures and not _are_labels(left[-1])):
        return False
    # A table's cells of several lines are drawn in this way too, beside the row's one figure.
    if any(column.has_figures and len(column) == 1 for column in (*left, *right)):
        return False
    has_figures = [any(has_digits(each.text) for each in side) for side in near]
    # Two of a kind, such as "For the Owner" and "For the Hirer".
    are_twins = not set(near[0][0].text.split()).isdisjoint(near[1][0].text.split())
    return (has_figures[0] or are_twins) and not _are_labels(left[0]) and not right[-1].has_figures


def _is_drawn_by_rows(side: Sequence[Column]) -> bool:
    inner, outer = ([each.words[0].order for each in side[at].phrases] for at in (0, -1))
    return min(inner) < max(outer) and min(outer) < max(inner)


def _are_in_two_boxes(left: Column, right: Column, rules: Rules) -> bool:
    """Tells whether each side has a border of its own along the gutter, several lines tall."""
    few = min(left.phrases, right.phrases, key=len)
    boxed = [
        (each, xs)
        for each, below in pairwise(few)
        if (xs := rules.upright(left.right - 1, right.left + 1, (each.middle + below.middle) / 2))
        and xs[-1] - xs[0] > each.height / 2
    ]
    if len(boxed) < max(2, len(few) / 2):
        return False
    # Where a rule joins the borders, what lies between them is a table's empty column.
    first, xs = boxed[0]
    return not all(
        rules.crosses((a + b) / 2, first.top - 3 * first.height, first.top)
        or b - a < first.height / 2
        for a, b in pairwise(xs)
    )


def _is_a_note_beside_totals(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether one sentence runs on beside several labelled figures."""
    if len(left) > 1 or len(right) < 2 or right[0].has_figures or not right[-1].has_figures:
        return False
    return len(right) < 4 and any(
        length_in_words(line.text) >= 5
        and following.text[0].islower()
        and all(any(are_level(e, f) for f in right[-1].phrases) for e in (line, following))
        for line, following in pairwise(left[0].phrases)
    )


def _is_prose(column: Column) -> bool:
    """Tells whether a column is running text: lines that are full, and go on in the next."""
    if len(column) < 3:
        return False
    wrapped = [pair for pair in pairwise(column.phrases) if _is_wrapped(*pair, column)]
    running = sum(runs_on(line.text, following.text) for line, following in wrapped)
    return len(wrapped) >= max(2, 0.4 * len(column)) and running >= 0.3 * len(wrapped)


def _is_wrapped(line: Phrase, following: Phrase, column: Column) -> bool:
    width = column.right - column.left
    return (
        0 < following.middle - line.middle < 2 * line.height
        and length_in_words(line.text) >= 3
        and line.right - line.left > min(0.6 * width, 10 * line.height)
        and not is_figure(line.text)
    )


def _ignores_paragraphs(other: Column, prose: Column) -> bool:
    """Tells whether text runs on beside the middle of sentences, as no cell beside a cell does."""
    middles = [
        following
        for line, following in pairwise(prose.phrases)
        if _is_wrapped(line, following, prose) and runs_on(line.text, following.text)
    ]
    beside = [
        each
        for each in other.phrases
        if any(abs(each.middle - line.middle) < 0.7 * line.height for line in middles)
    ]
    if len(beside) == len(other) and len(middles) > 8 * len(other):
        return True  # A word or two in the margin, or in a picture.
    if other.has_figures:
        # A cell's figure may be at its middle or its foot, but not on each of its lines.
        return len(beside) >= 3 and any(
            b.top - a.bottom < a.height / 2 for a, b in pairwise(beside)
        )
    return len(beside) >= 2 and len(beside) > 0.25 * len(other)


def _are_out_of_step(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether the two sides' lines have nothing to do with each other's heights."""
    few, many = sorted((len(left[0]), len(right[0])))
    if few < 2 or many < 3:
        return False
    in_step = _share_in_step(left, right)
    if right[0].has_figures or _are_labels(left[0]):
        return len(right) > 1 and in_step < 0.25
    return in_step <= 0.5 and not (left[0].has_figures and len(left) == 1)


def _share_in_step(left: Sequence[Column], right: Sequence[Column]) -> float:
    """Returns the share of the shorter column's lines that stand as a table's cells would."""
    shorter, longer = sorted((left, right), key=lambda side: len(side[0]))
    few, many = shorter[0].phrases, [each for column in longer for each in column.phrases]
    middles = [each.middle for each in longer[0].phrases]
    # A cell of one line may be centred beside a cell of two.
    middles = sorted([e.middle for e in many] + [(a + b) / 2 for a, b in pairwise(middles)])
    bottoms = sorted(each.bottom for each in many)

    def has(heights: list[float], height: float, slack: float) -> bool:
        return bisect(heights, height - slack) < bisect(heights, height + slack)

    return fmean(
        has(middles, each.middle, 0.12 * each.height)
        or has(bottoms, each.bottom, 0.12 * each.height)
        for each in few
    )


def _are_blocks(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether the sides are addresses or lists of labelled values, each whole in itself."""
    if max(len(left[0]), len(right[0])) > _LONGEST_BLOCK or right[0].has_figures:
        return False
    # Figures next to an address make it a table's column of descriptions.
    is_address = [
        _is_address(side[0]) and not (len(side) > 1 and side[1].has_figures)
        for side in (left, right)
    ]
    has_values = _has_own_labels(left[0]) or (len(left) > 1 and _are_labels(left[1]))
    if is_address[1] and len(left) == 2 and not any(has_digits(e.text) for e in left[1].phrases):
        has_values |= has_digits(left[0].phrases[0].text)
    # A column whose lines label themselves has no need of the one beside it.
    are_two_lists = len(left) == len(right) == 1 and min(len(left[0]), len(right[0])) > 2
    if are_two_lists and not left[0].has_figures and (has_values or _has_own_labels(right[0])):
        return not _are_labels(left[0])
    if len(left) == 1 and len(left[0]) > 2 and _are_labels(right[0]) and len(right) == 2:
        return not (left[0].has_figures or _are_labels(left[0]))
    opens_anew = is_address[1] or _has_own_labels(right[0]) or _are_labels(right[0])
    return is_address[0] or (has_values and opens_anew and len(left[0]) > 1)


def _is_address(column: Column) -> bool:
    postcodes = sum(bool(_POSTCODE.search(each.text)) for each in column.phrases[1:])
    return len(column) >= 3 and 0 < postcodes <= max(2, len(column) / 2) and not column.has_figures


def _are_labels(column: Column) -> bool:
    return 2 * sum(is_label(each.text) for each in column.phrases) > len(column)


def _has_own_labels(column: Column) -> bool:
    return 2 * sum(bool(_LABELLED.match(each.text)) for each in column.phrases) >= len(column)
