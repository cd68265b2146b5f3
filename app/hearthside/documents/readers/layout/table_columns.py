"""Finds a table's columns, and puts each phrase in its own."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from hearthside.documents.readers.layout.geometry import (
    Column,
    Line,
    Phrase,
    Rules,
    columns_of,
    overlap,
    phrases_of,
)
from hearthside.documents.readers.layout.table_extent import is_header
from hearthside.documents.readers.layout.wording import is_figure

# A line's phrases, by the number of their column.
Cells = dict[int, Phrase]


def header_lines(lines: Sequence[Line], rules: Rules) -> int:
    """Counts the lines of a table's header. It is 0 if the first row has figures."""
    top = list(takewhile(lambda line: is_header(line) or not _has_figures(line), lines))
    if not any(map(is_header, top)):
        return 0
    first = min(phrase.left for phrase in phrases_of(lines))
    centre = (first + max(phrase.right for phrase in phrases_of(lines))) / 2
    most = max(len(line.phrases) for line in lines)
    count = 0
    for at, line in enumerate(top[:8]):
        is_close = not at or line.space_to(top[at - 1]) < 0.5
        is_whole = any(2 * len(each.phrases) > most for each in top[:at])
        # With only text below it, a rule is all that shows where a header ends.
        if is_whole and rules.crosses(first + 1, top[at - 1].middle, line.middle):
            if rules.crosses(centre, top[at - 1].middle, line.middle):
                return at
        if len(top) == len(lines):
            count = 1
        elif len(line.phrases) > 1 or (is_close and line.phrases[0].left > first + 2 * line.height):
            # A heading of the first rows, alone in the first column, is not part of it.
            count = at + 1
        elif count and not is_close:
            break
    return count


def find_columns(lines: Sequence[Line], rules: Rules) -> list[Column]:
    header = lines[: header_lines(lines, rules)]
    # Lone phrases are left out, since a heading inside the table may be of any length.
    rows = [line for line in lines if len(line.phrases) > 1]
    gaps = {(a.right, b.left) for line in rows for a, b in pairwise(line.phrases)}
    narrowest = _without_wider(gaps)
    spanning = {
        phrase
        for phrase in phrases_of(rows)
        if any(phrase.left < left and right < phrase.right for left, right in narrowest)
    }
    columns = columns_of(each for each in phrases_of(rows) if each not in spanning)
    columns = columns or columns_of(max((line.phrases for line in rows), key=len))
    named = set(phrases_of(header))
    is_a_grid = 2 * sum(_is_ruled_off(*pair, rules) for pair in pairwise(columns)) > len(columns) - 1
    line_of = {phrase: at for at, line in enumerate(rows) for phrase in line.phrases}

    def cost_of_joining(left: Column, right: Column) -> float | None:
        """Ranks neighbours that are really one column. It is None for those that are not."""
        if _is_ruled_off(left, right, rules):
            return None
        if is_a_grid and right.left - left.right < right.phrases[0].height and not (
            left.has_figures and right.has_figures and 2 * len(right) > len(rows)
        ):
            return 0
        has_name = [not named.isdisjoint(each.phrases) for each in (left, right)]
        if all(has_name):
            return None
        bridges = sum(min(overlap(each, left), overlap(each, right)) > 0 for each in spanning - named)
        if bridges >= len(right) and not right.has_figures and not has_name[1]:
            return 0  # Wide spaces inside a few cells.
        if {line_of[each] for each in left.phrases} & {line_of[each] for each in right.phrases}:
            return None
        # A name may stand to one side of its figures, and the word "Total" anywhere.
        is_only_a_name = [named.issuperset(each.phrases) for each in (left, right)]
        if any(is_only_a_name) or not (left.has_figures and right.has_figures):
            return (right.left - left.right) * (1 if any(is_only_a_name) else 100)
        return None

    while True:
        costs = [(cost_of_joining(*pair), at) for at, pair in enumerate(pairwise(columns))]
        if not (joinable := [(cost, at) for cost, at in costs if cost is not None]):
            return columns
        at = min(joinable)[1]
        columns[at : at + 2] = [Column([*columns[at].phrases, *columns[at + 1].phrases])]


def _is_ruled_off(left: Column, right: Column, rules: Rules) -> bool:
    ys = [each.middle for each in (right.phrases[0], right.phrases[-1], left.phrases[-1])]
    return any(rules.upright(left.right - 1, right.left + 1, y) for y in ys)


def matching_columns(columns: Sequence[Column], earlier: Sequence[Column]) -> bool:
    """Tells whether each column stands under a different one of an earlier table."""
    numbers = [_most_overlapped(column, earlier) for column in columns]
    return (
        len(set(numbers)) == len(numbers) > len(earlier) / 2
        and all(overlap(column, earlier[at]) > 0 for column, at in zip(columns, numbers, strict=True))
    )


def cells_of(line: Line, columns: Sequence[Column], rules: Rules) -> Cells:
    cells: Cells = {}
    for phrase in line.phrases:
        for piece in _split_between(phrase, columns):
            at = _column_of(piece, columns, rules)
            cells[at] = cells[at].joined(piece) if at in cells else piece
    return cells


def _column_of(phrase: Phrase, columns: Sequence[Column], rules: Rules) -> int:
    """Returns a phrase's column. A merged cell is in the first of those that it covers."""
    at = _most_overlapped(phrase, columns)
    if is_figure(phrase.text):
        return at
    while at and overlap(phrase, columns[at - 1]) > phrase.height / 2:
        at -= 1
    # In a grid, the cell reaches to the rule on its left.
    edges = rules.upright(-float("inf"), phrase.left + phrase.height / 4, phrase.middle)
    while at and edges and columns[at - 1].left > edges[-1]:
        left, right = columns[at - 1], columns[at]
        if not rules.upright(left.right, right.left, left.phrases[-1].middle):
            break
        at -= 1
    return at


def _split_between(phrase: Phrase, columns: Sequence[Column]) -> list[Phrase]:
    """Splits a phrase where one cell's text comes within a space of the next cell's."""
    for at, (last, word) in enumerate(pairwise(phrase.words), 1):
        for left, right in pairwise(columns):
            if last.right < right.right and word.left > left.right and phrase.left < left.right:
                head, tail = Phrase(phrase.words[:at]), Phrase(phrase.words[at:])
                slack = phrase.height / 10
                is_flush_left = abs(word.left - right.left) < slack
                is_flush_right = is_figure(tail.text) and abs(tail.right - right.right) < slack
                if last.right < right.left + slack and (is_flush_left or is_flush_right):
                    return [head, *_split_between(tail, columns)]
    return [phrase]


def _most_overlapped(thing: Phrase | Column, columns: Sequence[Column]) -> int:
    return max(range(len(columns)), key=lambda at: overlap(thing, columns[at]))


def _without_wider(gaps: set[tuple[float, float]]) -> list[tuple[float, float]]:
    """Drops each gap that holds another, since whatever spans it spans the other too."""
    kept: list[tuple[float, float]] = []
    for left, right in sorted(gaps, key=lambda gap: (-gap[0], gap[1])):
        if not kept or right < kept[-1][1]:
            kept.append((left, right))
    return kept


def _has_figures(line: Line) -> bool:
    return any(is_figure(each.text) for each in line.phrases)
