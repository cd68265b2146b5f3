"""Ranks the passages of some texts for a question, by their meaning and by their words."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hearthside.common.errors import ModelError
from hearthside.documents.analysis.genres.clauses import PLAINLY_ON_TOPIC, Topic, topic_asked_about
from hearthside.documents.analysis.meaning import MeaningIndex, Vectors
from hearthside.documents.analysis.search import PassageIndex
from hearthside.documents.analysis.text import Text
from hearthside.domain.encoders import Embedder

_CANDIDATES = 40
# As a share of the question's.
_LEAST_SHARED_TERMS = 0.5
# A passage with all of a question's words gains this many standard deviations of meaning.
_WORDS_WEIGHT = 2.5
# And the first hit of the keyword search this many, since that alone ignores accents.
_FIRST_HIT_WEIGHT = 0.5
# What the words of a topic's clause gain it, and what an earlier question weighs beside the last.
_CLAUSE_WEIGHT, _EARLIER_WEIGHT = 3.0, 0.7


@dataclass(frozen=True)
class Match:
    """A passage that bears on a question."""

    # The index of its text.
    text: int
    passage: range
    score: float
    # The cosine between it and the question, or 0 if that is not known.
    similarity: float = 0.0


class Finder:
    """Searches by meaning, as far as the texts have been indexed, and by keywords."""

    def __init__(
        self,
        keywords: PassageIndex,
        meanings: Sequence[MeaningIndex] = (),
        embedder: Embedder | None = None,
        has_contract: bool = False,
    ) -> None:
        self.keywords = keywords
        self.texts = keywords.texts
        self.embedder = embedder
        self.is_built = all(each.is_built for each in meanings)
        self.is_cut_short = any(each.is_cut_short for each in meanings)
        self._meanings = meanings
        self._has_contract = has_contract

    def find(self, question: str, earlier: str = "") -> list[Match]:
        """Returns the best passages first. `earlier` is a question that this one leans on."""
        words = f"{question} {earlier}"
        vectors = self._embed([question, *filter(None, [earlier])]) if self._indexed else []
        if not (self.embedder and vectors):
            return self._ranked(words)
        own, *rest = vectors
        asked = _unit(own + _EARLIER_WEIGHT * rest[0]) if rest else own
        # "And who pays for that?" is about the last answer, and not about the usual fees.
        may_be_usual = self._has_contract and not earlier
        if may_be_usual and (found := topic_asked_about(question, asked, self.embedder)):
            topic, clause = found
            return self._ranked(words, asked, topic.clause, _unit(asked + clause))
        return self._ranked(words, asked)

    def usual_topic_of(self, question: str) -> Topic | None:
        """Returns a question's topic, if it is plainly one that is asked of any contract."""
        vectors = self._embed([question]) if self._has_contract else []
        if not (self.embedder and vectors):
            return None
        found = topic_asked_about(question, vectors[0], self.embedder, PLAINLY_ON_TOPIC)
        return found[0] if found else None

    def has_the_words_of(self, question: str, match: Match) -> bool:
        """Tells whether a passage has most of a question's terms, and at least two."""
        text = self.texts[match.text]
        asked = set(text.terms_of(question))
        shared = asked.intersection(term for at in match.passage for term in text.terms[at])
        return len(shared) >= max(2, _LEAST_SHARED_TERMS * len(asked))

    def find_like(self, statement: str) -> list[Match]:
        """Returns the passages that come closest to saying this, the best first."""
        vectors = self._embed([statement]) if self._indexed else []
        return self._ranked(statement, vectors[0] if vectors else None)

    def _embed(self, texts: Sequence[str]) -> list[Vectors]:
        """Returns no vectors if there is no model, or it has failed or been removed meanwhile."""
        try:
            return list(self.embedder.embed(texts)) if self.embedder else []
        except ModelError:
            self.embedder = None
            return []

    @cached_property
    def _indexed(self) -> dict[int, Vectors]:
        built = ((number, each.vectors) for number, each in enumerate(self._meanings))
        return {number: vectors for number, vectors in built if len(vectors)}

    def _ranked(
        self,
        words: str,
        vector: Vectors | None = None,
        clause: str = "",
        with_clause: Vectors | None = None,
    ) -> list[Match]:
        """Ranks by some words and their vector, and by a contract's wording of the same."""
        scores: dict[tuple[int, range], float] = {}
        for rank, hit in enumerate(self.keywords.search(words, _CANDIDATES), 1):
            passage = self._passage_with(hit.text, hit.sentence)
            scores.setdefault((hit.text, passage), _FIRST_HIT_WEIGHT / rank)
        if vector is None:
            return [Match(*place, score) for place, score in scores.items()]
        standings = self._standings(vector if with_clause is None else with_clause)
        least = np.sort(np.concatenate(list(standings.values())))[-_CANDIDATES:][0]
        for number, own in standings.items():
            for at in np.flatnonzero(own >= least)[:_CANDIDATES]:
                scores.setdefault((number, self._meanings[number].passages[at]), 0.0)
        weights = {
            number: _term_weights(self.texts[number], words, _WORDS_WEIGHT)
            + _term_weights(self.texts[number], clause, _CLAUSE_WEIGHT)
            for number in {number for number, _ in scores}
        }
        matches = []
        for (number, passage), score in scores.items():
            terms = {term for each in passage for term in self.texts[number].terms[each]}
            by_words = sum(weight for term, weight in weights[number] if term in terms)
            # Where it has no vector, its words stand in for its meaning too.
            by_meaning, similarity = by_words, 0.0
            row = self._index_of(number, passage.start)
            if row is not None and row < len(standings.get(number, ())):
                by_meaning = float(standings[number][row])
                similarity = float(self._indexed[number][row] @ vector)
            matches.append(Match(number, passage, score + by_words + by_meaning, similarity))
        return sorted(matches, key=lambda match: -match.score)

    def _standings(self, vector: Vectors) -> dict[int, Vectors]:
        """Gives each passage's cosine to a vector, in standard deviations from the mean."""
        cosines = {number: rows @ vector for number, rows in self._indexed.items()}
        every = np.concatenate(list(cosines.values()))
        mean, spread = float(every.mean()), max(float(every.std()), 0.01)
        return {
            number: np.float32(1 / spread) * (own - np.float32(mean))
            for number, own in cosines.items()
        }

    def _index_of(self, number: int, sentence: int) -> int | None:
        passages = self._meanings[number].passages if self._meanings else []
        at = bisect_right(passages, sentence, key=lambda passage: passage.start) - 1
        return at if at >= 0 and sentence in passages[at] else None

    def _passage_with(self, number: int, sentence: int) -> range:
        at = self._index_of(number, sentence)
        return range(sentence, sentence + 1) if at is None else self._meanings[number].passages[at]


def _term_weights(text: Text, words: str, total: float) -> list[tuple[str, float]]:
    """Shares a total weight among some words' terms, by how rare each is in the text."""
    rarities = {term: text.idf(term) for term in text.terms_of(words)}
    return [(term, total * each / sum(rarities.values())) for term, each in rarities.items()]


def _unit(vector: Vectors) -> Vectors:
    return vector / float(np.linalg.norm(vector))
