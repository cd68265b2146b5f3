"""Turns a request of a list into a query."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Condition, Function, Key, Query
from hearthside.features.tables import notes
from hearthside.features.tables.calculation import Compared, Figures, Listing, Reading, Unclear
from hearthside.features.tables.headings import period_columns
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.lists import refusals
from hearthside.features.tables.lists.comparisons import two_sides
from hearthside.features.tables.lists.filters import ALWAYS, Filter, joined
from hearthside.features.tables.lists.parsing import Parser
from hearthside.features.tables.lists.request import Request, refined

# A column with this share of negative figures has money that goes both ways, as a bank's does.
_BOTH_WAYS = 0.2


class ListReader:
    def __init__(self, dataset: Dataset, likeness: Likeness, today: date) -> None:
        self._dataset = dataset
        self._likeness = likeness
        self._today = today
        self._periods = tuple(period_columns(dataset))

    def request_in(self, text: str) -> Request:
        return Parser(text, self._dataset, self._likeness, self._today).parse()

    def read(self, texts: Sequence[str]) -> Reading | None:
        """Reads a question and its follow-ups. It is None if they ask nothing of the table."""
        dataset = self._dataset
        request, *later = map(self.request_in, texts)
        dropped = []
        for text, each in zip(texts[1:], later, strict=True):
            if request.unknown and not text:
                dropped.append(notes.left_out(request.unknown))
            if each.is_for_all_time:
                dated = {*dataset.of_kind("date"), dataset.sheet_column}
                request.filters = [f for f in request.filters if f.condition.column not in dated]
            request = refined(request, each)
        if not request.asks_anything:
            return None
        reading = refusals.refusal_of(request, dataset, self._likeness) or self._reading(request)
        ignored = request.ignored
        if ignored and isinstance(reading, Listing) and not reading.shown:
            if self._is_one_row(reading.query.conditions):
                ignored = ""  # All of the row is shown, and speaks for itself.
            elif not request.wants_rows:
                reading = refusals.about_unknown(ignored, request, dataset, self._likeness)
        is_left_out = ignored and not isinstance(reading, Unclear)
        warnings = [
            *dropped,
            *request.warnings,
            *([notes.left_out(ignored)] if is_left_out else []),
        ]
        return replace(reading, score=request.score, warnings=warnings)

    def _reading(self, request: Request) -> Reading:
        if listing := self._listing(request):
            return listing
        function = self._function(request)
        measures = self._measures(request, function)
        if measures is None:
            return refusals.which_column(self._dataset, self._dataset.measures)
        direction = self._direction(request, measures[0]) if function in ("sum", "average") else 0
        if direction:
            sign = Condition(measures[0][0], "<" if direction < 0 else ">", (Decimal(0),))
            request = replace(request, filters=[*request.filters, Filter(sign, ALWAYS)])
        query = Query(function, measures[0], joined(request.filters))
        if request.relation and function == "sum":
            query = replace(query, relation=request.relation)
        is_grouped = request.keys or request.top
        if not request.comparison or (
            request.comparison == "share" and request.keys and not request.top
        ):
            return self._figures(request, query, measures, direction < 0)
        sides = None if is_grouped else two_sides(self._dataset, request, query, measures)
        if sides is None:
            return Unclear(reason=notes.ONE_STEP if is_grouped else notes.NEEDS_TWO)
        return Compared(
            comparison=request.comparison,
            first=sides[0],
            second=sides[1],
            is_outgoing=direction < 0,
        )

    def _listing(self, request: Request) -> Listing | None:
        """Reads a request for rows or cells, as opposed to a figure that is computed from them."""
        conditions, main = joined(request.filters), self._dataset.main_measure
        named = [at for each in request.measures for at in each]
        is_a_balance = named and all(self._dataset.columns[at].is_balance for at in named)
        if (
            is_a_balance
            and request.function in (None, "sum")
            and not (request.top or request.keys or request.comparison)
        ):
            return Listing(
                query=Query("count", (), conditions), shown=tuple(named), end=request.end or 1
            )
        wants_a_figure = (request.measures or request.wants_money) and not request.wants_rows
        is_a_lookup = not request.computes and (not wants_a_figure or self._is_one_row(conditions))
        if not (is_a_lookup or (request.end and not request.top)):
            return None
        shown = (*request.shown, *(at for each in request.measures for at in each))
        if not shown and request.wants_money and main is not None:
            shown = (main,)
        if len(set(shown) & set(self._periods)) > 1:
            return None  # A quarter is the sum of its months.
        return Listing(query=Query("count", (), conditions), shown=shown, end=request.end)

    def _figures(
        self, request: Request, query: Query, measures: Sequence[tuple[int, ...]], is_outgoing: bool
    ) -> Reading:
        dataset, keys = self._dataset, list(request.keys)
        query = replace(query, columns=tuple(at for each in measures for at in each))
        if request.top and not keys and query.function in ("count", "average"):
            keys = [Key(at) for at in request.shown[:1]]
        is_of_rates = any(dataset.columns[at].is_rate for at in query.columns)
        if request.top and (
            not keys or (keys[0].grain == "value" and dataset.is_unique(keys[0].column))
        ):
            if query.function not in ("sum", "average"):
                return refusals.which_group(dataset)
            query, keys = (
                replace(query, function="sum"),
                [Key(keys[0].column if keys else -1, "row")],
            )
        elif query.function == "sum" and is_of_rates and not (request.function or query.relation):
            # Nobody wants prices added up unless they say so.
            if not keys:
                return Listing(query=Query("count", (), query.conditions), shown=query.columns)
            query = replace(query, function="average")
        if len(measures) > 1 and not request.top:
            keys.append(Key(0, "column"))
        return Figures(
            query=replace(query, keys=tuple(keys or self._unasked_keys(request, query))),
            top=request.top,
            shown=tuple(request.shown),
            is_outgoing=is_outgoing,
            adds_columns=request.function == "sum",
        )

    def _unasked_keys(self, request: Request, query: Query) -> list[Key]:
        """Gives each figure beside the total, for "Finance and Sales" and for several sheets."""
        conditions = (each.condition for each in request.filters)
        named = [each.column for each in conditions if each.test == "in" and not each.is_negated]
        if query.function == "distinct":
            return []
        sheets = [at for at in [self._dataset.sheet_column] if at is not None and at not in named]
        return [Key(at) for at in (*(at for at in named if named.count(at) > 1), *sheets)][:1]

    def _function(self, request: Request) -> Function:
        dataset = self._dataset
        if request.relation and request.function != "count":
            return "sum"  # An average price is all the cost over all the litres.
        is_about_rows = request.names_rows or request.keys or request.filters
        if request.function == "sum" and is_about_rows and not dataset.measures:
            return "count"
        if request.function and (request.function != "distinct" or request.shown):
            return request.function
        if request.measures or request.wants_money or (self._periods and not request.function):
            return "sum"
        is_of_rows = (
            request.function
            or request.comparison == "share"
            or (request.names_rows and not request.top)
        )
        has_no_figure = dataset.main_measure is None and (request.keys or not dataset.measures)
        return "count" if is_of_rows or has_no_figure else "sum"

    def _measures(self, request: Request, function: Function) -> list[tuple[int, ...]] | None:
        """Gives the columns of each figure, or None if the user has to say."""
        dataset, periods = self._dataset, self._periods
        if function in ("count", "distinct"):
            return [tuple(request.shown[:1]) if function == "distinct" else ()]
        is_across = periods and any(each.grain == "column" for each in request.keys)
        if is_across and request.measures in ([], [(dataset.total_column,)]):
            return [periods]
        if request.measures:
            # A vague word, such as "cost", adds no second figure to one that is named.
            named = [each for each in request.measures if each != (dataset.main_measure,)]
            is_single = request.top or (len(named) == 1 and request.comparison in (None, "share"))
            return (named or request.measures)[:1] if is_single else request.measures
        if dataset.main_measure is not None:
            return [(dataset.main_measure,)]
        # Months make a year, but years are not added up unasked.
        return [periods] if len(dataset.measures) == len(periods) in (4, 12) else None

    def _direction(self, request: Request, columns: Sequence[int]) -> int:
        figures = [self._dataset.figure(row, columns[0]) or 0 for row in self._dataset.data_rows]
        goes_both_ways = sum(each < 0 for each in figures) >= _BOTH_WAYS * len(figures)
        return request.direction if goes_both_ways and len(columns) == 1 else 0

    def _is_one_row(self, conditions: Sequence[Condition]) -> bool:
        dataset = self._dataset
        return any(
            sum(
                dataset.columns[each.column].values[row] in each.values for row in dataset.data_rows
            )
            == 1
            for each in conditions
            if each.test == "in" and not each.is_negated
        )
