"""Says why a request of a list cannot be run as it stands, and offers what would settle that."""

import re
from collections.abc import Iterator, Sequence

from hearthside.chat.tasks.task import Suggestion
from hearthside.documents.datasets.dataset import Dataset
from hearthside.features.tables import cues, notes
from hearthside.features.tables.calculation import Unclear
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.lists.mentions import FEW_VALUES
from hearthside.features.tables.lists.request import Request

_MOST_COLUMNS, _MOST_GUESSES = 12, 3


def refusal_of(request: Request, dataset: Dataset, likeness: Likeness) -> Unclear | None:
    if request.beyond:
        return Unclear(reason=notes.cannot_compute(request.beyond))
    if request.lacks_group and not request.keys:
        return which_group(dataset, notes.no_such_column(request.unknown) * bool(request.unknown))
    if request.unknown:
        return about_unknown(request.unknown, request, dataset, likeness)
    return which_column(dataset, request.tie) if request.tie else None


def which_column(dataset: Dataset, columns: Sequence[int]) -> Unclear:
    names = [dataset.columns[at].name for at in columns][:_MOST_COLUMNS]
    reason = notes.WHICH_COLUMN if names else notes.NO_FIGURES
    return Unclear(reason=reason, choices=[Suggestion(name, name) for name in names])


def which_group(dataset: Dataset, cause: str = "") -> Unclear:
    names = [dataset.columns[at].name for at in dataset.of_kind("text")][:_MOST_COLUMNS]
    choices = [Suggestion(name, f"By {name}") for name in names if name]
    return Unclear(reason=f"{cause} {notes.WHICH_GROUP}".strip(), choices=choices)


def about_unknown(words: str, request: Request, dataset: Dataset, likeness: Likeness) -> Unclear:
    if negation := re.search(rf"\b(?:{cues.NEGATION})\b", words):
        # To answer without it would be to answer the opposite.
        return Unclear(reason=notes.stray_negation(negation[0]))
    options = dict(_options(request, dataset))
    near = likeness.near(words, list(options.values()))[:_MOST_GUESSES]
    messages = list(options)
    guesses = [Suggestion(messages[at], messages[at]) for at in near]
    names = [each.name for each in dataset.columns if each.name]
    reason = f"{notes.not_in_the_table(words)} {notes.its_columns(names)}"
    return Unclear(
        reason=f"{reason} {notes.DO_YOU_MEAN}" if guesses else reason,
        choices=[*guesses, Suggestion(notes.without(words), notes.LEAVE_IT_OUT)],
    )


def _options(request: Request, dataset: Dataset) -> Iterator[tuple[str, str]]:
    """Yields what an unknown word could mean: each as a message, and in a word."""
    if not (request.measures or request.function == "count"):
        yield from ((dataset.columns[at].name,) * 2 for at in dataset.measures)
    for at in dataset.of_kind("text"):
        column = dataset.columns[at]
        if dataset.distinct(at) <= FEW_VALUES:
            values = dict.fromkeys(column.values[row] for row in dataset.data_rows)
            spelt = (column.spellings[each] for each in values if each)
            yield from ((f"{column.name}: {text}" if column.name else text, text) for text in spelt)
