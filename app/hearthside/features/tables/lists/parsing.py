"""Reads one message. Each step takes the words that it accounts for from the later ones."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Condition, Grain, Key
from hearthside.features.tables import cues, notes
from hearthside.features.tables.headings import headings_in, period_columns, spanned
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.lists.filters import (
    ALWAYS,
    Filter,
    take_dates,
    take_limits,
    value_filters,
)
from hearthside.features.tables.lists.leftovers import note_leftovers, take_by_meaning
from hearthside.features.tables.lists.mentions import (
    Mention,
    currency_mentions,
    partial_columns,
    partial_values,
    whole_mentions,
)
from hearthside.features.tables.lists.operations import take_operations
from hearthside.features.tables.lists.placing import Placer
from hearthside.features.tables.lists.relations import take_relation
from hearthside.features.tables.lists.request import Request
from hearthside.features.tables.words import (
    PERIOD,
    Question,
    content_of,
    is_idle,
    is_kind_of,
    is_same,
    is_vague,
)

# Each has its noun, and its adverb.
_GRAINS: dict[Grain, tuple[str, str]] = {
    "weekday": ("(?:day of the week|weekday)", "by weekday"),
    "day": ("day", "daily"),
    "week": ("week", "weekly"),
    "month": ("month", "monthly"),
    "quarter": ("quarter", "quarterly"),
    "year": ("year", "by year"),
}
# Each has the words for it, and the name of its column.
_TAXED = (
    ("before|ex|excl|excluding|without|net of", r"\bnet\b|\bexc?l?\b|subtotal"),
    ("inc|incl|including|with|after|inclusive of", r"\bgross\b|\bincl?\b|^total"),
)
_SIGNS = {"£": "pounds", "€": "euros", "$": "dollars"}
_PEOPLE = ("rep", "employee", "assignee", "driver", "customer", "supplier", "donor")
_UNITS = r"(?:\w+ )?(?:days|hours|minutes|weeks|units)"
_TIME = re.compile(r"(?<!/)\b(?:hours?|hrs|days|minutes|mins|weeks|time|duration)\b", re.I)


class Parser:
    def __init__(self, text: str, dataset: Dataset, likeness: Likeness, today: date) -> None:
        if dataset.currency_column is not None:
            # "Over £500" is then also a condition on the currency.
            text = re.sub(
                r"([£€$])\s?([\d.,]*\d\w*)?", lambda m: f"{m[2] or ''} {_SIGNS[m[1]]}", text
            )
        self._question = Question(text)
        self._dataset = dataset
        self._likeness = likeness
        self._today = today
        self._request = Request()
        self._periods = period_columns(dataset)

    def parse(self) -> Request:
        question, dataset, request = self._question, self._dataset, self._request
        columns = [at for at in range(len(dataset.columns)) if at not in self._periods]
        self._take_tax()
        take_relation(question, dataset, request)
        mentions = [
            *currency_mentions(question, dataset),
            *whole_mentions(question, dataset, columns),
        ]
        # "From March to May" is a range, unless the two are compared.
        joins_ranges = not question.has(f"{cues.CHANGE}|{cues.DIFFERENCE}")
        self._take_periods(joins_ranges)
        limits = take_limits(question)
        self._take_grains()
        mentions += self._take_identifiers(mentions)
        mentions += partial_values(question, dataset)
        sheet = content_of(dataset.name)
        names_sheet = sum(any(is_same(word, each) for each in sheet) for word in question.words)
        request.score = len(question.taken) + names_sheet
        take_operations(question, dataset, request)
        named, ties = partial_columns(question, dataset, columns)
        request.score += len(named) / 2
        mentions += [*named, *take_by_meaning(question, dataset, request, self._likeness)]
        request.filters += value_filters(question, dataset, mentions, joins_ranges)
        Placer(question, dataset, request, mentions).place(limits)
        request.tie = request.tie or (ties[0] if ties and not request.measures else ())
        self._count_in_periods()
        self._count_people()
        self._answer_when()
        self._answer_who()
        self._answer_how_long()
        note_leftovers(question, dataset, request)
        return request

    def _take_tax(self) -> None:
        """Reads "before VAT" as the net column, and "including VAT" as the gross."""
        dataset, request = self._dataset, self._request
        for words, name in _TAXED:
            for found in self._question.take(rf"(?:{words}) (?:vat|tax|gst)"):
                own = [
                    at for at in dataset.measures if re.search(name, dataset.columns[at].name, re.I)
                ]
                if own:
                    request.measures, request.is_measure_fixed = [(own[0],)], True
                elif name == _TAXED[0][1]:
                    request.beyond = found.match[0]
                else:
                    request.warnings.append(notes.left_out(found.match[0]))

    def _take_periods(self, joins_ranges: bool) -> None:
        question, dataset, request = self._question, self._dataset, self._request
        among = [at for at in question.free() if PERIOD.fullmatch(question.words[at])]
        if headings := headings_in(question, dataset, among, self._periods):
            question.taken.update(*(each.words for each in headings))
            apart = [each.columns for each in headings]
            request.measures = [spanned(question, dataset, headings)] if joins_ranges else apart
            request.is_measure_fixed = True
        elif (column := self._date_column()) is not None:
            request.filters += take_dates(question, dataset, column, self._today, joins_ranges)

    def _take_grains(self) -> None:
        column = self._date_column()
        for grain, (noun, adverb) in _GRAINS.items() if self._periods or column is not None else ():
            pattern = (
                rf"(?:{noun} )?(?:{cues.GROUPING}|which|what) {noun}s?|{adverb}"
                rf"|(?:(?<=est )|(?<=average )){noun}|(?<=many ){noun}s(?= ha)"
            )
            # Over columns of months, "per year" is their sum.
            if self._periods and grain == "year":
                pattern = "(?:by|each|which) year"
            if self._question.take(pattern):
                self._request.keys.append(Key(column or 0, "column" if self._periods else grain))

    def _take_identifiers(self, mentions: Sequence[Mention]) -> list[Mention]:
        """Takes numbers that are a column's values, such as an order's number or a year."""
        question, columns, found = self._question, self._dataset.columns, []
        identifiers = [at for at, each in enumerate(columns) if each.is_identifier]
        for match, words in list(question.find(r"\d+")):
            named = [each.column for each in mentions if each.words[-1] + 1 == words.start]
            for at in (*named, *(identifiers if len(match[0]) > 2 else ())):
                if Decimal(match[0]) in columns[at].values:
                    found.append(Mention(at, tuple(words), (Decimal(match[0]),)))
                    question.taken.update(words)
                    break
        return found

    def _date_column(self) -> int | None:
        """Picks the dates that a period is about: those that are named, or else the first."""

        def is_named(at: int) -> bool:
            own = set(content_of(self._dataset.columns[at].name)) - {"date"}
            return any(is_kind_of(said, word) for word in own for said in self._question.words)

        return min(self._dataset.of_kind("date"), key=lambda at: not is_named(at), default=None)

    def _answer_when(self) -> None:
        if self._question.has("when", among_taken=True):
            if (column := self._date_column()) is None:
                self._request.unknown = "when"
            elif column not in self._request.shown:
                self._request.shown.append(column)

    def _answer_who(self) -> None:
        """Groups by the first column of people, for "who has the most?"."""
        question, request = self._question, self._request
        if request.keys or not request.top:
            return
        if question.has("who|whose|which (?:person|customer|client|supplier)", among_taken=True):
            is_selling = question.has("sold|sells?|sales", among_taken=True)
            people = (self._columns_of("rep") if is_selling else []) or self._columns_of(*_PEOPLE)
            request.keys += map(Key, people[:1])
            request.lacks_group = not people
        for found in question.find(r"which \w+"):
            word = question.words[found.words[-1]]
            if not (is_idle(word) or is_vague(word)):
                request.unknown, request.lacks_group = word, True

    def _count_in_periods(self) -> None:
        """Reads "how many" of a sheet with a column for each month: its unit, or else its rows."""
        question, request = self._question, self._request
        if not (self._periods and request.function == "count"):
            return
        named = [at for each in request.measures for at in each if at in self._periods]
        if question.has(f"how many {_UNITS}", among_taken=True):
            question.take(f"{_UNITS}|lose|lost")
            request.function = "sum"
        elif len(named) == 1 and not any(e.condition.column in named for e in request.filters):
            request.filters.append(Filter(Condition(named[0], ">", (Decimal(0),)), ALWAYS))
        elif named[1:]:
            request.tie = tuple(named)

    def _count_people(self) -> None:
        """Counts each person once, however many rows they have."""
        request = self._request
        if self._question.has(
            "(?:how many|number of) (?:people|staff|employees)", among_taken=True
        ):
            people = self._columns_of("employee") or self._columns_of("rep", "driver", "assignee")
            if request.function == "count" and people and not self._dataset.is_unique(people[0]):
                request.function, request.shown = "distinct", people[:1]

    def _columns_of(self, *kinds: str) -> list[int]:
        """Lists the columns of text that are named as one of these, and have no condition."""
        dataset = self._dataset
        filtered = {each.condition.column for each in self._request.filters}
        names = ((at, content_of(dataset.columns[at].name)) for at in dataset.of_kind("text"))
        fitting = (at for at, own in names if any(is_kind_of(w, k) for w in own for k in kinds))
        return [at for at in fitting if at not in filtered]

    def _answer_how_long(self) -> None:
        dataset, request = self._dataset, self._request
        asks = r"how long|how many (?:days|weeks)(?= .*\b(?:take|takes|took|between)\b)"
        if not self._question.has(asks, among_taken=True):
            return
        times = [at for at in dataset.measures if _TIME.search(dataset.columns[at].name)]
        if times:
            self._question.take(r"(?<=to )\w+")  # "How long does it take to deliver?"
        if not request.measures and len(times) == 1:
            request.measures = [(times[0],)]
            request.score += 1
        elif not request.measures:
            request.tie, request.unknown = tuple(times), "" if times else "how long"
