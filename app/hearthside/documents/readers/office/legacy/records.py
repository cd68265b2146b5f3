"""Reads the nested records in which doc and ppt files keep their shapes and pictures."""

import io
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

import olefile

from hearthside.documents.readers.colours import colour_name

GROUP, SHAPE = 0xF003, 0xF004
_PICTURE_ENTRY, _PICTURE_PROPERTY = 0xF007, 0x104
_FILL_COLOUR, _FILL_FLAGS = 0x181, 0x1BF
_PROPERTIES, _LONG_VALUE, _WORD_ART = 0xF00B, 0x8000, 0xC0
_ARROWHEADS = 0x1D0, 0x1D1
_PICTURE_START = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|II\*\0|MM\0\*")


class Record(NamedTuple):
    kind: int = 0
    instance: int = 0
    is_container: bool = False
    data: memoryview = memoryview(b"")

    def descendants(self, kind: int) -> Iterator["Record"]:
        for each in records(self.data) if self.is_container else ():
            yield from [each] if each.kind == kind else each.descendants(kind)

    def find(self, kind: int) -> "Record":
        return next(self.descendants(kind), Record())

    @property
    def text(self) -> str:
        return utf16(self.data)

    @property
    def fill_colour(self) -> str:
        """Names a shape's colour, unless it is not filled or takes that from a scheme."""
        *levels, flags = self.shape_property(_FILL_COLOUR).to_bytes(4, "little")
        is_empty = self.shape_property(_FILL_FLAGS) & 0x100010 == 0x100000
        return "" if is_empty or flags & 0x18 else colour_name(bytes(levels).hex())

    @property
    def is_arrow(self) -> bool:
        return any(map(self.shape_property, _ARROWHEADS))

    @property
    def word_art(self) -> str:
        """Returns the words that a shape is drawn from, such as a watermark's."""
        table = self.find(_PROPERTIES)
        # The long values follow the list of properties, in its order.
        start = table.instance * 6
        for at in range(0, start, 6):
            code, size = number(table.data, at, 2), number(table.data, at + 2)
            if code & 0xBFFF == _LONG_VALUE | _WORD_ART:
                return utf16(table.data[start : start + size]).strip("\0")
            start += size if code & _LONG_VALUE else 0
        return ""

    def shape_property(self, wanted: int) -> int:
        for table in (self.find(_PROPERTIES), self.find(0xF122)):
            for at in range(0, table.instance * 6, 6):
                if number(table.data, at, 2) & 0x3FFF == wanted:
                    return number(table.data, at + 2)
        return 0


class Pictures:
    """Finds the picture that a shape shows."""

    def __init__(self, drawings: Record, stream: bytes) -> None:
        self._entries = dict(enumerate(drawings.descendants(_PICTURE_ENTRY), 1))
        self._stream = stream
        self._found: dict[int, bytes] = {}

    def of(self, shape: Record) -> bytes:
        index = shape.shape_property(_PICTURE_PROPERTY)
        if index not in self._found:
            entry = self._entries.get(index, Record()).data
            size, at = number(entry, 20), number(entry, 28)
            self._found[index] = picture_in(bytes(entry[36:]) or self._stream[at : at + size])
        return self._found[index]


def records(data: memoryview) -> Iterator[Record]:
    at = 0
    while at + 8 <= len(data):
        head, kind, size = struct.unpack_from("<HHI", data, at)
        # The tags that later versions add hold records too, but are not marked so.
        yield Record(kind, head >> 4, head & 15 == 15 or kind == 5003, data[at + 8 : at + 8 + size])
        at += 8 + size


def streams(data: bytes, *names: str) -> list[bytes]:
    """Reads streams of a compound file. One that is missing is empty."""
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        return [file.openstream(name).read() if file.exists(name) else b"" for name in names]


def picture_in(data: bytes) -> bytes:
    """Drops the headers before a picture."""
    start = _PICTURE_START.search(data, 0, 2000)
    return data[start.start() :] if start else data


def number(data: bytes | memoryview, at: int, size: int = 4, signed: bool = False) -> int:
    return int.from_bytes(data[at : at + size], "little", signed=signed)


def utf16(data: bytes | memoryview) -> str:
    return str(data, "utf-16-le", "replace")
