"""Defines a table with typed columns, whose totals and headings are told from its data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from itertools import accumulate
from typing import Literal

from hearthside.documents.cell_values import Habits, typed
from hearthside.documents.document import Document
from hearthside.documents.money import currency_in, written
from hearthside.documents.tables import Line
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.grids import Cell, Grid

Kind = Literal["number", "date", "text"]
# A heading has words and no figures. Only data is ever added up.
Role = Literal["data", "total", "heading"]
# A percentage is as it is shown. Text is in lower case, so that "Sales" and "sales" are one.
Datum = Decimal | date | str | None

_RATE = re.compile(
    r"%|/|\b(?:per|rate|price|unit|each|average|avg|mean|margin|ratio|score|rating|age|preis)\b",
    re.I,
)
_MEASURE_RANKS = [
    re.compile(rf"\b(?:{words})\b", re.I)
    for words in (
        "total|gross|gesamt|totaal",
        "amount|value|betrag|montant|importe|bedrag|net|revenue|sales|spend|salary|outstanding",
        "costs?|balance|charges?|fees?|pay|paid|umsatz|actual",
    )
]
_QUANTITY = re.compile(r"\b(?:qty|quantity|units|on hand|in stock|menge|pcs|pieces)\b", re.I)
_LONGEST_STATEMENT = 120


@dataclass(frozen=True, eq=False)
class Column:
    # Its own name, and that with the names of the groups above it.
    name: str
    full_name: str
    kind: Kind
    texts: Sequence[str]
    values: Sequence[Datum]
    # A currency or "%", if all of its figures are in one.
    unit: str = ""
    places: int = 0
    # Its figures are reference numbers or years, which nobody adds up.
    is_identifier: bool = False
    # Says how its cells were read, if they could be read in two ways.
    doubt: str = ""
    # Each row has the one before, with that row's own amount added.
    is_balance: bool = False

    @property
    def is_measure(self) -> bool:
        return self.kind == "number" and not self.is_identifier

    @property
    def is_rate(self) -> bool:
        """Whether it is a price, a share or a running balance, whose sum means nothing."""
        is_total = _MEASURE_RANKS[0].search(self.name) or re.search(r"\d/\d", self.name)
        return self.is_balance or self.unit == "%" or bool(_RATE.search(self.name) and not is_total)

    @property
    def is_quantity(self) -> bool:
        return self.is_measure and bool(_QUANTITY.search(self.name))

    @cached_property
    def spellings(self) -> dict[Datum, str]:
        """Maps each value to the way that it is most often written."""
        counts = Counter(zip(self.values, self.texts, strict=True))
        return {value: text for (value, text), _ in reversed(counts.most_common())}

    def cell(self, row: int) -> Cell:
        text, value = self.texts[row], self.values[row]
        # A telephone number would lose its plus sign.
        if isinstance(value, Decimal) and not re.fullmatch(r"\+[\d ]{8,}", text):
            return Cell(text, f"{value:f}", currency=self.unit * (self.unit != "%"))
        if not isinstance(value, date):
            return Cell(text)
        timed = typed(text, Habits(is_day_first=True)) if ":" in text else None
        moment = datetime.combine(value, timed.time()) if isinstance(timed, datetime) else value
        return Cell(text, date=moment.isoformat())

    def written(self, amount: Decimal) -> str:
        return written(amount, self.places, self.unit)


@dataclass(frozen=True, eq=False)
class Dataset:
    # Its sheet's name or its place, and whatever stands above its header.
    name: str
    title: str
    columns: Sequence[Column]
    # The rest have an entry for each row. A table that is in no document has no lines.
    roles: Sequence[Role]
    # The heading that the row stands under.
    sections: Sequence[str]
    lines: Sequence[Line] = ()
    # The columns, if any, that give a row's currency and its sheet.
    currency_column: int | None = None
    sheet_column: int | None = None
    # Such as "in thousands", in the table's own words.
    scale: str = ""
    # See `Grid.notes`.
    notes: Sequence[str] = ()
    # Its file's name, which often says what the rows are.
    subject: str = ""

    @property
    def about(self) -> str:
        return f"{self.subject} {self.title} {self.name}"

    @cached_property
    def data_rows(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role == "data"]

    @cached_property
    def total_rows(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role == "total"]

    @cached_property
    def measures(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.is_measure]

    def of_kind(self, kind: Kind) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.kind == kind]

    def distinct(self, column: int) -> int:
        """Counts a column's different values, in the rows of data."""
        values = self.columns[column].values
        return len({values[row] for row in self.data_rows} - {None})

    def is_unique(self, column: int) -> bool:
        """Tells whether a column names its rows, as opposed to sorting them into groups."""
        return self.distinct(column) >= 0.8 * len(self.data_rows)

    @cached_property
    def total_column(self) -> int | None:
        """Finds a column that adds up those to its left, as a year does its months."""
        return next(iter(self._parts_of_totals), None)

    @property
    def parts_of_total(self) -> list[int]:
        return next(iter(self._parts_of_totals.values()), [])

    @cached_property
    def _parts_of_totals(self) -> dict[int, list[int]]:
        rows = (
            [self.figure(r, at) or Decimal(0) for at in self.measures] for r in self.data_rows[:30]
        )
        running = [[Decimal(0), *accumulate(row)] for row in rows]
        for last in range(len(self.measures) - 1, 1, -1):
            if all(sums[last + 1] == sums[last] for sums in running):
                continue
            for first in range(last - 1):
                gaps = (2 * sums[last] - sums[first] - sums[last + 1] for sums in running)
                if all(abs(gap) < Decimal("0.02") for gap in gaps):
                    return {self.measures[last]: self.measures[first:last]}
        return {}

    @cached_property
    def main_measure(self) -> int | None:
        """Finds the column that "how much" means, or None if several could be it."""
        if self.total_column is not None:
            return self.total_column
        sums = [at for at in self.measures if not self.columns[at].is_rate] or self.measures
        ranked = (
            *([at for at in sums if rank.search(self.columns[at].name)] for rank in _MEASURE_RANKS),
            [at for at in sums if self.columns[at].unit],
            sums,
        )
        best = next(filter(None, ranked), [])
        return best[0] if len(best) == 1 else None

    @cached_property
    def label_column(self) -> int | None:
        """Finds the column of labels, if this is a statement: figures under one label a row."""
        if len(self.roles) > _LONGEST_STATEMENT or not self.measures:
            return None
        first, *others = (
            at for at, each in enumerate(self.columns) if not each.is_measure or not at
        )
        is_aside = (
            re.match(r"(?i)notes?\b|units?\b|useful|section$|$", self.columns[at].name)
            for at in others
        )
        texts = self.columns[first].texts
        filled = sum(bool(self.columns[at].values[row]) for at in others for row in self.data_rows)
        is_alone = all(is_aside) or filled < len(self.data_rows) / 2
        labels = {(self.sections[row], texts[row]) for row in self.data_rows}
        is_labelled = not self.columns[first].is_measure and len(labels) >= 0.5 * len(
            self.data_rows
        )
        return first if is_alone and is_labelled else None

    def follows_currency(self, column: int) -> bool:
        """Tells whether a column is in each row's own currency, as "Amount in GBP" is not."""
        own = self.columns[column]
        is_money = own.is_measure and not own.is_quantity and own.unit != "%"
        return self.currency_column is not None and is_money and not currency_in(own.name)

    def currency_of(self, row: int) -> str:
        text = self.columns[self.currency_column or 0].texts[row]
        return currency_in(text) or text

    def quote(self, row: int, attachment: Attachment, document: Document) -> Source:
        line = self.lines[row]
        place = document.parts[line.part].place
        return Source(attachment.name, place, line.text, attachment.id, line.part, line.start)

    def figure(self, row: int, column: int) -> Decimal | None:
        value = self.columns[column].values[row]
        return value if isinstance(value, Decimal) else None

    def grid(self, rows: Sequence[int], columns: Sequence[int] | None = None) -> Grid:
        shown = self.columns if columns is None else [self.columns[at] for at in columns]
        cells = (tuple(column.cell(row) for column in shown) for row in rows)
        return Grid(tuple(column.name for column in shown), tuple(cells))
