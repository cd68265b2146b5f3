"""Shows a stretch of a document's text, with its tables as grids and passages highlighted."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextEdit

from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.documents.cell_values import CELL_SEPARATOR, is_amount
from hearthside.domain.documents import Source
from hearthside.domain.locations import Location, Section
from hearthside.domain.parts import Part
from hearthside.ui.common import theme
from hearthside.ui.documents.page_picture import HIGHLIGHT

# A cell with less text than this stays on one line, and a wide table scrolls.
_LONGEST_UNBROKEN = 15
# One long row among many short ones would make millions of empty cells.
_MOST_CELLS = 5000

# Where some text starts and ends.
_Span = tuple[int, int]


class PageText(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setProperty("look", "paper")
        self.setAccessibleName(tr("The document's text"))
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.document().setDocumentMargin(14)

    def present(self, parts: Sequence[Part], shown: range, cited: Sequence[Source]) -> None:
        self.setExtraSelections([])
        self.clear()
        # If words may break anywhere, Qt squeezes a wide table's columns to a few letters.
        wrap, has_grid = QTextOption.WrapMode, any(parts[at].tables for at in shown)
        self.setWordWrapMode(wrap.WordWrap if has_grid else wrap.WrapAtWordBoundaryOrAnywhere)
        cursor, spans = QTextCursor(self.document()), list[_Span]()
        cursor.beginEditBlock()
        for at in shown:
            quoted = [(s.start, s.start + len(s.quote)) for s in cited if s.part == at]
            spans += _insert_part(cursor, parts[at], quoted)
        cursor.endEditBlock()
        self.setExtraSelections([self._marked(*span) for span in spans])
        cursor.setPosition(spans[0][0] if spans else 0)
        self.setTextCursor(cursor)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 2)

    def _marked(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor, look = QTextCursor(self.document()), QTextCharFormat()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        look.setBackground(QColor(HIGHLIGHT))
        look.setForeground(QColor(theme.LIGHT.text))
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, look
        return mark


def _insert_part(cursor: QTextCursor, part: Part, quoted: Sequence[_Span]) -> list[_Span]:
    """Adds a part under its place, and returns where its quoted spans now are."""
    from hearthside.documents.analysis.sentences import unwrapped

    if not _opens_with_its_heading(part.location, part.text):
        place = QTextCharFormat()
        place.setFontWeight(QFont.Weight.DemiBold)
        place.setForeground(QColor(theme.colors().accent))
        cursor.insertText(without_overrides(part.place), place)
    spans = []
    for start, text, is_grid in _stretches(part):
        if is_grid:
            spans += _insert_grid(cursor, text, start, quoted)
        else:
            cursor.insertText("" if cursor.atBlockStart() else "\n")
            spans += _insert_text(cursor, unwrapped(text), start, quoted)
    cursor.insertText("\n\n", QTextCharFormat())
    return spans


def _stretches(part: Part) -> Iterator[tuple[int, str, bool]]:
    """Splits a part into text and grids. Each has its start, and whether it is a grid."""
    lines = part.text.split("\n")
    grids: list[range] = []
    for table in part.tables:
        # A sheet's empty row does not begin a new grid.
        is_more = table.follows_gap and grids and grids[-1].stop == table.first
        first = grids.pop().start if is_more else table.first
        grids.append(range(first, table.first + table.count))
    grids = [grid for grid in grids if _suits_a_grid(lines[grid.start : grid.stop])]
    grid_of = {at: grid for grid in grids for at in grid}
    start = 0
    for grid, numbers in groupby(range(len(lines)), grid_of.get):
        text = "\n".join(lines[at] for at in numbers)
        yield start, text, grid is not None
        start += len(text) + 1


def _suits_a_grid(lines: Sequence[str]) -> bool:
    columns = 1 + max((line.count(CELL_SEPARATOR) for line in lines), default=0)
    return columns > 1 and columns * len(lines) <= _MOST_CELLS


def _insert_text(
    cursor: QTextCursor, text: str, start: int, quoted: Sequence[_Span]
) -> list[_Span]:
    """Adds text that begins at `start` in its part."""
    # A NUL holds the place of each control that goes, since citations count characters.
    text = without_overrides(text.replace("\r", " "), filler="\0")
    here = cursor.position()
    cursor.insertText(text.replace("\0", ""), QTextCharFormat())
    return [
        (here + _qt_length(text[: max(0, first - start)]), here + _qt_length(text[: end - start]))
        for first, end in quoted
        if first < start + len(text) and start < end
    ]


def _insert_grid(
    cursor: QTextCursor, text: str, start: int, quoted: Sequence[_Span]
) -> list[_Span]:
    rows = [line.split(CELL_SEPARATOR) for line in text.split("\n")]
    table = cursor.insertTable(len(rows), max(map(len, rows)), _grid_format())
    spans = []
    for row, cells in enumerate(rows):
        if len(cells) == 1:
            table.mergeCells(row, 0, 1, table.columns())
        for column, cell in enumerate(cells):
            inside, look = table.cellAt(row, column).firstCursorPosition(), QTextBlockFormat()
            look.setNonBreakableLines(len(cell) < _LONGEST_UNBROKEN)
            if is_amount(cell):
                look.setAlignment(Qt.AlignmentFlag.AlignRight)
            inside.setBlockFormat(look)
            spans += _insert_text(inside, cell, start, quoted)
            start += len(cell) + len(CELL_SEPARATOR)
        start += len("\n") - len(CELL_SEPARATOR)
    cursor.movePosition(QTextCursor.MoveOperation.End)
    return spans


def _grid_format() -> QTextTableFormat:
    grid = QTextTableFormat()
    grid.setBorder(1)
    grid.setBorderBrush(QColor(theme.colors().border))
    grid.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
    grid.setBorderCollapse(True)
    grid.setCellPadding(4)
    grid.setTopMargin(6)
    grid.setBottomMargin(6)
    return grid


def _opens_with_its_heading(location: Location, text: str) -> bool:
    if not isinstance(location, Section):
        return False
    return text.lstrip("# ").startswith(location.heading.rstrip("…"))


def _qt_length(text: str) -> int:
    """Measures text as Qt does, which counts an emoji as two."""
    return len(text.replace("\0", "").encode("utf-16-le")) // 2
