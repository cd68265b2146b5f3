"""Defines the records of attached files and citations. They are frozen, for threads to share."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from hearthside.domain.ids import new_id
from hearthside.domain.parts import Part
from hearthside.domain.recordings import Recording

# The kinds of document that a summary has a shape for. A single mail counts as a thread.
Genre = Literal["contract", "policy", "thread", "meeting", "report", "table", "general"]
# The place of a `Gap` that is all of a file.
WHOLE_FILE = "whole file"


@dataclass(frozen=True)
class Gap:
    """Names a part of a file that could not be read."""

    file: str
    place: str
    reason: str


@dataclass(frozen=True)
class Attachment:
    """Describes a file as its card shows it. Its text is a `StoredDocument` with the same id."""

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
    genre: Genre = "general"
    # It is an invoice or a receipt, of which a pile is best made into a table.
    is_bill: bool = False
    # It is a transcript that Hearthside made, and whether that was stopped before the end.
    is_recording: bool = False
    is_unfinished: bool = False


@dataclass(frozen=True)
class StoredDocument:
    """Carries an attachment's text to and from the store, which keeps equal content once."""

    # The attachment's id and name.
    id: str
    name: str
    parts: tuple[Part, ...]
    # The file itself: for the pictures of its pages, or to be saved with new wording.
    original: bytes | Path | None = None
    # Of the bytes that the text was read from. It is needed only to save an original.
    original_sha256: str = ""
    recording: Recording | None = None


@dataclass(frozen=True)
class Source:
    """Quotes the words of a document that a reply rests on."""

    file: str
    place: str
    quote: str
    # The document's id, which of its parts, and where in that part's text the quote starts.
    document: str
    part: int
    start: int
