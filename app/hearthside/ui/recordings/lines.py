"""Shows a transcript as one line for each sentence, after its time."""

from bisect import bisect_right
from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from hearthside.chat.export.transcripts import shown
from hearthside.common.i18n import tr
from hearthside.documents.speech.transcript import utterance_of
from hearthside.domain.parts import Part
from hearthside.ui.common import theme
from hearthside.ui.documents.page_picture import HIGHLIGHT
from hearthside.ui.recordings.player import LEAD_S


class Lines(QTextBrowser):
    # Both carry the number of a part.
    play_requested = Signal(int)
    correction_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setProperty("look", "paper")
        self.setAccessibleName(tr("The transcript"))
        self.setAccessibleDescription(tr("Space plays a line, and Enter corrects it."))
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(
            flags.TextSelectableByMouse
            | flags.TextSelectableByKeyboard
            | flags.LinksAccessibleByMouse
        )
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDocumentMargin(14)
        self._parts: Sequence[Part] = ()
        self._cited: Collection[int] = ()
        self.anchorClicked.connect(self._on_link)
        self.cursorPositionChanged.connect(self._mark)

    @property
    def current(self) -> int:
        return self.textCursor().blockNumber()

    def present(self, parts: Sequence[Part]) -> None:
        """Writes only the lines that have changed, so that the reader's place is kept."""
        before, self._parts = self._parts, parts
        if len(parts) < len(before):
            before = ()
            self.clear()
        bar, cursor = self.verticalScrollBar(), QTextCursor(self.document())
        follows, current = bool(before) and bar.value() == bar.maximum(), self.current
        cursor.beginEditBlock()
        for at, part in enumerate(parts):
            if at >= len(before):
                cursor.movePosition(QTextCursor.MoveOperation.End)
                if at:
                    cursor.insertBlock()
                self._write(cursor, at, part)
            elif part != before[at]:
                cursor.setPosition(self.document().findBlockByNumber(at).position())
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                self._write(cursor, at, part)
        cursor.endEditBlock()
        if self.current != current:
            place = bar.value()
            self.setTextCursor(self._cursor_at(current))
            bar.setValue(place)
        if follows and len(parts) > len(before):
            self.document().size()  # This lays it out, which sets the bar's range.
            bar.setValue(bar.maximum())

    def cite(self, numbers: Sequence[int]) -> None:
        """Highlights some lines, and brings the first to the middle."""
        self._cited = numbers
        self.setTextCursor(self._cursor_at(numbers[0] if numbers else 0))
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 2)
        self._mark()

    def follow(self, seconds: float) -> None:
        """Moves to the line that is being played, unless some text is selected."""
        heard = seconds + LEAD_S + 0.05
        at = bisect_right(self._parts, heard, key=lambda part: utterance_of(part).start) - 1
        if at not in (-1, self.current) and not self.textCursor().hasSelection():
            self.setTextCursor(self._cursor_at(at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.correction_requested.emit(
            self.cursorForPosition(event.position().toPoint()).blockNumber()
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.play_requested.emit(self.current)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self.correction_requested.emit(self.current)
        else:
            super().keyPressEvent(event)

    def _on_link(self, link: QUrl) -> None:
        self.play_requested.emit(int(link.fragment()))

    def _cursor_at(self, number: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(number))

    def _write(self, cursor: QTextCursor, number: int, part: Part) -> None:
        indent, block = self.fontMetrics().horizontalAdvance("0:00:00  "), QTextBlockFormat()
        block.setLeftMargin(indent)
        block.setTextIndent(-indent)
        block.setBottomMargin(6)
        block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
        cursor.setBlockFormat(block)
        time, words, remark = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        time.setAnchor(True)
        time.setAnchorHref(f"#{number}")
        time.setToolTip(tr("Play from here"))
        time.setForeground(QColor(theme.colors().accent))
        remark.setForeground(QColor(theme.colors().muted))
        remark.setFontItalic(True)
        cursor.insertText(part.place, time)
        cursor.insertText(f"\t{shown(part) or tr('[removed]')}", words if part.text else remark)
        if utterance_of(part).clarity == "unsure":
            cursor.insertText(f" {tr('[hard to hear]')}", remark)

    def _mark(self) -> None:
        marks = [self._marked(self.current, theme.colors().bubble)]
        marks += (self._marked(number, HIGHLIGHT, theme.LIGHT.text) for number in self._cited)
        self.setExtraSelections(marks)

    def _marked(self, number: int, background: str, ink: str = "") -> QTextEdit.ExtraSelection:
        cursor, look = self._cursor_at(number), QTextCharFormat()
        cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
        look.setBackground(QColor(background))
        if ink:
            look.setForeground(QColor(ink))
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, look
        return mark
