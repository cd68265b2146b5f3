"""Finds the rows of a statement that a question names."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hearthside.features.tables import cues
from hearthside.features.tables.statements.statement import Statement
from hearthside.features.tables.words import (
    MONTHS,
    YEAR,
    Question,
    are_synonyms,
    content_of,
    is_function_word,
    is_idle,
    is_same,
    words_in,
)

# A further row, or one beside words that are unknown, needs this share of its label.
MOSTLY = 0.6

# A label's words that a question may leave out: footnotes' marks, remarks in brackets, and "Less:".
_OPTIONAL = re.compile(r"\([^()]*\)|(?<=[a-z])\d\b|^(?:less|add)\b.{0,9}:", re.I)
# The small words that tell two rows apart, as in "before tax" and "after tax".
_TELLING = re.compile("before|after|other|not|non|over|under|out|more|than|within")
_JOINS = re.compile("and|or|plus|than|to|through|versus|vs|with|against|minus|less|per|exceeds?")
# A label's word is worth 1, or less if it is a synonym or says little. A missing one costs.
_SYNONYM, _WEAK, _MISSING = 0.7, 0.4, 0.4
# What is gained by a word of the row's section, by two words in order, and by the whole label.
_SECTION, _IN_ORDER, _WHOLE_LABEL = 0.9, 0.3, 0.6
_NEAR_WORDS = 3


class Label(NamedTuple):
    """Is a row, and how well some of a question's words fit its label."""

    row: int
    words: frozenset[int] = frozenset()
    score: float = 0
    # The share of the label that the question has.
    share: float = 1
    # Rows that fit as well.
    rivals: tuple[int, ...] = ()


class LabelFinder:
    def __init__(self, statement: Statement, question: Question) -> None:
        self._statement = statement
        self._question = question
        columns = statement.dataset.measures
        headings = {word for at in columns for word in content_of(statement.heading(at))}
        # The words that cannot name a row by themselves.
        self.weak = {at for found in question.find(cues.ANY) for at in found.words}
        self.weak |= {at for at, w in enumerate(question.words) if is_idle(w) or w in headings}
        # The words of the rows found so far. Another may share them: "fixed and current assets".
        self._shared: set[int] = set()

    def take(self) -> list[Label]:
        """Takes the rows' words from the question, and lists the rows in its order."""
        labels: list[Label] = []
        is_total = self._statement.is_total
        while label := self._best(labels):
            self._question.taken |= label.words
            if not labels or self._stands_apart(label):
                labels.append(label)
            elif is_total(labels[-1].row) and not is_total(label.row) and label.share == 1:
                # In "food bank spending", the total only says where the row is.
                labels[-1] = label
            self._shared = {at for each in labels for at in each.words}
        return sorted(labels, key=lambda each: min(each.words))

    def _stands_apart(self, label: Label) -> bool:
        """Tells whether a further row is a figure of its own, as it is after "and"."""
        question = self._question
        if question.has(f"{cues.SHARE}|{cues.RATIO}") and not question.has(cues.CHANGE):
            return True
        gaps = (range(min(a, b) + 1, max(a, b)) for a in self._shared for b in label.words)
        between = [question.words[at] for at in min(gaps, key=len)]
        return any(map(_JOINS.fullmatch, between)) or ("," in question.text and not between)

    def _best(self, found: Sequence[Label]) -> Label | None:
        taken = {row for each in found for row in (each.row, *each.rivals)}
        fits = (self._fit(row) for row in self._statement.rows if row not in taken)
        fitting = [each for each in fits if each and (each.share >= MOSTLY or not found)]
        if not fitting:
            return None
        best = max(fitting, key=lambda each: each.score)
        tied = (e for e in fitting if best.score - e.score < 0.01 and e.words == best.words)
        rivals = (each.row for each in tied if self._figures(each.row) != self._figures(best.row))
        return best._replace(rivals=tuple(rivals))

    def _fit(self, row: int) -> Label | None:
        text = self._statement.text(row)
        needed = _label_words(_OPTIONAL.sub(" ", text)) or _label_words(text)
        hits = self._hits(list(dict.fromkeys([*_label_words(text), *needed])))
        used = {at for at, _ in hits.values()}
        in_section = self._in_section(row, used)
        if self._shared and not (used | in_section) - self._shared - self.weak:
            return None
        weights = _weights(needed)
        missing = sum(weight for word, weight in weights.items() if word not in hits)
        share = 1 - missing / sum(weights.values())
        is_named, is_a_bare_total = bool(used - self.weak), needed == ["total"]
        if not (is_named or (in_section - self.weak if is_a_bare_total else share == 1)):
            return None
        score = (
            sum(worth for _, worth in hits.values())
            - _MISSING * missing
            + _SECTION * len(in_section)
            + _WHOLE_LABEL * (share == 1 and is_named)
            + _IN_ORDER * sum(0 < b - a <= 2 for (a, _), (b, _) in pairwise(hits.values()))
        )
        words = frozenset((used | in_section) - self._shared)
        return Label(row, words, score, 1 if is_a_bare_total else share)

    def _hits(self, label: Sequence[str]) -> dict[str, tuple[int, float]]:
        """Gives, for each word of a label that the question has, its place and its worth."""
        question, free = self._question, self._free()
        places = {word: [at for at in free if is_same(question.words[at], word)] for word in label}
        anchors = [at for each in places.values() for at in each if at not in self.weak]
        # A further row is named in its own words, but for the whole of a share.
        may_be_alike = not question.taken or question.has(cues.SHARE)
        hits = {}
        for word in label:
            alike = [at for at in free if may_be_alike and are_synonyms(question.words[at], word)]
            candidates = places[word] or [at for at in alike if at not in anchors]
            if not candidates:
                continue
            at = min(
                candidates,
                key=lambda at: (at in self._shared, sum(abs(at - a) for a in anchors), -at),
            )
            is_far = anchors and min(abs(at - each) for each in anchors) > _NEAR_WORDS
            # The "total" of "the total of last year's rent" is not part of a label.
            if not (is_far and re.fullmatch(cues.ANY, question.words[at])):
                hits[word] = (
                    at,
                    (_WEAK if at in self.weak else 1) * (1 if places[word] else _SYNONYM),
                )
        return hits

    def _in_section(self, row: int, used: set[int]) -> set[int]:
        """Finds the question's words that name the row's section, or its year."""
        statement, words = self._statement, self._question.words
        section = content_of(
            f"{statement.dataset.sections[row]} {statement.movement_years.get(row, '')}"
        )
        found = {
            at
            for at in set(self._free()) - used
            if not (is_function_word(words[at]) or re.fullmatch(cues.ANY, words[at]))
            if any(is_same(words[at], each) for each in section)
        }
        # One year places a row. An earlier row's year is then not this one's.
        years = {at for at in used | found if re.fullmatch(YEAR, words[at])}
        return found - (years & self._shared) if years - self._shared else found

    def _free(self) -> list[int]:
        return sorted({*self._question.free(), *self._shared})

    def _figures(self, row: int) -> list[object]:
        dataset = self._statement.dataset
        return [dataset.figure(row, at) for at in dataset.measures]


def _label_words(label: str) -> list[str]:
    content = content_of(label)
    return [each for each in words_in(label) if each in content or _TELLING.fullmatch(each)]


def _weights(label: Sequence[str]) -> dict[str, float]:
    """Says how much each of a label's words is missed."""
    has_year = any(re.fullmatch(YEAR, word) for word in label)

    def weight(word: str) -> float:
        if has_year and (word in MONTHS or len(word) < 3):
            return _WEAK / 4  # Nobody says "at December 31" of a year's end.
        return _WEAK if word == "total" or (is_idle(word) and not _TELLING.fullmatch(word)) else 1

    return {word: weight(word) for word in label}
