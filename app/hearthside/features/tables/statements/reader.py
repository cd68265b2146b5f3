"""Turns a request of a statement into a query, or says what is unclear about it."""

from collections.abc import Sequence
from dataclasses import replace

from hearthside.chat.tasks.task import Suggestion
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Function, Key, Query
from hearthside.features.tables import cues, notes
from hearthside.features.tables.calculation import (
    Compared,
    Figures,
    Listing,
    Reading,
    Unclear,
)
from hearthside.features.tables.headings import period_of
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.statements.labels import MOSTLY, Label
from hearthside.features.tables.statements.pairs import pair_for
from hearthside.features.tables.statements.request import Request, request_in
from hearthside.features.tables.statements.statement import Statement, label_of
from hearthside.features.tables.words import PERIOD, content_of

_FILTERS = rf"{cues.NEGATION}|(?:{cues.ABOVE}|{cues.BELOW}) [\d.,]+"
# An "and" between a row's name and a word that is none.
_HALF_A_PAIR = r"(?<=_ )and \w+ _|(?<=_ )and [a-z]+|[a-z]+ and(?= _)"
_MOST_CHOICES = 4


class StatementReader:
    def __init__(self, dataset: Dataset, likeness: Likeness) -> None:
        self._dataset = dataset
        self._statement = Statement(dataset)
        self._likeness = likeness

    def read(self, texts: Sequence[str]) -> Reading | None:
        """Reads a question and its follow-ups. It is None if they treat the rows as a list."""
        request = None
        for text in texts:
            request = request_in(text, self._statement, self._likeness, request)
        if request is None or request.question.has(_FILTERS):
            return None
        reading = self._refusal(request) or self._reading(request)
        if reading is None or isinstance(reading, Unclear):
            return reading and replace(reading, score=request.score)
        unknown = request.question.phrase(request.unknown)
        warnings = (request.guess, unknown and notes.left_out(unknown), *reading.warnings)
        return replace(reading, score=request.score, warnings=[*filter(None, warnings)])

    def _refusal(self, request: Request) -> Unclear | None:
        question = request.question
        missing = [at for at in request.unknown if PERIOD.fullmatch(question.words[at])]
        if missing and self._statement.is_dated:
            return Unclear(reason=notes.not_in_the_table(question.phrase(missing)))
        beyond = cues.BEYOND if request.operation == "average" else rf"{cues.BEYOND}|(?<=_ )per \S+"
        if found := next(question.find(beyond), None):
            return Unclear(reason=notes.cannot_compute(found.match[0]))
        if question.has("which|who") and question.has(f"{cues.LARGEST}|{cues.SMALLEST}"):
            return Unclear(reason=notes.ONE_STEP)  # It ranks by a comparison.
        wants_two = request.operation == "sum" and question.has(_HALF_A_PAIR)
        wants_two = wants_two or question.has("sum of|combined", among_taken=True)
        has_one = len(request.labels) == 1 and len(request.span) < 2
        return Unclear(reason=notes.NEEDS_TWO) if wants_two and has_one else None

    def _reading(self, request: Request) -> Reading | None:
        labels = request.labels or self._overall(request)
        if not labels:
            return None if self._is_for_a_list(request) else self._which_row(request)
        first = labels[0]
        if request.unknown and first.share < MOSTLY and not self._is_nearest(request, first):
            return self._which_row(request)
        # "Spending on insurance" is not all spending, where no row is for insurance.
        words = [at for at in request.unknown if request.question.words[at].isalpha()]
        is_narrowed = any(request.question.before(at, 1) in ("on", "for") for at in words)
        if is_narrowed and self._statement.is_total(first.row):
            return self._which_row(request)
        if any(self._is_repeated(first.row, rival) for rival in first.rivals):
            return None
        if first.rivals and request.operation in ("look up", "sum"):
            return self._listing(sorted({first.row, *first.rivals}), request.span)
        reading = self._calculation(request, self._rows(request, labels))
        rivals = [label_of(self._dataset, row) for each in labels for row in each.rivals]
        if not rivals:
            return reading
        doubt = notes.other_rows_fit(label_of(self._dataset, first.row))
        return replace(reading, warnings=[doubt], choices=_choices(rivals[:_MOST_CHOICES]))

    def _calculation(self, request: Request, rows: tuple[int, ...]) -> Reading:
        statement, operation = self._statement, request.operation
        named = tuple(self._likeliest(each.columns) for each in request.headings)
        every = tuple(statement.periods or self._dataset.parts_of_total or self._dataset.measures)
        if operation == "largest" or operation == "smallest":
            is_across = len(rows) == 1
            columns = request.span if named[is_across:] else every
            query = Query("sum", columns, (), (Key(0, "column" if is_across else "row"),), rows)
            return Figures(query=query, top=1 if operation == "largest" else -1)
        if operation == "look up":
            columns = tuple(at for each in request.headings for at in each.columns)
            is_one_period = len({period_of(statement.heading(at)) for at in columns}) == 1
            columns = named if len(named) == 1 and is_one_period else columns
            return self._listing(rows, columns or statement.default_columns)
        if operation == "sum" or operation == "average":
            if reading := self._aggregate(request, operation, rows, named, every):
                return reading
        elif pair := pair_for(statement, request, rows, named or statement.default_columns):
            return Compared(comparison=operation, first=pair[0], second=pair[1])
        elif len(rows) == len(named) == 1 and statement.is_percentage(rows[0], named[0]):
            return (
                self._listing(rows, named)
                if operation == "share"
                else Unclear(reason=notes.NEEDS_TWO)
            )
        if named or statement.default_columns:
            return Unclear(reason=notes.NEEDS_TWO)
        names = [statement.heading(at) for at in self._dataset.measures]
        return Unclear(reason=notes.WHICH_COLUMN, choices=_choices(names))

    def _aggregate(
        self,
        request: Request,
        function: Function,
        rows: tuple[int, ...],
        named: tuple[int, ...],
        every: tuple[int, ...],
    ) -> Reading | None:
        statement, columns = self._statement, request.span
        are_periods = set(columns) <= set(statement.periods)
        if len(named) == 1 and not are_periods:
            columns = named
        if function == "average" and len(rows) == len(columns) == 1:
            return self._listing(rows, columns)  # "Average staff in 2019" is one cell.
        if function == "average" and len(named) > 1 and not are_periods:
            return None  # Columns of different things have no average.
        if not columns and function == "sum":
            is_additive = statement.periods or self._dataset.parts_of_total
            columns = statement.default_columns or (every if is_additive else ())
        columns = columns or (every if function == "average" else ())
        return Figures(query=Query(function, columns, rows=rows)) if columns else None

    def _rows(self, request: Request, labels: Sequence[Label]) -> tuple[int, ...]:
        """Gives the rows that are named, and those between two years that are a range."""
        statement, rows = self._statement, tuple(each.row for each in labels)
        is_a_range = request.operation in ("sum", "average") and request.question.has(
            "to|through", True
        )
        if not (is_a_range and len(rows) == 2 and all(map(statement.period_of_row, rows))):
            return rows
        between = (row for row in statement.rows if min(rows) <= row <= max(rows))
        if rows[0] in statement.movement_years:
            return tuple(row for row in between if statement.text(row) == statement.text(rows[0]))
        return tuple(between)

    def _overall(self, request: Request) -> list[Label]:
        """Finds the row that a question means if it names none: the only one, or the last total."""
        statement, last = self._statement, self._statement.rows[-1]
        if request.unknown or request.question.has("which|who"):
            return []
        is_total = statement.is_total(last) and "total" in content_of(statement.text(last))
        # Any other table's total is better computed from its rows.
        is_meant = statement.periods or (
            self._dataset.total_rows[1:] and request.operation != "average"
        )
        is_ranked = request.operation in ("largest", "smallest")
        return (
            [Label(last)]
            if not statement.rows[1:] or (is_total and is_meant and not is_ranked)
            else []
        )

    def _is_for_a_list(self, request: Request) -> bool:
        is_plain = not any(self._dataset.sections) and len(self._dataset.total_rows) < 2
        is_of_rows = request.question.has(f"which|who|{cues.HOW_MANY}")
        return is_plain or is_of_rows or request.operation in ("largest", "smallest")

    def _is_nearest(self, request: Request, label: Label) -> bool:
        """Tells whether a row that has only some of the words is also the nearest in meaning."""
        phrase = request.question.phrase({*request.unknown, *label.words})
        nearest = self._likeness.first(phrase, self._statement.labels)
        return (
            nearest is not None and self._statement.rows[nearest] == label.row and not label.rivals
        )

    def _is_repeated(self, row: int, other: int) -> bool:
        """Tells whether two rows are entries for one thing, which only a list has."""
        statement, sections = self._statement, self._dataset.sections
        is_alike = (statement.text(row), sections[row]) == (statement.text(other), sections[other])
        return is_alike and not statement.is_total(row) and row not in statement.movement_years

    def _which_row(self, request: Request) -> Unclear:
        names = self._statement.labels
        said = request.question.phrase({*request.unknown}.union(*(e.words for e in request.labels)))
        nearest = [names[at] for at in self._likeness.ranked(said, names)[:_MOST_CHOICES]]
        offered = dict.fromkeys(
            [*(label_of(self._dataset, e.row) for e in request.labels), *nearest]
        )
        return Unclear(
            reason=notes.no_such_row(said) if said else notes.WHICH_ROW,
            choices=_choices([*offered]),
        )

    def _likeliest(self, columns: Sequence[int]) -> int:
        """Picks, of columns that fit equally, the one with amounts and the plainest name."""
        own = self._dataset.columns
        return min(
            columns, key=lambda at: (own[at].unit == "%", len(content_of(own[at].full_name)))
        )

    def _listing(self, rows: Sequence[int], columns: Sequence[int]) -> Listing:
        shown = tuple(columns or self._dataset.measures)
        return Listing(query=Query("count", rows=tuple(rows)), shown=shown)


def _choices(names: Sequence[str]) -> list[Suggestion]:
    return [Suggestion(name, name) for name in names]
