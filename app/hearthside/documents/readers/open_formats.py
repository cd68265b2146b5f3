"""OpenDocument text and slides, RTF and EPUB, through anydoc's tree, which never goes online."""

from collections.abc import Iterator, Sequence
from typing import Literal

import anydoc

from hearthside.documents.document import Finding, Part, Unread
from hearthside.documents.outline import Heading, by_headings, table_row
from hearthside.documents.readers.embedded import SMALLEST_PICTURE_BYTES, unread_pictures
from hearthside.documents.readers.numbering import list_marker
from hearthside.errors import DocumentError


def read_open_format(
    name: str, data: bytes, kind: Literal["odt", "odp", "rtf", "epub"]
) -> Iterator[Finding]:
    try:
        document = anydoc.to_document(data, kind)
    except anydoc.EncryptedError as error:
        raise DocumentError(f"{name} is locked.", "Use a copy that is not protected.") from error
    except anydoc.ResourceLimitError as error:
        raise DocumentError(f"{name} is too complex to read.", "Save it as a PDF.") from error
    walker = _Walker({note.id: number for number, note in enumerate(document.notes, 1)})
    yield from by_headings(walker.blocks(document.blocks))
    notes = (f"[note {at}] {walker.text(note.blocks)}" for at, note in enumerate(document.notes, 1))
    yield Part("notes and comments", "\n".join(notes))
    if kind == "rtf" and not data.rstrip(b"\0\r\n\t ").endswith(b"}"):
        yield Unread("the end", "The file is cut short.")
    yield from unread_pictures(sum(len(a.data) >= SMALLEST_PICTURE_BYTES for a in document.assets))


class _Walker:
    def __init__(self, note_numbers: dict[str, int]) -> None:
        self._note_numbers = note_numbers

    def text(self, blocks: Sequence[anydoc.Block]) -> str:
        return "\n".join(b if isinstance(b, str) else b.text for b in self.blocks(blocks))

    def blocks(self, blocks: Sequence[anydoc.Block]) -> Iterator[str | Heading]:
        for block in blocks:
            if block.kind == "heading":
                yield Heading(self._inline(block.content))
            elif block.list:
                for number, item in enumerate(block.list.items, block.list.start):
                    marker = item.marker_label or list_marker(block.list.marker, number)
                    yield f"{marker} {self.text(item.blocks)}"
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
            else:
                text += span.text or self._inline(span.content)
        return text
