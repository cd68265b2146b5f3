"""Opens the store, and replaces a damaged one with its last backup."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from hearthside.common.errors import DamagedStoreError, file_errors
from hearthside.common.i18n import tr
from hearthside.storage import backups
from hearthside.storage.database import Database, damaged

# A larger store is checked only once there is a doubt: it would delay every start.
_ALWAYS_CHECKED_BYTES = 8 * 2**20
_WAIT_FOR_OTHERS_S = 1.0
_SIDE_FILES = ("-wal", "-shm", "-journal")


@dataclass(frozen=True)
class Recovery:
    # None if the file had gone altogether.
    kept_aside: Path | None
    # When the backup was made; None if there was no whole one.
    backed_up: float | None


def open_store(path: Path) -> tuple[Database, Recovery | None]:
    with suppress(DamagedStoreError):
        return _open_whole(path), None
    with backups.alone(path), file_errors(tr("Could not restore your chats")):
        with suppress(DamagedStoreError):
            return _open_whole(path), None  # Another process has restored it meanwhile.
        if _is_in_use(path):
            raise damaged(path)
        recovery = _restore(path)
        return _open_whole(path, may_be_new=True), recovery


def remove_kept_aside(store: Path, since: float) -> None:
    """Removes the damaged stores set aside after this time, which may hold an erased chat."""
    with file_errors(tr("Could not remove a damaged copy of your chats")):
        for file in store.parent.glob(f"{store.name}.damaged-*"):
            if file.stat().st_mtime >= since:
                file.unlink()


def _open_whole(path: Path, may_be_new: bool = False) -> Database:
    size = os.path.getsize(path) if os.path.isfile(path) else 0  # noqa: PTH113, PTH202
    # To SQLite an empty file is a new store, but a new store has no backups.
    if not (size or may_be_new) and backups.existing(path):
        raise DamagedStoreError("", "")
    database = Database(path)
    try:
        if size < _ALWAYS_CHECKED_BYTES or database.doubt_file.exists():
            database.check()
            with suppress(OSError):
                database.doubt_file.unlink()
    except BaseException:
        database.close()
        raise
    return database


def _is_in_use(path: Path) -> bool:
    """Tells whether a process has the store open, and so would write to it once set aside."""
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=_WAIT_FOR_OTHERS_S)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _restore(path: Path) -> Recovery:
    """Puts the newest whole backup in place. It is copied first, so a crash loses nothing."""
    copy, backed_up = scratch_for(path), None
    for backup in backups.existing(path):
        remove_store(copy)
        copy.touch(mode=0o600)
        shutil.copyfile(backup, copy)
        with suppress(DamagedStoreError), closing(_open_whole(copy)) as database:
            database.check()
            backed_up = backup.stat().st_mtime
            break
    aside = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    was_there = path.exists()
    for ending in (*_SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").replace(moved := f"{aside}{ending}")
            os.utime(moved)
    if backed_up is not None:
        copy.replace(path)
    remove_store(copy)
    return Recovery(aside if was_there else None, backed_up)


def scratch_for(store: Path) -> Path:
    """Names a working copy beside the store: chats must not reach the temporary folder."""
    return store.with_name("scratch.sqlite")


def remove_store(path: Path) -> None:
    """Removes a store with its side files."""
    for file in path.parent.glob(f"{path.name}*"):
        file.unlink()
