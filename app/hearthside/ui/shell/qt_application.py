"""Qt's application object, which also gathers the files that the system hands over one by one."""

import locale
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from hearthside.ui.common.timers import make_timer

# Files that are opened together belong in one chat. macOS sends an event for each, and Explorer
# starts a process for each.
_GATHER_MS = 1000 if sys.platform == "win32" else 100


class QtApplication(QApplication):
    # Carries the paths from a launch, from Open With, or from a drop on the Dock icon.
    files_opened = Signal(object)

    def __init__(self) -> None:
        # macOS also sends the command line's words as files, unless Qt knows them as arguments.
        super().__init__(sys.argv[:1] + (sys.orig_argv[1:] if sys.platform == "darwin" else []))
        # Qt has just given the C library the user's locale, and formats nothing through it. In it,
        # llama.cpp would write 0,5 and a chat template would date an English prompt in Turkish.
        for category in (locale.LC_NUMERIC, locale.LC_TIME):
            locale.setlocale(category, "C")
        self._batches: list[list[Path]] = []
        self._gathering = make_timer(self, _GATHER_MS, self._hand_over)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.open_files([Path(event.file())])
            return True
        return super().event(event)

    def open_files(self, paths: Sequence[Path]) -> None:
        """Emits `files_opened` once no more have come for a moment."""
        self._batches.append(list(paths))
        self._gathering.start(_GATHER_MS if any(self._batches) else 0)

    def _hand_over(self) -> None:
        # By name, since processes that start together finish in any order.
        batches, self._batches = sorted(self._batches), []
        self.files_opened.emit([path for batch in batches for path in batch])
