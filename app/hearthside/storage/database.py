"""Opens and upgrades the SQLite file."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from hearthside.common.clock import Deadline
from hearthside.common.errors import DamagedStoreError, UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.storage.migrations import APPLICATION_ID, MIGRATIONS

_WAIT_FOR_OTHER_WRITER_S = 15.0
_WAIT_FOR_READERS_MS = 100

_TRY_AGAIN = tr("Check the disk and the folder's permissions, then try again.")
_KEEP_ASIDE = tr("Move that file aside to start with no chats; it has not been changed.")
_PROBLEMS: dict[int, tuple[Callable[[Path], str], str]] = {
    sqlite3.SQLITE_FULL: (
        lambda path: tr("The disk is full, so your chats could not be written."),
        tr("Free some space, then try again."),
    ),
    sqlite3.SQLITE_BUSY: (
        lambda path: tr("Another program is holding your chats ({path}).", path=path),
        tr("Close it, then try again."),
    ),
    sqlite3.SQLITE_IOERR: (
        lambda path: tr("The disk failed to read or write your chats ({path}).", path=path),
        _TRY_AGAIN,
    ),
    sqlite3.SQLITE_CANTOPEN: (
        lambda path: tr("Your chats ({path}) could not be opened.", path=path),
        _TRY_AGAIN,
    ),
    sqlite3.SQLITE_READONLY: (
        lambda path: tr("Your chats ({path}) are read-only.", path=path),
        _TRY_AGAIN,
    ),
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# The index that lets processes share a WAL is a file, which a full disk has no room for.
_NO_SHARED_INDEX = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE)
IN_MEMORY = Path(":memory:")


class Database:
    """Wraps one connection to the store, for one thread."""

    def __init__(
        self,
        path: Path,
        migrations: Sequence[list[str]] = MIGRATIONS,
        may_be_cut_short: bool = False,
    ) -> None:
        self.path = path
        self._may_be_cut_short = may_be_cut_short
        # Whether no other connection can be opened beside this one.
        self.is_exclusive = False
        with file_errors(tr("Could not open {path}", path=path)):
            if self.is_on_disk and not path.exists():
                # SQLite gives its side files the mode of this one.
                path.touch(mode=0o600)
        with self._explained():
            try:
                self._open(migrations, "NORMAL")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode not in _NO_SHARED_INDEX:
                    raise
                self._open(migrations, "EXCLUSIVE")
                self.is_exclusive = True

    @classmethod
    def existing(cls, path: Path) -> Self:
        """Opens a store that must not be taken for a new one if it has gone."""
        if not (path.is_file() and path.stat().st_size):
            raise damaged(path)
        return cls(path)

    def close(self) -> None:
        self._connection.close()

    @property
    def is_on_disk(self) -> bool:
        return self.path != IN_MEMORY

    @property
    def folder(self) -> Path:
        assert self.is_on_disk
        return self.path.parent

    @property
    def doubt_file(self) -> Path:
        """Returns the marker file that has the store checked in full when it is next opened."""
        return self.path.with_name(f"{self.path.name}.doubt")

    @property
    def version(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    def each_row(self, query: str) -> Iterator[sqlite3.Row]:
        """Yields rows as they are read, so that those before any damage are not lost."""
        with self._explained():
            yield from self._connection.execute(query)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Opens a write transaction, or joins the one that is already open."""
        if self._connection.in_transaction:
            yield self._connection
            return
        with self._explained():
            # IMMEDIATE waits for another writer; a deferred one would fail on its first write.
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield self._connection
                self._connection.execute("COMMIT")
            except BaseException:
                if self._connection.in_transaction:
                    self._connection.execute("ROLLBACK")
                raise

    def check(self, is_quick: bool = False) -> None:
        """Raises an error if the store is damaged. A quick check does not compare the indexes."""
        if self.rows(f"PRAGMA {'quick' if is_quick else 'integrity'}_check(1)")[0][0] != "ok":
            raise self.note_damage()

    def note_damage(self) -> DamagedStoreError:
        """Has the store checked in full when it is next opened, and returns the error to raise."""
        with suppress(OSError):
            self.doubt_file.touch(mode=0o600)
        return damaged(self.path)

    def drop_cache(self) -> None:
        self.rows("PRAGMA shrink_memory")

    def copy_to(self, target: Path) -> None:
        """Copies the store as of one moment, whatever other processes write, with no free pages."""
        with file_errors(tr("Could not write {target}", target=target)):
            target.unlink(missing_ok=True)
            target.touch(mode=0o600)
            # As bytes, since a path need not be valid UTF-8.
            self.rows("VACUUM INTO CAST(? AS TEXT)", os.fsencode(target))
            with target.open("rb+") as file:
                os.fsync(file.fileno())

    def empty_wal(self) -> bool:
        """Empties the write-ahead log, which holds deleted rows' pages. A reader can prevent it."""
        # It keeps all writers out while it waits.
        self.rows(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")
        try:
            [(is_busy, _, _)] = self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self.rows(f"PRAGMA busy_timeout = {_WAIT_FOR_OTHER_WRITER_S * 1000:.0f}")
        return not is_busy

    def _open(self, migrations: Sequence[list[str]], locking: str) -> None:
        self._connection = sqlite3.connect(
            self.path, timeout=_WAIT_FOR_OTHER_WRITER_S, isolation_level=None
        )
        self._connection.row_factory = sqlite3.Row
        try:
            self._connection.execute(f"PRAGMA locking_mode = {locking}")
            # It also makes SQLite read a file that is shorter than its header says.
            self._connection.execute(f"PRAGMA writable_schema = {self._may_be_cut_short}")
            self._refuse_if_not_ours(len(migrations))
            self._configure()
            self._migrate(migrations)
        except BaseException:
            self._connection.close()
            raise

    def _refuse_if_not_ours(self, newest: int) -> None:
        owner, version, tables = self._connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise UserError(tr("{path} belongs to another program.", path=self.path), _KEEP_ASIDE)
        if version > newest:
            raise UserError(
                tr("Your chats were saved by a newer version of Hearthside."),
                tr("Install the newest version to open them; they have not been changed."),
            )

    def _configure(self) -> None:
        give_up = Deadline(_WAIT_FOR_OTHER_WRITER_S)
        while True:
            # Switching a new file to WAL does not wait for another process that does the same.
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or give_up.has_passed:
                    raise
                time.sleep(0.02)
        # FULL: a commit survives a power cut, not only a crash. MEMORY: no text in temp files.
        for setting in (
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
            "temp_store = MEMORY",
        ):
            self._connection.execute(f"PRAGMA {setting}")

    def _migrate(self, migrations: Sequence[list[str]]) -> None:
        found = self.version
        if found == len(migrations):
            return
        if found:
            # Under a name of its own: another process may be upgrading too.
            unfinished = self.path.with_name(f"{self.path.name}.format-{found}.{os.getpid()}")
            with file_errors(tr("Could not back up your chats")):
                try:
                    self.copy_to(unfinished)
                    unfinished.replace(unfinished.with_suffix(""))
                finally:
                    unfinished.unlink(missing_ok=True)
        with self.transaction() as connection:
            # Read again under the lock: another process may have been first.
            for step in migrations[self.version :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(migrations)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turns a fault of the disk into a `UserError`, and lets a fault in our SQL through."""
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _DAMAGE:
                raise self.note_damage() from error
            if code not in _PROBLEMS:
                raise
            happened, remedy = _PROBLEMS[code]
            raise UserError(happened(self.path), remedy) from error


def damaged(path: Path) -> DamagedStoreError:
    return DamagedStoreError(
        tr("The file that holds your chats ({path}) is damaged.", path=path),
        tr("Close Hearthside and open it again: it will restore the last backup."),
    )
