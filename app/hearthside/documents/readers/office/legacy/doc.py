"""Reads a Word 97–2003 file. Tracked changes are accepted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread
from hearthside.documents.encoding import decode
from hearthside.documents.readers.colours import HIGHLIGHTERS, colour_name
from hearthside.documents.readers.office.content import (
    Content,
    Item,
    Missed,
    Paragraph,
    Picture,
    aside,
    coloured_shape,
    comment,
)
from hearthside.documents.readers.office.findings import findings
from hearthside.documents.readers.office.flow import TWIPS_PER_CM, Flow
from hearthside.documents.readers.office.legacy.doc_file import (
    FONT,
    OUTLINE_LEVEL,
    STYLE,
    TABLE_DEFINITION,
    DocFile,
    Properties,
    Run,
    counted_text,
    piece_table,
)
from hearthside.documents.readers.office.legacy.records import (
    GROUP,
    SHAPE,
    Pictures,
    Record,
    number,
    picture_in,
    records,
    streams,
)
from hearthside.documents.readers.office.lists import Count
from hearthside.documents.readers.office.runs import Look, Runs, box
from hearthside.documents.readers.refusals import refuse_locked
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Region

# The codes of properties of characters, then of paragraphs.
_DELETED, _BOLD, _STRUCK, _STRUCK_TWICE, _HIDDEN = 0x0800, 0x0835, 0x0837, 0x2A53, 0x083C
_UNDERLINED, _SHIFT, _SYMBOL, _CHARACTER_STYLE = 0x2A3E, 0x2A48, 0x6A09, 0x4A30
_DATA_OFFSET, _IS_FIELD_DATA, _IS_OBJECT, _LIFT = 0x6A03, 0x0806, 0x080A, 0x4845
_INSERTED, _ITALIC, _COLOUR, _OLD_COLOUR = 0x0801, 0x0836, 0x6870, 0x2A42
_HIGHLIGHT, _SHADING, _CELL_SHADING = 0x2A0C, 0xCA71, 0xD612
_IN_TABLE, _TABLE_DEPTH, _ENDS_ROW, _ENDS_INNER_CELL = 0x2416, 0x6649, 0x2417, 0x244B
_ENDS_INNER_ROW, _LIST, _LIST_DEPTH, _OLD_NUMBER = 0x244C, 0x460B, 0x260A, 0xC63E
# The stories follow one another in the text, in this order.
_BODY, _FOOTNOTES, _MARGINS, _, _COMMENTS, _ENDNOTES, _BOXES, _MARGIN_BOXES = range(8)
_NUMBERED_COLOURS = dict(enumerate(HIGHLIGHTERS.values()))
_CHARACTERS = {"\x0b": "\n", "\x0e": "\n", "\x1e": "-"}


def read_doc(file: SourceFile) -> Iterator[Finding]:
    main, *tables, data = streams(file.data, "WordDocument", "0Table", "1Table", "Data")
    flags = number(main, 10, 2)
    if flags & 0x100:
        refuse_locked(file)
    if not 0 < number(main, 2, 2) < 106:
        return findings(_Reader(DocFile(main, tables[flags >> 9 & 1], data)).read())
    if not flags & 4:
        return _read_word_95(main[number(main, 0x18) : number(main, 0x1C)])
    # A quick save left its text in pieces.
    _, starts, pieces = piece_table(main[(at := number(main, 0x160)) : at + number(main, 0x164)])
    sizes = (end - start for start, end in pairwise(starts))
    offsets = (number(piece, 2) for piece in pieces)
    return _read_word_95(b"".join(main[at : at + n] for at, n in zip(offsets, sizes, strict=True)))


def _read_word_95(stored: bytes) -> Iterator[Finding]:
    stored = re.sub(rb"\x13[^\x13-\x15]*[\x14\x15]", b"", stored).replace(b"\x07\x07", b"\r")
    stored = stored.replace(b"\x07", b" | ").replace(b"\x1e", b"-")
    decoded = decode(re.sub(rb"[\0-\x08\x0e-\x1f]", b"", re.sub(rb"[\r\v\f]", b"\n", stored)))
    if decoded:
        yield from decoded.findings
        yield from findings(Content([Paragraph(line) for line in decoded.text.split("\n")]))
    yield Unread(
        Region("formatting"),
        tr(
            "Only the plain text of a Word 95 file is read. Symbols may be wrong,"
            " automatic numbers and pictures are missing, and deleted text may show."
        ),
    )


class _Reader:
    def __init__(self, file: DocFile) -> None:
        self._file, self._content = file, Content(symbol_fonts=file.symbol_fonts)
        self._starts = [0, *accumulate(number(file.main, 0x4C + 4 * at) for at in range(8))]
        self._counts: dict[tuple[int, int], Count] = defaultdict(lambda: Count(self._content))
        self._look = cache(self._work_out_look)
        # The words that each comment stands at, by the position of its mark.
        self._commented: dict[int, str] = {}
        # Notes by the position of their marks, and text boxes by their shape's id.
        self._notes = {
            position: (kind, span)
            for kind, story, marks in (("note", _FOOTNOTES, 2), ("endnote", _ENDNOTES, 46))
            for position, span in zip(
                file.indexed(marks, 2)[0][:-1], self._spans(story, marks + 1), strict=False
            )
        }
        self._boxes = {
            number(entry, 14): span
            for story, table in ((_BOXES, 56), (_MARGIN_BOXES, 58))
            for entry, span in zip(
                file.indexed(table, 22)[1][:-1], self._spans(story, table, 22), strict=False
            )
            if not number(entry, 8, 2)
        }
        self._anchors = {
            self._starts[story] + position: entry
            for story, table in ((_BODY, 40), (_MARGINS, 41))
            for position, entry in zip(*file.indexed(table, 26), strict=False)
        }
        drawings = memoryview(file.table(50))
        self._pictures = Pictures(next(records(drawings), Record()), file.main)
        self._shapes = {_shape_id(each): each for each in _top_shapes(drawings)}

    def read(self) -> Content:
        content, file = self._content, self._file
        content.body = self._story(_BODY, 0, self._starts[1])
        # The first six are the lines above notes.
        content.margins = [self._story(*span) for span in self._spans(_MARGINS, 11)[6:-1]]
        while self._boxes:
            content.body += aside(self._story(*self._boxes.pop(next(iter(self._boxes)))))
        table, at, authors = file.table(36), 0, dict[int, str]()
        while at < len(table):
            authors[len(authors)], at = counted_text(table, at)
        for at, entry, span in zip(*file.indexed(4, 30), self._spans(_COMMENTS, 5), strict=False):
            author, words = authors.get(number(entry, 20, 2), ""), self._commented.get(at, "")
            content.notes.append(comment(author, self._story(*span), words))
        return content

    def _spans(self, story: int, table: int, size: int = 0) -> list[tuple[int, int, int]]:
        first, last = self._starts[story : story + 2]
        positions = (min(first + each, last) for each in self._file.indexed(table, size)[0])
        return [(story, start, end) for start, end in pairwise(positions)]

    def _story(self, story: int, start: int, end: int) -> list[Item]:
        flow, runs = Flow(self._content), list(self._file.runs(start, end))
        # A paragraph's properties, and so its style, are kept with the mark that ends it.
        first = 0
        for at, last in enumerate(runs, 1):
            if last.text not in "\r\x07\x0c" and at < len(runs):
                continue
            properties = self._file.paragraph_at(last.offset, last.changes)
            for run in runs[first:at]:
                look, own = self._look(properties[STYLE], run.formatting, run.changes)
                if not (is_deleted := _value(own, _DELETED) & 1):
                    self._add(run, look, own, flow.runs)
                self._content.has_tracked_changes |= bool(is_deleted or _value(own, _INSERTED) & 1)
            first = at
            if last.text == "\x07" or not is_deleted:
                is_unseen = flow.runs.is_empty and (
                    look.is_hidden or is_deleted or last.text == "\x0c"
                )
                self._end_paragraph(story, last.text, properties, flow, bool(is_unseen))
        return flow.finish()

    def _end_paragraph(
        self, story: int, mark: str, properties: Properties, flow: Flow, is_unseen: bool
    ) -> None:
        table_depth = _value(properties, _TABLE_DEPTH) or _value(properties, _IN_TABLE)
        if _value(properties, _ENDS_ROW) or _value(properties, _ENDS_INNER_ROW):
            row = properties.get(TABLE_DEFINITION, b"")
            edges = [number(row, 3 + 2 * at, 2, signed=True) for at in range(number(row, 2, 1) + 1)]
            shading = properties.get(_CELL_SHADING, b"")
            fills = [_colour(shading[at:]) for at in range(5, len(shading), 10)]
            return flow.end_row(table_depth or 1, edges, fills)
        label, depth = "", min(_value(properties, _LIST_DEPTH), 8)
        index = abs(number(properties.get(_LIST, b""), 0, signed=True))
        if is_unseen:
            pass
        elif listed := self._file.lists.get(index):
            count = self._counts[story, listed.shared_id]
            label = count.next_label(listed.levels, depth, listed.starts.pop(depth, None))
        elif index == 2047 and _OLD_NUMBER in properties:
            self._content.missed[Missed.NUMBER] += 1
        level = _value(properties, OUTLINE_LEVEL) if OUTLINE_LEVEL in properties else 9
        style = self._file.style(_value(properties, STYLE)).name
        items = flow.runs.end_paragraph(label, depth, level if level < 9 else None, style)
        flow.add(items, table_depth or mark == "\x07")
        if mark == "\x07" or _value(properties, _ENDS_INNER_CELL):
            flow.end_cell(table_depth or 1)
        return None

    def _work_out_look(self, style: bytes, *stored: bytes) -> tuple[Look, Properties]:
        file = self._file
        own = file.properties(stored[0]) | file.properties(stored[1])
        found = dict(file.style(number(style, 0)).properties)
        if _CHARACTER_STYLE in own:
            found |= file.style(_value(own, _CHARACTER_STYLE)).properties

        def is_on(code: int) -> bool:
            # 0x80 stands for what the style has, and 0x81 for its opposite.
            inherited, switch = _value(found, code) & 1, number(own.get(code, b"\x80"), 0)
            return bool(inherited ^ switch & 1 if switch & 0x80 else switch)

        both = found | own
        return Look(
            file.fonts.get(_value(both, FONT), "") if FONT in both else "",
            is_on(_BOLD),
            bool(_value(both, _UNDERLINED)),
            is_on(_STRUCK) or is_on(_STRUCK_TWICE),
            is_on(_HIDDEN),
            {1: 1, 2: -1}.get(_value(both, _SHIFT), 0),
            number(both.get(_LIFT, b""), 0, signed=True),
            is_on(_ITALIC),
            _colour(both[_COLOUR])
            if _COLOUR in both
            else _NUMBERED_COLOURS.get(_value(both, _OLD_COLOUR), ""),
            _NUMBERED_COLOURS.get(_value(both, _HIGHLIGHT)) or _colour(both.get(_SHADING, b"")[5:]),
        ), own

    def _add(self, run: Run, look: Look, own: Properties, runs: Runs) -> None:
        text = run.text
        if note := self._notes.pop(run.position, None):
            runs.add(self._content.add_note(note[0], self._story(*note[1])))
        elif text == "\x05":
            self._commented[run.position] = runs.last_words
        elif text == "\x13":
            runs.begin_field()
        elif text == "\x14":
            runs.begin_result()
        elif text == "\x15":
            runs.end_field(look)
        elif text == "\x01" and _DATA_OFFSET in own:
            at = _value(own, _DATA_OFFSET)
            if _value(own, _IS_FIELD_DATA):
                runs.set_field_value(_form_value(self._file.data[at + 68 : at + 20_000]))
            elif not (look.is_hidden or runs.is_in_object or _value(own, _IS_OBJECT)):
                data = self._file.data[at : at + number(self._file.data, at)]
                width, height, *scales = (number(data, 28 + 2 * n, 2) for n in range(4))
                across, down = (scale / 1000 / TWIPS_PER_CM for scale in scales)
                runs.add_in_line([Picture(picture_in(data), width * across, height * down)])
        elif anchor := self._anchors.pop(run.position, None):
            runs.anchored += aside(self._drawing(anchor))
        elif text >= " " and _SYMBOL in own:
            font = self._file.fonts.get(number(own[_SYMBOL], 0, 2), "")
            runs.add(chr(number(own[_SYMBOL], 2, 2)) * len(text), look._replace(font=font))
        elif text[0] >= " " or text[0] in "\t\n" or text in _CHARACTERS:
            runs.add(_CHARACTERS.get(text, text), look)

    def _drawing(self, anchor: bytes) -> Iterator[Item]:
        left, top, right, bottom = (number(anchor, at, signed=True) for at in (4, 8, 12, 16))
        width, height = abs(right - left) / TWIPS_PER_CM, abs(bottom - top) / TWIPS_PER_CM
        drawing = self._shapes.get(number(anchor, 0), Record())
        for shape in list(drawing.descendants(SHAPE)) or [drawing]:
            if span := self._boxes.pop(_shape_id(shape), None):
                yield from self._story(*span)
            elif picture := self._pictures.of(shape):
                yield Picture(picture, width, height)
            elif words := shape.word_art:
                yield words
            elif shape.is_arrow:
                self._content.missed[Missed.ARROW] += 1
            else:
                yield from coloured_shape(shape.fill_colour, width, height)


def _value(properties: Properties, code: int) -> int:
    return number(properties.get(code, b""), 0)


def _colour(stored: bytes) -> str:
    return colour_name(stored[:3].hex())


def _top_shapes(drawings: memoryview) -> Iterator[Record]:
    """Lists the shapes and groups that are anchored in the text."""
    at = 8 + number(drawings, 4)
    # The body's drawing and the headers' follow, each after a byte that says which it is.
    while at < len(drawings):
        yield from records(next(records(drawings[at + 1 :]), Record()).find(GROUP).data)
        at += 9 + number(drawings, at + 5)


def _shape_id(shape: Record) -> int:
    return number(shape.find(0xF00A).data, 0)


def _form_value(form: bytes) -> str:
    kind, chosen = number(form, 4, 1) & 3, number(form, 4, 1) >> 2 & 31
    if number(form, 0) != 2**32 - 1 or kind == 0:
        return ""
    at = counted_text(form, 10)[1] + 2
    chosen = number(form, at, 2) if chosen == 25 else chosen  # 25 stands for the default.
    if kind == 1:
        return box(chosen == 1)
    for _ in range(5):  # Its format, two texts of help and two macros.
        at = counted_text(form, at + 2)[1]
    entry, at = "", at + 8
    for _ in range(min(chosen + 1, number(form, at - 4, 2))):
        entry, at = counted_text(form, at)
    return entry
