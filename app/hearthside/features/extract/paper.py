"""Holds one file as extraction sees it, and turns the values found in it into cited entries."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from hearthside.common.i18n import tr
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.sentences import Excerpt
from hearthside.documents.document import Document
from hearthside.documents.money import currencies_in, written
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.grids import Cell
from hearthside.features.extract.task import Entry
from hearthside.features.extract.values import (
    Amount,
    Day,
    Value,
    amounts_in,
    days_in,
    decimal_mark_of,
    lines_of,
)

_US_ADDRESS = re.compile(
    r"\b(?:[A-Z]{2}|California|Texas|New York|Florida),? \d{5}(?:-\d{4})?\b|\bUnited States\b"
    r"|\bUSA\b"
)
_OTHER_ADDRESS = re.compile(
    r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b(?:VAT|ABN|GSTIN|IBAN|Sdn\.? Bhd|Pty)\b", re.I
)
_LONGEST_QUOTE = 240


class Paper:
    def __init__(
        self, attachment: Attachment, document: Document, only: Sequence[Excerpt] | None = None
    ) -> None:
        self.attachment = attachment
        self.document = document
        self.lines = lines_of(document, only)

    def only(self, excerpts: Sequence[Excerpt]) -> "Paper":
        """Gives some stretches of the file. Their dates and currency are still read as its own."""
        part = Paper(self.attachment, self.document, excerpts)
        part.currency, part.is_day_first = self.currency, self.is_day_first
        return part

    @cached_property
    def text(self) -> str:
        return "\n".join(each.text for each in self.lines)

    @cached_property
    def days(self) -> list[Day]:
        return list(days_in(self.lines))

    @cached_property
    def amounts(self) -> list[Amount]:
        return list(amounts_in(self.lines, decimal_mark_of(self.lines)))

    @cached_property
    def currency(self) -> str:
        """Gives the currency of amounts that name none: the file's, if it has only one."""
        counts = Counter(currencies_in(self.text))
        # "$" beside "AUD" is that dollar.
        named = [each for each in counts if each != "$"]
        is_a_dollar = len(named) == 1 and named[0] in ("AUD", "CAD", "NZD", "SGD", "HKD", "MXN")
        return named[0] if is_a_dollar else next(iter(counts)) if len(counts) == 1 else ""

    @cached_property
    def is_day_first(self) -> bool | None:
        """Settles dates such as 03/04/2026 by the file's other dates, or by where it is from."""
        shown = {bool(each.readings[0]) for each in self.days if not all(each.readings)}
        if len(shown) == 1:
            return shown.pop()
        is_american = bool(_US_ADDRESS.search(self.text)) and self.currency in ("$", "")
        is_not = self.currency not in ("$", "", "CAD", "¥", "CNY") or bool(
            _OTHER_ADDRESS.search(self.text)
        )
        is_not = is_not or language_of(self.text[:2000]) in (
            "German",
            "French",
            "Spanish",
            "Italian",
            "Dutch",
            "Portuguese",
        )
        return None if is_american == is_not else is_not

    def entry(self, value: Value, doubt: str = "", is_money: bool = True) -> Entry:
        sources = (self._source(value),)
        if isinstance(value, Day):
            days = {each for each in value.readings if each}
            if len(days) > 1 and self.is_day_first is None:
                doubt = tr("The day and the month could be either way round.")
                return Entry(Cell(value.text), sources, doubt, is_unsettled=True)
            day = days.pop() if len(days) == 1 else value.readings[not self.is_day_first]
            assert day
            return Entry(Cell(day.isoformat(), date=day.isoformat()), sources, doubt)
        if isinstance(value, Amount):
            currency = (
                self.currency if value.currency in ("", "$") and self.currency else value.currency
            )
            currency *= is_money
            text = written(value.number, 2 * is_money, currency)
            return Entry(Cell(text, f"{value.number:f}", currency=currency), sources, doubt)
        return Entry(Cell(" ".join(value.text.split())), sources, doubt)

    def _source(self, value: Value) -> Source:
        """Quotes a value with its label: all of its line, unless that is long."""
        line = self.lines[value.line]
        start, end = 0, len(line.text)
        if end > _LONGEST_QUOTE:
            margin = _LONGEST_QUOTE // 3
            start, end = max(0, value.start - margin), value.start + len(value.text) + margin
        quote = line.text[start:end]
        start += len(quote) - len(quote.lstrip())
        place = self.document.parts[line.part].place
        return Source(
            self.attachment.name,
            place,
            quote.strip(),
            self.attachment.id,
            line.part,
            line.start + start,
        )
