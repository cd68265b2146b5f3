"""Divides a document into the pages that the side panel shows one at a time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from hearthside.documents.cell_values import CELL_SEPARATOR
from hearthside.domain.documents import Source
from hearthside.domain.locations import page_number
from hearthside.domain.parts import Part

# Text is shown this much at a time, so that a book opens as fast as a letter.
_STRETCH_CHARACTERS = 20_000
# A cell of a grid takes as long to lay out as this many characters.
_CELL_CHARACTERS = 25


def pages_of(parts: Sequence[Part]) -> list[range]:
    """Groups parts into runs, each a page or a stretch of text."""
    starts, size = [0], _size(parts[0])
    for at, (before, part) in enumerate(pairwise(parts), 1):
        number = page_number(part.location)
        if number != page_number(before.location) or (not number and size > _STRETCH_CHARACTERS):
            starts.append(at)
            size = 0
        size += _size(part)
    return [range(start, end) for start, end in pairwise([*starts, len(parts)])]


def _size(part: Part) -> int:
    cells = part.text.count(CELL_SEPARATOR) if part.tables else 0
    return len(part.text) + _CELL_CHARACTERS * cells


def cut_long_parts(
    parts: Sequence[Part], cited: Sequence[Source]
) -> tuple[list[Part], list[Source]]:
    """Cuts each part that is longer than a stretch, and moves the citations to the pieces.

    One line of a file can be megabytes long, which Qt would take minutes to lay out.
    """
    pieces: list[Part] = []
    # For each part, the number of each of its pieces, and where that starts and ends.
    spans: list[list[tuple[int, int, int]]] = []
    for part in parts:
        spans.append([])
        for start, end in pairwise(_cuts(part.text)):
            spans[-1].append((len(pieces), start, end))
            is_whole = end - start == len(part.text)
            pieces.append(part if is_whole else Part(part.location, part.text[start:end]))
    moved = [
        replace(source, part=number, start=max(0, source.start - start), quote=quote)
        for source in cited
        for number, start, end in spans[source.part]
        if (quote := source.quote[max(0, start - source.start) : max(0, end - source.start)])
    ]
    return pieces, moved


def _cuts(text: str) -> list[int]:
    """Lists the edges of a text's pieces, which end after a space if one is near."""
    cuts = [0]
    while (limit := cuts[-1] + _STRETCH_CHARACTERS) < len(text):
        cuts.append(text.rfind(" ", limit - 100, limit) + 1 or limit)
    return [*cuts, len(text)]
