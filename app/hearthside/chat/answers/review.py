"""Checks a reply against the chat's files, and decides what is shown of it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, replace

from hearthside.chat.answers import notes, wording
from hearthside.chat.answers.letters import is_signed_off, with_signature
from hearthside.chat.answers.passages import best_runs
from hearthside.chat.answers.retrieval import Retrieval
from hearthside.chat.calculator.dates import in_words
from hearthside.chat.model_history import day_of
from hearthside.chat.picture_warnings import picture_warning, rests_on_a_drawing
from hearthside.common.cancellation import cancellable
from hearthside.common.i18n import tr
from hearthside.documents.analysis.checking import SURE, Verdict, check_against_all
from hearthside.documents.analysis.claims import as_written, evidence_in, figures_in
from hearthside.documents.analysis.genres.threads import overtaken_in
from hearthside.documents.analysis.sentences import ends_a_sentence
from hearthside.domain.documents import Source
from hearthside.domain.encoders import EntailmentModel
from hearthside.domain.messages import Basis, Message, Sum
from hearthside.runtime.options import Author

_QUOTED_CHARACTERS = 4000
_MOST_CHECKED = 12
_MOST_QUOTES = 2
_MOST_WARNINGS = 3
# A small model's answer is shown if it surely follows from the text. From this likelihood on it is
# shown with a warning, if passages have these cosines to the answer and to the question.
_LIKELY, _NEAR_THE_ANSWER, _NEAR_THE_QUESTION = 0.3, 0.78, 0.7


class Review:
    """Turns what the model wrote for one message into the text to show, with its basis."""

    def __init__(
        self,
        retrieval: Retrieval,
        author: Author,
        question: Message,
        said: Iterable[str],
        sums: Sequence[Sum],
    ) -> None:
        """`said` is the user's recent messages. Like the sums, they are a source of figures."""
        self._retrieval = retrieval
        self._documents = retrieval.documents
        self._author = author
        lines = [each.line for each in sums]
        # A figure that is only asked about, as in "is it £500?", is no better for being repeated.
        self._given = " ".join([author.described, *lines])
        self._said = " ".join([*said, *lines, in_words(day_of(question))])
        shown = [(self._documents[number], run) for number, run in retrieval.runs]
        # A picture file counts even if it shares no word with the question.
        shown += [
            (each, each.text.everything)
            for each in self._documents
            if retrieval.is_whole and each.text.document.parts[0].location.is_picture
        ]
        self._shown = [source for each, run in shown if run for source in each.sources(run)]

    def draft(self, written: str) -> tuple[str, Basis | None]:
        """Gives what to show while the reply is being written."""
        if self._retrieval.intent == "general":
            return written, None
        basis = Basis(
            read_whole=self._retrieval.is_whole,
            warning=picture_warning(self._shown, self._documents),
            is_unchecked=True,
        )
        return wording.without_markers(written, is_finished=False), basis

    def has_said_enough(self, written: str) -> bool:
        """Tells whether the rest of a reply would never be shown."""
        if self._retrieval.letter:
            return is_signed_off(written)
        is_refusal = self._retrieval.intent == "question" and written.lstrip('" ').startswith(
            "Not stated"
        )
        return is_refusal or self._recites(written)

    def final(
        self, written: str, is_whole: bool, judge: Callable[[], EntailmentModel | None]
    ) -> tuple[str, Basis]:
        """Checks a reply, which may take a second or two. Unless `is_whole`, it was cut off."""
        retrieval = self._retrieval
        if retrieval.intent == "general":
            basis = Basis(
                read_whole=retrieval.is_whole, notes=(notes.NOT_FROM_THE_FILES,), found=False
            )
            return with_signature(written, self._author), basis
        text = wording.without_markers(written, is_finished=is_whole)
        if self._recites(text):
            return self._withheld(notes.ONLY_RECITED, self._nearest(), found=True)
        if retrieval.intent == "question":
            return self._answer(text, is_whole, judge())
        return self._work(text, is_whole)

    def not_found(self) -> tuple[str, Basis]:
        if rests_on_a_drawing(self._shown, self._documents):
            text, basis = self._withheld(notes.ONLY_WORDS, (), found=False)
            return text, replace(basis, warning="")
        nearest = self._nearest()
        return self._withheld(notes.not_found(self._documents, bool(nearest)), nearest, found=False)

    def _answer(
        self, text: str, is_whole: bool, judge: EntailmentModel | None
    ) -> tuple[str, Basis]:
        retrieval = self._retrieval
        statements = wording.statements_in(text)
        if not is_whole:
            statements = statements[:-1] + [s for s in statements[-1:] if ends_a_sentence(s)]
            if not statements:
                return text, replace(
                    self._basis((), found=bool(retrieval.matches)), is_unchecked=True
                )
        if not statements or wording.is_refusal(statements[0]):
            return self.not_found()
        # "£75 a day." says nothing that could be checked, but for its question.
        if len(statements) == 1 and len(statements[0].split()) < 4:
            statements = [f"{retrieval.question.rstrip('?？ ')}: {statements[0]}"]
        verdicts = [
            check_against_all(each, retrieval.finder, judge, self._given)
            for each in cancellable(statements[:_MOST_CHECKED])
            if not wording.is_refusal(each)
        ]
        believed = [each for each in verdicts if self._is_believed(each)]
        at_odds = [each for each in verdicts if self._is_at_odds(each)]
        if verdicts[0] in at_odds:
            quotes = (*self._quotes(at_odds[:1]), *self._nearest())
            return self._withheld(notes.AT_ODDS, quotes, found=True)
        is_in_kind = not retrieval.is_for_a_small_model or wording.answers_in_kind(
            retrieval.question, text
        )
        if not (believed and is_in_kind):
            return self.not_found()
        warnings = [self._doubt_about(each) for each in verdicts]
        if len(statements) > _MOST_CHECKED:
            warnings.insert(0, notes.partly_checked(_MOST_CHECKED))
        changed = self._later_words(believed)
        if changed:
            warnings.insert(0, notes.changed_since(changed[0].quote))
        basis = self._basis((*changed, *self._quotes(believed)), found=True)
        return text, replace(basis, warnings=_few(warnings))

    def _work(self, text: str, is_whole: bool) -> tuple[str, Basis]:
        """Checks the figures of a letter or a list, whose other words are the model's to choose."""
        retrieval = self._retrieval
        letter = retrieval.letter
        body = letter.body_of(text) if letter else text
        body = re.sub(r"(?m)^\W*\d{1,2}[.)] ", "", body)
        known = evidence_in(" ".join((*astuple(retrieval.document_context), self._said)), True)
        warnings = [letter.warning] if letter else []
        if missing := figures_in(body) - known:
            warnings.insert(0, notes.not_in_the_files(as_written(body, missing)))
        text = letter.framed(text) if letter and is_whole else text
        basis = replace(self._basis((), found=True), warnings=_few(warnings))
        return with_signature(text, self._author), replace(
            basis, is_letter=retrieval.intent == "letter"
        )

    def _is_believed(self, verdict: Verdict) -> bool:
        if verdict.entailment is None or not self._retrieval.is_for_a_small_model:
            return verdict.is_on_subject or verdict.similarity >= _NEAR_THE_ANSWER
        is_near = verdict.similarity >= _NEAR_THE_ANSWER and self._is_near_the_question
        return verdict.holds and verdict.entailment >= (_LIKELY if is_near else SURE)

    def _is_at_odds(self, verdict: Verdict) -> bool:
        """Tells whether the text speaks of the same thing, and says something else."""
        if verdict.entailment is None:
            return verdict.is_contradicted
        is_about_it = verdict.similarity >= _NEAR_THE_ANSWER and self._is_near_the_question
        is_garbled = verdict.unsourced and self._retrieval.is_for_a_small_model
        return bool(is_about_it and (verdict.is_contradicted or is_garbled))

    @property
    def _is_near_the_question(self) -> bool:
        return any(match.similarity >= _NEAR_THE_QUESTION for match in self._retrieval.matches)

    def _doubt_about(self, verdict: Verdict) -> str:
        if not verdict.holds:
            return verdict.reason
        is_unsure = verdict.entailment is not None and verdict.entailment < SURE
        return (
            notes.unconfirmed(verdict.opening)
            if is_unsure and self._retrieval.is_for_a_small_model
            else ""
        )

    def _recites(self, written: str) -> bool:
        retrieval = self._retrieval
        return wording.only_recites(
            written, retrieval.question, astuple(retrieval.document_context)
        )

    def _quotes(self, verdicts: Iterable[Verdict]) -> list[Source]:
        return [
            source
            for each in verdicts
            if each.sentences
            for source in self._documents[each.text].sources(each.sentences[:1])
        ]

    def _later_words(self, verdicts: Iterable[Verdict]) -> list[Source]:
        """Quotes the later messages that have changed what these statements rest on."""
        return [
            source
            for each in verdicts
            if (later := overtaken_in(self._documents[each.text].text).get(each.sentences[0]))
            for source in self._documents[each.text].sources([later])
        ]

    def _nearest(self) -> list[Source]:
        best = self._retrieval.matches[:_MOST_QUOTES]
        runs = [run for match in best for run in best_runs(self._documents, [match], 0)]
        return [source for number, run in runs for source in self._documents[number].sources(run)]

    def _withheld(self, text: str, quotes: Sequence[Source], found: bool) -> tuple[str, Basis]:
        return text, replace(self._basis(quotes, found), is_withheld=True)

    def _basis(self, quotes: Sequence[Source], found: bool) -> Basis:
        retrieval = self._retrieval
        closest = tuple(dict.fromkeys(quotes))[:_MOST_QUOTES]
        room = _QUOTED_CHARACTERS - sum(len(source.quote) + 1 for source in closest)
        runs = (
            retrieval.runs
            if retrieval.is_whole
            else best_runs(self._documents, retrieval.matches, room)
        )
        others: list[Source] = []
        for number, run in runs:
            for source in self._documents[number].sources(run):
                if len(source.quote) <= room and source not in closest:
                    others.append(source)
                    room -= len(source.quote) + 1
        return Basis(
            closest,
            tuple(others),
            retrieval.is_whole,
            notes.on_what_was_read(retrieval, found),
            picture_warning((*closest, *self._shown), self._documents),
            found=found,
            whole_s=0.0 if retrieval.is_whole else retrieval.whole_s,
            fits=retrieval.fits,
            names_files=len(self._documents) > 1,
        )


def _few(warnings: Iterable[str]) -> tuple[str, ...]:
    shown = list(dict.fromkeys(filter(None, warnings)))
    if more := len(shown[_MOST_WARNINGS:]):
        return (
            *shown[:_MOST_WARNINGS],
            tr("{n:,} more statement(s) could not be confirmed.", "", more),
        )
    return tuple(shown)
