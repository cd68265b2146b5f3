"""Reads a binary Excel workbook. Its records are those of Microsoft's [MS-XLSB]."""

from collections.abc import Iterator
from struct import iter_unpack, unpack_from

from xlrd.sheet import unpack_RK

from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import unread_members
from hearthside.documents.readers.sheets.cells import (
    LAST_COLUMN,
    PLAIN,
    Cell,
    Font,
    Runs,
    Style,
    cut_into_runs,
    error,
    format_code,
    joined,
    truth,
)
from hearthside.documents.readers.sheets.colours import Colour, look_of
from hearthside.documents.readers.sheets.drawings import read_drawings, read_threads
from hearthside.documents.readers.sheets.margins import excel_margin
from hearthside.documents.readers.sheets.package import Link, Package
from hearthside.documents.readers.sheets.sheet import RULES, Row, Sheet, read_sheets
from hearthside.documents.source_file import SourceFile

_ROW, _SHARED_STRING, _FONT, _FORMAT, _STYLE, _COLUMNS = 0, 19, 43, 44, 47, 60
_PROPERTIES, _SHEET, _MARGINS, _CELL_STYLES, _NOTE, _NOTE_TEXT = 153, 156, 479, 617, 635, 637
_FILL, _MERGED, _RULE, _LINK, _RULE_STYLE = 45, 176, 463, 494, 507
# Kinds of cell. Where there are two, the second is a formula's result.
_SHORT_NUMBER, _SHARED_TEXT, _RICH_TEXT = 2, 7, 62
_ERROR, _TRUTH, _NUMBER, _TEXT = (3, 11), (4, 10), (5, 9), (6, 8)
_BLANK = 1
_CELLS = {_BLANK, _SHORT_NUMBER, _SHARED_TEXT, _RICH_TEXT, *_ERROR, *_TRUTH, *_NUMBER, *_TEXT}
_NO_STRING = 0xFFFFFFFF


def read_xlsb(file: SourceFile) -> Iterator[Finding]:
    package = Package(file.data)
    yield from read_sheets(_Workbook(package).sheets())
    yield from unread_members(package.archive)


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._entries = list(_records(package.read(package.workbook)))
        is_1904 = any(kind == _PROPERTIES and data[0] & 1 for kind, data in self._entries)
        self._fonts: dict[int, Font] = {}
        self._styles: list[Style] = []
        self._is_telling: list[bool] = []
        codes, fills, inks = {}, dict[int, Colour](), dict[int, tuple[Colour, bool]]()
        for kind, data in self._linked(package.workbook, "styles"):
            if kind == _FORMAT:
                codes[unpack_from("<H", data)[0]] = _string(data, 2)[0]
            elif kind == _FILL:
                fills[len(fills)] = _colour(data, 4) if data[0] else ()
            elif kind == _FONT:
                inks[len(inks)] = _colour(data, 12), unpack_from("<H", data, 4)[0] > 500
                self._fonts[len(self._fonts)] = Font.named(
                    _string(data, 21)[0], bool(data[2] & 8), data[6] == 1
                )
            elif kind == _CELL_STYLES:
                self._styles.clear()  # Those so far were named styles, which no cell refers to.
            elif kind == _STYLE:
                code, font, fill = unpack_from("<3H", data, 2)
                look = look_of(fills.get(fill, ()), *inks.get(font, ((), False)))
                self._styles.append(
                    Style(format_code(code, codes), is_1904, self._fonts.get(font, PLAIN), look)
                )
            elif kind == _RULE_STYLE:
                self._is_telling.append(_is_telling(data))
        strings = self._linked(package.workbook, "sharedStrings")
        self._strings = [self._rich_text(data) for kind, data in strings if kind == _SHARED_STRING]

    def sheets(self) -> Iterator[Sheet]:
        links = self._package.links(self._package.workbook)
        for kind, data in self._entries:
            if kind == _SHEET and (link := _string(data, 8))[0]:
                part = links[link[0]].part
                sheet = Sheet(_string(data, link[1])[0], is_hidden=data[0] != 0)
                self._read_notes(part, sheet)
                read_drawings(self._package, part, sheet)
                sheet.rows = self._rows(part, sheet)
                yield sheet

    def _linked(self, part: str, kind: str) -> Iterator[tuple[int, bytes]]:
        for each in self._package.linked(part, kind):
            yield from _records(self._package.read(each))

    def _read_notes(self, part: str, sheet: Sheet) -> None:
        threaded, cell = read_threads(self._package, part, sheet), (1, 1)
        for kind, data in self._linked(part, "comments"):
            if kind == _NOTE:
                row, _, column = unpack_from("<3I", data, 4)
                cell = row + 1, column % LAST_COLUMN + 1
            elif kind == _NOTE_TEXT and cell not in threaded:
                sheet.add_note(*cell, joined(self._rich_text(data)))

    def _rows(self, part: str, sheet: Sheet) -> Iterator[Row]:
        number, cells, records = 0, dict[int, Cell](), self._package.read(part)
        self._look_ahead(records, self._package.links(part), sheet)
        for kind, data in _records(records):
            if kind in _CELLS:
                column, at = unpack_from("<2I", data)
                column, at = column % LAST_COLUMN + 1, at & 0xFFFFFF
                style = self._styles[at] if at < len(self._styles) else Style()
                if style.look:
                    sheet.looks[number][column] = style.look
                if kind != _BLANK:
                    cells[column] = self._cell(kind, data, style)
            elif kind == _ROW:
                yield number, cells
                number, cells = unpack_from("<I", data)[0] + 1, {}
                if data[11] & 0x10:
                    sheet.hidden_rows.add(number)
            elif kind == _COLUMNS and data[16] & 1:
                first, last = unpack_from("<2I", data)
                sheet.hidden_columns.update(range(first + 1, min(last, LAST_COLUMN) + 2))
            elif kind == _RULE:
                (style,) = unpack_from("<I", data, 8)
                sheet.unread[RULES] += any(self._is_telling[style : style + 1])
            elif kind == _MARGINS:
                at = 2
                while at < len(data):
                    code, at = _string(data, at)
                    sheet.margins += excel_margin(code)
        yield number, cells

    def _look_ahead(self, records: bytes, links: dict[str, Link], sheet: Sheet) -> None:
        """Finds the merged cells and the links, which a sheet lists after its rows."""
        may_merge = b"\xb0\x01\x10" in records  # How such a record begins.
        for kind, data in _records(records) if may_merge or links else ():
            if kind in (_MERGED, _LINK):
                top, bottom, left, right = (each + 1 for each in unpack_from("<4I", data))
                if kind == _MERGED:
                    sheet.merged[top].append((left, bottom, min(right, LAST_COLUMN)))
                elif link := links.get(_string(data, 16)[0]):
                    sheet.links[top][left] = link.target

    def _cell(self, kind: int, data: bytes, style: Style) -> Cell:
        if kind == _SHARED_TEXT:
            return style.text(self._strings[unpack_from("<I", data, 8)[0]])
        if kind == _SHORT_NUMBER:
            return style.number(unpack_RK(data[8:12]))
        if kind in _NUMBER:
            return style.number(unpack_from("<d", data, 8)[0])
        if kind in _TEXT:
            return style.text(_string(data, 8)[0])
        if kind == _RICH_TEXT:
            return style.text(self._rich_text(data[8:]))
        return truth(bool(data[8])) if kind in _TRUTH else error(data[8])

    def _rich_text(self, data: bytes) -> str | Runs:
        text, at = _string(data, 1)
        if not data[0] & 1:
            return text
        starts = iter_unpack("<2H", data[at + 4 : at + 4 + 4 * unpack_from("<I", data, at)[0]])
        return cut_into_runs(
            text, ((start, self._fonts.get(font, PLAIN)) for start, font in starts)
        )


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Yields each record's kind and data. A kind and a size have seven bits in each byte."""
    at = 0
    while at < len(data):
        kind = data[at]
        if kind > 127:
            at += 1
            kind += (data[at] << 7) - 128
        at += 1
        size, shift = data[at] & 127, 7
        while data[at] > 127 and shift < 28:
            at += 1
            size, shift = size | (data[at] & 127) << shift, shift + 7
        at += 1 + size
        if at > len(data):
            raise ValueError("a record is cut short")
        yield kind, data[at - size : at]


def _colour(data: bytes, at: int) -> Colour:
    """Reads a colour from the copy that it has of its red, green and blue, if that is valid."""
    return tuple(data[at + 4 : at + 7]) if data[at] & 1 else ()


def _is_telling(style: bytes) -> bool:
    """Tells whether a conditional format sets a number format, or crosses text out."""
    strike, number_formats = 0x1D, (0x26, 0x29)
    at = 6
    while at + 4 < len(style):
        kind, size = unpack_from("<2H", style, at)
        if kind in number_formats or (kind == strike and style[at + 4]):
            return True
        at += max(size, 4)
    return False


def _string(data: bytes, at: int) -> tuple[str, int]:
    """Returns a string, and where it ends."""
    (length,) = unpack_from("<I", data, at)
    end = at + 4 + (0 if length == _NO_STRING else 2 * length)
    return data[at + 4 : end].decode("utf-16-le", "replace"), end
