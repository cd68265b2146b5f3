"""Builds tables from a flat run of paragraphs and ends of cells, as doc and RTF files have them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat

from hearthside.documents.readers.office.content import MOST_COLUMNS, Content, Fill, Item, Table
from hearthside.documents.readers.office.runs import Runs

TWIPS_PER_CM = 567
# In twips. Rows whose edges differ by less are taken to share their columns.
_SAME_EDGE = 120
_DEEPEST = 20


@dataclass
class _OpenTable:
    rows: list[tuple[list[list[Item]], Sequence[int]]] = field(default_factory=list)
    cells: list[list[Item]] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)


class Flow:
    def __init__(self, content: Content) -> None:
        self.runs = Runs(content)
        # The first only holds the items that are in no table.
        self._open = [_OpenTable()]

    def add(self, items: Iterable[Item], table_depth: int) -> None:
        self._at(table_depth).items += items

    def end_cell(self, table_depth: int) -> None:
        table = self._at(table_depth)
        table.cells.append(table.items)
        table.items = []

    def end_row(self, table_depth: int, edges: Sequence[int], fills: Sequence[str]) -> None:
        """Ends a row. `edges` has its left edge, then the right edge of each cell."""
        table = self._at(table_depth)
        for cell, colour in zip(table.cells, chain(fills, repeat("")), strict=False):
            cell.append(Fill(colour))
        table.rows.append((table.cells, tuple(edges)))
        table.cells = []

    def finish(self) -> list[Item]:
        return self._at(0).items + self.runs.end_paragraph()

    def _at(self, depth: int) -> _OpenTable:
        depth = min(max(depth, 0), _DEEPEST)
        while len(self._open) > depth + 1:
            ended = self._open.pop()
            rows = [*ended.rows, (ended.cells, ())] if ended.cells else ended.rows
            self._open[-1].items += [in_columns(rows, _SAME_EDGE), *ended.items]
        self._open += (_OpenTable() for _ in range(depth + 1 - len(self._open)))
        return self._open[depth]


def in_columns(rows: Sequence[tuple[list[list[Item]], Sequence[int]]], slack: int) -> Table:
    """Puts each cell in the column at which its left edge stands."""
    widest = max((len(cells) for cells, _ in rows), default=0)
    columns: list[int] = []
    # Full rows of a table may be ragged without meaning anything by it.
    full = next((edges for cells, edges in rows if len(cells) == widest), ())
    is_even = all(len(cells) == widest and edges[:1] == full[:1] for cells, edges in rows)
    for edge in sorted({edge for cells, edges in rows for edge in edges[: len(cells)]}):
        if not columns or edge - columns[-1] > slack:
            columns.append(edge)
    table = Table()
    for cells, edges in rows:
        row: list[list[Item]] = []
        for at, cell in enumerate(cells):
            if at < len(edges) and not is_even:
                column = min(bisect_left(columns, edges[at] - slack), MOST_COLUMNS)
                row += ([] for _ in range(column - len(row)))
            row.append(cell)
        table.rows.append(row)
    return table
