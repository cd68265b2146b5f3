"""Opens the store, and rebuilds one that is damaged or gone from its backups and its remains."""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from hearthside.common.errors import DamagedStoreError, UserError, file_errors
from hearthside.common.i18n import moment, tr
from hearthside.storage.database import Database, damaged
from hearthside.storage.migrations import SEARCH_INDEXES
from hearthside.storage.upkeep import backups
from hearthside.storage.upkeep.merging import merge_copy
from hearthside.storage.upkeep.scratch import scratch_store

# A larger store is checked only once there is a doubt: it would delay every start.
ALWAYS_CHECKED_BYTES = 8 * 2**20
_WAIT_FOR_OTHERS_S = 1.0
_SIDE_FILES = ("-wal", "-shm", "-journal")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recovery:
    """Says what was done about a store that was damaged, missing, or short of chats."""

    # None if no damaged file was left.
    kept_aside: Path | None = None
    # When the restored backup was made; None if none was restored.
    backed_up: float | None = None
    # Chats that were added from another backup, or from the damaged file.
    put_back: int = 0
    # Whether it happened to an open store, whose connection still had the chats.
    was_open: bool = False

    def explain(self) -> UserError:
        if self.was_open:
            return UserError(
                tr("The file that holds your chats was removed or changed by another program."),
                tr("Hearthside has put your chats back. Check the latest ones."),
            )
        if self.backed_up:
            happened = tr(
                "The file that holds your chats was damaged or missing, so the backup from {moment}"
                " was restored, with all that could be saved of what came after.",
                moment=moment(self.backed_up),
            )
        elif self.put_back and not self.kept_aside:
            happened = tr(
                "The file that holds your chats had lost some, so {n:,} chat(s) came back from a"
                " backup.",
                "",
                self.put_back,
            )
        else:
            happened = tr(
                "The file that holds your chats was damaged, and there was no backup of it. All"
                " that could be saved is here."
            )
        kept = tr(
            "The damaged file is kept as {kept_aside}, in case IT can recover more.",
            kept_aside=self.kept_aside,
        )
        check = tr("Check your latest chats.")
        return UserError(happened, f"{check} {kept}" if self.kept_aside else check)


def open_store(path: Path) -> tuple[Database, Recovery | None]:
    with suppress(DamagedStoreError):
        return _open_whole(path), None
    with backups.alone(path):
        return open_or_restore(path)


def open_or_restore(path: Path) -> tuple[Database, Recovery | None]:
    """Opens the store after a full check, or else restores it. Hold `backups.alone`."""
    with file_errors(tr("Could not restore your chats")):
        with suppress(DamagedStoreError):
            return _open_whole(path, checks_any_size=True), None
        if _is_in_use(path):
            raise damaged(path)
        aside, backed_up = _restore(path)
        database, put_back = _open_whole(path, may_be_new=True), 0
    # The damaged file comes first, since it has the latest versions.
    ahead = [each for each in backups.existing(path) if backups.is_ahead(each, database)]
    for other in filter(None, [aside, *ahead]):
        try:
            put_back += merge_copy(database, other, is_newer=other == aside)
        except UserError as error:
            _log.warning("Not all newer chats were recovered: %s", error.happened)
    return database, Recovery(aside, backed_up, put_back)


def settle_doubt(database: Database) -> None:
    """Checks a store in full, and rebuilds its search index, which that check does not cover."""
    database.drop_cache()
    database.check()
    with database.transaction() as connection:
        for index in SEARCH_INDEXES:
            connection.execute(f"INSERT INTO {index}({index}) VALUES ('rebuild')")
    with suppress(OSError):
        database.doubt_file.unlink()


def remove_kept_aside(store: Path) -> None:
    """Removes the damaged stores that were set aside, since they may hold an erased chat."""
    with file_errors(tr("Could not remove a damaged copy of your chats")):
        for file in store.parent.glob(f"{store.name}.damaged-*"):
            file.unlink()


def _open_whole(path: Path, may_be_new: bool = False, checks_any_size: bool = False) -> Database:
    size = _size(path)
    # To SQLite an empty file is a new store, but a new store has no backups and no log.
    if not (size or may_be_new) and (backups.existing(path) or _size(Path(f"{path}-wal"))):
        raise DamagedStoreError("", "")
    database = Database(path)
    try:
        if database.doubt_file.exists():
            settle_doubt(database)
        elif checks_any_size or size < ALWAYS_CHECKED_BYTES:
            database.check(is_quick=not checks_any_size)
    except BaseException:
        database.close()
        raise
    return database


def _size(path: Path) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0  # noqa: PTH113, PTH202


def _is_in_use(path: Path) -> bool:
    """Tells whether a process has the store open, and so would write to it once set aside."""
    if not _size(path):
        return False  # Opening it would have SQLite delete the log, which may be all that is left.
    try:
        with closing(sqlite3.connect(path, timeout=_WAIT_FOR_OTHERS_S)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _restore(path: Path) -> tuple[Path | None, float | None]:
    """Puts the newest whole backup in place. Returns where the store went, and the backup's time.

    The backup is copied first, so a crash loses nothing.
    """
    for backup in backups.existing(path):
        with scratch_store(path, backup) as copy, suppress(DamagedStoreError):
            with closing(_open_whole(copy)) as database:
                settle_doubt(database)
            aside = _set_aside(path)
            copy.replace(path)
            return aside, backup.stat().st_mtime
    return _set_aside(path), None


def _set_aside(path: Path) -> Path | None:
    # With the nanoseconds, so that it never replaces one that was set aside before.
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**9}"
    aside, was_there = path.with_name(f"{path.name}.damaged-{stamp}"), path.exists()
    for ending in (*_SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").replace(f"{aside}{ending}")
    Path(f"{path}.doubt").unlink(missing_ok=True)
    return aside if was_there else None
