"""Checks the total under a table that the model has written."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from hearthside.chat.calculator.sums import unsourced_correction
from hearthside.chat.export.spreadsheet import grids_written_in
from hearthside.common.i18n import tr
from hearthside.documents.money import written
from hearthside.domain.messages import Sum

_TOTAL = re.compile(r"\W*(?:grand )?total\W*", re.I)
_NOT_ADDED = re.compile(r"total|\b(?:less|minus|discount|deposit|paid|net|credit|refund)\b", re.I)


def corrections_to_totals(reply: str, is_given: Callable[[str], bool]) -> Iterator[Sum]:
    for grid in grids_written_in(reply) if "|" in reply else ():
        *rows, last = grid.rows or [()]
        if not rows[1:] or not any(_TOTAL.fullmatch(cell.text) for cell in last):
            continue
        if any(_NOT_ADDED.search(cell.text) for row in rows for cell in row):
            continue
        for at, stated in enumerate(last):
            cells = [row[at] for row in rows]
            if not all(cell.number for cell in (*cells, stated)) or "%" in stated.text:
                continue
            total = sum(Decimal(cell.number) for cell in cells)
            if total == Decimal(stated.number) or len({cell.currency for cell in cells}) > 1:
                continue
            if all(is_given(cell.number.lstrip("-")) for cell in cells):
                places = len(cells[0].number.partition(".")[2])
                right = written(Decimal(total), places, cells[0].currency)
                line = tr("the rows add up to {right}, not {wrong}", right=right, wrong=stated.text)
                yield Sum(line, "correction")
            else:
                yield unsourced_correction(stated.text)
