"""Writes a document's catalogue card: the words by which somebody would ask for it."""

import re
from typing import TYPE_CHECKING

from hearthside.documents.analysis.figures import MONTH_NUMBERS, MONTHS
from hearthside.domain.documents import Attachment, Genre

if TYPE_CHECKING:
    from hearthside.documents.analysis.text import Text

_OPENING_WORDS = 80
_KINDS: dict[Genre, str] = {
    "contract": "contract",
    "policy": "policy",
    "thread": "email",
    "meeting": "meeting",
    "report": "report",
    "table": "spreadsheet",
}
_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")
_YEAR_FIRST = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:[-_. ](\d\d)|(\d\d)\d\d)(?!\d)")
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?)[-_./](\d\d?)[-_./](?:19|20)\d\d(?!\d)")


def name_card(name: str, described: Attachment) -> str:
    """Gives a file's name in the ways that it may be typed, and what kind of document it is."""
    kind = "invoice" if described.is_bill else _KINDS.get(described.genre, "")
    spellings = dict.fromkeys((name, _RUN_TOGETHER.sub(" ", name)))
    return " ".join([*spellings, *_dates_in(name), kind])


def opening_card(text: "Text") -> str:
    """Gives a text's first words, which hold its title and date, and a contract's parties."""
    from hearthside.documents.analysis.genres.parties import parties_to

    first = " ".join(each.text for each in text.sentences[:_OPENING_WORDS])
    opening = " ".join(first.split(maxsplit=_OPENING_WORDS)[:_OPENING_WORDS])[:1000]
    return " ".join([opening, *_dates_in(opening), *(party.name for party in parties_to(text))])


def dates_missing_from(question: str, text: str) -> list[str]:
    """Lists the years and months that a question names, and a text does not."""
    asked = re.findall(r"[^\W_]+", re.sub(r"\bmay\b|^May\b", "", question))
    dates = [e for e in asked if e.casefold() in MONTH_NUMBERS or re.fullmatch(r"(19|20)\d\d", e)]
    months = set(_dates_in(text)) if dates else set()
    return [
        each
        for each in dates
        if (
            each not in text
            if each.isdigit()
            else month_name(MONTH_NUMBERS[each.casefold()]) not in months
        )
    ]


def month_name(number: int) -> str:
    return MONTHS[number - 1].split()[0]


def _dates_in(text: str) -> list[str]:
    """Spells out the months of dates. Where the day and the month may be swapped, both count."""
    words = re.findall(r"[^\W\d_]+", text.casefold())
    numbers = [MONTH_NUMBERS[word] for word in words if word in MONTH_NUMBERS]
    years = []
    for year, *month in _YEAR_FIRST.findall(text):
        years.append(year)
        numbers.append(int("".join(month)))
    numbers += [int(each) for pair in _YEAR_LAST.findall(text) for each in pair]
    return [*years, *(month_name(each) for each in numbers if 1 <= each <= len(MONTHS))]
