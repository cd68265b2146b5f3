"""Saves all chats as one zip of the store and its PDFs, and restores them from one."""

import hashlib
import re
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from hearthside.common.errors import DamagedStoreError, UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.domain.documents import StoredDocument
from hearthside.storage import backups, documents, originals
from hearthside.storage.chats import Change, chat_columns, list_chats, load_chat, save_changes
from hearthside.storage.database import Database
from hearthside.storage.recovery import remove_store, scratch_for
from hearthside.storage.settings import SavedPrompt, Settings, load_settings
from hearthside.storage.tokens import load_runs

_STORE = "hearthside.sqlite"
_ID = re.compile("[0-9a-f]{12}")
_LARGEST_PDF = 200 * 2**20
# Each transaction is synced, and keeps other writers waiting.
_CHATS_AT_ONCE = 50
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, DamagedStoreError, sqlite3.Error),
    *(ValueError, LookupError, TypeError, AttributeError),
)


@dataclass(frozen=True)
class Restored:
    # Chats that were new here or had new messages, and those that had nothing new.
    added: int
    known: int
    prompts: tuple[SavedPrompt, ...]


def export_all(store: Path, output: BinaryIO) -> int:
    """Writes the zip, and returns the number of chats in it."""
    with _scratch(store) as scratch, closing(Database(store)) as live:
        live.copy_to(scratch)
        with closing(Database(scratch)) as copy:
            with copy.transaction() as connection:
                connection.execute("DELETE FROM chats WHERE deleted")
                connection.execute("DELETE FROM speeds")
                connection.execute("DELETE FROM settings WHERE name != 'saved_prompts'")
            copy.scrub()
            count = len(list_chats(copy))
            keys = copy.rows("SELECT key FROM all_documents")
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(scratch, _STORE)
            for (key,) in keys:
                if pdf := originals.find(live, key):
                    archive.write(pdf, _member(key), zipfile.ZIP_STORED)
    return count


def restore_all(store: Path, source: Path) -> Restored:
    """Adds what the store lacks. Nothing is replaced, so doing it twice does no harm."""
    with (
        file_errors(tr("Could not restore from {source}", source=source)),
        _scratch(store) as scratch,
    ):
        try:
            with zipfile.ZipFile(source) as archive:
                _unpack(archive, scratch)
                with closing(Database(scratch)) as theirs, closing(Database(store)) as ours:
                    return _merge(archive, theirs, ours)
        except _UNREADABLE as error:
            raise UserError(
                tr("{name} is not a file of Hearthside's chats, or is damaged.", name=source.name),
                tr(
                    "Choose a file that was made with “Save all chats”. Your own chats are"
                    " unharmed."
                ),
            ) from error


@contextmanager
def _scratch(store: Path) -> Iterator[Path]:
    scratch = scratch_for(store)
    with backups.alone(store):
        remove_store(scratch)
        try:
            yield scratch
        finally:
            remove_store(scratch)


def _unpack(archive: zipfile.ZipFile, scratch: Path) -> None:
    if 2 * archive.getinfo(_STORE).file_size > shutil.disk_usage(scratch.parent).free:
        raise UserError(
            tr("The disk has no room for these chats."), tr("Free some space, then try again.")
        )
    scratch.touch(mode=0o600)
    with archive.open(_STORE) as packed, scratch.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _merge(archive: zipfile.ZipFile, theirs: Database, ours: Database) -> Restored:
    theirs.check()
    ids, added = [chat.id for chat in reversed(list_chats(theirs))], 0
    for start in range(0, len(ids), _CHATS_AT_ONCE):
        batch = {id_: _missing(archive, theirs, ours, id_) for id_ in ids[start:][:_CHATS_AT_ONCE]}
        with ours.transaction():
            for chat_id, change in batch.items():
                save_changes(ours, chat_id, change)
                added += bool(change.messages or change.columns)
    return Restored(added, len(ids) - added, load_settings(theirs, Settings()).saved_prompts)


def _missing(archive: zipfile.ZipFile, theirs: Database, ours: Database, chat_id: str) -> Change:
    def is_here(table: str, id_: str, column: str = "id") -> bool:
        if not _ID.fullmatch(id_):
            raise ValueError("id")
        return bool(ours.rows(f"SELECT 1 FROM {table} WHERE {column} = ?", id_))

    found = load_chat(theirs, chat_id)
    assert found
    (chat, messages), change, seen = found, Change(), set[str | None]([None])
    for message in messages:
        if message.parent_id not in seen or message.role not in ("user", "assistant"):
            raise ValueError("tree")
        seen.add(message.id)
        if not is_here("messages", message.id):
            change.messages[message.id] = message
            change.runs += [(message.id, run) for run in load_runs(theirs, chat_id, message.id)]
    for attachment_id, key in documents.owned_by(theirs, chat_id).items():
        if not is_here("document_owners", attachment_id, "attachment_id"):
            document = documents.load_document(theirs, attachment_id)
            assert document
            change.documents[attachment_id] = _with_original(document, _pdf(archive, key))
    notes = theirs.rows("SELECT prompt_hash, text FROM notes WHERE chat_id = ?", chat_id)
    change.notes = {row["prompt_hash"]: row["text"] for row in notes}
    here = load_chat(ours, chat_id) if is_here("chats", chat_id) else None
    if here is None:
        change.columns = chat_columns(chat) | {"deleted": 0}
    elif change.messages and chat.updated > here[0].updated:
        change.columns = {"leaf_id": chat.leaf_id, "updated": chat.updated}
    return change


def _with_original(document: StoredDocument, pdf: bytes | None) -> StoredDocument:
    sha256 = "" if pdf is None else hashlib.sha256(pdf).hexdigest()
    return replace(document, original=pdf, original_sha256=sha256)


def _pdf(archive: zipfile.ZipFile, key: str) -> bytes | None:
    try:
        member = archive.getinfo(_member(key))
    except KeyError:
        return None
    return archive.read(member) if member.file_size <= _LARGEST_PDF else None


def _member(key: str) -> str:
    return f"documents/{key}.pdf"
