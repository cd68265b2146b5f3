"""A recording's transcript beside the chat, and the microphone."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import Qt
from PySide6.QtTest import QTest

from hearthside.documents.speech.sound import SAMPLE_RATE
from hearthside.ui.recordings.microphone import Microphone
from hearthside.ui.recordings.panel import RecordingPanel
from ui.driver import controls
from ui.driver.part import Part

_BYTES_AT_ONCE = 6400


class FileMicrophone(Microphone):
    """Gives a file's samples where a device's would come in."""

    def __init__(self, parent, samples):
        super().__init__(parent)
        self.unsaid, self.timer = samples, QTimer(self, interval=1, timeout=self._say)

    def require(self):
        pass

    def start(self):
        self.timer.start()
        return SAMPLE_RATE

    def stop(self):
        self.timer.stop()

    def _say(self):
        said, self.unsaid = self.unsaid[:_BYTES_AT_ONCE], self.unsaid[_BYTES_AT_ONCE:]
        if said:
            self.heard.emit(said)


class Recording(Part):
    @property
    def _panel(self):
        return self._window.findChild(RecordingPanel)

    @property
    def is_open(self):
        return bool(controls.shown(self._window, RecordingPanel))

    @property
    def lines(self):
        return self._panel.lines.toPlainText().splitlines() if self.is_open else []

    @property
    def marked(self):
        return {mark.cursor.selectedText() for mark in self._panel.lines.extraSelections()}

    @property
    def is_playing(self):
        return self.is_open and self._panel.player.media.isPlaying()

    @property
    def position_s(self):
        return self._panel.player.media.position() / 1000

    def correct(self, words, text):
        """Double-clicks the line that has some words, and types over it."""
        view = self._panel.lines
        spot = view.cursorRect(view.document().find(words)).center()
        QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        self._user.fill("What was said", text)
        self._user.press("Return")

    def plug_in_microphone(self, samples):
        dictation = self._window.chat.dictation
        dictation.microphone = FileMicrophone(dictation, (samples * 32767).astype("<i2").tobytes())
        return dictation.microphone
