"""The box that messages are typed in, and the files that wait in it."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from hearthside.ui.documents.file_cards import FileCards
from ui.driver import controls
from ui.driver.chat import start_of_line
from ui.driver.part import Part


class MessageBox(Part):
    @property
    def _box(self):
        return controls.named(self._window, QTextEdit, "Message")

    @property
    def text(self):
        return self._box.text()

    @property
    def is_shown(self):
        return self._box.isVisible()

    @property
    def shows_files(self):
        return bool(controls.shown(self._box.parentWidget(), FileCards))

    @property
    def starts_at_the_right(self):
        box = self._box
        return start_of_line(box, box.document().firstBlock()) > box.viewport().width() * 0.9

    def add(self, text):
        """Puts the text in all at once, leaving the clipboard alone."""
        data = QMimeData()
        data.setText(text)
        self._box.insertFromMimeData(data)

    def clear(self):
        self.press("Ctrl+A")
        self.press("Del")

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def type(self, text):
        QTest.keyClicks(self._box, text)

    def press(self, keys):
        QTest.keySequence(self._box, keys)

    def paste_files(self, *paths):
        self._box.insertFromMimeData(controls.as_mime_data(paths))

    def offer_candidate(self, text):
        """Shows text that an input method has not confirmed yet."""
        QApplication.sendEvent(self._box, QInputMethodEvent(text, []))

    def confirm_candidate(self, text):
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(self._box, event)

    def wait_until_files_are_read(self):
        controls.wait(lambda: self.shows_files and not self._internals.is_reading_files)
