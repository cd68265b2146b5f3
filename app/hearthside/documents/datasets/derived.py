"""Adds what a table implies and does not have as a column: each row's sheet, and its currency."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hearthside.documents.datasets.dataset import Column, Dataset
from hearthside.documents.money import CURRENCY, currency_in

_NAMES_CURRENCY = re.compile(r"\b(?:currency|ccy|curr|währung|devise|moneda|valuta)\b", re.I)


def can_be_stacked(datasets: Sequence[Dataset]) -> bool:
    """Tells whether lists on several sheets are parts of one, and none repeats the others."""
    if len({each.name for each in datasets}) < len(datasets):
        return False
    if len({tuple(column.name for column in each.columns) for each in datasets}) > 1:
        return False
    for same in zip(*(each.columns for each in datasets), strict=True):
        if len({column.kind for column in same if any(column.texts)}) > 1:
            return False
    seen: set[int] = set()
    for dataset in sorted(datasets, key=lambda each: -len(each.data_rows)):
        own = {hash(tuple(c.texts[row] for c in dataset.columns)) for row in dataset.data_rows}
        # Rent is the same in every month, but an "All" sheet has nothing of its own.
        if dataset.label_column is not None or own <= seen:
            return False
        seen |= own
    return True


def stacked(datasets: Sequence[Dataset]) -> Dataset:
    columns = []
    for same in zip(*(each.columns for each in datasets), strict=True):
        filled = [each for each in same if any(each.texts)] or list(same)
        column = replace(
            filled[0],
            texts=[text for each in same for text in each.texts],
            values=[value for each in same for value in each.values],
            unit=filled[0].unit if len({each.unit for each in filled}) == 1 else "",
            places=max(each.places for each in same),
        )
        columns.append(column)
    whole = replace(
        datasets[0],
        name=", ".join(each.name for each in datasets),
        columns=columns,
        roles=[role for each in datasets for role in each.roles],
        sections=[section for each in datasets for section in each.sections],
        lines=[line for each in datasets for line in each.lines],
    )
    sheets = [each.name for each in datasets for _ in each.roles]
    return replace(with_column(whole, "Sheet", sheets), sheet_column=len(columns))


def with_any_currencies(dataset: Dataset) -> Dataset:
    """Notes the column that gives each row's currency, or makes one from the figures' signs."""
    for at in dataset.of_kind("text"):
        column = dataset.columns[at]
        texts = (column.texts[row] for row in dataset.data_rows if column.texts[row])
        is_currency = _NAMES_CURRENCY.search(column.name) or all(
            re.fullmatch(CURRENCY, t) for t in texts
        )
        if is_currency and dataset.distinct(at) > 1:
            return replace(dataset, currency_column=at)
    for column in (dataset.columns[at] for at in dataset.measures if not dataset.columns[at].unit):
        signs = {text: currency_in(text) for text in set(column.texts)}
        if len(set(signs.values()) - {""}) > 1:
            return with_currencies(dataset, [signs[text] for text in column.texts])
    return dataset


def with_currencies(dataset: Dataset, currencies: Sequence[str]) -> Dataset:
    at = len(dataset.columns)
    return replace(with_column(dataset, "Currency", currencies), currency_column=at)


def with_column(dataset: Dataset, name: str, texts: Sequence[str]) -> Dataset:
    """Adds a column of text. Questions refer to it by its name, which is why that is English."""
    column = Column(name, name, "text", texts, [text.casefold() or None for text in texts])
    return replace(dataset, columns=[*dataset.columns, column])
