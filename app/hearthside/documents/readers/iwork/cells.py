"""Decodes the cells of an iWork table, in the packings from before and after 2018."""

import re
import struct
from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cache

from hearthside.documents.cell_values import Value
from hearthside.documents.outline import struck_out
from hearthside.documents.readers.iwork import styles
from hearthside.documents.readers.iwork.objects import Message
from hearthside.documents.readers.sheets.colours import Look
from hearthside.documents.readers.sheets.sheet import Row, Sheet

# What a cell may hold after its head, in order: the flag, a name, and the size in bytes.
_OLD_FIELDS = (
    *((0x2, "style", 4), (0x80, "text style", 4), (0x400, "", 4), (0x800, "", 4)),
    *((0x4, "format", 4), (0x8, "", 4), (0x100, "", 4), (0x200, "rich", 4)),
    *((0x1000, "comment", 4), (0x2000, "", 4)),
    *((0x10, "string", 4), (0x20, "double", 8), (0x40, "date", 8)),
)
_FIELDS = (
    *((0x1, "decimal", 16), (0x2, "double", 8), (0x4, "date", 8), (0x8, "string", 4)),
    *((0x10, "rich", 4), (0x20, "style", 4), (0x40, "text style", 4)),
    *(*((1 << bit, "", 4) for bit in range(7, 13)), (0x2000, "format", 4)),
    *((0x4000, "currency format", 4), (0x8000, "date format", 4), (0x10000, "", 4)),
    *((0x20000, "text format", 4), (0x40000, "", 4), (0x80000, "comment", 4)),
)
# Types of cell.
_EMPTY, _NUMBER, _TEXT, _DATE, _BOOLEAN, _DURATION = 0, 2, 3, 5, 6, 7
_ERROR, _RICH, _MONEY = 8, 9, 10
# Types of format. From the last on, they are other bases and the user's own patterns.
_PLAIN, _CURRENCY, _PERCENT, _MENU, _FIRST_UNKNOWN = 256, 257, 258, 266, 269
_MOST_PLACES = 30
# The fields of a table's store that hold lists, which its cells refer to by key.
_STRINGS, _STYLES, _OLD_FORMATS, _MENUS = 4, 5, 11, 16
_RICH_TEXTS, _COMMENTS, _FORMATS = 17, 19, 22
_SYMBOLS = {"EUR": "€", "GBP": "£", "USD": "$", "JPY": "¥", "INR": "₹"}
_EPOCH = datetime(2001, 1, 1)


class Table:
    """Reads a table's rows, and gathers its cells' comments and formats that it cannot apply."""

    def __init__(self, model: Message, rich_text: Callable[[Message], str]) -> None:
        self._store, self._width, self._height = model.inner(4), model.number(7), model.number(6)
        self._rich_text = rich_text
        self._list = cache(self._read_list)
        # Each with the row and the column, counted from 1.
        self.comments: list[tuple[int, int, Message]] = []
        self.unformatted = 0
        self.has_hidden = _has_hidden(model)
        self._style = cache(self._read_style)
        self.sheet = Sheet("", rows=self._rows())
        for top, left, bottom, right in _merged(model):
            self.sheet.merged[top + 1].append((left + 1, bottom + 1, min(right + 1, self._width)))

    def texts(self) -> Iterator[list[str]]:
        for _, cells in self.sheet.rows:
            yield [cells.get(at, ("",))[0] for at in range(1, max(cells, default=0) + 1)]

    def _rows(self) -> Iterator[Row]:
        tiles = self._store.inner(3)
        # Rows are kept in tiles. Newer tiles are all of one size, and a tree locates older ones.
        first_rows = {node.number(2): node.number(1) for node in self._store.inner(9).inners(1)}
        found: dict[int, Message] = {}
        for entry in tiles.inners(1):
            tile, first = entry.target(2), entry.number(1) * (tiles.number(2) or 256)
            if not tile.number(7):
                first = first_rows.get(entry.number(1), first)
            found |= {first + row.number(1) + 1: row for row in tile.inners(5)}
        for number, row in sorted(found.items()):
            if number <= self._height:
                yield number, dict(self._cells(number, row))

    def _cells(self, number: int, row: Message) -> Iterator[tuple[int, tuple[str, Value]]]:
        data, offsets = (row.raw(6), row.raw(7)) if row.has(6) else (row.raw(3), row.raw(4))
        unit = 4 if row.number(8) else 1
        for column, (at,) in enumerate(struct.iter_unpack("<H", offsets[: self._width * 2]), 1):
            if at == 0xFFFF:
                continue
            version, kind, fields = _unpacked(data, at * unit)
            if "comment" in fields:
                comment = self._entry(_COMMENTS, fields["comment"]).target(10)
                self.comments.append((number, column, comment))
            look, is_struck = self._style(fields.get("style"), fields.get("text style"))
            if look:
                self.sheet.looks[number][column] = look
            form = self._format(version, kind, fields)
            if version < 5 and kind == _NUMBER and form.number(1) == _MENU:
                text, value = self._choice(form.number(39), int(_double(fields["double"])))
            else:
                text, value = self._cell(kind, fields, form)
            # Rich text has its own styles.
            yield column, (struck_out(text) if is_struck and kind != _RICH else text, value)

    def _read_style(self, *keys: bytes | None) -> tuple[Look | None, bool]:
        """Takes the keys of a cell's style and of its text's. Tells if that is struck out too."""
        found = (key and self._list(_STYLES).get(int.from_bytes(key, "little")) for key in keys)
        cell, text = ((each or Message({})).target(4) for each in found)
        return styles.look(cell, text), styles.is_struck_out(text)

    def _choice(self, menu: int, index: int) -> tuple[str, Value]:
        """Returns an item of a pop-up menu. An older cell holds only which one was chosen."""
        items = self._list(_MENUS)[menu].target(4)
        item = (items.inners(2) or items.inners(1))[index]
        if item.has(4):
            number = _double(struct.pack("<Q", item.inner(4).number(1)))
            return _shown(number, item.inner(4, 3)), number
        # A truth value or a date.
        self.unformatted += item.has(2) or item.has(3)
        return item.inner(5).text(1), None

    def _format(self, version: int, kind: int, fields: dict[str, bytes]) -> Message:
        """Returns a cell's format. A newer cell also remembers those that it had as other types."""
        names = {_MONEY: "currency format", _DATE: "date format", _TEXT: "text format"}
        name = names.get(kind, "format") if version > 4 else "format"
        if name not in fields:
            return Message({})
        return self._entry(_FORMATS if version > 4 else _OLD_FORMATS, fields[name]).inner(6)

    def _cell(self, kind: int, fields: dict[str, bytes], form: Message) -> tuple[str, Value]:
        if kind in (_NUMBER, _MONEY, _TEXT) and form.number(1) >= _FIRST_UNKNOWN:
            self.unformatted += 1
        if kind in (_NUMBER, _MONEY):
            number = (
                _decimal(fields["decimal"]) if "decimal" in fields else _double(fields["double"])
            )
            # Numbers shows 15 digits; the rest is the noise of binary fractions.
            with localcontext(prec=15):
                number = +number
            return _shown(number, form), number
        if kind == _TEXT:
            return self._entry(_STRINGS, fields["string"]).text(3), None
        if kind == _RICH:
            return self._rich_text(
                self._entry(_RICH_TEXTS, fields["rich"]).target(9).target(1)
            ), None
        if kind == _DATE:
            return _date(_EPOCH + timedelta(seconds=round(_double(fields["date"]))), form)
        if kind == _BOOLEAN:
            return str(is_true := _double(fields["double"]) > 0).upper(), is_true
        if kind == _DURATION:
            length = _double(fields["double"])
            minutes, seconds = divmod(round(abs(length)), 60)
            text = f"{'-' * (length < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
            return text, timedelta(seconds=float(length))
        return {_EMPTY: "", _ERROR: "#ERROR"}[kind], None

    def _entry(self, field: int, key: bytes) -> Message:
        return self._list(field)[int.from_bytes(key, "little")]

    def _read_list(self, field: int) -> dict[int, Message]:
        whole = self._store.target(field)
        pieces = (whole, *whole.targets(4))
        return {entry.number(1): entry for piece in pieces for entry in piece.inners(3)}


def _has_hidden(model: Message) -> bool:
    """Tells whether rows or columns are hidden or filtered out, as counted or as listed."""
    lists = (each.inner(axis) for each in model.inner(70).inners(2) for axis in (2, 3))
    is_listed = any(
        state.number(2) or state.number(3) for each in lists for state in each.inners(2)
    )
    return is_listed or any(map(model.number, (14, 15, 40)))


def _merged(model: Message) -> Iterator[tuple[int, int, int, int]]:
    """Yields each merged cell's first row and column, and its last. They count from 0."""
    for each in model.inner(4).target(13).inners(1):
        left, top = divmod(each.inner(1).number(1), 2**16)
        width, height = divmod(each.inner(2).number(1), 2**16)
        yield top, left, top + height - 1, left + width - 1
    # Newer files keep them as formulas that name a range.
    for formula in model.inner(47, 2).inners(3):
        if area := formula.inner(2, 1, 1, 40):
            columns, rows = area.inner(3), area.inner(4)
            top, left = rows.number(1), columns.number(1)
            yield top, left, rows.number(2, top), columns.number(2, left)


def _unpacked(data: bytes, at: int) -> tuple[int, int, dict[str, bytes]]:
    """Returns a cell's version, type and fields. An unknown version raises `KeyError`."""
    version, kind = data[at : at + 2]
    flags_at, layout = {3: (4, _OLD_FIELDS), 4: (4, _OLD_FIELDS), 5: (8, _FIELDS)}[version]
    (flags,) = struct.unpack_from("<I", data, at + flags_at)
    at, fields = at + 12, {}
    for flag, name, size in layout:
        if flags & flag:
            (fields[name],) = struct.unpack_from(f"{size}s", data, at)
            at += size
    return version, kind, fields


def _double(data: bytes) -> Decimal:
    return Decimal(repr(struct.unpack("<d", data)[0]))


def _decimal(data: bytes) -> Decimal:
    """Reads an IEEE 754 decimal of 128 bits."""
    bits = int.from_bytes(data, "little")
    return Decimal(f"{'-' * (bits >> 127)}{bits % 2**113}e{(bits >> 113) % 2**14 - 6176}")


def _shown(number: Decimal, form: Message) -> str:
    # A slider or a stepper names the type of its number in a field of its own.
    kind, places = form.number(24) or form.number(1), form.number(2, _MOST_PLACES + 1)
    size = abs(number * 100 if kind == _PERCENT else number).normalize()
    if kind not in (_PLAIN, _CURRENCY, _PERCENT):
        return f"{number.normalize():f}"
    thousands = "," * form.number(5)
    with localcontext(rounding=ROUND_HALF_UP):
        text = format(size, f"{thousands}.{places}f" if places <= _MOST_PLACES else f"{thousands}f")
    if kind == _CURRENCY:
        text = (_SYMBOLS.get(form.text(3), f"{form.text(3)} ") + text).lstrip()
    text += "%" * (kind == _PERCENT)
    if number >= 0:
        return text
    # Of the styles for a negative number, red alone would be lost in text.
    return f"({text})" if form.number(4) >= 2 or form.number(6) else f"-{text}"


def _date(moment: datetime, form: Message) -> tuple[str, Value]:
    """Writes in ISO form as much of a date and time as its pattern shows."""
    pattern = re.sub("'[^']*'", "", form.text(14))
    has_date = not form.number(12) and (not pattern or re.search("[yMdE]", pattern))
    has_time = not form.number(13) and (not pattern or re.search("[hHkK]", pattern))
    clock = moment.time().isoformat("seconds" if moment.second else "minutes")
    if has_time and not has_date:
        return clock, moment.time()
    if has_time and moment.time() != time():
        return f"{moment.date()} {clock}", moment
    return str(moment.date()), moment.date()
