"""Decides how far to believe a statement that has been checked against the files."""

import re
from collections.abc import Iterable

from hearthside.chat.answers import notes
from hearthside.chat.answers.retrieval import Retrieval
from hearthside.documents.analysis.checking import SURE, Verdict
from hearthside.documents.analysis.genres.voices import answers_who, guesses_the_speaker

# A small model's answer is shown if it surely follows from the text. From this likelihood on it is
# shown with a warning, if passages have these cosines to the answer and to the question.
_LIKELY, _NEAR_THE_ANSWER, NEAR_THE_QUESTION = 0.3, 0.78, 0.7
# An answer retells a passage if it has this cosine to it and this many of its terms, and the
# passage has that cosine to the question.
_RETOLD, _RETOLD_TERMS, _ON_THE_QUESTION = 0.75, 3, 0.66
# An answer must rest on one of this many best matches. A follow-up's words hardly hold a model to
# its subject, so that has fewer.
_RELEVANT_MATCHES, _RELEVANT_TO_A_FOLLOW_UP = 8, 2
_BEYOND_DOUBT = 0.9
_RELEVANT_IN_TALK = 3


class Belief:
    def __init__(self, retrieval: Retrieval) -> None:
        self._retrieval = retrieval
        self._documents = retrieval.documents

    def is_believed(self, verdict: Verdict) -> bool:
        if verdict.entailment is None or not self._retrieval.is_for_a_small_model:
            return verdict.is_on_subject or verdict.similarity >= _NEAR_THE_ANSWER
        is_near = verdict.similarity >= _NEAR_THE_ANSWER and self._is_near_the_question
        least = _LIKELY if is_near else SURE
        terms_of = self._documents[verdict.text].text.terms_of
        if set(terms_of(verdict.statement)) <= set(terms_of(self._retrieval.question)):
            least = _BEYOND_DOUBT  # It only says yes, as a small model does to anything.
        is_likely = verdict.entailment >= least
        # A true sentence from a passage that has nothing to do with the question is no answer.
        if self._retrieval.is_follow_up:
            is_relevant = self._is_among_best(verdict, _RELEVANT_TO_A_FOLLOW_UP, slack=0)
        else:
            # A few minutes of talk have hardly more passages than that.
            is_relevant = self._is_among_best(
                verdict, _RELEVANT_IN_TALK if self._retrieval.is_talk else _RELEVANT_MATCHES
            )
        return verdict.holds and is_likely and is_relevant

    def doubt_about(self, verdict: Verdict) -> str:
        if not verdict.holds:
            return verdict.reason
        if verdict.entailment is None or not self._retrieval.is_for_a_small_model:
            return ""
        if verdict.entailment < SURE:
            return notes.unconfirmed(verdict.opening)
        return notes.pieced_together(verdict.opening) if verdict.is_pieced_together else ""

    def is_at_odds(self, verdict: Verdict) -> bool:
        """Tells whether the text speaks of the same thing, and says something else."""
        if verdict.entailment is None:
            return verdict.is_contradicted
        is_about_it = verdict.similarity >= _NEAR_THE_ANSWER and self._is_near_the_question
        is_garbled = verdict.unsourced and self._retrieval.is_for_a_small_model
        return bool(is_about_it and (verdict.is_contradicted or is_garbled))

    def is_weak(self, verdict: Verdict) -> bool:
        """Tells whether an answer joins separate remarks, or only repeats its question."""
        question, terms_of = self._retrieval.question, self._documents[verdict.text].text.terms_of
        adds_nothing = set(terms_of(verdict.statement)) <= set(terms_of(question))
        is_open = re.match(r"(?i)\W*(?:wh|how)", question)
        return bool(verdict.is_pieced_together or (is_open and adds_nothing))

    def guesses_the_speaker(self, verdicts: Iterable[Verdict]) -> bool:
        return any(
            guesses_the_speaker(text, each.statement, each.sentences)
            or not answers_who(text, self._retrieval.question, each.statement, each.sentences)
            for each in verdicts
            for text in [self._documents[each.text].text]
            if each.sentences
        )

    def retells_the_best_passage(self, verdict: Verdict) -> bool:
        """Tells whether an answer, right or wrong, is made of the passage that the search found."""
        if not (self._is_among_best(verdict, 1) and verdict.similarity >= _RETOLD):
            return False
        best, text = self._retrieval.matches[0], self._documents[verdict.text].text
        told = set(text.terms_of(verdict.statement)) - set(text.terms_of(self._retrieval.question))
        taken = told.intersection(term for at in best.passage for term in text.terms[at])
        return len(taken) >= _RETOLD_TERMS and best.similarity >= _ON_THE_QUESTION

    def _is_among_best(self, verdict: Verdict, count: int, slack: int = 1) -> bool:
        """Tells whether a statement rests on, or beside, one of the question's best matches."""
        return any(
            match.text == verdict.text
            and match.passage.start - slack <= at < match.passage.stop + slack
            for match in self._retrieval.matches[:count]
            for at in verdict.sentences
        )

    @property
    def _is_near_the_question(self) -> bool:
        return any(match.similarity >= NEAR_THE_QUESTION for match in self._retrieval.matches)
