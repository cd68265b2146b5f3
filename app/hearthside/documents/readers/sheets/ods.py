"""Reads an OpenDocument spreadsheet, whose cells hold their text as it is shown."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from xml.etree.ElementTree import Element, iterparse

from hearthside.common.errors import DocumentError
from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import unread_members
from hearthside.documents.readers.number_formats.codes import formatter, stored_number
from hearthside.documents.readers.number_formats.dates import serial
from hearthside.documents.readers.number_formats.digits import general
from hearthside.documents.readers.sheets.cells import LAST_COLUMN, LAST_ROW, PLAIN, Cell, truth
from hearthside.documents.readers.sheets.ods_drawings import Drawings
from hearthside.documents.readers.sheets.ods_styles import (
    EXTENSION,
    OFFICE,
    TABLE,
    TEXT,
    CellStyle,
    Styles,
)
from hearthside.documents.readers.sheets.sheet import FORMULAS, RULES, Row, Sheet, read_sheets
from hearthside.documents.source_file import SourceFile

_Events = Iterator[tuple[str, Element]]

_TABLE, _ROW, _COLUMN, _P = TABLE + "table", TABLE + "table-row", TABLE + "table-column", TEXT + "p"
_KIND, _VALUE, _STYLE = OFFICE + "value-type", OFFICE + "value", TABLE + "style-name"
_COLUMNS, _ROWS = TABLE + "number-columns-repeated", TABLE + "number-rows-repeated"
_DEFAULT_STYLE, _VISIBILITY = TABLE + "default-cell-style-name", TABLE + "visibility"
_RULE = EXTENSION + "condition"
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_EXTENDED_KIND = EXTENSION + "value-type"
# A few bytes can say that a cell is repeated billions of times.
_MOST_REPEATED_CELLS = 10_000_000


def read_ods(file: SourceFile) -> Iterator[Finding]:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        workbook = _Workbook(file.name, archive)
        yield from read_sheets(workbook.sheets())
        yield from unread_members(archive, already_read=workbook.drawings.charts_read)


class _Workbook:
    def __init__(self, name: str, archive: zipfile.ZipFile) -> None:
        self._name, self._archive = name, archive
        self._styles = Styles(archive)
        self.drawings = Drawings(archive, self._styles)
        self._repeated_cells = 0

    def sheets(self) -> Iterator[Sheet]:
        events = iterparse(self._archive.open("content.xml"), ("start", "end"))
        for event, element in events:
            if event == "end" and element.tag == OFFICE + "automatic-styles":
                self._styles.add(element)
            elif event == "start" and element.tag == _TABLE:
                name, style = element.get(TABLE + "name", ""), element.get(_STYLE, "")
                # The others are copies of what formulas take from other files.
                if name and not re.match("'.*'#", name):
                    sheet = Sheet(name, self._styles.is_hidden(style))
                    sheet.margins += self._styles.margins(style)
                    sheet.rows = self._rows(events, element, sheet)
                    yield sheet

    def _rows(self, events: _Events, table: Element, sheet: Sheet) -> Iterator[Row]:
        number, column_styles = 1, [""]
        wanted = {_TABLE, _ROW, _COLUMN, TABLE + "shapes", OFFICE + "forms", _RULE}
        for event, element in events:
            if element.tag not in wanted or event == "start":
                continue
            is_hidden = element.get(_VISIBILITY, "visible") != "visible"
            if element is table:
                return
            if element.tag == _ROW:
                count = _repeats(element, _ROWS, LAST_ROW)
                cells = self._cells(element, number, column_styles, sheet)
                if cells or number in sheet.remarks:
                    self._count_repeats(count * len(cells) - len(element))
                    if is_hidden:
                        sheet.hidden_rows.update(range(number, number + count))
                    yield from ((number + at, cells) for at in range(count))
                number += count
                element.clear()
            elif element.tag == _COLUMN:
                first = len(column_styles)
                count = _repeats(element, _COLUMNS, LAST_COLUMN + 1 - first)
                column_styles += [element.get(_DEFAULT_STYLE, "")] * count
                if is_hidden:
                    sheet.hidden_columns.update(range(first, first + count))
            elif element.tag == _RULE:
                applied = element.get(EXTENSION + "apply-style-name", "")
                sheet.unread[RULES] += self._styles.cell(applied).font.is_struck
            else:
                self.drawings.read(element, sheet)

    def _cells(
        self, row: Element, number: int, column_styles: list[str], sheet: Sheet
    ) -> dict[int, Cell]:
        cells, column, row_style = {}, 1, row.get(_DEFAULT_STYLE)
        for element in row:
            count = (
                _repeats(element, _COLUMNS, LAST_COLUMN + 1 - column)
                if element.get(_COLUMNS)
                else 1
            )
            kind = element.get(_KIND)
            if kind or len(element):
                style = element.get(_STYLE) or row_style
                style = style or (column_styles[column] if column < len(column_styles) else "")
                if len(element) == 1 and (only := element[0]).tag == _P and not len(only):
                    text = only.text or ""
                else:
                    text = ""
                    self.drawings.read(element, sheet, (number, column))
                cell = self._cell(element, kind, text, self._styles.cell(style))
                if cell[0]:
                    for at in range(column, column + count):
                        cells[at] = cell
            elif element.get(TABLE + "formula"):
                sheet.unread[FORMULAS] += count
            column += count
        return cells

    def _cell(self, element: Element, kind: str | None, text: str, style: CellStyle) -> Cell:
        """Reads a cell. `text` is given if it has one plain paragraph and nothing else."""
        if not text:
            text = self._styles.text(element, style.font) or element.get(
                OFFICE + "string-value", ""
            )
        elif style.font != PLAIN:
            text = style.font.marked(text)
        # LibreOffice gives an error the value 0.
        if kind == "string" or element.get(_EXTENDED_KIND) == "error":
            return text, None
        try:
            if stored := element.get(_VALUE):
                number = stored_number(stored)
                if not text.strip("#"):
                    # Some programs save no text, or that of a column that is too narrow.
                    text = general(number * 100) + "%" if kind == "percentage" else general(number)
                    return style.font.marked(
                        f"{text} {element.get(OFFICE + 'currency', '')}".strip()
                    ), number
                return "-" + text if style.is_signed_by_colour and number < 0 else text, number
            if kind in ("date", "time"):
                shown, value = _moment(element.get(f"{OFFICE}{kind}-value", ""), style.date_code)
                # It is still a number if the format is one that Excel lacks.
                return (
                    (style.font.marked(shown), value)
                    if not isinstance(value, Decimal)
                    else (text, None)
                )
        except (ArithmeticError, ValueError):
            return text, None
        if kind == "boolean":
            word, value = truth(element.get(OFFICE + "boolean-value") == "true")
            return text or word, value
        return text, None

    def _count_repeats(self, count: int) -> None:
        self._repeated_cells += max(count, 0)
        if self._repeated_cells > _MOST_REPEATED_CELLS:
            raise DocumentError(
                f"{self._name} repeats its cells more than {_MOST_REPEATED_CELLS:,} times.",
                "Delete the rows and columns that are not needed, and save a copy.",
            )


def _repeats(element: Element, attribute: str, most: int) -> int:
    return max(min(int(element.get(attribute, 1)), most), 0)


@lru_cache(maxsize=4096)
def _moment(stored: str, code: str) -> Cell:
    """Shows a date or a duration, in full if it has no format."""
    if not (found := _DURATION.fullmatch(stored)):
        code = code or ("y-m-d h:mm:ss" if "T" in stored else "y-m-d")
        return formatter(code)(serial(datetime.fromisoformat(stored)))
    sign, *counts = found.groups("0")
    seconds = sum(Decimal(n) * size for n, size in zip(counts, (86400, 3600, 60, 1), strict=True))
    return formatter(code or "[hh]:mm:ss")(Decimal(-seconds if sign else seconds) / 86400)
