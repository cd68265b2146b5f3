"""Collects what one message asks of a statement: its rows, its columns and the operation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hearthside.features.tables import cues, notes
from hearthside.features.tables.calculation import Comparison
from hearthside.features.tables.headings import Heading, headings_in, period_of, spanned
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.statements.labels import Label, LabelFinder
from hearthside.features.tables.statements.statement import Statement
from hearthside.features.tables.words import (
    PERIOD,
    Question,
    content_of,
    is_function_word,
    is_idle,
    is_same,
    root,
    vocabulary,
)

Operation = Comparison | Literal["look up", "sum", "average", "largest", "smallest"]

_LATEST = r"(?:latest|this|current|most recent) (?:year|month|quarter|period)"
_PREVIOUS = r"(?:last|previous|prior) (?:year|month|quarter|period)|year before"
_ALL_PERIODS = rf"(?:whole|full) year|(?:over|across) (?:the|all) (?:{cues.COUNT}) \w+"
_HARMLESS = (
    rf"{cues.ANY}|(?:{cues.COUNT}) \w+s|per|months?|monthly|quarters?|quarterly|fys?"
    r"|thousands?|millions?|points?"
)


@dataclass(frozen=True)
class Request:
    # With all the words taken that the rest of this accounts for.
    question: Question
    labels: Sequence[Label]
    headings: Sequence[Heading]
    # The headings' columns, with those between them if they are a range.
    span: tuple[int, ...]
    operation: Operation
    # The places of words that say something, and that nothing in the table accounts for.
    unknown: Sequence[int]
    guess: str
    score: int


def request_in(
    text: str, statement: Statement, likeness: Likeness, earlier: Request | None
) -> Request:
    """Reads a message. What it leaves unsaid is as in the `earlier` one, if it follows that up."""
    question = Question(text)
    in_names = _in_columns_names(question, statement)
    finder = LabelFinder(statement, question)
    labels, guess = finder.take(), ""
    if not (labels or (earlier and (earlier.labels or earlier.operation != "look up"))):
        said = [at for at in range(len(question.words)) if at not in finder.weak]
        if (nearest := likeness.nearest(question.phrase(said), statement.labels)) is not None:
            question.taken.update(said)
            labels = [Label(statement.rows[nearest], frozenset(said))]
            guess = notes.taken_to_mean(question.phrase(said), statement.labels[nearest])
    headings = _take_headings(question, statement, labels, in_names)
    operation = _take_operation(question)
    score = len({at for each in labels for at in each.words}.union(*(h.words for h in headings)))
    span = spanned(question, statement.dataset, headings)
    request = Request(
        question, labels, headings, span, operation, _unknown(question, statement), guess, score
    )
    return _refined(earlier, request) if earlier else request


def _refined(earlier: Request, later: Request) -> Request:
    labels, headings, operation = later.labels, later.headings, later.operation
    if operation in ("share", "ratio") and len(labels) < 2:
        if earlier.operation in ("change", "difference") and not labels:
            operation = "percent change"  # "And as a percentage?"
        labels = [*earlier.labels[:1], *labels]
    is_compared = later.operation in ("change", "difference", "percent change")
    if is_compared and len(headings) == len(earlier.headings) == 1 and not labels:
        headings = [*earlier.headings, *headings]
    return replace(
        later,
        labels=labels or earlier.labels,
        headings=headings or earlier.headings,
        span=later.span or earlier.span,
        operation=earlier.operation if operation == "look up" else operation,
    )


def _in_columns_names(question: Question, statement: Statement) -> set[int]:
    """Finds the words of columns that are named in full: "best" in "Best case" ranks nothing."""
    dataset = statement.dataset
    names = (" ".join(content_of(dataset.columns[at].name)) for at in dataset.measures)
    found = (each for name in names if " " in name for each in question.find(re.escape(name)))
    return {at for each in found for at in each.words}


def _take_headings(
    question: Question, statement: Statement, labels: Sequence[Label], in_names: set[int]
) -> list[Heading]:
    dataset, periods = statement.dataset, statement.periods
    operations = {at for found in question.find(cues.ANY) for at in found.words} - in_names
    free = [at for at in question.free() if not is_function_word(question.words[at])]
    plain = [at for at in free if at not in operations]
    of_labels = [at for each in labels for at in each.words]
    headings = headings_in(question, dataset, plain, dataset.measures)
    is_dated = any(period_of(statement.text(each.row)) for each in labels)
    if all(each.columns[1:] for each in headings) and not (is_dated and headings):
        # A label's year may name the column too.
        years = [at for at in of_labels if PERIOD.fullmatch(question.words[at])]
        headings = headings_in(question, dataset, [*plain, *years], dataset.measures)
    if not (headings or periods):
        headings = headings_in(question, dataset, [*free, *of_labels], dataset.measures)
    if dataset.measures[1:]:
        headings = [each for each in headings if len(each.columns) < len(dataset.measures)]
    question.taken.update(*(each.words for each in headings))
    for pattern, at in ((_LATEST, -1), (_PREVIOUS, -2)):
        if periods and len(headings) < 2 and (found := question.take(pattern)):
            headings.append(Heading((periods[at],), frozenset(found[0].words)))
            if pattern == _PREVIOUS and len(headings) == 1 and question.has(cues.CHANGE):
                headings.append(Heading((periods[-1],), frozenset()))
    return headings


def _take_operation(question: Question) -> Operation:
    is_percentage = question.take(cues.SHARE)
    is_average, is_sum = question.take(cues.AVERAGE), question.take(cues.SUM)
    is_change, is_difference = question.take(cues.CHANGE), question.take(cues.DIFFERENCE)
    is_off_plan = question.has("(?:over|under) (?:budget|plan|target)", among_taken=True)
    if is_change and not question.has("than"):
        return "percent change" if is_percentage else "change"
    if is_change or is_difference or (is_off_plan and not (is_average or is_sum)):
        if not is_percentage:
            return "difference"
        return "percent change" if question.has("between") else "percent more"
    asked: dict[Operation, object] = {
        "ratio": question.take(cues.RATIO),
        "share": is_percentage,
        "largest": question.take(cues.LARGEST),
        "smallest": question.take(cues.SMALLEST),
        "average": is_average,
        "sum": is_sum or question.take(_ALL_PERIODS),
    }
    return next((name for name, is_asked in asked.items() if is_asked), "look up")


def _unknown(question: Question, statement: Statement) -> list[int]:
    dataset = statement.dataset
    around = content_of(" ".join([dataset.about, *(each.full_name for each in dataset.columns)]))
    harmless = {at for found in question.find(_HARMLESS) for at in found.words}
    return [
        at
        for at in question.free()
        if at not in harmless and not is_idle(word := question.words[at])
        if root(word) not in vocabulary().money and not any(is_same(word, each) for each in around)
    ]
