"""Reads EPUB with anydoc, which never goes online."""

from collections.abc import Iterator, Sequence

import anydoc

from hearthside.common.errors import DocumentError
from hearthside.documents.document import Finding
from hearthside.documents.outline import (
    Block,
    Grid,
    Heading,
    by_headings,
    part_of,
    struck_out,
    text_of,
)
from hearthside.documents.readers.embedded import SMALLEST_PICTURE_BYTES, unread_pictures
from hearthside.documents.readers.numbering import list_marker
from hearthside.documents.readers.office.content import link_lines
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Region
from hearthside.domain.parts import Part


def read_epub(file: SourceFile) -> Iterator[Finding]:
    try:
        document = anydoc.to_document(file.data, "epub")
    except anydoc.EncryptedError as error:
        raise DocumentError(
            f"{file.name} is locked.", "Use a copy that is not protected."
        ) from error
    except anydoc.ResourceLimitError as error:
        raise DocumentError(f"{file.name} is too complex to read.", "Save it as a PDF.") from error
    walker = _Walker({note.id: number for number, note in enumerate(document.notes, 1)})
    yield from by_headings(walker.blocks(document.blocks))
    notes = (f"[note {at}] {walker.text(note.blocks)}" for at, note in enumerate(document.notes, 1))
    yield Part(Region("notes and comments"), "\n".join(notes))
    yield part_of(Region("link addresses"), dict.fromkeys(walker.links))
    sizes = (len(asset.data) for asset in document.assets)
    yield from unread_pictures(sum(size >= SMALLEST_PICTURE_BYTES for size in sizes))


class _Walker:
    def __init__(self, note_numbers: dict[str, int]) -> None:
        self._note_numbers = note_numbers
        self.links: list[str] = []

    def text(self, blocks: Sequence[anydoc.Block]) -> str:
        return "\n".join(map(text_of, self.blocks(blocks)))

    def blocks(self, blocks: Sequence[anydoc.Block]) -> Iterator[Block]:
        for block in blocks:
            if block.kind == "heading":
                yield Heading(self._inline(block.content))
            elif block.list:
                for number, item in enumerate(block.list.items, block.list.start):
                    marker = item.marker_label or list_marker(block.list.marker, number)
                    only_nests = bool(item.blocks and item.blocks[0].list)
                    yield ("" if only_nests else f"{marker} ") + self.text(item.blocks)
            elif block.table:
                rows = [[s.cell.blocks if s.cell else [] for s in row] for row in block.table.grid]
                if block.table.kind == "layout":
                    yield from self.blocks([each for row in rows for cell in row for each in cell])
                else:
                    yield Grid([list(map(self.text, row)) for row in rows])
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
            elif span.target and span.target.kind == "external":
                text += (words := self._inline(span.content))
                self.links += link_lines(words, span.target.value)
            elif span.text and span.style and span.style.strike:
                text += struck_out(span.text)
            else:
                text += span.text or self._inline(span.content)
        return text
