"""Reads the slides of a PowerPoint 97–2003 file, as [MS-PPT] sets out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, repeat

from hearthside.documents.document import Finding, unsupported
from hearthside.documents.readers.colours import colour_name
from hearthside.documents.readers.office.content import (
    Content,
    Fill,
    Item,
    Missed,
    Picture,
    coloured_shape,
    comment,
)
from hearthside.documents.readers.office.findings import findings
from hearthside.documents.readers.office.flow import in_columns
from hearthside.documents.readers.office.legacy.records import (
    GROUP,
    SHAPE,
    Pictures,
    Record,
    number,
    records,
    streams,
)
from hearthside.documents.readers.office.lists import SlideCount, bullet
from hearthside.documents.readers.office.runs import Look, Runs
from hearthside.documents.readers.office.slide_order import Shape, in_reading_order
from hearthside.documents.readers.refusals import refuse_locked
from hearthside.documents.source_file import SourceFile

# Kinds of record.
_SLIDE, _SLIDE_ENTRY, _SHOW, _OBJECT, _OUTLINE_INDEX, _TEXT_KIND = (
    1007,
    1011,
    1017,
    3009,
    3998,
    3999,
)
_WIDE_TEXT, _FORMATS, _NARROW_TEXT, _NUMBERS, _OUTLINE_NUMBERS = 4000, 4001, 4008, 4012, 4014
_FONT, _STRING, _FOOTERS, _SLIDE_LIST, _COMMENT = 4023, 4026, 4057, 4080, 12000
_TEXT_BOX, _INNER_ANCHOR, _ANCHOR = 0xF00D, 0xF00F, 0xF010
_PLACEHOLDER, _LINK, _EDIT = 3011, 4055, 4085
_TABLE_PROPERTY, _ENCRYPTED = 0x39F, 0xF3D1C4DF
# The optional fields of a format, in order: the bits that say that each is there, and its size.
_BULLETED, _BULLET, _BULLET_FONT, _TABS = 0xF, 0x80, 0x10, 0x100000
_PARAGRAPH_FIELDS = dict.fromkeys((_BULLETED, _BULLET, _BULLET_FONT, 0x40), 2) | {0x20: 4}
_PARAGRAPH_FIELDS |= dict.fromkeys((0x800, 0x1000, 0x2000, 0x4000, 0x100, 0x400, 0x8000), 2)
_PARAGRAPH_FIELDS |= dict.fromkeys((_TABS, 0x10000, 0xE0000, 0x200000), 2)
_STYLE, _TYPEFACE, _SYMBOL_TYPEFACE, _SHIFT = 0xFFFF, 0x10000, 0x800000, 0x80000
_CHARACTER_FIELDS = dict.fromkeys((_STYLE, _TYPEFACE, 0x200000, 0x400000, _SYMBOL_TYPEFACE), 2)
_COLOUR, _NO_SCHEME = 0x40000, 0xFE
_CHARACTER_FIELDS |= {0x20000: 2, _COLOUR: 4, _SHIFT: 2}
_IS_NUMBERED, _SCHEME, _DEPTH = 0x2000000, 0x1000000, 0
_SCHEMES = (
    "alphaLcPeriod alphaUcPeriod arabicParenR arabicPeriod romanLcParenBoth romanLcParenR "
    "romanLcPeriod romanUcPeriod alphaLcParenBoth alphaLcParenR alphaUcParenBoth alphaUcParenR "
    "arabicParenBoth arabicPlain romanUcParenBoth romanUcParenR"
)
_UNITS_PER_CM = 576 / 2.54

Fields = dict[int, int]


def read_ppt(file: SourceFile) -> Iterator[Finding]:
    names = "Current User", "PowerPoint Document", "Pictures"
    # A file that is also for PowerPoint 95 has these in a folder.
    both = streams(file.data, *(f"PP97_DUALSTORAGE/{name}" for name in names), *names)
    user, main, pictures = both[:3] if both[1] else both[3:]
    stream, edit = memoryview(main), number(user, 16)
    if number(user, 12) == _ENCRYPTED:
        refuse_locked(file)
    if number(stream, edit + 2, 2) != _EDIT:  # Some programs do not say which save is the last.
        edit = main.rfind(b"\0\0\xf5\x0f\x1c\0\0\0")
    if edit < 0:
        raise unsupported(file.name)
    stored = _stored(stream, edit)
    document = stored[number(stream, edit + 24)]
    lists = {each.instance: _outlines(each) for each in document.descendants(_SLIDE_LIST)}
    slides, notes = lists.get(0, {}), lists.get(2, {})
    file.check_pages(len(slides))
    reader = _Reader(document, Pictures(document, pictures))
    for slide_id, (key, outline) in slides.items():
        slide = stored[key]
        shown: list[Item] = ["[hidden slide]"] if number(slide.find(_SHOW).data, 10, 1) & 4 else []
        shown += reader.shapes(slide.find(GROUP), slide_id, outline)
        shown += (each.text for each in slide.find(_FOOTERS).descendants(_STRING))
        key, outline = notes.get(number(slide.find(_SLIDE).data, 16), (0, []))
        said = list(reader.shapes(stored.get(key, Record()).find(GROUP), 0, outline))
        for each in slide.descendants(_COMMENT):
            texts = {string.instance: string.text for string in each.descendants(_STRING)}
            said.append(comment(texts.get(0, ""), [texts.get(1, "")]))
        reader.content.slides.append((shown, said))
    for link in document.descendants(_LINK):
        texts = {string.instance: string.text for string in link.descendants(_STRING)}
        reader.content.links += filter(None, [texts.get(1)])
    # What a master puts on its slides, such as "All figures in thousands".
    used = {number(stored[key].find(_SLIDE).data, 12) for key, _ in slides.values()}
    masters = (stored.get(key, Record()) for at, (key, _) in lists.get(1, {}).items() if at in used)
    shapes = (shape for master in masters for shape in master.descendants(SHAPE))
    margins = reader.content.margins
    margins += (reader.own_text(shape) for shape in shapes if not shape.find(_PLACEHOLDER).kind)
    margins += (
        [s.text] for each in document.descendants(_FOOTERS) for s in each.descendants(_STRING)
    )
    return findings(reader.content)


def _stored(stream: memoryview, edit: int) -> dict[int, Record]:
    """Finds the latest version of each object. Every quick save adds its own to the file."""
    found: dict[int, Record] = {}
    while edit:
        directory, at = next(records(stream[number(stream, edit + 20) :])).data, 0
        while at < len(directory):
            count, first = divmod(number(directory, at), 2**20)
            for key in range(first, first + count):
                at += 4
                found.setdefault(key, next(records(stream[number(directory, at) :]), Record()))
            at += 4
        edit = earlier if (earlier := number(stream, edit + 16)) < edit else 0
    return found


def _outlines(listing: Record) -> dict[int, tuple[int, list[list[Record]]]]:
    """Returns, by each slide's id, its key and the records of its placeholders' texts."""
    found: dict[int, tuple[int, list[list[Record]]]] = {}
    texts: list[list[Record]] = []
    for each in records(listing.data):
        if each.kind == _SLIDE_ENTRY:
            found[number(each.data, 12)] = number(each.data, 0), (texts := [])
        elif each.kind == _TEXT_KIND:
            texts.append([each])
        elif texts:
            texts[-1].append(each)
    return found


class _Reader:
    def __init__(self, document: Record, pictures: Pictures) -> None:
        self.content, self._pictures = Content(), pictures
        self._fonts = {
            each.instance: each.text[:32].partition("\0")[0] for each in document.descendants(_FONT)
        }
        self.content.symbol_fonts = {
            self._fonts[each.instance]
            for each in document.descendants(_FONT)
            if number(each.data, 64, 1) == 2
        }
        pairs = list(records(document.find(_OUTLINE_NUMBERS).data))
        self._numbers = {
            (number(head.data, 0), head.instance): numbers
            for head, numbers in zip(pairs[::2], pairs[1::2], strict=False)
        }

    def shapes(
        self, group: Record, slide_id: int, outline: Sequence[list[Record]]
    ) -> Iterator[Item]:
        own, *members = list(records(group.data)) or [Record()]
        if own.shape_property(_TABLE_PROPERTY) & 1:
            yield self._table(members)
            return
        placed = []
        for shape in members:
            left, top, right, bottom = (edge / _UNITS_PER_CM for edge in _edges(shape))
            size = abs(right - left), abs(bottom - top)
            items = list(self._shape(shape, size, slide_id, outline))
            placed.append(Shape(items, (left, top), size))
        yield from in_reading_order(placed)

    def _shape(
        self,
        shape: Record,
        size: tuple[float, float],
        slide_id: int,
        outline: Sequence[list[Record]],
    ) -> Iterator[Item]:
        if shape.kind != SHAPE:
            yield from self.shapes(shape, slide_id, outline)
        elif shape.find(_OBJECT).kind:
            self.content.missed[Missed.OBJECT] += 1
        elif picture := self._pictures.of(shape):
            yield Picture(picture, *size)
        elif (index := shape.find(_OUTLINE_INDEX)).kind:
            at = number(index.data, 0)
            numbers = self._numbers.get((slide_id, at), shape.find(_NUMBERS))
            yield from self._text(outline[at] if at < len(outline) else [], numbers)
        elif said := self.own_text(shape):
            yield from said
        elif shape.is_arrow:
            self.content.missed[Missed.ARROW] += 1
        else:
            yield from coloured_shape(shape.fill_colour, *size)

    def own_text(self, shape: Record) -> list[Item]:
        typed = self._text(list(records(shape.find(_TEXT_BOX).data)), shape.find(_NUMBERS))
        return list(typed) or list(filter(None, [shape.word_art]))

    def _table(self, shapes: Sequence[Record]) -> Item:
        """Rebuilds a table, which is a group of boxes and of lines with no width."""
        cells = [(_edges(shape), shape) for shape in shapes]
        cells = [
            (edges, shape) for edges, shape in cells if edges[0] < edges[2] and edges[1] < edges[3]
        ]
        cells.sort(key=lambda cell: (cell[0][1], cell[0][0]))
        rows = (list(row) for _, row in groupby(cells, lambda cell: cell[0][1]))
        return in_columns(
            [
                ([[*self.own_text(s), Fill(s.fill_colour)] for _, s in row], [e[0] for e, _ in row])
                for row in rows
            ],
            8,
        )

    def _text(self, atoms: Sequence[Record], numbers: Record) -> Iterator[Item]:
        found = {each.kind: each.data for each in atoms}
        text = str(found.get(_NARROW_TEXT, b""), "latin-1")
        wide = found.get(_WIDE_TEXT) or text.encode("utf-16-le")
        if bytes(wide).strip(b"\0") in (
            b"",
            b"*",
        ):  # The star stands for a date or a slide's number.
            return
        length, formats = len(wide) // 2 + 1, found.get(_FORMATS, memoryview(b""))
        paragraphs, at = _formats(formats, 0, length, _PARAGRAPH_FIELDS)
        characters, _ = _formats(formats, at, length, _CHARACTER_FIELDS)
        schemes, start = dict(enumerate(_schemes(numbers.data))), 0
        is_body = number(found.get(_TEXT_KIND, b""), 0) in (1, 7, 8)
        runs, count = Runs(self.content), SlideCount()
        for line in str(wide, "utf-16-le", "replace").split("\r"):
            fields, first = paragraphs[start], characters[start]
            for character in line:
                self._add(runs, character, characters[start])
                start += 1 + (character > "\uffff")
            start += 1
            if runs.is_empty:
                continue
            depth, label = min(fields.get(_DEPTH, 0), 8), ""
            if fields.get(_BULLETED, is_body) & 1:
                font = self._fonts.get(fields.get(_BULLET_FONT, -1), "")
                label = bullet(font, chr(fields.get(_BULLET) or ord("-")))
            scheme = schemes.get(first.get(_STYLE, 0) >> 10 & 15) if label else None
            yield from runs.end_paragraph(count.next_label(depth, scheme) or label, depth)

    def _add(self, runs: Runs, character: str, fields: Fields) -> None:
        font = fields.get(_TYPEFACE, -1)
        if re.match("[\uf000-\uf0ff]", character):
            font = fields.get(_SYMBOL_TYPEFACE, font)
        shift = fields.get(_SHIFT, 0)
        *levels, scheme = fields.get(_COLOUR, 0).to_bytes(4, "little")
        look = Look(
            self._fonts.get(font, ""),
            is_bold=bool(fields.get(_STYLE, 0) & 1),
            is_italic=bool(fields.get(_STYLE, 0) & 2),
            shift=-1 if shift >= 2**15 else min(shift, 1),
            colour=colour_name(bytes(levels).hex()) if scheme == _NO_SCHEME else "",
        )
        runs.add(character.replace("\x0b", "\n"), look)


def _edges(shape: Record) -> tuple[int, ...]:
    """Returns a shape's left, top, right and bottom."""
    # A group's own edges are those of its first member, which stands for it.
    shape = shape if shape.kind == SHAPE else shape.find(SHAPE)
    data = shape.find(_INNER_ANCHOR).data or shape.find(_ANCHOR).data
    size = len(data) // 4
    first, second, *rest = (number(data, size * at, size, signed=True) for at in range(4))
    return (second, first, *rest) if size == 2 else (first, second, *rest)


def _fields(data: memoryview, at: int, sizes: dict[int, int]) -> tuple[Fields, int]:
    mask, at, found = number(data, at), at + 4, {}
    for bits, size in sizes.items():
        if mask & bits:
            found[bits] = number(data, at, size)
            at += size + (4 * found[bits] if bits == _TABS and sizes is _PARAGRAPH_FIELDS else 0)
    # Flags of a bullet's colour or size say nothing of whether there is one.
    if sizes is _PARAGRAPH_FIELDS and not mask & 1:
        found.pop(_BULLETED, None)
    return found, at


def _formats(data: memoryview, at: int, length: int, sizes: Fields) -> tuple[list[Fields], int]:
    """Returns the format of each character, and where the formats end."""
    found: list[Fields] = []
    while len(found) < length and at < len(data):
        is_paragraph = sizes is _PARAGRAPH_FIELDS
        count, depth = number(data, at), number(data, at + 4, 2)
        fields, at = _fields(data, at + (6 if is_paragraph else 4), sizes)
        found += repeat(fields | {_DEPTH: depth}, min(count, length))
    return [*found, *repeat({}, length)], at


def _schemes(data: memoryview) -> Iterator[tuple[str, int] | None]:
    """Yields the scheme and start of each kind of list in a text, or None if it has no numbers."""
    at, names = 0, dict(enumerate(_SCHEMES.split()))
    while at < len(data):
        fields, at = _fields(data, at, {0x800000: 2, _IS_NUMBERED: 2, _SCHEME: 4})
        _, at = _fields(data, at, {0x100000: 4})
        _, at = _fields(data, at, {1: 2, 2: 2, 4: 2, 0x40: 2, 0x20: 4})
        start, scheme = divmod(fields.get(_SCHEME, 0x10003), 2**16)
        yield (names.get(scheme, "arabicPeriod"), start) if fields.get(_IS_NUMBERED) else None
