"""Joins a table's lines into rows, since a cell may take several lines.

Two rows joined would put a figure beside the wrong name, while a row left in two is only untidy.
So lines stay apart unless there is evidence.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from hearthside.documents.readers.layout.geometry import Column, Line, Phrase, Rules
from hearthside.documents.readers.layout.table_columns import Cells, cells_of
from hearthside.documents.readers.layout.table_header import header_rows
from hearthside.documents.readers.layout.wording import (
    is_bullet,
    is_figure,
    is_label,
    joined_lines,
    runs_on,
)

# By the number of its column: a cell's lines.
_Row = dict[int, list[Phrase]]


def rows_of(
    lines: Sequence[Line], header: int, columns: Sequence[Column], rules: Rules
) -> list[list[str]]:
    """Gives the cells of a table, whose first `header` lines are its header."""
    rows = header_rows(lines[:header], columns, rules)
    if body := lines[header:]:
        rows += _Body(body, columns, rules).rows()
    return [
        [joined_lines((each.text for each in row.get(at, ())), " ") for at in range(len(columns))]
        for row in rows
    ]


class _Body:
    def __init__(self, lines: Sequence[Line], columns: Sequence[Column], rules: Rules) -> None:
        self._lines, self._columns, self._rules = lines, columns, rules
        self._cells = [cells_of(line, columns) for line in lines]
        self._figure_columns = {
            at
            for at in range(len(columns))
            if (cells := [e[at] for e in self._cells if at in e]) and Column(cells).has_figures
        }
        # The space above each line.
        self._spaces = [0.0, *(upper.space_to(lower) for upper, lower in pairwise(lines))]
        above_rows = [
            space
            for space, cells in zip(self._spaces[1:], self._cells[1:], strict=True)
            if self._figures_in(cells) or (not self._figure_columns and 0 in cells)
        ]
        self._row_space = median(above_rows) if above_rows else max(self._spaces)

    def rows(self) -> list[_Row]:
        ruled = [at for at, pair in enumerate(pairwise(self._lines), 1) if self._is_ruled(*pair)]
        rows: list[_Row] = []
        first_lines = []
        for start, end in pairwise([0, *ruled, len(self._lines)]):
            is_one_row = self._is_one_ruled_row(range(start, end), len(ruled) + 1)
            for at in range(start, end):
                if at == start or not (is_one_row or self._goes_on(rows[-1], at)):
                    rows.append({})
                    first_lines.append(at)
                for column, phrase in self._cells[at].items():
                    rows[-1].setdefault(column, []).append(phrase)
        if 2 * len(ruled) > len(rows):
            self._raise_merged_cells(rows, first_lines[1:])
        return rows

    def _is_ruled(self, upper: Line, lower: Line) -> bool:
        """Tells whether a rule divides two rows. An underline or a sum's line is too short."""
        first, last = self._columns[0], self._columns[-1]
        return any(
            min(right, last.right) - max(left, first.left) > 0.45 * (last.right - first.left)
            for left, right in self._rules.level(upper.middle, lower.middle)
        )

    def _raise_merged_cells(self, rows: list[_Row], edges: list[int]) -> None:
        """Moves the text of a cell that covers several ruled rows to the first of them."""
        lines = self._lines
        between = [self._rules.level(lines[at - 1].middle, lines[at].middle) for at in edges]
        for at, column in enumerate(self._columns):
            x = (column.left + column.right) / 2
            closed = [
                number
                for number, level in enumerate(between, 1)
                if not level or any(left < x < right for left, right in level)
            ]
            for start, end in pairwise([0, *closed, len(rows)]) if closed else ():
                if len(filled := [row for row in rows[start:end] if at in row]) == 1:
                    rows[start][at] = filled[0].pop(at)

    def _figures_in(self, cells: Cells) -> set[int]:
        return {at for at in self._figure_columns & cells.keys() if is_figure(cells[at].text)}

    def _figures_of(self, row: _Row) -> set[int]:
        return self._figures_in({at: cell[0] for at, cell in row.items()})

    def _is_one_ruled_row(self, band: range, band_count: int) -> bool:
        """Tells whether all the lines between two rules are one row."""
        if len(band) == 1 or band_count == 1:
            return False
        cells = [self._cells[at] for at in band]
        figures = [at for each in cells for at in self._figures_in(each)]
        full = [each for each in cells if 0 in each and len(each) > 1]
        is_a_grid = len(self._rules.upright(*self._inside, self._lines[band[0]].middle)) > 0
        if len(figures) > len(set(figures)):
            # In a grid, one cell may hold two figures, while the others show a single row.
            twice = {at for at in figures if figures.count(at) > 1}
            return is_a_grid and band_count > 3 and 2 * len(twice) < len(set(figures))
        # A statement rules off each day, and one payment in and one out share no column.
        if not is_a_grid and sum(map(self._has_words_before_figures, cells)) > 1:
            return False
        if len(full) < 2:
            is_headed = len(cells[0]) == 1 and 0 in cells[0] and band_count < 4 and not is_a_grid
            return not is_headed and (bool(figures) or sum(0 in each for each in cells) < 3)
        # Several lines that could each be a row are one only in a grid, and if they are no list.
        is_a_list = sum(is_label(each[0].text) for each in full) > 1
        return not is_a_list and (is_a_grid or bool(figures)) and (band_count > 2 or bool(figures))

    def _has_words_before_figures(self, cells: Cells) -> bool:
        figures = self._figures_in(cells)
        return any(at < max(figures, default=0) for at in cells.keys() - figures)

    @property
    def _inside(self) -> tuple[float, float]:
        return self._columns[0].right - 1, self._columns[-1].left + 1

    def _opens_a_row(self, at: int) -> bool:
        """Tells whether a line begins a row whose amounts are on a later line."""
        opening = min(self._cells[at])
        for cells in self._cells[at + 1 : at + 6]:
            if min(cells) <= opening or min(cells) not in self._cells[at]:
                return False
            if self._figures_in(cells):
                return True
        return False

    def _goes_on(self, row: _Row, at: int) -> bool:
        """Tells whether a line belongs to the row above it, with no rule to say so."""
        cells, space = self._cells[at], self._spaces[at]
        shared, figures = sorted(cells.keys() & row.keys()), self._figures_in(cells)
        if space > 1.2 or any(is_figure(row[each][-1].text) for each in figures & row.keys()):
            return False
        if not shared:
            # A cell of one line is centred beside one of two, or a little off its label's line.
            return space < 0
        if all(
            cells[each].top - row[each][-1].bottom > 1.2 * cells[each].height for each in shared
        ):
            return False
        if 0 in cells and (is_label(cells[0].text) or is_bullet(cells[0].text[0])):
            return False
        is_running = any(runs_on(row[each][-1].text, cells[each].text) for each in shared)
        after = self._spaces[at + 1] if at + 1 < len(self._lines) else max(self._spaces)
        row_has_amounts = max(self._figures_of(row), default=0) > shared[0]
        if figures:
            # A row's amounts may be on its last line.
            has_an_opening = min(row) < shared[0] == min(cells) and space < self._row_space + 0.2
            is_nearer = space < (self._spaces[at - 1] if at > 1 or 0 in row else after) - 0.25
            # A heading inside the table stops short of its column's width.
            is_nearer &= len(row) > 1 or 0 not in row or self._fills_first_column(row, cells)
            return not row_has_amounts and (is_running or has_an_opening or is_nearer)
        if after < space - 0.3 or self._opens_a_row(at):
            return False
        if 0 not in cells:
            return len(cells) == 1 or is_running or bool(self._figures_of(row))
        # The last line before a gap is not tight for that, if it is spaced as its row is.
        around = min(after, self._spaces[at - 1]) if at > 1 and len(cells) > 1 else after
        is_tight = space < max(self._row_space, around) - 0.15
        if len(cells) > 1:
            is_wrapped = 0 in row and self._fills_first_column(row, cells)
            is_lower = cells[0].text[0].islower()
            return is_wrapped and (is_lower or (is_tight and (is_running or row_has_amounts)))
        is_outdented = cells[0].left < row[0][0].left - 1 if 0 in row else True
        return is_running or (space < self._row_space - 0.15 and not is_outdented)

    def _fills_first_column(self, row: _Row, cells: Cells) -> bool:
        """Tells whether a row's first cell had no room left for the next line's first word."""
        line, following, column = row[0][-1], cells[0], self._columns[0]
        if " " not in line.text and " " not in following.text and line.text[-1] != "-":
            return False  # More likely a list of single words.
        word = following.words[0]
        return line.right - line.left + word.right - word.left > 0.85 * (column.right - column.left)
