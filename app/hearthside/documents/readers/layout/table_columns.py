"""Finds a table's columns, and puts each phrase in its own."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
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
from hearthside.documents.readers.layout.wording import are_field_names, is_figure, is_marker

# A line's phrases, by the number of their column.
Cells = dict[int, Phrase]


def split_under_names(lines: Sequence[Line], header: int) -> list[Line]:
    """Parts a figure that is flush right from the next cell's text, by where that column's name is.

    A spreadsheet prints the two less than a space apart.
    """
    edges = sorted({name.left for name in phrases_of(lines[:header])})

    def pieces(phrase: Phrase, line: Line) -> list[Phrase]:
        for at, (last, word) in enumerate(pairwise(phrase.words), 1):
            if not (word.text[0].isalpha() and is_figure(last.text)):
                continue
            for before, edge in pairwise(edges):
                # With a cell of its own before it, the figure is not that column's.
                if abs(word.left - edge) < phrase.height / 30 and not any(
                    before < each.right < phrase.left for each in line.phrases
                ):
                    return [Phrase(phrase.words[:at]), Phrase(phrase.words[at:])]
        return [phrase]

    body = (Line(e for each in line.phrases for e in pieces(each, line)) for line in lines[header:])
    return [*lines[:header], *body]


def find_columns(lines: Sequence[Line], header: int, rules: Rules) -> list[Column]:
    """Finds the columns of a table, whose first `header` lines are its header."""
    names = set(phrases_of(lines[:header]))
    fullest = max(lines[: header or 1], key=lambda line: len(line.phrases))
    # Above the header's fullest line are the names of groups. A lone phrase may be a heading of
    # any length, and a line of totals may keep to no column.
    rows = [line for line in lines if len(line.phrases) > 1 and line.bottom > fullest.top]
    steady = in_line_with_others(phrases_of(rows)) | names
    rows = [e for e in rows if 2 * len(steady.intersection(e.phrases)) >= len(e.phrases)] or rows
    gaps = _narrowest({(a.right, b.left) for line in rows for a, b in pairwise(line.phrases)})
    spanning = {
        phrase
        for phrase in phrases_of(rows)
        if any(phrase.left < left and right < phrase.right for left, right in gaps)
    }
    columns = columns_of(each for each in phrases_of(rows) if each not in spanning)
    if len(columns) < 2:
        columns = columns_of(max(rows, key=lambda line: len(line.phrases)).phrases)
    return _Joiner(rows, names, spanning - names, rules).joined(columns)


class _Joiner:
    """Joins neighbouring columns that are really one."""

    def __init__(
        self, rows: Sequence[Line], names: set[Phrase], spanning: set[Phrase], rules: Rules
    ) -> None:
        self._row_of = {phrase: at for at, line in enumerate(rows) for phrase in line.phrases}
        self._row_count, self._names, self._spanning, self._rules = (
            len(rows),
            names,
            spanning,
            rules,
        )

    def joined(self, columns: list[Column]) -> list[Column]:
        ruled = sum(self._is_ruled_off(*pair) for pair in pairwise(columns))
        is_a_grid = 2 * ruled >= len(columns) - 1
        columns = [each for at, each in enumerate(columns) if not (at and self._is_stray(each))]
        while True:
            at = self._next_split_cell(columns, is_a_grid)
            at = self._next_name_beside_its_cells(columns) if at is None else at
            at = self._next_unshared(columns) if at is None else at
            if at is None:
                return columns
            columns[at : at + 2] = [Column([*columns[at].phrases, *columns[at + 1].phrases])]

    def _is_stray(self, column: Column) -> bool:
        """Tells whether it is only a few words, such as the "of" in a total's "10% of 140.00"."""
        is_unnamed = bool(self._names) and not self._has_name(column)
        return is_unnamed and not column.has_figures and 4 * len(column) <= self._row_count

    def _next_split_cell(self, columns: Sequence[Column], is_a_grid: bool) -> int | None:
        """Finds a column that is the rest of another's cells, after a wide space or a number."""
        for at, left, right in self._open_pairs(columns):
            are_figures = left.has_figures and right.has_figures
            are_named = self._has_name(left) and self._has_name(right)
            is_close = right.left - left.right < right.phrases[0].height
            is_a_mark = is_close and (not are_figures or 2 * len(right) < self._row_count)
            # A few figures may be centred in their cells, and the others flush right.
            is_few = min(len(left), len(right)) <= max(1, self._row_count / 4)
            are_figures &= not is_few or not self._share_no_row(left, right)
            if is_a_grid and (is_a_mark or not (are_named or are_figures)):
                return at
            is_unnamed = bool(self._names) and not self._has_name(left)
            if is_unnamed and all(_is_a_list_number(each.text) for each in left.phrases):
                return at
            bridges = sum(min(overlap(e, left), overlap(e, right)) > 0 for e in self._spanning)
            if bridges >= len(right) and not right.has_figures and not self._has_name(right):
                return at
        return None

    def _next_name_beside_its_cells(self, columns: Sequence[Column]) -> int | None:
        """Finds a name that is not above its cells, as when only the figures are flush right.

        It may then be nearer to the column before, so distance cannot decide.
        """
        choices: defaultdict[Column, list[int]] = defaultdict(list)
        for at, left, right in self._open_pairs(columns):
            for name, cells in ((left, right), (right, left)):
                if self._names.issuperset(name.phrases) and not self._has_name(cells):
                    choices[cells].append(at)
        if not choices:
            return None
        cells = min(choices, key=lambda each: (len(choices[each]), -len(each)))
        lefts, rights = zip(*((each.left, each.right) for each in cells.phrases), strict=True)
        is_flush_left = max(lefts) - min(lefts) + 1 < max(rights) - min(rights)
        return choices[cells][-1 if is_flush_left or not cells.has_figures else 0]

    def _next_unshared(self, columns: Sequence[Column]) -> int | None:
        """Finds the nearest two that share no row, such as items and an indented "Total"."""
        # With no header, a list of totals has one column of values, however they are aligned.
        are_totals = not self._names and are_field_names([e.text for e in columns[0].phrases])
        apart = [
            (right.left - left.right, at)
            for at, left, right in self._open_pairs(columns)
            if (are_totals or not (left.has_figures and right.has_figures))
            and not (self._has_name(left) and self._has_name(right))
            and self._share_no_row(left, right)
        ]
        return min(apart)[1] if apart else None

    def _open_pairs(self, columns: Sequence[Column]) -> Iterator[tuple[int, Column, Column]]:
        pairs = enumerate(pairwise(columns))
        return ((at, *pair) for at, pair in pairs if not self._is_ruled_off(*pair))

    def _is_ruled_off(self, left: Column, right: Column) -> bool:
        ys = [each.middle for each in (right.phrases[0], right.phrases[-1], left.phrases[-1])]
        return any(self._rules.upright(left.right - 1, right.left + 1, y) for y in ys)

    def _has_name(self, column: Column) -> bool:
        return not self._names.isdisjoint(column.phrases)

    def _share_no_row(self, left: Column, right: Column) -> bool:
        rows = {self._row_of[each] for each in left.phrases}
        return rows.isdisjoint(self._row_of[each] for each in right.phrases)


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
        for piece in split_between(phrase, columns):
            at = most_overlapped(piece, columns)
            # Text that covers several columns is in the first of them.
            while at and overlap(piece, columns[at - 1]) > piece.height / 2 and at - 1 not in cells:
                if is_figure(piece.text):
                    break
                at -= 1
            cells[at] = cells[at].joined(piece) if at in cells else piece
    return cells


def split_between(phrase: Phrase, columns: Sequence[Column]) -> list[Phrase]:
    """Splits a phrase where one cell's text comes within a space of the next cell's."""
    slack = phrase.height / 10
    following = bisect(columns, phrase.left + slack, key=attrgetter("left"))
    if not 0 < following < len(columns) or phrase.right <= (column := columns[following]).left:
        return [phrase]
    for at, (last, word) in enumerate(pairwise(phrase.words), 1):
        if last.right < column.left + slack and word.right > column.left:
            tail = Phrase(phrase.words[at:])
            is_flush_right = abs(tail.right - column.right) < slack and (
                is_figure(tail.text) or abs(last.right - columns[following - 1].right) < slack
            )
            if is_flush_right or abs(word.left - column.left) < slack:
                return [Phrase(phrase.words[:at]), *split_between(tail, columns)]
    return [phrase]


def _is_a_list_number(text: str) -> bool:
    return is_marker(text) and text.endswith((".", ")"))


def _narrowest(gaps: set[tuple[float, float]]) -> list[tuple[float, float]]:
    """Drops each gap that holds another, since whatever spans it spans the other too."""
    kept: list[tuple[float, float]] = []
    for left, right in sorted(gaps, key=lambda gap: (-gap[0], gap[1])):
        if not kept or right < kept[-1][1]:
            kept.append((left, right))
    return kept
