"""Finds where a question names a list's columns, and the values in them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hearthside.common.cancellation import cancellable
from hearthside.documents.datasets.dataset import Dataset, Datum
from hearthside.documents.money import currency_in
from hearthside.features.tables import cues
from hearthside.features.tables.words import (
    PERIOD,
    Question,
    are_synonyms,
    content_of,
    folded,
    is_function_word,
    is_idle,
    is_same,
    is_vague,
    root,
    vocabulary,
    words_in,
)

_CURRENCIES = {"£": "pounds?|sterling|gbp", "€": "euros?|eur", "$": "dollars?|usd"}
# A column with no more values than this has them offered as choices, and matched by meaning.
FEW_VALUES = 30

# A bill's file may be named after its supplier, whose other bills are not.
_FILE_NAME = re.compile(r"\.[a-z]{3,4}$")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
# So many values with one of the question's words are free text, and are searched no further.
_MOST_CANDIDATES = 3000


class Mention(NamedTuple):
    column: int
    words: tuple[int, ...]
    # Empty if it is the column that is named.
    values: tuple[Datum, ...] = ()


def whole_mentions(question: Question, dataset: Dataset, columns: Sequence[int]) -> list[Mention]:
    """Takes the columns and values that are named in full. A longer name beats a shorter one."""
    found = []
    for at in columns:
        name = dataset.columns[at].name
        wordings = {words_in(name), words_in(_IN_BRACKETS.sub("", name))}
        # "90 days" is not the column "Over 90 days".
        wordings |= set() if re.search(r"\d", name) else {tuple(content_of(name))}
        for wording in wordings:
            found += [Mention(at, words) for words in _occurrences(question, wording)]
    for at, value, own in _candidates(question, dataset):
        for words in _occurrences(question, own):
            if not all(map(_says_little, own)) or _is_meant(question, words):
                found.append(Mention(at, words, (value,)))
    return _take_best(question, found, lambda each: (len(each.words), not each.values))


def currency_mentions(question: Question, dataset: Dataset) -> list[Mention]:
    """Takes "in euros" and the like, where the rows are in several currencies."""
    if (at := dataset.currency_column) is None:
        return []
    spellings = dataset.columns[at].spellings
    return [
        Mention(
            at,
            tuple(found.words),
            tuple(v for v, text in spellings.items() if currency_in(text) == sign) or (sign,),
        )
        for sign, words in _CURRENCIES.items()
        for found in question.take(words)
    ]


def partial_values(question: Question, dataset: Dataset) -> list[Mention]:
    """Takes the values of which only some words are given, such as a first name."""
    # In a training log, "training" is not the firm that has it in its name.
    names = content_of(" ".join([dataset.about, *(each.name for each in dataset.columns)]))
    usable = [
        at
        for at in question.free()
        if (word := question.words[at]) in question.names
        or not (_says_little(word) or any(is_same(word, each) for each in names))
    ]
    fitting: defaultdict[tuple[int, tuple[int, ...]], list[Datum]] = defaultdict(list)
    for column, value, wording in _candidates(question, dataset):
        words = tuple(at for at in usable if any(_is_part(question.words[at], w) for w in wording))
        # Beside those, an everyday word counts too, as in "first aid".
        beside = {at + step for at in words for step in (-1, 1)}.intersection(question.free())
        words = tuple(
            sorted(
                {
                    *words,
                    *(
                        at
                        for at in beside
                        if question.words[at] in wording
                        and not is_function_word(question.words[at])
                    ),
                }
            )
        )
        is_a_stray_number = all(
            question.words[at].isdecimal() and len(question.words[at]) < 3 for at in words
        )
        if words and words[-1] - words[0] < len(wording) + 1 and not is_a_stray_number:
            fitting[column, words].append(value)
    found = [Mention(column, words, tuple(values)) for (column, words), values in fitting.items()]
    return _take_best(
        question, found, lambda each: (len(each.words), not _FILE_NAME.search(str(each.values[0])))
    )


def partial_columns(
    question: Question, dataset: Dataset, columns: Sequence[int]
) -> tuple[list[Mention], list[tuple[int, ...]]]:
    """Takes the columns that are named by one word, or by a synonym.

    It also returns each set of figures' columns that such a word cannot tell apart.
    """
    money, mentions, ties = vocabulary().money, [], []
    wants_a_rate = question.has(
        "per|each|unit|price|rate|hourly|dearest|cheapest", among_taken=True
    )
    for at in question.free():
        word = question.words[at]
        if is_function_word(word):
            continue
        for matches, name in (
            (_is_alike, "name"),
            (_is_alike, "full_name"),
            (are_synonyms, "name"),
        ):
            fitting = [
                each
                for each in columns
                if any(
                    matches(word, own) for own in content_of(getattr(dataset.columns[each], name))
                )
                # "What did it cost?" is not about the unit cost.
                if wants_a_rate or root(word) not in money or not dataset.columns[each].is_rate
            ]
            is_a_group_of_many = name == "full_name" and len(fitting) > 1
            if fitting and not is_a_group_of_many:
                measures = [each for each in fitting if dataset.columns[each].is_measure]
                is_main = dataset.main_measure in measures
                is_general = is_vague(word) or is_idle(word)
                if measures[1:] and not is_main and not is_general:
                    ties.append(tuple(measures))
                elif is_main and dataset.main_measure is not None:
                    mentions.append(Mention(dataset.main_measure, (at,)))
                elif not (is_general and measures[1:]):
                    mentions.append(Mention((measures or fitting)[0], (at,)))
                question.taken.add(at)
                break
    return mentions, ties


def _is_part(word: str, of_value: str) -> bool:
    # "The building" is not Garrick Build.
    return is_same(word, of_value) and not (word.endswith("ing") and len(word) > len(of_value) + 2)


def _is_alike(word: str, name: str) -> bool:
    # "Chargeable" is whether it is charged, and not the charge.
    return is_same(word, name) and word.endswith("able") == name.endswith("able")


def _candidates(question: Question, dataset: Dataset) -> Iterable[tuple[int, Datum, Sequence[str]]]:
    """Yields the values that share the start of a word with the question, with their words."""
    said = [question.words[at] for at in question.free()]
    numbers = [word for word in said if word[0].isdecimal()]
    starts = {re.escape(root(word)[:4]) for word in said if word[0].isalpha() and len(word) > 1}
    if not (numbers or starts):
        return
    by_number = re.compile(rf"(?<!\d)(?:{'|'.join(map(re.escape, numbers)) or '$^'})(?!\d)")
    by_start = re.compile(rf"\b(?:{'|'.join(starts) or '$^'})|^\w$")
    for at in dataset.of_kind("text"):
        own = dataset.columns[at].values
        values = dict.fromkeys(str(own[row]) for row in dataset.data_rows if own[row])
        near = [each for each in cancellable(values) if by_start.search(folded(each))]
        exact = [each for each in values if by_number.search(each)] if numbers else []
        # Every reference begins with the same letters, and only its number tells it apart.
        for value in dict.fromkeys(exact if exact and near[_MOST_CANDIDATES:] else (*exact, *near)):
            yield at, value, words_in(value)


def _occurrences(question: Question, wording: Sequence[str]) -> Iterable[tuple[int, ...]]:
    wanted = list(map(root, wording))
    said = [None if at in question.taken else root(word) for at, word in enumerate(question.words)]
    for at in range(len(said) - len(wanted) + 1) if wanted else ():
        if said[at : at + len(wanted)] == wanted:
            yield tuple(range(at, at + len(wanted)))


def _says_little(word: str) -> bool:
    return (
        is_idle(word)
        or is_vague(word)
        or bool(re.fullmatch(cues.ANY, word) or PERIOD.fullmatch(word))
    )


def _is_meant(question: Question, words: Sequence[int]) -> bool:
    """Tells whether everyday words, such as "it" or "sales", mean the value that they spell."""
    word = question.words[words[0]]
    if word in question.names or PERIOD.fullmatch(word) or words[1:]:
        return word != "no" or bool(words[1:])
    if is_function_word(word):
        return word == "it" and bool(
            re.search(r"\b(?:in|outside|and|just|about)$", question.before(words[0]))
        )
    is_led = re.search(
        r"\b(?:did|does|in|for|from|on|about|and|just|only|by|are|is|still|were)$|^$",
        question.before(words[0]),
    )
    return bool(is_led) and not re.fullmatch(cues.ANY, word)


def _take_best(
    question: Question, found: Sequence[Mention], rank: Callable[[Mention], tuple[int, int]]
) -> list[Mention]:
    chosen: list[Mention] = []
    for mention in sorted(found, key=lambda each: (*rank(each), -each.column), reverse=True):
        same = next(
            (c for c in chosen if (c.column, c.words) == (mention.column, mention.words)), None
        )
        if same and same.values and mention.values:
            chosen[chosen.index(same)] = same._replace(values=(*same.values, *mention.values))
        elif question.taken.isdisjoint(mention.words):
            question.taken.update(mention.words)
            chosen.append(mention)
    return sorted(chosen, key=lambda each: each.words)
