"""Describes a document as text, and sets the limits that hold for every format."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.other_formats import ADVICE_BY_SUFFIX
from hearthside.documents.recording_files import is_recording
from hearthside.domain.locations import Location
from hearthside.domain.parts import Part

MOST_BYTES = 200 * 2**20
MOST_FILES = 500
# How many emails a file may be inside.
_DEEPEST = 8

# Chinese and Japanese put no spaces between words, so each character counts, as it does in Word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{UNSPACED}]|[^\\W{UNSPACED}][^\\s{UNSPACED}]*")


@dataclass(frozen=True)
class Unread:
    """Names something in a document that could not be read, and says why."""

    location: Location
    reason: str

    @property
    def place(self) -> str:
        return self.location.label


@dataclass(frozen=True)
class Note:
    """Tells the user of a guess that was made in reading."""

    text: str


# It is stored and compared, so it stays in English until `shown_note`.
SCANNED = Note("It has scanned pages. Only their words were read, and some may be misread.")

Finding = Part | Unread | Note


@dataclass(frozen=True)
class Document:
    name: str
    parts: tuple[Part, ...]
    unread: tuple[Unread, ...] = ()
    notes: tuple[Note, ...] = ()
    # Whether the file that was just read is itself worth keeping: see `Format.keeps_original`.
    keeps_original: bool = False

    @property
    def words(self) -> int:
        return sum(count_words(part.text) for part in self.parts)


Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Picture:
    png: bytes
    # Left, top, right and bottom, as shares of the picture's width and height.
    boxes: tuple[Box, ...]


def shown_note(text: str) -> str:
    """Returns a note's text in the window's language."""
    if text == SCANNED.text:
        return tr("It has scanned pages. Only their words were read, and some may be misread.")
    return text


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def check_size(name: str, byte_count: int, most_bytes: int = MOST_BYTES) -> None:
    if byte_count == 0:
        raise DocumentError(
            tr("{name} is empty.", name=name), tr("Check that it was saved or downloaded in full.")
        )
    if byte_count <= most_bytes:
        return
    suffix = PurePath(name).suffix.lower()
    remedy = tr("Split it, or save it again without its pictures.")
    if is_refused_by_name(name):  # A smaller one would not be read either.
        raise unsupported(name)
    if suffix == ".mbox":
        remedy = tr("Move the messages that you need into a folder of their own, and export that.")
    raise DocumentError(
        tr(
            "{name} is too large: the limit is {megabytes} MB.",
            name=name,
            megabytes=most_bytes // 2**20,
        ),
        remedy,
    )


def check_depth(depth: int) -> None:
    if depth > _DEEPEST:
        raise DocumentError(tr("It is inside too many other emails."), tr("Save it, and add it."))


def damaged(name: str) -> DocumentError:
    return DocumentError(
        tr("{name} is damaged or cut short.", name=name),
        tr("Get a fresh copy, or open it in its own program and save it again."),
    )


def is_refused_by_name(name: str) -> bool:
    return PurePath(name).suffix.lower() in ADVICE_BY_SUFFIX or is_recording(name, b"")


def unsupported(name: str) -> DocumentError:
    if is_recording(name, b""):
        return DocumentError(
            tr(
                "{name} is a recording, which is transcribed only when it is added by itself.",
                name=name,
            ),
            tr("Drop it on a chat. If it is inside an email, save it first."),
        )
    if known := ADVICE_BY_SUFFIX.get(PurePath(name).suffix.lower()):
        happened, advice = known
        return DocumentError(happened(name), advice)
    return DocumentError(
        tr("{name} is not a kind of file that Hearthside can read.", name=name),
        tr("Open it in its own program, save or print it as a PDF, and add that file."),
    )
