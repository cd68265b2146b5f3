"""Puts a rule of recurrence into words. Rules are in iCalendar's terms (RFC 5545)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hearthside.documents.readers.mail.dates import WEEKDAYS, written

Rule = Mapping[str, Sequence[Any]]

DAY_CODES = [name[:2].upper() for name in WEEKDAYS]
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_UNITS = {"DAILY": "day"}
_NUMBERED = {
    "BYMONTHDAY": "on the {} day of the month",
    "BYYEARDAY": "on the {} day of the year",
    "BYWEEKNO": "in the {} week of the year",
}


def in_words(rule: Rule) -> str:
    if str(rule.get("RSCALE", ["GREGORIAN"])[0]).upper() != "GREGORIAN":
        raise ValueError("not the Gregorian calendar")
    frequency, interval = str(rule["FREQ"][0]).upper(), int(rule.get("INTERVAL", [1])[0])
    unit = _UNITS.get(frequency, frequency.lower().removesuffix("ly"))
    words = [f"every {unit}" if interval == 1 else f"every {interval} {unit}s"]
    days = [str(day).upper() for day in rule.get("BYDAY", ())]
    positions = _listed(map(_ordinal, rule.get("BYSETPOS", ())))
    if positions and days:
        kinds = {frozenset(DAY_CODES[:5]): "weekday", frozenset(DAY_CODES): "day"}
        kind = kinds.get(frozenset(days)) or " or ".join(map(_weekday, days))
        words.append(f"on the {positions} {kind}")
    elif days:
        words.append(f"on {_listed(map(_weekday, days))}")
    for key, phrase in _NUMBERED.items():
        if key in rule:
            words.append(phrase.format(_listed(map(_ordinal, rule[key]))))
    if "BYMONTH" in rule:
        words.append(f"in {_listed(_MONTHS[int(month) - 1] for month in rule['BYMONTH'])}")
    for key, name in (("BYHOUR", "hour"), ("BYMINUTE", "minute")):
        if key in rule:
            words.append(f"at {name} {_listed(map(str, rule[key]))}")
    if positions and not days:
        words.append(f"(only the {positions} of these)")
    return " ".join(words) + _end(rule)


def _end(rule: Rule) -> str:
    if "COUNT" in rule:
        return f", {rule['COUNT'][0]} times in all"
    return f", until {written(rule['UNTIL'][0])}" if "UNTIL" in rule else ", with no end"


def _weekday(code: str) -> str:
    name = WEEKDAYS[DAY_CODES.index(code[-2:])]
    return f"the {_ordinal(int(code[:-2]))} {name}" if code[:-2] else name


def _ordinal(number: int) -> str:
    if number < 0:
        return "last" if number == -1 else f"{_ordinal(-number)} to last"
    ending = "th" if number % 100 // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{int(number)}{ending}"


def _listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} and {last}" if others else last
