"""Keeps chats' documents in memory, analyzed and ready for use. Any thread may call it."""

import hashlib
import threading
from collections import Counter, OrderedDict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hearthside.attachments.transcripts import Transcripts
from hearthside.common.errors import DocumentError, file_errors
from hearthside.common.i18n import tr
from hearthside.documents.document import Document
from hearthside.documents.zip_files import ZIP_SIGNATURES
from hearthside.domain.documents import Attachment, Source, StoredDocument
from hearthside.domain.folders import in_a_folder
from hearthside.domain.messages import Message
from hearthside.folder_index.library import RememberedFolders
from hearthside.storage.documents import find_original
from hearthside.storage.events import ChatErased, StoreEvent
from hearthside.storage.store import Store

# Imported when first needed: compiling their patterns would delay the window's start.
if TYPE_CHECKING:
    from hearthside.documents.analysis.search import PassageIndex
    from hearthside.documents.analysis.sentences import Excerpt
    from hearthside.documents.analysis.text import Text

# Analysing takes a second for 150,000 words, and the result about 15 MB.
_KEPT_WORDS = 2_000_000
# A longer quote is no help in finding a point.
_LONGEST_QUOTE = 1200
_KEPT_INDEXES = 2


@dataclass(frozen=True)
class AnalyzedDocument:
    attachment: Attachment
    text: "Text"

    @property
    def name(self) -> str:
        return self.attachment.name

    def sources(self, sentences: Sequence[int]) -> tuple[Source, ...]:
        """Quotes some sentences. The quote that holds the first of them comes first."""
        excerpts = self.text.excerpts(sentences)
        if any(each.end - each.start > _LONGEST_QUOTE for each in excerpts):
            excerpts = [each for at in sorted(sentences) for each in self.text.excerpts([at])]
        part, start, _ = self.text.sentences[sentences[0]].excerpts[0]
        excerpts.sort(key=lambda each: not (each.part == part and each.start <= start < each.end))
        return tuple(map(self._source, excerpts))

    def _source(self, excerpt: "Excerpt") -> Source:
        part = self.text.document.parts[excerpt.part]
        quote = part.text[excerpt.start : excerpt.end]
        return Source(self.name, part.place, quote, self.attachment.id, excerpt.part, excerpt.start)


@dataclass(frozen=True)
class Files:
    """Holds the files that go with one message."""

    attachments: tuple[Attachment, ...] = ()
    # Their texts, unless the store has them already.
    unsaved: tuple[StoredDocument, ...] = ()


class DocumentCache:
    def __init__(self, store: Store, remembered: RememberedFolders) -> None:
        self._store = store
        self.remembered = remembered
        self.transcripts = Transcripts(store)
        self._lock = threading.RLock()
        # The least recently used comes first.
        self._texts: OrderedDict[str, Text] = OrderedDict()
        # How often each transcript has changed.
        self._changes: Counter[str] = Counter()
        # For showing a locked PDF's pages. They are never stored.
        self._passwords: dict[str, str] = {}
        # Where this run's Office files came from, and their hashes. A private chat stores no copy.
        self._office_files: dict[str, tuple[bytes | Path, str]] = {}
        # By their texts, since a transcript's changes under its id. The oldest comes first.
        self._indexes: dict[tuple[Text, ...], PassageIndex] = {}
        store.subscribe(self._on_store_event)

    def remember(self, document: AnalyzedDocument, password: str | None = None) -> None:
        with self._lock:
            if password:
                self._passwords[document.attachment.id] = password
            self._texts[document.attachment.id] = document.text
            self._texts.move_to_end(document.attachment.id)

    def remember_office_file(self, stored: StoredDocument) -> None:
        assert stored.original
        self._office_files[stored.id] = stored.original, stored.original_sha256

    def holds(self, attachment_id: str, text: "Text") -> bool:
        return self._texts.get(attachment_id) is text

    def open(
        self, attachments: Iterable[Attachment], unsaved: Sequence[StoredDocument] = ()
    ) -> list[AnalyzedDocument]:
        """Loads and analyzes the attachments that have text. It may take seconds."""
        from hearthside.documents.analysis.text import Text

        documents = []
        for attachment in attachments:
            if attachment.has_text:
                changes = self._changes[attachment.id]
                text = self._texts.get(attachment.id) or Text(self.document(attachment.id, unsaved))
                documents.append(AnalyzedDocument(attachment, text))
                with self._lock:
                    # A transcript that has changed meanwhile must not be replaced by this one.
                    if changes == self._changes[attachment.id]:
                        self.remember(documents[-1])
        with self._lock:
            # Never those in use, however large: the next keystroke would need them again.
            excess = sum(text.total_words for text in self._texts.values()) - _KEPT_WORDS
            while excess > 0 and len(self._texts) > len(documents):
                excess -= self._texts.popitem(last=False)[1].total_words
        return documents

    def document(self, document_id: str, unsaved: Sequence[StoredDocument] = ()) -> Document:
        if text := self._texts.get(document_id):
            return text.document
        if file_id := in_a_folder(document_id):
            return self.remembered.document(file_id)
        stored = next((each for each in unsaved if each.id == document_id), None)
        stored = stored or self._store.document(document_id)
        if stored is None:
            raise DocumentError(
                tr("This chat's copy of a document is gone."), tr("Add the file again.")
            )
        return Document(stored.name, stored.parts)

    def original(self, document_id: str) -> tuple[Path | None, str | None]:
        """Returns the stored copy of a file, and its password if it was given in this run."""
        if in_a_folder(document_id):
            now = self.remembered.state_of(document_id)
            return now.path if now.is_at_hand else None, None
        path = self._store.run(find_original, document_id).result()
        return path, self._passwords.get(document_id)

    def office_file(self, document_id: str) -> bytes | None:
        """Returns a Word, PowerPoint or Excel file as it was when added, if it is at hand."""
        with suppress(KeyError, OSError):
            source, sha256 = self._office_files[document_id]
            data = source if isinstance(source, bytes) else source.read_bytes()
            if hashlib.sha256(data).hexdigest() == sha256:
                return data
        path, _ = self.original(document_id)
        with file_errors(tr("Could not read this chat's copy of a document")):
            return path.read_bytes() if path and is_office_file(path) else None

    def index(self, documents: Sequence[AnalyzedDocument]) -> "PassageIndex":
        from hearthside.documents.analysis.search import PassageIndex

        texts = tuple(document.text for document in documents)
        with self._lock:
            index = self._indexes.pop(texts, None) or PassageIndex(list(texts))
            # That of all a chat's files is kept beside that of the one which a question names.
            self._indexes = dict([*self._indexes.items(), (texts, index)][-_KEPT_INDEXES:])
        return index

    def drop(self, attachment_id: str) -> None:
        """Forgets a transcript that has changed. The store must have been given the new one."""
        with self._lock:
            self._texts.pop(attachment_id, None)
            self._changes[attachment_id] += 1

    def forget(self) -> None:
        """Empties the cache after a chat is deleted. What is still needed is loaded again."""
        with self._lock:
            self._texts.clear()
            self._indexes = {}

    def _on_store_event(self, event: StoreEvent) -> None:
        # Not before the erase, since until then the deletion can be undone.
        for attachment_id in event.attachment_ids if isinstance(event, ChatErased) else ():
            self._passwords.pop(attachment_id, None)
            self._office_files.pop(attachment_id, None)


def is_office_file(original: Path) -> bool:
    """Tells a stored Word, PowerPoint or Excel file from a PDF or a picture."""
    with suppress(OSError), original.open("rb") as file:
        return file.read(4) in ZIP_SIGNATURES
    return False


def attachments_in(path: Iterable[Message]) -> tuple[Attachment, ...]:
    return tuple({each.id: each for message in path for each in message.attachments}.values())
