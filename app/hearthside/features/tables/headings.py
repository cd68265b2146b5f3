"""Finds the columns that a question names, in a table whose columns are periods or scenarios."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hearthside.documents.datasets.dataset import Dataset
from hearthside.features.tables.words import (
    MONTHS,
    PERIOD,
    YEAR,
    Question,
    are_synonyms,
    content_of,
    is_same,
    words_in,
)


class Heading(NamedTuple):
    """Holds the columns that fit some of a question's words equally well."""

    columns: tuple[int, ...]
    words: frozenset[int]


def period_of(name: str) -> tuple[int, int] | None:
    """Gives the year and the month that a name stands for, to sort by. Either may be 0."""
    periods = [word for word in words_in(name) if PERIOD.fullmatch(word)]
    year = next((int(word[:4]) for word in periods if re.match(YEAR, word)), 0)
    months = [MONTHS.index(word) + 1 for word in periods if word in MONTHS]
    months += [int(word[1]) * (3 if word[0] == "q" else 6) for word in periods if word[0] in "qh"]
    return (year, next(iter(months), 0)) if periods else None


def period_columns(dataset: Dataset) -> list[int]:
    """Lists the columns that are periods, the earliest first, if there are several."""
    named = [
        at
        for at in dataset.measures
        if period_of(dataset.columns[at].full_name)
        and (at != dataset.total_column or period_of(dataset.columns[at].name))
    ]
    periods = {at: period_of(dataset.columns[at].full_name) or (0, 0) for at in named}
    if len(set(periods.values())) < 2:
        return []
    # Without years, April may well come before January.
    has_years = all(year for year, _ in periods.values())
    return sorted(named, key=periods.__getitem__) if has_years else named


def headings_in(
    question: Question, dataset: Dataset, among: Collection[int], columns: Sequence[int]
) -> list[Heading]:
    """Matches the words at `among` with some columns' names. The first to be named comes first."""
    names = {at: _heading_words(dataset, at) for at in columns}
    hits: dict[int, set[int]] = {at: set() for at in columns}
    for position in among:
        word = question.words[position]
        for matches in (is_same, _ends_in, are_synonyms):
            fitting = [at for at in columns if any(matches(word, own) for own in names[at])]
            if fitting:
                for at in fitting:
                    hits[at].add(position)
                break
    # "For 2019" is said once in "December 2018 and December 2019", so a word counts, not its place.
    said = {at: frozenset(question.words[each] for each in own) for at, own in hits.items()}
    best = {own for own in said.values() if own and not any(own < other for other in said.values())}
    headings = []
    for own in best:
        same = [at for at in columns if said[at] == own]
        headings.append(Heading(tuple(same), frozenset(hits[same[0]])))
    shared = frozenset.intersection(*(each.words for each in headings)) if headings[1:] else ()
    return sorted(
        headings, key=lambda each: (min(each.words.difference(shared), default=0), each.columns)
    )


def spanned(question: Question, dataset: Dataset, headings: Sequence[Heading]) -> tuple[int, ...]:
    """Lists the headings' columns, and those in between if they are the ends of a range."""
    named = [at for each in headings for at in each.columns]
    order = period_columns(dataset)
    is_range = question.has(r"(?:between|to|through|until|till)(?! the nearest)", among_taken=True)
    if len(named) == 2 and is_range and set(named) <= set(order):
        first, last = sorted(map(order.index, named))
        kinds = {at: _without_periods(dataset, at) for at in order}
        alike = kinds[named[0]] == kinds[named[1]]
        return tuple(
            at for at in order[first : last + 1] if not alike or kinds[at] == kinds[named[0]]
        )
    return tuple(named)


def _heading_words(dataset: Dataset, at: int) -> list[str]:
    column = dataset.columns[at]
    # A group's name runs on over a total that stands after it.
    return content_of(column.name if at == dataset.total_column else column.full_name)


def _without_periods(dataset: Dataset, at: int) -> list[str]:
    words = content_of(dataset.columns[at].full_name)
    return [each for each in words if each.isalpha() and not PERIOD.fullmatch(each)]


def _ends_in(year: str, name: str) -> bool:
    """Tells whether a financial year, such as 2023/24, ends in this one."""
    return bool(
        re.fullmatch(YEAR, year) and re.fullmatch(rf"{YEAR}[/-](?:{year}|{year[2:]})", name)
    )
