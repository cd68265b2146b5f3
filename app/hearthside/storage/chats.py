"""Reads and writes chats and their messages."""

import json
import sqlite3
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.domain.messages import (
    Basis,
    Chat,
    ChatListing,
    Draft,
    Message,
    Stats,
    StoredTask,
    Sum,
)
from hearthside.storage import documents, originals, tokens
from hearthside.storage.database import Database
from hearthside.storage.serialization import pack, unpack

_MESSAGE_COLUMNS = [*(column.name for column in fields(Message)), "task_kind"]
_SAVE_MESSAGE = (
    f"INSERT INTO messages ({', '.join(_MESSAGE_COLUMNS)})"
    f" SELECT {', '.join(f':{name}' for name in _MESSAGE_COLUMNS)}"
    " WHERE EXISTS (SELECT 1 FROM chats WHERE id = :chat_id) ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in _MESSAGE_COLUMNS if name != "id")
)
_PACKED = {
    "stats": Stats,
    "attachments": tuple[Attachment, ...],
    "basis": Basis,
    "sums": tuple[Sum, ...],
}

# A chat that is hidden as of this time is past any Undo, and is erased at the first chance.
LONG_AGO = 1.0
STARTED = "NOT deleted AND (leaf_id IS NOT NULL OR title != '')"


@dataclass
class Change:
    """Collects unsaved changes to one chat. Unnamed columns keep another process's values."""

    columns: dict[str, object] = field(default_factory=dict)
    messages: dict[str, Message] = field(default_factory=dict)
    documents: dict[str, StoredDocument] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    # Ids of messages or attachments.
    removed: set[str] = field(default_factory=set)
    # Each with its message's id.
    runs: list[tuple[str, tokens.Run]] = field(default_factory=list)

    def absorb(self, later: "Change") -> None:
        self.columns |= later.columns
        self.messages |= later.messages
        self.documents |= later.documents
        self.notes |= later.notes
        self.removed |= later.removed
        self.runs += later.runs


def list_chats(database: Database) -> list[ChatListing]:
    """Lists the chats that have been started, the latest first."""
    rows = database.rows(
        f"SELECT id, title, updated, pinned FROM chats WHERE {STARTED} ORDER BY updated DESC"
    )
    return [ChatListing(id_, title, at, "", bool(pinned)) for id_, title, at, pinned in rows]


def unstarted_chat_id(database: Database) -> str | None:
    """Finds the chat that holds only a draft or instructions, if there is one."""
    rows = database.rows(
        "SELECT id FROM chats WHERE NOT deleted AND leaf_id IS NULL AND title = ''"
        " ORDER BY updated DESC LIMIT 1"
    )
    return str(rows[0]["id"]) if rows else None


def load_chat(database: Database, chat_id: str) -> tuple[Chat, list[Message]] | None:
    """Loads a chat and every version of its messages, oldest first."""
    rows = database.rows("SELECT * FROM chats WHERE id = ? AND NOT deleted", chat_id)
    if not rows:
        return None
    found = database.rows(
        f"SELECT {', '.join(_MESSAGE_COLUMNS)} FROM messages WHERE chat_id = ? ORDER BY number",
        chat_id,
    )
    return _as_tree(chat_from_columns(chat_id, dict(rows[0])), map(_message, found))


def chat_from_columns(chat_id: str, columns: Mapping[str, Any]) -> Chat:
    return Chat(
        title=columns["title"],
        instructions=columns["instructions"],
        leaf_id=columns["leaf_id"],
        draft=Draft(
            columns["draft"],
            columns["edit_of"],
            columns["edit_text"],
            unpack(columns["attachments"], _PACKED["attachments"]) or (),
        ),
        id=chat_id,
        updated=columns["updated"],
        is_pinned=bool(columns["pinned"]),
        folders=unpack(columns["folders"], tuple[str, ...]),
    )


def chat_columns(chat: Chat) -> dict[str, object]:
    return {
        "title": chat.title,
        "instructions": chat.instructions,
        "leaf_id": chat.leaf_id,
        "draft": chat.draft.text,
        "edit_of": chat.draft.edit_of,
        "edit_text": chat.draft.edit_text,
        "attachments": pack(chat.draft.attachments),
        "updated": chat.updated,
        "pinned": chat.is_pinned,
        "folders": None if chat.folders is None else json.dumps(chat.folders),
    }


def save_changes(database: Database, chat_id: str, change: Change) -> bool:
    """Writes one change in one transaction, then adds or removes its original files.

    It writes nothing, and returns False, if the chat has been erased.
    """
    with database.transaction() as connection:
        if is_erased(database, chat_id):
            return False
        if columns := change.columns:
            connection.execute(
                "INSERT OR IGNORE INTO chats (id, updated) VALUES (?, strftime('%s', 'now'))",
                (chat_id,),
            )
            assignments = ", ".join(f"{name} = ?" for name in columns)
            connection.execute(
                f"UPDATE chats SET {assignments} WHERE id = ?", (*columns.values(), chat_id)
            )
        connection.executemany(_SAVE_MESSAGE, map(_message_row, change.messages.values()))
        documents.insert(connection, chat_id, change.documents.values(), change.notes)
        tokens.insert(connection, chat_id, change.runs)
        removed = [(id_,) for id_ in change.removed]
        connection.executemany("DELETE FROM messages WHERE id = ?", removed)
        has_detached = documents.disown(connection, change.removed)
        if has_detached:
            # Until then, the index only marks a removed document's words as deleted.
            connection.execute(
                "INSERT INTO documents_search (documents_search) VALUES ('optimize')"
            )
    originals.keep(database, change.documents.values())
    if change.removed:
        originals.remove_strays(database)
    if has_detached:
        database.empty_wal()
    return True


def set_deleted(database: Database, chat_id: str, deleted: bool) -> None:
    """Hides a chat or brings it back. Its text stays until it is erased."""
    with database.transaction() as connection:
        when = time.time() if deleted else 0
        connection.execute("UPDATE chats SET deleted = ? WHERE id = ?", (when, chat_id))


def chat_exists(database: Database, chat_id: str) -> bool:
    return bool(database.rows("SELECT 1 FROM chats WHERE id = ? AND NOT deleted", chat_id))


def is_erased(database: Database, chat_id: str) -> bool:
    return bool(database.rows("SELECT 1 FROM erased_chats WHERE id = ?", chat_id))


def is_ancestor_of_leaf(database: Database, chat_id: str, message_id: object) -> bool:
    found = load_chat(database, chat_id) if message_id else None
    return bool(found and any(each.id == message_id for each in Conversation(*found).path()[:-1]))


def missing_messages(database: Database, wanted: Iterable[tuple[str, str]]) -> list[str]:
    """Picks the messages that are neither stored nor erased, from pairs of chat and message ids."""
    rows = database.rows(
        "SELECT json_extract(value, '$[1]') AS message_id FROM json_each(?)"
        " WHERE message_id NOT IN (SELECT id FROM messages)"
        " AND json_extract(value, '$[0]') NOT IN (SELECT id FROM erased_chats)",
        json.dumps(list(wanted), default=repr),
    )
    return [row["message_id"] for row in rows]


def _as_tree(chat: Chat, messages: Iterable[Message]) -> tuple[Chat, list[Message]]:
    """Mends links to messages that are not there, so that all that is stored can be seen."""
    placed: dict[str, Message] = {}
    for message in messages:
        is_orphan = message.parent_id is not None and message.parent_id not in placed
        placed[message.id] = replace(message, parent_id=None) if is_orphan else message
    if chat.leaf_id is not None and chat.leaf_id not in placed:
        chat = replace(chat, leaf_id=next(reversed(placed), None))
    return chat, list(placed.values())


def _message(row: sqlite3.Row) -> Message:
    values = dict(zip(_MESSAGE_COLUMNS, row, strict=True))
    values |= {name: unpack(values[name], kind) for name, kind in _PACKED.items()}
    values |= {name: values[name] or () for name in ("attachments", "sums")}
    if kind := values.pop("task_kind"):
        values["task"] = StoredTask(kind, values["task"])
    return Message(**values)


def _message_row(message: Message) -> dict[str, object]:
    task = message.task
    return {
        **vars(message),
        **{name: pack(getattr(message, name)) for name in _PACKED},
        "task_kind": task.kind if task else None,
        "task": task.data if isinstance(task, StoredTask) else pack(task),
    }
