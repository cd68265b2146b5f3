"""Deals with the words that nothing in a list accounts for. None is passed over silently."""

import re

from hearthside.documents.datasets.dataset import Dataset
from hearthside.features.tables import cues, notes
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.lists.mentions import FEW_VALUES, Mention
from hearthside.features.tables.lists.request import Request
from hearthside.features.tables.words import (
    PERIOD,
    Question,
    content_of,
    is_function_word,
    is_idle,
    is_same,
    is_vague,
    root,
    vocabulary,
)

_LACKING = "nobody|nothing|blank|missing|empty"
_HARMLESS = "|".join(
    (
        cues.ANY,
        cues.NEGATION,
        cues.GROUPING,
        cues.MONEY_IN,
        cues.MONEY_OUT,
        _LACKING,
        r"counting|times|\w+(?= up)",
    )
)
# A word after one of these would have been a condition or a column, and not a mere verb.
_LEADS_TO_A_SUBJECT = re.compile(
    r"\b(?:in|on|for|from|at|to|with|of|about|and|or|just|only|did|does|still|much|many|which|is"
    rf"|are|was|were|{cues.GROUPING}|{cues.NEGATION}|{cues.SUM}|{cues.AVERAGE}|{cues.LARGEST}"
    rf"|{cues.SMALLEST})(?: (?:the|a|an|our|my|all))*$|^$"
)
_STRAY_PERIOD = r"(?:per|first|last|next)(?: \w+)? (?:day|week|month|quarter|year)s?"
_LEADS_TO_A_GROUP = re.compile(rf"\b(?:{cues.GROUPING})(?: the)?$")


def take_by_meaning(
    question: Question, dataset: Dataset, request: Request, likeness: Likeness
) -> list[Mention]:
    """Takes the words that plainly mean a column or one of a few values, with a warning."""
    # A name that the table lacks is not to be taken for one that it has.
    unknown = [at for at in _unaccounted(question, dataset) if not _is_exact(question, at)]
    if not unknown:
        return []
    targets = {Mention(at, ()): each.name for at, each in enumerate(dataset.columns)}
    for at in dataset.of_kind("text"):
        if len(spellings := dataset.columns[at].spellings) <= FEW_VALUES:
            targets |= {
                Mention(at, (), (value,)): text for value, text in spellings.items() if value
            }
    mentions, names, found = list(targets), list(targets.values()), []
    for at in unknown:
        if (nearest := likeness.nearest(question.words[at], names)) is not None:
            found.append(mentions[nearest]._replace(words=(at,)))
            question.taken.add(at)
            request.warnings.append(notes.taken_to_mean(question.words[at], names[nearest]))
    return found


def note_leftovers(question: Question, dataset: Dataset, request: Request) -> None:
    unknown, ignored = set[int](), set[int]()
    for at in _unaccounted(question, dataset):
        before, after = question.before(at), question.words[at + 1 : at + 2]
        is_an_adjective = any(root(word) in vocabulary().rows for word in after)
        is_a_subject = _LEADS_TO_A_SUBJECT.search(before) or at - 1 in unknown
        (unknown if is_a_subject or is_an_adjective or _is_exact(question, at) else ignored).add(at)
        request.lacks_group |= bool(_LEADS_TO_A_GROUP.search(before)) and not _is_exact(
            question, at
        )
    # A "not" or an "over" that has no condition would give the very opposite.
    if not any(e.condition.is_negated or e.condition.test == "empty" for e in request.filters):
        unknown.update(*(each.words for each in question.find(f"{cues.NEGATION}|{_LACKING}")))
    bounds = question.find(f"{cues.ABOVE}|{cues.BELOW}")
    unknown.update(each.words.start for each in bounds if each.words.stop in question.taken)
    # Nor may a period that the table cannot tell apart be dropped.
    unknown.update(*(each.words for each in question.find(_STRAY_PERIOD)))
    request.unknown = question.phrase(unknown) or request.unknown
    request.ignored = question.phrase(ignored)
    picks_rows = request.function == "count" or (request.wants_rows and not request.top)
    if picks_rows and not (request.filters or request.keys or request.end):
        # With no condition at all, what was passed over was most likely meant as one.
        request.unknown = request.unknown or request.ignored or _unmet_state(question, dataset)
    is_by_merit = question.has("best|worst", among_taken=True) and not request.wants_money
    if is_by_merit and request.top < 0:
        # The worst month for sales is the lowest, and for sick days the highest.
        request.warnings.append(notes.WORST_IS_LOWEST)
    if (
        not (request.measures or any(each.grain == "column" for each in request.keys))
        and dataset.measures[1:]
        and (is_by_merit or _averages_an_unknown(question))
    ):
        request.tie = tuple(dataset.measures)


def _unaccounted(question: Question, dataset: Dataset) -> list[int]:
    harmless = {at for found in question.find(_HARMLESS) for at in found.words}

    def says_something(at: int) -> bool:
        word = question.words[at]
        is_a_name = word in question.names and (word == "it" or not is_function_word(word))
        # In "how much did sales spend?", that is a department.
        is_a_subject = (
            question.before(at, 1) in ("did", "does") and root(word) in vocabulary().money
        )
        return is_a_name or is_a_subject or not (is_idle(word) or is_vague(word))

    left = (at for at in question.free() if at not in harmless and says_something(at))
    return [at for at in left if not _is_in_the_title(question.words[at], dataset)]


def _unmet_state(question: Question, dataset: Dataset) -> str:
    """Finds what rows are said to be, as in "which are in credit?"."""
    for found in question.find(
        r"(?:are|is|were|have|has) (?:in|on|out of|at) \S+", among_taken=True
    ):
        word = question.words[found.words[-1]]
        if not (is_idle(word) or _is_in_the_title(word, dataset)):
            return question.phrase(found.words[1:])
    return ""


def _averages_an_unknown(question: Question) -> bool:
    """A word of the title excuses nothing where it stands for the figure itself."""
    after = (each.words.stop for each in question.find(cues.AVERAGE, among_taken=True))
    words = [question.words[at] for at in after if at in question.free()]
    return any(not (is_function_word(word) or is_vague(word)) for word in words)


def _is_exact(question: Question, at: int) -> bool:
    word = question.words[at]
    return word in question.names or not word.isalpha() or bool(PERIOD.fullmatch(word))


def _is_in_the_title(word: str, dataset: Dataset) -> bool:
    return any(is_same(word, each) for each in content_of(dataset.about))
