"""Defines the value of a table's cell: read from its text, or stored exactly for a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal

# A duration is a `timedelta`, a percentage is its fraction, and an empty cell is None.
Value = Decimal | date | datetime | time | timedelta | bool | str | None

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
    mark: re.compile(
        rf"(0|[1-9]\d*|[1-9]\d{{0,2}}([{other}'’ ]\d\d\d?)*[{other}'’ ]\d{{3}})?([{mark}]\d+)?"
    )
    for mark, other in (".,", ",.")
}
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](\d\d){1,2}")


def is_amount_or_date(text: str) -> bool:
    return bool(_AMOUNT.fullmatch(text) or _DATE.fullmatch(text))


def decimal_mark(texts: Iterable[str]) -> str | None:
    """Returns the decimal mark that a column's amounts show, or None if they show none or both."""
    shown = set()
    for text in texts:
        if (found := _AMOUNT.fullmatch(text)) and len(marks := _possible_marks(found)) == 1:
            shown.update(marks)
    return shown.pop() if len(shown) == 1 else None


def typed(text: str, mark: str | None) -> Value:
    """Reads a cell as an amount or an ISO date. What could mean two things stays text."""
    if found := _AMOUNT.fullmatch(text):
        marks = _possible_marks(found)
        readings = {_number(found, each) for each in ([mark] if mark in marks else marks) if each}
        if len(readings) == 1:
            return readings.pop()
    elif _DATE.fullmatch(text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    return text or None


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
