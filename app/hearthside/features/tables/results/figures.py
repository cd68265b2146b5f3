"""Gives a figure, a table of groups, or those that come top."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from hearthside.common.i18n import tr
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Group, Key, Query
from hearthside.documents.money import EXACT
from hearthside.domain.grids import Cell, Grid
from hearthside.features.tables import notes
from hearthside.features.tables.calculation import Figures
from hearthside.features.tables.results.describing import (
    figure_name,
    key_cell,
    key_name,
    with_conditions,
)
from hearthside.features.tables.results.result import (
    Result,
    across_currencies,
    by_currency,
    cell_of,
    columns_to_show,
    counted,
    groups_of,
    is_in_several_currencies,
    method_of,
)
from hearthside.features.tables.statements.statement import label_of
from hearthside.features.tables.task import MOST_SHOWN

_MOST_GROUPS = 2000


def figures(dataset: Dataset, wanted: Figures) -> Result:
    is_mixed = is_in_several_currencies(dataset, wanted.query)
    if is_mixed and wanted.top:
        return across_currencies(dataset)
    query = by_currency(dataset, wanted.query) if is_mixed else wanted.query
    is_by_period = len(query.keys) == 1 and query.keys[0].grain not in ("value", "row")
    if query.function == "average" and is_by_period and not wanted.top:
        return _average_of_periods(dataset, wanted)
    groups = groups_of(dataset, query, wanted.is_outgoing)
    rows = sorted({row for each in groups for row in each.rows})
    method = method_of(dataset, query, rows)
    if not groups:
        return Result("0" if query.function in ("count", "distinct") else notes.NO_ROWS, method)
    if not query.keys:
        return Result(cell_of(dataset, query, groups[0]).text, method, rows=rows)
    if wanted.top:
        return _ranked(dataset, wanted, groups, method)
    grid = _grid(dataset, query, _in_order(dataset, query, groups)[:_MOST_GROUPS])
    is_one_unit = not is_mixed and len({dataset.columns[at].unit for at in query.columns}) < 2
    are_alike = query.keys[-1].grain != "column" or {*query.columns} <= {*dataset.parts_of_total}
    is_additive = query.function in ("sum", "count") and (are_alike or wanted.adds_columns)
    if is_one_unit and is_additive and groups[1:]:
        [whole] = groups_of(dataset, replace(query, keys=()), wanted.is_outgoing)
        name = tr("Overall") if query.relation else tr("Total")
        blanks = [Cell()] * (len(query.keys) - 1)
        grid = replace(grid, footer=((Cell(name), *blanks, cell_of(dataset, query, whole)),))
    remarks = []
    if more := len(groups[_MOST_GROUPS:]):
        remarks.append(tr("The last {n:,} group(s) are left out of the list.", "", more))
    is_charted = is_one_unit and len(query.keys) == 1 and 2 < len(groups) <= MOST_SHOWN
    return Result("", method, grid, rows, is_charted, remarks=remarks)


def _in_order(dataset: Dataset, query: Query, groups: list[Group]) -> list[Group]:
    """Puts periods in the order of time, and other groups by size. Sheets and columns stay."""
    first = query.keys[0]
    if first.grain not in ("column", "value"):
        return sorted(groups, key=lambda each: [key or "~" for key in each.keys])
    if first.column == dataset.sheet_column or any(each.grain != "value" for each in query.keys):
        return groups
    return sorted(groups, key=lambda each: (each.figure is None, -(each.figure or 0)))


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
        method = counted(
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
        grid = dataset.grid([each.rows[0] for each in best], columns_to_show(dataset, shown))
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
    figure = cell_of(dataset, query, best[0]).text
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
    groups = [
        each for each in groups_of(dataset, query, wanted.is_outgoing) if None not in each.keys
    ]
    rows = sorted({row for each in groups for row in each.rows})
    if not groups:
        return Result(notes.NO_ROWS, method_of(dataset, query, rows))
    total = sum((each.figure or 0 for each in groups), Decimal(0))
    mean = groups[0]._replace(figure=EXACT.divide(total, len(groups)))
    method = tr(
        "The average of {n:,} sum(s). {method}",
        "",
        len(groups),
        method=method_of(dataset, query, rows),
    )
    return Result(cell_of(dataset, query, mean).text, method, rows=rows)


def _grid(dataset: Dataset, query: Query, groups: Sequence[Group]) -> Grid:
    def label(key: Key, value: str | None) -> Cell:
        is_row = key.grain == "row" and value is not None
        return Cell(label_of(dataset, int(value or 0))) if is_row else key_cell(dataset, key, value)

    rows = ((*map(label, query.keys, each.keys), cell_of(dataset, query, each)) for each in groups)
    return Grid(
        (*(key_name(dataset, each) for each in query.keys), figure_name(dataset, query)),
        tuple(rows),
    )
