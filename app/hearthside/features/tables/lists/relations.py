"""Takes the words for a figure that is made of two columns: "per litre", or "over budget"."""

import re

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Condition, Relation
from hearthside.features.tables import cues
from hearthside.features.tables.lists.filters import Filter
from hearthside.features.tables.lists.request import Request
from hearthside.features.tables.words import Question, content_of, is_same

_PLAN = "budget|plan|target"
_OVER = (
    rf"(?:over or under|under or over|over|above|against) (?:the |their |its )?(?:{_PLAN})"
    r"|over ?spen[dt]\w*"
)
_UNDER = rf"(?:under|below|within) (?:the |their |its )?(?:{_PLAN})|under ?spen[dt]\w*"
_LEFT = r"left(?! out)|remaining|remains?|unspent"
_ACTUAL = re.compile(r"\b(?:actual|spent|spend)\b", re.I)
_PLANNED = re.compile(r"\b(?:budget|plan|target)", re.I)


def take_relation(question: Question, dataset: Dataset, request: Request) -> None:
    for found in list(question.find(r"per \w+")):
        unit = question.words[found.words[-1]]
        own = [at for at in dataset.measures if not dataset.columns[at].is_rate]
        own = [
            at for at in own if any(is_same(unit, w) for w in content_of(dataset.columns[at].name))
        ]
        # A column may be called "Cost per mile" itself.
        is_a_column = any(f"per {unit}" in each.name.lower() for each in dataset.columns)
        if own and own[0] != dataset.main_measure and not is_a_column:
            question.taken.update(found.words)
            request.relation, request.wants_money = Relation("per", own[0]), True
    actual, planned = (
        [at for at in dataset.measures if pattern.search(dataset.columns[at].name)]
        for pattern in (_ACTUAL, _PLANNED)
    )
    if len(actual) == len(planned) == 1 and actual != planned:
        _take_variance(question, request, actual[0], planned[0])


def _take_variance(question: Question, request: Request, actual: int, planned: int) -> None:
    over, under, left = question.take(_OVER), question.take(_UNDER), question.take(_LEFT)
    if not (found := over or under or left):
        return
    if re.search(r"\d(?: %)?$", question.before(found[0].words.start)):
        request.beyond = question.phrase(range(found[0].words.start - 1, found[0].words.stop))
    is_ranked = question.has(f"{cues.LARGEST}|{cues.SMALLEST}")
    if (over or under) and question.has(f"{cues.HOW_MANY}|which|list|show") and not is_ranked:
        condition = Condition(actual, ">" if over else "<", other=planned)
        request.filters.append(Filter(condition, found[0].words.start))
        return
    first, second = (actual, planned) if over else (planned, actual)
    request.measures, request.is_measure_fixed = [(first,)], True
    request.relation = Relation("less", second)
