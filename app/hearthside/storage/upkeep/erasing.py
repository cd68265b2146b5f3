"""Erases chats, so that no file in the folder holds any of their text."""

import json
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.storage import documents, originals
from hearthside.storage.database import Database
from hearthside.storage.kv_snapshots import remove_snapshots
from hearthside.storage.upkeep import backups, recovery
from hearthside.storage.upkeep.scratch import remove_scratch
from hearthside.storage.upkeep.scrubbing import give_way, scrub_pages, scrub_search_index

# A chat that seems to have been hidden in the future was hidden under a wrong clock.
_HIDDEN = (
    "deleted AND (?1 = '[]' OR id IN (SELECT value FROM json_each(?1)))"
    " AND deleted NOT BETWEEN ?2 AND ?3"
)
_CHATS_AT_ONCE = 50


@dataclass(frozen=True)
class Selection:
    """Names some hidden chats or, with none named, all that were hidden before some time."""

    chat_ids: tuple[str, ...] = ()
    hidden_before: float = math.inf

    def ids_in(self, database: Database, most: int = -1) -> list[str]:
        query = f"SELECT id FROM chats WHERE {_HIDDEN} LIMIT ?4"
        rows = database.rows(
            query, json.dumps(self.chat_ids), self.hidden_before, time.time(), most
        )
        return [row["id"] for row in rows]


def has_work(database: Database, chosen: Selection) -> bool:
    return bool(chosen.ids_in(database, 1) or _unscrubbed(database))


def remove_rows(database: Database, chosen: Selection) -> Iterator[tuple[str, list[str]]]:
    """Removes hidden chats for good, and yields each one's id with those of its attachments."""
    while True:
        # Chosen under the write lock, since Undo may bring one back at any moment.
        with database.transaction() as connection:
            ids = chosen.ids_in(database, _CHATS_AT_ONCE)
            erased = [(chat_id, list(documents.owned_by(database, chat_id))) for chat_id in ids]
            for chat_id in ids:
                connection.execute("INSERT OR REPLACE INTO erased_chats VALUES (?, 0)", (chat_id,))
                connection.execute("DELETE FROM chats WHERE id = ?", (chat_id,))
        yield from erased
        if len(ids) < _CHATS_AT_ONCE:
            return
        give_way()


def remove_traces(database: Database) -> int:
    """Clears erased chats from every file. Hold `backups.alone`.

    It returns how many other chats had to be put back from the backups that it replaced.
    """
    erased = _unscrubbed(database)
    if not erased:
        return 0
    remove_snapshots(database.folder, erased)
    put_back = backups.put_back_lost_chats(database, backups.existing(database.path))
    # The index is cleared before it is copied. The pages come after, when copying has cached them.
    scrub_search_index(database)
    backups.replace_all(database)
    scrub_pages(database)
    recovery.remove_kept_aside(database.path)
    originals.remove_strays(database)
    with file_errors(tr("Could not remove an old copy of your chats")):
        remove_scratch(database.path)
        for copy in database.folder.glob(f"{database.path.name}.format-*"):
            copy.unlink(missing_ok=True)
    # Last, so that an erase which is cut short is done again.
    with database.transaction() as connection:
        connection.executemany(
            "UPDATE erased_chats SET is_scrubbed = 1 WHERE id = ?", [(id_,) for id_ in erased]
        )
    return put_back


def _unscrubbed(database: Database) -> list[str]:
    return [row["id"] for row in database.rows("SELECT id FROM erased_chats WHERE NOT is_scrubbed")]
