"""Fetches what the document viewer shows, on a thread of its own."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import DocumentCache, is_office_file
from hearthside.common.errors import CancelledError, UserError
from hearthside.documents.document import Document, Picture

if TYPE_CHECKING:
    from hearthside.documents.reader import DocumentReader


@dataclass(frozen=True)
class ViewedDocument:
    document: Document
    has_pictures: bool


class PageRenderer:
    """Loads documents and draws their pages. Each request gives up any unfinished picture."""

    def __init__(self, documents: DocumentCache) -> None:
        self._documents = documents
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="viewer")
        self._reader: DocumentReader | None = None
        self._latest = object()

    def document(self, document_id: str) -> Future[ViewedDocument]:
        def load() -> ViewedDocument:
            path, _ = self._documents.original(document_id)
            has_pictures = path is not None and not is_office_file(path)
            return ViewedDocument(self._documents.document(document_id), has_pictures)

        self._latest = object()
        return self._thread.submit(load)

    def picture(
        self, document_id: str, page: int, width: int, quotes: Sequence[str], ocr: bool = False
    ) -> Future[Picture | UserError | None]:
        """Draws a page with its quotes marked. The result is None if it was given up."""
        request = self._latest = object()

        def draw() -> Picture | UserError | None:
            from hearthside.documents.reader import DocumentReader, load_file

            path, password = self._documents.original(document_id)
            if path is None or request is not self._latest:
                return None
            self._reader = self._reader or DocumentReader()
            try:
                return self._reader.picture(
                    load_file(path),
                    password,
                    page,
                    width,
                    quotes,
                    ocr,
                    # Giving up costs a new process, which only OCR is slow enough to be worth.
                    cancelled=lambda: ocr and request is not self._latest,
                )
            except CancelledError:
                return None
            except UserError as error:
                return error

        return self._thread.submit(draw)

    def rest(self) -> None:
        """Ends the child process, until a picture is next wanted."""
        self._latest = object()
        self._thread.submit(lambda: self._reader.close() if self._reader else None)

    def close(self) -> None:
        self.rest()
        self._thread.shutdown()
