"""Gives a document's tables whole, however many parts they cover, with headers and typed cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, islice, pairwise, repeat
from operator import itemgetter
from typing import NamedTuple

from hearthside.common.cancellation import cancellable
from hearthside.documents.cell_values import (
    CELL_SEPARATOR,
    Value,
    column_habits,
    typed,
    unpack_values,
)
from hearthside.documents.table_headers import (
    TOP_ROWS,
    column_names,
    has_figures,
    header_rows,
    opens_table,
)
from hearthside.domain.locations import Cells, Location, Span
from hearthside.domain.parts import Part, TableLines

# The last cell of a sheet's row, where its reader puts what is under no heading.
_REMARKS = re.compile(r" \| (\[(?:(?:note on|box at) [A-Z]+\d|hidden row\])[^\n]*)")
_MARKDOWN_RULE = re.compile(r"[ |:]*---[-|: ]*")

# Each is a part's number, and some of its lines.
_Stretches = list[tuple[int, TableLines]]


class Line(NamedTuple):
    """Locates a table's row in the text of a document's part."""

    part: int
    start: int
    text: str
    follows_gap: bool = False

    @property
    def remarks(self) -> str:
        return found[1] if (found := _REMARKS.search(self.text)) else ""

    @property
    def cells(self) -> list[str]:
        text = _REMARKS.sub("", self.text)
        # Markdown has a bar at each end as well.
        inner = text[2:].removesuffix(" |") if text.startswith("| ") else text
        cells = [cell.strip() for cell in inner.split(CELL_SEPARATOR)]
        while cells and not cells[-1]:
            cells.pop()
        return cells


class Row(NamedTuple):
    location: Location
    # One for each column: as it is shown, and as a value to compute with.
    texts: Sequence[str]
    values: Sequence[Value]
    # A sheet's notes and tick boxes in this row, and whether it is hidden, in its reader's words.
    remarks: str = ""
    line: Line | None = None


@dataclass(frozen=True)
class Table:
    parts: Sequence[Part]
    stretches: _Stretches

    @property
    def location(self) -> Location:
        """Returns the location of the part in which it begins."""
        return self.parts[self.stretches[0][0]].location

    def lines(self) -> Iterator[Line]:
        for index, stretches in groupby(self.stretches, itemgetter(0)):
            texts = self.parts[index].text.split("\n")
            starts = [0, *accumulate(len(text) + 1 for text in texts)]
            for _, stretch in stretches:
                for at in range(stretch.first, min(stretch.first + stretch.count, len(texts))):
                    follows_gap = stretch.follows_gap and at == stretch.first
                    yield Line(index, starts[at], texts[at], follows_gap)

    @cached_property
    def header_lines(self) -> list[Line]:
        top = list(islice(filter(_is_row, self.lines()), TOP_ROWS))
        found = header_rows([line.cells for line in top])
        # What stands above an empty row names no group of columns.
        first = max((at for at in found if top[at].follows_gap), default=found.start)
        return top[first : found.stop]

    @property
    def header(self) -> list[str]:
        """Names each column, after the name of its group. It is empty if there is no header."""
        return column_names([line.cells for line in self.header_lines])

    def rows(self) -> list[Row]:
        """Lists the rows under the header, without the header where a later page repeats it."""
        header = self.header_lines
        repeated = [line.cells for line in header]
        stored = (
            row
            for _, each in self.stretches
            for row in (unpack_values(each.values) if each.values else repeat([], each.count))
        )
        body = [
            (line, cells, values)
            for line, values in zip(cancellable(self.lines()), stored, strict=False)
            if _is_row(line) and (cells := line.cells) not in repeated
            if not header or line > header[-1]
        ]
        width = max([len(self.header), *(len(cells) for _, cells, _ in body)])
        texts = [(cells + [""] * width)[:width] for _, cells, _ in body]
        exact = [(values + [None] * width)[:width] for _, _, values in body]
        # Only what was typed as text shows its writer's habits.
        habits = column_habits(
            (row[at] for row, values in zip(texts, exact, strict=True) if values[at] is None)
            for at in cancellable(range(width))
        )
        for row, values in zip(cancellable(texts), exact, strict=True):
            for at, value in enumerate(values):
                values[at] = typed(row[at], habits[at]) if value is None else value
        return [
            Row(self.parts[line.part].location, row, values, line.remarks, line)
            for (line, _, _), row, values in zip(body, texts, exact, strict=True)
        ]


def tables_of(parts: Sequence[Part]) -> list[Table]:
    found: list[_Stretches] = []
    # By kind of location, the table of each mark so far.
    marked: defaultdict[str, list[_Stretches]] = defaultdict(list)
    for index, part in enumerate(cancellable(parts)):
        earlier = marked[part.location.innermost.kind]
        for stretch in part.tables:
            if not 0 < stretch.continues <= len(earlier):
                found.append(table := [])
            else:
                table = earlier[-stretch.continues]
            table.append((index, stretch))
            earlier.append(table)
        for stretch in () if part.tables else _unmarked_tables(part):
            is_adjacent = bool(found) and found[-1][-1][0] == index - 1 and not stretch.first
            if is_adjacent and _goes_on(parts[index - 1], part):
                found[-1].append((index, stretch))
            elif stretch.count > 1:
                found.append([(index, stretch)])
    return [table for stretches in found for table in _separated(parts, stretches)]


def _separated(parts: Sequence[Part], stretches: _Stretches) -> Iterator[Table]:
    """Cuts a sheet where an empty row comes after figures, and before another header."""
    start, has_data = 0, False
    gaps = (at for at, (_, stretch) in enumerate(stretches) if stretch.follows_gap)
    for before, at in cancellable(pairwise([0, *gaps])):
        above = Table(parts, stretches[before:at]).lines()
        has_data = has_data or any(has_figures(line.cells) for line in above)
        below = Table(parts, stretches[at : at + TOP_ROWS]).lines()
        if has_data and opens_table(line.cells for line in filter(_is_row, below)):
            yield Table(parts, stretches[start:at])
            start, has_data = at, False
    yield Table(parts, stretches[start:])


def _is_row(line: Line) -> bool:
    return not _MARKDOWN_RULE.fullmatch(line.text) and bool(line.cells)


def _unmarked_tables(part: Part) -> Iterator[TableLines]:
    """Finds tables by their bars, in Markdown, pasted text and documents stored in format 4."""
    if CELL_SEPARATOR not in part.text:
        return
    first = 0
    for is_table, run in groupby(CELL_SEPARATOR in line for line in part.text.split("\n")):
        count = len(list(run))
        if is_table:
            yield TableLines(first, count)
        first += count


def _goes_on(before: Part, part: Part) -> bool:
    match before.location.innermost, part.location.innermost:
        case Cells() as upper, Cells() as lower:
            return upper.sheet == lower.sheet and upper.last_row < lower.first_row
        case Span() as upper, Span() as lower:
            return upper.last < lower.first and CELL_SEPARATOR in before.text.rpartition("\n")[2]
    return False
