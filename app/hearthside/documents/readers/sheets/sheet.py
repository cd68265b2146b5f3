"""Defines a sheet, whatever its file's format, and turns sheets into a document's findings."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from itertools import chain, groupby, islice
from operator import itemgetter

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note, Unread
from hearthside.documents.outline import Block, TableRow, by_rows, part_of
from hearthside.documents.readers.sheets.cells import Cell, address, column_letters
from hearthside.documents.readers.sheets.colours import Look, MarkedCells
from hearthside.domain.locations import Cells, Region

# A row's number, and its cells that are not empty by their columns. Both count from 1.
Row = tuple[int, dict[int, Cell]]

# The places that can be named as unread.
CHARTS = "charts"
CONTROLS = "form controls"
DRAWINGS = "drawings"
FORMULAS = "formulas"
RULES = "conditional formats"

# Enough rows to have passed the titles and met a table's full width.
_OPENING_ROWS = 100
_LONGEST_QUOTE, _LONGEST_LABEL = 40, 80
_EMPTY: Cell = "", None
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
    # By row and column, for cells that have one. A row's are dropped once it has been read.
    looks: dict[int, dict[int, Look]] = field(default_factory=lambda: defaultdict(dict))
    # Merged cells, by their first row: the first column, and the last row and column.
    merged: dict[int, list[tuple[int, int, int]]] = field(default_factory=lambda: defaultdict(list))
    # Where links lead, by row and column.
    links: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    boxes: list[str] = field(default_factory=list)
    charts: list[list[Block]] = field(default_factory=list)
    margins: list[str] = field(default_factory=list)
    unread: Counter[str] = field(default_factory=Counter)

    def add_note(self, row: int, column: int, text: str) -> None:
        if text := _PLACEHOLDER.sub("", text).strip():
            self.remarks[row].append((column, "note on", text))

    def add_tick_box(self, row: int, column: int, label: str, is_ticked: bool) -> None:
        self.remarks[row].append((column, "box at", tick_box(label, is_ticked)))


def tick_box(label: str, is_ticked: bool) -> str:
    return f"{'☒' if is_ticked else '☐'} {label}".strip()


def read_sheets(sheets: Iterable[Sheet]) -> Iterator[Finding]:
    unread = Counter[str]()
    hidden: list[str] = []
    coloured: list[str] = []
    for sheet in sheets:
        yield from _read_cells(sheet, hidden, coloured)
        lines = (line.strip() for box in sheet.boxes for line in box.splitlines())
        yield part_of(Region(f"{sheet.name}, text boxes"), lines)
        for number, chart in enumerate(sheet.charts, 1):
            yield part_of(Region(f"{sheet.name}, chart {number}"), chart)
        yield part_of(Region(f"{sheet.name}, header and footer"), dict.fromkeys(sheet.margins))
        unread += sheet.unread
    for place, count in unread.items():
        yield Unread(Region(place), _why_unread(place, count))
    if coloured:
        reason = tr(
            "Some cells stand out by their colour, as at {cells}. Colours were not read.",
            cells=_listed(coloured),
        )
        yield Unread(Region("colours"), reason)
    if hidden:
        yield Note(
            tr(
                "These are hidden in the spreadsheet, and were read too: {hidden}.",
                hidden="; ".join(hidden),
            )
        )


def _why_unread(place: str, count: int) -> str:
    return {
        CHARTS: tr("Charts were not read, only the cells ({count:,} in all).", count=count),
        CONTROLS: tr(
            "What is chosen or typed in form controls was not read ({count:,} in all).", count=count
        ),
        DRAWINGS: tr("Drawings or comments could not be read ({count:,} in all).", count=count),
        FORMULAS: tr(
            "Formulas were saved without their results ({count:,} in all). Open the file"
            " in a spreadsheet program and save it again.",
            count=count,
        ),
        RULES: tr(
            "Rules that change how a figure is shown, or cross it out, were not applied"
            " ({count:,} in all).",
            count=count,
        ),
    }[place]


def _read_cells(sheet: Sheet, hidden: list[str], coloured: list[str]) -> Iterator[Finding]:
    """Yields a sheet's rows as parts. Adds what is hidden, and a cell that its colour marks."""
    used_columns, hidden_rows, marked = set[int](), list[str](), MarkedCells()
    links: list[str] = []

    def table_rows() -> Iterator[TableRow]:
        rows = _with_merged_cells(sheet, _with_remarked_rows(sheet))
        opening = list(islice(rows, _OPENING_ROWS))
        width = max((max(cells, default=0) for _, cells in opening), default=0)
        for number, cells in chain(opening, rows):
            used_columns.update(cells)
            marked.add(number, cells, sheet.looks.pop(number, {}))
            if number in sheet.links:
                links.extend(_link_lines(number, cells, sheet.links[number]))
            last, marks = max(cells, default=1), []
            if number in sheet.remarks:
                remarks = sorted(sheet.remarks[number], key=itemgetter(0))
                last = max(last, remarks[-1][0])
                marks = [_remark(number, cells, *each) for each in remarks]
            width = max(width, last)
            texts, values = zip(*[cells.get(at, _EMPTY) for at in range(1, last + 1)], strict=True)
            if number in sheet.hidden_rows:
                hidden_rows.append(str(number))
                marks.append("[hidden row]")
            if marks:
                # In the row, so that it is found and quoted with it; past the last column, so
                # that it is under no heading. `tables.py` knows these marks by how they begin.
                texts = (*texts, *[""] * (width - last), " ".join(marks))
            yield TableRow(number, texts, values)

    def locate(rows: Sequence[TableRow]) -> Cells:
        last_column = column_letters(max(len(row.values) for row in rows))
        return Cells(sheet.name, rows[0].number, rows[-1].number, last_column)

    yield from by_rows(table_rows(), locate)
    yield part_of(Region(f"{sheet.name}, links"), links)
    if cell := marked.first():
        coloured.append(f"{sheet.name}!{address(*cell)}")
    if sheet.is_hidden and (used_columns or sheet.boxes or sheet.charts):
        hidden.append(tr("the sheet {name}", name=sheet.name))
        return
    columns = list(map(column_letters, sorted(used_columns & sheet.hidden_columns)))
    if hidden_rows:
        names = _listed(hidden_rows)
        hidden.append(
            tr("row(s) {names} of {sheet}", "", len(hidden_rows), names=names, sheet=sheet.name)
        )
    if columns:
        names = _listed(columns)
        hidden.append(
            tr("column(s) {names} of {sheet}", "", len(columns), names=names, sheet=sheet.name)
        )


def _with_remarked_rows(sheet: Sheet) -> Iterator[Row]:
    """Yields the rows that have cells or remarks."""
    empty: list[Row] = [(number, {}) for number in sorted(sheet.remarks)]
    for number, same in groupby(heapq.merge(sheet.rows, empty, key=itemgetter(0)), itemgetter(0)):
        cells = {at: cell for _, each in same for at, cell in each.items() if cell[0].strip()}
        if cells or number in sheet.remarks:
            yield number, cells
        else:
            sheet.looks.pop(number, None)


def _with_merged_cells(sheet: Sheet, rows: Iterable[Row]) -> Iterator[Row]:
    """Repeats a merged cell in each row of a table that it covers, and under each column's name."""
    named, above = set[int](), 0
    # By column: the last row, and the cell.
    reaching: dict[int, tuple[int, Cell]] = {}
    for number, cells in rows:
        own = set(cells)
        named, above = named if number == above + 1 else set(), number
        if reaching:
            reaching = {at: each for at, each in reaching.items() if each[0] >= number}
            cells = {at: cell for at, (_, cell) in reaching.items() if own} | cells
        for first, last_row, last in sheet.merged.get(number, ()):
            text, value = cell = cells.get(first, _EMPTY)
            is_under_names = first > min(own, default=0) and named >= {*range(first, last + 1)}
            if 0 < len(text) <= _LONGEST_LABEL and (first == last or is_under_names):
                if isinstance(value, Decimal | timedelta):
                    cell = f"[merged: {text}]", None  # So that it is not counted twice.
                cells = dict.fromkeys(range(first, last + 1), cell) | cells
                reaching |= dict.fromkeys(range(first, last + 1), (last_row, cell))
        # A header has more cells than the rows of a form, where a value is merged only for room.
        if len(own) > max(len(named), 3):
            named = own
        yield number, cells


def _remark(row: int, cells: dict[int, Cell], column: int, kind: str, text: str) -> str:
    # A reader of the row cannot tell which column is B, so the cell is quoted.
    quote = cells[column][0].strip() if column in cells else ""
    if len(quote) > _LONGEST_QUOTE:
        quote = quote[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
    return f"[{kind} {address(row, column)}{f' ({quote})' * bool(quote)}: {text}]"


def _link_lines(row: int, cells: dict[int, Cell], links: dict[int, str]) -> Iterator[str]:
    """Leaves out an address that its cell shows, as one does that was typed."""
    for column, target in sorted(links.items()):
        bare = re.sub(r"^(https?://(www\.)?|mailto:)|/$", "", target.lower())
        if column in cells and bare not in cells[column][0].lower():
            yield _remark(row, cells, column, "link at", target)


def _listed(names: list[str], most: int = 6) -> str:
    named, rest = ", ".join(names[:most]), names[most:]
    return tr("{named} and {n:,} more", "", len(rest), named=named) if rest else named
