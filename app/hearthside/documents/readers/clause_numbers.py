"""Finds the automatic numbers of a Word file's clauses and headings.

office-oxide reads more of the text, but loses a list's level after a plain paragraph. anydoc counts
rightly, so its numbers are carried over by matching each paragraph's text.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

import anydoc

from hearthside.documents.readers.numbering import list_marker


class ClauseNumbers:
    def __init__(self, data: bytes) -> None:
        self._labels: defaultdict[str, deque[str]] = defaultdict(deque)
        self._headings: list[str] = []
        # If it fails, items get a dash: no number is better than a wrong one.
        with suppress(anydoc.ConvertError):
            self._collect(anydoc.to_document(data).blocks)

    def of_paragraph(self, text: str) -> str:
        """Returns a paragraph's number. Ask once for each, in order: words may come twice."""
        labels = self._labels.get(_key(text))
        return labels.popleft() if labels else ""

    def of_heading(self, text: str) -> str:
        title = " ".join(text.split())
        for at, numbered in enumerate(self._headings):
            if title and (numbered == title or numbered.endswith(f" {title}")):
                del self._headings[: at + 1]
                return numbered.removesuffix(title).strip()
        return self.of_paragraph(text)

    def _collect(self, blocks: Sequence[anydoc.Block], label: str = "") -> None:
        for block in blocks:
            if block.kind == "heading" and not label:
                self._headings.append(" ".join("".join(_texts(block.content)).split()))
            elif block.content:
                self._labels[_key("".join(_texts(block.content)))].append(label)
            elif block.list:
                for number, item in enumerate(block.list.items, block.list.start):
                    marker = item.marker_label or list_marker(block.list.marker, number)
                    self._collect(item.blocks, marker)
            elif block.table:
                for cell in (slot.cell for row in block.table.grid for slot in row):
                    self._collect(cell.blocks if cell else ())
            else:
                self._collect(block.blocks or ())
            label = ""


def _texts(spans: Sequence[anydoc.Inline] | None) -> Iterator[str]:
    for span in spans or ():
        yield span.text or "".join(_texts(span.content))


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text))
