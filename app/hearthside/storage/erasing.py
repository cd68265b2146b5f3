"""Erases chats, so that no file in the folder holds any of their text."""

import math

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.storage import backups, originals, recovery
from hearthside.storage.database import Database
from hearthside.storage.kv_snapshots import remove_snapshots

_HIDDEN = "deleted AND id = coalesce(?, id) AND deleted < ?"
_THEIRS = f"chat_id IN (SELECT id FROM chats WHERE {_HIDDEN})"


def erase_older(database: Database, cutoff: float) -> None:
    """Erases every chat that was last written in before `cutoff`."""
    if database.rows("SELECT 1 FROM chats WHERE updated < ? LIMIT 1", cutoff):
        with database.transaction() as connection:
            # As if hidden long ago, so that a deletion which can still be undone is left alone.
            connection.execute("UPDATE chats SET deleted = 1 WHERE updated < ?", (cutoff,))
        erase_deleted(database, hidden_before=2)


def erase_deleted(
    database: Database, chat_id: str | None = None, hidden_before: float = math.inf
) -> None:
    """Erases one hidden chat, or all of them."""
    which = (chat_id, hidden_before)
    erased = [row["id"] for row in database.rows(f"SELECT id FROM chats WHERE {_HIDDEN}", *which)]
    if not erased:
        return
    if database.is_on_disk:
        with backups.alone(database.path):
            remove_snapshots(database.folder, erased)
            _empty(database, which)
            originals.remove_strays(database)
            database.scrub()
            backups.replace_all(database)
    # The emptied row outlives the scrub, so that one cut short is done again at the next start.
    with database.transaction() as connection:
        connection.execute(f"DELETE FROM chats WHERE {_HIDDEN}", which)


def _empty(database: Database, which: tuple[str | None, float]) -> None:
    [(begun,)] = database.rows(f"SELECT min(created) FROM messages WHERE {_THEIRS}", *which)
    recovery.remove_kept_aside(database.path, since=begun or 0)
    with file_errors(tr("Could not remove an old copy of your chats")):
        recovery.remove_store(recovery.scratch_for(database.path))
    with database.transaction() as connection:
        for table in ("messages", "document_owners", "notes", "tokens"):
            connection.execute(f"DELETE FROM {table} WHERE {_THEIRS}", which)
        connection.execute(
            "UPDATE chats SET title = '', instructions = '', draft = '', edit_text = '',"
            f" leaf_id = NULL, edit_of = NULL, attachments = NULL WHERE {_HIDDEN}",
            which,
        )
