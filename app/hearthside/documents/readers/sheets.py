"""Reads a spreadsheet: every sheet, hidden ones too, with each value where it stands."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta

from hearthside.documents.document import Finding, Unread
from hearthside.documents.outline import runs, table_row
from hearthside.documents.readers.embedded import unread_members
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Cells, Region
from hearthside.domain.parts import Part

Rows = Iterable[tuple[int, Sequence[str]]]

# In a number format: a bracket such as [$€-407] or [Red], quoted or escaped text, or padding.
_LITERAL = re.compile(r'\[(?:\$([^\]-]*))?[^\]]*\]|"([^"]*)"|\\(.)|[_*].|([$€£¥₹₩₽₺])')
# A cell with a formula and no result, as programs that do not calculate write it.
_UNCALCULATED = re.compile(
    rb"<c (?![^>]*t=\"str\")[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>"
)


def read_workbook(file: SourceFile) -> Iterator[Finding]:
    data = file.data
    for sheet, rows in _xlsx_sheets(data) if file.format == "xlsx" else _other_sheets(data):
        yield from _parts(sheet, rows)
    if file.is_zip:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from unread_members(archive, charts=True)
            sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/sheet"))
            if count := sum(len(_UNCALCULATED.findall(archive.read(name))) for name in sheets):
                yield Unread(
                    Region("formulas"),
                    f"Formulas were saved without their results ({count:,} in all)."
                    " Open the file in a spreadsheet program and save it again.",
                )


def shown(value: object, number_format: str = "") -> str:
    """Writes a cell's value: a date in ISO form, and a number in full with its unit."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, number_format.split(";")[0])
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def _number(value: float, number_format: str) -> str:
    pattern = _LITERAL.sub("", number_format).strip()
    if "%" in pattern:
        return f"{value * 100:.12g}%"
    # Excel keeps 15 digits; the rest is the noise of binary fractions.
    figure = str(value) if isinstance(value, int) else f"{value:.15g}"
    if re.fullmatch("0[0 -]*0", pattern) and figure.isdecimal():
        # A postcode or an account number, with its zeros and dashes.
        digits = list(figure.zfill(pattern.count("0")))
        ending = [digits.pop() if mark == "0" else mark for mark in reversed(pattern)]
        figure = "".join(digits + ending[::-1])
    first_digit = re.search(
        "[0#?]|General|$", _LITERAL.sub(lambda m: " " * len(m[0]), number_format)
    )
    before = after = ""
    for literal in _LITERAL.finditer(number_format):
        text = "".join(filter(None, literal.groups()))
        if first_digit and literal.start() < first_digit.start():
            before += text
        elif not pattern.endswith(","):  # That scales the figure, and its "k" would be untrue.
            after += text
    return f"{before}{figure}{after}".strip()


def _xlsx_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    # Slower than calamine, but it knows that 0.25 is shown as 25%.
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        # Some programs declare too small a range, and the rest would be left out.
        sheet.reset_dimensions()
        rows = (
            ["" if cell.value is None else shown(cell.value, cell.number_format) for cell in row]
            for row in sheet.iter_rows()
        )
        yield sheet.title, enumerate(rows, 1)


def _other_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            yield sheet.name, enumerate(([shown(value) for value in row] for row in rows), 1)


def _parts(sheet: str, rows: Rows) -> Iterator[Part]:
    widths: dict[int, int] = {}

    def lines() -> Iterator[tuple[int, str]]:
        for number, cells in rows:
            if text := table_row(cells):
                widths[number] = max(at for at, cell in enumerate(cells, 1) if cell.strip())
                yield number, text

    for first, last, text in runs(lines()):
        width = max(widths.pop(number) for number in list(widths) if number <= last)
        yield Part(Cells(sheet, first, last, _column(width)), text)


def _column(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (_column(before) if before else "") + chr(ord("A") + last)
