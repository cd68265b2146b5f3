"""Defines the value of a table's cell: read from its text, or stored exactly for a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple, TypeVar

# A duration is a `timedelta`, a percentage is its fraction, and an empty cell is None.
Value = Decimal | date | datetime | time | timedelta | bool | str | None

_Habit = TypeVar("_Habit")

CELL_SEPARATOR = " | "

# Users' stores hold these letters. A cell with no letter is text, which its part holds.
_UNPACKERS: dict[str, Callable[[str], Value]] = {
    "n": Decimal,
    "b": lambda text: text == "1",
    "d": date.fromisoformat,
    "m": datetime.fromisoformat,
    "t": time.fromisoformat,
    "s": lambda text: timedelta(seconds=float(text)),
}

_UNIT = r"[$€£¥₹₩₽₺]|[A-Z]{1,2}\$|USD|EUR|GBP|CHF|CAD|AUD|SEK|NOK|DKK|PLN|JPY|INR|kr\.?|zł|Rs\.?"
_AMOUNT = re.compile(
    rf"(?P<before>[-−–+(]? ?(?:{_UNIT})? ?[-−–(]?)(?P<digits>\d(?:[\d.,'’ ]*\d)?|[.,]\d+)"
    rf"(?P<after>\)? ?(?:%|{_UNIT})?\)?-?)",
    re.ASCII,
)
# By the decimal mark. India groups digits in twos above the thousands.
_NUMBERS = {
    ".": re.compile(r"(0|[1-9]\d*|[1-9]\d{0,2}(,\d\d)*([,'’ ]\d{3})+)?(\.\d+)?"),
    ",": re.compile(r"(0|[1-9]\d*|[1-9]\d{0,2}([.'’ ]\d{3})+)?(,\d+)?"),
}
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
_MONTH_NUMBERS = {name[:end]: at for at, name in enumerate(_MONTHS, 1) for end in (3, 4, None)}
_MONTH = "|".join(_MONTH_NUMBERS)
_DATE = re.compile(
    rf"(?:(?P<iso>\d{{4}}[-/]\d\d[-/]\d\d)"
    rf"|(?P<first>\d\d?|{_MONTH})(?:st|nd|rd|th)?(?P<mark>[-/. ]) ?(?P<second>\d\d?|{_MONTH})"
    r"(?:st|nd|rd|th)?,?(?P=mark)(?P<year>(?:19|20)?\d\d))"
    r"(?:[T ](?P<time>\d\d?:\d\d(?::\d\d)?)(?: ?(?P<half>[ap])m)?)?",
    re.ASCII | re.IGNORECASE,
)


class Habits(NamedTuple):
    """Holds how a column writes its figures. None means that it does not show, or varies."""

    decimal_mark: str | None = None
    is_day_first: bool | None = None


def is_amount(text: str) -> bool:
    return bool(_AMOUNT.fullmatch(text))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def column_habits(columns: Iterable[Iterable[str]]) -> list[Habits]:
    """Finds each column's habits. One of only 1,250 or 03/04/2026 takes them from the others."""
    marks, orders = list[set[str]](), list[set[bool]]()
    for texts in columns:
        marks.append(set())
        orders.append(set())
        for text in set(texts):
            if found := _DATE.fullmatch(text):
                if found["mark"] != "." and len(dates := _possible_dates(found)) == 1:
                    orders[-1].update(dates)
            elif (found := _AMOUNT.fullmatch(text)) and len(own := _possible_marks(found)) == 1:
                marks[-1].update(own)
    return list(map(Habits, _agreed(marks), _agreed(orders)))


def typed(text: str, habits: Habits) -> Value:
    """Reads a cell as an amount or a date. What could mean two things stays text."""
    readings: dict[object, Value] = {}
    if found := _DATE.fullmatch(text):
        readings = dict(_possible_dates(found).items())
    elif found := _AMOUNT.fullmatch(text):
        readings = {mark: _number(found, mark) for mark in _possible_marks(found)}
    values = {readings[each] for each in habits if each in readings} or set(readings.values())
    return values.pop() if len(values) == 1 else text or None


def _agreed(shown: Sequence[set[_Habit]]) -> list[_Habit | None]:
    by_all = set[_Habit]().union(*shown)
    return [next(iter(each)) if len(each := own or by_all) == 1 else None for own in shown]


def _possible_dates(found: re.Match[str]) -> dict[bool, date]:
    """Returns what a date may mean, by whether its day comes first."""
    if found["iso"]:
        year, month, day = map(int, re.split("[-/]", found["iso"]))
        meanings = dict.fromkeys((True, False), (month, day))
    else:
        first, second = found["first"].lower(), found["second"].lower()
        year = int(found["year"])
        year += 0 if year > 99 else 2000 if year < 50 else 1900
        if first.isalpha() or second.isalpha():
            name, number = (first, second) if first.isalpha() else (second, first)
            day = int(number) if number.isdecimal() else 0
            meanings = dict.fromkeys((True, False), (_MONTH_NUMBERS[name], day))
        elif found["mark"] != "/" and not re.search(r"\d{4}|\d\d\.\d\d\.", found[0]):
            return {}  # It may as well be a sort code, or a clause such as 1.2.10.
        else:
            meanings = {True: (int(second), int(first)), False: (int(first), int(second))}
            if found["mark"] == ".":
                del meanings[False]
    dates = {}
    for is_day_first, (month, day) in meanings.items():
        with suppress(ValueError):
            dates[is_day_first] = _with_time(date(year, month, day), found)
    return dates


def _with_time(day: date, found: re.Match[str]) -> date:
    if not found["time"]:
        return day
    hour, minute, second = map(int, f"{found['time']}:0".split(":")[:3])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] in "pP")
    return datetime.combine(day, time(hour, minute, second))


def _possible_marks(amount: re.Match[str]) -> list[str]:
    return [mark for mark, number in _NUMBERS.items() if number.fullmatch(amount["digits"])]


def _number(amount: re.Match[str], mark: str) -> Decimal:
    number = Decimal(re.sub(f"[^0-9{mark}]", "", amount["digits"]).replace(",", "."))
    signs = amount["before"] + amount["after"]
    number = number.scaleb(-2) if "%" in signs else number
    return number.copy_negate() if re.search(r"[-−–]|\(.*\)", signs) else number


def pack_values(rows: Iterable[Sequence[Value]]) -> str:
    """Writes rows of values as `TableLines.values` holds them."""
    # Every row ends in a line break, so that rows of only text do not pack to nothing.
    return "".join("\t".join(map(_packed, row)).rstrip("\t") + "\n" for row in rows)


def unpack_values(packed: str) -> list[list[Value]]:
    """Reads what `pack_values` wrote. A cell of text is None, or missing at a row's end."""
    return [
        [_UNPACKERS[cell[0]](cell[1:]) if cell else None for cell in line.split("\t")]
        for line in packed.splitlines()
    ]


def _packed(value: Value) -> str:
    match value:
        case None:
            return ""
        case bool():
            return f"b{value:d}"
        case Decimal():
            return f"n{value}"
        case datetime():
            return f"m{value.isoformat()}"
        case date():
            return f"d{value.isoformat()}"
        case time():
            return f"t{value.isoformat()}"
        case timedelta():
            return f"s{value.total_seconds()}"
    return ""
