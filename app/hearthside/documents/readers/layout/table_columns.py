"""Finds a table's columns, and puts each phrase in its own."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from hearthside.documents.readers.layout.geometry import (
    Column,
    Line,
    Phrase,
    Rules,
    are_aligned,
    columns_of,
    most_overlapped,
    overlap,
    phrases_of,
)
from hearthside.documents.readers.layout.wording import is_figure, is_marker

# A line's phrases, by the number of their column.
Cells = dict[int, Phrase]


def find_columns(lines: Sequence[Line], header: int, rules: Rules) -> list[Column]:
    """Finds the columns of a table, whose first `header` lines are its header."""
    named = set(phrases_of(lines[:header]))
    # A lone phrase may be a heading of any length, and a line of totals may keep to no column.
    fullest = max(lines[: header or 1], key=lambda line: len(line.phrases))
    # Above the header's fullest line are the names of groups of columns.
    rows = [line for line in lines if len(line.phrases) > 1 and line.bottom > fullest.top]
    steady = in_line_with_others(phrases_of(rows)) | named
    rows = [e for e in rows if 2 * len(steady.intersection(e.phrases)) >= len(e.phrases)] or rows
    gaps = _narrowest({(a.right, b.left) for line in rows for a, b in pairwise(line.phrases)})
    spanning = {
        phrase
        for phrase in phrases_of(rows)
        if any(phrase.left < left and right < phrase.right for left, right in gaps)
    }
    row_of = {phrase: at for at, line in enumerate(rows) for phrase in line.phrases}
    columns = columns_of(each for each in row_of if each not in spanning)
    if len(columns) < 2:
        columns = columns_of(max(rows, key=lambda line: len(line.phrases)).phrases)
    is_a_grid = (
        2 * sum(_is_ruled_off(*pair, rules) for pair in pairwise(columns)) >= len(columns) - 1
    )

    def cost_of_joining(left: Column, right: Column) -> float | None:
        """Ranks neighbours that are really one column. It is None for those that are not."""
        if _is_ruled_off(left, right, rules):
            return None
        gap, are_figures = right.left - left.right, left.has_figures and right.has_figures
        has_name = [not named.isdisjoint(each.phrases) for each in (left, right)]
        is_close = gap < right.phrases[0].height and (not are_figures or 2 * len(right) < len(rows))
        if is_a_grid and (is_close or not (all(has_name) or are_figures)):
            return 0
        if all(has_name):
            return None
        if named and not has_name[0] and all(_is_a_list_number(e.text) for e in left.phrases):
            return 0
        bridges = sum(min(overlap(e, left), overlap(e, right)) > 0 for e in spanning - named)
        if bridges >= len(right) and not right.has_figures and not has_name[1]:
            return 0  # Wide spaces inside a few cells.
        if {row_of[each] for each in left.phrases} & {row_of[each] for each in right.phrases}:
            return None
        # A name may stand to one side of its figures, and the word "Total" anywhere.
        if any(named.issuperset(each.phrases) for each in (left, right)):
            return gap
        return None if are_figures else 100 * gap

    while True:
        costs = [(cost_of_joining(*pair), at) for at, pair in enumerate(pairwise(columns))]
        if not (joinable := [(cost, at) for cost, at in costs if cost is not None]):
            return columns
        at = min(joinable)[1]
        columns[at : at + 2] = [Column([*columns[at].phrases, *columns[at + 1].phrases])]


def in_line_with_others(phrases: Sequence[Phrase]) -> set[Phrase]:
    """Picks the phrases that share a left edge, a right edge or a centre with another."""
    found: set[Phrase] = set()
    for edge in map(attrgetter, ("left", "right", "centre")):
        for one, other in pairwise(sorted(phrases, key=edge)):
            if edge(other) - edge(one) < 0.3 * one.height:
                found |= {one, other}
    return found


def matching_columns(columns: Sequence[Column], earlier: Sequence[Column]) -> bool:
    """Tells whether each column stands under a different one of an earlier table."""
    numbers = [most_overlapped(column, earlier) for column in columns]
    in_line = sum(
        any(are_aligned(column.phrases[0], each) for each in earlier[at].phrases[-5:])
        for column, at in zip(columns, numbers, strict=True)
    )
    return len(set(numbers)) == len(numbers) and in_line > max(len(earlier) / 2, len(numbers) - 2)


def cells_of(line: Line, columns: Sequence[Column]) -> Cells:
    cells: Cells = {}
    for phrase in line.phrases:
        for piece in _split_between(phrase, columns):
            at = most_overlapped(piece, columns)
            # Text that covers several columns is in the first of them.
            while at and overlap(piece, columns[at - 1]) > piece.height / 2 and at - 1 not in cells:
                if is_figure(piece.text):
                    break
                at -= 1
            cells[at] = cells[at].joined(piece) if at in cells else piece
    return cells


def _split_between(phrase: Phrase, columns: Sequence[Column]) -> list[Phrase]:
    """Splits a phrase where one cell's text comes within a space of the next cell's."""
    slack = phrase.height / 10
    following = bisect(columns, phrase.left + slack, key=attrgetter("left"))
    if not 0 < following < len(columns) or phrase.right <= (column := columns[following]).left:
        return [phrase]
    for at, (last, word) in enumerate(pairwise(phrase.words), 1):
        if last.right < column.left + slack and word.right > column.left:
            tail = Phrase(phrase.words[at:])
            is_flush_right = is_figure(tail.text) and abs(tail.right - column.right) < slack
            if is_flush_right or abs(word.left - column.left) < slack:
                return [Phrase(phrase.words[:at]), *_split_between(tail, columns)]
    return [phrase]


def _is_ruled_off(left: Column, right: Column, rules: Rules) -> bool:
    ys = [each.middle for each in (right.phrases[0], right.phrases[-1], left.phrases[-1])]
    return any(rules.upright(left.right - 1, right.left + 1, y) for y in ys)


def _is_a_list_number(text: str) -> bool:
    return is_marker(text) and text.endswith((".", ")"))


def _narrowest(gaps: set[tuple[float, float]]) -> list[tuple[float, float]]:
    """Drops each gap that holds another, since whatever spans it spans the other too."""
    kept: list[tuple[float, float]] = []
    for left, right in sorted(gaps, key=lambda gap: (-gap[0], gap[1])):
        if not kept or right < kept[-1][1]:
            kept.append((left, right))
    return kept
