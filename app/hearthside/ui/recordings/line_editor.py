"""The box under a transcript in which one of its lines is corrected."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hearthside.common.i18n import tr
from hearthside.ui.common.widgets import Button, column, label, row

_LINES = 3


class _Box(QPlainTextEdit):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class LineEditor(QWidget):
    # Carries the line's number and its new text.
    corrected = Signal(int, str)
    play_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._number = 0
        self._caption = label(look="strong")
        self.box = _Box(tabChangesFocus=True)
        self.box.setAccessibleName(tr("What was said"))
        self.box.setPlaceholderText(tr("Type what was said"))
        self.box.setFixedHeight(_LINES * self.box.fontMetrics().lineSpacing() + 26)
        self.box.entered.connect(self.keep)
        listen = Button(
            tr("Listen"), lambda: self.play_requested.emit(self._number), icon="play", look="quiet"
        )
        cancel = Button(tr("Cancel"), self.hide, look="quiet")
        buttons = row(listen, None, cancel, Button(tr("Keep"), self.keep, look="primary"))
        self.setLayout(column(self._caption, self.box, buttons, spacing=6, margins=(10, 14, 0, 14)))
        self.hide()

    def edit(self, number: int, time: str, text: str) -> None:
        self._number = number
        self._caption.setText(tr("Correct the line at {time}", time=time))
        self.box.setPlainText(text)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.document().setModified(False)
        self.show()
        self.box.setFocus()

    def keep(self) -> None:
        """Passes on what has been typed, if anything, and closes."""
        if not self.isHidden():
            self.hide()
            if self.box.document().isModified():
                self.corrected.emit(self._number, self.box.toPlainText())
