"""Runs what a question asks for, and words the result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from hearthside.common.i18n import tr
from hearthside.documents.datasets.columns import NIL
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Group, Key, Query, run
from hearthside.documents.money import EXACT, currency_in, written
from hearthside.domain.grids import Cell, Grid
from hearthside.features.tables import notes
from hearthside.features.tables.calculation import Choice, Compared, Figures, Listing
from hearthside.features.tables.describing import (
    column_name,
    describe,
    figure_name,
    key_cell,
    key_name,
    with_conditions,
)
from hearthside.features.tables.statements.statement import label_of
from hearthside.features.tables.task import MOST_SHOWN

_MOST_GROUPS = 2000
_WIDEST_ROW = 6


@dataclass
class Result:
    headline: str = ""
    method: str = ""
    grid: Grid = field(default_factory=Grid)
    rows: Sequence[int] = ()
    is_charted: bool = False
    is_computed: bool = True
    remarks: Sequence[str] = ()
    choices: Sequence[Choice] = ()


def refusal(reason: str) -> Result:
    return Result(reason, is_computed=False)


def _across_currencies(dataset: Dataset) -> Result:
    spellings = dataset.columns[dataset.currency_column or 0].spellings
    names = [text for value, text in spellings.items() if value]
    choices = [Choice(name, f"Only {name}") for name in names]
    return Result(notes.ACROSS_CURRENCIES, is_computed=False, choices=choices)


def figures(dataset: Dataset, wanted: Figures) -> Result:
    query = _by_currency(dataset, wanted.query)
    is_average_of_groups = (
        query.function == "average"
        and not wanted.top
        and any(each.grain not in ("value", "row") for each in query.keys)
        and query == wanted.query
        and len(query.keys) == 1
    )
    if is_average_of_groups:
        return _average_of_periods(dataset, wanted)
    groups = _groups(dataset, query, wanted.is_outgoing)
    rows = sorted({row for each in groups for row in each.rows})
    method = _method(dataset, query, rows)
    if not groups:
        is_a_count = query.function in ("count", "distinct")
        return Result("0" if is_a_count else notes.NO_ROWS, method)
    if not query.keys:
        return Result(_cell(dataset, query, groups[0]).text, method, rows=rows)
    if wanted.top:
        is_mixed = query != wanted.query
        return _across_currencies(dataset) if is_mixed else _ranked(dataset, wanted, groups, method)
    if (
        all(each.grain == "value" for each in query.keys)
        and query.keys[0].column != dataset.sheet_column
    ):
        groups.sort(key=lambda each: (each.figure is None, -(each.figure or 0)))
    elif query.keys[0].grain not in ("column", "value"):
        groups.sort(key=lambda each: [key or "~" for key in each.keys])
    grid = _grid(dataset, query, groups[:_MOST_GROUPS])
    is_one_unit = (
        query == wanted.query and len({dataset.columns[at].unit for at in query.columns}) < 2
    )
    has_total = is_one_unit and query.function in ("sum", "count") and groups[1:]
    is_of_unlike_columns = query.keys[-1].grain == "column" and not set(query.columns) <= set(
        dataset.parts_of_total
    )
    if has_total and (wanted.adds_columns or not is_of_unlike_columns):
        [whole] = _groups(dataset, replace(query, keys=()), wanted.is_outgoing)
        blanks = [Cell("")] * (len(query.keys) - 1)
        grid = replace(grid, footer=((Cell(tr("Total")), *blanks, _cell(dataset, query, whole)),))
    remarks = []
    if more := len(groups[_MOST_GROUPS:]):
        remarks.append(tr("The last {n:,} group(s) are left out of the list.", "", more))
    is_charted = is_one_unit and len(query.keys) == 1 and 2 < len(groups) <= MOST_SHOWN
    return Result("", method, grid, rows, is_charted, remarks=remarks)


def compared(dataset: Dataset, wanted: Compared) -> Result:
    queries = (wanted.first, wanted.second)
    found = [
        _groups(dataset, _by_currency(dataset, each, True), wanted.is_outgoing) for each in queries
    ]
    if len({each.keys for groups in found for each in groups}) > 1:
        return _across_currencies(dataset)
    groups = [each[0] if each else Group((), None, []) for each in found]
    for query, group in zip(queries, groups, strict=True):
        if group.figure is None and not _is_nothing(dataset, query):
            return refusal(
                tr("There is no figure for this: {what}.", what=describe(dataset, query))
            )
    a, b = (each.figure or Decimal(0) for each in groups)
    remarks = []
    if (a < 0 and b <= 0) or (a <= 0 and b < 0) or (wanted.comparison == "share" and a * b < 0):
        a, b = abs(a), abs(b)
        remarks.append(tr("Amounts that the table has as negative were compared by their size."))
    unit, places = _unit(dataset, wanted.first, groups[0])
    is_a_quotient = wanted.comparison not in ("difference", "change")
    base = abs(a) if wanted.comparison == "percent change" else b
    if is_a_quotient and not base:
        return refusal(notes.BY_ZERO)

    def amount(value: Decimal) -> str:
        if unit == "%":
            return tr("{amount} percentage points", amount=written(value, places))
        return written(value, places, unit)

    def percent(value: Decimal) -> str:
        return written(EXACT.divide(100 * value, abs(base)), 0, "%")

    rise = EXACT.subtract(b, a)
    first, second = (
        f"{describe(dataset, query)} ({_cell(dataset, query, group).text})"
        for query, group in zip(queries, groups, strict=True)
    )
    match wanted.comparison:
        case "change" | "percent change":
            size = percent(abs(rise)) if is_a_quotient else amount(abs(rise))
            headline = tr("Up {size}", size=size) if rise > 0 else tr("Down {size}", size=size)
            headline = headline if rise else tr("No change: {size}", size=size)
            method = tr("The change from {first} to {second}.", first=first, second=second)
        case "difference" | "percent more":
            size = percent(abs(rise)) if is_a_quotient else amount(abs(rise))
            headline = tr("A difference of {size}", size=size)
            sides = {"first": first, "second": second, "size": size}
            if rise > 0:
                method = tr("{first} is {size} less than {second}.", **sides)
            else:
                method = tr("{first} is {size} more than {second}.", **sides)
        case _:
            ratio = written(EXACT.divide(a, b))
            share = written(EXACT.divide(100 * a, b), 0, "%")
            headline = f"{share} ({ratio})" if wanted.comparison == "share" else ratio
            headline = share if wanted.comparison == "share" and not wanted.first.rows else headline
            method = tr("{first}, divided by {second}.", first=first, second=second)
    rows = (
        groups[0].rows
        if wanted.comparison == "share" and not wanted.first.rows
        else sorted({*groups[0].rows, *groups[1].rows})
    )
    return Result(headline, method, rows=rows, remarks=remarks)


def listing(dataset: Dataset, wanted: Listing) -> Result:
    query, shown = wanted.query, wanted.shown
    rows = next((each.rows for each in run(dataset, query)), [])
    if query.rows:
        if len(rows) == len(shown) == 1:
            text = dataset.columns[shown[0]].texts[rows[0]] or tr("That cell is empty.")
            return Result(text, f"{describe(dataset, replace(query, columns=shown))}.", rows=rows)
        header = ("", *(column_name(dataset, at) for at in shown))
        cells = dataset.grid(rows, shown).rows
        labelled = (
            (Cell(label_of(dataset, row)), *own) for row, own in zip(rows, cells, strict=True)
        )
        return Result(
            grid=Grid(header, tuple(labelled)), method=tr("As the table has it."), rows=rows
        )
    what = tr("Rows")
    if wanted.end and rows:
        what = tr("The latest row") if wanted.end > 0 else tr("The earliest row")
        rows = [_at_the_end(dataset, rows, wanted)]
    method = _counted(dataset, with_conditions(dataset, what, query), rows)
    if not rows:
        return Result(notes.NO_ROWS, method)
    same = [at for at in shown if len({dataset.columns[at].values[row] for row in rows}) == 1]
    headline = "; ".join(
        f"{dataset.columns[at].name}: {dataset.columns[at].texts[rows[0]] or tr('empty')}"
        for at in same
        if all(at != each.column or each.test != "in" for each in query.conditions)
    )
    wanted_columns = [*shown, *(each.column for each in query.conditions)]
    grid = dataset.grid(rows[:MOST_SHOWN], _columns_to_show(dataset, wanted_columns))
    if len(rows) == 1 and not headline and len(dataset.columns) > _WIDEST_ROW:
        # What was wanted may be in any cell, so a wide row is turned on its side.
        whole = dataset.grid(rows)
        pairs = ((Cell(name), cell) for name, cell in zip(whole.header, whole.rows[0], strict=True))
        grid = Grid((tr("Column"), tr("Value")), tuple(pairs))
    if headline and rows[1:] and len(same) == len(shown):
        grid = Grid()
    remarks = [tr("The first {n:,} are listed.", "", MOST_SHOWN)] * bool(
        grid.rows and rows[MOST_SHOWN:]
    )
    return Result(headline, method, grid, rows, remarks=remarks)


def _at_the_end(dataset: Dataset, rows: Sequence[int], wanted: Listing) -> int:
    dates = [
        at for at in (*wanted.shown, *dataset.of_kind("date")) if dataset.columns[at].kind == "date"
    ]
    if not dates:
        return rows[-1 if wanted.end > 0 else 0]
    days = dataset.columns[dates[0]].values
    dated = [row for row in rows if days[row]] or list(rows)
    # Rows of one day are in the order of the rest, which a bank may give newest first.
    step = -1 if str(days[dated[0]]) > str(days[dated[-1]]) else 1
    return (max if wanted.end > 0 else min)(dated, key=lambda row: (str(days[row]), step * row))


def _ranked(dataset: Dataset, wanted: Figures, groups: Sequence[Group], method: str) -> Result:
    query, count = wanted.query, abs(wanted.top)
    # A blank is nobody, and so cannot have the most.
    ranked = [each for each in groups if each.figure is not None and None not in each.keys]
    ranked.sort(key=lambda each: each.figure or 0, reverse=wanted.top > 0)
    if not ranked:
        return Result(notes.NO_ROWS, method)
    last = ranked[:count][-1].figure
    best = [*ranked[:count], *(each for each in ranked[count:] if each.figure == last)]
    remarks = [tr("{n:,} more tie with the last.", "", len(best) - count)] * (len(best) > count)
    best = best[:_MOST_GROUPS]
    rows = sorted({row for each in best for row in each.rows})
    is_of_rows = query.keys[0].grain == "row" and not query.rows
    if is_of_rows:
        name = figure_name(
            dataset, replace(query, function="largest" if wanted.top > 0 else "smallest")
        )
        method = _counted(
            dataset,
            with_conditions(dataset, name, query),
            [r for each in groups for r in each.rows],
        )
        shown = [
            *query.columns,
            *wanted.shown,
            *([query.keys[0].column] if query.keys[0].column >= 0 else []),
        ]
        shown += [query.relation.column] if query.relation else []
        grid = dataset.grid([each.rows[0] for each in best], _columns_to_show(dataset, shown))
    else:
        method = (
            tr("Largest first. {method}", method=method)
            if wanted.top > 0
            else tr("Smallest first. {method}", method=method)
        )
        grid = _grid(dataset, query, best)
    if best[1:]:
        return Result(
            "", method, grid, rows, not is_of_rows and 2 < len(best) <= MOST_SHOWN, remarks=remarks
        )
    figure = _cell(dataset, query, best[0]).text
    if is_of_rows:
        named = query.keys[0].column
        label = f"{dataset.columns[named].texts[rows[0]]}: " if named >= 0 else ""
        return Result(label + figure, method, grid, rows)
    return Result(
        f"{', '.join(cell.text for cell in grid.rows[0][:-1])}: {figure}", method, rows=rows
    )


def _average_of_periods(dataset: Dataset, wanted: Figures) -> Result:
    """Averages each period's sum: "average monthly spend" is no average of single rows."""
    query = replace(wanted.query, function="sum")
    groups = [each for each in _groups(dataset, query, wanted.is_outgoing) if None not in each.keys]
    rows = sorted({row for each in groups for row in each.rows})
    if not groups:
        return Result(notes.NO_ROWS, _method(dataset, query, rows))
    total = sum((each.figure or 0 for each in groups), Decimal(0))
    mean = groups[0]._replace(figure=EXACT.divide(total, len(groups)))
    method = tr(
        "The average of {n:,} sum(s). {method}",
        "",
        len(groups),
        method=_method(dataset, query, rows),
    )
    return Result(_cell(dataset, query, mean).text, method, rows=rows)


def _groups(dataset: Dataset, query: Query, is_outgoing: bool) -> list[Group]:
    groups = run(dataset, query)
    return (
        [g._replace(figure=-g.figure) if g.figure else g for g in groups] if is_outgoing else groups
    )


def _by_currency(dataset: Dataset, query: Query, always: bool = False) -> Query:
    """Groups by currency too, if the rows are in several."""
    column = dataset.currency_column
    used = [each.column for each in query.conditions]
    used += () if query.function in ("count", "distinct") else query.columns
    is_money = any(
        dataset.columns[at].is_measure and not dataset.columns[at].is_quantity for at in used
    )
    if column is None or not is_money or Key(column) in query.keys:
        return query
    is_mixed = (
        always
        or len(run(dataset, Query("count", (), query.conditions, (Key(column),), query.rows))) > 1
    )
    return replace(query, keys=(*query.keys, Key(column))) if is_mixed else query


def _is_nothing(dataset: Dataset, query: Query) -> bool:
    """Tells whether having no figure means zero: no row matched, or the cell has a dash."""
    if not query.rows:
        return query.function in ("sum", "count")
    return all(
        NIL.fullmatch(dataset.columns[at].texts[row]) for at in query.columns for row in query.rows
    )


def _unit(dataset: Dataset, query: Query, group: Group) -> tuple[str, int]:
    """Gives the unit and the decimals of a group's figure."""
    if query.function in ("count", "distinct"):
        return "", 0
    keys = dict(zip((each.grain for each in query.keys), group.keys, strict=False))
    column = dataset.columns[int(keys.get("column") or query.columns[0])]
    if query.relation and query.relation.kind == "per":
        return column.unit, 3
    if query.rows:
        # In a statement, each row has its own.
        texts = [dataset.columns[at].texts[row] for at in query.columns for row in group.rows]
        places = max((len(text.rstrip("%) ").partition(".")[2]) for text in texts), default=0)
        is_percentage = any("%" in text for text in texts)
        return "%" if is_percentage else currency_in(" ".join(texts)), min(places, column.places)
    if dataset.currency_column is not None and not column.is_quantity and group.rows:
        return currency_in(
            dataset.columns[dataset.currency_column].texts[group.rows[0]]
        ), column.places
    return column.unit, column.places


def _cell(dataset: Dataset, query: Query, group: Group) -> Cell:
    if group.figure is None:
        return Cell(
            "0"
            if _is_nothing(dataset, query) and (query.rows or not group.rows)
            else tr("No figure")
        )
    unit, places = _unit(dataset, query, group)
    return Cell(
        written(group.figure, places, unit), f"{group.figure:.15g}", currency=unit * (unit != "%")
    )


def _grid(dataset: Dataset, query: Query, groups: Sequence[Group]) -> Grid:
    def label(key: Key, value: str | None) -> Cell:
        is_row = key.grain == "row" and value is not None
        return Cell(label_of(dataset, int(value or 0))) if is_row else key_cell(dataset, key, value)

    rows = ((*map(label, query.keys, each.keys), _cell(dataset, query, each)) for each in groups)
    return Grid(
        (*(key_name(dataset, each) for each in query.keys), figure_name(dataset, query)),
        tuple(rows),
    )


def _columns_to_show(dataset: Dataset, wanted: Sequence[int]) -> list[int]:
    """Keeps a wide row to what was asked for, and the words that say which row it is."""
    has_a_figure = any(at in dataset.measures for at in wanted)
    main = [] if has_a_figure or dataset.main_measure is None else [dataset.main_measure]
    words = [at for at in range(len(dataset.columns)) if at not in dataset.measures]
    chosen = dict.fromkeys([*wanted, *main, *words, *dataset.measures])
    return sorted(list(chosen)[: max(_WIDEST_ROW, len(set(wanted)))])


def _method(dataset: Dataset, query: Query, rows: Sequence[int]) -> str:
    words = describe(dataset, query)
    return f"{words}." if query.rows else _counted(dataset, words, rows)


def _counted(dataset: Dataset, words: str, rows: Sequence[int]) -> str:
    count = len(dataset.data_rows)
    if len(rows) == count:
        return tr("{what}: all {n:,} row(s).", "", count, what=words)
    return tr("{what}: {some:,} of {n:,} row(s).", "", count, what=words, some=len(rows))
