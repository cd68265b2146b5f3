"""Writes tables for a spreadsheet: as cells to paste, as CSV, or as a workbook."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal

from hearthside.chat.export.spans import unstyled
from hearthside.chat.markdown import Table, parse
from hearthside.chat.tasks.task import task_of
from hearthside.common.errors import UserError
from hearthside.common.formulas import as_text_cell
from hearthside.common.i18n import figure, tr
from hearthside.common.text import without_overrides
from hearthside.documents.cell_values import Habits, column_habits, typed
from hearthside.documents.money import currency_in
from hearthside.domain.grids import Cell, Grid
from hearthside.domain.messages import Message

SPREADSHEET_KINDS = (".xlsx", ".csv")
_MARKDOWN_RULE = re.compile(r"^[ >]*\|? *:?-+:? *\|", re.M)
# Excel's limits.
_MOST_ROWS, _LONGEST_TEXT, _MOST_DIGITS = 1_048_576, 32_767, 15
_WIDEST_COLUMN = 60


def as_cells(table: Table) -> str:
    """Writes a table as tab-separated cells."""
    return "\n".join("\t".join(as_text_cell(unstyled(cell)) for cell in row) for row in table.rows)


def has_a_table(reply: Message) -> bool:
    task = task_of(reply)
    return bool(task.grids() if task else _MARKDOWN_RULE.search(reply.text))


def grids_in(reply: Message) -> Sequence[Grid]:
    """Lists a task's tables, or those that the model has written."""
    return task.grids() if (task := task_of(reply)) else grids_written_in(reply.text)


def grids_written_in(markdown: str) -> list[Grid]:
    return [_typed(block) for block in parse(markdown) if isinstance(block, Table)]


def as_csv(grids: Sequence[Grid]) -> bytes:
    """Writes CSV that Excel opens by a double click, in the window's language."""
    has_decimal_comma = "," in figure(0.5)

    def text(cell: Cell) -> str:
        if not _is_a_number(cell):
            return cell.date.replace("T", " ") or as_text_cell(without_overrides(cell.text))
        digits = f"{Decimal(cell.number):f}".replace(".", ",."[not has_decimal_comma])
        return digits + "%" * ("%" in cell.text)

    written = io.StringIO()
    writer = csv.writer(written, delimiter=";" if has_decimal_comma else ",")
    for number, grid in enumerate(grids):
        writer.writerows([[]] * bool(number))
        writer.writerows(map(text, row) for row in _with_currencies(_all_rows(grid)))
    # Without the mark at its start, Excel takes UTF-8 for the system's own encoding.
    return written.getvalue().encode("utf-8-sig")


def as_xlsx(grids: Sequence[Grid]) -> bytes:
    """Writes a sheet for each table."""
    import xlsxwriter

    written = io.BytesIO()
    # In memory, since temporary files would leave the user's figures on the disk.
    with xlsxwriter.Workbook(written, {"in_memory": True}) as workbook:
        looks: dict[tuple[str, bool], object] = {}
        for grid in grids:
            rows = _all_rows(grid)
            _check_size(rows)
            sheet = workbook.add_worksheet()
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    look = (_number_format(cell), not 0 < y <= len(grid.rows))
                    if look not in looks:
                        looks[look] = workbook.add_format({"num_format": look[0], "bold": look[1]})
                    if _is_a_number(cell):
                        value = Decimal(cell.number).scaleb(-2 * ("%" in cell.text))
                        sheet.write_number(y, x, value, looks[look])
                    elif cell.date >= "1900":
                        sheet.write_datetime(y, x, datetime.fromisoformat(cell.date), looks[look])
                    elif cell.text:
                        sheet.write_string(y, x, without_overrides(cell.text), looks[look])
            for x in range(len(rows[0])):
                widest = max(len(row[x].text) for row in rows[:1000])
                sheet.set_column(x, x, min(max(widest, 10) + 3, _WIDEST_COLUMN))
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(grid.rows), len(rows[0]) - 1)
    return written.getvalue()


def _all_rows(grid: Grid) -> list[tuple[Cell, ...]]:
    rows = [tuple(map(Cell, grid.header)), *grid.rows, *grid.footer]
    notes = (tr("To check"), *grid.notes, *[""] * len(grid.footer))
    return (
        [(*row, Cell(note)) for row, note in zip(rows, notes, strict=True)] if grid.notes else rows
    )


def _with_currencies(rows: list[tuple[Cell, ...]]) -> list[tuple[Cell, ...]]:
    """Adds a column of currencies if there are several, since a number in CSV has none."""
    own = [next((cell.currency for cell in row if cell.currency), "") for row in rows[1:]]
    if len(set(own) - {""}) < 2:
        return rows
    return [(*row, Cell(each)) for row, each in zip(rows, [tr("Currency"), *own], strict=True)]


def _check_size(rows: Sequence[Sequence[Cell]]) -> None:
    if len(rows) > _MOST_ROWS or any(
        len(cell.text) > _LONGEST_TEXT for row in rows for cell in row
    ):
        raise UserError(tr("This table is more than Excel can hold."), tr("Save it as CSV."))


def _is_a_number(cell: Cell) -> bool:
    """A long reference stays text, since Excel would turn its last digits into zeros."""
    return bool(cell.number) and Decimal(cell.number).adjusted() < _MOST_DIGITS


def _number_format(cell: Cell) -> str:
    if not _is_a_number(cell):
        return "yyyy-mm-dd" + " hh:mm" * ("T" in cell.date) if cell.date else "@"
    number = Decimal(cell.number)
    has_decimals = number != number.to_integral_value() or re.search(r"[.,]\d\d?\D*$", cell.text)
    if "%" in cell.text:
        return "0.00%" if has_decimals else "0%"
    if cell.text.isdecimal() or number != round(number, 2):
        return "General"
    return f'"{cell.currency}"' * bool(cell.currency) + ("#,##0.00" if has_decimals else "#,##0")


def _typed(table: Table) -> Grid:
    header, *rows = ([unstyled(cell) for cell in row] for row in table.rows)
    habits = column_habits(zip(*rows, strict=True))
    return Grid(tuple(header), tuple(tuple(map(_cell, row, habits)) for row in rows))


def _cell(text: str, habits: Habits) -> Cell:
    value = typed(text, habits._replace(decimal_mark=habits.decimal_mark or "."))
    # With a plus sign or spaces, it is more likely a telephone number.
    if isinstance(value, Decimal) and not re.fullmatch(r"\+[\d ]+|[\d ]{11,}", text):
        return Cell(text, f"{value.scaleb(2 * ('%' in text)):f}", currency=currency_in(text))
    return Cell(text, date=value.isoformat()) if type(value) is date else Cell(text)
