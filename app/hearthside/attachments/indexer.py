"""Indexes chats' documents by meaning, in the background, and keeps what it has indexed."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import AnalyzedDocument, DocumentCache
from hearthside.common.cancellation import cancel_scope
from hearthside.common.errors import CancelledError, ModelError, UserError
from hearthside.common.priority import lower_this_thread
from hearthside.domain.documents import Attachment
from hearthside.domain.encoders import Embedder, Encoders
from hearthside.domain.folders import in_a_folder
from hearthside.runtime import power
from hearthside.storage.store import Store
from hearthside.storage.vectors import load_vectors, save_vectors

# Imported when first needed: numpy would delay the window's start.
if TYPE_CHECKING:
    from hearthside.documents.analysis.finder import Finder
    from hearthside.documents.analysis.meaning import MeaningIndex

_log = logging.getLogger(__name__)


class Indexer:
    """Any thread may call it. With no embedding model, its finders go by keywords alone."""

    def __init__(self, documents: DocumentCache, encoders: Encoders, store: Store) -> None:
        self.encoders = encoders
        self._documents = documents
        self._store = store
        self._thread = ThreadPoolExecutor(1, "meaning", lower_this_thread)
        self._state = threading.Condition()
        # All by the attachment's id.
        self._indexes: dict[str, MeaningIndex] = {}
        self._queued: set[str] = set()
        self._saved: set[str] = set()
        self._pauses = 0

    def start(self, attachments: Iterable[Attachment]) -> None:
        """Queues files to be indexed, on one core and at a low priority."""
        with self._state:
            for attachment in attachments:
                if attachment.has_text and attachment.id not in self._queued:
                    self._queued.add(attachment.id)
                    with suppress(RuntimeError):  # The application is closing.
                        self._thread.submit(self._index_quietly, attachment)

    def stop(self, attachment_id: str) -> None:
        with self._state:
            self._queued.discard(attachment_id)
            self._saved.discard(attachment_id)
            self._indexes.pop(attachment_id, None)

    def pause(self) -> None:
        """Holds the background work until a `resume`, since even one busy core slows a reply."""
        with self._state:
            self._pauses += 1

    def resume(self) -> None:
        with self._state:
            self._pauses -= 1
            self._state.notify_all()

    def build(self, documents: Sequence[AnalyzedDocument], must_stop: Callable[[], bool]) -> None:
        """Does what is left of the indexing now, on all cores, until `must_stop`."""
        if embedder := self.encoders.embedder():
            self.pause()
            try:
                for document in documents:
                    self._build(document, embedder, must_stop)
            except ModelError:
                pass  # The model is not given out again, and the search goes by keywords.
            finally:
                self.resume()

    def finder(self, documents: Sequence[AnalyzedDocument]) -> "Finder":
        """Returns a finder that uses the meaning of as much as has been indexed so far."""
        from hearthside.documents.analysis.finder import Finder
        from hearthside.documents.analysis.genres.genre import genre_of

        keywords, embedder = self._documents.index(documents), self.encoders.embedder()
        if embedder is None:
            return Finder(keywords)
        meanings = [self._index_of(each, embedder) for each in documents]
        has_contract = any(genre_of(each.text) == "contract" for each in documents)
        return Finder(keywords, meanings, embedder, has_contract)

    def finished(self, document: AnalyzedDocument) -> "MeaningIndex | None":
        """Returns a document's index if that is whole. It never waits."""
        index = self._indexes.get(document.attachment.id)
        return index if index and index.is_built else None

    def forget(self) -> None:
        """Drops what is in memory after a chat is deleted. What is needed is loaded again."""
        with self._state:
            self._indexes.clear()
            self._queued.clear()
            self._saved.clear()
            self._state.notify_all()

    def close(self) -> None:
        self.forget()
        self._thread.shutdown(cancel_futures=True)

    def _index_quietly(self, attachment: Attachment) -> None:
        def is_unwanted() -> bool:
            return attachment.id not in self._queued

        def wait_for_turn() -> bool:
            with self._state:
                self._state.wait_for(lambda: not self._pauses or is_unwanted())
            return is_unwanted()

        try:
            with cancel_scope(is_unwanted):
                may_run = not is_unwanted() and power.source() != "low"
                if may_run and (embedder := self.encoders.embedder()):
                    [document] = self._documents.open([attachment])
                    self._build(document, embedder, wait_for_turn, threads=1)
        except (CancelledError, UserError):
            pass  # A question about the file will meet the same fault, and can report it.
        except Exception:
            _log.exception("Indexing a file failed")
        self._queued.discard(attachment.id)

    def _build(
        self,
        document: AnalyzedDocument,
        embedder: Embedder,
        must_stop: Callable[[], bool],
        threads: int | None = None,
    ) -> None:
        index, attachment_id = self._index_of(document, embedder), document.attachment.id
        index.build(embedder, must_stop, threads)
        if not (index.is_built and index.passages) or attachment_id in self._saved:
            return
        if file_id := in_a_folder(attachment_id):
            from hearthside.folder_index import signs

            folder = self._documents.remembered.index_of(file_id)
            with suppress(UserError, CancelledError):
                if folder and not folder.vectors(file_id.version, index.digest):
                    signs.save_vectors(folder, file_id.version, index, embedder)
                self._saved.add(attachment_id)
        else:
            save = partial(
                save_vectors, attachment_id=attachment_id, digest=index.digest, data=index.packed()
            )
            # A full disk costs only the time to index it again.
            with suppress(UserError):
                if self._store.run_on_each(save).result():
                    self._saved.add(attachment_id)

    def _index_of(self, document: AnalyzedDocument, embedder: Embedder) -> "MeaningIndex":
        from hearthside.documents.analysis.meaning import MeaningIndex

        index = self._indexes.get(document.attachment.id)
        if index and index.model_id == embedder.id and index.text is document.text:
            return index
        fresh = MeaningIndex(document.text, embedder.id)
        for packed in filter(None, self._stored_vectors(document.attachment.id, fresh.digest)):
            fresh.unpack(packed)
        with self._state:
            # An index holds its text, which must not outlive its place in the cache.
            held = self._indexes.items()
            self._indexes = {id_: e for id_, e in held if self._documents.holds(id_, e.text)}
            latest = self._indexes.get(document.attachment.id)
            if latest is None or latest is index:
                latest = self._indexes[document.attachment.id] = fresh
        return latest

    def _stored_vectors(self, attachment_id: str, digest: str) -> list[bytes]:
        if not (file_id := in_a_folder(attachment_id)):
            return self._store.run_on_each(partial(load_vectors, digest=digest)).result()
        folder = self._documents.remembered.index_of(file_id)
        return folder.vectors(file_id.version, digest) if folder else []
