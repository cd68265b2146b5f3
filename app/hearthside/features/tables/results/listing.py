"""Gives the rows or cells that were looked up."""

from collections.abc import Sequence
from dataclasses import replace

from hearthside.common.i18n import tr
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import run
from hearthside.domain.grids import Cell, Grid
from hearthside.features.tables import notes
from hearthside.features.tables.calculation import Listing
from hearthside.features.tables.results.describing import (
    column_name,
    describe,
    with_conditions,
)
from hearthside.features.tables.results.result import (
    WIDEST_ROW,
    Result,
    columns_to_show,
    counted,
)
from hearthside.features.tables.statements.statement import label_of
from hearthside.features.tables.task import MOST_SHOWN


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
    method = counted(dataset, with_conditions(dataset, what, query), rows)
    if not rows:
        return Result(notes.NO_ROWS, method)
    same = [at for at in shown if len({dataset.columns[at].values[row] for row in rows}) == 1]
    headline = "; ".join(
        f"{dataset.columns[at].name}: {dataset.columns[at].texts[rows[0]] or tr('empty')}"
        for at in same
        if all(at != each.column or each.test != "in" for each in query.conditions)
    )
    wanted_columns = [*shown, *(each.column for each in query.conditions)]
    grid = dataset.grid(rows[:MOST_SHOWN], columns_to_show(dataset, wanted_columns))
    if len(rows) == 1 and not headline and len(dataset.columns) > WIDEST_ROW:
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
