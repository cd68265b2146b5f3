"""Turns a question's values, periods and limits into conditions on a list's rows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from hearthside.documents.cell_values import Habits, typed
from hearthside.documents.datasets.dataset import Dataset, Datum
from hearthside.documents.datasets.query import Condition, Test
from hearthside.features.tables import cues
from hearthside.features.tables.headings import period_of
from hearthside.features.tables.lists.mentions import Mention
from hearthside.features.tables.periods import take_periods
from hearthside.features.tables.words import PERIOD, Question, content_of

_NUMBER = r"(-?\d[\d.,]*)(?: (k|m|grand|thousand|million))?(?: %)?"
_SCALES = {None: 1, "k": 1000, "grand": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
_LIMITS: list[tuple[str, Test]] = [
    (rf"(?:at least|(?:no|not) (?:{cues.BELOW})) {_NUMBER}", ">="),
    (rf"(?:at most|up to|(?:no|not) (?:{cues.ABOVE})) {_NUMBER}", "<="),
    (rf"(?:{cues.ABOVE}) {_NUMBER}", ">"),
    (rf"(?:{cues.BELOW}) {_NUMBER}", "<"),
    (rf"{_NUMBER}(?: _)? (?:or|and) (?:more|over|above|higher|longer)", ">="),
    (rf"{_NUMBER}(?: _)? (?:or|and) (?:less|fewer|under|below|lower|shorter)", "<="),
    (rf"between {_NUMBER} and {_NUMBER}", "between"),
    (rf"(?:exactly|equal to|equals) {_NUMBER}", "in"),
]
_NEGATED = re.compile(
    rf"\b(?:{cues.NEGATION}|but)(?: (?:the|a|an|any|yet|been|be|in|on|from|of|for|by|at|counting"
    r"|including|given|us|got|have|has))*$"
)
_LACKING = re.compile(
    r"\b(?:no|not|without|missing|blank|empty|nobody|noone|nothing|never|no one)(?: (?:the|a|an"
    r"|any|yet|been|be|in|on|for|give|given|leave|left|get|us|got|have|has|is|\w+ed))*$"
)
_YES = {"yes", "y", "true", "x", "✓", "✔", "☒", "ja", "oui"}
_NO = {"no", "n", "false", "☐", "nein", "non", "-"}


# The position of a condition that holds for both sides of a comparison.
ALWAYS = -1


class Filter(NamedTuple):
    condition: Condition
    # Where the question says it.
    position: int


class Limit(NamedTuple):
    """Is a bound on a figure, whose column is not yet known."""

    test: Test
    values: tuple[Decimal, ...]
    words: range


def take_limits(question: Question) -> list[Limit]:
    limits = []
    for pattern, test in _LIMITS:
        for match, words in question.find(pattern):
            pairs = zip(match.groups()[::2], match.groups()[1::2], strict=True)
            numbers = [(typed(text, Habits(".")), _SCALES[scale]) for text, scale in pairs]
            values = [each * scale for each, scale in numbers if isinstance(each, Decimal)]
            if len(values) == len(numbers):
                limits.append(Limit(test, tuple(sorted(values)), words))
                question.taken.update(words)
    return limits


def take_dates(
    question: Question, dataset: Dataset, column: int, today: date, joins_ranges: bool
) -> list[Filter]:
    years_of: defaultdict[int, list[int]] = defaultdict(list)
    days = {each for each in dataset.columns[column].values if isinstance(each, date)}
    for year, month in sorted({(day.year, day.month) for day in days}):
        years_of[month].append(year)
    filters = []
    for period in take_periods(question, years_of, today, joins_ranges):
        ends = tuple(day for days in period.ranges for day in days)
        is_negated = bool(_NEGATED.search(question.before(period.words.start)))
        filters.append(
            Filter(Condition(column, "between", ends, is_negated=is_negated), period.words.start)
        )
    return filters


def value_filters(
    question: Question, dataset: Dataset, mentions: Sequence[Mention], joins_ranges: bool
) -> list[Filter]:
    filters: list[Filter] = []
    last: Mention | None = None
    for mention in sorted((each for each in mentions if each.values), key=lambda each: each.words):
        start = mention.words[0]
        is_negated = bool(_NEGATED.search(question.before(start)))
        # "Apart from wages and rent" leaves out both.
        if last and set(question.words[last.words[-1] + 1 : start]) <= {"and", "or", "nor", "the"}:
            is_negated = is_negated or (
                filters[-1].condition.is_negated and last.column == mention.column
            )
        values = mention.values
        is_a_range = (
            last
            and last.column == mention.column
            and joins_ranges
            and (
                question.before(start, 1) in ("to", "through", "until")
                or question.before(last.words[0], 1) == "between"
            )
        )
        if last and is_a_range and PERIOD.fullmatch(question.words[start]):
            # "January to March", where a column has the months by name.
            own = dataset.columns[mention.column].values
            order = sorted(
                {each for each in own if each}, key=lambda each: period_of(str(each)) or (0, 0)
            )
            ends = [at for at, each in enumerate(order) if each in (last.values[0], values[0])]
            values = tuple(
                each for each in order[ends[0] : ends[-1] + 1] if each not in last.values
            )
        filters.append(Filter(Condition(mention.column, "in", values, None, is_negated), start))
        last = mention
    return filters


def column_filter(question: Question, dataset: Dataset, mention: Mention) -> Filter | None:
    """Reads a column's name as a condition: "billable", "not on stop" or "with no bonus"."""
    column, start = dataset.columns[mention.column], mention.words[0]
    after = " ".join(question.words[mention.words[-1] + 1 :][:3])
    before = question.before(start)
    is_lacking = bool(
        _LACKING.search(before) or re.match(r"(?:is |are )?(?:blank|empty|missing)", after)
    )
    values = {column.values[row] for row in dataset.data_rows} - {None}
    if column.kind == "text" and values and values <= _YES | _NO and not {"x", "y"} <= values:
        is_lacking = (
            is_lacking
            or question.has("missing|outstanding")
            or bool(re.search(r"\bnot(?: \w+){0,3}$", before))
        )
        if len(mention.words) < len(content_of(column.name)) > 1 and not is_lacking:
            return None  # A "gift" need not have Gift Aid.
        if re.search(rf"\b(?:{cues.GROUPING})$", before):
            return None
        is_negated = is_lacking or bool(_NEGATED.search(before)) or after.startswith("no")
        question.take("missing|outstanding|not" if is_negated else "yes")
        ticks: tuple[Datum, ...] = tuple(sorted(_YES.intersection(map(str, values))))
        return Filter(Condition(mention.column, "in", ticks or ("yes",), None, is_negated), start)
    if is_lacking and column.is_measure and Decimal(0) in values:
        return Filter(Condition(mention.column, ">", (Decimal(0),), None, True), start)
    if is_lacking:
        return Filter(Condition(mention.column, "empty"), start)
    # "How many are approved?", of a column that is filled in only for those.
    is_said_of_rows = re.search(r"\b(?:with|has|have|had|got|get|are|were|been)(?: an?)?$", before)
    has_gaps = any(column.values[row] is None for row in dataset.data_rows)
    if is_said_of_rows and has_gaps and question.has(cues.HOW_MANY, among_taken=True):
        return Filter(Condition(mention.column, "empty", is_negated=True), start)
    return None


def age_bands(dataset: Dataset, limit: Limit) -> tuple[int, ...]:
    """Finds the columns, such as "61-90 days", that together are "over 60 days"."""
    bands = {}
    for at in dataset.measures:
        words = content_of(dataset.columns[at].name)
        if "days" in words and (numbers := [int(each) for each in words if each.isdecimal()]):
            bands[at] = numbers[0]
    older = {at: first for at, first in bands.items() if first >= limit.values[0]}
    is_an_edge = older and min(older.values()) - limit.values[0] <= 1
    return tuple(older) if is_an_edge and limit.test in (">", ">=") and len(bands) > 1 else ()


def joined(filters: Sequence[Filter]) -> tuple[Condition, ...]:
    """Makes one condition of the alternatives for a column, as in "Finance and Sales"."""
    conditions: dict[object, Condition] = {}
    for number, (each, _) in enumerate(filters):
        is_open = date.min in each.values or date.max in each.values
        are_alternatives = each.test in ("in", "between") and not is_open
        key = (each.column, each.test, each.is_negated) if are_alternatives else number
        earlier = conditions[key].values if key in conditions else ()
        conditions[key] = replace(each, values=(*earlier, *each.values))
    return tuple(conditions.values())
