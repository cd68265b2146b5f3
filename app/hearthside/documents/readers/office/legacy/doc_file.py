"""Looks up the text, properties, styles and lists in a Word 97–2003 file, as [MS-DOC] sets out."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from hearthside.documents.readers.office.legacy.records import number, utf16
from hearthside.documents.readers.office.lists import Level

# Operands, by the code of the property that they set.
Properties = dict[int, bytes]

FONT, OUTLINE_LEVEL, TABLE_DEFINITION, STYLE = 0x4A4F, 0x2640, 0xD608, 0x4600
# The places in the file's header that lead to its tables.
_STYLES, _CHARACTER_PAGES, _PARAGRAPH_PAGES, _FONTS, _PIECES = 1, 12, 13, 15, 33
_LISTS, _LIST_OVERRIDES = 73, 74
_KEPT_ELSEWHERE = (0x6646, 0x646B)
# The short forms in which a quick save records deleting, striking out, hiding and raising text.
_QUICK_CHANGES = {0x41: 0x0800, 0x57: 0x0837, 0x5C: 0x083C, 0x68: 0x2A48}
_NUMBER_STYLES = {
    **dict(enumerate(("decimal", "upperRoman", "lowerRoman", "upperLetter", "lowerLetter"))),
    5: "ordinal",
    6: "cardinalText",
    7: "ordinalText",
    9: "chicago",
    11: "japaneseCounting",
    14: "decimal",
    18: "decimalEnclosedCircle",
    22: "decimalZero",
    23: "bullet",
    255: "none",
    37: "chineseCounting",
    39: "chineseCounting",
    58: "russianLower",
    59: "russianUpper",
}
_CONTROL = re.compile("([\0-\x08\x0b-\x1f])")


class Run(NamedTuple):
    """Holds a stretch of text in one format, or one control character."""

    text: str
    position: int
    # Where it is in the stream.
    offset: int
    formatting: bytes
    # What a quick save has changed since.
    changes: bytes


class Style(NamedTuple):
    name: str
    properties: Properties


class ListDefinition(NamedTuple):
    shared_id: int
    levels: dict[int, Level]
    # The numbers at which levels are still to start again.
    starts: dict[int, int]


class DocFile:
    def __init__(self, main: bytes, tables: bytes, data: bytes) -> None:
        self.main, self._tables, self.data = main, tables, data
        self._characters = self._formatted(_CHARACTER_PAGES)
        self._paragraphs = self._formatted(_PARAGRAPH_PAGES)
        self.symbol_fonts: set[str] = set()
        self.fonts = dict(enumerate(self._fonts()))
        self._styles = dict(enumerate(self._stored_styles()))
        self.style, self.properties = cache(self._style), cache(self._properties)
        self.lists = dict(enumerate(self._lists(), 1))
        self._changes, self._starts, self._pieces = piece_table(self.table(_PIECES))

    def table(self, index: int, is_open_ended: bool = False) -> bytes:
        at, size = number(self.main, 0x9A + 8 * index), number(self.main, 0x9E + 8 * index)
        return self._tables[at : None if size and is_open_ended else at + size]

    def indexed(self, index: int, size: int = 0) -> tuple[list[int], list[bytes]]:
        """Returns a table's positions in the text, and the entry of `size` bytes for each."""
        return _indexed(self.table(index), size)

    def runs(self, start: int, end: int) -> Iterator[Run]:
        ends, formats = self._characters
        for index in range(max(0, bisect_right(self._starts, start) - 1), len(self._pieces)):
            first, piece = self._starts[index], self._pieces[index]
            if first >= end:
                return
            width = 1 if number(piece, 2) & 2**30 else 2
            base = number(piece, 2) % 2**30 * width // 2 - first * width
            at, last = (base + max(start, first) * width, min(end, self._starts[index + 1]))
            changes = self._piece_changes(number(piece, 6, 2))
            if (stop := base + last * width) > len(self.main):
                raise ValueError("The text runs past the end of the file.")
            while at < stop:
                found = bisect_right(ends, at)
                stored = self.main[at : (until := min(stop, ends[found]))]
                text = utf16(stored) if width == 2 else stored.decode("cp1252", "replace")
                for each in filter(None, _CONTROL.split(text)):
                    yield Run(each, (at - base) // width, at, formats[found], changes)
                    at += len(each.encode("utf-16-le")) * width // 2
                at = until

    def paragraph_at(self, offset: int, changes: bytes) -> Properties:
        """Returns a paragraph's properties, after inheritance."""
        ends, formats = self._paragraphs
        found = bisect_right(ends, offset)
        own = self.properties(b"\0\x46" + (formats[found] or b"\0\0")) | self.properties(changes)
        return self.style(number(own[STYLE], 0)).properties | own

    def _properties(self, stored: bytes, is_nested: bool = False) -> Properties:
        found, at = {}, 0
        while at + 2 < len(stored):
            code, at = number(stored, at, 2), at + 2
            size = (1, 1, 2, 4, 2, 2, 1 + stored[at], 3)[code >> 13]
            size = number(stored, at, 2) + 1 if code == TABLE_DEFINITION else size
            found[code] = stored[at : (at := at + size)]
            if code in _KEPT_ELSEWHERE and not is_nested:
                start = number(found[code], 0) + 2
                more = self.data[start : start + number(self.data, start - 2, 2)]
                found |= self._properties(more, is_nested=code == _KEPT_ELSEWHERE[1])
        return found

    def _piece_changes(self, stored: int) -> bytes:
        if stored & 1:
            return b"".join(self._changes[stored >> 1 : (stored >> 1) + 1])
        code = _QUICK_CHANGES.get(stored >> 1 & 0x7F)
        return code.to_bytes(2, "little") + bytes([stored >> 8]) if code else b""

    def _formatted(self, index: int) -> tuple[list[int], list[bytes]]:
        """Returns where each stretch of formatting ends, and what it sets."""
        found = {2**32: b""}
        for entry in dict.fromkeys(self.indexed(index, 4)[1]):
            page = self.main[(at := number(entry, 0) % 2**22 * 512) : at + 512]
            count, step = number(page, 511, 1), 1 if index == _CHARACTER_PAGES else 13
            for run in range(count):
                at = 2 * number(page, 4 * (count + 1) + run * step, 1)
                size = page[at] if at else 0
                if at and index == _PARAGRAPH_PAGES:
                    at, size = (at, 2 * size - 1) if size else (at + 1, 2 * page[at + 1])
                found[number(page, 4 * run + 4)] = page[at + 1 : at + 1 + size]
        return sorted(found), [found[end] for end in sorted(found)]

    def _fonts(self) -> Iterator[str]:
        table, at = self.table(_FONTS), 4
        while at < len(table):
            entry = table[at : (at := at + 1 + table[at])]
            yield (name := utf16(entry[40:]).partition("\0")[0])
            if number(entry, 4, 1) == 2:
                self.symbol_fonts.add(name)

    def _stored_styles(self) -> Iterator[bytes]:
        table = self.table(_STYLES)
        at = 2 + number(table, 0, 2)
        for _ in range(number(table, 2, 2)):
            yield table[at + 2 : (at := at + 2 + number(table, at, 2))]
            at += at % 2

    def _style(self, index: int, depth: int = 0) -> Style:
        if not (stored := self._styles.get(index)) or depth > 20:
            return Style("", {})
        built_in, kind = number(stored, 0, 2) & 0xFFF, number(stored, 2, 2)
        found = dict(self._style(kind >> 4, depth + 1).properties)
        if 1 <= built_in <= 9:
            found[OUTLINE_LEVEL] = bytes([built_in - 1])
        name, at = counted_text(stored, number(self.table(_STYLES), 4, 2))
        at += 2
        # A paragraph's style has two lists of properties, of which the first opens with its index.
        for skipped in {1: (2, 0), 2: (0,)}.get(kind & 15, ()):
            found |= self._properties(
                stored[at + 2 + skipped : (at := at + 2 + number(stored, at, 2))]
            )
            at += at % 2
        return Style(f"toc {built_in - 18}" if 19 <= built_in <= 27 else name, found)

    def _lists(self) -> Iterator[ListDefinition]:
        table = self.table(_LISTS, is_open_ended=True)
        count, shared = number(table, 0, 2), dict[int, dict[int, Level]]()
        at = 2 + 28 * count
        for entry in range(2, min(at, len(table)), 28):
            levels = shared[number(table, entry)] = {}
            for depth in range(1 if number(table, entry + 26, 1) & 1 else 9):
                levels[depth], at = self._level(table, at)
        table = self.table(_LIST_OVERRIDES)
        at = 4 + 16 * number(table, 0)
        for entry in range(4, min(at, len(table)), 16):
            levels, starts, at = dict(shared.get(number(table, entry), {})), {}, at + 4
            for _ in range(number(table, entry + 12, 1)):
                start, flags, at = number(table, at), number(table, at + 4, 1), at + 8
                if flags & 0x20:
                    levels[flags & 15], at = self._level(table, at)
                if flags & 0x10:
                    starts[flags & 15] = levels[flags & 15].start if flags & 0x20 else start
            yield ListDefinition(number(table, entry), levels, starts)

    def _level(self, table: bytes, at: int) -> tuple[Level, int]:
        head = table[at : at + 28].ljust(28, b"\0")
        formatting = table[(start := at + 28 + head[25]) : start + head[24]]
        pattern, end = counted_text(table, start + head[24])
        font = self._properties(formatting).get(FONT)
        return Level(
            _NUMBER_STYLES.get(head[4], "?"),
            re.sub("[\0-\x08]", lambda mark: f"%{ord(mark[0]) + 1}", pattern),
            number(head, 0),
            self.fonts.get(number(font, 0), "") if font else "",
            head[26] if head[5] & 8 else Level.restarted_by,
            bool(head[5] & 4),
        ), end


def piece_table(table: bytes) -> tuple[list[bytes], list[int], list[bytes]]:
    """Returns the changes of quick saves, where each piece of the text starts, and its entry."""
    at, changes = 0, []
    while table[at] == 1:
        changes.append(table[at + 3 : (at := at + 3 + number(table, at + 1, 2))])
    return changes, *_indexed(table[at + 5 :], 8)


def counted_text(data: bytes, at: int) -> tuple[str, int]:
    """Reads text that follows its length, and returns where it ends."""
    end = at + 2 + 2 * number(data, at, 2)
    return utf16(data[at + 2 : end]), end


def _indexed(table: bytes, size: int) -> tuple[list[int], list[bytes]]:
    count = max(0, len(table) - 4) // (4 + size)
    edges = [4 * (count + 1) + size * at for at in range(count + 1)]
    positions = [number(table, 4 * at) for at in range(count + 1)]
    return positions, [table[start:end] for start, end in pairwise(edges)]
