"""Finds dates as mail programs write them in any language, and writes them in the ISO form."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# How each month's name begins. The Polish ones that mean another month in Croatian, which puts a
# full stop after the day, are taken only without it.
_MONTHS = [
    re.compile(each, re.I)
    for each in (
        "jan|jän|ene|gen|sty|tammi|oca|янв|січ",
        "feb|f[eé]v|lut|helmi|şub|фев|лют",
        "mar(?!ras)|mär|már|mrz|mrt|maa|мар|бер",
        "a[pvb]r|ápr|kwi|huhti|nis|апр|кві",
        "ma[yijg]|mei|touko|ма[йя]|тра",
        "jun|juin|giu|cze|kesä|haz|июн|чер",
        r"jul|juil|lug|(?<!\. )lip|heinä|tem|июл|лип",
        "aug|ao[uû]|ago|sie|elo|ağu|авг|сер",
        "se[pt]|wrz|syys|eyl|сен|вер",
        "o[cktu]t|paź|loka|eki|окт|жов",
        r"nov|(?<!\. )lis|marras|kas|ноя|лис",
        "de[czs]|d[éi]c|gru|joulu|ara|дек|гру",
    )
]
_WORD, _YEAR = r"(?P<name>[^\W\d]{3,14})", r"(?P<year>(?:19|20)\d\d)"
_DATES = [
    re.compile(rf"(?<![^\W年])(?:{each})(?!\d|:\d)")
    for each in (
        rf"{_YEAR}(?:[-/.]|[年년]) ?(?P<month>\d\d?)[-/.月월] ?(?P<day>\d\d?)[日일]?",
        rf"(?P<day>\d\d?)(?:\.|st|nd|rd|th|er)?[ -](?:de )?{_WORD}\.?,?[ -](?:de )?{_YEAR}",
        rf"{_WORD}\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?:\d\d:\d\d:\d\d )?{_YEAR}",
        r"(?P<day>\d\d?)(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<year>(?:19|20)?\d\d)",
    )
]
_TIME = re.compile(
    r"(?P<before>午[前後]|[上下]午|오[전후])? ?(?<!\d)"
    r"(?P<hour>[012]?\d)(?:[:.]| ?h ?)(?P<minute>[0-5]\d)(?:[:.]\d\d)?"
    r"(?: ?(?P<half>[ap]\.? ?m\b\.?|nachm\.|vorm\.))?(?: ?(?:Uhr|uur|h)\b)?"
    r"(?: ?\(?(?:GMT|UTC)? ?(?P<zone>[+-][01]\d:?[0-5]\d)\)?)?"
    r"(?-i: \(?(?:(?:UTC|GMT)(?:[+\-−]\d\d?(?::\d\d)?)?|[A-Z]{1,2}[SDE]T|MES?Z)\b\)?)?",
    re.I,
)
_AFTERNOON = ("p", "nachm", "午後", "下午", "오후")


class WrittenDate(NamedTuple):
    start: int
    end: int
    has_time: bool
    # Empty if it cannot be told, as with 03/04/2026. It has a zone only if one is written.
    iso: str


def find_date(text: str) -> WrittenDate | None:
    found = next(filter(None, (pattern.search(text) for pattern in _DATES)), None)
    if found is None:
        return None
    day = _day(found)
    time = _TIME.search(text, found.end(), found.end() + 48)
    if time is None or time.start() > found.end() + 14:
        return WrittenDate(*found.span(), False, day)
    hour = int(time["hour"])
    if half := (time["half"] or time["before"] or "").lower():
        hour = hour % 12 + 12 * half.startswith(_AFTERNOON)
    try:
        moment = datetime.fromisoformat(f"{day}T{hour:02}:{time['minute']}{time['zone'] or ''}")
    except ValueError:
        return WrittenDate(found.start(), time.end(), True, day)
    return WrittenDate(found.start(), time.end(), True, moment.isoformat(timespec="minutes"))


def _day(found: re.Match[str]) -> str:
    given = found.groupdict()
    year, day = int(given["year"]), int(given["day"])
    if "name" in given:
        at = found.start("name")
        month = next((n for n, name in enumerate(_MONTHS, 1) if name.match(found.string, at)), 0)
    else:
        month = int(given["month"])
    if given.get("mark") in ("/", "-"):
        if day != month and max(day, month) <= 12:
            return ""
        month, day = sorted((day, month))
    try:
        return date(year + (year < 70) * 100 + (year < 100) * 1900, month, day).isoformat()
    except ValueError:
        return ""


def written(moment: date, zone: str = "") -> str:
    """Writes a day or a time, with its weekday. A time has its zone, and what it is in UTC."""
    weekday = WEEKDAYS[moment.weekday()]
    if not isinstance(moment, datetime):
        return f"{weekday} {moment.isoformat()}"
    text = f"{weekday} {moment.date().isoformat()} {moment:%H:%M}"
    if moment.tzinfo is None:
        return f"{text} {zone or '(no time zone given)'}"
    zone = zone or str(moment.tzinfo)
    if not moment.utcoffset():
        return f"{text} {zone}"
    utc = moment.astimezone(UTC)
    day = "" if utc.date() == moment.date() else f"{utc.date().isoformat()} "
    return f"{text} {zone} ({day}{utc:%H:%M} UTC)"


def period(start: date, end: date | None, zone: str = "", end_zone: str = "") -> dict[str, str]:
    """Writes when an event is. The end of one that lasts whole days is the day after its last."""
    if isinstance(start, datetime):
        return {"Start": written(start, zone), "End": written(end, end_zone) if end else ""}
    days = end.toordinal() - start.toordinal() if end else 1
    if days <= 1:
        return {"When": f"{written(start)}, all day"}
    last = start + timedelta(days - 1)
    return {"When": f"{written(start)} to {written(last)} inclusive, all day ({days} days)"}


def day_from(midnight: datetime) -> date:
    """Returns the day that starts at a midnight of some zone, from UTC−10 to UTC+13."""
    return (midnight + timedelta(hours=13)).date()
