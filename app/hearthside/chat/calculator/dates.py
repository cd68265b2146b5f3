"""Works out the dates and the spans of days that a question asks for."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from hearthside.documents.analysis import figures
from hearthside.domain.messages import Sum

_LONGEST_QUESTION = 300
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SATURDAY = 5
_DATE = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? )?(?:the )?"
    rf"(?:\d\d?(?:st|nd|rd|th)?(?: of)? (?:{figures.MONTH})\b(?:,? \d{{4}})?"
    rf"|(?:{figures.MONTH}) \d\d?(?:st|nd|rd|th)?\b(?:,? \d{{4}})?"
    r"|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|today|now|tomorrow|yesterday"
    r"|(?:this |next |last )?(?:mon|tues|wednes|thurs|fri|satur|sun)day\b(?!['’]s))"
)
_YEAR = re.compile(r"\d{4}")
_UNIT = r"(?P<unit>(?:working |business |calendar )?day|week|month|year)s?['’]?"
_SPAN = rf"\b(?P<count>\d\d?,\d{{3}}|\d{{1,5}}|an?|{'|'.join(figures.COUNT_WORDS)}) {_UNIT}"
# What makes a count only the tail of one, as in "1.5 years" or "2 weeks and 3 days".
_BEGINS_A_COUNT = re.compile(
    rf"(?:\d[.,/]|\b(?:half|hundred|thousand|\w+ty)(?: and| of)?[ -]|{_UNIT},? (?:and )?)$"
)
_SHIFTS = [
    re.compile(rf"{_SPAN}(?: notice)? (?P<way>from|after|before|prior to) (?P<start>{_DATE})"),
    re.compile(rf"(?P<start>{_DATE}) (?P<way>plus|\+|minus) {_SPAN}"),
    re.compile(rf"{_SPAN}(?<=week) (?P<way>on|) ?(?P<start>{_DATE})"),
    re.compile(rf"\b(?P<way>in) {_SPAN}(?! (?:from|after|before))"),
    re.compile(rf"{_SPAN} (?P<way>ago)\b"),
]
_HOW_MANY = (
    rf"\b(?:how many|number of) {_UNIT}"
    r"(?: (?:are|is|there|it|left|to go|remain|ha(?:s|ve)|passed|been|do|i|we|got))* "
)
_DISTANCES = [
    re.compile(
        rf"{_HOW_MANY}(?:between|from) (?P<start>{_DATE}) (?:and|to|until|till) (?P<end>{_DATE})"
    ),
    re.compile(rf"{_HOW_MANY}(?<! from )(?:until|till|before) (?P<end>{_DATE})"),
    re.compile(rf"{_HOW_MANY}since (?P<start>{_DATE})"),
]
_ASKS_FOR_A_DATE = re.compile(r"\bdate\b|\b(?:what|which) day\b|^\W*(?:and )?in \w+ \w+\W*$")
_ASKS_FOR_TODAY = re.compile(
    r"\btoday['’]?s date\b|(?:^|\b(?:the|what|which) )(?:date|day)(?: is it| is)? (?:today|now)\b"
    r"|\bcurrent (?:date|year)\b|\bwhat (?:date|day|month|year) is it\W*(?:$|and\b)"
    r"|^\W*what(?:['’]?s| is) the date\W*(?:$|and\b)"
)
_NAMES_A_DAY = re.compile(r"\d|\b(?:today|tomorrow|yesterday|now|current|ago|\w+day)\b")
_WEEKDAY_OF = re.compile(
    r"\b(?:what|which|the) (?:date|day(?: of the week)?) (?:is|was|will|does)?(?: it)?(?: be)? ?"
    rf"(?P<start>{_DATE})"
)
# What is left of a question that asks for nothing but dates.
_PADDING = re.compile(
    r"\W+|\b(?:whats?|s|which|is|its?|the|date|day|and|will|would|be|was|of|week|on|fall|please|tell"
    r"|me|can|you|are|there|when|time|from|now|today|hi)\b"
)
_DAYS_FROM_TODAY = {"today": 0, "now": 0, "tomorrow": 1, "yesterday": -1}


class _UnclearDateError(Exception):
    """Carries the sentence that says why a date cannot be read."""


def in_words(day: date, with_weekday: bool = True) -> str:
    month = figures.MONTHS[day.month - 1].split()[0].title()
    return f"{_WEEKDAYS[day.weekday()]} " * with_weekday + f"{day.day} {month} {day.year}"


def first_date_in(text: str) -> date | None:
    """Reads the first date that has a year, from text in lower case, if it can be read one way."""
    written = (each for each in re.findall(_DATE, text) if _YEAR.search(each))
    try:
        return _date_of(next(written), date.min)
    except (StopIteration, _UnclearDateError):
        return None


def dates_in(question: str, today: date, has_files: bool = False) -> tuple[tuple[Sum, ...], bool]:
    """Works out the dates that a question asks for, and says whether it asks for nothing else.

    Where there are files, a bare "What is the date?" asks for theirs.
    """
    if len(question) > _LONGEST_QUESTION or (
        has_files and not _NAMES_A_DAY.search(question.lower())
    ):
        return (), False
    text = rest = " ".join(question.casefold().split())
    lines = []
    for found, line in sorted(_worked_out(text, today), key=lambda pair: pair[0].start()):
        lines.append(line)
        rest = rest[: found.start()] + " " * len(found[0]) + rest[found.end() :]
    is_all = bool(lines) and not _PADDING.sub("", rest)
    return tuple(map(Sum, dict.fromkeys(lines))), is_all


def _worked_out(text: str, today: date) -> Iterator[tuple[re.Match[str], str]]:
    if found := _ASKS_FOR_TODAY.search(text):
        yield found, f"Today is {in_words(today)}"
    # "In 30 days" is a sum only where a date is asked for.
    shifts = _SHIFTS if _ASKS_FOR_A_DATE.search(text) else _SHIFTS[:2]
    for patterns, work_out in (
        (shifts, _shift),
        (_DISTANCES, _distance),
        ([_WEEKDAY_OF], _weekday),
    ):
        for found in (each for pattern in patterns for each in pattern.finditer(text)):
            if "count" in found.re.groupindex and _BEGINS_A_COUNT.search(
                text[: found.start("count")]
            ):
                continue
            try:
                yield found, work_out(found, today)
            except _UnclearDateError as error:
                yield found, str(error)


def _shift(found: re.Match[str], today: date) -> str:
    start, unit = _date_of(found.groupdict().get("start"), today), found["unit"]
    digits = found["count"].replace(",", "")
    count = int(digits) if digits.isdigit() else figures.COUNT_WORDS.get(digits, 1)
    step = -1 if found["way"] in ("before", "prior to", "minus", "ago") else 1
    try:
        if _is_working(unit):
            end = start
            for _ in range(count):
                end += timedelta(step)
                while end.weekday() >= _SATURDAY:
                    end += timedelta(step)
        else:
            end = start + relativedelta(**{f"{unit.split()[-1]}s": step * count})  # type: ignore[arg-type]
    except (ValueError, OverflowError) as error:
        raise _UnclearDateError(f"“{found[0]}” is outside the calendar") from error
    way = "before" if step < 0 else "after"
    return (
        f"{_counted(count, unit)} {way} {in_words(start, False)} is {in_words(end)}{_caveat(unit)}"
    )


def _distance(found: re.Match[str], today: date) -> str:
    named, unit = found.groupdict(), found["unit"]
    first, last = named.get("start"), named.get("end")
    if not last or (first and _YEAR.search(last)):
        end = _date_of(last, today)
        start = _date_of(first, today, not_after=end)
    else:
        start = _date_of(first, today)
        end = _date_of(last, today, not_before=start)
    start, end = sorted((start, end))
    days = (end - start).days
    if _is_working(unit):
        weeks, odd = divmod(days, 7)
        last_days = (end - timedelta(n) for n in range(odd))
        amount = _counted(5 * weeks + sum(day.weekday() < _SATURDAY for day in last_days), unit)
    elif unit == "week":
        amount = f"{_counted(days // 7, unit)} and {_counted(days % 7, 'day')}"
    elif unit in ("month", "year"):
        gap = relativedelta(end, start)
        years, months = (
            (gap.years, gap.months) if unit == "year" else (0, 12 * gap.years + gap.months)
        )
        amount = f"{_counted(years, 'year')}, " * (unit == "year")
        amount += f"{_counted(months, 'month')} and {_counted(gap.days, 'day')}"
    else:
        amount = _counted(days, "day")
    return f"From {in_words(start, False)} to {in_words(end, False)} is {amount}{_caveat(unit)}"


def _weekday(found: re.Match[str], today: date) -> str:
    is_past = " was " in found[0] and not re.search(r"\d", found["start"])
    day = _date_of(found["start"], today, not_after=today - timedelta(1) if is_past else None)
    if found["start"] in _DAYS_FROM_TODAY:
        verb = "was" if day < today else "is"
        return f"{'Today' if day == today else found['start'].title()} {verb} {in_words(day)}"
    return f"{in_words(day, False)} is a {_WEEKDAYS[day.weekday()]}"


def _date_of(
    written: str | None, today: date, not_before: date | None = None, not_after: date | None = None
) -> date:
    """Reads a date. One with no year, or a mere weekday, is the nearest within the bounds."""
    words = re.findall(r"[^\W\d]+", written or "today")
    if words and words[-1] in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[words[-1]])
    numbers = re.findall(r"\d+", written or "")
    if not numbers:
        weekday = _WEEKDAYS.index(words[-1].title())
        if words[0] == "last" or not_after:
            latest = today - timedelta(1) if words[0] == "last" or not not_after else not_after
            return latest - timedelta((latest.weekday() - weekday) % 7)
        earliest = not_before or today + timedelta(words[0] == "next")
        return earliest + timedelta((weekday - earliest.weekday()) % 7)
    months = [figures.MONTH_NUMBERS[word] for word in words if word in figures.MONTH_NUMBERS]
    try:
        if months and not numbers[1:]:
            day = date((not_before or not_after or today).year, months[0], int(numbers[0]))
            is_early, is_late = day < (not_before or day), day > (not_after or day)
            return day + relativedelta(years=is_early - is_late)
        if months:
            return date(int(numbers[1]), months[0], int(numbers[0]))
        first, second, third = map(int, numbers)
        if len(numbers[0]) == 4:
            return date(first, second, third)
        if first != second and max(first, second) <= 12 and "/" in (written or ""):
            raise _UnclearDateError(
                f"{'/'.join(numbers)} can be read with the day or the month first, so write the"
                " month's name"
            )
        return date(third, first, second) if second > 12 else date(third, second, first)
    except ValueError as error:
        raise _UnclearDateError(f"There is no such date as “{written}”") from error


def _is_working(unit: str) -> bool:
    return unit.startswith(("working", "business"))


def _counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}{'s' * (count != 1)}"


def _caveat(unit: str) -> str:
    return " (Monday to Friday, with public holidays counted as working days)" * _is_working(unit)
