"""Turns a request of a list into a query, or says what is unclear about it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Condition, Function, Key, Query
from hearthside.features.tables import notes
from hearthside.features.tables.calculation import (
    Choice,
    Compared,
    Figures,
    Listing,
    Reading,
    Unclear,
)
from hearthside.features.tables.headings import period_columns
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.lists.filters import ALWAYS, Filter, joined
from hearthside.features.tables.lists.mentions import FEW_VALUES
from hearthside.features.tables.lists.parsing import Parser
from hearthside.features.tables.lists.request import Request, refined

# A column with this share of negative figures has money that goes both ways, as a bank's does.
_BOTH_WAYS = 0.2
_MOST_CHOICES, _NEAREST = 12, 3


class ListReader:
    def __init__(self, dataset: Dataset, likeness: Likeness, today: date) -> None:
        self._dataset = dataset
        self._likeness = likeness
        self._today = today

    def request_in(self, text: str) -> Request:
        return Parser(text, self._dataset, self._likeness, self._today).parse()

    def read(self, texts: Sequence[str]) -> Reading | None:
        """Reads a question and its follow-ups. It is None if they ask nothing of the table."""
        request, *later = map(self.request_in, texts)
        for each in later:
            if each.is_for_all_time:
                dated = {*self._dataset.of_kind("date"), self._dataset.sheet_column}
                request.filters = [f for f in request.filters if f.condition.column not in dated]
            request = refined(request, each)
        reading = self._reading(request)
        if reading is None or isinstance(reading, Unclear):
            return reading and replace(reading, score=request.score)
        # A whole row that is shown speaks for itself.
        is_shown = (
            isinstance(reading, Listing)
            and self._is_one_row(reading.query.conditions)
            and not reading.shown
        )
        if (
            request.ignored
            and isinstance(reading, Listing)
            and not (is_shown or reading.shown or request.wants_rows)
        ):
            return replace(
                self._ask_about(replace(request, unknown=request.ignored)), score=request.score
            )
        is_risky = request.ignored and not is_shown
        left_out = [notes.left_out(request.ignored)] if is_risky else []
        return replace(reading, score=request.score, warnings=[*request.warnings, *left_out])

    def _reading(self, request: Request) -> Reading | None:
        is_asked = request.function or request.comparison or request.top or request.keys
        is_named = request.filters or request.measures or request.tie
        wants_cells = request.end or (request.wants_rows and request.names_rows)
        if not (is_asked or is_named or request.wants_money or wants_cells):
            return None
        if request.beyond:
            return Unclear(reason=notes.cannot_compute(request.beyond))
        if request.lacks_group and not request.keys:
            lacking = notes.no_such_column(request.unknown) if request.unknown else ""
            reason = f"{lacking} {notes.WHICH_GROUP}".strip()
            return self._which_of(self._dataset.of_kind("text"), reason, "By {}")
        if request.unknown:
            return self._ask_about(request)
        if request.tie:
            return self._which_of(request.tie, notes.WHICH_COLUMN)
        conditions = joined(request.filters)
        is_of_rows = not (request.function or request.comparison or request.top or request.keys)
        wants_a_figure = request.measures or request.wants_money
        is_a_lookup = request.wants_rows or not wants_a_figure or self._is_one_row(conditions)
        if (is_of_rows and is_a_lookup) or (request.end and not request.top):
            shown = (*request.shown, *(at for each in request.measures for at in each))
            if not shown and request.wants_money and self._dataset.main_measure is not None:
                shown = (self._dataset.main_measure,)
            if len(shown) < 2 or not period_columns(self._dataset):
                return Listing(query=Query("count", (), conditions), shown=shown, end=request.end)
        function = self._function(request)
        measures = self._measures(request, function)
        if measures is None:
            return self._which_of(self._dataset.measures, notes.WHICH_COLUMN)
        if function in ("sum", "average") and (direction := self._direction(request, measures[0])):
            sign = Condition(measures[0][0], "<" if direction < 0 else ">", (Decimal(0),))
            request = replace(request, filters=[*request.filters, Filter(sign, ALWAYS)])
        else:
            direction = 0
        if request.comparison:
            return self._compared(request, function, measures, direction < 0)
        return self._figures(request, function, measures, direction < 0)

    def _figures(
        self,
        request: Request,
        function: Function,
        measures: Sequence[tuple[int, ...]],
        is_outgoing: bool,
    ) -> Reading:
        dataset, keys = self._dataset, list(request.keys)
        columns = tuple(at for each in measures for at in each)
        query = Query(function, columns, joined(request.filters))
        if request.top and not keys and function in ("count", "average"):
            keys = [Key(at) for at in request.shown[:1]]
        names_rows = keys and keys[0].grain == "value" and dataset.is_unique(keys[0].column)
        if request.top and any(each.other is not None for each in query.conditions):
            return Unclear(reason=notes.ONE_STEP)  # "The most over budget" is a difference first.
        if request.top and (not keys or names_rows):
            if not columns or function not in ("sum", "average"):
                return self._which_of(dataset.of_kind("text"), notes.WHICH_GROUP, "By {}")
            query, keys = (
                replace(query, function="sum"),
                [Key(keys[0].column if keys else -1, "row")],
            )
        elif (
            function == "sum"
            and not request.function
            and any(dataset.columns[at].is_rate for at in columns)
        ):
            if not keys:
                return Listing(query=replace(query, function="count", columns=()), shown=columns)
            query = replace(query, function="average")
        if len(measures) > 1 and not request.top:
            keys.append(Key(0, "column"))
        # "Finance and Sales" wants each, and their total too.
        several = [
            each.condition.column
            for each in request.filters
            if each.condition.test == "in" and not each.condition.is_negated
        ]
        if not keys and function != "distinct":
            keys = [Key(at) for at in set(several) if several.count(at) > 1][:1]
        if not keys and dataset.sheet_column is not None and dataset.sheet_column not in several:
            keys = [Key(dataset.sheet_column)]
        return Figures(
            query=replace(query, keys=tuple(keys)),
            top=request.top,
            shown=tuple(request.shown),
            is_outgoing=is_outgoing,
            adds_columns=request.function == "sum",
        )

    def _compared(
        self,
        request: Request,
        function: Function,
        measures: Sequence[tuple[int, ...]],
        is_outgoing: bool,
    ) -> Reading:
        assert request.comparison
        filters, comparison = request.filters, request.comparison
        if request.keys or request.top:
            if comparison == "share" and not request.top:
                return self._figures(request, function, measures, is_outgoing)
            return Unclear(reason=notes.ONE_STEP)
        first = second = Query(function, measures[0], joined(filters))
        alternatives = [
            (a, b)
            for a in filters
            for b in filters
            if a.position < b.position and a.condition.column == b.condition.column
            if a.condition.test == b.condition.test and a.condition.test in ("in", "between")
        ]
        whole = [
            each for each in filters if each.position in request.whole or each.position == ALWAYS
        ]
        is_a_change = comparison in ("change", "percent change")
        if len(measures) == 2:
            order = period_columns(self._dataset)
            if is_a_change and {measures[0][0], measures[1][0]} <= set(order):
                measures = sorted(measures, key=lambda each: order.index(each[0]))
            first, second = (replace(first, columns=each) for each in measures)
        elif comparison == "share" and len(whole) < len(filters):
            second = replace(first, conditions=joined(whole))
        elif comparison == "share" and set(measures[0]) < set(self._dataset.parts_of_total):
            second = replace(first, columns=tuple(self._dataset.parts_of_total))
        elif comparison == "share" and any(each.position != ALWAYS for each in filters):
            # "The percentage of claims pending" has no verb to end the whole.
            second = replace(
                first, conditions=joined([each for each in filters if each.position == ALWAYS])
            )
        elif len(alternatives) == 1:
            a, b = alternatives[0]
            if (
                is_a_change
                and a.condition.test == "between"
                and str(a.condition.values[0]) > str(b.condition.values[0])
            ):
                a, b = b, a
            first = replace(first, conditions=joined([each for each in filters if each != b]))
            second = replace(first, conditions=joined([each for each in filters if each != a]))
        else:
            return Unclear(reason=notes.NEEDS_TWO)
        return Compared(comparison=comparison, first=first, second=second, is_outgoing=is_outgoing)

    def _function(self, request: Request) -> Function:
        if request.function and not (request.function == "distinct" and not request.shown):
            has_figures = self._dataset.main_measure is not None or request.measures
            return (
                request.function
                if has_figures or request.function != "sum" or self._dataset.measures
                else "count"
            )
        if request.measures or request.wants_money:
            return "sum"
        is_of_rows = (request.names_rows and not request.top) or request.comparison == "share"
        has_no_figure = self._dataset.main_measure is None and (
            request.keys or not self._dataset.measures
        )
        return "count" if is_of_rows or has_no_figure or request.function else "sum"

    def _measures(self, request: Request, function: Function) -> list[tuple[int, ...]] | None:
        """Gives the columns of each figure, or None if the user has to say."""
        dataset = self._dataset
        if function in ("count", "distinct"):
            return [tuple(request.shown[:1]) if function == "distinct" else ()]
        periods = tuple(period_columns(dataset))
        is_across = any(each.grain == "column" for each in request.keys)
        if (
            is_across
            and periods
            and (not request.measures or request.measures == [(dataset.total_column,)])
        ):
            return [periods]
        if request.measures:
            # A vague word, such as "cost", adds no second figure to one that is named.
            named = [each for each in request.measures if each != (dataset.main_measure,)]
            is_single = request.top or (len(named) == 1 and request.comparison in (None, "share"))
            return (named or request.measures)[:1] if is_single else request.measures
        if dataset.main_measure is not None:
            return [(dataset.main_measure,)]
        # Months make a year, but years are not added up unasked.
        return (
            [periods] if len(periods) in (4, 12) and len(periods) == len(dataset.measures) else None
        )

    def _direction(self, request: Request, columns: Sequence[int]) -> int:
        figures = [self._dataset.figure(row, columns[0]) or 0 for row in self._dataset.data_rows]
        goes_both_ways = sum(each < 0 for each in figures) >= _BOTH_WAYS * len(figures)
        return request.direction if goes_both_ways and len(columns) == 1 else 0

    def _is_one_row(self, conditions: Sequence[Condition]) -> bool:
        dataset = self._dataset
        for each in conditions:
            if each.test == "in" and len(each.values) == 1 and not each.is_negated:
                values = dataset.columns[each.column].values
                if sum(values[row] == each.values[0] for row in dataset.data_rows) == 1:
                    return True
        return False

    def _ask_about(self, request: Request) -> Unclear:
        columns = self._dataset.columns
        names = [each.name for each in columns if each.name]
        reason = f"{notes.not_in_the_table(request.unknown)} {notes.its_columns(names)}"
        choices = [Choice(notes.without(request.unknown), notes.LEAVE_IT_OUT)]
        offered = [] if request.measures or request.function == "count" else self._dataset.measures
        options = [columns[at].name for at in offered]
        for at in self._dataset.of_kind("text"):
            if self._dataset.distinct(at) <= FEW_VALUES:
                values = dict.fromkeys(columns[at].values[row] for row in self._dataset.data_rows)
                options += [columns[at].spellings[each] for each in values if each]
        nearest = self._likeness.ranked(request.unknown, options)[:_NEAREST]
        return Unclear(
            reason=reason, choices=[*(Choice(options[at], options[at]) for at in nearest), *choices]
        )

    def _which_of(self, columns: Sequence[int], reason: str, wording: str = "{}") -> Unclear:
        names = [self._dataset.columns[at].name for at in columns][:_MOST_CHOICES]
        choices = [Choice(name, wording.format(name)) for name in names]
        return Unclear(reason=reason if names else notes.NO_FIGURES, choices=choices)
