"""Defines a result, and what all kinds share: units, currencies and the count of rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hearthside.chat.tasks.task import Suggestion
from hearthside.common.i18n import tr
from hearthside.documents.datasets.columns import NIL
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Group, Key, Query, run
from hearthside.documents.money import currency_in, written
from hearthside.domain.grids import Cell, Grid
from hearthside.features.tables import notes
from hearthside.features.tables.results.describing import (
    describe,
)

WIDEST_ROW = 6


@dataclass
class Result:
    headline: str = ""
    method: str = ""
    grid: Grid = field(default_factory=Grid)
    rows: Sequence[int] = ()
    is_charted: bool = False
    is_computed: bool = True
    remarks: Sequence[str] = ()
    choices: Sequence[Suggestion] = ()


def refusal(reason: str) -> Result:
    return Result(reason, is_computed=False)


def across_currencies(dataset: Dataset) -> Result:
    spellings = dataset.columns[dataset.currency_column or 0].spellings
    names = [text for value, text in spellings.items() if value]
    choices = [Suggestion(name, f"Only {name}") for name in names]
    return Result(notes.ACROSS_CURRENCIES, is_computed=False, choices=choices)


def groups_of(dataset: Dataset, query: Query, is_outgoing: bool) -> list[Group]:
    groups = run(dataset, query)
    return (
        [g._replace(figure=-g.figure) if g.figure else g for g in groups] if is_outgoing else groups
    )


def is_in_several_currencies(dataset: Dataset, query: Query) -> bool:
    if dataset.currency_column is None or not _is_of_money(dataset, query):
        return False
    keys = (Key(dataset.currency_column),)
    return len(run(dataset, Query("count", (), query.conditions, keys, query.rows))) > 1


def by_currency(dataset: Dataset, query: Query) -> Query:
    """Groups by currency too, if the figures depend on it."""
    if dataset.currency_column is None or not _is_of_money(dataset, query):
        return query
    return replace(query, keys=tuple(dict.fromkeys((*query.keys, Key(dataset.currency_column)))))


def _is_of_money(dataset: Dataset, query: Query) -> bool:
    summed = () if query.function in ("count", "distinct") else query.columns
    return any(map(dataset.follows_currency, (*summed, *(e.column for e in query.conditions))))


def is_nothing(dataset: Dataset, query: Query) -> bool:
    """Tells whether having no figure means zero: no row matched, or the cell has a dash."""
    if not query.rows:
        return query.function in ("sum", "count")
    return all(
        NIL.fullmatch(dataset.columns[at].texts[row]) for at in query.columns for row in query.rows
    )


def unit_of(dataset: Dataset, query: Query, group: Group) -> tuple[str, int]:
    """Gives the unit and the decimals of a group's figure."""
    if query.function in ("count", "distinct"):
        return "", 0
    keys = dict(zip((each.grain for each in query.keys), group.keys, strict=False))
    at = int(keys.get("column") or query.columns[0])
    column = dataset.columns[at]
    if query.relation and query.relation.kind == "per":
        return column.unit, 3
    if query.rows:
        # In a statement, each row has its own.
        texts = [dataset.columns[c].texts[row] for c in query.columns for row in group.rows]
        places = max((len(text.rstrip("%) ").partition(".")[2]) for text in texts), default=0)
        is_percentage = any("%" in text for text in texts)
        return "%" if is_percentage else currency_in(" ".join(texts)), min(places, column.places)
    if dataset.follows_currency(at) and group.rows:
        return dataset.currency_of(group.rows[0]), column.places
    return column.unit, column.places


def cell_of(dataset: Dataset, query: Query, group: Group) -> Cell:
    if group.figure is None:
        return Cell(
            "0"
            if is_nothing(dataset, query) and (query.rows or not group.rows)
            else tr("No figure")
        )
    unit, places = unit_of(dataset, query, group)
    return Cell(
        written(group.figure, places, unit), f"{group.figure:.15g}", currency=unit * (unit != "%")
    )


def columns_to_show(dataset: Dataset, wanted: Sequence[int]) -> list[int]:
    """Keeps a wide row to what was asked for, and the words that say which row it is."""
    has_a_figure = any(at in dataset.measures for at in wanted)
    main = [] if has_a_figure or dataset.main_measure is None else [dataset.main_measure]
    words = [at for at in range(len(dataset.columns)) if at not in dataset.measures]
    chosen = dict.fromkeys([*wanted, *main, *words, *dataset.measures])
    return sorted(list(chosen)[: max(WIDEST_ROW, len(set(wanted)))])


def method_of(dataset: Dataset, query: Query, rows: Sequence[int]) -> str:
    words = describe(dataset, query)
    return f"{words}." if query.rows else counted(dataset, words, rows)


def counted(dataset: Dataset, words: str, rows: Sequence[int]) -> str:
    count = len(dataset.data_rows)
    if len(rows) == count:
        return tr("{what}: all {n:,} row(s).", "", count, what=words)
    return tr("{what}: {some:,} of {n:,} row(s).", "", count, what=words, some=len(rows))
