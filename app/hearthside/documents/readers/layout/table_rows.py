"""Joins a table's lines into rows, since a cell may take several lines.

Two rows joined would put a figure beside the wrong name, while a row left in two is only untidy.
So lines stay apart unless there is evidence.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from hearthside.documents.readers.layout.geometry import Column, Line, Phrase, Rules, overlap
from hearthside.documents.readers.layout.table_columns import Cells, cells_of, header_lines
from hearthside.documents.readers.layout.wording import (
    is_bullet,
    is_figure,
    is_label,
    joined_lines,
    runs_on,
)

# By the number of its column: a cell's lines.
_Row = dict[int, list[Phrase]]


def rows_of(lines: Sequence[Line], columns: Sequence[Column], rules: Rules) -> list[list[str]]:
    table = _Table(lines, columns, rules)
    return [
        [joined_lines((each.text for each in row.get(at, ())), " ") for at in range(len(columns))]
        for row in table.rows()
    ]


class _Table:
    def __init__(self, lines: Sequence[Line], columns: Sequence[Column], rules: Rules) -> None:
        self._lines, self._columns, self._rules = lines, columns, rules
        self._cells = [cells_of(line, columns, rules) for line in lines]
        self._header = header_lines(lines, rules)
        body = self._cells[self._header :]
        self._figure_columns = {
            at
            for at in range(len(columns))
            if (cells := [each[at] for each in body if at in each]) and Column(cells).has_figures
        }
        # These two are of the space above each line.
        self._spaces = [0.0, *(a.space_to(b) for a, b in pairwise(lines))]
        self._is_ruled = [False, *(self._has_rule_between(a, b) for a, b in pairwise(lines))]
        self._widest_space = max(self._spaces[self._header + 1 :], default=0)
        above_rows = [
            space
            for space, cells in list(zip(self._spaces, self._cells, strict=True))[self._header + 1 :]
            if self._figures_in(cells) or (not self._figure_columns and 0 in cells)
        ]
        self._row_space = median(above_rows) if above_rows else 0.0

    def rows(self) -> list[_Row]:
        rows: list[_Row] = []
        edges = [0, *(at for at, is_ruled in enumerate(self._is_ruled) if is_ruled), len(self._lines)]
        for start, end in pairwise(edges):
            is_one_row = self._is_one_ruled_row(range(start, end), len(edges) - 1)
            for at in range(start, end):
                if at == start or not (is_one_row or self._goes_on(rows[-1], at)):
                    rows.append({})
                for column, phrase in self._cells[at].items():
                    rows[-1].setdefault(column, []).append(phrase)
        self._raise_merged_cells(rows)
        return rows

    def _has_rule_between(self, upper: Line, lower: Line) -> bool:
        """Tells whether a rule divides two rows. An underline or a sum's line is too short."""
        first, last = self._columns[0], self._columns[-1]
        return any(
            min(right, last.right) - max(left, first.left) > 0.45 * (last.right - first.left)
            for left, right in self._rules.level(upper.middle, lower.middle)
        )

    def _raise_merged_cells(self, rows: list[_Row]) -> None:
        """Moves the text of a cell that covers several ruled rows to the first of them."""
        middles = [[each.middle for cell in row.values() for each in cell] for row in rows]
        between = [self._rules.level(max(a), min(b)) for a, b in pairwise(middles)]
        if not all(between):
            return
        for at, column in enumerate(self._columns):
            x = (column.left + column.right) / 2
            closed = [n for n, level in enumerate(between, 1) if any(a < x < b for a, b in level)]
            for start, end in pairwise([0, *closed, len(rows)]) if closed else ():
                filled = [row for row in rows[start:end] if at in row]
                if len(filled) == 1:
                    rows[start][at] = filled[0].pop(at)

    def _figures_in(self, cells: Cells) -> set[int]:
        return {at for at in self._figure_columns & cells.keys() if is_figure(cells[at].text)}

    def _figures_of(self, row: _Row) -> set[int]:
        return self._figures_in({at: cell[0] for at, cell in row.items()})

    def _is_one_ruled_row(self, band: range, band_count: int) -> bool:
        """Tells whether all the lines between two rules are one row."""
        if len(band) == 1 or band_count == 1:
            return False
        if band.stop <= self._header:
            return not any(map(self._spans, band))
        cells = [self._cells[at] for at in band]
        figures = [at for each in cells for at in self._figures_in(each)]
        if len(figures) > len(set(figures)) or band.start < self._header or band_count < 3:
            return False
        full = [each for each in cells if 0 in each and len(each) > 1]
        if len(full) < 2:
            return self._figure_columns != set() or sum(0 in each for each in cells) < 3
        # Several lines that could each be a row are one only in a grid, and if they are no list.
        left, right = (full[0][at] for at in sorted(full[0])[:2])
        is_a_grid = bool(self._rules.upright(left.right, right.left, left.middle))
        is_a_list = sum(is_label(each[0].text) for each in full) > 1
        return not is_a_list and (is_a_grid or bool(figures)) and len(band) < len(self._lines) / 2

    def _spans(self, at: int) -> bool:
        return any(
            sum(overlap(phrase, column) > 0 for column in self._columns) != 1
            for phrase in self._cells[at].values()
        )

    def _goes_on(self, row: _Row, at: int) -> bool:
        """Tells whether a line belongs to the row above it, with no rule to say so."""
        cells, space = self._cells[at], self._spaces[at]
        if at <= self._header:
            return at < self._header and space < 0.6 and not self._spans(at - 1)
        shared = sorted(cells.keys() & row.keys())
        figures = self._figures_in(cells)
        if any(is_figure(row[column][-1].text) for column in figures.intersection(shared)):
            return False
        if space > 1.2 or any(is_bullet(cells[column].text[0]) for column in shared if not column):
            return False
        if not shared:
            # A cell of one line is centred beside one of two, or a little off its label's line.
            return space < 0
        if 0 in cells and is_label(cells[0].text):
            return False
        is_running = any(runs_on(row[column][-1].text, cells[column].text) for column in shared)
        is_tight = space < max(self._row_space, self._space_after(at)) - 0.15
        row_has_figures = max(self._figures_of(row), default=0) > shared[0]
        if figures:
            # A row's amounts may be on its last line.
            has_an_opening = min(row) < shared[0] == min(cells) and space < self._row_space + 0.2
            return not row_has_figures and (is_running or has_an_opening)
        if self._opens_the_next_row(at):
            return False
        if 0 not in cells:
            return len(cells) == 1 or is_running or bool(self._figures_of(row))
        if len(cells) > 1:
            return (is_running and (is_tight or cells[0].text[0].islower())) or (
                is_tight and row_has_figures
            )
        return is_running or (space < self._row_space - 0.15 and not self._is_a_heading(at))

    def _space_after(self, at: int) -> float:
        return self._spaces[at + 1] if at + 1 < len(self._lines) else self._widest_space

    def _opens_the_next_row(self, at: int) -> bool:
        """Tells whether a line with no figures is nearer to the line below, in the same row."""
        return at + 1 < len(self._lines) and self._spaces[at + 1] < self._spaces[at] - 0.3

    def _is_a_heading(self, at: int) -> bool:
        return self._cells[at][0].left < self._cells[at - 1].get(0, self._cells[at][0]).left - 1
