"""Reads OpenDocument text and slides, RTF and EPUB with anydoc, which never goes online."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, cast

import anydoc

from hearthside.common.errors import DocumentError
from hearthside.documents.document import Finding, Note, Unread
from hearthside.documents.outline import Heading, by_headings, struck_out, table_row, text_of
from hearthside.documents.readers import repairs
from hearthside.documents.readers.embedded import (
    SMALLEST_PICTURE_BYTES,
    unread_members,
    unread_pictures,
)
from hearthside.documents.readers.numbering import list_marker
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Region, Slide
from hearthside.domain.parts import Part

# A list that goes on at an inner level, which the parser counts as a new outer item.
_RESUMED_INSIDE = re.compile(rb"text:continue-[^>]*><text:list-item[^>]*><text:list[ >]")


def read_open_format(file: SourceFile) -> Iterator[Finding]:
    data = file.data
    kind = cast(Literal["odt", "odp", "rtf", "epub"], file.format)
    is_open_document = kind in ("odt", "odp")
    repaired = repairs.repaired_rtf(data) if kind == "rtf" else data
    if is_open_document:
        repaired = repairs.repaired_open_document(data)
    try:
        document = anydoc.to_document(repaired, kind)
    except anydoc.EncryptedError as error:
        raise DocumentError(
            f"{file.name} is locked.", "Use a copy that is not protected."
        ) from error
    except anydoc.ResourceLimitError as error:
        raise DocumentError(f"{file.name} is too complex to read.", "Save it as a PDF.") from error
    walker = _Walker({note.id: number for number, note in enumerate(document.notes, 1)})
    yield from (_by_slides if kind == "odp" else by_headings)(walker.blocks(document.blocks))
    notes = (f"[note {at}] {walker.text(note.blocks)}" for at, note in enumerate(document.notes, 1))
    yield Part(Region("notes and comments"), "\n".join(notes))
    if kind == "rtf" and not data.rstrip(b"\0\r\n\t ").endswith(b"}"):
        yield Unread(Region("the end"), "The file is cut short.")
    if not is_open_document:
        sizes = (len(asset.data) for asset in document.assets)
        yield from unread_pictures(sum(size >= SMALLEST_PICTURE_BYTES for size in sizes))
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        yield from unread_members(archive)
        if _RESUMED_INSIDE.search(archive.read("content.xml")):
            yield Note(
                "The numbers of clauses may be wrong here: a PDF of it would have them right."
            )


def _by_slides(blocks: Iterable[str | Heading]) -> Iterator[Part]:
    slides: dict[Slide, list[str]] = {}
    number = 0
    place = Slide(1)
    title: list[str] = []
    for block in blocks:
        if isinstance(block, Heading):
            title.append(block.text)  # The parser puts it ahead of its slide's mark.
        elif block == repairs.SLIDE_MARK:
            number += 1
            place = Slide(number)
            slides[place] = title
            title = []
        elif block == repairs.NOTES_MARK:
            place = Slide(number, is_notes=True)
        else:
            slides.setdefault(place, []).extend([*title, block])
            title = []
    slides.setdefault(place, []).extend(title)
    return (Part(place, "\n".join(texts)) for place, texts in slides.items())


class _Walker:
    def __init__(self, note_numbers: dict[str, int]) -> None:
        self._note_numbers = note_numbers

    def text(self, blocks: Sequence[anydoc.Block]) -> str:
        return "\n".join(map(text_of, self.blocks(blocks)))

    def blocks(self, blocks: Sequence[anydoc.Block]) -> Iterator[str | Heading]:
        for block in blocks:
            if block.kind == "heading":
                yield Heading(self._inline(block.content))
            elif block.list:
                for number, item in enumerate(block.list.items, block.list.start):
                    marker = item.marker_label or list_marker(block.list.marker, number)
                    only_nests = bool(item.blocks and item.blocks[0].list)
                    yield ("" if only_nests else f"{marker} ") + self.text(item.blocks)
            elif block.table:
                for row in block.table.grid:
                    cells = [slot.cell.blocks if slot.cell else [] for slot in row]
                    if block.table.kind == "layout":
                        yield from self.blocks([each for cell in cells for each in cell])
                    else:
                        yield table_row(map(self.text, cells))
            elif block.blocks:
                yield from self.blocks(block.blocks)
            else:
                yield block.text or self._inline(block.content)

    def _inline(self, spans: Sequence[anydoc.Inline] | None) -> str:
        text = ""
        for span in spans or ():
            if span.kind == "note_ref":
                text += f" [note {self._note_numbers.get(span.note_id or '', '?')}]"
            elif span.kind == "line_break":
                text += "\n"
            elif span.kind == "checkbox":
                text += "☒ " if span.checked else "☐ "
            elif span.text and span.style and span.style.strike:
                text += struck_out(span.text)
            else:
                text += span.text or self._inline(span.content)
        return text
