"""Reads the dates, months, quarters and years in a question, as ranges of days."""

import calendar
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from hearthside.common.date_words import day_in_words, month_in_words
from hearthside.common.i18n import tr
from hearthside.documents.cell_values import Habits, typed
from hearthside.features.tables.words import MONTHS, YEAR, Question

_MONTH = "|".join(MONTHS)
_POINT = (
    rf"\d+(?:[./-]\d+){{2}}|\d\d? (?:of )?(?:{_MONTH})(?: {YEAR})?"
    rf"|(?:{_MONTH})(?: \d\d?)?(?: (?:of )?{YEAR})?|(?:q[1-4]|h[12])(?: (?:of )?{YEAR})?|{YEAR}"
    r"|(?:this|last|next) (?:week|month|quarter|year)|today|yesterday"
    r"|(?:last|past) \d{1,3} (?:days|weeks|months)"
)
_RANGE = (
    rf"(?:between (?P<a>{_POINT}|\d\d?) and|(?:from )?(?P<b>{_POINT}|\d\d?) (?:to|through|until"
    rf"|till)) (?:the )?(?P<last>{_POINT})"
)
_OPEN = r"before|prior to|after|since|until|till|up to|by"
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

_Days = tuple[date, date]


@dataclass(frozen=True)
class Period:
    # More than one, for a month that the table has in several years.
    ranges: tuple[_Days, ...]
    words: range


def take_periods(
    question: Question, years_of: dict[int, list[int]], today: date, joins_ranges: bool
) -> list[Period]:
    """Takes the periods from a question. `years_of` gives the table's years, for each month."""

    def days(point: str, year: str = "") -> list[_Days]:
        has_year = re.search(rf"{YEAR}|\d[./-]|this|last|next|past|day", point)
        return _days(point if has_year or not year else f"{point} {year}", years_of, today)

    periods = []
    for match, words in question.find(_RANGE) if joins_ranges else ():
        first, last = match["a"] or match["b"], match["last"]
        if len(first) <= 2 and first.isdecimal() and (month := re.search(_MONTH, last)):
            first = f"{first} {month[0]}"
        year = found[0] if (found := re.search(YEAR, last)) else ""
        ends = days(last)
        ranges = []
        for start, _ in days(first, year):
            if later := [end for _, end in ends if end >= start]:
                ranges.append((start, later[0]))
            elif ends and not re.search(YEAR, first):
                ranges.append((start - relativedelta(years=1), ends[0][1]))
        if ranges:
            periods.append(Period(tuple(ranges), words))
            question.taken.update(words)
    found_points = list(question.find(rf"(?:({_OPEN}) (?:the )?)?({_POINT})"))
    # In "March and April 2025", the year is for both.
    years = re.findall(YEAR, " ".join(each.match[2] for each in found_points))
    for match, words in found_points:
        if ranges := days(match[2], years[0] if len(set(years)) == 1 else ""):
            periods.append(Period(_opened(match[1], ranges), words))
            question.taken.update(words)
    return sorted(periods, key=lambda each: each.words.start)


def period_in_words(first: date, last: date) -> str:
    if first == date.min:
        return tr("up to {day}", day=day_in_words(last))
    if last == date.max:
        return tr("from {day} on", day=day_in_words(first))
    if first == last:
        return day_in_words(first)
    if (first, last) == _months(first.year, 1, 12):
        return tr("in {period}", period=str(first.year))
    if (first, last) == _months(first.year, first.month, 1):
        return tr("in {period}", period=month_in_words(first))
    return tr("from {first} to {last}", first=day_in_words(first), last=day_in_words(last))


def _opened(preposition: str | None, ranges: Sequence[_Days]) -> tuple[_Days, ...]:
    (first, last), day = ranges[-1], timedelta(1)
    match preposition:
        case None:
            return tuple(ranges)
        case "before" | "prior to":
            return ((date.min, first - day),)
        case "after":
            return ((last + day, date.max),)
        case "since":
            return ((first, date.max),)
    return ((date.min, last),)


def _days(point: str, years_of: dict[int, list[int]], today: date) -> list[_Days]:
    first, *rest = point.split()
    if first in ("this", "last", "next", "past", "today", "yesterday"):
        return [_relative(first, rest, today)]
    if re.fullmatch(YEAR, point):
        return [_months(int(point), 1, 12)]
    if not rest and first[0].isdecimal():
        day = typed(point, Habits(is_day_first=True))
        return [(day, day)] if isinstance(day, date) and re.fullmatch(YEAR, str(day.year)) else []
    if name := re.search(_MONTH, point):
        month, length = MONTHS.index(name[0]) + 1, 1
    else:
        length = 3 if first[0] == "q" else 6
        month = (int(first[1]) - 1) * length + 1
    present = sorted({year for at in range(length) for year in years_of.get(month + at, ())})
    latest = max((year for each in years_of.values() for year in each), default=today.year)
    years = [int(year) for year in re.findall(YEAR, point)] or present or [latest]
    if not (number := re.search(r"\b\d\d?\b", point)):
        return [_months(year, month, length) for year in years]
    found = []
    for year in years:
        with suppress(ValueError):
            found.append((date(year, month, int(number[0])),) * 2)
    return [(first_day, last_day) for first_day, last_day in found]


def _relative(word: str, rest: Sequence[str], today: date) -> _Days:
    if not rest:
        return (today - timedelta(word == "yesterday"),) * 2
    if rest[0].isdecimal():
        back = relativedelta(**{rest[1]: int(rest[0])})  # type: ignore[arg-type]
        return today - back + timedelta(1), today
    step = {"this": 0, "last": -1, "next": 1}[word]
    if rest[0] == "week":
        monday = today + timedelta(7 * step - today.weekday())
        return monday, monday + timedelta(6)
    length = _MONTHS_IN[rest[0]]
    inside = today + relativedelta(months=step * length)
    return _months(inside.year, (inside.month - 1) // length * length + 1, length)


def _months(year: int, first: int, count: int) -> _Days:
    last = first + count - 1
    return date(year, first, 1), date(year, last, calendar.monthrange(year, last)[1])
