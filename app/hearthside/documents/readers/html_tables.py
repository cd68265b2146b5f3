"""Tells HTML tables that hold data from those that lay out a page, as most email's do."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hearthside.documents.outline import Block, Grid, text_of

# A longer cell is taken for a column of the page, unless rows of its shape hold short values.
_LONGEST_VALUE = 300
_LONGEST_DESCRIPTION = 2000


class Line(NamedTuple):
    """Holds a block of text, and how many quotations it is inside."""

    depth: int
    block: Block


class Cell(NamedTuple):
    lines: list[Line]
    # What its pictures say in place of themselves, such as "Yes" for a tick.
    pictures: list[str]
    columns: int
    rows: int


def table_lines(rows: Sequence[Sequence[Cell]], depth: int) -> Iterator[Line]:
    """Turns each run of a table's rows of data into a grid, and the other rows into their text."""
    filled = [[cell.lines for cell in row if cell.lines] for row in rows]
    plain = [all(_is_value(lines, depth) for lines in row) for row in filled]
    shapes = {len(row) for row, is_plain in zip(filled, plain, strict=True) if is_plain} - {0, 1}
    has_one_row = sum(map(bool, filled)) == 1
    placed = list(_in_columns(rows))
    with_text = [[column for column, cell in row.items() if cell.lines] for row in placed]

    def is_data(at: int) -> bool:
        row = filled[at]
        if has_one_row and sum(len(lines) > 1 for lines in row) > 1:
            return False  # Blocks side by side, such as two addresses.
        if plain[at]:
            return bool(shapes) and (len(row) > 1 or len(row[0]) == 1 or 0 not in with_text[at])
        return len(row) in shapes and all(_is_description(lines, len(row), depth) for lines in row)

    for are_data, run in groupby((at for at, row in enumerate(filled) if row), is_data):
        numbers = list(run)
        # A title above the columns, or a remark below them, is not one of the rows.
        wide = [at for at in numbers if are_data and with_text[at] != [0]]
        inside = [at for at in numbers if wide and wide[0] <= at <= wide[-1]]
        if inside and len(rows[numbers[-1]]) > 1:
            inside = numbers[numbers.index(inside[0]) :]
        for at in numbers:
            if inside and at == inside[0]:
                yield Line(depth, _grid([placed[each] for each in inside]))
            elif not inside or not inside[0] < at <= inside[-1]:
                yield from (line for lines in filled[at] for line in lines)


def joined_tables(lines: Iterable[Line]) -> list[Line]:
    """Joins the tables that templates make of one, with a table for each row."""
    joined: list[Line] = []
    rows: list[Sequence[str]] = []
    for depth, block in lines:
        if not isinstance(block, Grid):
            rows = []
        elif rows and joined[-1].depth == depth and _goes_on(rows, block.rows):
            rows += block.rows
            continue
        else:
            rows = list(block.rows)
            block = Grid(rows)
        joined.append(Line(depth, block))
    # One row alone is a menu or a footer.
    return [
        Line(depth, block.text if isinstance(block, Grid) and len(block.rows) == 1 else block)
        for depth, block in joined
    ]


def _goes_on(rows: Sequence[Sequence[str]], more: Sequence[Sequence[str]]) -> bool:
    return len(rows[0]) == len(more[0]) and 1 in (len(rows), len(more))


def _is_value(lines: Sequence[Line], depth: int) -> bool:
    return _fits(lines, _LONGEST_VALUE, depth) and not _has_table(lines)


def _is_description(lines: Sequence[Line], columns: int, depth: int) -> bool:
    return _fits(lines, _LONGEST_DESCRIPTION, depth) and (columns > 2 or not _has_table(lines))


def _fits(lines: Sequence[Line], room: int, depth: int) -> bool:
    for line in lines:
        room -= len(text_of(line.block))
        if room < 0 or line.depth != depth:
            return False
    return True


def _has_table(lines: Sequence[Line]) -> bool:
    grids = (line.block for line in lines if isinstance(line.block, Grid))
    return sum(len(grid.rows) for grid in grids) > 1


def _in_columns(rows: Sequence[Sequence[Cell]]) -> Iterator[dict[int, Cell]]:
    """Yields each row's cells by the column in which they start."""
    # By column: the first row that no cell from above covers.
    free_from: dict[int, int] = {}
    for number, row in enumerate(rows):
        column, placed = 0, {}
        for cell in row:
            while free_from.get(column, 0) > number:
                column += 1
            placed[column] = cell
            free_from |= dict.fromkeys(range(column, column + cell.columns), number + cell.rows)
            column += cell.columns
        yield placed


def _grid(rows: Sequence[dict[int, Cell]]) -> Grid:
    """Makes a grid without the columns that have no text throughout, which only make space."""
    columns = sorted({column for row in rows for column, cell in row.items() if cell.lines})
    return Grid([[_text(row[at]) if at in row else "" for at in columns] for row in rows])


def _text(cell: Cell) -> str:
    return "\n".join(text_of(line.block) for line in cell.lines) or " ".join(cell.pictures)
