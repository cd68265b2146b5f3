"""Decides what a column holds, and reads its cells as that."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal

from hearthside.common.i18n import tr
from hearthside.documents.cell_values import Habits, Value, typed
from hearthside.documents.datasets.dataset import Column, Datum
from hearthside.documents.money import CURRENCY, currency_in

# What is written for nothing.
NIL = re.compile(rf"(?:{CURRENCY})? ?[-–—−]+ ?%?|(?i:n\W?[am]\.?|nil)")
SCALE = re.compile(
    rf"(?i:in ?(?:thousands|millions|billions))|(?:{CURRENCY})[ '’]*(?:000s?|[kmM]|bn"
    r"|(?i:million))\b"
)
_IDENTIFIER = re.compile(
    r"(?:^|\W)(?:id|no|nr|number|ref|reference|code|zip|postcode|phone|tel|mobile|sku|#)\W*$"
    r"|^(?:notes?|week|order|invoice|ticket|account|item|row|rank)\W*$",
    re.I,
)
_MARKS = re.compile(r" ?(?:\*+|\(\w\)|(?<=\d)x)$")
_DECIMALS = re.compile(r"[.,](\d+)\D*$")
_DIGITS = re.compile(r"\d[\d.,]*")
_SAMPLE = 2000


def read_column(name: str, full_name: str, texts: Sequence[str], given: Sequence[Value]) -> Column:
    """Types a column by most of its cells. The others have no value, and keep their text."""
    pairs = list(zip(texts, given, strict=True))
    unsure = {text: _likeliest(text) for text, value in set(pairs) if isinstance(value, str)}
    values = [unsure[text] if isinstance(v, str) else _datum(text, v) for text, v in pairs]
    filled = sum(value is not None for value in values)
    if 2 * sum(isinstance(value, Decimal) for value in values) > filled:
        return _numbers(name, full_name, texts, values, unsure)
    if 2 * sum(isinstance(value, date) for value in values) > filled:
        days = [value if isinstance(value, date) else None for value in values]
        guessed = next((text for text, value in unsure.items() if isinstance(value, date)), "")
        doubt = guessed and tr(
            "The dates in {column} could have the day or the month first. They were read with the"
            " day first.",
            column=name,
        )
        return Column(name, full_name, "date", texts, days, doubt=doubt)
    keys = {text: " ".join(text.casefold().split()) or None for text in set(texts)}
    return Column(name, full_name, "text", texts, [keys[text] for text in texts])


def _numbers(
    name: str,
    full_name: str,
    texts: Sequence[str],
    values: Sequence[Datum],
    unsure: dict[str, Datum],
) -> Column:
    numbers = [value if isinstance(value, Decimal) else None for value in values]
    pairs = [(text, n) for text, n in zip(texts, numbers, strict=True) if n is not None]
    sample = pairs[:: len(pairs) // _SAMPLE + 1]
    # One amount in another currency is enough to matter, so this is not from the sample.
    shapes = {_DIGITS.sub("0", text) for text, _ in pairs}
    units = {"%" if "%" in each else currency_in(each) for each in shapes}
    if units == {""} and not SCALE.search(full_name):
        units = {currency_in(name) or currency_in(full_name)}
    elif "%" not in units:
        units.discard("")
    places = max(_places(text, number) for text, number in sample)
    are_plain = all(text.isdecimal() for text, _ in sample)
    are_years = are_plain and all(1900 < number < 2100 for _, number in sample)
    is_identifier = bool(are_plain and _IDENTIFIER.search(name)) or (
        are_years and bool(re.fullmatch(r"(?i).*\b(?:year|jahr|fy|fiscal)\b.*|", name))
    )
    guessed = (text for text, value in unsure.items() if isinstance(value, Decimal))
    doubtful = min((text for text in guessed if re.search(r"\d\.\d{3}(?!\d)", text)), default="")
    doubt = doubtful and tr(
        "In {column}, the point in “{figure}” could mark thousands. It was read as a decimal"
        " point.",
        column=name,
        figure=doubtful,
    )
    unit = units.pop() if len(units) == 1 else ""
    return Column(name, full_name, "number", texts, numbers, unit, places, is_identifier, doubt)


def _places(text: str, number: Decimal) -> int:
    """Counts the decimals that a cell shows. Three digits after a mark may be its thousands."""
    found = _DECIMALS.search(text)
    is_grouped = found and len(found[1]) == 3 and number == number.to_integral_value()
    return min(len(found[1]), 4) if found and not is_grouped else 0


def _likeliest(text: str) -> Datum:
    """Reads what the column's habits left open, and figures with a footnote's mark."""
    if NIL.fullmatch(text):
        return None
    if not any(map(str.isdecimal, text)):
        return text
    if found := re.fullmatch(r"(.*\d) ?CR", text):
        text = f"-{found[1]}"
    value = typed(_MARKS.sub("", text), Habits(".", is_day_first=True))
    return text if isinstance(value, str) else _datum(text, value)


def _datum(text: str, value: Value) -> Datum:
    match value:
        case Decimal():
            return value.scaleb(2) if "%" in text else value
        case datetime():
            return value.date()
        case date() | None:
            return value
        case timedelta():
            return Decimal(round(value.total_seconds())) / 3600
    return text
