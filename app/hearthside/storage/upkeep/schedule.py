"""Decides when the next backup is due, and remembers the changes that no backup has yet."""

import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hearthside.storage.chats import Change
from hearthside.storage.upkeep import backups

_FIRST_AFTER_S, _EVERY_S = 60, 15 * 60
# Copying a larger store would hold up closing.
_QUICK_BYTES = 32 * 2**20


class BackupSchedule:
    """Counts changes against backups. Any thread may call it."""

    def __init__(self, store: Path) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._due = time.monotonic() + _FIRST_AFTER_S
        self.changes = self._backed_up = 0
        # By chat: the count at its last change, and what to write again to a restored store.
        self._recent: dict[str, tuple[int, Change]] = {}

    def note_change(self, chat_id: str = "", change: Change | None = None) -> None:
        """Notes a change that has been written."""
        with self._lock:
            self.changes += 1
            if change:
                _, recent = self._recent.get(chat_id, (0, Change()))
                recent.absorb(_essentials(change))
                self._recent[chat_id] = (self.changes, recent)

    def take_turn(self) -> bool:
        """Says whether a backup is due. If so, the caller makes it."""
        with self._lock:
            is_due = time.monotonic() >= self._due
            if is_due:
                self._due = time.monotonic() + _EVERY_S
            return is_due

    def note_backup(self, changes: int) -> None:
        """Notes a backup that was begun when `changes` had been counted."""
        with self._lock:
            self._backed_up = changes
            self._recent = {id_: each for id_, each in self._recent.items() if each[0] > changes}

    def forget(self, chat_id: str) -> None:
        with self._lock:
            self._recent.pop(chat_id, None)

    def recent_changes(self) -> dict[str, Change]:
        with self._lock:
            return {chat_id: change for chat_id, (_, change) in self._recent.items()}

    @property
    def is_due_on_closing(self) -> bool:
        is_quick = False
        with suppress(OSError):
            is_quick = self._store.stat().st_size < _QUICK_BYTES
        is_behind = self.changes > self._backed_up
        return is_behind and (is_quick or not backups.has_todays(self._store))


def _essentials(change: Change) -> Change:
    """Leaves out the bulky parts that a chat can do without: odds, and PDFs held as bytes."""
    documents = {
        id_: replace(each, original=None) if isinstance(each.original, bytes) else each
        for id_, each in change.documents.items()
    }
    return replace(change, documents=documents, runs=[])
