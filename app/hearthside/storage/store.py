"""Runs the store on its own thread, so that neither the window nor decoding waits for a disk."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from hearthside.domain.documents import StoredDocument
from hearthside.domain.ids import is_private
from hearthside.domain.messages import Chat, Message
from hearthside.storage.backups import Backups
from hearthside.storage.chats import (
    Change,
    chat_columns,
    chat_from_columns,
    load_chat,
    save_changes,
)
from hearthside.storage.database import IN_MEMORY, Database
from hearthside.storage.documents import load_document
from hearthside.storage.recovery import open_store
from hearthside.storage.tokens import Run, load_runs

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Store:
    """Runs reads and writes in the order given, from any thread.

    Private chats have a second database, which is in memory.
    """

    def __init__(self, path: Path) -> None:
        # Told after each save: the error, or None when nothing is waiting to be written.
        self.on_saved: Callable[[BaseException | None], None] = lambda error: None
        self._unsaved: dict[str, Change] = {}
        self._private: Database | None = None
        self._last_write: Future[None] | None = None
        self._backups = Backups(path)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        try:
            self._database, self.recovery = self._thread.submit(open_store, path).result()
        except BaseException:
            self._thread.shutdown()
            raise

    @property
    def is_saved(self) -> bool:
        """Tells whether every change so far is known to be on disk. It does not wait."""
        write = self._last_write
        return write is None or (write.done() and write.exception() is None)

    def run(
        self,
        action: Callable[Concatenate[Database, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Future[Result]:
        return self._thread.submit(lambda: action(self._database, *arguments, **keywords))

    def run_on_each(self, action: Callable[[Database], list[Result]]) -> Future[list[Result]]:
        """Runs an action on the private chats and then the stored ones, and joins the results."""
        return self._thread.submit(lambda: [r for each in self._databases() for r in action(each)])

    def run_for(self, chat_id: str, action: Callable[[Database], Result]) -> Future[Result]:
        return self._thread.submit(lambda: action(self._database_of(chat_id)))

    def note_change(self) -> None:
        """Notes a change that another connection has made, so that it is backed up."""
        self._thread.submit(self._backups.note_change)

    def save(
        self,
        chat_id: str,
        columns: Mapping[str, object] | None = None,
        messages: Iterable[Message] = (),
        removed: Iterable[str] = (),
        documents: Iterable[StoredDocument] = (),
        notes: Mapping[str, str] | None = None,
        runs: Iterable[tuple[str, Run]] = (),
    ) -> None:
        """Queues a change to a chat. One that fails is kept, and goes with the next."""
        change = Change(
            dict(columns or {}),
            {message.id: message for message in messages},
            {document.id: document for document in documents},
            dict(notes or {}),
            set(removed),
            [(message_id, run) for message_id, run in runs if run],
        )
        self._thread.submit(lambda: self._unsaved.setdefault(chat_id, Change()).absorb(change))
        self.flush()

    def load(self, chat_id: str) -> tuple[Chat, list[Message]] | None:
        """Loads a chat as it stands, with any changes that the disk has so far refused."""
        return self._thread.submit(self._load, chat_id).result()

    def document(self, document_id: str) -> StoredDocument | None:
        def find() -> StoredDocument | None:
            waiting = (change.documents.get(document_id) for change in self._unsaved.values())
            stored = (load_document(each, document_id) for each in self._databases())
            return next(filter(None, chain(waiting, stored)), None)

        return self._thread.submit(find).result()

    def runs(self, chat_id: str, message_id: str) -> Future[list[Run]]:
        def find(database: Database) -> list[Run]:
            waiting = self._unsaved.get(chat_id, Change()).runs
            stored = load_runs(database, chat_id, message_id)
            return stored + [run for owner, run in waiting if owner == message_id]

        return self.run_for(chat_id, find)

    def flush(self) -> Future[None]:
        """Writes whatever is still unsaved."""
        done = self._last_write = self._thread.submit(self._write)
        done.add_done_callback(lambda done: self.on_saved(done.exception()))
        return done

    def close(self) -> None:
        self.flush()
        self._thread.submit(self._close_databases)
        self._thread.shutdown()
        self._backups.close()

    def _close_databases(self) -> None:
        for database in self._databases():
            database.close()

    def _databases(self) -> list[Database]:
        return [*filter(None, [self._private]), self._database]

    def _database_of(self, chat_id: str) -> Database:
        if not is_private(chat_id):
            return self._database
        self._private = self._private or Database(IN_MEMORY)
        return self._private

    def _load(self, chat_id: str) -> tuple[Chat, list[Message]] | None:
        found, unsaved = load_chat(self._database_of(chat_id), chat_id), self._unsaved.get(chat_id)
        if unsaved is None:
            return found
        chat, stored = found or (Chat(id=chat_id), [])
        messages = {message.id: message for message in stored} | unsaved.messages
        return (
            chat_from_columns(chat_id, chat_columns(chat) | unsaved.columns),
            [message for message in messages.values() if message.id not in unsaved.removed],
        )

    def _write(self) -> None:
        # Private ones first: a full disk is nothing to them.
        for chat_id in sorted(self._unsaved, key=is_private, reverse=True):
            save_changes(self._database_of(chat_id), chat_id, self._unsaved[chat_id])
            del self._unsaved[chat_id]
            if not is_private(chat_id):
                self._backups.note_change()
