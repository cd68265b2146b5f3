"""Keeps copies of the store, one for each of the last days on which it changed.

They are numbered in the order in which they were made, since the clock may be wrong. Before one is
removed, any chat that it has and the store has lost is put back in the store.
"""

import logging
import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import date
from pathlib import Path
from urllib.parse import quote

from hearthside.common.errors import DamagedStoreError, UserError, file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr
from hearthside.storage.chats import STARTED, missing_messages
from hearthside.storage.database import Database
from hearthside.storage.upkeep.merging import merge_copy

_KEPT = 3
# Format 4 named its backups by the date alone. They count as number 0.
_NUMBER = re.compile(r"^(\d+)_")

_log = logging.getLogger(__name__)


def existing(store: Path) -> list[Path]:
    """Lists a store's backups, the newest first."""
    found = _folder(store).glob("*.sqlite")
    return sorted(found, key=lambda backup: (_number(backup), backup.name), reverse=True)


def has_todays(store: Path) -> bool:
    return any(map(_is_todays, existing(store)[:1]))


@contextmanager
def alone(store: Path, wait_s: float = -1) -> Iterator[None]:
    """Holds the lock that makes backing up, erasing and restoring take turns, in all processes."""
    from filelock import FileLock

    lock = FileLock(store.with_name("backups.lock"), mode=0o600)
    with file_errors(tr("Could not use {parent}", parent=store.parent)):
        lock.acquire(wait_s)
    try:
        yield
    finally:
        lock.release()


def add(database: Database) -> Path:
    """Makes a backup and checks it, without removing any."""
    folder = _folder(database.path)
    number = 1 + max(map(_number, existing(database.path)), default=0)
    target, unfinished = folder / f"{number:06}_{date.today()}.sqlite", folder / "unfinished"
    with file_errors(tr("Could not back up your chats")):
        folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        try:
            database.copy_to(unfinished)
            if not _is_whole(unfinished):
                raise database.note_damage()
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
    return target


def rotate(database: Database) -> int:
    """Makes a backup in place of today's or the oldest. Returns how many chats were put back."""
    earlier = existing(database.path)
    kept = [backup for backup in earlier if not _is_todays(backup)][: _KEPT - 1]
    outgoing = [backup for backup in earlier if backup not in kept]
    count = put_back_lost_chats(database, dict.fromkeys([*earlier[:1], *outgoing]))
    add(database)
    _remove(outgoing)
    return count


def replace_all(database: Database) -> None:
    """Replaces the backups after an erase. The old ones go even if a new one does not fit."""
    earlier = existing(database.path)
    try:
        add(database)
    except DamagedStoreError:
        raise  # They are all that it can be restored from.
    except UserError:
        database.check()
        _remove(earlier)
        try:
            add(database)
        except UserError as error:
            _log.warning("No backup was made: %s", error.happened)
    _remove(earlier)


def put_back_lost_chats(database: Database, backups: Iterable[Path]) -> int:
    """Adds what backups have and the store lacks, unless it was erased. Counts those chats."""
    return sum(merge_copy(database, backup) for backup in backups if is_ahead(backup, database))


def is_newest_ahead(database: Database) -> bool:
    return any(is_ahead(backup, database) for backup in existing(database.path)[:1])


def is_ahead(backup: Path, database: Database) -> bool:
    """Tells whether a backup has a chat, or the end of one, that the store has lost."""
    try:
        with _reading(backup) as connection:
            leaves = connection.execute(
                f"SELECT leaf_id, id FROM chats WHERE {STARTED} AND leaf_id NOTNULL"
            ).fetchall()
            chat_ids = dict(leaves)
            lost = missing_messages(database, ((chat_id, leaf) for leaf, chat_id in leaves))
            return any(_is_missed(connection, database, chat_ids[leaf], leaf) for leaf in lost)
    except sqlite3.Error:
        return False


def _is_missed(backup: sqlite3.Connection, database: Database, chat_id: str, leaf: str) -> bool:
    """Tells a lost reply from one that was taken back, with a message that was too large."""
    rows = backup.execute(
        "SELECT reply.text != '', question.parent_id FROM messages AS reply"
        " LEFT JOIN messages AS question ON question.id = reply.parent_id WHERE reply.id = ?",
        (leaf,),
    ).fetchall()
    has_words, earlier = rows[0] if rows else (False, None)
    is_chat_lost = not database.rows("SELECT 1 FROM chats WHERE id = ?", chat_id)
    is_earlier_lost = earlier and missing_messages(database, [(chat_id, earlier)])
    return bool(has_words or is_chat_lost or is_earlier_lost)


def _is_whole(backup: Path) -> bool:
    try:
        with _reading(backup) as connection:
            return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False


def _reading(backup: Path) -> AbstractContextManager[sqlite3.Connection]:
    # Not by `as_uri`, which turns a Windows share's server into a host that SQLite refuses.
    address = f"file:{quote(os.fsencode(backup), safe='')}?mode=ro&immutable=1"
    return closing(sqlite3.connect(address, uri=True))


def _remove(backups: Iterable[Path]) -> None:
    with file_errors(tr("Could not remove an old copy of your chats")):
        for backup in backups:
            backup.unlink(missing_ok=True)


def _number(backup: Path) -> int:
    match = _NUMBER.match(backup.name)
    return int(match[1]) if match else 0


def _is_todays(backup: Path) -> bool:
    return backup.stem.endswith(str(date.today()))


def _folder(store: Path) -> Path:
    return store.with_name("backups")
