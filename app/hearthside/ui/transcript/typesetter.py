"""Writes Markdown blocks into a QTextDocument, redoing only the ones that changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextListFormat,
    QTextTable,
    QTextTableCellFormat,
    QTextTableFormat,
)

from hearthside.chat.markdown import (
    Block,
    Code,
    Paragraph,
    Rule,
    Span,
    Spans,
    Table,
    is_right_to_left,
    plain_text,
)
from hearthside.chat.page_builder import (
    ADDED,
    CITATION_SCHEME,
    IN_A_CELL,
    REJECTED,
    REMOVED,
    TASK_SCHEME,
)
from hearthside.ui.common import theme
from hearthside.ui.transcript.highlight import highlight

# Room around a code block or table, for the panel that the view paints behind it.
PANEL_HEAD = 36
PANEL_PADDING = 12
CELL_PADDING = 7

GAP = 10
QUOTE_INDENT = 16
_ITEM_GAP = 4
# Deeper lists and quotations are indented no further, which leaves room for their text.
MOST_INDENTS = 6
# With more columns than this, a table's cells are set closer together.
_ROOMY_COLUMNS = 8
_HEADING_SCALE = {1: 1.4, 2: 1.22, 3: 1.08}
_ALIGNMENTS = {"center": Qt.AlignmentFlag.AlignHCenter, "right": Qt.AlignmentFlag.AlignRight}
_SOLID = QTextFrameFormat.BorderStyle.BorderStyle_Solid


@dataclass(frozen=True)
class _CodeLine:
    spans: Spans
    depth: int
    first: bool
    last: bool


_Unit = Paragraph | _CodeLine | Table | Rule


@dataclass(frozen=True)
class Placed:
    """A block, with the positions in the document where it starts and ends."""

    block: Block
    start: int
    end: int


class Typesetter:
    """Keeps a document in step with a list of blocks, rewriting from the first that changed."""

    def __init__(self, document: QTextDocument) -> None:
        self._document = document
        self._units: list[_Unit] = []
        self._extents: list[tuple[int, int]] = []
        self._formats: dict[tuple[object, ...], QTextCharFormat] = {}
        self._cursor = QTextCursor(document)

    def set(self, blocks: Sequence[Block]) -> list[Placed]:
        """Makes the document show `blocks`, and returns where each one is."""
        groups = [list(_units(block)) for block in blocks]
        units = [unit for group in groups for unit in group]
        pairs = enumerate(zip(self._units, units, strict=False))
        kept = next((at for at, (a, b) in pairs if a != b), min(len(units), len(self._units)))
        self._cursor.beginEditBlock()
        if not (self._extend_last(units, kept) or self._extend_table(units, kept)):
            self._truncate(kept)
        for unit in units[len(self._units) :]:
            self._append(unit)
        self._cursor.endEditBlock()
        placed = []
        at = 0
        for block, group in zip(blocks, groups, strict=True):
            placed.append(
                Placed(block, self._extents[at][0], self._extents[at + len(group) - 1][1])
            )
            at += len(group)
        return placed

    def _extend_last(self, units: Sequence[_Unit], kept: int) -> bool:
        """Appends to the last paragraph if it has only grown, and says whether it did.

        This is the usual case while a reply streams, and it leaves a selection there alone.
        """
        if kept != len(self._units) - 1 or kept >= len(units):
            return False
        old = self._units[kept]
        new = units[kept]
        if not (isinstance(old, Paragraph) and isinstance(new, Paragraph) and old.spans):
            return False
        last = len(old.spans) - 1
        if replace(new, spans=old.spans) != old or new.spans[:last] != old.spans[:last]:
            return False
        had = old.spans[last]
        grown = new.spans[last:]
        if not grown or replace(grown[0], text=grown[0].text[: len(had.text)]) != had:
            return False
        if is_right_to_left(plain_text(old.spans)) != is_right_to_left(plain_text(new.spans)):
            return False
        self._cursor.movePosition(QTextCursor.MoveOperation.End)
        more = replace(had, text=grown[0].text[len(had.text) :])
        self._write(self._cursor, (more, *grown[1:]), new.heading)
        self._units[kept] = new
        self._extents[kept] = (self._extents[kept][0], self._cursor.position())
        return True

    def _extend_table(self, units: Sequence[_Unit], kept: int) -> bool:
        """Rewrites only the last table's last rows if that is enough, and says whether it did."""
        if kept != len(self._units) - 1 or kept >= len(units):
            return False
        old = self._units[kept]
        new = units[kept]
        if not (isinstance(old, Table) and isinstance(new, Table)):
            return False
        last = len(old.rows) - 1
        is_grown = len(new.rows) > last and new.rows[:last] == old.rows[:last]
        if not is_grown or new.alignments != old.alignments:
            return False
        start = self._extents[kept][0]
        self._cursor.setPosition(start)
        grid = self._cursor.currentTable()
        grid.appendRows(len(new.rows) - len(old.rows))
        self._fill(grid, new, first_row=last)
        self._units[kept] = new
        self._extents[kept] = (start, self._cursor.position())
        return True

    def _truncate(self, kept: int) -> None:
        if kept == len(self._units):
            return
        cursor = self._cursor
        cursor.setPosition(self._extents[kept - 1][1] if kept else 0)
        # An empty block would take on the format of the last one that is removed.
        surviving = cursor.blockFormat() if self._has_own_block(kept - 1) else QTextBlockFormat()
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        if cursor.blockFormat() != surviving:
            cursor.setBlockFormat(surviving)
        del self._units[kept:], self._extents[kept:]

    def _has_own_block(self, index: int) -> bool:
        """Says whether the unit at `index` ends in a block that it has filled.

        If not, the next unit takes the empty block that Qt keeps at the start and after a table.
        """
        return index >= 0 and not isinstance(self._units[index], Table)

    def _append(self, unit: _Unit) -> None:
        cursor = self._cursor
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if isinstance(unit, Table):
            start = self._write_table(unit)
        else:
            # Qt ignores the top margin of the block after a table, and code needs that margin.
            needs_margin = isinstance(unit, _CodeLine) and bool(self._units)
            if self._has_own_block(len(self._units) - 1) or needs_margin:
                cursor.insertBlock(self._block_format(unit), QTextCharFormat())
            else:
                cursor.setBlockFormat(self._block_format(unit))
                cursor.setBlockCharFormat(QTextCharFormat())
            start = cursor.position()
            if isinstance(unit, Paragraph):
                if unit.marker is not None:
                    cursor.createList(_list_format(unit.marker, min(unit.depth, MOST_INDENTS)))
                    if unit.marker < 0:
                        # Qt sets a bullet one space from its text; the code font's is wider.
                        cursor.setBlockCharFormat(self._char_format(Span(""), 0, fixed=True))
                self._write(cursor, unit.spans, unit.heading)
            elif isinstance(unit, _CodeLine):
                self._write(cursor, unit.spans, fixed=True)
        self._units.append(unit)
        self._extents.append((start, cursor.position()))

    def _block_format(self, unit: Paragraph | _CodeLine | Rule) -> QTextBlockFormat:
        shape = QTextBlockFormat()
        previous = self._units[-1] if self._units else None
        if isinstance(unit, Paragraph):
            in_list = unit.depth and isinstance(previous, Paragraph) and previous.depth
            shape.setTopMargin(_ITEM_GAP if in_list else GAP * 1.6 if unit.heading else GAP)
            shape.setLineHeight(112, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            shape.setHeadingLevel(unit.heading)
            shape.setIndent(min(unit.depth, MOST_INDENTS) if unit.marker is None else 0)
            if _set_direction(shape, unit.spans):
                shape.setRightMargin(min(unit.quoted, MOST_INDENTS) * QUOTE_INDENT)
            else:
                shape.setLeftMargin(min(unit.quoted, MOST_INDENTS) * QUOTE_INDENT)
        elif isinstance(unit, _CodeLine):
            below_code = isinstance(previous, _CodeLine) * PANEL_PADDING
            shape.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            shape.setTopMargin(PANEL_HEAD + GAP + below_code if unit.first else 2)
            shape.setBottomMargin(PANEL_PADDING + GAP if unit.last else 0)
            shape.setLeftMargin(PANEL_PADDING + unit.depth * self._document.indentWidth())
            shape.setRightMargin(PANEL_PADDING)
        return shape

    def _write_table(self, table: Table) -> int:
        shape = QTextTableFormat()
        shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellSpacing(0)
        shape.setCellPadding(CELL_PADDING)
        below_code = bool(self._units) and isinstance(self._units[-1], _CodeLine)
        shape.setTopMargin(PANEL_HEAD + GAP + below_code * PANEL_PADDING)
        shape.setBottomMargin(GAP)
        grid = self._cursor.insertTable(len(table.rows), len(table.alignments), shape)
        self._fill(grid, table, first_row=0)
        return grid.firstPosition()

    def _fill(self, grid: QTextTable, table: Table, first_row: int) -> None:
        """Writes a table's cells from that row on, and moves to the end of the document."""
        padding = PANEL_PADDING if len(table.alignments) <= _ROOMY_COLUMNS else PANEL_PADDING / 3
        look = QTextTableCellFormat()
        look.setTopBorder(1)
        look.setTopBorderStyle(_SOLID)
        look.setTopBorderBrush(QColor(theme.colors().border))
        look.setLeftPadding(padding)
        look.setRightPadding(padding)
        for y, cells in enumerate(table.rows[first_row:], first_row):
            for x, spans in enumerate(cells):
                cell = grid.cellAt(y, x)
                cell.setFormat(look)
                cursor = cell.firstCursorPosition()
                cursor.setPosition(cell.lastPosition(), QTextCursor.MoveMode.KeepAnchor)
                cursor.removeSelectedText()
                line = QTextBlockFormat()
                _set_direction(line, spans)
                line.setAlignment(_ALIGNMENTS.get(table.alignments[x], Qt.AlignmentFlag.AlignLeft))
                cursor.setBlockFormat(line)
                self._write(cursor, spans if y else tuple(replace(s, bold=True) for s in spans))
        self._cursor.movePosition(QTextCursor.MoveOperation.End)

    def _write(
        self, cursor: QTextCursor, spans: Spans, heading: int = 0, fixed: bool = False
    ) -> None:
        for span in spans:
            style = (span.bold, span.italic, span.struck, span.code, span.link, span.color)
            key = (*style, heading, fixed)
            if key not in self._formats:
                self._formats[key] = self._char_format(span, heading, fixed)
            cursor.insertText(span.text.translate(_WITHIN_ONE_BLOCK), self._formats[key])

    def _char_format(self, span: Span, heading: int, fixed: bool) -> QTextCharFormat:
        look = QTextCharFormat()
        colors = theme.colors()
        size = self._document.defaultFont().pointSizeF()
        if span.bold or heading:
            look.setFontWeight(QFont.Weight.DemiBold)
        if heading in _HEADING_SCALE:
            size *= _HEADING_SCALE[heading]
            look.setFontPointSize(size)
        if span.code or fixed:
            look.setFontFamilies(theme.code_families())
            look.setFontPointSize(size * 0.9)
        if span.code:
            look.setBackground(QColor(colors.bubble))
        if span.color:
            look.setForeground(QColor(getattr(colors, span.color)))
        if span.link:
            look.setAnchor(True)
            look.setAnchorHref(span.link)
            look.setForeground(QColor(colors.accent))
            if span.link.startswith(f"{CITATION_SCHEME}:") and span.link.endswith(IN_A_CELL):
                look.setForeground(QColor(colors.text))
                look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
                look.setUnderlineColor(QColor(colors.accent))
            elif span.link.startswith(f"{CITATION_SCHEME}:") and span.link.endswith(REMOVED):
                look.setForeground(QColor(colors.danger))
                look.setFontStrikeOut(True)
            elif span.link.startswith(f"{CITATION_SCHEME}:") and span.link.endswith(ADDED):
                look.setForeground(QColor(colors.green))
                look.setFontWeight(QFont.Weight.DemiBold)
            elif span.link.startswith(f"{CITATION_SCHEME}:"):
                look.setFontPointSize(size * 0.86)
            elif span.link.startswith(f"{TASK_SCHEME}:") and span.link.endswith(REJECTED):
                look.setForeground(QColor(colors.muted if span.struck else colors.text))
                look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
                look.setUnderlineColor(QColor(colors.muted))
            elif span.link.startswith(f"{TASK_SCHEME}:"):
                look.setForeground(QColor(colors.muted if span.struck else colors.green))
                look.setFontWeight(QFont.Weight.Normal if span.struck else QFont.Weight.DemiBold)
                look.setBackground(QColor(colors.bubble))
            else:
                look.setFontUnderline(True)
        if span.italic:
            look.setFontItalic(True)
        if span.struck:
            look.setFontStrikeOut(True)
        return look


# Qt starts a new block at each of these; U+FDD0 and U+FDD1 are its own marks for a table's ends.
_WITHIN_ONE_BLOCK = str.maketrans("\n\r\u2029\ufdd0\ufdd1", "\u2028\u2028\u2028\ufffd\ufffd")


def _units(block: Block) -> Iterator[_Unit]:
    if isinstance(block, Code):
        lines = highlight(block.text, block.language)
        for at, spans in enumerate(lines):
            yield _CodeLine(spans, min(block.depth, MOST_INDENTS), at == 0, at == len(lines) - 1)
    else:
        yield block


def _set_direction(shape: QTextBlockFormat, spans: Spans) -> bool:
    backwards = is_right_to_left(plain_text(spans))
    direction = Qt.LayoutDirection
    shape.setLayoutDirection(direction.RightToLeft if backwards else direction.LeftToRight)
    return backwards


def _list_format(marker: int, depth: int) -> QTextListFormat:
    """Formats one item as a list of its own, so it can be replaced without touching the rest."""
    shape = QTextListFormat()
    style = QTextListFormat.Style
    # One indent has room for two digits. Qt would cut the first off a longer number.
    shape.setIndent(depth + len(str(marker)) // 3)
    if marker < 0:
        shape.setStyle(style.ListDisc if depth % 2 else style.ListCircle)
    else:
        shape.setStyle(style.ListDecimal)
        shape.setStart(marker)
    return shape
