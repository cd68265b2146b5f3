"""Tells colours that mark some cells out, as paid or on leave, from those that only decorate."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from hearthside.documents.cell_values import Value

# Red, green and blue, up to 255. It is empty for no colour.
Colour = tuple[int, ...]

# Rows are judged this many at a time, so that a long sheet is not kept in memory.
_MOST_ROWS = 500
# The most that a pale colour's red, green and blue differ by.
_PALE = 55
# Fewer rows of a strong colour may alternate by chance.
_FEWEST_BANDED = 6
_TOTAL = re.compile(r"tota+l|summe|gesamt|^(average|percent|net|gross)\b", re.IGNORECASE)


class Look(NamedTuple):
    fill: Colour = ()
    ink: Colour = ()
    is_bold: bool = False


_PLAIN = Look()


def look_of(fill: Colour, ink: Colour, is_bold: bool) -> Look | None:
    """Leaves out white paper, and ink that is black, grey, white, or the blue of a link."""
    is_inked = bool(ink) and not _is_pale(ink) and ink[2] < max(ink[:2])
    look = Look(fill if min(fill, default=255) < 250 else (), ink if is_inked else (), is_bold)
    return None if look == _PLAIN else look


def from_hex(digits: str) -> Colour:
    """Reads a colour such as #FF0000, or FFFF0000 with its opacity first."""
    return tuple(bytes.fromhex(digits[-6:])) if re.search("[0-9A-Fa-f]{6}$", digits) else ()


class _Row(NamedTuple):
    number: int
    cells: Mapping[int, tuple[str, Value]]
    looks: Mapping[int, Look]

    def look(self, column: int) -> Look:
        return self.looks.get(column, _PLAIN)

    @property
    def label(self) -> Look:
        return self.look(min(self.cells))


class MarkedCells:
    """Is given a sheet's rows in order, and finds a cell that its colour sets apart."""

    def __init__(self) -> None:
        self._found: tuple[int, int] | None = None
        self._header: _Row | None = None
        self._rows: list[_Row] = []
        self._last = 0

    def add(
        self, number: int, cells: Mapping[int, tuple[str, Value]], looks: Mapping[int, Look]
    ) -> None:
        if self._found or not cells:
            return
        row, follows_gap, self._last = _Row(number, cells, looks), number > self._last + 1, number
        if len(cells) > 1 and (not self._header or (follows_gap and not _has_numbers(row))):
            # What is above the first header is titles.
            self._found = self.first() if self._header else None
            self._header, self._rows = row, []
            return
        self._rows.append(row)
        if len(self._rows) >= _MOST_ROWS:
            self._found, self._rows = self.first(), []

    def first(self) -> tuple[int, int] | None:
        """Returns the row and the column of the first such cell so far."""
        if self._found or not any(row.looks for row in self._rows):
            return self._found
        header = self._header or self._rows[0]
        body = [row for row in self._rows if row is not header and not _is_heading(row, header)]
        columns = set(header.cells).union(*(row.cells for row in body))
        marked = (cell for at in columns for cell in _marked(body, at, at in header.cells))
        return min(marked, default=None)


def _is_pale(colour: Colour) -> bool:
    return not colour or max(colour) - min(colour) <= _PALE


def _unless_shading(fill: Colour) -> Colour:
    """Leaves out pale grey, blue and yellow, which shade totals and the cells to be filled in."""
    red, green, blue = fill or (0, 0, 0)
    is_shading = _is_pale(fill) and (blue >= max(red, green) or 0 <= red - green <= 15)
    return () if is_shading else fill


def _has_numbers(row: _Row) -> bool:
    return any(isinstance(value, Decimal) for _, value in row.cells.values())


def _is_heading(row: _Row, header: _Row) -> bool:
    """Tells whether a row is more of the header, a section's name, a note or a total."""
    looks = [row.look(at) for at in row.cells]
    if len(looks) == 1 < len(header.cells):
        # Unless it is a name in a planner, with coloured days.
        return row.label != _PLAIN and all(
            each.fill in ((), row.label.fill) for each in row.looks.values()
        )
    is_like_header = header.label.fill and all(each.fill == header.label.fill for each in looks)
    is_bold = all(each.is_bold and each.ink == header.label.ink for each in looks)
    has_total = any(_TOTAL.search(text[:40]) for text, _ in row.cells.values())
    return bool(
        is_like_header or has_total or (is_bold and len(looks) >= min(len(header.cells), 2))
    )


def _marked(body: Sequence[_Row], column: int, has_name: bool) -> Iterator[tuple[int, int]]:
    """Yields the cells of a column that differ in colour from the most."""
    written = [row for row in body if column in row.cells]
    is_planner = has_name and any(
        column not in row.cells and row.look(column).fill not in ((), row.label.fill)
        for row in body
    )
    fills = {row.number: row.look(column).fill for row in (body if is_planner else written)}
    if not is_planner:
        fills = {number: _unless_shading(fill) for number, fill in fills.items()}
    inks = {row.number: row.look(column).ink for row in written}
    for colours in (inks, {} if _are_bands(fills) else fills):
        if len(set(colours.values())) > 1:
            usual = Counter(colours.values()).most_common(1)[0][0] if all(colours.values()) else ()
            yield from ((number, column) for number, each in colours.items() if each != usual)


def _are_bands(fills: Mapping[int, Colour]) -> bool:
    colours = set(fills.values())
    return (
        len(colours) == 2
        and (len(fills) >= _FEWEST_BANDED or all(map(_is_pale, colours)))
        and all(fills[a] != fills[b] for a, b in pairwise(fills) if b == a + 1)
    )
