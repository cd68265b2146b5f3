"""Takes the words for a figure that is made of two columns: "per litre", "over budget", "owed"."""

import re

from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Condition, Relation
from hearthside.features.tables import cues, notes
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
_OWED = r"owe[ds]?|owing|outstanding|(?:left|still|yet) to (?:pay|be paid|collect)"
_PAID = re.compile(r"\b(?:paid|received|settled)\b", re.I)
_OWING = re.compile(r"\b(?:owe[ds]?|owing|outstanding|balance|due)\b", re.I)
_UNPAID = {"unpaid", "part paid", "part-paid", "overdue", "open", "due", "pending", "no", "n"}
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
    # Where the table says "unpaid" itself, the word means just that.
    means_owed = question.has("unpaid") and not any(
        "unpaid" in each.name.lower() or "unpaid" in each.values for each in dataset.columns
    )
    if question.has(owed := f"{_OWED}|unpaid" if means_owed else _OWED):
        _take_debt(question, dataset, request, owed)


def _take_debt(question: Question, dataset: Dataset, request: Request, owed: str) -> None:
    """Keeps what has been paid out of what is owed. `owed` matches the words that ask for that."""
    columns, main = dataset.columns, dataset.main_measure
    if main is None or any(_OWING.search(columns[at].name) for at in dataset.measures):
        return
    paid = [at for at in dataset.measures if at != main and _PAID.search(columns[at].name)]
    if len(paid) == 1:
        [found, *_] = question.take(owed)
        if _picks_rows(question):
            condition = Condition(main, ">", other=paid[0])
            request.filters.append(Filter(condition, found.words.start))
        else:
            request.measures, request.is_measure_fixed = [(main,)], True
            request.relation = Relation("less", paid[0])
        return
    for at, column in enumerate(columns):
        is_of_payment = _PAID.search(column.name)
        values = set(column.values) if column.kind == "text" else set()
        if not (is_of_payment or "paid" in values) or values & {"owed", "owing", "outstanding"}:
            continue
        [found, *_] = question.take(owed)
        if unpaid := tuple(sorted(_UNPAID.intersection(map(str, values)))):
            request.filters.append(Filter(Condition(at, "in", unpaid), found.words.start))
            request.wants_money = True
            if values & {"part paid", "part-paid"}:
                request.warnings.append(notes.PART_PAID)
        else:
            request.beyond = found.match[0]
        return


def _take_variance(question: Question, request: Request, actual: int, planned: int) -> None:
    over, under, left = question.take(_OVER), question.take(_UNDER), question.take(_LEFT)
    if not (found := over or under or left):
        return
    if re.search(r"\d(?: %)?$", question.before(found[0].words.start)):
        request.beyond = question.phrase(range(found[0].words.start - 1, found[0].words.stop))
    if (over or under) and _picks_rows(question):
        condition = Condition(actual, ">" if over else "<", other=planned)
        request.filters.append(Filter(condition, found[0].words.start))
        return
    first, second = (actual, planned) if over else (planned, actual)
    request.measures, request.is_measure_fixed = [(first,)], True
    request.relation = Relation("less", second)


def _picks_rows(question: Question) -> bool:
    is_ranked = question.has(f"{cues.LARGEST}|{cues.SMALLEST}")
    return question.has(f"{cues.HOW_MANY}|which|list|show") and not is_ranked
