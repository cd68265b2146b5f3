"""Splits a request that compares into its two queries."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Query
from hearthside.features.tables.headings import period_columns
from hearthside.features.tables.lists.filters import ALWAYS, Filter, joined
from hearthside.features.tables.lists.request import Request


def two_sides(
    dataset: Dataset, request: Request, query: Query, measures: Sequence[tuple[int, ...]]
) -> tuple[Query, Query] | None:
    """Gives `query` for each side, in the order that a `Comparison` takes them."""
    filters = request.filters
    is_a_change = request.comparison in ("change", "percent change")

    def where(kept: Sequence[Filter]) -> Query:
        return replace(query, conditions=joined(kept))

    if len(measures) == 2:
        order = period_columns(dataset)
        if is_a_change and {measures[0][0], measures[1][0]} <= set(order):
            measures = sorted(measures, key=lambda each: order.index(each[0]))
        return replace(query, columns=measures[0]), replace(query, columns=measures[1])
    if request.comparison == "share":
        always = [each for each in filters if each.position == ALWAYS]
        whole = [each for each in filters if each in always or each.position in request.whole]
        if len(whole) < len(filters):
            return query, where(whole)
        if query.columns and set(query.columns) < set(dataset.parts_of_total):
            return query, replace(query, columns=tuple(dataset.parts_of_total))
        # "The percentage of claims pending" has no verb to end the whole.
        return (query, where(always)) if len(always) < len(filters) else None
    in_order = sorted(filters, key=lambda each: each.position)
    alternatives = [pair for pair in combinations(in_order, 2) if _are_alternatives(*pair)]
    if len(alternatives) != 1:
        return None
    first, second = alternatives[0]
    if is_a_change and first.condition.test == "between":
        first, second = sorted((first, second), key=lambda each: str(each.condition.values[0]))
    return where([e for e in filters if e != second]), where([e for e in filters if e != first])


def _are_alternatives(first: Filter, second: Filter) -> bool:
    a, b = first.condition, second.condition
    return a.column == b.column and a.test == b.test and a.test in ("in", "between")
