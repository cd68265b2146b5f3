"""Applies the user's own value to a cell."""

from dataclasses import replace

from hearthside.common.errors import UserError
from hearthside.common.i18n import figure, tr
from hearthside.documents.money import currency_in, written
from hearthside.domain.grids import Cell
from hearthside.features.extract.task import Entry, Extraction
from hearthside.features.extract.values import AMOUNT, DATE, number_of, readings_of


def corrected(table: Extraction, row: int, field: int, text: str) -> Extraction:
    """Returns the table with one cell changed, or raises a `UserError` if it is not of its type."""
    entries = list(table.rows[row].entries)
    text = " ".join(text.split())
    cell = _cell(table, field, text, entries[field].cell.currency) if text else Cell("")
    entries[field] = Entry(cell, is_corrected=True)
    rows = list(table.rows)
    rows[row] = replace(rows[row], entries=tuple(entries))
    return replace(table, rows=tuple(rows))


def _cell(table: Extraction, field: int, text: str, currency: str) -> Cell:
    kind = table.fields[field].type
    if kind == "text":
        return Cell(text)
    if kind == "date":
        found = DATE.fullmatch(text)
        days = {each for each in readings_of(found) if each} if found else set()
        if len(days) != 1:
            raise UserError(
                tr("“{text}” is not one clear date.", text=text),
                tr("Type it with the month’s name, as in 3 November 2026."),
            )
        day = days.pop().isoformat()
        return Cell(day, date=day)
    found = AMOUNT.fullmatch(text)
    number = number_of(found, "," if "," in figure(0.5) else ".") if found else None
    if number is None:
        raise UserError(tr("“{text}” is not a number.", text=text), tr("Type one such as 1250.50."))
    if kind == "number":
        return Cell(written(number), f"{number:f}")
    others = list(table.totals(field))
    currency = currency_in(text) or currency or (others[0] if len(others) == 1 else "")
    return Cell(written(number, 2, currency), f"{number:f}", currency=currency)
