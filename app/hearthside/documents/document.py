"""A document as text, and the limits on what is read."""

import re
from dataclasses import dataclass

from hearthside.common.errors import DocumentError

MOST_BYTES = 200 * 2**20
MOST_PAGES = 2000
MOST_FILES = 500

# Chinese and Japanese put no spaces between words, so each character counts, as it does in Word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{UNSPACED}]|[^\\W{UNSPACED}][^\\s{UNSPACED}]*")


@dataclass(frozen=True)
class Part:
    # Where a person would look for it: "p. 4", "slide 2", "Budget!A1:F30", or a heading.
    place: str
    text: str


@dataclass(frozen=True)
class Unread:
    place: str
    reason: str


@dataclass(frozen=True)
class Note:
    """Something that was read, but on a guess that the user should know of."""

    text: str


Finding = Part | Unread | Note


@dataclass(frozen=True)
class Document:
    name: str
    parts: tuple[Part, ...]
    unread: tuple[Unread, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def words(self) -> int:
        return sum(count_words(part.text) for part in self.parts)


Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Picture:
    png: bytes
    # Left, top, right and bottom, as shares of the picture's width and height.
    boxes: tuple[Box, ...]


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def check_size(name: str, byte_count: int) -> None:
    if byte_count == 0:
        raise DocumentError(f"{name} is empty.", "Check that it was saved or downloaded in full.")
    if byte_count > MOST_BYTES:
        raise DocumentError(
            f"{name} is too large: the limit is {MOST_BYTES // 2**20} MB.",
            "Split it, or save it again without its pictures.",
        )


def check_pages(name: str, count: int) -> None:
    if count > MOST_PAGES:
        raise DocumentError(
            f"{name} has {count:,} pages, and the limit is {MOST_PAGES:,}.",
            "Split it into smaller files.",
        )


def damaged(name: str) -> DocumentError:
    return DocumentError(
        f"{name} is damaged or cut short.",
        "Get a fresh copy, or open it in its own program and save it again.",
    )


def is_pdf(data: bytes) -> bool:
    """A PDF may start after some junk, but a text may also mention one."""
    return data.startswith(b"%PDF-") or (b"%PDF-" in data[:1024] and b"startxref" in data[-2048:])
