"""Fetches what the document viewer shows, on a thread of its own."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import DocumentCache, is_office_file
from hearthside.common.errors import CancelledError, UserError
from hearthside.documents.document import Document, Picture
from hearthside.domain.documents import Source
from hearthside.domain.folders import in_a_folder
from hearthside.domain.locations import Region
from hearthside.domain.parts import Part
from hearthside.folder_index.library import FileState
from hearthside.folder_index.updating import PICTURE_SUFFIXES

if TYPE_CHECKING:
    from hearthside.documents.reader import DocumentReader


@dataclass(frozen=True)
class ViewedDocument:
    document: Document
    has_pictures: bool
    # The quotes, as they lie in that document.
    cited: Sequence[Source] = ()
    # For a remembered folder's file: how it stands now.
    now: FileState | None = None


class PageRenderer:
    """Loads documents and draws their pages. Each request gives up any unfinished picture."""

    def __init__(self, documents: DocumentCache) -> None:
        self._documents = documents
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="viewer")
        self._reader: DocumentReader | None = None
        self._latest = object()

    def document(self, document_id: str, cited: Sequence[Source] = ()) -> Future[ViewedDocument]:
        def load() -> ViewedDocument:
            if in_a_folder(document_id):
                return self._from_a_folder(document_id, cited)
            path, _ = self._documents.original(document_id)
            has_pictures = path is not None and not is_office_file(path)
            return ViewedDocument(self._documents.document(document_id), has_pictures, cited)

        self._latest = object()
        return self._thread.submit(load)

    def _from_a_folder(self, document_id: str, cited: Sequence[Source]) -> ViewedDocument:
        """The index has only a file's latest text, so an older one is shown by its quotes."""
        now = self._documents.remembered.state_of(document_id)
        if now.state in ("same", "out of reach") or not cited:
            document = self._documents.document(document_id)
            is_paged = now.path and now.path.suffix.lower() in (".pdf", *PICTURE_SUFFIXES)
            return ViewedDocument(document, bool(now.is_at_hand and is_paged), cited, now)
        parts = tuple(Part(Region(each.place), each.quote) for each in cited)
        quotes = [replace(each, part=at, start=0) for at, each in enumerate(cited)]
        return ViewedDocument(Document(cited[0].file, parts), False, quotes, now)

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
