"""Reads an OpenDocument spreadsheet, whose cells hold their text as it is shown."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import unread_members
from hearthside.documents.readers.number_formats.codes import formatter, stored_number
from hearthside.documents.readers.number_formats.dates import serial
from hearthside.documents.readers.number_formats.digits import general
from hearthside.documents.readers.sheets.cells import LAST_COLUMN, LAST_ROW, PLAIN, Cell, truth
from hearthside.documents.readers.sheets.long_xml import elements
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

_HOLDERS = {"body", "spreadsheet", "table"} | {
    f"table-{kind}"
    for axis in ("row", "column")
    for kind in (f"{axis}s", f"header-{axis}s", f"{axis}-group")
}
_TABLE, _ROW, _COLUMN, _P = TABLE + "table", TABLE + "table-row", TABLE + "table-column", TEXT + "p"
_KIND, _VALUE, _STYLE = OFFICE + "value-type", OFFICE + "value", TABLE + "style-name"
_COLUMNS, _ROWS = TABLE + "number-columns-repeated", TABLE + "number-rows-repeated"
_DEFAULT_STYLE, _VISIBILITY = TABLE + "default-cell-style-name", TABLE + "visibility"
_ROWS_MERGED = TABLE + "number-rows-spanned"
_COLUMNS_MERGED = TABLE + "number-columns-spanned"
_FORMULA, _STRING = TABLE + "formula", OFFICE + "string-value"
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_EXTENDED_KIND = EXTENSION + "value-type"
# A few bytes can say that a cell is repeated billions of times.
_MOST_REPEATED_CELLS = 10_000_000
# A run of coloured cells often reaches the sheet's edge. This covers a year's planner.
_MOST_COLOURED = 400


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
        count = 0

        def tables_begun(element: Element) -> int:
            nonlocal count
            count += element.tag == _TABLE
            return count

        content = elements(self._archive.open("content.xml"), _HOLDERS)
        for _, group in groupby(content, tables_begun):
            yield from self._sheet(group)

    def _sheet(self, content: Iterator[Element]) -> Iterator[Sheet]:
        """Takes a table with what follows it, or what comes before the first table."""
        for element in content:
            if element.tag == OFFICE + "automatic-styles":
                self._styles.add(element)
            elif element.tag == _TABLE:
                name, style = element.get(TABLE + "name", ""), element.get(_STYLE, "")
                # The others are copies of what formulas take from other files.
                if name and not re.match("'.*'#", name):
                    sheet = Sheet(name, self._styles.is_hidden(style))
                    sheet.margins += self._styles.margins(style)
                    sheet.rows = self._rows(content, sheet)
                    yield sheet

    def _rows(self, table: Iterable[Element], sheet: Sheet) -> Iterator[Row]:
        number, column_styles = 1, dict[int, str]()
        for element in table:
            is_hidden = element.get(_VISIBILITY, "visible") != "visible"
            if element.tag == _ROW:
                count = _repeats(element, _ROWS, LAST_ROW)
                cells = self._cells(element, number, column_styles, sheet)
                if cells or number in sheet.remarks:
                    self._count_repeats(count * len(cells) - len(element))
                    if is_hidden:
                        sheet.hidden_rows.update(range(number, number + count))
                    looks = sheet.looks[number]
                    for at in range(number, number + count):
                        sheet.looks[at] = looks
                        yield at, cells
                number += count
            elif element.tag == _COLUMN:
                first = len(column_styles) + 1
                count = _repeats(element, _COLUMNS, LAST_COLUMN + 1 - first)
                style = element.get(_DEFAULT_STYLE, "")
                column_styles |= dict.fromkeys(range(first, first + count), style)
                if is_hidden:
                    sheet.hidden_columns.update(range(first, first + count))
            elif element.tag == EXTENSION + "conditional-formats":
                for rule in element.iter(EXTENSION + "condition"):
                    applied = rule.get(EXTENSION + "apply-style-name", "")
                    sheet.unread[RULES] += self._styles.cell(applied).font.is_struck
            elif element.tag in (TABLE + "shapes", OFFICE + "forms"):
                self.drawings.read(element, sheet)

    def _cells(
        self, row: Element, number: int, column_styles: dict[int, str], sheet: Sheet
    ) -> dict[int, Cell]:
        cells, column, row_style = dict[int, Cell](), 1, row.get(_DEFAULT_STYLE)
        for element in row:
            settings, count = element.attrib, 1
            if _COLUMNS in settings:
                count = _repeats(element, _COLUMNS, LAST_COLUMN + 1 - column)
            name = settings.get(_STYLE) or row_style or column_styles.get(column, "")
            style, size = self._styles.cell(name), len(element)
            if size or _KIND in settings:
                cell = cells[column] = self._cell(element, settings.get(_KIND), style)
                if count > 1:
                    cells |= dict.fromkeys(range(column, column + count), cell)
                if size > 1 or (size and (element[0].tag != _P or len(element[0]))):
                    self.drawings.read(element, sheet, (number, column))
            elif _FORMULA in settings:
                sheet.unread[FORMULAS] += count
            if style.look and column < _MOST_COLOURED:
                columns = range(column, min(column + count, _MOST_COLOURED))
                sheet.looks[number] |= dict.fromkeys(columns, style.look)
            if _ROWS_MERGED in settings or _COLUMNS_MERGED in settings:
                last_row = number + _repeats(element, _ROWS_MERGED, LAST_ROW) - 1
                last = column + _repeats(element, _COLUMNS_MERGED, LAST_COLUMN + 1 - column) - 1
                sheet.merged[number].append((column, last_row, last))
            column += count
        return cells

    def _cell(self, element: Element, kind: str | None, style: CellStyle) -> Cell:
        if len(element) == 1 and (only := element[0]).tag == _P and only.text and not len(only):
            # Nearly every cell is one plain paragraph.
            text = only.text if style.font == PLAIN else style.font.marked(only.text)
        else:
            text = self._styles.text(element, style.font) or element.get(_STRING, "")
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
                tr(
                    "{name} repeats its cells more than {n:,} times.",
                    "",
                    _MOST_REPEATED_CELLS,
                    name=self._name,
                ),
                tr("Delete the rows and columns that are not needed, and save a copy."),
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
