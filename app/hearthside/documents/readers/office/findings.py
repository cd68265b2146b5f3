"""Turns what a document holds into parts with their places, and names what was not read."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note
from hearthside.documents.outline import (
    PART_CHARACTERS,
    Block,
    by_headings,
    part_of,
    section_under,
    text_of,
)
from hearthside.documents.readers.office.content import (
    Content,
    Item,
    Paragraph,
    blocks_of,
    flattened,
    plain_text,
)
from hearthside.documents.readers.office.emphasis import mark_emphasis
from hearthside.documents.readers.office.headings import find_headings, subclause_number
from hearthside.documents.readers.office.missed import unread_missed
from hearthside.documents.readers.office.pictures import PictureReader
from hearthside.domain.locations import LINKS, MARGINS, NOTES, Section, Slide
from hearthside.domain.parts import Part


def findings(content: Content) -> Iterator[Finding]:
    pictures = PictureReader(content)
    mark_emphasis(content)
    for part in _parts(content):
        yield part
        yield from pictures.read_in(part)
    yield from pictures.read_rest()
    if content.has_tracked_changes:
        yield Note(tr("It has tracked changes, and was read as if all of them were accepted."))
    for missed, count in content.missed.items():
        yield unread_missed(missed, count)


def _parts(content: Content) -> Iterator[Part]:
    yield from _sections(content.body)
    for number, (shown, notes) in enumerate(content.slides, 1):
        yield part_of(Slide(number), blocks_of(shown))
        yield part_of(Slide(number, is_notes=True), blocks_of(notes))
    yield part_of(NOTES, content.notes)
    yield part_of(LINKS, dict.fromkeys(content.links))
    # Every section may repeat the same ones.
    yield part_of(MARGINS, dict.fromkeys(map(plain_text, content.margins)))


def _sections(items: Sequence[Item]) -> Iterator[Part]:
    body = [each for each in flattened(items) if plain_text([each])]
    names = find_headings(body)
    starts = [*names, len(body)]
    yield from by_headings(blocks_of(body[: starts[0]]))
    for start, end in pairwise(starts):
        yield from _section(section_under(names[start]), body[start:end])


def _section(place: Section, body: Sequence[Paragraph | Block]) -> Iterator[Part]:
    """Makes the parts under a heading. A long clause is cut between its subclauses."""
    blocks = list(blocks_of(body))
    blocks[0] = text_of(blocks[0]).strip()
    pieces, size = [0], 0
    for at, block in enumerate(blocks):
        if size >= PART_CHARACTERS // 2 and subclause_number(body[at]):
            pieces.append(at)
            size = 0
        size += len(text_of(block))
    if len(pieces) < 3:
        yield part_of(place, blocks)
        return
    for start, end in pairwise([*pieces, len(blocks)]):
        numbers = list(filter(None, map(subclause_number, body[start:end])))
        span = "–".join(dict.fromkeys(numbers[:1] + numbers[-1:]))
        yield part_of(Section(f"{place.heading}, {span}") if span else place, blocks[start:end])
