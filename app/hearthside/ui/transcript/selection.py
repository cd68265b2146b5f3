"""Finds the blocks that a selection covers, so that it is copied as a whole message is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtGui import QTextCursor, QTextTable

from hearthside.chat.markdown import Block, Code, Paragraph, Span, Spans, Table, plain_text
from hearthside.chat.page_builder import CITATION_SCHEME, TASK_SCHEME
from hearthside.ui.transcript.typesetter import Placed

# What keeps a citation on one line in the window.
_BREAKABLE = str.maketrans({"\u00a0": " ", "\u2060": None})


def selected_blocks(cursor: QTextCursor, placed: Sequence[Placed]) -> list[Block]:
    start, end = cursor.selectionStart(), cursor.selectionEnd()
    covered = [
        each for each in placed if each.start < end and start < max(each.end, each.start + 1)
    ]
    blocks: list[Block] = []
    for each in covered:
        block = each.block
        if isinstance(block, Paragraph):
            spans = _between(block.spans, start - each.start, end - each.start)
            if len(covered) == 1:
                block = Paragraph(spans)
            blocks.append(replace(block, spans=_as_meant(spans)))
        elif isinstance(block, Code):
            code = _between((Span(block.text),), start - each.start, end - each.start)
            blocks.append(replace(block, text=plain_text(code)))
        elif isinstance(block, Table):
            inside = QTextCursor(cursor.document())
            inside.setPosition(each.start)
            blocks.append(_selected_cells(block, inside.currentTable(), start, end))
        else:
            blocks.append(block)
    return blocks


def _selected_cells(table: Table, grid: QTextTable, start: int, end: int) -> Block:
    first, last = grid.cellAt(start), grid.cellAt(end)
    if not (first.isValid() and last.isValid()):
        return table  # Qt selects all of a table or none, from outside it.
    left, right = sorted((first.column(), last.column()))
    if (first.row(), left) == (last.row(), right):
        origin = first.firstPosition()
        return Paragraph(_between(table.rows[first.row()][left], start - origin, end - origin))
    rows = table.rows[first.row() : last.row() + 1]
    return Table(tuple(row[left : right + 1] for row in rows), table.alignments[left : right + 1])


def _between(spans: Spans, start: int, end: int) -> Spans:
    """Cuts spans at two of Qt's positions, which count UTF-16 units."""

    def cut() -> Iterator[Span]:
        at = 0
        for span in spans:
            units = span.text.encode("utf-16-le", "surrogatepass")
            if part := units[2 * max(0, start - at) : 2 * max(0, end - at)]:
                yield replace(span, text=part.decode("utf-16-le", "replace"))
            at += len(units) // 2

    return tuple(cut())


def _as_meant(spans: Spans) -> Spans:
    """Removes what is only for the window: its own links, and the struck side of each change."""
    meant = []
    for span in spans:
        scheme = span.link.partition(":")[0]
        if scheme == CITATION_SCHEME:
            meant.append(replace(span, text=span.text.translate(_BREAKABLE), link=""))
        elif scheme != TASK_SCHEME:
            meant.append(span)
        elif not span.struck:
            meant.append(Span(span.text.strip(" ")))
    return tuple(meant)
