"""Names what could make a computed figure mislead: cells left out, and totals that disagree."""

from collections.abc import Iterator, Sequence
from datetime import date

from hearthside.common.i18n import tr
from hearthside.documents.datasets.columns import NIL
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Query, run
from hearthside.documents.datasets.roles import NAMES_A_TOTAL
from hearthside.features.tables.periods import period_in_words

_MOST_NAMED = 5


def doubts_about(dataset: Dataset, query: Query, rows: Sequence[int]) -> Iterator[str]:
    tested = [each.column for each in query.conditions]
    tested += [each.column for each in query.keys if each.grain not in ("row", "column")]
    for at in dict.fromkeys([*query.columns, *tested]):
        column = dataset.columns[at]
        if column.doubt:
            yield column.doubt
        among = (
            rows if at in query.columns and at not in tested else query.rows or dataset.data_rows
        )
        unread = [
            text
            for row in among
            if column.values[row] is None
            and (text := column.texts[row])
            and not NIL.fullmatch(text)
        ]
        if unread:
            yield tr(
                "{n:,} row(s) with text such as “{text}” in {column} could not be counted there.",
                "",
                len(unread),
                text=unread[0][:40],
                column=column.name,
            )
    for each in query.conditions:
        days = [day for day in each.values if isinstance(day, date)]
        column = dataset.columns[each.column]
        if days and not rows and (own := [day for day in column.values if isinstance(day, date)]):
            yield tr(
                "The dates in {column} are all {period}.",
                column=column.name,
                period=period_in_words(min(own), max(own)),
            )
        if each.column == dataset.currency_column and (
            count := sum(not column.texts[row] for row in dataset.data_rows)
        ):
            yield tr("This leaves out {n:,} row(s) with no currency.", "", count)
        if len({(day.month, day.day) for day in days}) < len(set(days)) and days[2:]:
            yield tr("The table covers more than one year, and all of them were counted.")
    # In a table that was made from files, an empty cell is a figure that was not found.
    summed = query.columns if query.function == "sum" and not dataset.lines else ()
    if count := sum(not dataset.columns[at].texts[row] for at in summed for row in rows):
        yield tr("This lacks {n:,} file(s) in which no figure was found.", "", count)
    if dataset.notes and (noted := [dataset.notes[row] for row in rows if dataset.notes[row]]):
        yield tr(
            "This rests on {n:,} row(s) with a cell to check. {note}", "", len(noted), note=noted[0]
        )
    if doubt := _against_its_own_total(dataset, query):
        yield doubt


def remark_on_blanks(dataset: Dataset, query: Query, rows: Sequence[int]) -> str:
    # Across a row of months, an empty cell is plainly nothing.
    is_named = query.function == "average" or (query.function == "sum" and not query.columns[1:])
    columns = [dataset.columns[at] for at in query.columns] if is_named else []
    texts = (each.texts[row] for each in columns for row in rows if each.values[row] is None)
    count = sum(not text or bool(NIL.fullmatch(text)) for text in texts)
    return tr("This leaves out {n:,} cell(s) with no figure.", "", count) if count else ""


def remark_on_totals(dataset: Dataset, query: Query) -> str:
    if query.rows or not dataset.total_rows:
        return ""
    labels = [dataset.columns[0].texts[row] for row in dataset.total_rows]
    if inferred := [each for each in labels if each and not NAMES_A_TOTAL.search(each)]:
        return tr("Left out as totals: {rows}.", rows=", ".join(inferred[:_MOST_NAMED]))
    if query.conditions:
        return ""
    return tr("The table’s own totals were not counted again.")


def _against_its_own_total(dataset: Dataset, query: Query) -> str:
    is_everything = query.function == "sum" and not (
        query.conditions or query.rows or query.relation or query.columns[1:]
    )
    is_one_table = dataset.sheet_column is None and dataset.currency_column is None
    if not (is_everything and is_one_table and dataset.total_rows):
        return ""
    [at] = query.columns
    column, last = dataset.columns[at], dataset.total_rows[-1]
    stated = [
        figure for row in dataset.total_rows if (figure := dataset.figure(row, at)) is not None
    ]
    total = run(dataset, Query("sum", (at,)))[0].figure or 0
    # A sheet shows its figures rounded, and a file that was saved from it has only those.
    slack = len(dataset.data_rows) ** 0.5 / 10**column.places
    if not stated or any(abs(total - each) <= slack for each in (*stated, sum(stated))):
        return ""
    return tr(
        "The table’s own total of {column} is {stated}, which its rows do not add up to.",
        column=column.name,
        stated=column.texts[last] or column.written(stated[-1]),
    )
