"""Opening, upgrading and scrubbing the SQLite file."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from hearthside.errors import UserError, file_errors
from hearthside.storage.migrations import APPLICATION_ID, MIGRATIONS

_WAIT_FOR_OTHER_WRITER_S = 15.0

_TRY_AGAIN = "Check the disk and the folder's permissions, then try again."
_KEEP_ASIDE = "Move that file aside to start with no chats; it has not been changed."
_PROBLEMS = {
    sqlite3.SQLITE_FULL: (
        "The disk is full, so your latest changes were not saved.",
        "Free some space, then try again.",
    ),
    sqlite3.SQLITE_BUSY: (
        "Another program is holding your chats ({path}).",
        "Close it, then try again.",
    ),
    sqlite3.SQLITE_IOERR: ("The disk failed to read or write your chats ({path}).", _TRY_AGAIN),
    sqlite3.SQLITE_CANTOPEN: ("Your chats ({path}) could not be opened.", _TRY_AGAIN),
    sqlite3.SQLITE_READONLY: ("Your chats ({path}) are read-only.", _TRY_AGAIN),
    sqlite3.SQLITE_CORRUPT: ("The file that holds your chats ({path}) is damaged.", _KEEP_ASIDE),
    sqlite3.SQLITE_NOTADB: ("The file that holds your chats ({path}) is damaged.", _KEEP_ASIDE),
}


class Database:
    """One connection, for one thread."""

    def __init__(self, path: Path, migrations: Sequence[list[str]] = MIGRATIONS) -> None:
        self._path = path
        with file_errors(f"open {path}"):
            if not path.exists():
                # SQLite gives its side files the mode of this one.
                path.touch(mode=0o600)
        with self._explained():
            self._connection = sqlite3.connect(
                path, timeout=_WAIT_FOR_OTHER_WRITER_S, isolation_level=None
            )
        self._connection.row_factory = sqlite3.Row
        try:
            with self._explained():
                self._refuse_if_not_ours(len(migrations))
                self._configure()
                self._migrate(migrations)
        except BaseException:
            self._connection.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @property
    def folder(self) -> Path:
        return self._path.parent

    @property
    def version(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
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

    def scrub(self) -> None:
        """Leave no bytes of deleted rows in the index, free pages, the WAL or a backup."""
        with self.transaction() as connection:
            # FTS5 only marks deleted words, until its segments are merged.
            for index in ("chats_search", "messages_search"):
                connection.execute(f"INSERT INTO {index}({index}) VALUES ('optimize')")
        with self._explained():
            # secure_delete misses the copies that rebalancing leaves inside live pages.
            self._connection.execute("VACUUM")
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with file_errors("remove an old copy of your chats"):
            for backup in self._path.parent.glob(f"{self._path.name}.format-*"):
                backup.unlink(missing_ok=True)

    def _refuse_if_not_ours(self, newest: int) -> None:
        owner, version, tables = self._connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise UserError(f"{self._path} belongs to another program.", _KEEP_ASIDE)
        if version > newest:
            raise UserError(
                "Your chats were saved by a newer version of Hearthside.",
                "Install the newest version to open them; they have not been changed.",
            )

    def _configure(self) -> None:
        give_up = time.monotonic() + _WAIT_FOR_OTHER_WRITER_S
        while True:
            # Switching a new file to WAL does not wait for another process that does the same.
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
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
            backup = self._path.with_name(f"{self._path.name}.format-{found}")
            with file_errors("back up your chats"):
                backup.touch(mode=0o600)
            with closing(sqlite3.connect(backup)) as copy:
                self._connection.backup(copy)
        with self.transaction() as connection:
            # Read again under the lock: another process may have been first.
            for step in migrations[self.version :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(migrations)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Tell a fault of the disk, which the user can act on, from a fault in our SQL."""
        try:
            yield
        except sqlite3.Error as error:
            problem = _PROBLEMS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if problem is None:
                raise
            raise UserError(problem[0].format(path=self._path), problem[1]) from error
