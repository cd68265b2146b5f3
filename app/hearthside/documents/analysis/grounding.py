"""Finding the sentences that a statement rests on, and checking it against them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from hearthside.documents.analysis.claims import (
    contradicts,
    evidence_in,
    figures_in,
    kind_of,
    names_in,
)
from hearthside.documents.analysis.figures import NUMBER_WORDS
from hearthside.documents.analysis.terms import stem
from hearthside.documents.analysis.text import Text

_MOST_SENTENCES = 6
# For wording alone, a further sentence must explain this much more of the statement.
_WORTH_QUOTING, _FOR_WORDING = 0.2, 3
# A statement with less of its wording in the source is about something else.
_LEAST_SHARED = 0.5
# No capital marks a name in these, so a wrong one shows only as wording that the source lacks.
_LEAST_SHARED_UNCASED, _UNCASED = 0.7, ("Chinese", "Japanese", "Korean")
_FIGURE_TERMS = {stem(word) for word in (*NUMBER_WORDS, "per", "cent", "percent")}
_CLAUSE_END = re.compile(r"[,;] | (?:and|but|while|whereas|which) ")
# In `Support.missing`: its source says the opposite.
_AGREEMENT = "(agreement)"


@dataclass(frozen=True)
class Support:
    # The closest first. Empty if none has a word in common with the statement.
    sentences: tuple[int, ...]
    # Figures and names that those sentences lack.
    missing: frozenset[str]
    on_subject: bool
    # The share of its wording, and of the question's, that the closest sentence has.
    closeness: float

    @property
    def holds(self) -> bool:
        return bool(self.sentences) and self.on_subject and not self.missing


class Grounds:
    """The sentences that the model was given, or that its notes came from."""

    def __init__(self, text: Text, sentences: Iterable[int], notes: Iterable[str] = ()) -> None:
        self._text, self._sentences = text, text.with_table_heads(list(sentences))
        self._evidence = _Evidence(text)
        self._vocabulary = {term for at in self._sentences for term in text.terms[at]}
        self._vocabulary.update(term for note in notes for term in text.terms_of(note))

    def support(self, statement: str, question: str = "") -> Support:
        """A question's own names and figures need no source, and its words help to find one."""
        text = self._text
        terms = text.terms_of(statement)
        asked = (term for term in text.terms_of(question) if text.counts[term])
        weights = {term: text.rarity(term) / 2 for term in asked}
        weights |= {t: text.rarity(t) for t in terms if text.counts[t] and t not in weights}
        common = text.common_words | text.terms_of.function_words
        given = evidence_in(question)
        figures = figures_in(statement) - given
        missing = figures | (names_in(statement, common) - given)
        chosen = self._by_wording(weights)
        for at in chosen:
            missing -= self._evidence[at]
        while missing and chosen and len(chosen) < _MOST_SENTENCES:
            best = self._with_more_of(missing, figures, weights, chosen)
            if best is None:
                break
            chosen.append(best)
            missing -= self._evidence[best]
        missing |= self._misplaced(statement, figures, weights, chosen)
        # Figures have been checked already, however they are spelt.
        shared = sum(term in self._vocabulary or term in _FIGURE_TERMS for term in terms)
        least = _LEAST_SHARED_UNCASED if text.language in _UNCASED else _LEAST_SHARED
        on_subject = shared >= len(terms) * least
        closest = text.terms[chosen[0]] if chosen else ()
        is_about_it = len(set(terms).intersection(closest)) >= max(2, len(terms) / 2)
        if is_about_it and contradicts(statement, text.sentences[chosen[0]].text):
            missing.add(_AGREEMENT)
        wanted = {*terms, *text.terms_of(question)}
        closeness = len(wanted.intersection(closest)) / max(1, len(wanted))
        return Support(tuple(chosen), frozenset(missing), on_subject, closeness)

    def _misplaced(
        self, statement: str, figures: set[str], weights: dict[str, float], chosen: list[int]
    ) -> set[str]:
        """Figures taken from one sentence, where the one that the clause is about has another."""
        text, misplaced = self._text, set()
        for clause in _CLAUSE_END.split(statement) if figures and chosen[1:] else []:
            words = {term for term in text.terms_of(clause) if not term[0].isdigit()}
            fit = {
                at: sum(weights.get(t, 0) for t in words.intersection(text.terms[at]))
                for at in chosen
            }
            about = max(chosen, key=fit.__getitem__)
            rivals = set(map(kind_of, figures_in(text.sentences[about].text) - figures))
            for figure in (figures_in(clause) & figures) - self._evidence[about]:
                lent = max((fit[at] for at in chosen if figure in self._evidence[at]), default=0)
                if kind_of(figure) in rivals and lent < fit[about]:
                    misplaced.add(figure)
        return misplaced

    def _by_wording(self, weights: dict[str, float]) -> list[int]:
        text, left, total = self._text, dict(weights), sum(weights.values())
        chosen: list[int] = []

        def gain(at: int) -> float:
            shared = sum(left.get(term, 0.0) for term in text.terms[at])
            if shared and chosen and not self._is_related(at, weights, chosen):
                return 0.0
            # Of two that say as much, the shorter is the better quote.
            return shared * (0.3 if text.sentences[at].shape == "furniture" else 1.0) - (
                0.002 * text.words[at] if shared else 0.0
            )

        while len(chosen) < _FOR_WORDING and self._sentences:
            best = max(self._sentences, key=gain)
            if gain(best) <= (total * _WORTH_QUOTING if chosen else 0):
                break
            chosen.append(best)
            for term in text.terms[best]:
                left.pop(term, None)
        return chosen

    def _with_more_of(
        self, missing: set[str], figures: set[str], weights: dict[str, float], chosen: list[int]
    ) -> int | None:
        def worth(at: int) -> tuple[int, int]:
            wanted = missing if self._is_related(at, weights, chosen) else missing - figures
            return len(self._evidence[at] & wanted), -min(abs(at - other) for other in chosen)

        best = max(self._sentences, key=worth)
        return best if worth(best)[0] else None

    def _is_related(self, at: int, weights: dict[str, float], chosen: list[int]) -> bool:
        """The right figure in a sentence about something else proves nothing."""
        shares_a_word = any(t in weights and not t[0].isdigit() for t in self._text.terms[at])
        return shares_a_word or any(abs(at - other) == 1 for other in chosen)


class _Evidence(dict[int, set[str]]):
    """Worked out for each sentence when it is first needed."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def __missing__(self, at: int) -> set[str]:
        return self.setdefault(at, evidence_in(self._text.sentences[at].text))
