"""Defines the typed query, and runs it over all of a dataset's rows in SQLite.

The SQL is made of fixed pieces and column numbers. No text of a user's or a model's is in it.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple

from hearthside.common.cancellation import cancellable
from hearthside.documents.datasets.dataset import Dataset, Datum
from hearthside.documents.money import EXACT

Function = Literal["sum", "count", "distinct", "average", "largest", "smallest"]
# "between" takes pairs of values, includes their ends, and holds if any pair does.
Test = Literal["in", "between", "empty", "<", "<=", ">", ">="]
# What a group is: a column's value, a period of its date, a single row, or one of the columns
# that are added up.
Grain = Literal["value", "day", "week", "month", "quarter", "year", "weekday", "row", "column"]

_PERIODS: dict[Grain, Callable[[date], str]] = {
    "day": date.isoformat,
    "week": lambda day: (day - timedelta(day.weekday())).isoformat(),
    "month": lambda day: day.isoformat()[:7],
    "quarter": lambda day: f"{day.year} Q{(day.month + 2) // 3}",
    "year": lambda day: str(day.year),
    "weekday": lambda day: str(day.weekday()),
}
_AGGREGATES: dict[Function, str] = {
    "sum": "exact_sum(amount)",
    "average": "exact_sum(amount)",
    "largest": "max(amount)",
    "smallest": "min(amount)",
    "count": "count(*)",
    "distinct": "count(DISTINCT amount)",
}


@dataclass(frozen=True)
class Condition:
    column: int
    test: Test
    values: tuple[Datum, ...] = ()
    # The column that it is compared with, in place of a value.
    other: int | None = None
    # It holds for all the other rows, the empty ones too.
    is_negated: bool = False


@dataclass(frozen=True)
class Key:
    column: int
    grain: Grain = "value"


@dataclass(frozen=True)
class Relation:
    """Divides a sum by that of another column, or takes that from it."""

    kind: Literal["per", "less"]
    column: int


@dataclass(frozen=True)
class Query:
    """Asks for one figure, or one for each group, from the cells where rows and columns cross."""

    function: Function
    # A count needs none.
    columns: tuple[int, ...] = ()
    conditions: tuple[Condition, ...] = ()
    keys: tuple[Key, ...] = ()
    # Particular rows, which may be totals. Otherwise it is all the rows of data.
    rows: tuple[int, ...] = ()
    relation: Relation | None = None


class Group(NamedTuple):
    # For each key, a value, a period in the ISO form, or a row's or column's number.
    keys: tuple[str | None, ...]
    # None if none of its cells has a figure.
    figure: Decimal | None
    rows: list[int]


def run(dataset: Dataset, query: Query) -> list[Group]:
    """Returns the groups in the order of their first rows, or none if no row matches."""
    if query.relation:
        return _related(dataset, query, query.relation)
    tested = sorted({at for c in query.conditions for at in (c.column, c.other) if at is not None})
    is_numeric = not query.columns or dataset.columns[query.columns[0]].kind == "number"
    fields = [
        "row INTEGER",
        _field("amount", is_numeric),
        *(_field(f"c{at}", dataset.columns[at].kind == "number") for at in tested),
        *(
            _field(f"k{at}", key.grain == "value" and dataset.columns[key.column].kind == "number")
            for at, key in enumerate(query.keys)
        ),
    ]
    keys = [f"k{at}" for at in range(len(query.keys))]
    where = " AND ".join(["1", *map(_clause, query.conditions)])
    outputs = [_AGGREGATES[query.function], "count(amount)", "group_concat(row)", *keys]
    statement = (
        f"SELECT {', '.join(outputs)} FROM cells WHERE {where}"
        f" GROUP BY {', '.join(keys) or 'NULL'} ORDER BY min(rowid)"
    )
    values = [_stored(value) for each in query.conditions for value in each.values]
    with closing(sqlite3.connect(":memory:")) as engine:
        engine.execute("PRAGMA temp_store = MEMORY")  # A private chat must not reach the disk.
        engine.create_collation("decimal", lambda a, b: int(Decimal(a).compare(Decimal(b))))
        engine.create_aggregate("exact_sum", 1, _ExactSum)  # type: ignore[arg-type]
        engine.execute(f"CREATE TABLE cells ({', '.join(fields)})")
        marks = ", ".join("?" * len(fields))
        engine.executemany(f"INSERT INTO cells VALUES ({marks})", _cells(dataset, query, tested))
        found = engine.execute(statement, values).fetchall()
    return [
        Group(tuple(keys), _figure(query, result, count), sorted({*map(int, rows.split(","))}))
        for result, count, rows, *keys in cancellable(found)
    ]


def _related(dataset: Dataset, query: Query, relation: Relation) -> list[Group]:
    query = replace(query, relation=None)
    if relation.kind == "per":
        # A cost with no litres beside it would raise the price of the others.
        filled = (
            Condition(at, "empty", is_negated=True) for at in (*query.columns, relation.column)
        )
        query = replace(query, conditions=(*query.conditions, *filled))
    others = run(dataset, replace(query, columns=(relation.column,)))
    by_keys = {each.keys: each.figure or Decimal(0) for each in others}

    def related(group: Group) -> Decimal | None:
        own, other = group.figure or Decimal(0), by_keys.get(group.keys, Decimal(0))
        if relation.kind == "less":
            return EXACT.subtract(own, other)
        return EXACT.divide(own, other) if other else None

    return [each._replace(figure=related(each)) for each in run(dataset, query)]


class _ExactSum:
    """SQLite's own sum is in binary floating point, which loses pennies."""

    def __init__(self) -> None:
        self._total: Decimal | None = None

    def step(self, amount: str | None) -> None:
        if amount is not None:
            self._total = EXACT.add(self._total or 0, Decimal(amount))

    def finalize(self) -> str | None:
        return _stored(self._total)


def _field(name: str, is_numeric: bool) -> str:
    return f"{name} TEXT{' COLLATE decimal' * is_numeric}"


def _clause(condition: Condition) -> str:
    field, count = f"c{condition.column}", len(condition.values)
    match condition.test:
        case "in":
            clause = f"{field} IN ({', '.join('?' * count)})"
        case "between":
            clause = " OR ".join([f"{field} BETWEEN ? AND ?"] * (count // 2))
        case "empty":
            clause = f"{field} IS NULL"
        case sign:
            clause = f"{field} {sign} {'?' if condition.other is None else f'c{condition.other}'}"
    return f"{'NOT ' * condition.is_negated}coalesce({clause}, 0)"


def _cells(dataset: Dataset, query: Query, tested: Sequence[int]) -> Iterator[list[object]]:
    columns = dataset.columns
    for row in cancellable(query.rows or dataset.data_rows):
        given = [_stored(columns[at].values[row]) for at in tested]
        for at in query.columns or (-1,):
            amount = _stored(columns[at].values[row]) if at >= 0 else None
            yield [row, amount, *given, *(_key(dataset, key, row, at) for key in query.keys)]


def _key(dataset: Dataset, key: Key, row: int, column: int) -> str | None:
    if key.grain in ("row", "column"):
        return str(row if key.grain == "row" else column)
    value = dataset.columns[key.column].values[row]
    if isinstance(value, date) and key.grain != "value":
        return _PERIODS[key.grain](value)
    return _stored(value)


def _stored(value: Datum) -> str | None:
    return None if value is None else str(value)


def _figure(query: Query, result: str | int | None, count: int) -> Decimal | None:
    if result is None:
        return None
    return EXACT.divide(Decimal(result), count) if query.function == "average" else Decimal(result)
