"""Gives a statement's rows and columns the names and dates that questions use for them."""

import re
from functools import cached_property
from itertools import pairwise

from hearthside.documents.datasets.dataset import Dataset
from hearthside.features.tables import notes
from hearthside.features.tables.headings import period_columns, period_of
from hearthside.features.tables.words import YEAR, content_of

_BALANCE = re.compile(r"\b(?:at|as of|balance)", re.I)


def label_of(dataset: Dataset, row: int) -> str:
    """Names a statement's row, with its section where the label alone would be unclear."""
    texts = dataset.columns[dataset.label_column or 0].texts
    label, section = texts[row].rstrip(": "), dataset.sections[row].rstrip(": ")
    if not label:
        return notes.total_of(section)
    return f"{label} ({section})" if section and texts.count(texts[row]) > 1 else label


class Statement:
    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset
        self.rows = [row for row, role in enumerate(dataset.roles) if role != "heading"]
        self.periods = period_columns(dataset)

    def text(self, row: int) -> str:
        return self.dataset.columns[self.dataset.label_column or 0].texts[row] or "Total"

    def heading(self, column: int) -> str:
        return self.dataset.columns[column].full_name

    def is_total(self, row: int) -> bool:
        return self.dataset.roles[row] == "total"

    def is_percentage(self, row: int, column: int) -> bool:
        return "%" in self.dataset.columns[column].texts[row]

    def period_of_row(self, row: int) -> tuple[int, int] | None:
        return period_of(f"{self.text(row)} {self.movement_years.get(row, '')}")

    @cached_property
    def labels(self) -> list[str]:
        """Names each of `rows`."""
        return [label_of(self.dataset, row) for row in self.rows]

    @cached_property
    def is_dated(self) -> bool:
        names = (*map(self.text, self.rows), *map(self.heading, self.dataset.measures))
        return any(map(period_of, names))

    @cached_property
    def total_column(self) -> int | None:
        columns = self.dataset.columns
        named = (at for at in self.dataset.measures if content_of(columns[at].name) == ["total"])
        return next(named, None)

    @cached_property
    def default_columns(self) -> tuple[int, ...]:
        """Gives the one column that a question means if it names none, if there is one."""
        if len(self.dataset.measures) == 1:
            return tuple(self.dataset.measures)
        return () if self.total_column is None else (self.total_column,)

    @cached_property
    def movement_years(self) -> dict[int, str]:
        """Dates the rows between two dated balances, such as "Granted", by the later balance."""
        years = {row: re.findall(YEAR, self.text(row)) for row in self.rows}
        balances = [row for row in self.rows if years[row] and _BALANCE.search(self.text(row))]
        spans = pairwise(balances)
        return {row: years[end][-1] for start, end in spans for row in range(start + 1, end)}
