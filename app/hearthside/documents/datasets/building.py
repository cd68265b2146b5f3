"""Makes datasets of a document's tables, and of the tables that Hearthside has made."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import accumulate, pairwise, takewhile
from pathlib import PurePath
from weakref import WeakKeyDictionary

from hearthside.common.i18n import in_english, tr
from hearthside.documents.cell_values import Value, is_amount
from hearthside.documents.datasets.columns import SCALE, read_column
from hearthside.documents.datasets.dataset import Column, Dataset, Role
from hearthside.documents.datasets.derived import (
    can_be_stacked,
    stacked,
    with_any_currencies,
    with_column,
    with_currencies,
)
from hearthside.documents.datasets.roles import roles_of
from hearthside.documents.document import Document
from hearthside.documents.money import CURRENCY
from hearthside.documents.tables import Row, Table, tables_of
from hearthside.domain.grids import Cell, Grid
from hearthside.domain.locations import Cells

_ONLY_A_UNIT = re.compile(rf"\W*(?:{SCALE.pattern}|{CURRENCY}|%)(?: ex VAT)?\W*|\(.*\)")
_HAS_A_YEAR = re.compile(r"(?<![\d,.$£€])(?:19[89]\d|2 ?0 ?[0-3] ?\d)(?![\d,.])")
_SIGN = re.compile(r"[$€£¥%)]*")
_BALANCE = re.compile(r"balance|saldo|solde|running|cumulative", re.I)
_SAMPLED_ROWS = 40

_built: WeakKeyDictionary[Document, list[Dataset]] = WeakKeyDictionary()


def datasets_of(document: Document) -> list[Dataset]:
    """Builds them once for as long as the document is in memory, at seconds for 100,000 rows."""
    if document not in _built:
        alike: dict[object, list[Table]] = {}
        for number, table in enumerate(tables_of(document.parts)):
            # A workbook with a sheet for each month is one table.
            is_sheet = isinstance(table.location, Cells) and len(table.header) > 2
            alike.setdefault(tuple(table.header) if is_sheet else number, []).append(table)
        subject = PurePath(document.name).stem
        found = (each for same in alike.values() for each in _from_tables(same))
        _built[document] = [replace(each, subject=subject) for each in found]
    return _built[document]


def dataset_of(grid: Grid, name: str) -> Dataset:
    cells = [[row[at] for row in grid.rows] for at in range(len(grid.header))]
    columns = [
        read_column(heading, heading, [c.text for c in own], list(map(_value, own)))
        for heading, own in zip(grid.header, cells, strict=True)
    ]
    for at, own in enumerate(cells):
        # What was left as text, such as a date that reads two ways, must not be guessed at now.
        if columns[at].kind != "text":
            pairs = zip(own, columns[at].values, strict=True)
            values = [value if cell.number or cell.date else None for cell, value in pairs]
            columns[at] = replace(columns[at], values=values, doubt="")
    count = len(grid.rows)
    dataset = Dataset(name, "", columns, ["data"] * count, [""] * count, notes=grid.notes)
    currencies = [next(filter(None, (c.currency for c in row)), "") for row in grid.rows]
    priced = {
        each for each, row in zip(currencies, grid.rows, strict=True) if any(c.number for c in row)
    }
    return with_currencies(dataset, currencies) if len(priced) > 1 else dataset


def _value(cell: Cell) -> Value:
    if cell.number:
        return Decimal(cell.number).scaleb(-2 * ("%" in cell.text))
    return date.fromisoformat(cell.date) if cell.date else cell.text or None


def _from_tables(tables: Sequence[Table]) -> list[Dataset]:
    datasets = [dataset for table in tables if (dataset := _from_table(table, table.rows()))]
    if datasets[1:] and can_be_stacked(datasets):
        datasets = [stacked(datasets)]
    return list(map(with_any_currencies, datasets))


def _from_table(table: Table, rows: Sequence[Row]) -> Dataset | None:
    if not rows:
        return None
    width = len(rows[0].texts)
    full_names = (table.header + [""] * width)[:width]
    names = [_own_name(table, at) for at in range(width)]
    # A header's last line is taken for data if it has dates, or a figure such as "2 0 1 8".
    while rows[1:] and _continues_header(rows[0], rows[1:9], names):
        for at, text in enumerate(rows[0].texts):
            text = re.sub(r"\b(\d) (\d) (\d) (\d)\b", r"\1\2\3\4", text)
            full_names[at] = f"{full_names[at]} {text}".strip()
            names[at] = text if text and not _ONLY_A_UNIT.fullmatch(text) else names[at]
        rows = rows[1:]
    columns = []
    for at, full_name in enumerate(full_names):
        texts = [row.texts[at] for row in rows]
        has_only_signs = all(map(_SIGN.fullmatch, texts))
        if has_only_signs and any(texts) and names[at + 1 : at + 2] in ([""], [names[at]]):
            # A report sets the currency's sign in a column of its own, and the heading over that.
            names[at + 1], full_names[at + 1], names[at] = names[at], full_name, ""
        elif not has_only_signs or (names[at] and names.count(names[at]) == 1):
            name = names[at] if names.count(names[at]) == 1 else full_name
            columns.append(read_column(name, full_name, texts, [row.values[at] for row in rows]))
    if len(columns) < 2 and not any(each.is_measure for each in columns):
        return None
    columns = [
        each if each.name or not at else replace(each, name=tr("Column {n}", "", at + 1))
        for at, each in enumerate(columns)
    ]
    columns = _with_balances(columns)
    roles = roles_of(columns)
    if "data" not in roles:
        return None
    headings = [
        " ".join(filter(None, row.texts)) * (role == "heading")
        for row, role in zip(rows, roles, strict=True)
    ]
    sections = list(accumulate(headings, _section))
    first = table.header_lines[:1]
    above = takewhile(lambda line: first and line < first[0], table.lines())
    title = " ".join(cell for line in above for cell in line.cells if cell)
    location = table.location.innermost
    scale = SCALE.search(" ".join([title, *full_names, *headings[:3]]))
    # Questions name a table by this, and an answer stores it for the next question.
    with in_english():
        name = location.sheet if isinstance(location, Cells) else table.location.label
    dataset = Dataset(
        name,
        title,
        [_filled_down(columns[0], roles, columns), *columns[1:]],
        roles,
        sections,
        [row.line for row in rows if row.line],
        scale=scale[0] if scale else "",
    )
    if len({sections[row] for row in dataset.data_rows}) > 1:
        return with_column(dataset, "Section", sections)
    return dataset


def _section(above: str, heading: str) -> str:
    return heading or above


def _continues_header(row: Row, below: Sequence[Row], names: Sequence[str]) -> bool:
    """Tells a row of periods, over columns of amounts, from the first row of data."""
    cells = {at: text for at, text in enumerate(row.texts) if at and text}
    dated = [at for at, text in cells.items() if _HAS_A_YEAR.search(text)]
    amounts = [at for at, text in cells.items() if is_amount(text)]
    # Under "Budget" and "Actual", 2000 and 2010 are amounts.
    own_names = {names[at] for at in dated if not names[at].endswith(",")}
    are_named = len(own_names - {""}) == len(dated)
    if len(dated) < 2 or not set(amounts) <= set(dated) or (amounts and are_named):
        return False
    columns = ([each.texts[at] for each in below] for at in dated)
    return all(any(is_amount(t) and not _HAS_A_YEAR.search(t) for t in own) for own in columns)


def _own_name(table: Table, column: int) -> str:
    """Names a column by the lowest of its headings that is more than a unit."""
    cells = [line.cells[column] for line in table.header_lines if len(line.cells) > column]
    names = [each for each in cells if each and not _ONLY_A_UNIT.fullmatch(each)]
    return (names or cells or [""])[-1]


def _filled_down(column: Column, roles: Sequence[Role], columns: Sequence[Column]) -> Column:
    """Repeats a group's name that is written only beside the group's first row."""
    data = [at for at, role in enumerate(roles) if role == "data"]
    given = [column.values[at] for at in data if column.texts[at]]
    is_list = any(
        each.kind != "number" and all(each.texts[at] for at in data) for each in columns[1:]
    )
    is_sparse = column.texts[data[0]] and 1 < len(set(given)) == len(given) < 0.6 * len(data)
    if not (is_list and is_sparse) or column.is_measure:
        return column
    texts, values, last = list(column.texts), list(column.values), data[0]
    for at in data:
        last = at if texts[at] else last
        texts[at], values[at] = texts[last], values[last]
    # Subtotals under the groups confirm it.
    doubt = tr("An empty cell in {column} was taken to repeat the one above.", column=column.name)
    return replace(column, texts=texts, values=values, doubt=doubt * (roles.count("total") < 2))


def _with_balances(columns: Sequence[Column]) -> list[Column]:
    """Marks the columns that are a running balance of the others, in either direction."""
    measures = [each for each in columns if each.is_measure]

    def is_running(column: Column) -> bool:
        figures = [
            (at, v) for at, v in enumerate(column.values[:_SAMPLED_ROWS]) if isinstance(v, Decimal)
        ]
        steps = [(a, b, abs(after - before)) for (a, before), (b, after) in pairwise(figures)]
        others = [each.values for each in measures if each is not column]
        explained = sum(
            any(own[at] in (step, -step) for own in others for at in (a, b))
            for a, b, step in steps
            if step
        )
        return explained >= max(2, 0.8 * len(steps))

    return [
        replace(each, is_balance=True) if _BALANCE.search(each.name) and is_running(each) else each
        for each in columns
    ]
