"""A chat's documents: their text, the model's notes on them, and copies of the PDFs."""

import json
import logging
import shutil
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.domain.documents import StoredDocument
from hearthside.storage.database import Database

# Work may still be finishing when its chat is erased; it must not bring the text back.
_IF_CHAT_EXISTS = "WHERE EXISTS (SELECT 1 FROM chats WHERE id = ?1)"

_log = logging.getLogger(__name__)


def insert(
    connection: sqlite3.Connection,
    chat_id: str,
    documents: Iterable[StoredDocument],
    notes: Mapping[str, str],
) -> None:
    connection.executemany(
        "INSERT OR IGNORE INTO documents (chat_id, id, name, parts)"
        f" SELECT ?1, ?2, ?3, ?4 {_IF_CHAT_EXISTS}",
        (
            (chat_id, each.id, each.name, json.dumps(each.parts, ensure_ascii=False))
            for each in documents
        ),
    )
    connection.executemany(
        "INSERT OR REPLACE INTO notes (chat_id, prompt_hash, text)"
        f" SELECT ?1, ?2, ?3 {_IF_CHAT_EXISTS}",
        ((chat_id, *note) for note in notes.items()),
    )


def load_document(database: Database, document_id: str) -> StoredDocument | None:
    rows = database.rows("SELECT name, parts FROM documents WHERE id = ?", document_id)
    if not rows:
        return None
    parts = tuple((place, text) for place, text in json.loads(rows[0]["parts"]))
    return StoredDocument(document_id, rows[0]["name"], parts, find_original(database, document_id))


def load_notes(database: Database, prompt_hashes: Sequence[str]) -> dict[str, str]:
    """From any chat: the same text need not be read for a second one."""
    rows = database.rows(
        "SELECT prompt_hash, text FROM notes WHERE prompt_hash IN (SELECT value FROM json_each(?))",
        json.dumps(prompt_hashes),
    )
    return {row["prompt_hash"]: row["text"] for row in rows}


def find_original(database: Database, document_id: str) -> Path | None:
    path = _original(database, document_id) if database.is_on_disk else None
    return path if path and path.exists() else None


def keep_originals(database: Database, documents: Iterable[StoredDocument]) -> None:
    """As files: inside the store, they would make each erase rewrite gigabytes."""
    for document in documents if database.is_on_disk else ():
        is_stored = database.rows("SELECT 1 FROM documents WHERE id = ?", document.id)
        if document.original is None or not is_stored:
            continue
        path = _original(database, document.id)
        try:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            path.touch(mode=0o600)
            if isinstance(document.original, bytes):
                path.write_bytes(document.original)
            else:
                shutil.copyfile(document.original, path)
        except OSError as error:
            # The text is safe, and the viewer says that it has no pictures to show.
            _log.warning("A PDF could not be kept: %s", error.strerror)
            remove_originals(database, [document.id])


def remove_originals(database: Database, document_ids: Iterable[str]) -> None:
    with file_errors(tr("remove the copy of a document")):
        for document_id in document_ids:
            if path := find_original(database, document_id):
                path.unlink()


def remove_strays(database: Database) -> None:
    """Going back to a backup leaves the copies of documents that were added after it."""
    found = [file.stem for file in (database.folder / "documents").glob("*.pdf")]
    known = {row["id"] for row in database.rows("SELECT id FROM documents")}
    remove_originals(database, [each for each in found if each not in known])


def _original(database: Database, document_id: str) -> Path:
    return database.folder / "documents" / f"{document_id}.pdf"
