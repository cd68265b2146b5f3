"""Says in plain words what a query computes, and names its groups."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from hearthside.common.date_words import WEEKDAYS, month_in_words
from hearthside.common.i18n import tr
from hearthside.documents.datasets.dataset import Column, Dataset, Datum
from hearthside.documents.datasets.query import Condition, Grain, Key, Query
from hearthside.domain.grids import Cell
from hearthside.features.tables.periods import period_in_words
from hearthside.features.tables.statements.statement import label_of

_MOST_VALUES = 4
_PERIODS: dict[Grain, str] = {
    "day": tr("Day"),
    "week": tr("Week starting"),
    "month": tr("Month"),
    "quarter": tr("Quarter"),
    "year": tr("Year"),
    "weekday": tr("Day of the week"),
    "column": tr("Column"),
}
_RELATIONS = {
    "<": tr("under"),
    "<=": tr("at most"),
    ">": tr("over"),
    ">=": tr("at least"),
}


def describe(dataset: Dataset, query: Query) -> str:
    """Such as “Sum of Amount by Category where Department is Finance”."""
    words = figure_name(dataset, query)
    if keys := [key_name(dataset, each) for each in query.keys if each.grain != "row"]:
        words = tr("{figure} by {groups}", figure=words, groups=_listed(keys, tr(" and ")))
    return with_conditions(dataset, words, query)


def with_conditions(dataset: Dataset, words: str, query: Query) -> str:
    if not query.conditions:
        return words
    conditions = tr(" and ").join(_condition(dataset, each) for each in query.conditions)
    return tr("{figure} where {conditions}", figure=words, conditions=conditions)


def figure_name(dataset: Dataset, query: Query) -> str:
    names = [column_name(dataset, at) for at in query.columns]
    if len(names) > _MOST_VALUES:
        cells = tr("{first} to {last}", first=names[0], last=names[-1])
    else:
        cells = _listed(names, tr(" and "))
    if relation := query.relation:
        other = column_name(dataset, relation.column)
        if relation.kind == "per":
            return tr("{cells} divided by {other}", cells=cells, other=other)
        return tr("{cells} less {other}", cells=cells, other=other)
    if query.rows:
        labels = _listed([label_of(dataset, row) for row in query.rows], tr(" and "))
        cells = f"{labels}, {cells}"
        if len(query.rows) == len(query.columns) == 1 or query.keys:
            return cells
    return {
        "sum": tr("Sum of {cells}", cells=cells),
        "average": tr("Average of {cells}", cells=cells),
        "largest": tr("Largest {cells}", cells=cells),
        "smallest": tr("Smallest {cells}", cells=cells),
        "distinct": tr("Number of different values in {cells}", cells=cells),
        "count": tr("Number of rows"),
    }[query.function]


def column_name(dataset: Dataset, at: int) -> str:
    column = dataset.columns[at]
    is_statement = dataset.label_column is not None and column.is_measure
    # A statement's "Actual" means little without the year above it.
    is_vague = is_statement and not any(map(str.isdecimal, column.name))
    return column.full_name if is_vague and column.full_name else column.name


def key_name(dataset: Dataset, key: Key) -> str:
    if key.grain in _PERIODS:
        return _PERIODS[key.grain]
    return dataset.columns[key.column].name or tr("Row")


def key_cell(dataset: Dataset, key: Key, value: str | None) -> Cell:
    if value is None:
        return Cell(tr("(blank)"))
    match key.grain:
        case "column":
            return Cell(column_name(dataset, int(value)))
        case "day" | "week":
            return Cell(value, date=value)
        case "month":
            return Cell(month_in_words(date.fromisoformat(f"{value}-01")))
        case "weekday":
            return Cell(WEEKDAYS[int(value)])
        case "value":
            column = dataset.columns[key.column]
            return Cell(
                column.spellings.get(Decimal(value) if column.kind == "number" else value, value)
            )
    return Cell(value)


def _condition(dataset: Dataset, condition: Condition) -> str:
    column, values = dataset.columns[condition.column], condition.values
    if condition.test == "empty":
        wanted = tr("empty")
    elif condition.test == "in":
        wanted = _listed([_value(column, each) for each in values], tr(" or "))
    elif condition.test == "between":
        pairs = zip(values[::2], values[1::2], strict=True)
        wanted = _listed([_range(column, *pair) for pair in pairs], tr(" or "))
    elif condition.other is not None:
        wanted = f"{_RELATIONS[condition.test]} {dataset.columns[condition.other].name}"
    else:
        wanted = f"{_RELATIONS[condition.test]} {_value(column, values[0])}"
    name = column.name or tr("the label")
    if condition.is_negated:
        return tr("{column} is not {value}", column=name, value=wanted)
    return tr("{column} is {value}", column=name, value=wanted)


def _range(column: Column, first: Datum, last: Datum) -> str:
    if isinstance(first, date) and isinstance(last, date):
        return period_in_words(first, last)
    return tr("from {first} to {last}", first=_value(column, first), last=_value(column, last))


def _value(column: Column, value: Datum) -> str:
    if isinstance(value, Decimal) and not column.is_identifier:
        return column.written(value)
    return column.spellings.get(value, str(value))


def _listed(names: Sequence[str], conjunction: str) -> str:
    if more := len(names[_MOST_VALUES:]):
        names = [*names[:_MOST_VALUES], tr("{n:,} more", "", more)]
    return conjunction.join(filter(None, (", ".join(names[:-1]), *names[-1:])))
