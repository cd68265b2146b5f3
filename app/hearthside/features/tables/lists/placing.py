"""Gives each column that a question names its part: a group, a condition, a figure or a cell."""

import re
from collections.abc import Sequence

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Condition, Key
from hearthside.features.tables import cues
from hearthside.features.tables.lists.filters import Filter, Limit, age_bands, column_filter
from hearthside.features.tables.lists.mentions import Mention
from hearthside.features.tables.lists.request import Request
from hearthside.features.tables.words import (
    Question,
    content_of,
    is_kind_of,
    is_vague,
    root,
    vocabulary,
)

_LEADS_TO_A_GROUP = re.compile(
    rf"\b(?:{cues.GROUPING}|which(?: \w+)?|what|{cues.COUNT}|top|common|popular|frequent)"
    rf"(?: (?:the|of|our|different|{cues.LARGEST}|{cues.SMALLEST}))*$"
)
_LEAVES_OUT = re.compile(r"\b(?:before|excluding|excl|ex|without|not|not counting|not including)$")
_COUNTS = re.compile(rf"\b(?:{cues.HOW_MANY})(?: different| distinct| unique)?$")
_COMPARES = re.compile(rf"\b(?:({cues.ABOVE})|{cues.BELOW})(?: (?:their|its|the))?$")
_NEAR_WORDS = 3


class Placer:
    def __init__(
        self, question: Question, dataset: Dataset, request: Request, mentions: Sequence[Mention]
    ) -> None:
        self._question = question
        self._dataset = dataset
        self._request = request
        self._mentions = sorted(mentions, key=lambda each: each.words)
        self._named = [each for each in self._mentions if not each.values]
        # The columns of figures that are named, and that no condition has used up.
        self._figures = [each for each in self._named if dataset.columns[each.column].is_measure]

    def place(self, limits: Sequence[Limit]) -> None:
        request = self._request
        filtered = {each.column for each in self._mentions if each.values}
        for limit in limits:
            self._place_limit(limit)
        for mention in self._named:
            before = self._question.before(mention.words[0])
            # In "the Finance department", the column is named only to say where the value is.
            if mention.column not in filtered or re.search(
                rf"\b(?:{cues.GROUPING}|which)$", before
            ):
                self._place(mention, before)
        request.keys = list(dict.fromkeys(request.keys))
        if request.function == "count":
            self._decide_what_is_counted()

    def _place(self, mention: Mention, before: str) -> None:
        dataset, request, at = self._dataset, self._request, mention.column
        column = dataset.columns[at]
        if column.is_measure and _LEAVES_OUT.search(before) and request.function != "count":
            self._question.take("not")  # "Pay before bonuses" is just the pay.
        elif mention in self._figures and (compares := _COMPARES.search(before)):
            self._place_against(mention, is_above=bool(compares[1]))
        elif found := column_filter(self._question, dataset, mention):
            request.filters.append(found)
        elif column.is_measure:
            is_new = mention in self._figures and not any(at in each for each in request.measures)
            if is_new and not request.is_measure_fixed:
                request.measures.append((at,))
        elif _LEADS_TO_A_GROUP.search(before) and (request.top or re.search(cues.GROUPING, before)):
            request.keys.append(Key(at, "day" if column.kind == "date" else "value"))
        elif at not in request.shown:
            is_a_row = root(self._question.words[mention.words[0]]) in vocabulary().rows
            if _COUNTS.search(before) and not is_a_row and not dataset.is_unique(at):
                request.function = "distinct"
            request.shown.append(at)

    def _place_limit(self, limit: Limit) -> None:
        question, dataset, request = self._question, self._dataset, self._request
        is_of_days = question.words[limit.words.stop : limit.words.stop + 1] == ("days",)
        if is_of_days and (bands := age_bands(dataset, limit)):
            question.take("days|old|overdue|late")
            request.measures, request.is_measure_fixed = [bands], True
            return

        def distance(mention: Mention) -> int:
            return min(abs(a - b) for a in mention.words for b in limit.words)

        nearest = min(self._figures, key=distance, default=None)
        column = nearest.column if nearest else dataset.main_measure
        if column is None:
            request.tie = tuple(dataset.measures)
            return
        request.filters.append(
            Filter(Condition(column, limit.test, limit.values), limit.words.start)
        )
        others = [each for each in self._figures if each.column != column]
        if nearest and distance(nearest) <= _NEAR_WORDS and (others or request.function == "count"):
            self._figures = others

    def _place_against(self, bound: Mention, is_above: bool) -> None:
        """Reads "below their reorder level" as a comparison of two columns."""
        dataset, request = self._dataset, self._request
        self._figures = [each for each in self._figures if each.column != bound.column]
        self._question.take(f"{cues.ABOVE}|{cues.BELOW}")
        places = dataset.columns[bound.column].places
        alike = [
            at
            for at in dataset.measures
            if at != bound.column and dataset.columns[at].places == places
        ]
        named = [each.column for each in self._figures if each.words < bound.words]
        compared = named[-1:] or [at for at in alike if at == dataset.main_measure] or alike
        if len(compared) == 1:
            condition = Condition(compared[0], ">" if is_above else "<", other=bound.column)
            request.filters.append(Filter(condition, bound.words[0]))
        else:
            request.tie = tuple(compared or dataset.measures)

    def _decide_what_is_counted(self) -> None:
        """Makes a sum of "how many hours", and of "how many desks" where rows have a quantity."""
        question, dataset, request = self._question, self._dataset, self._request
        starts = [each.words.stop for each in question.find(cues.HOW_MANY, among_taken=True)]
        counted = next((each for each in self._mentions if each.words[0] in starts), None)
        quantities = [at for at in dataset.measures if dataset.columns[at].is_quantity]
        if counted and (counted.column,) in request.measures:
            request.function, request.measures = "sum", [(counted.column,)]
        elif counted and counted.values and quantities and self._is_of_products(counted):
            request.function, request.measures = "sum", [(quantities[0],)]
        elif request.top and request.measures and not counted:
            request.function = None  # "Who worked the most hours, and how many?"
        elif not request.top:
            # "How many are overspent?" names a figure, but not what it has to be.
            named = (at for e in self._figures if (e.column,) in request.measures for at in e.words)
            request.unknown = question.phrase(
                at for at in named if not is_vague(question.words[at])
            )

    def _is_of_products(self, counted: Mention) -> bool:
        name = content_of(self._dataset.columns[counted.column].name)
        is_of_rows = self._question.has("orders|lines|rows|times", among_taken=True)
        return not is_of_rows and any(is_kind_of(word, "product") for word in name)
