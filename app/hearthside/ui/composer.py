"""The box that messages are typed in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from hearthside.ui.widgets import Button, column, frame, label, row

_MOST_LINES = 9
# More than this fills the box at any width, so a huge paste need not be laid out to find out.
_SURELY_FULL = 4000


class MessageBox(QTextEdit):
    submitted = Signal()
    edit_last_requested = Signal()
    page_requested = Signal(int)
    focus_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setAccessibleName("Message")
        self.setPlaceholderText("Ask anything")
        self.textChanged.connect(self.fit)

    def text(self) -> str:
        """Unlike toPlainText, it keeps no-break spaces."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def set_text(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def fit(self) -> None:
        document = self.document()
        height = _MOST_LINES * self.fontMetrics().lineSpacing()
        if document.characterCount() < _SURELY_FULL:
            height = min(height, round(document.size().height()))
        self.setFixedHeight(max(height, self.fontMetrics().lineSpacing() + 8))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shifted = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if self.textCursor().block().layout().preeditAreaText():
            # The key belongs to the input method: Enter confirms a candidate.
            if key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if shifted:
                # A real paragraph, which can have a direction of its own.
                self.insertPlainText("\n")
                self.ensureCursorVisible()
            else:
                self.submitted.emit()
        elif key == Qt.Key.Key_Up and self.document().isEmpty():
            self.edit_last_requested.emit()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown) and not self._scrolls():
            self.page_requested.emit(-1 if key == Qt.Key.Key_PageUp else 1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit(False)

    def _scrolls(self) -> bool:
        return self.verticalScrollBar().maximum() > 0


class Composer(QFrame):
    stop_requested = Signal()
    edit_cancelled = Signal()

    def __init__(self, font: QFont) -> None:
        super().__init__()
        self.setProperty("look", "composer")
        self._busy = False
        self.box = MessageBox()
        self.box.focus_changed.connect(self._show_focus)
        self.button = Button("", self._press, look="send")
        self.button.setFixedSize(34, 34)
        cancel = Button(
            "Cancel", self.edit_cancelled.emit, look="quiet", name="Cancel editing (Esc)"
        )
        caption = label("Editing your message. The earlier version is kept.", "badge")
        self._editing = frame("", row(4, caption, None, cancel, spacing=0))
        line = row(self.box)
        line.addWidget(self.button, 0, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(self._editing, line, spacing=2, margins=(8, 8, 8, 12)))
        self.setFocusProxy(self.box)
        self.set_font(font)
        self.set_editing(False)
        self.set_busy(False)

    def set_font(self, font: QFont) -> None:
        self.box.setFont(font)
        self.box.fit()

    def set_editing(self, editing: bool) -> None:
        self._editing.setVisible(editing)

    def set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.button.present("", *(("stop", "Stop (Esc)") if busy else ("send", "Send (Enter)")))

    def _press(self) -> None:
        (self.stop_requested if self._busy else self.box.submitted).emit()

    def _show_focus(self, focused: bool) -> None:
        self.setProperty("focused", focused)
        self.style().polish(self)
        self.update()
