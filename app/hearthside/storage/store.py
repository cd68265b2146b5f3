"""Runs the store on its own threads, so that neither the window nor decoding waits for a disk."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from hearthside.common.errors import DamagedStoreError, UserError
from hearthside.common.priority import lower_this_thread
from hearthside.domain.documents import StoredDocument
from hearthside.domain.folders import RememberedFolder
from hearthside.domain.ids import is_private
from hearthside.domain.messages import Chat, Message
from hearthside.storage.chats import (
    LONG_AGO,
    Change,
    chat_columns,
    chat_from_columns,
    is_ancestor_of_leaf,
    is_erased,
    load_chat,
    save_changes,
    set_deleted,
)
from hearthside.storage.database import IN_MEMORY, Database
from hearthside.storage.documents import load_document, make_searchable, unsearched_keys
from hearthside.storage.events import ChangeRefused, ChatErased, StoreEvent, StoreListener
from hearthside.storage.tokens import Run, load_runs
from hearthside.storage.upkeep import backups, erasing, quotes
from hearthside.storage.upkeep.recovery import Recovery
from hearthside.storage.upkeep.schedule import BackupSchedule
from hearthside.storage.upkeep.watching import WatchedDatabase

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Closing goes without its backup if another process keeps it waiting for longer.
_CLOSING_WAIT_S = 5.0

_log = logging.getLogger(__name__)


class Store:
    """Runs reads and writes in the order given, from any thread.

    Slow upkeep, such as a backup or an erase, has a second thread and connection, so that no save
    waits for it. Private chats have a second database, which is in memory.
    """

    def __init__(self, path: Path) -> None:
        # Told after each save: the error, or None when nothing is waiting to be written.
        self.on_saved: Callable[[BaseException | None], None] = lambda error: None
        self._path = path
        self._listeners: list[StoreListener] = []
        self._unsaved: dict[str, Change] = {}
        self._private: Database | None = None
        self._last_write: Future[None] | None = None
        self._is_closing = False
        self._schedule = BackupSchedule(path)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._upkeep = ThreadPoolExecutor(1, "upkeep", lower_this_thread)
        try:
            self._file = self._thread.submit(
                WatchedDatabase, path, self._recent_messages, self._on_recovered
            ).result()
        except BaseException:
            self._thread.shutdown()
            raise
        self.recovery = self._file.first_recovery

    @property
    def is_saved(self) -> bool:
        """Tells whether every change so far is known to be on disk. It does not wait."""
        write = self._last_write
        return write is None or (write.done() and write.exception() is None)

    def subscribe(self, listener: StoreListener) -> None:
        self._listeners.append(listener)

    def run(
        self,
        action: Callable[Concatenate[Database, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Future[Result]:
        return self.run_for("", lambda database: action(database, *arguments, **keywords))

    def run_on_each(self, action: Callable[[Database], list[Result]]) -> Future[list[Result]]:
        """Runs an action on the private chats and then the stored ones, and joins the results."""
        return self.run(
            lambda stored: [r for each in self._all_databases(stored) for r in action(each)]
        )

    def run_for(self, chat_id: str, action: Callable[[Database], Result]) -> Future[Result]:
        return self._thread.submit(self._use, chat_id, action)

    def maintain(self, action: Callable[[Database], Result]) -> Future[Result]:
        """Runs slow work on the upkeep thread, once all that has been queued so far is done."""
        ready = self.run(lambda database: None)

        def when_ready() -> Result:
            ready.result()
            return self._maintain(action)

        return self._upkeep.submit(when_ready)

    def note_change(self) -> None:
        """Notes a change that upkeep has made, so that it is backed up."""
        self._thread.submit(self._note_change)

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

    def set_hidden(self, chat_id: str, is_hidden: bool) -> Future[None]:
        def hide(database: Database) -> None:
            set_deleted(database, chat_id, is_hidden)
            self._note_change(chat_id, Change({"deleted": time.time() if is_hidden else 0}))
            if not (is_hidden or is_private(chat_id)):
                self._back_up()  # The last backup may have it as deleted.

        return self.run_for(chat_id, hide)

    def erase(self, chosen: erasing.Selection) -> Future[None]:
        """Removes every byte of some hidden chats, and finishes any erase that was cut short."""

        def remove_rows(database: Database) -> None:
            for chat_id, attachment_ids in erasing.remove_rows(database, chosen):
                self._schedule.forget(chat_id)
                if not is_private(chat_id):
                    # The backups have it until they are replaced.
                    self._schedule.note_change(chat_id, Change({"deleted": LONG_AGO}))
                self._report(ChatErased(chat_id, tuple(attachment_ids)))

        def erase_stored(database: Database) -> None:
            remove_rows(database)
            changes = self._schedule.changes
            self._report_put_back(erasing.remove_traces(database))
            self._schedule.note_backup(changes)

        if private_id := next(filter(is_private, chosen.chat_ids), None):
            self.run_for(private_id, remove_rows)
        return self._maintain_if(self.run(erasing.has_work, chosen), erase_stored)

    def check_against_backup(self) -> Future[None]:
        """Puts back any chats that the newest backup has and the store has lost."""

        def put_back(database: Database) -> None:
            count = backups.put_back_lost_chats(database, backups.existing(self._path))
            self._report_put_back(count)

        return self._maintain_if(self.run(backups.is_newest_ahead), put_back)

    def index_old_documents(self) -> Future[None]:
        """Makes the documents of an older release searchable. What is left is done next time."""

        def index(database: Database) -> None:
            for key in unsearched_keys(database):
                if not self._is_closing:
                    make_searchable(database, key)

        return self._maintain_if(self.run(lambda stored: bool(unsearched_keys(stored))), index)

    def erase_quotes(self, folder: RememberedFolder) -> Future[list[str]]:
        """Takes a folder's words out of every reply and every backup, and lists those chats."""

        def erase_stored() -> list[str]:
            chat_ids = erased.result()
            if not all(map(is_private, chat_ids)):
                for chat_id in chat_ids:
                    self._schedule.forget(chat_id)
                self._report_put_back(self._maintain(erasing.remove_traces))
            return chat_ids

        self.flush()
        erased = self.run_on_each(partial(quotes.remove, folder=folder))
        return self._upkeep.submit(erase_stored)

    def load(self, chat_id: str) -> tuple[Chat, list[Message]] | None:
        """Loads a chat as it stands, with any changes that the disk has so far refused."""
        return self.run_for(chat_id, lambda database: self._load(database, chat_id)).result()

    def document(self, document_id: str) -> StoredDocument | None:
        def find(database: Database) -> StoredDocument | None:
            waiting = (change.documents.get(document_id) for change in self._unsaved.values())
            stored = (load_document(each, document_id) for each in self._all_databases(database))
            return next(filter(None, chain(waiting, stored)), None)

        return self.run(find).result()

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
        wait([self.flush()])
        self._is_closing = True
        self._upkeep.shutdown()
        self._thread.submit(self._close_databases)
        self._thread.shutdown()

    def _close_databases(self) -> None:
        try:
            self._file.use(lambda database: None)
            self._write()
            if self._schedule.is_due_on_closing:
                self._file.use(
                    partial(self._under_backup_lock, self._rotate_backups, wait_s=_CLOSING_WAIT_S)
                )
        except UserError as error:
            _log.warning("No backup was made: %s", error.happened)
        finally:
            self._file.close()
            if self._private:
                self._private.close()

    def _all_databases(self, stored: Database) -> list[Database]:
        return [*filter(None, [self._private]), stored]

    def _use(self, chat_id: str, action: Callable[[Database], Result]) -> Result:
        if not is_private(chat_id):
            return self._file.use(action)
        self._private = self._private or Database(IN_MEMORY)
        return action(self._private)

    def _maintain(self, action: Callable[[Database], Result]) -> Result:
        if self._file.is_exclusive:
            return self.run(partial(self._under_backup_lock, action)).result()
        try:
            return self._on_own_connection(action)
        except DamagedStoreError:
            self.run(lambda database: None).result()  # That mends or restores it.
            self.flush().result()
            return self._on_own_connection(action)

    def _on_own_connection(self, action: Callable[[Database], Result]) -> Result:
        with backups.alone(self._path), closing(Database.existing(self._path)) as database:
            return action(database)

    def _maintain_if(
        self, is_needed: Future[bool], action: Callable[[Database], None]
    ) -> Future[None]:
        return self._upkeep.submit(lambda: self._maintain(action) if is_needed.result() else None)

    def _under_backup_lock(
        self, action: Callable[[Database], Result], database: Database, wait_s: float = -1
    ) -> Result:
        with backups.alone(self._path, wait_s):
            return action(database)

    def _load(self, database: Database, chat_id: str) -> tuple[Chat, list[Message]] | None:
        found, unsaved = load_chat(database, chat_id), self._unsaved.get(chat_id)
        if unsaved is None or is_erased(database, chat_id):
            return found
        chat, stored = found or (Chat(id=chat_id), [])
        messages = {message.id: message for message in stored} | unsaved.messages
        return (
            chat_from_columns(chat_id, chat_columns(chat) | unsaved.columns),
            [message for message in messages.values() if message.id not in unsaved.removed],
        )

    def _write(self) -> None:
        while self._unsaved:
            # Private ones first: a full disk is nothing to them.
            chat_id = max(self._unsaved, key=is_private)
            self._use(chat_id, partial(self._write_chat, chat_id))

    def _write_chat(self, chat_id: str, database: Database) -> None:
        is_saved = save_changes(database, chat_id, self._unsaved[chat_id])
        change = self._unsaved.pop(chat_id)
        if is_saved:
            self._note_change(chat_id, change)
        else:
            self._schedule.forget(chat_id)
            self._report(ChangeRefused(chat_id, change))

    def _note_change(self, chat_id: str = "", change: Change | None = None) -> None:
        if not is_private(chat_id):
            self._schedule.note_change(chat_id, change)
            if self._schedule.take_turn():
                self._back_up()

    def _back_up(self) -> None:
        def log_failure(done: Future[None]) -> None:
            if error := done.exception():
                _log.warning("No backup was made", exc_info=error)

        if not self._is_closing:
            self.maintain(self._rotate_backups).add_done_callback(log_failure)

    def _rotate_backups(self, database: Database) -> None:
        changes = self._schedule.changes
        self._report_put_back(backups.rotate(database))
        self._schedule.note_backup(changes)

    def _recent_messages(self) -> list[tuple[str, str]]:
        recent = self._schedule.recent_changes().items()
        return [(chat, id_) for chat, each in recent for id_ in each.messages.keys() - each.removed]

    def _on_recovered(self, database: Database, recovery: Recovery) -> None:
        """Writes again what this process has saved since the last backup."""
        for chat_id, recent in self._schedule.recent_changes().items():
            again = Change()
            again.absorb(recent)
            if is_ancestor_of_leaf(database, chat_id, again.columns.get("leaf_id")):
                del again.columns["leaf_id"]  # Another process has gone on from there.
            again.absorb(self._unsaved.get(chat_id, Change()))
            self._unsaved[chat_id] = again
        self._schedule.note_change()
        if not self._is_closing:
            self.flush()
            self._back_up()
        self._report(recovery)

    def _report_put_back(self, count: int) -> None:
        if count:
            self._report(Recovery(put_back=count))

    def _report(self, event: StoreEvent) -> None:
        for listener in self._listeners:
            listener(event)
