"""The box that messages are typed in."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from hearthside.attachments.events import FileOpened
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.ui.chat.dictation_bar import DictationBar
from hearthside.ui.common.text_limits import around_selection, can_paste, plain_lines
from hearthside.ui.common.widgets import Button, column, frame, label, row
from hearthside.ui.documents.file_cards import FileCard, FileCards
from hearthside.ui.documents.mime_files import files_in, holds_files

_MOST_LINES = 9
# This many characters fill the box at any width, so a huge paste need not be measured.
_SURELY_FULL = 4000


class MessageBox(QTextEdit):
    """The text field for a message. It grows with its text, and Enter sends it."""

    submitted = Signal()
    edit_last_requested = Signal()
    page_requested = Signal(int)
    focus_changed = Signal(bool)
    files_pasted = Signal(object)
    # Carries a text that was left out of the box, as too long for it or for the room that is left.
    long_text_pasted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setAccessibleName(tr("Message"))
        self.textChanged.connect(self.fit)

    def text(self) -> str:
        """Returns the typed text. Unlike `toPlainText`, it keeps no-break spaces."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def set_text(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def insert_words(self, words: str) -> None:
        """Types words at the cursor, with a space on each side that needs one."""
        before, after = around_selection(self.textCursor())
        self._insert(" " * bool(before[-1:].strip()) + words + " " * after[:1].isalnum())

    def fit(self) -> None:
        """Sets the height to that of the text, up to `_MOST_LINES` lines."""
        document = self.document()
        height = _MOST_LINES * self.fontMetrics().lineSpacing()
        if document.characterCount() < _SURELY_FULL:
            height = min(height, round(document.size().height()))
        self.setFixedHeight(max(height, self.fontMetrics().lineSpacing() + 8))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if self.textCursor().block().layout().preeditAreaText():
            # The key belongs to the input method: Enter confirms a candidate.
            if key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if shifted:
                # Insert a paragraph, not a line break: only a paragraph has its own direction.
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

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return holds_files(source, pasted=True) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Takes whatever is pasted, dropped, or put in with the middle button."""
        if holds_files(source, pasted=True):
            self.files_pasted.emit(files_in(source))
        elif text := source.text():
            self._insert(text)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if holds_files(data) or not data.text():
            event.ignore()  # The main window takes files, and explains a drop that holds nothing.
        else:
            super().dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        super().dropEvent(event)
        if event.source() is None:
            # After a move, the other program would delete its text, even if it was refused here.
            event.setDropAction(Qt.DropAction.CopyAction)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit(False)

    def _insert(self, text: str) -> None:
        before, after = around_selection(self.textCursor())
        if not (can_paste(text) and can_paste(before + plain_lines(text) + after)):
            self.long_text_pasted.emit(text)
            return
        self.insertPlainText(plain_lines(text))
        self.ensureCursorVisible()

    def _scrolls(self) -> bool:
        return self.verticalScrollBar().maximum() > 0


class Composer(QFrame):
    """The message box together with the draft's files and the attach and send buttons."""

    stop_requested = Signal()
    edit_cancelled = Signal()
    files_requested = Signal()
    reading_cancelled = Signal()
    dictation_toggled = Signal()
    # These three carry the attachment.
    file_resumed = Signal(object)
    file_opened = Signal(object)
    file_removed = Signal(object)
    # Carries the attachment, and the button that the menu opens under.
    file_menu_requested = Signal(object, object)

    def __init__(self, font: QFont) -> None:
        super().__init__()
        self.setProperty("look", "composer")
        self._busy = False
        self.box = MessageBox()
        self.box.focus_changed.connect(self._show_focus)
        self.button = Button("", self._press, look="send")
        cancel = Button(
            tr("Cancel"), self.edit_cancelled.emit, look="quiet", name=tr("Cancel editing (Esc)")
        )
        caption = label(tr("Editing your message. The earlier version is kept."), "badge")
        self._editing = frame("", row(4, caption, None, cancel, spacing=0))
        line = row(self.box)
        name = tr("Add a document (Ctrl+O)")
        clip = Button("", self.files_requested.emit, icon="paperclip", look="quiet", name=name)
        self.microphone = Button("", self.dictation_toggled.emit, look="quiet")
        for button in (clip, self.microphone, self.button):
            button.setFixedSize(34, 34)
            line.addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)
        self.files = FileCards(
            self.file_opened.emit,
            self.file_removed.emit,
            self.file_menu_requested.emit,
            self.file_resumed.emit,
        )
        self.reading = FileCard("", tr("Reading"))
        self._stop_reading = Button("", self.reading_cancelled.emit, look="quiet")
        self.reading.add_button(self._stop_reading)
        self.dictation = DictationBar(self.dictation_toggled.emit)
        parts = (self._editing, self.files, self.reading, self.dictation, line)
        self.setLayout(column(*parts, spacing=6, margins=(8, 8, 8, 12)))
        self.show_files((), None)
        self.setFocusProxy(self.box)
        self.set_font(font)
        self.set_editing(False)
        self.set_busy(False)
        self.show_dictation("", None)

    @property
    def is_dictating(self) -> bool:
        return not self.dictation.isHidden()

    def set_font(self, font: QFont) -> None:
        self.box.setFont(font)
        self.box.fit()

    def show_files(self, attachments: Sequence[Attachment], reading: FileOpened | None) -> None:
        self.files.present(attachments)
        self.reading.setVisible(reading is not None)
        if reading:
            self.reading.name.setText(reading.name)
            self.reading.detail.setText(_reading_text(reading))
            self.reading.show_fraction(reading.fraction)
            # A recording's transcript is kept, to be resumed.
            stop = tr("Stop") if reading.status else tr("Cancel")
            self._stop_reading.present(stop, name=tr("Stop reading"))
        has_text = any(each.has_text for each in attachments)
        self.box.setPlaceholderText(
            tr("Ask a question, or press Enter for a summary")
            if has_text
            else tr("Ask, or drop a document")
        )

    def show_dictation(self, status: str, level: float | None) -> None:
        """Shows how a dictation stands, or with no status that there is none."""
        self.dictation.present(status, level)
        name = tr("Dictate (Ctrl+D)") if level is None else tr("Stop dictating (Ctrl+D)")
        if name != self.microphone.accessibleName():
            self.microphone.present("", "microphone" if level is None else "stop", name)

    def set_editing(self, editing: bool) -> None:
        self._editing.setVisible(editing)

    def set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.button.present(
            "", *(("stop", tr("Stop (Esc)")) if busy else ("send", tr("Send (Enter)")))
        )

    def _press(self) -> None:
        (self.stop_requested if self._busy else self.box.submitted).emit()

    def _show_focus(self, focused: bool) -> None:
        self.setProperty("focused", focused)
        self.style().polish(self)
        self.update()


def _reading_text(reading: FileOpened) -> str:
    if reading.status:
        number = tr("File {number:,} of {n:,}", "", reading.count, number=reading.number)
        return f"{number} · {reading.status}" if reading.count > 1 else reading.status
    if reading.count > 1:
        return tr(
            "Reading file {number:,} of {n:,}… {place}",
            "",
            reading.count,
            number=reading.number,
            place=reading.place,
        )
    return tr("Reading… {place}", place=reading.place)
