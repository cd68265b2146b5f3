"""Finds a value that has moved to another column, which leaves its row's words as they were."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from hearthside.features.compare.lines import Line
from hearthside.features.compare.version import Version


class Cell(NamedTuple):
    tokens: range
    column: int
    heading: str


class Rows:
    """Gives the cells of one version's tables."""

    def __init__(self, version: Version) -> None:
        self._version = version
        # By each row's offset.
        self._headers: dict[int, list[str]] = {}
        for is_row, lines in groupby(version.lines, lambda line: line.is_row):
            if is_row:
                rows = list(lines)
                header = [each.strip() for each in rows[0].text.split("|")]
                self._headers |= {row.offset: header for row in rows[1:]}

    def row_with(self, token: int) -> Line | None:
        line = self._version.line_at(self._version.starts[token])
        return line if line.offset in self._headers else None

    def filled_cells(self, row: Line) -> list[Cell]:
        starts, header = self._version.starts, self._headers[row.offset]
        edges = [-1, *(bar.start() for bar in re.finditer(r"\|", row.text)), len(row.text)]
        tokens = [bisect_left(starts, row.offset + max(0, edge)) for edge in edges]
        return [
            Cell(range(tokens[at], tokens[at + 1]), at, "".join(header[at : at + 1]))
            for at in range(len(tokens) - 1)
            if tokens[at] < tokens[at + 1]
        ]

    def has_heading(self, row: Line, heading: str) -> bool:
        return heading in self._headers[row.offset]

    def words(self, cell: Cell) -> str:
        return self._version.words(cell.tokens)


def shifted_cells(old: Rows, new: Rows, a: Line, b: Line) -> Iterator[tuple[Cell, Cell]]:
    """Pairs the cells of two rows whose value now stands in another of the same columns."""
    before, after = old.filled_cells(a), new.filled_cells(b)

    def is_vacated(cell: Cell, others: list[Cell]) -> bool:
        return not any(
            each.heading == cell.heading if cell.heading else each.column == cell.column
            for each in others
        )

    arrived = [e for e in after if is_vacated(e, before) and old.has_heading(a, e.heading)]
    for left in before:
        if is_vacated(left, after) and new.has_heading(b, left.heading):
            same = [each for each in arrived if new.words(each) == old.words(left)]
            if same and (left.heading or same[0].heading):
                arrived.remove(same[0])
                yield left, same[0]
