"""Opens a folder's index, which is a SQLite file of its own that can always be made again."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hearthside.common.errors import CancelledError, UserError, file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr
from hearthside.documents.document import UNSPACED

# An index of any other format is thrown away. `searchable` is part of the format.
_FORMAT = 1
_WAIT_S = 15.0
# A part's id is its document's, shifted by this much, plus its number.
PART_BITS = 24
_WORDS = "tokenize=\"unicode61 remove_diacritics 2 categories 'L* N* Co M*'\""
# Files with the same content share one document. A file that is waiting to be read has none.
_SCHEMA = f"""
    CREATE TABLE facts (name TEXT PRIMARY KEY, value);
    CREATE TABLE files (
        id INTEGER PRIMARY KEY, path BLOB UNIQUE, key TEXT UNIQUE, stamp TEXT, document INTEGER,
        fault TEXT NOT NULL DEFAULT '');
    CREATE INDEX files_by_document ON files(document);
    CREATE VIRTUAL TABLE cards USING fts5(name, opening, {_WORDS});
    CREATE TABLE documents (
        id INTEGER PRIMARY KEY AUTOINCREMENT, version TEXT UNIQUE, words INTEGER, gaps INTEGER,
        model TEXT, description TEXT, opening TEXT);
    CREATE TABLE parts (id INTEGER PRIMARY KEY, layout TEXT, text TEXT);
    CREATE VIRTUAL TABLE words USING fts5(text, content='', {_WORDS});
    CREATE TABLE signs (document INTEGER PRIMARY KEY, model TEXT, bits BLOB);
    CREATE TABLE vectors (document INTEGER PRIMARY KEY, digest TEXT, data BLOB);
    PRAGMA user_version = {_FORMAT}
"""
# Not compiled here, which would take some milliseconds of the window's start.
_UNSPACED = f"[{UNSPACED}\u0e01-\u0e4e\uac00-\ud7af]"


class DamagedIndexError(UserError):
    """The index was damaged or of another format, and has been removed."""


def searchable(text: str) -> str:
    """Sets apart each character of a script with no spaces, so that a phrase finds any run."""
    return re.sub(_UNSPACED, r" \g<0> ", text)


def phrase(text: str, is_prefix: bool = False) -> str:
    """Quotes words for FTS5, so that none is an operator."""
    return '"{}"{}'.format(searchable(text).replace('"', '""'), "*" * is_prefix)


class IndexFile:
    """Gives a connection for each use, so that no process keeps a forgotten folder's file open."""

    def __init__(self, path: Path, name: str) -> None:
        self.path = path
        self._name = name

    def create(self) -> None:
        with file_errors(tr("Could not write the index of {name}", name=self._name)):
            self.path.parent.mkdir(PRIVATE_FOLDER, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
        with self._explained(), closing(self._connect()) as connection:
            if not self._is_made(connection):
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("BEGIN IMMEDIATE")
                if not self._is_made(connection):
                    _lay_out(connection)
                connection.execute("COMMIT")

    def remove(self) -> None:
        with file_errors(tr("Could not remove the index of {name}", name=self._name)):
            for file in self.path.parent.glob(f"{self.path.name}*"):
                file.unlink(missing_ok=True)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Gives the index as of one moment. One that is not made yet reads as empty."""
        with self._explained():
            if self.path.exists():
                with closing(self._connect()) as connection:
                    connection.execute("BEGIN")
                    if self._is_made(connection):
                        yield connection
                        return
            with closing(sqlite3.connect(":memory:")) as connection:
                _lay_out(connection)
                yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Opens a transaction, or raises `CancelledError` if the folder has been forgotten."""
        if not self.path.exists():
            raise CancelledError
        with self._explained(), closing(self._connect()) as connection:
            if not self._is_made(connection):
                raise CancelledError
            # A power cut may cost the last few files, which are read again.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            if connection.in_transaction:
                connection.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.as_uri().replace('file://', 'file:////', self._is_on_a_share)}?mode=rw",
            uri=True,
            timeout=_WAIT_S,
            isolation_level=None,
        )
        connection.execute("PRAGMA temp_store = MEMORY")
        return connection

    @property
    def _is_on_a_share(self) -> bool:
        """SQLite refuses an address that names a host, but takes it as the start of a path."""
        return self.path.drive.startswith("\\\\")

    def _is_made(self, connection: sqlite3.Connection) -> bool:
        [(found,)] = connection.execute("PRAGMA user_version")
        if found not in (0, _FORMAT):
            raise sqlite3.DatabaseError("another format")
        return bool(found)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise
            if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
                raise UserError(
                    tr("The disk is full, so {name} could not be indexed.", name=self._name),
                    tr("Free some space, then try again."),
                ) from error
            raise UserError(
                tr("The index of {name} cannot be used: {why}.", name=self._name, why=error),
                tr("Check the disk, then try again."),
            ) from error
        except sqlite3.DatabaseError as error:
            # Its subclasses are faults in our own SQL.
            if type(error) is not sqlite3.DatabaseError:
                raise
            self.remove()
            raise DamagedIndexError(
                tr("The index of {name} was damaged, and is being made again.", name=self._name),
                tr("Ask again when the folder has been read."),
            ) from error


def _lay_out(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA.split(";"):
        connection.execute(statement)
