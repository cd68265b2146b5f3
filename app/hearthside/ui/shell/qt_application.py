"""Qt's application object, which also takes the files that macOS hands over as events."""

import locale
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from hearthside.ui.common.timers import make_timer

# Files that are opened together come as one event each, and belong in one chat.
_GATHER_MS = 100


class QtApplication(QApplication):
    # Carries the paths from Open With, or from a drop on the Dock icon.
    files_opened = Signal(object)

    def __init__(self) -> None:
        # macOS also sends the command line's words as files, unless Qt knows them as arguments.
        super().__init__(sys.argv[:1] + (sys.orig_argv[1:] if sys.platform == "darwin" else []))
        # Qt has just given the C library the user's locale, and formats nothing through it. In it,
        # llama.cpp would write 0,5 and a chat template would date an English prompt in Turkish.
        for category in (locale.LC_NUMERIC, locale.LC_TIME):
            locale.setlocale(category, "C")
        self._paths: list[Path] = []
        self._gathering = make_timer(self, _GATHER_MS, self._hand_over)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._paths.append(Path(event.file()))
            self._gathering.start()
            return True
        return super().event(event)

    def _hand_over(self) -> None:
        paths, self._paths = self._paths, []
        self.files_opened.emit(paths)
