"""Clears deleted rows' bytes out of a store, without keeping other writers waiting for long."""

import subprocess
import sys
import time

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.storage.database import Database
from hearthside.storage.migrations import SEARCH_INDEXES
from hearthside.storage.upkeep import page_gaps

# VACUUM holds the write lock throughout, and a second copy of the store in memory.
_LARGEST_VACUUMED = 16 * 2**20
_INDEX_PAGES_AT_ONCE = 200
# Lets a waiting writer in, since SQLite keeps no queue of them.
_PAUSE_S = 0.02
_TRIES, _RETRY_S = 30, 0.3


def scrub_search_index(database: Database) -> None:
    for index in SEARCH_INDEXES:
        _merge_segments(database, index)


def scrub_pages(database: Database) -> None:
    """Clears the file's pages, and the log.

    `secure_delete` has zeroed the rows themselves, but not the copies that SQLite leaves in the
    unused part of a page when it moves rows between pages.
    """
    [(used, auto_vacuum)] = database.rows(
        "SELECT (page_count - freelist_count) * page_size, auto_vacuum"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size, pragma_auto_vacuum"
    )
    if used <= _LARGEST_VACUUMED or auto_vacuum or database.is_exclusive:
        database.rows("VACUUM")
    else:
        _zero_gaps(database)
    for _ in range(_TRIES):
        if database.empty_wal():
            return
        time.sleep(_RETRY_S)
    raise _unfinished()


def give_way() -> None:
    time.sleep(_PAUSE_S)


def _merge_segments(database: Database, index: str) -> None:
    """Merges an FTS5 index into one segment, in steps. Until then it only marks deleted words."""
    # A negative amount starts a merge of all segments, and a positive one goes on with it.
    amount = -_INDEX_PAGES_AT_ONCE
    while True:
        with database.transaction() as connection:
            before = connection.total_changes
            connection.execute(f"INSERT INTO {index}({index}, rank) VALUES ('merge', {amount})")
            if connection.total_changes - before < 2:
                return
        amount = _INDEX_PAGES_AT_ONCE
        give_way()


def _zero_gaps(database: Database) -> None:
    # In a child, because closing any handle of a file drops all its process's locks on that file.
    command = [sys.executable, "-P", "-m", page_gaps.__name__, str(database.path)]
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        subprocess.run(command, check=True, capture_output=True, creationflags=flags)
    except (OSError, subprocess.CalledProcessError) as error:
        raise _unfinished() from error


def _unfinished() -> UserError:
    return UserError(
        tr("The chat is deleted, but traces of it are still on the disk."),
        tr("Close other programs that use your chats. Hearthside tries again at its next start."),
    )
