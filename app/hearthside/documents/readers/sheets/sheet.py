"""Defines a sheet, whatever its file's format, and turns sheets into a document's findings."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, islice
from operator import itemgetter

from hearthside.documents.document import Finding, Note, Unread
from hearthside.documents.outline import Block, TableRow, by_rows, part_of
from hearthside.documents.readers.sheets.cells import Cell, address, column_letters
from hearthside.domain.locations import Cells, Region

# A row's number, and its cells that are not empty by their columns. Both count from 1.
Row = tuple[int, dict[int, Cell]]

# What can be named as unread: its place, and why.
CHARTS = "charts", "Charts were not read, only the cells ({:,} in all)."
CONTROLS = "form controls", "What is chosen or typed in form controls was not read ({:,} in all)."
DRAWINGS = "drawings", "Drawings or comments could not be read ({:,} in all)."
FORMULAS = (
    "formulas",
    "Formulas were saved without their results ({:,} in all)."
    " Open the file in a spreadsheet program and save it again.",
)
RULES = (
    "conditional formats",
    "Rules that change how a figure is shown, or cross it out, were not applied ({:,} in all).",
)

# Enough rows to have passed the titles and met a table's full width.
_OPENING_ROWS = 100
_LONGEST_QUOTE = 40
# What Excel, in any language, and Google Sheets put around a threaded comment for older programs.
_PLACEHOLDER = re.compile(r"\A\[.*?linkid=870924\S*\s*(?:\w+ ?:)?|^======\s+ID#\S+", re.S | re.M)


@dataclass
class Sheet:
    """Holds one sheet. Its reader may go on filling it in until the last row has been taken."""

    name: str
    is_hidden: bool = False
    rows: Iterable[Row] = ()
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Notes and tick boxes, by row: the column, what kind it is, and its text.
    remarks: dict[int, list[tuple[int, str, str]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    boxes: list[str] = field(default_factory=list)
    charts: list[list[Block]] = field(default_factory=list)
    margins: list[str] = field(default_factory=list)
    unread: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add_note(self, row: int, column: int, text: str) -> None:
        if text := _PLACEHOLDER.sub("", text).strip():
            self.remarks[row].append((column, "note on", text))

    def add_tick_box(self, row: int, column: int, label: str, is_ticked: bool) -> None:
        self.remarks[row].append((column, "box at", tick_box(label, is_ticked)))


def tick_box(label: str, is_ticked: bool) -> str:
    return f"{'☒' if is_ticked else '☐'} {label}".strip()


def read_sheets(sheets: Iterable[Sheet]) -> Iterator[Finding]:
    unread = Counter[tuple[str, str]]()
    hidden: list[str] = []
    for sheet in sheets:
        yield from _read_cells(sheet, hidden)
        lines = (line.strip() for box in sheet.boxes for line in box.splitlines())
        yield part_of(Region(f"{sheet.name}, text boxes"), lines)
        for number, chart in enumerate(sheet.charts, 1):
            yield part_of(Region(f"{sheet.name}, chart {number}"), chart)
        yield part_of(Region(f"{sheet.name}, header and footer"), dict.fromkeys(sheet.margins))
        unread += sheet.unread
    for (place, reason), count in unread.items():
        yield Unread(Region(place), reason.format(count))
    if hidden:
        yield Note(f"These are hidden in the spreadsheet, and were read too: {'; '.join(hidden)}.")


def _read_cells(sheet: Sheet, hidden: list[str]) -> Iterator[Finding]:
    """Yields a sheet's rows as parts, and adds to `hidden` what is hidden and not empty."""
    used_columns, hidden_rows = set[int](), list[int]()

    def table_rows() -> Iterator[TableRow]:
        rows = _with_remarked_rows(sheet)
        opening = list(islice(rows, _OPENING_ROWS))
        width = max((max(cells, default=0) for _, cells in opening), default=0)
        for number, cells in chain(opening, rows):
            used_columns.update(cells)
            remarks = sorted(sheet.remarks.get(number, ()), key=itemgetter(0))
            last = max((*cells, *(column for column, _, _ in remarks), 1))
            width = max(width, last)
            texts, values = zip(
                *[cells.get(at, ("", None)) for at in range(1, last + 1)], strict=True
            )
            marks = [_remark(number, cells, *each) for each in remarks]
            if number in sheet.hidden_rows:
                hidden_rows.append(number)
                marks.append("[hidden row]")
            if marks:
                # In the row, so that it is found and quoted with it; past the last column, so
                # that it is under no heading.
                texts = (*texts, *[""] * (width - last), " ".join(marks))
            yield TableRow(number, texts, values)

    def locate(rows: Sequence[TableRow]) -> Cells:
        last_column = column_letters(max(len(row.values) for row in rows))
        return Cells(sheet.name, rows[0].number, rows[-1].number, last_column)

    yield from by_rows(table_rows(), locate)
    if sheet.is_hidden and (used_columns or sheet.boxes or sheet.charts):
        hidden.append(f"the sheet {sheet.name}")
        return
    if hidden_rows:
        hidden.append(f"{_listed('row', list(map(str, hidden_rows)))} of {sheet.name}")
    if columns := sorted(used_columns & sheet.hidden_columns):
        hidden.append(f"{_listed('column', list(map(column_letters, columns)))} of {sheet.name}")


def _with_remarked_rows(sheet: Sheet) -> Iterator[Row]:
    """Yields the rows that have cells or remarks."""
    empty: list[Row] = [(number, {}) for number in sorted(sheet.remarks)]
    for number, same in groupby(heapq.merge(sheet.rows, empty, key=itemgetter(0)), itemgetter(0)):
        cells = {at: cell for _, each in same for at, cell in each.items() if cell[0].strip()}
        if cells or number in sheet.remarks:
            yield number, cells


def _remark(row: int, cells: dict[int, Cell], column: int, kind: str, text: str) -> str:
    # A reader of the row cannot tell which column is B, so the cell is quoted.
    quote = cells[column][0].strip() if column in cells else ""
    if len(quote) > _LONGEST_QUOTE:
        quote = quote[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
    return f"[{kind} {address(row, column)}{f' ({quote})' * bool(quote)}: {text}]"


def _listed(noun: str, names: list[str], most: int = 6) -> str:
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return f"{noun}{'s' * (len(names) > 1)} {', '.join(names[:most])}{rest}"
