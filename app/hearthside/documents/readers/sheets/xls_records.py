"""Reads what xlrd passes over in an xls file. Its records are those of Microsoft's [MS-XLS]."""

import re
from collections.abc import Iterator
from struct import iter_unpack, unpack_from

from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import (
    pictures_by_size,
    unread_objects,
)
from hearthside.documents.readers.sheets.drawings import middle_row, unless_damaged
from hearthside.documents.readers.sheets.margins import excel_margin
from hearthside.documents.readers.sheets.sheet import (
    CHARTS,
    CONTROLS,
    DRAWINGS,
    RULES,
    Sheet,
)

_BEGIN, _END, _CONTINUE, _PASSWORD, _SHEET = 0x809, 0x0A, 0x3C, 0x2F, 0x85
_HEADER, _FOOTER, _NOTE, _OBJECT, _TEXT = 0x14, 0x15, 0x1C, 0x5D, 0x1B6
_MERGED, _PICTURE_STORE, _DRAWING, _RULE, _LINK = 0xE5, 0xEB, 0xEC, 0x1B1, 0x1B8
_READ_HERE = {
    _HEADER,
    _FOOTER,
    _NOTE,
    _OBJECT,
    _TEXT,
    _MERGED,
    _PICTURE_STORE,
    _DRAWING,
    _RULE,
    _LINK,
}
# Names, links to other files, hyperlinks' tips, page breaks, conditional formats and
# named styles. xlrd gives up on a whole file for an oddity in any of them.
_NOT_NEEDED = {0x18, 0x17, 0x23, 0x1AE, 0x800, 0x1A, 0x1B, 0x1B0, 0x293}
_EXCEL_97 = b"\x00\x06"

# Kinds of object.
_PICTURE, _BUTTON, _TICK_BOXES, _LISTS, _COMMENT = 8, 7, (11, 12), (18, 20), 25
_ANCHOR = re.compile(rb"\x00\x00\x10\xf0\x12\x00\x00\x00..(.{16})", re.DOTALL)
_SHAPE_PROPERTIES = re.compile(rb"(..)\x0b\xf0....", re.DOTALL)
_STORED_PICTURE = re.compile(rb"\x07\xf0(....)[\x02-\x07][\x02-\x07]", re.DOTALL)
# The class of a link to the web, and the size of its address.
_WEB_LINK = re.compile(rb"\xe0\xc9\xea\x79.{12}.{4}(.*)", re.DOTALL)
_WORD_ART = 0xC0
# Fields of an object.
_PICTURE_SOURCE, _OLD_TICK_STATE, _TICK_STATE = 0x09, 0x0A, 0x12

# A record's kind, and its data in the pieces that it was cut into.
_Record = tuple[int, list[bytes]]


class Records:
    """Sorts a workbook's records into those that are read here and those that xlrd is given."""

    def __init__(self, stream: bytes) -> None:
        self._stream = bytearray(stream)
        self._is_97 = stream[4:6] == _EXCEL_97
        # By where each sheet begins. The workbook's own are at 0.
        self._by_sheet: dict[int, list[_Record]] = {}
        self._embedded_files = 0
        kept = {*_READ_HERE, _SHEET, _PASSWORD, _BEGIN}
        records, pieces = list[_Record](), None
        at = depth = 0
        while at + 4 <= len(stream):
            kind, size = unpack_from("<2H", stream, at)
            if kind == _BEGIN and not depth:
                records = self._by_sheet[at] = []
            if kind in kept:
                pieces = [stream[at + 4 : at + 4 + size]]
                records.append((kind, pieces))
            elif kind != _CONTINUE:
                pieces = None
            elif pieces:
                pieces.append(stream[at + 4 : at + 4 + size])
            if kind in _READ_HERE or kind in _NOT_NEEDED:
                self._stream[at : at + 2] = b"\xff\x7f"  # No such kind, so xlrd skips it.
            depth = max(depth + (kind == _BEGIN) - (kind == _END), 0)
            at += 4 + size
        self.is_locked = any(kind == _PASSWORD for kind, _ in self._by_sheet.get(0, ()))

    def for_xlrd(self) -> bytes:
        return bytes(self._stream)

    def sheets(self, encoding: str) -> Iterator[tuple[Sheet, bool]]:
        """Yields each sheet without its cells, and whether it is a kind that has cells."""
        for kind, (data, *_) in self._by_sheet[0]:
            if kind == _SHEET:
                start, visibility, sheet_kind, length = unpack_from("<I3B", data)
                sheet = Sheet(self._string(data[7:], length, encoding), bool(visibility & 3))
                with unless_damaged(sheet):
                    self._read(self._by_sheet.get(start, []), sheet, encoding)
                yield sheet, sheet_kind == 0

    def unread(self) -> Iterator[Finding]:
        """Names the pictures and the embedded files. Call it after the sheets have been read."""
        store = b"".join(
            b"".join(each) for kind, each in self._by_sheet[0] if kind == _PICTURE_STORE
        )
        sizes = (int.from_bytes(size, "little") for size in _STORED_PICTURE.findall(store))
        yield from pictures_by_size(sizes)
        yield from unread_objects(self._embedded_files)

    def _read(self, records: list[_Record], sheet: Sheet, encoding: str) -> None:
        objects: dict[int, _Object] = {}
        last, anchor = None, (1, 1)
        for kind, (data, *more) in records:
            if kind == _BEGIN and data[2:4] == b"\x20\x00":
                sheet.unread[CHARTS] += 1
            elif kind in (_HEADER, _FOOTER) and data:
                size = 1 + self._is_97
                length = int.from_bytes(data[:size], "little")
                sheet.margins += excel_margin(self._string(data[size:], length, encoding))
            elif kind == _RULE:
                sheet.unread[RULES] += _is_telling_rule(data)
            elif kind == _MERGED:
                for top, bottom, left, right in iter_unpack("<4H", data[2:]):
                    sheet.merged[top + 1].append((left + 1, bottom + 1, right + 1))
            elif kind == _LINK and (link := _WEB_LINK.search(data)):
                row, _, column = unpack_from("<3H", data)
                target = link[1].decode("utf-16-le", "replace").partition("\0")[0]
                sheet.links[row + 1][column + 1] = target
            elif kind == _NOTE:
                row, column, _, number = unpack_from("<4H", data.ljust(8, b"\0"))
                if not self._is_97:
                    # A long note goes on in further records, which name no cell.
                    anchor = anchor if row == 0xFFFF else (row + 1, column + 1)
                    sheet.add_note(*anchor, data[6:].decode(encoding, "replace"))
                elif number in objects:
                    sheet.add_note(row + 1, column + 1, objects[number].text)
            elif kind == _OBJECT and not self._is_97:
                sheet.unread[DRAWINGS] += data[4] in (6, _PICTURE, *_TICK_BOXES, *_LISTS)
            elif kind == _OBJECT:
                last = _Object(data, anchor)
                objects[last.number if last.kind == _COMMENT else -1 - len(objects)] = last
            elif kind == _TEXT and last:
                (length,) = unpack_from("<H", data, 10)
                while more and len(last.text.encode("utf-16-le")) < 2 * length:
                    last.text += self._string(more.pop(0), length, encoding)
            # Once a sheet's drawing is long, it goes on in pieces after the other records.
            if kind in (_DRAWING, _OBJECT, _TEXT) and self._is_97:
                drawing = b"".join([data, *more] if kind == _DRAWING else more)
                sheet.boxes += _word_art(drawing)
                for found in _ANCHOR.findall(drawing):
                    left, _, top, y, _, _, bottom, end_y = unpack_from("<8H", found)
                    anchor = middle_row(top, y / 256, bottom, end_y / 256), left + 1
        for each in objects.values():
            each.add_to(sheet)
            self._embedded_files += each.is_embedded_file

    def _string(self, data: bytes, length: int, encoding: str) -> str:
        if not self._is_97:
            return data[:length].decode(encoding, "replace")
        if data[:1] == b"\x01":
            return data[1 : 1 + 2 * length].decode("utf-16-le", "replace")
        return data[1 : 1 + length].decode("latin-1")


class _Object:
    """Holds a shape, a control or the box of a note."""

    def __init__(self, data: bytes, anchor: tuple[int, int]) -> None:
        self.kind, self.number, self._flags = unpack_from("<3H", data, 4)
        self.text, self._anchor = "", anchor
        self._fields: dict[int, bytes] = {}
        while len(data) >= 4:
            kind, size = unpack_from("<2H", data)
            self._fields[kind], data = data[4 : 4 + size], data[4 + size :]
        self.is_embedded_file = self.kind == _PICTURE and _PICTURE_SOURCE in self._fields

    def add_to(self, sheet: Sheet) -> None:
        is_filter_arrow = self._flags & 0x100
        if self.kind in _TICK_BOXES:
            # LibreOffice writes only the older field.
            state = self._fields.get(_TICK_STATE) or self._fields.get(_OLD_TICK_STATE, b"")
            sheet.add_tick_box(*self._anchor, self.text, state[:1] == b"\x01")
        elif self.kind in _LISTS:
            sheet.unread[CONTROLS] += not is_filter_arrow
        elif self.kind not in (_COMMENT, _BUTTON):
            sheet.boxes.append(self.text)


def _word_art(drawing: bytes) -> Iterator[str]:
    """Finds the text of WordArt, which is one of the long properties after a shape's table."""
    for found in _SHAPE_PROPERTIES.finditer(drawing):
        at = found.end() + 6 * (int.from_bytes(found[1], "little") >> 4)
        for name, size in iter_unpack(
            "<HI", drawing[found.end() : at] if at <= len(drawing) else b""
        ):
            if name & 0x8000:
                if name & 0x3FFF == _WORD_ART:
                    yield drawing[at : at + size].decode("utf-16-le", "replace").rstrip("\0")
                at += size


def _is_telling_rule(data: bytes) -> bool:
    """Tells whether a conditional format sets a number format, or crosses text out."""
    (flags,) = unpack_from("<I", data, 6)
    has_format, has_font = flags >> 25 & 1, flags >> 26 & 1
    return bool(has_format or (has_font and data[80] & 0x80 and not data[100] & 0x80))
