"""Gives a document's tables whole, however many parts they cover, with headers and typed cells."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice, repeat, zip_longest
from typing import NamedTuple

from hearthside.common.cancellation import cancellable
from hearthside.documents.cell_values import (
    CELL_SEPARATOR,
    Value,
    decimal_mark,
    is_amount_or_date,
    typed,
    unpack_values,
)
from hearthside.domain.locations import Cells, Location, Span
from hearthside.domain.parts import Part, TableLines

# How far down a header is looked for, under titles and notes.
_TOP_ROWS = 12

# Each is a part's number, and some of its lines.
_Stretches = list[tuple[int, TableLines]]


class Line(NamedTuple):
    """Locates a table's row in the text of a document's part."""

    part: int
    start: int
    text: str

    @property
    def cells(self) -> list[str]:
        # Markdown has a bar at each end as well.
        inner = self.text[2:].removesuffix(" |") if self.text.startswith("| ") else self.text
        return [cell.strip() for cell in inner.split(CELL_SEPARATOR)]


class Row(NamedTuple):
    location: Location
    # One for each column: as it is shown, and as a value to compute with.
    texts: Sequence[str]
    values: Sequence[Value]


@dataclass(frozen=True)
class Table:
    parts: Sequence[Part]
    stretches: _Stretches

    def lines(self) -> Iterator[Line]:
        for index, stretch in self.stretches:
            texts = self.parts[index].text.split("\n")
            start = sum(len(text) + 1 for text in texts[: stretch.first])
            for text in texts[stretch.first : stretch.first + stretch.count]:
                yield Line(index, start, text)
                start += len(text) + 1

    @cached_property
    def header_lines(self) -> list[Line]:
        """Returns the line of the columns' names, under any that name groups of columns."""
        top = list(islice(self.lines(), _TOP_ROWS))
        rows = [line.cells for line in top]
        end = next((at for at, row in enumerate(rows) if _is_data(row)), len(rows))
        filled = [sum(map(bool, row)) for row in rows]
        last = max(range(end), key=filled.__getitem__, default=None)
        if last is None or filled[last] < 2 or 2 * filled[last] < max(filled):
            return []
        first = last
        while first and len(rows[first - 1]) > 1:
            first -= 1
        return top[first : last + 1]

    @property
    def header(self) -> list[str]:
        """Names each column, after the name of its group. It is empty if there is no header."""
        rows = [line.cells for line in self.header_lines]
        width = max(map(len, rows), default=0)
        levels = [*(_spread(row, width) for row in rows[:-1]), *rows[-1:]]
        return [" ".join(filter(None, names)) for names in zip_longest(*levels)]

    def rows(self) -> list[Row]:
        """Lists the rows under the header, without the header where a later page repeats it."""
        header = self.header_lines
        repeated = {line.text for line in header}
        exact = (
            row
            for _, each in self.stretches
            for row in (unpack_values(each.values) if each.values else repeat(None, each.count))
        )
        body = [
            (line, line.cells, values)
            for line, values in zip(cancellable(self.lines()), exact, strict=False)
            if not header or (line > header[-1] and line.text not in repeated)
        ]
        width = max([len(self.header), *(len(cells) for _, cells, _ in body)])
        for _, cells, _ in body:
            cells += [""] * (width - len(cells))
        marks = [decimal_mark(cells[at] for _, cells, _ in body) for at in range(width)]
        # A column of only 1,250 and 2,400 takes its meaning from the others.
        agreed = set(marks) - {None}
        marks = [mark or (min(agreed, key=str) if len(agreed) == 1 else None) for mark in marks]
        return [
            Row(self.parts[line.part].location, cells, _values(cells, values, marks))
            for line, cells, values in cancellable(body)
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
    return [Table(parts, stretches) for stretches in found]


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


def _is_data(cells: Sequence[str]) -> bool:
    """Tells whether a row has figures. A header may have years, and a title may have a date."""
    figures = [cell for cell in cells if is_amount_or_date(cell)]
    are_years = all(len(cell) == 4 and cell[:2] in ("19", "20") for cell in figures)
    return sum(map(bool, cells)) > 1 and not are_years


def _spread(names: Sequence[str], width: int) -> list[str]:
    """Repeats each group's name over the columns up to the next one."""
    spread = [""]
    for name in [*names, *[""] * (width - len(names))]:
        spread.append(name or spread[-1])
    return spread[1:]


def _values(
    cells: Sequence[str], exact: Sequence[Value] | None, marks: Sequence[str | None]
) -> list[Value]:
    if exact is None:
        return [typed(text, mark) for text, mark in zip(cells, marks, strict=True)]
    padded = zip_longest(cells, exact[: len(cells)])
    return [text or None if value is None else value for text, value in padded]
