"""Picks the two figures of a statement that a question compares."""

from collections.abc import Sequence

from hearthside.documents.datasets.query import Function, Query
from hearthside.features.tables import cues
from hearthside.features.tables.headings import period_of
from hearthside.features.tables.statements.request import Request
from hearthside.features.tables.statements.statement import Statement
from hearthside.features.tables.words import content_of

# In the order that a `Comparison` takes them.
Pair = tuple[Query, Query]


def pair_for(
    statement: Statement, request: Request, rows: Sequence[int], columns: Sequence[int]
) -> Pair | None:
    if len(rows) == 2 and (len(columns) < 2 or not _is_a_change(request)):
        return _of_two_rows(statement, request, rows, columns)
    if len(rows) > 1 or len(columns) > 2 or request.question.has(cues.AVERAGE, among_taken=True):
        return None
    if len(columns) == 2:
        if _is_a_change(request) and set(columns) <= set(statement.periods):
            columns = sorted(columns, key=statement.periods.index)
        elif request.operation == "share" and _names_the_whole_first(request):
            columns = columns if columns[1] == statement.total_column else columns[::-1]
        return _cells(rows, columns[:1]), _cells(rows, columns[1:])
    if _is_a_change(request):
        return _from_the_period_before(statement, rows, columns)
    if not columns:
        return None
    measures = statement.dataset.measures
    actual = [at for at in measures if "actual" in content_of(statement.heading(at))]
    if len(actual) == 1 and actual[0] not in columns and not statement.periods:
        # "How far over budget?" names only one of the two.
        return _cells(rows, actual), _cells(rows, columns)
    return (
        _of_its_total(statement, request, rows[0], columns[0])
        if request.operation == "share"
        else None
    )


def _of_two_rows(
    statement: Statement, request: Request, rows: Sequence[int], columns: Sequence[int]
) -> Pair | None:
    is_of_averages = request.question.has(cues.AVERAGE, among_taken=True)
    if is_of_averages and not columns:
        columns = statement.periods
    if len(columns) != 1 and not (columns and is_of_averages and request.operation == "difference"):
        return None
    first, second = rows
    periods = statement.period_of_row(first), statement.period_of_row(second)
    if request.operation != "share":
        is_reversed = (
            _is_a_change(request) and periods[0] and periods[1] and periods[0] > periods[1]
        )
    elif statement.is_total(first) == statement.is_total(second):
        is_reversed = _names_the_whole_first(request)
    else:
        a, b = (statement.dataset.figure(row, columns[0]) for row in rows)
        is_reversed = statement.is_total(first) and a is not None and abs(a) > (abs(b) if b else 0)
    if is_reversed:
        first, second = second, first
    function: Function = "average" if columns[1:] else "sum"
    return _cells([first], columns, function), _cells([second], columns, function)


def _from_the_period_before(
    statement: Statement, rows: Sequence[int], columns: Sequence[int]
) -> Pair | None:
    """A change in one period is from the one before. With none named, it is the latest."""
    order = statement.periods
    if not order or len({period_of(statement.heading(at)) for at in order}) < len(order):
        return None
    at = order.index(columns[0]) if columns and columns[0] in order else len(order) - 1
    return (_cells(rows, [order[at - 1]]), _cells(rows, [order[at]])) if at else None


def _of_its_total(statement: Statement, request: Request, row: int, column: int) -> Pair | None:
    dataset, part = statement.dataset, _cells([row], [column])
    is_down = len(dataset.total_rows) == 1 and request.question.has("of (?:the )?total", True)
    if statement.total_column not in (None, column) and not is_down:
        return part, _cells([row], statement.default_columns)
    whole = next((each for each in dataset.total_rows if each > row), None)
    if whole is None or statement.is_percentage(row, column):
        return None
    return (
        (part, _cells([whole], [column]))
        if dataset.sections[whole] == dataset.sections[row]
        else None
    )


def _names_the_whole_first(request: Request) -> bool:
    """As in "What share of sales is rent?", and not in "rent as a share of sales"."""
    asks = request.question.has(rf"(?:what|which) (?:is )?(?:the )?(?:{cues.SHARE}) of", True)
    return asks and not request.question.has("out of|over|to|as a", among_taken=True)


def _is_a_change(request: Request) -> bool:
    return request.operation in ("change", "percent change")


def _cells(rows: Sequence[int], columns: Sequence[int], function: Function = "sum") -> Query:
    return Query(function, tuple(columns), rows=tuple(rows))
