"""Lists a document's lines in an order that does not depend on its format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz

from hearthside.documents.document import Document
from hearthside.domain.locations import LINKS, MARGINS, NOTES, InPicture, Lines, Page, Section
from hearthside.domain.parts import Part
from hearthside.features.compare.furniture import margin_text, page_furniture

# A line that is shorter than this share of a full one was ended on purpose.
_FULL_LINE = 0.7
_NOTE_NUMBER = re.compile(r"\^?(?:\d{1,3}|[ivx]{1,4}\b)[.)]?[\s|]*")
# How much of a footnote's start is looked for on a page, and how alike that must be.
_NOTE_CHARACTERS, _LEAST_LIKENESS = 40, 70


@dataclass(slots=True)
class Line:
    part: int
    # Where it starts in the part's text.
    start: int
    text: str
    is_furniture: bool
    is_row: bool
    is_heading: bool
    # It may be only the rest of the line before.
    is_wrapped: bool = False
    # Where it starts in the text that is compared.
    offset: int = 0


def is_paged(document: Document) -> bool:
    return any(isinstance(part.location, Page) for part in document.parts)


def notes_of(document: Document) -> list[str]:
    text = "\n".join(part.text for part in document.parts if part.location == NOTES)
    return re.findall(r"(?m)^\[(?:end)?note \d+\] (.+)", text)


def lines_of(document: Document, other: Document) -> list[Line]:
    lines = list(_as_read(document, other))
    if is_paged(document) and (notes := notes_of(other)):
        lines = _with_footnotes_last(lines, notes)
    widths = [_full_width(part) for part in document.parts]
    was_full = False
    for line in lines:
        if not line.is_furniture:
            width = None if line.is_row else widths[line.part]
            follows_gap = document.parts[line.part].text[line.start - 2 : line.start] == "\n\n"
            line.is_wrapped = was_full and width is not None and not follows_gap
            was_full = width is not None and len(line.text) >= width * _FULL_LINE
    return lines


def _as_read(document: Document, other: Document) -> Iterator[Line]:
    furniture = page_furniture(document, margin_text(other))
    # A PDF does not give its links' addresses, nor its pictures as a Word file does.
    is_like_other = is_paged(document) == is_paged(other)
    for index, part in enumerate(document.parts):
        is_extra = part.location == LINKS or isinstance(part.location, InPicture)
        if part.location == MARGINS or (is_extra and not is_like_other):
            continue
        rows = {at for table in part.tables for at in range(table.first, table.first + table.count)}
        start = 0
        for at, text in enumerate(part.text.split("\n")):
            if text.strip():
                is_heading = at == 0 and isinstance(part.location, Section)
                is_furniture = (index, at) in furniture
                yield Line(index, start, text.rstrip(), is_furniture, at in rows, is_heading)
            start += len(text) + 1


def _with_footnotes_last(lines: list[Line], notes: list[str]) -> list[Line]:
    """Takes the footnotes off their pages, since a Word file is read with them at its end."""
    body: list[Line] = []
    footnotes: list[Line] = []
    starts = [note[:_NOTE_CHARACTERS] for note in notes]
    for _, page in groupby(lines, lambda line: line.part):
        has_begun = False
        for line in page:
            if not line.is_furniture and (number := _NOTE_NUMBER.match(line.text)):
                words = line.text[number.end() :]
                if any(fuzz.ratio(words[:_NOTE_CHARACTERS], s) >= _LEAST_LIKENESS for s in starts):
                    has_begun = True
                    line.start, line.text, line.is_row = line.start + number.end(), words, False
            (footnotes if has_begun and not line.is_furniture else body).append(line)
    return body + footnotes


def _full_width(part: Part) -> int | None:
    """Returns the length of a line that fills the page, or None if lines are whole paragraphs."""
    location = part.location.innermost
    if not isinstance(location, Page | Lines):
        return None
    lengths = sorted(map(len, part.text.split("\n")))
    width = lengths[len(lengths) * 4 // 5]
    return width if isinstance(location, Page) or 50 <= width <= 130 else None
