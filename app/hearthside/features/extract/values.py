"""Finds a document's dates and amounts, each with the label that stands before it or above it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.figures import MONTH, MONTH_NUMBERS
from hearthside.documents.analysis.sentences import Excerpt
from hearthside.documents.cell_values import CELL_SEPARATOR, Habits, typed
from hearthside.documents.document import Document
from hearthside.documents.money import CURRENCY, currency_in

_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_YEAR = r"(?:19|20)\d\d"
DATE = re.compile(
    rf"(?<![\d./])(?:(?P<iso>{_YEAR}[-/.]\d\d[-/.]\d\d)"
    rf"|(?P<first>{_DAY})(?P<mark>[-/.])(?P<second>{_DAY})(?P=mark)(?P<year>{_YEAR}|\d\d)"
    rf"|(?P<day>{_DAY})(?:st|nd|rd|th|er|\.)?(?: of"
    rf"| de)?[ -]?(?P<month>{MONTH})\.?,?(?: de)?[ -]?(?P<named_year>{_YEAR}|(?<=-)\d\d)"
    rf"|\b(?P<month_first>{MONTH})\.? (?P<later_day>{_DAY})(?:st|nd|rd"
    rf"|th)? ?,? ?(?P<last_year>{_YEAR}))"
    r"(?![\d/]|\.\d)",
    re.I,
)
# A plain space groups digits only beside a currency or a decimal comma: "2 100.00" is two cells.
_DIGITS = (
    r"\d{1,3}(?:(?:,\d\d)*[,.'’\u00a0\u202f]\d{3})+(?:[.,]\d\d?)?"
    rf"|\d{{1,3}}(?: \d{{3}})+(?:,\d\d|(?:\.\d\d)?(?(before)|(?= ?(?:{CURRENCY}))))"
    r"|\d+(?:[.,]\d+)?"
)
AMOUNT = re.compile(
    rf"(?P<sign>(?<![\w)])[-−(])?(?:(?P<before>{CURRENCY})\.? ?)?(?P<inner>-)?(?<![\d.,/:#])(?"
    r"(before)|(?<![^\W\d]))"
    rf"(?P<digits>{_DIGITS})(?![\d/:]|[.,]\d| ?%)(?P<credit>\)|-(?!\w)"
    rf"| ?CR\b)?(?: ?(?P<after>{CURRENCY})(?! ?\d))?"
)
_CELLS = re.compile(rf"{re.escape(CELL_SEPARATOR)}|\t| {{2,}}")
_LINE = re.compile(r"[^\n]+")
_LONGEST_LABEL = 60
# A longer line is prose, and has no columns.
_LONGEST_ROW = 500


class Line(NamedTuple):
    part: int
    start: int
    text: str

    def cells(self) -> list[tuple[int, str]]:
        """Splits it at bars, or else at wide gaps. Each cell has its start in the line."""
        is_row = CELL_SEPARATOR in self.text
        cuts = list(re.finditer(re.escape(CELL_SEPARATOR) if is_row else _CELLS, self.text))
        ends = zip([0, *(m.end() for m in cuts)], [*(m.start() for m in cuts), None], strict=True)
        return [(a, self.text[a:b]) for a, b in ends if is_row or self.text[a:b].strip()]


@dataclass(frozen=True)
class Value:
    # The number of its line, and where it is in that.
    line: int
    start: int
    text: str
    # In lower case: the words before it in its line, and those that head its column.
    label: str = ""
    heading: str = ""


@dataclass(frozen=True)
class Day(Value):
    # What it means with the day first, and with the month first. Both may be the same.
    readings: tuple[date | None, date | None] = (None, None)


@dataclass(frozen=True)
class Amount(Value):
    number: Decimal = Decimal(0)
    currency: str = ""
    # It has a currency or two decimals.
    is_money: bool = False
    is_last_in_line: bool = False


def lines_of(document: Document, only: Sequence[Excerpt] | None = None) -> list[Line]:
    parts = document.parts
    whole = (Excerpt(number, 0, len(part.text)) for number, part in enumerate(parts))
    return [
        Line(part, found.start(), found[0])
        for part, start, end in (whole if only is None else only)
        for found in _LINE.finditer(parts[part].text, start, end)
        if found[0].strip()
    ]


def days_in(lines: Sequence[Line]) -> Iterator[Day]:
    for number, line in enumerate(lines):
        since = 0
        for found in DATE.finditer(line.text):
            if any(readings := readings_of(found)):
                label, heading = labels_of(lines, number, since, found.start())
                yield Day(number, found.start(), found[0], label, heading, readings)
            since = found.end()


def amounts_in(lines: Sequence[Line], decimal_mark: str) -> Iterator[Amount]:
    for number, line in enumerate(lines):
        undated = DATE.sub(lambda found: "·" * len(found[0]), line.text)
        matches = [
            (found, value)
            for found in AMOUNT.finditer(undated)
            if (value := number_of(found, decimal_mark)) is not None
        ]
        has_cents = [bool(re.search(r"[.,]\d\d$", found["digits"])) for found, _ in matches]
        last = max((at for at, each in enumerate(has_cents) if each), default=0)
        for at, (found, value) in enumerate(cancellable(matches)):
            currency = currency_in(found["before"] or found["after"] or "")
            # A row of figures shares the label at its start, but a second label begins afresh.
            since = matches[at - 1][0].end() if at and has_cents[at - 1] else 0
            has_own = since and re.search(r"[^\W\d]{3}", undated[since : found.start()])
            label, heading = labels_of(lines, number, since if has_own else 0, found.start())
            is_money = bool(currency) or has_cents[at]
            yield Amount(
                number,
                found.start(),
                found[0],
                label,
                heading,
                value,
                currency,
                is_money,
                at >= last,
            )


def decimal_mark_of(lines: Sequence[Line]) -> str:
    text = "\n".join(DATE.sub("", each.text) for each in lines)
    commas, points = (len(re.findall(rf"\d{mark}\d\d(?![\d.,])", text)) for mark in (",", r"\."))
    return "," if commas > points else "."


def number_of(found: re.Match[str], decimal_mark: str) -> Decimal | None:
    number = typed(re.sub("[\u00a0\u202f]", " ", found["digits"]), Habits(decimal_mark))
    if not isinstance(number, Decimal):
        return None
    is_bracketed = found["sign"] == "(" and found["credit"] == ")"
    is_minus = found["sign"] in ("-", "−") or found["inner"] or found["credit"] not in (None, ")")
    return -number if is_bracketed or is_minus else number


def readings_of(found: re.Match[str]) -> tuple[date | None, date | None]:
    if found["iso"]:
        year, month, day = map(int, re.split(r"\D", found["iso"]))
        return (_date(year, month, day),) * 2
    if found["first"]:
        first, second, year = int(found["first"]), int(found["second"]), int(found["year"])
        # Nobody writes the month first with dots.
        other = (second, first) if found["mark"] == "." else (first, second)
        return _date(year, second, first), _date(year, *other)
    month = MONTH_NUMBERS.get((found["month"] or found["month_first"]).casefold(), 0)
    year = int(found["named_year"] or found["last_year"])
    return (_date(year, month, int(found["day"] or found["later_day"])),) * 2


def labels_of(lines: Sequence[Line], number: int, since: int, start: int) -> tuple[str, str]:
    """Gives the words in front of a place in a line, and those above it."""
    line = lines[number]
    before = line.text[max(since, start - _LONGEST_ROW) : start]
    label = " ".join(before.replace("|", " ").casefold().split())[-_LONGEST_LABEL:]
    if not number or len(line.text) > _LONGEST_ROW:
        return label, ""
    cells = line.cells()
    column = max((at for at, (begins, _) in enumerate(cells) if begins <= start + 1), default=0)
    has_words = re.search(r"[^\W\d]{2}", re.sub(CURRENCY, "", line.text[:start]))
    if len(cells) == 1:
        is_alone = not has_words and len(lines[number - 1].text) < _LONGEST_LABEL
        return label, lines[number - 1].text.casefold().strip() if is_alone else ""
    # The header of a small table, such as a summary of tax, may be a few rows up.
    for above in reversed(lines[max(0, number - 4) : number]):
        names = above.cells() if len(above.text) <= _LONGEST_ROW else []
        is_header = len(names) > 1 and not any(re.search(r"\d[.,/]\d", name) for _, name in names)
        if is_header:
            at = column + len(names) - len(cells) if CELL_SEPARATOR not in line.text else column
            return label, names[at][1].casefold().strip() if 0 <= at < len(names) else ""
        if len(names) < 2:
            break
    return label, ""


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year + 2000 * (year < 100), month, day)
    return None
