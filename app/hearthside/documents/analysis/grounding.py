"""Finds the sentences that support a statement, and checks the statement against them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from hearthside.documents.analysis.claims import (
    contradicts,
    evidence_in,
    figure_kind,
    figures_in,
    names_in,
)
from hearthside.documents.analysis.figures import NUMBER_WORDS
from hearthside.documents.analysis.text import Text

_MAX_SENTENCES = 6
# Of those, how many may be chosen for their terms rather than for a figure or a name.
_MAX_TERM_MATCHES = 3
# Each after the first must add this share of the statement's term weight.
_MIN_GAIN = 0.2
# A statement with a smaller share of its terms in the source is about something else.
_MIN_OVERLAP = 0.5
# These languages have no capitals, so a wrong name shows only as terms that the source lacks.
_MIN_OVERLAP_UNCASED, _UNCASED = 0.7, ("Chinese", "Japanese", "Korean")
_FIGURE_WORDS = " ".join((*NUMBER_WORDS, "per", "cent", "percent"))
_CLAUSE_END = re.compile(r"[,;] | (?:and|but|while|whereas|which) ")
# Put in `Support.missing` when the source says the opposite.
CONTRADICTION = "(agreement)"


@dataclass(frozen=True)
class Support:
    """Holds the result of checking one statement against its source."""

    # The supporting sentences, the closest first. Empty if none shares a term with the statement.
    sentences: tuple[int, ...]
    # Figures and names that those sentences lack.
    missing: frozenset[str]
    # Whether enough of the statement's terms occur in the source.
    on_subject: bool
    # The share of the statement's and the question's terms that the closest sentence has.
    closeness: float

    @property
    def holds(self) -> bool:
        """Tells whether the statement passed every check."""
        return bool(self.sentences) and self.on_subject and not self.missing


class Grounds:
    """Checks statements against the sentences that the model was given.

    If the model wrote from `notes` on those sentences, their terms count as the source's too.
    With `reads_spelt_numbers`, "two thousand" supports 2,000. A summary goes without, since a
    reader would look through its quote for the figure in vain.
    """

    def __init__(
        self,
        text: Text,
        sentences: Iterable[int],
        notes: Iterable[str] = (),
        reads_spelt_numbers: bool = False,
    ) -> None:
        self._sentences = text.with_table_headers(list(sentences))
        self.text = text
        self._evidence = _EvidenceCache(text, reads_spelt_numbers)
        self._vocabulary = {term for at in self._sentences for term in text.terms[at]}
        self._vocabulary.update(term for note in notes for term in text.terms_of(note))
        # Figures are checked apart from the other terms, however they are spelt.
        self._vocabulary.update(text.terms_of(_FIGURE_WORDS))

    def support(self, statement: str, question: str = "") -> Support:
        """Finds the sentences that support a statement, and the figures and names they lack.

        If it answers a `question`, the question's own names and figures need no source, and its
        terms help to find the sentences.
        """
        text = self.text
        terms = text.terms_of(statement)
        asked = (term for term in text.terms_of(question) if text.counts[term])
        weights = {term: text.idf(term) / 2 for term in asked}
        weights |= {t: text.idf(t) for t in terms if text.counts[t] and t not in weights}
        given = evidence_in(question)
        figures = figures_in(statement) - given
        missing = figures | (names_in(statement, text.common_words) - given)
        chosen = self._match_terms(weights)
        for at in chosen:
            missing -= self._evidence[at]
        while missing and chosen and len(chosen) < _MAX_SENTENCES:
            best = self._best_for_missing(missing, figures, weights, chosen)
            if best is None:
                break
            chosen.append(best)
            missing -= self._evidence[best]
        missing |= self._misattributed(statement, figures, weights, chosen)
        shared = sum(term in self._vocabulary for term in terms)
        min_overlap = _MIN_OVERLAP_UNCASED if text.language in _UNCASED else _MIN_OVERLAP
        on_subject = shared >= len(terms) * min_overlap
        closest = text.terms[chosen[0]] if chosen else ()
        is_about_it = len(set(terms).intersection(closest)) >= max(2, len(terms) / 2)
        if is_about_it and contradicts(statement, text.sentences[chosen[0]].text, text.language):
            missing.add(CONTRADICTION)
        wanted = {*terms, *text.terms_of(question)}
        closeness = len(wanted.intersection(closest)) / max(1, len(wanted))
        return Support(tuple(chosen), frozenset(missing), on_subject, closeness)

    def _misattributed(
        self, statement: str, figures: set[str], weights: dict[str, float], chosen: list[int]
    ) -> set[str]:
        """Returns the figures that the statement attaches to the wrong subject.

        Such a figure comes from one sentence, while the sentence that best matches its clause has
        a different figure of the same kind.
        """
        text, misattributed = self.text, set()
        for clause in _CLAUSE_END.split(statement) if figures and chosen[1:] else []:
            words = {term for term in text.terms_of(clause) if not term[0].isdigit()}
            fit = {
                at: sum(weights.get(t, 0) for t in words.intersection(text.terms[at]))
                for at in chosen
            }
            about = max(chosen, key=fit.__getitem__)
            rivals = set(map(figure_kind, figures_in(text.sentences[about].text) - figures))
            for figure in (figures_in(clause) & figures) - self._evidence[about]:
                donor_fit = max(
                    (fit[at] for at in chosen if figure in self._evidence[at]), default=0
                )
                if figure_kind(figure) in rivals and donor_fit < fit[about]:
                    misattributed.add(figure)
        return misattributed

    def _match_terms(self, weights: dict[str, float]) -> list[int]:
        """Greedily chooses the sentences that cover most of the weighted terms."""
        text, left, total = self.text, dict(weights), sum(weights.values())
        chosen: list[int] = []

        def gain(at: int) -> float:
            shared = sum(left.get(term, 0.0) for term in text.terms[at])
            if shared and chosen and not self._is_related(at, weights, chosen):
                return 0.0
            # Of two that say as much, the shorter is the better quote.
            return shared * (0.3 if text.sentences[at].shape == "furniture" else 1.0) - (
                0.002 * text.words[at] if shared else 0.0
            )

        while len(chosen) < _MAX_TERM_MATCHES and self._sentences:
            best = max(self._sentences, key=gain)
            if gain(best) <= (total * _MIN_GAIN if chosen else 0):
                break
            chosen.append(best)
            for term in text.terms[best]:
                left.pop(term, None)
        return chosen

    def _best_for_missing(
        self, missing: set[str], figures: set[str], weights: dict[str, float], chosen: list[int]
    ) -> int | None:
        """Returns the sentence with the most of the missing figures and names, if any has one."""

        def score(at: int) -> tuple[int, int]:
            wanted = missing if self._is_related(at, weights, chosen) else missing - figures
            return len(self._evidence[at] & wanted), -min(abs(at - other) for other in chosen)

        best = max(self._sentences, key=score)
        return best if score(best)[0] else None

    def _is_related(self, at: int, weights: dict[str, float], chosen: list[int]) -> bool:
        """Tells whether a sentence shares a word with the statement, or adjoins a chosen one.

        The right figure in a sentence about something else proves nothing.
        """
        shares_a_word = any(t in weights and not t[0].isdigit() for t in self.text.terms[at])
        return shares_a_word or any(abs(at - other) == 1 for other in chosen)


class _EvidenceCache(dict[int, set[str]]):
    """Caches the figures and names of each sentence, computed when first needed."""

    def __init__(self, text: Text, is_spelt: bool) -> None:
        self._text, self._is_spelt = text, is_spelt

    def __missing__(self, at: int) -> set[str]:
        return self.setdefault(at, evidence_in(self._text.sentences[at].text, self._is_spelt))
