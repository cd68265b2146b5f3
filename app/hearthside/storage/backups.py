"""Keeps copies of the store, one for each of the last days on which it changed."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from hearthside.common.errors import UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.common.priority import lower_this_thread
from hearthside.storage.database import Database

_KEPT = 3
_FIRST_AFTER_S, _EVERY_S = 60, 15 * 60
# Copying a larger store would hold up closing.
_QUICK_BYTES = 32 * 2**20

_log = logging.getLogger(__name__)


class Backups:
    """Makes backups with a connection and a thread of its own, so that no save waits for one."""

    def __init__(self, store: Path) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "backups", lower_this_thread)
        self._due, self._is_behind = time.monotonic() + _FIRST_AFTER_S, False

    def note_change(self) -> None:
        self._is_behind = True
        if time.monotonic() >= self._due:
            self._due, self._is_behind = time.monotonic() + _EVERY_S, False
            self._thread.submit(self._make)

    def close(self) -> None:
        with suppress(OSError):
            is_quick = self._is_behind and self._store.stat().st_size < _QUICK_BYTES
            if is_quick or (self._is_behind and not _for_today(self._store).exists()):
                self._thread.submit(self._make)
        self._thread.shutdown()

    def _make(self) -> None:
        try:
            with alone(self._store), closing(Database(self._store)) as database:
                back_up(database)
        except UserError as error:
            _log.warning("No backup was made: %s", error.happened)


def existing(store: Path) -> list[Path]:
    """Lists a store's backups, the newest first."""
    return sorted(_folder(store).glob("*.sqlite"), reverse=True)


@contextmanager
def alone(store: Path) -> Iterator[None]:
    """Holds the lock that makes backing up, erasing and restoring take turns, in all processes."""
    from filelock import FileLock

    lock = FileLock(store.with_name("backups.lock"), mode=0o600)
    with file_errors(tr("Could not use {parent}", parent=store.parent)):
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def back_up(database: Database, keep: int = _KEPT) -> None:
    target = _for_today(database.path)
    unfinished = target.with_name("unfinished")
    with file_errors(tr("Could not back up your chats")):
        target.parent.mkdir(mode=0o700, exist_ok=True)
        try:
            database.copy_to(unfinished)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
        for old in [each for each in existing(database.path) if each != target][keep - 1 :]:
            old.unlink()


def replace_all(database: Database) -> None:
    """Replaces the backups after an erase. The old ones go even if a new one does not fit."""
    try:
        back_up(database, keep=1)
    except UserError as error:
        _log.warning("No backup was made: %s", error.happened)
        with file_errors(tr("Could not remove an old copy of your chats")):
            for file in _folder(database.path).glob("*"):
                file.unlink()


def _for_today(store: Path) -> Path:
    return _folder(store) / f"{date.today().isoformat()}.sqlite"


def _folder(store: Path) -> Path:
    return store.with_name("backups")
