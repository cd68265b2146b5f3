"""Keeps to one window for each data folder: a second launch hands its files to the first."""

import json
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from hearthside.common.clock import Deadline
from hearthside.common.errors import UserError
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.config.folders import Folders
from hearthside.domain.ids import new_id

# A first start, with a virus scanner and a launch for each of many files, can be slow. A window
# that has hung must not lock the user out.
_ANSWER_WITHIN_S = 30.0
_ANY_PROCESS = -1


class SingleInstance(QObject):
    """Holds the window's lock, and passes files between launches as notes in an inbox folder."""

    # Hearthside was launched again. Carries that launch's paths, which may be none.
    launched = Signal(object)

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        # If it cannot be made, the window says so.
        with suppress(UserError):
            folders.create()
        self._inbox = folders.home / "inbox"
        self._lock = QLockFile(str(folders.home / "window.lock"))
        # The lock is stale only once its process has gone, however old it is.
        self._lock.setStaleLockTime(0)

    def hand_over(self, files: Sequence[Path]) -> bool:
        """Gives the files to a window that is already open, and says whether it took them.

        If none did, this process should open a window itself.
        """
        if self._is_first():
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        note = self._inbox / f"{new_id()}.json"
        give_up = Deadline(_ANSWER_WITHIN_S)
        with suppress(OSError):
            self._inbox.mkdir(PRIVATE_FOLDER, exist_ok=True)
            note.with_suffix("").write_text(json.dumps([str(f.absolute()) for f in files]), "ascii")
            note.with_suffix("").replace(note)
            while note.exists() and not give_up.has_passed and not self._is_first():
                time.sleep(0.03)
            # The process that removes the note is the one that opens the files.
            try:
                note.unlink()
            except FileNotFoundError:
                return True
        return False

    def listen(self) -> None:
        """Watches the inbox for later launches, if this process holds the lock."""
        if self._lock.isLocked():
            watcher = QFileSystemWatcher(self)
            with suppress(OSError):
                self._inbox.mkdir(PRIVATE_FOLDER, exist_ok=True)
                watcher.addPath(str(self._inbox))
            watcher.directoryChanged.connect(self._collect)
            self._collect()

    def close(self) -> None:
        for watcher in self.children():
            watcher.blockSignals(True)
        self._lock.unlock()

    def _is_first(self) -> bool:
        """Takes the lock if it is free. Also true where no lock can be made, as on a full disk."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def _collect(self) -> None:
        for note in self._inbox.glob("*.json"):
            with suppress(OSError, ValueError, TypeError):
                is_recent = time.time() - note.stat().st_mtime < 60
                text = note.read_text("ascii")
                note.unlink()
                if is_recent:
                    self.launched.emit(list(map(Path, json.loads(text))))
