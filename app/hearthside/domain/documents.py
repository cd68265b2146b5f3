"""The records of attached files and of citations. All are frozen, so threads can share them."""

from dataclasses import dataclass, field
from pathlib import Path

from hearthside.domain.ids import new_id


@dataclass(frozen=True)
class Gap:
    """A part of a file that could not be read."""

    file: str
    place: str
    reason: str


@dataclass(frozen=True)
class Attachment:
    """A file as its card shows it. Its text is a `StoredDocument` with the same id."""

    name: str
    # Such as "24 pages" or "12 slides".
    extent: str = ""
    words: int = 0
    tokens: int = 0
    unread: tuple[Gap, ...] = ()
    notes: tuple[str, ...] = ()
    # False if none of it could be read; `unread` then says why.
    has_text: bool = True
    id: str = field(default_factory=new_id)


@dataclass(frozen=True)
class StoredDocument:
    id: str
    name: str
    # Each is a place and its text.
    parts: tuple[tuple[str, str], ...]
    # A PDF itself, for the pictures of its pages.
    original: bytes | Path | None = None


@dataclass(frozen=True)
class Source:
    file: str
    place: str
    quote: str
    # The document's id, which of its parts, and where in that part's text the quote starts.
    document: str
    part: int
    start: int
