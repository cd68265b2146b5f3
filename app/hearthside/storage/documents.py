"""Stores documents' text once for each content, who owns it, and the model's notes on it."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from hearthside.domain.documents import StoredDocument
from hearthside.domain.parts import Part
from hearthside.domain.recordings import Recording
from hearthside.storage import originals
from hearthside.storage.database import Database
from hearthside.storage.format4_locations import location_from_label
from hearthside.storage.serialization import pack, unpack


def insert(
    connection: sqlite3.Connection,
    chat_id: str,
    documents: Iterable[StoredDocument],
    notes: Mapping[str, str],
) -> None:
    """Makes a chat an owner of some documents, adding those that are new, and saves its notes."""
    if not connection.execute("SELECT 1 FROM chats WHERE id = ?", (chat_id,)).fetchall():
        return
    for document in documents:
        _insert_document(connection, chat_id, document)
    connection.executemany(
        "INSERT OR REPLACE INTO notes (chat_id, prompt_hash, text) VALUES (?, ?, ?)",
        ((chat_id, *note) for note in notes.items()),
    )


def disown(connection: sqlite3.Connection, attachment_ids: Iterable[str]) -> bool:
    """Removes attachments, and says whether there were any. A text goes with its last owner."""
    removed = connection.executemany(
        "DELETE FROM document_owners WHERE attachment_id = ?", [(id_,) for id_ in attachment_ids]
    )
    return removed.rowcount > 0


def owned_by(database: Database, chat_id: str) -> dict[str, str]:
    """Maps the id of each of a chat's attachments to its document's key."""
    rows = database.rows("SELECT * FROM document_owners WHERE chat_id = ?", chat_id)
    return {row["attachment_id"]: row["document_key"] for row in rows}


def load_document(database: Database, attachment_id: str) -> StoredDocument | None:
    key = originals.key_of(database, attachment_id)
    rows = database.rows(
        "SELECT name, recording, (SELECT parts FROM all_documents WHERE key = ?)"
        " FROM document_owners WHERE attachment_id = ?",
        key,
        attachment_id,
    )
    if key is None or not rows:
        return None
    name, recording, packed = rows[0]
    parts = tuple(map(_part, json.loads(packed)))
    original = find_original(database, attachment_id)
    return StoredDocument(attachment_id, name, parts, original, "", unpack(recording, Recording))


def recordings(database: Database, sha256: str) -> dict[str, Recording]:
    """Finds each attachment that is a transcript of one recording, the latest first."""
    rows = database.rows(
        "SELECT attachment_id, recording FROM document_owners JOIN chats ON id = chat_id"
        " WHERE recording_sha256 = ? AND NOT deleted ORDER BY document_owners.rowid DESC",
        sha256,
    )
    return {attachment_id: unpack(recording, Recording) for attachment_id, recording in rows}


def find_original(database: Database, attachment_id: str) -> Path | None:
    name = originals.name_of(database, attachment_id)
    return originals.find(database, name) if name else None


def load_notes(database: Database, prompt_hashes: Sequence[str]) -> dict[str, str]:
    """Loads notes from any chat, so that the model need not read the same text for a second one."""
    rows = database.rows(
        "SELECT prompt_hash, text FROM notes WHERE prompt_hash IN (SELECT value FROM json_each(?))",
        json.dumps(prompt_hashes),
    )
    return {row["prompt_hash"]: row["text"] for row in rows}


def unsearched_keys(database: Database) -> list[str]:
    """Lists the documents that an older release stored, and a search cannot see into yet."""
    rows = database.rows(
        "SELECT DISTINCT document_key FROM document_owners"
        " WHERE document_key NOT IN (SELECT key FROM searched_documents)"
    )
    return [key for (key,) in rows]


def make_searchable(database: Database, key: str) -> None:
    with database.transaction() as connection:
        for (packed,) in database.rows("SELECT parts FROM all_documents WHERE key = ?", key):
            texts = []
            # A damaged text is reported when it is opened.
            with suppress(ValueError, LookupError, TypeError):
                texts = [str(part[1]) for part in json.loads(packed)]
            _make_searchable(connection, key, texts)


def _make_searchable(connection: sqlite3.Connection, key: str, texts: Iterable[str]) -> None:
    words = " ".join(dict.fromkeys(word for text in texts for word in text.split()))
    connection.execute(
        "INSERT OR IGNORE INTO searched_documents (key, words) VALUES (?, ?)", (key, words)
    )


def _insert_document(
    connection: sqlite3.Connection, chat_id: str, document: StoredDocument
) -> None:
    owner = "SELECT 1 FROM document_owners WHERE attachment_id = ?"
    if recording := document.recording:
        disown(connection, [document.id])  # A transcript replaces its earlier self.
    elif connection.execute(owner, (document.id,)).fetchall():
        return
    packed = json.dumps([part.to_json() for part in document.parts], ensure_ascii=False)
    # Of both: two PDFs can have the same text, and a later reader can get more out of one PDF.
    key = hashlib.sha256(f"{document.original_sha256}{packed}".encode()).hexdigest()
    connection.execute("INSERT OR IGNORE INTO documents (key, parts) VALUES (?, ?)", (key, packed))
    _make_searchable(connection, key, (part.text for part in document.parts))
    connection.execute(
        "INSERT INTO document_owners"
        " (attachment_id, chat_id, document_key, name, recording, recording_sha256)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (document.id, chat_id, key, document.name, pack(recording), recording and recording.sha256),
    )


def _part(stored: list[Any]) -> Part:
    where, text, *_ = stored
    return (
        Part(location_from_label(where), text) if isinstance(where, str) else Part.from_json(stored)
    )
