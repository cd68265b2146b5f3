"""Reads a workbook of Excel 95 to 2003. xlrd reads its cells, and `xls_records` the rest."""

import io
from collections.abc import Iterator

import olefile
import xlrd

from hearthside.documents.document import Finding
from hearthside.documents.readers.refusals import refuse_locked
from hearthside.documents.readers.sheets.cells import (
    PLAIN,
    Cell,
    Font,
    Style,
    cut_into_runs,
    error,
    format_code,
    truth,
)
from hearthside.documents.readers.sheets.colours import Look, look_of
from hearthside.documents.readers.sheets.sheet import Row, Sheet, read_sheets
from hearthside.documents.readers.sheets.xls_records import Records
from hearthside.documents.source_file import SourceFile


def read_xls(file: SourceFile) -> Iterator[Finding]:
    with olefile.OleFileIO(io.BytesIO(file.data)) as container:
        stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    records = Records(stream)
    if records.is_locked:
        yield from refuse_locked(file)
    book = xlrd.book.open_workbook_xls(
        file_contents=records.for_xlrd(),
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    yield from read_sheets(_sheets(book, records))
    yield from records.unread()


def _sheets(book: xlrd.Book, records: Records) -> Iterator[Sheet]:
    fonts = {
        at: Font.named(each.name, bool(each.struck_out), each.escapement == 1)
        for at, each in enumerate(book.font_list)
    }
    codes = {number: each.format_str for number, each in book.format_map.items()}
    styles = {
        at: Style(
            format_code(each.format_key, codes),
            bool(book.datemode),
            fonts.get(each.font_index, PLAIN),
            _look(book, each),
        )
        for at, each in enumerate(book.xf_list)
    }
    index = 0
    for sheet, has_cells in records.sheets(book.encoding):
        if has_cells:
            source = book.sheet_by_index(index)
            book.unload_sheet(index)
            index += 1
            sheet.hidden_rows = {at + 1 for at, row in source.rowinfo_map.items() if row.hidden}
            sheet.hidden_columns = {
                at + 1 for at, each in source.colinfo_map.items() if each.hidden
            }
            sheet.rows = _rows(source, sheet, styles, fonts)
        yield sheet


def _look(book: xlrd.Book, style: xlrd.formatting.XF) -> Look | None:
    fill = style.background.pattern_colour_index if style.background.fill_pattern else None
    font = book.font_list[min(style.font_index, len(book.font_list) - 1)]
    return look_of(
        book.colour_map.get(fill) or (),
        book.colour_map.get(font.colour_index) or (),
        font.weight > 500,
    )


def _rows(
    source: xlrd.sheet.Sheet, sheet: Sheet, styles: dict[int, Style], fonts: dict[int, Font]
) -> Iterator[Row]:
    default = Style()
    for row in range(source.nrows):
        cells: dict[int, Cell] = {}
        for at, (kind, value) in enumerate(
            zip(source.row_types(row), source.row_values(row), strict=True)
        ):
            if kind == xlrd.XL_CELL_EMPTY:
                continue
            style = styles.get(source.cell_xf_index(row, at), default)
            if style.look:
                sheet.looks[row + 1][at + 1] = style.look
            if kind == xlrd.XL_CELL_TEXT:
                if starts := source.rich_text_runlist_map.get((row, at)):
                    value = cut_into_runs(
                        value, ((start, fonts.get(font, PLAIN)) for start, font in starts)
                    )
                cells[at + 1] = style.text(value)
            elif kind == xlrd.XL_CELL_BOOLEAN:
                cells[at + 1] = truth(bool(value))
            elif kind == xlrd.XL_CELL_ERROR:
                cells[at + 1] = error(value)
            elif kind != xlrd.XL_CELL_BLANK:
                cells[at + 1] = style.number(value)
        yield row + 1, cells
