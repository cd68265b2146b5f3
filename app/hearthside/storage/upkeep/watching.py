"""Holds the store's connection, and opens it afresh if the file changes under it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from hearthside.common.errors import DamagedStoreError, UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.storage.chats import missing_messages
from hearthside.storage.database import Database
from hearthside.storage.upkeep import backups, recovery
from hearthside.storage.upkeep.recovery import Recovery

Result = TypeVar("Result")


class _Stamp(NamedTuple):
    inode: int
    size: int
    modified: int


_GONE = _Stamp(0, 0, 0)


class WatchedDatabase:
    """Looks at the store's file before each use. For one thread.

    SQLite does not notice a file that is removed, emptied or replaced, and goes on writing to
    where nobody will read.
    """

    def __init__(
        self,
        path: Path,
        written: Callable[[], Iterable[tuple[str, str]]],
        on_recovered: Callable[[Database, Recovery], object],
    ) -> None:
        """`written` lists messages that the store must have, each as its chat's id and its own."""
        self._path = path
        self._written = written
        self._on_recovered = on_recovered
        self._database: Database | None = None
        self._has_met_damage = False
        self._seen = _GONE
        # The inodes of the connection's own log and its index.
        self._side_files: dict[Path, int] = {}
        database, self.first_recovery = recovery.open_store(path)
        self._adopt(database)

    @property
    def is_exclusive(self) -> bool:
        return bool(self._database and self._database.is_exclusive)

    def use(self, action: Callable[[Database], Result]) -> Result:
        """Runs an action. One that meets damage is run again on the recovered store."""
        try:
            return self._use(action)
        except DamagedStoreError:
            self._has_met_damage = True
            return self._use(action)

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _use(self, action: Callable[[Database], Result]) -> Result:
        database = self._database
        if database is None or self._is_lost(database):
            database = self._reopen()
        try:
            return action(database)
        finally:
            # Not the inode: the file may have been replaced during the action.
            self._seen = _stamp(self._path)._replace(inode=self._seen.inode)

    def _adopt(self, database: Database) -> None:
        self._database = database
        self._has_met_damage = False
        self._seen = _stamp(self._path)
        side_files = (Path(f"{self._path}{ending}") for ending in ("-wal", "-shm"))
        self._side_files = {file: _stamp(file).inode for file in side_files}

    def _is_lost(self, database: Database) -> bool:
        now, before = _stamp(self._path), self._seen
        if now.inode != before.inode or not now.size:
            return True
        is_in_doubt = self._has_met_damage or database.doubt_file.exists()
        # Other connections change the file too, when they empty the log into it.
        is_growing = now.size >= max(before.size, recovery.ALWAYS_CHECKED_BYTES)
        if not is_in_doubt and (now == before or is_growing):
            return False
        try:
            if is_in_doubt:
                recovery.settle_doubt(database)
            else:
                database.drop_cache()
                database.check()
        except DamagedStoreError:
            return True
        self._has_met_damage = False
        has_lost_recent = bool(missing_messages(database, self._written()))
        return has_lost_recent or backups.is_newest_ahead(database)

    def _reopen(self) -> Database:
        """Backs up all that the old connection still has, and adds it to whatever is there now."""
        with backups.alone(self._path):
            is_rescued = self._let_go()
            database, restored = recovery.open_or_restore(self._path)
            self._adopt(database)
            # If there is no room for this now, the next backup does it.
            with suppress(UserError):
                backups.put_back_lost_chats(database, backups.existing(self._path))
        done = restored if restored and not is_rescued else Recovery(was_open=True)
        self._on_recovered(database, done)
        return database

    def _let_go(self) -> bool:
        """Closes the connection, and says whether its contents could be backed up first."""
        database, is_rescued = self._database, False
        if database is None:
            return False
        with suppress(UserError):
            backups.add(database)
            is_rescued = True
        self.close()
        if _stamp(self._path).inode != self._seen.inode:
            # The old file's log would be taken for that of the new one.
            for file, inode in self._side_files.items():
                if _stamp(file).inode == inode:
                    with file_errors(tr("Could not restore your chats")):
                        file.unlink(missing_ok=True)
        return is_rescued


def _stamp(path: Path) -> _Stamp:
    with file_errors(tr("Could not open {path}", path=path)):
        try:
            status = path.stat()
        except FileNotFoundError:
            return _GONE
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)
