"""Adds one store's chats to another. Damage costs only the chats that it touches."""

import hashlib
import re
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from hearthside.common.errors import DamagedStoreError, UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Chat, Message
from hearthside.storage import documents, originals
from hearthside.storage.chats import (
    LONG_AGO,
    STARTED,
    Change,
    chat_columns,
    is_erased,
    load_chat,
    save_changes,
)
from hearthside.storage.database import Database
from hearthside.storage.tokens import load_runs
from hearthside.storage.upkeep.scratch import scratch_store

# What reading a damaged store can raise.
UNREADABLE = (
    *(DamagedStoreError, sqlite3.Error, zlib.error),
    *(ValueError, LookupError, TypeError, AttributeError),
)
_ID = re.compile("[0-9a-f]{12}")
# Each transaction is synced, and keeps other writers waiting.
_CHATS_AT_ONCE = 50

# Takes a document's key, and returns its PDF if there is one.
PdfSource = Callable[[str], bytes | None]


@dataclass(frozen=True)
class Merged:
    # Chats that were new here or had new messages, and those that had nothing new.
    added: int
    known: int
    # The titles of the chats of which all or a part could not be read.
    damaged: tuple[str, ...]


def merge_copy(ours: Database, other: Path, is_newer: bool = False) -> int:
    """Adds the chats of a backup or a damaged store from the same folder, and counts them.

    With `is_newer`, its titles, drafts and deletions are taken over too.
    """

    def pdf_of(key: str) -> bytes | None:
        path = originals.find(ours, key)
        return path.read_bytes() if path else None

    with (
        file_errors(tr("Could not restore your chats")),
        scratch_store(ours.path, other) as copy,
        suppress(*UNREADABLE),
        closing(Database(copy, may_be_cut_short=True)) as theirs,
    ):
        added = merge(theirs, ours, pdf_of, revives_erased=False).added
        if is_newer:
            _catch_up(theirs, ours)
        return added
    return 0


def merge(theirs: Database, ours: Database, pdf_of: PdfSource, revives_erased: bool) -> Merged:
    """Adds what `ours` lacks. One PDF at a time is in memory."""
    titles = {
        chat_id: title
        for chat_id, title in _readable_chats(theirs).items()
        if revives_erased or not is_erased(ours, chat_id)
    }
    ids, added, known, damaged = list(titles), 0, 0, []
    for start in range(0, len(ids), _CHATS_AT_ONCE):
        batch = {}
        for chat_id in ids[start : start + _CHATS_AT_ONCE]:
            try:
                batch[chat_id] = _missing_text(theirs, ours, chat_id, revives_erased)
            except UNREADABLE:
                damaged.append(titles[chat_id])
        with ours.transaction() as connection:
            for chat_id, change in batch.items():
                if revives_erased:
                    connection.execute("DELETE FROM erased_chats WHERE id = ?", (chat_id,))
                save_changes(ours, chat_id, change)
        for chat_id, change in batch.items():
            is_new = bool(change.messages or change.columns)
            added, known = added + is_new, known + (not is_new)
            if not _add_documents(theirs, ours, chat_id, pdf_of):
                damaged.append(titles[chat_id])
    return Merged(added, known, tuple(damaged))


def _catch_up(theirs: Database, ours: Database) -> None:
    with ours.transaction() as connection:
        with suppress(*UNREADABLE):
            for (chat_id,) in theirs.each_row("SELECT id FROM erased_chats"):
                connection.execute("UPDATE chats SET deleted = ? WHERE id = ?", (LONG_AGO, chat_id))
        for chat_id in _readable_chats(theirs):
            with suppress(*UNREADABLE):
                # The backup may have been made between a deletion and its Undo.
                connection.execute("UPDATE chats SET deleted = 0 WHERE id = ?", (chat_id,))
                found, here = load_chat(theirs, chat_id), load_chat(ours, chat_id)
                is_sound = found and _is_sound(*found)
                if found and is_sound and here and found[0].leaf_id == here[0].leaf_id:
                    save_changes(ours, chat_id, Change(chat_columns(found[0])))


def _readable_chats(theirs: Database) -> dict[str, str]:
    """Maps chats' ids to titles, reading from both ends in case a page between is damaged."""
    titles: dict[str, str] = {}
    for order in ("ASC", "DESC"):
        query = f"SELECT id, title FROM chats NOT INDEXED WHERE {STARTED} ORDER BY number {order}"
        with suppress(*UNREADABLE):
            for chat_id, title in theirs.each_row(query):
                titles[str(chat_id)] = str(title)
            break
    return titles


def _missing_text(theirs: Database, ours: Database, chat_id: str, unhides: bool) -> Change:
    found = load_chat(theirs, chat_id)
    if found is None:
        raise LookupError(chat_id)
    (chat, messages), change = found, Change()
    if not _is_sound(chat, messages):
        raise ValueError(chat_id)
    for message in messages:
        if not _has(ours, "messages", "id", message.id):
            change.messages[message.id] = message
            # Odds and notes are worth less than the chat: the model can write notes again.
            with suppress(*UNREADABLE):
                runs = load_runs(theirs, chat_id, message.id)
                change.runs += [(message.id, run) for run in runs]
        elif _is_fuller(message, ours):
            change.messages[message.id] = message
    with suppress(*UNREADABLE):
        notes = theirs.rows("SELECT prompt_hash, text FROM notes WHERE chat_id = ?", chat_id)
        change.notes = {row["prompt_hash"]: row["text"] for row in notes}
    is_known = _has(ours, "chats", "id", chat_id)
    here = load_chat(ours, chat_id)
    if not is_known or (here is None and unhides):
        change.columns = chat_columns(chat) | {"deleted": 0}
    elif here and change.messages and _is_further(Conversation(chat, messages), here[0]):
        change.columns = {"leaf_id": chat.leaf_id, "updated": chat.updated}
        if not here[0].title:
            change.columns["title"] = chat.title
    return change


def _is_fuller(theirs: Message, ours: Database) -> bool:
    """Tells whether our copy of a reply was made before the reply was finished."""
    unfinished = ours.rows(
        "SELECT text FROM messages WHERE id = ? AND finish NOTNULL AND finish != 'stop'", theirs.id
    )
    return any(theirs.finish == "stop" or len(theirs.text) > len(text) for (text,) in unfinished)


def _is_further(theirs: Conversation, ours: Chat) -> bool:
    """Tells whether their branch goes on from ours. Only for two other branches do dates count."""
    continues = ours.leaf_id in [None, *(message.id for message in theirs.path())]
    return continues or theirs.chat.updated > ours.updated


def _is_sound(chat: Chat, messages: list[Message]) -> bool:
    """Checks the types of a chat's columns, which SQLite does not do when it reads them."""
    texts = [chat.title, chat.instructions, chat.draft.text, chat.draft.edit_text]
    texts += [text for each in messages for text in (each.text, each.reasoning, each.model)]
    times = [chat.updated, *(each.created for each in messages)]
    return (
        all(isinstance(text, str) for text in texts)
        and all(isinstance(time, float) for time in times)
        and all(each.role in ("user", "assistant") and each.chat_id == chat.id for each in messages)
    )


def _add_documents(theirs: Database, ours: Database, chat_id: str, pdf_of: PdfSource) -> bool:
    """Adds a chat's documents one by one, and says whether all of them could be read."""
    try:
        owned = documents.owned_by(theirs, chat_id)
    except UNREADABLE:
        return False
    is_whole = True
    for attachment_id, key in owned.items():
        try:
            if _has(ours, "document_owners", "attachment_id", attachment_id):
                continue
            document = documents.load_document(theirs, attachment_id)
            if document is None:
                raise LookupError(attachment_id)
        except UNREADABLE:
            is_whole = False
            continue
        try:
            pdf = pdf_of(document.recording.sha256 if document.recording else key)
        except (UserError, OSError):
            pdf, is_whole = None, False  # The text is all there, without its pages' pictures.
        sha256 = "" if pdf is None else hashlib.sha256(pdf).hexdigest()
        document = replace(document, original=pdf, original_sha256=sha256)
        save_changes(ours, chat_id, Change(documents={attachment_id: document}))
    return is_whole


def _has(database: Database, table: str, column: str, id_: str) -> bool:
    if not _ID.fullmatch(id_):
        raise ValueError(id_)
    return bool(database.rows(f"SELECT 1 FROM {table} WHERE {column} = ?", id_))
