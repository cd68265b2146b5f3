"""Writes dates and times in ISO form, with no more of them than their format shows."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, time, timedelta
from decimal import Decimal

from hearthside.documents.cell_values import Value
from hearthside.documents.readers.number_formats.digits import Token, general

_UNIT_SECONDS = {"h": 3600, "n": 60, "s": 1}
_WORDS = re.compile(r"[^\W\d]{2}")
# In a time's format, a smaller number is a sum of hours, and a larger one has a date.
_LONGEST_DURATION_DAYS = 3650


def date_writer(
    tokens: Sequence[Token], is_1904: bool
) -> Callable[[Decimal], tuple[str, Value]] | None:
    """Compiles a section of a format, or returns None if it is not for dates or times."""
    units = _units(tokens)
    # Programs leave the letters of a unit such as "days" unquoted.
    if not units or any(code in ("#", "?", "general") for code, _ in tokens):
        return None
    first, last = min(units), max(units)
    if any(code == "0" for code, _ in tokens[:first]):
        return None
    decimals = min(sum(code == "0" for code, _ in tokens[last:]), 3)
    shown = {unit.strip("[]")[0] for unit in units.values() if not unit.startswith("ddd")}
    has_weekday = any(unit.startswith("ddd") for unit in units.values())
    has_date = has_weekday or bool(shown & set("ymd"))
    is_duration = any("[" in unit for unit in units.values()) or not (has_date or "h" in shown)
    pattern = " ".join(filter(None, ["%A" * has_weekday, _date(shown), _time(shown)]))
    before, after = (
        "".join(text for code, text in each if not code)
        for each in (tokens[:first], tokens[last + 1 :])
    )
    before, after = (text if _WORDS.search(text) else "" for text in (before, after))

    def write(number: Decimal) -> tuple[str, Value]:
        try:
            length = timedelta(milliseconds=round(number * 86_400_000))
            ticks = int(abs(number) * 86_400 * 10**decimals + Decimal("0.5"))
            seconds, rest = divmod(ticks, 10**decimals)
            fraction = f".{rest:0{decimals}}" if decimals else ""
            if is_duration:
                sign = "-" * (number < 0 and tokens[0][1] != "-")
                return sign + _duration(
                    tokens[: last + 1], units, seconds
                ) + fraction + after, length
            epoch = _epoch(number, is_1904)
            # LibreOffice counts dates before 1900 backwards.
            is_early = has_date and number < 0
            text = (epoch + timedelta(seconds=-seconds if is_early else seconds)).strftime(pattern)
            text = f"{before}{'-' * (number < 0 and not is_early)}{text}{fraction}{after}"
            moment = epoch + length
        except OverflowError:
            return general(number), number
        if not has_date and number < _LONGEST_DURATION_DAYS:
            return text, moment.time() if 0 <= number < 1 else length
        return text, moment.date() if moment.time() == time() and "h" not in shown else moment

    return write


def serial(moment: datetime, is_1904: bool = False) -> Decimal:
    """Returns the count of days that formats take, for a file that spells its dates out."""
    days = Decimal(repr((moment.replace(tzinfo=None) - _epoch(60, is_1904)) / timedelta(days=1)))
    return days - (not is_1904 and 1 < days < 61)


def _units(tokens: Sequence[Token]) -> dict[int, str]:
    """Finds the codes of dates and times by position, and rewrites those for minutes with "n"."""
    units = {at: code for at, (code, _) in enumerate(tokens) if re.match(r"\[?[ymdhs]", code)}
    letters = " " + "".join(code.strip("[")[0] for code in units.values()) + " "
    for index, (at, code) in enumerate(units.items()):
        is_beside_time = letters[index] == "h" or letters[index + 2] == "s"
        if code.startswith("[m") or (code in ("m", "mm") and is_beside_time):
            units[at] = code.replace("m", "n")
    return units


def _date(shown: set[str]) -> str:
    if "y" in shown:
        return "%Y-%m-%d" if "d" in shown else "%Y-%m" if "m" in shown else "%Y"
    # ISO has no form without a year, and 03/04 could be either month.
    return " ".join(code for unit, code in (("d", "%d"), ("m", "%B")) if unit in shown)


def _time(shown: set[str]) -> str:
    return "%H:%M:%S" if "s" in shown else "%H:%M" if shown & set("hn") else ""


def _epoch(number: Decimal | int, is_1904: bool) -> datetime:
    if is_1904:
        return datetime(1904, 1, 1)
    # Excel counts a 29 February 1900, which there never was.
    return datetime(1899, 12, 31 if 0 <= number < 60 else 30)


def _duration(tokens: Sequence[Token], units: dict[int, str], seconds: int) -> str:
    pieces = []
    for at, (_, text) in enumerate(tokens):
        unit = units.get(at, "").strip("[]")
        if size := _UNIT_SECONDS.get(unit[:1]):
            count = seconds // size
            text = f"{count if '[' in text else count % (24 if size == 3600 else 60):0{len(unit)}}"
        pieces.append(text)
    return "".join(pieces)
