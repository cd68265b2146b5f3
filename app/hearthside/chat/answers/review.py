"""Checks a reply against the chat's files, and decides what is shown of it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, replace

from hearthside.chat.answers import notes, wording
from hearthside.chat.answers.belief import NEAR_THE_QUESTION, Belief
from hearthside.chat.answers.cautions import figures_left_out
from hearthside.chat.answers.letters import Letter, is_signed_off, with_signature
from hearthside.chat.answers.quoting import Quoting
from hearthside.chat.answers.retrieval import Retrieval
from hearthside.chat.answers.rivals import warnings_of_other_files
from hearthside.chat.calculator.dates import in_words
from hearthside.chat.model_history import day_of
from hearthside.chat.source_warnings import (
    picture_warning,
    rests_on_a_drawing,
)
from hearthside.common.cancellation import cancellable
from hearthside.common.i18n import tr
from hearthside.documents.analysis.checking import check_against_all
from hearthside.documents.analysis.claims import as_written, evidence_in, figures_in, names_in
from hearthside.documents.analysis.genres.clauses import names_a_missing_topic
from hearthside.documents.analysis.genres.genre import genre_of
from hearthside.documents.analysis.genres.threads import outdated_figures
from hearthside.documents.analysis.sentences import ends_a_sentence
from hearthside.domain.encoders import EntailmentModel
from hearthside.domain.messages import Basis, Message, Sum
from hearthside.runtime.options import Author

_MOST_CHECKED = 12
_MOST_WARNINGS = 3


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
        names = [each.name for each in self._documents] if retrieval.selection else []
        self._given = " ".join(
            [author.described, *lines, *(re.sub(r"[\W\d_]+", " ", e) for e in names)]
        )
        self._said = " ".join([*said, *lines, in_words(day_of(question))])
        self._belief, self._quoting = Belief(retrieval), Quoting(retrieval)

    def draft(self, written: str) -> tuple[str, Basis | None]:
        """Gives what to show while the reply is being written."""
        if self._retrieval.intent == "general":
            return written, None
        basis = Basis(
            read_whole=self._retrieval.is_whole,
            warning=picture_warning(self._quoting.shown, self._documents),
            is_unchecked=True,
        )
        return wording.without_markers(written, is_finished=False), basis

    def has_said_enough(self, written: str) -> bool:
        """Tells whether the rest of a reply would never be shown."""
        if letter := self._retrieval.letter:
            is_enough = self._retrieval.is_for_a_small_model and letter.is_long_enough(written)
            return is_enough or is_signed_off(written)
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
            return self._quoting.withheld(notes.ONLY_RECITED, self._quoting.nearest(), found=True)
        if retrieval.intent == "question":
            return self._answer(wording.without_a_quiz(text), is_whole, judge())
        return self._work(text, is_whole)

    def not_found(self) -> tuple[str, Basis]:
        if rests_on_a_drawing(self._quoting.shown, self._documents):
            text, basis = self._quoting.withheld(notes.ONLY_WORDS, (), found=False)
            return text, replace(basis, warning="", notes=())
        nearest, selection = self._quoting.nearest(), self._retrieval.selection
        if selection and selection.folders and not selection.is_named:
            # Something in a whole folder is always nearest.
            best = self._retrieval.matches[:1]
            is_far = any(0 < each.similarity < NEAR_THE_QUESTION for each in best)
            nearest = [] if is_far else nearest
        is_sure = not self._retrieval.is_for_a_small_model or self._asks_for_a_missing_clause
        said = notes.not_found(self._retrieval, bool(nearest), is_sure)
        text, basis = self._quoting.withheld(said, nearest, found=False)
        return text, replace(basis, offers_a_guess=True)

    def _answer(
        self, text: str, is_whole: bool, judge: EntailmentModel | None
    ) -> tuple[str, Basis]:
        retrieval = self._retrieval
        statements = wording.statements_in(text)
        if not is_whole:
            statements = statements[:-1] + [s for s in statements[-1:] if ends_a_sentence(s)]
            if not statements:
                return text, replace(
                    self._quoting.basis((), found=bool(retrieval.matches)), is_unchecked=True
                )
        is_absent = retrieval.is_for_a_small_model and self._asks_for_a_missing_clause
        if not statements or wording.is_refusal(statements[0]) or is_absent:
            return self.not_found()
        # "£75 a day." says nothing that could be checked, but for its question.
        if len(statements) == 1 and len(statements[0].split()) < 4:
            statements = [f"{retrieval.question.rstrip('?？ ')}: {statements[0]}"]
        verdicts = [
            check_against_all(each, retrieval.finder, judge, self._given)
            for each in cancellable(statements[:_MOST_CHECKED])
            if not wording.is_refusal(each)
        ]
        believed = [each for each in verdicts if self._belief.is_believed(each)]
        quotes = self._quoting.quotes(verdicts)
        quoted = " ".join(each.quote for each in quotes)
        if self._belief.guesses_the_speaker(verdicts):
            return self._quoting.withheld(
                notes.SPEAKER_UNKNOWN, (*quotes[:1], *self._quoting.nearest()), found=True
            )
        if retrieval.is_for_a_small_model and not wording.answers_in_kind(
            retrieval.question, text, quoted
        ):
            return self.not_found()
        changed = self._quoting.later_words(believed)
        if changed and retrieval.is_for_a_small_model:
            if self._retrieval.is_talk:
                return self._quoting.withheld(notes.TAKEN_BACK, (*quotes[:1], *changed), found=True)
            return self._quoting.withheld(notes.CHANGED, (changed[0], *quotes), found=True)
        if self._belief.is_at_odds(verdicts[0]):
            return self._quoting.withheld(
                notes.UNCONFIRMED, (*quotes[:1], *self._quoting.nearest()), found=True
            )
        if (
            self._retrieval.is_talk
            and believed
            and retrieval.is_for_a_small_model
            and self._belief.is_weak(believed[0])
        ):
            return self._quoting.withheld(
                notes.UNCONFIRMED, (*quotes[:1], *self._quoting.nearest()), found=True
            )
        if not believed and (
            self._belief.retells_the_best_passage(verdicts[0]) or self._has_the_clause
        ):
            return self._quoting.withheld(notes.UNCONFIRMED, self._quoting.nearest(), found=True)
        if not believed:
            return self.not_found()
        warnings = [self._belief.doubt_about(each) for each in verdicts]
        if len(statements) > _MOST_CHECKED:
            warnings.insert(0, notes.partly_checked(_MOST_CHECKED))
        if changed:
            warnings.insert(0, notes.changed_since(changed[0].quote))
        if rate := wording.rate_taken_for_a_total(retrieval.question, text, quoted):
            warnings.insert(0, notes.only_a_rate(rate))
        basis = self._quoting.basis((*changed[:1], *self._quoting.quotes(believed)), found=True)
        if retrieval.selection and believed[0].sentences:
            quoted_first = believed[0].text, believed[0].sentences[0]
            warnings[:0] = warnings_of_other_files(retrieval, *quoted_first)
        return text, replace(basis, warnings=_few(warnings))

    def _work(self, text: str, is_whole: bool) -> tuple[str, Basis]:
        """Checks the figures of a letter or a list, whose other words are the model's to choose."""
        retrieval = self._retrieval
        letter, warnings, body = retrieval.letter, [], text
        outdated = set().union(*(outdated_figures(each.text) for each in self._documents))
        outdated -= evidence_in(self._said)
        if letter and is_whole:
            body = Letter.body_of(text)
            if retrieval.is_for_a_small_model:
                context = retrieval.document_context
                given = f"{self._said} {context.passages} {context.opening * letter.is_reply}"
                body, added = letter.without_inventions(body, given, outdated)
                warnings.append(notes.added_by_the_model(added) if added else "")
            warnings.append(notes.EMPTY_LETTER * Letter.says_nothing(body))
            text = letter.framed(body)
        body = re.sub(r"(?m)^\W*\d{1,2}[.)] ", "", body)
        known = evidence_in(" ".join((*astuple(retrieval.document_context), self._said)), True)
        if missing := figures_in(body) - known:
            warnings.insert(0, notes.not_in_the_files(as_written(body, missing)))
        if letter:
            warnings += figures_left_out(retrieval.question, text)
        if changed := figures_in(body) & outdated:
            warnings.insert(0, notes.outdated(as_written(body, changed)))
        if self._retrieval.is_talk and names_in(body, self._documents[0].text.common_words):
            warnings.insert(0, notes.NAMES_MAY_BE_GUESSED)
        # A letter under a contract has to keep to the clause that it is about.
        basis = self._quoting.basis(
            self._quoting.nearest()[: bool(letter and not letter.is_reply)], found=True
        )
        return with_signature(text, self._author), replace(
            basis,
            warnings=_few([*warnings, letter.warning if letter else ""]),
            notes=(notes.READ_IT_FIRST, *basis.notes),
            is_letter=retrieval.intent == "letter",
        )

    @property
    def _has_the_clause(self) -> bool:
        """Tells whether the best match is the very clause that a usual question asks for."""
        retrieval = self._retrieval
        topic = retrieval.finder.usual_topic_of(retrieval.question)
        best = self._quoting.nearest()[:1]
        return bool(
            topic
            and topic.cue
            and best
            and re.search(topic.cue, " ".join(best[0].quote.casefold().split()))
        )

    @property
    def _asks_for_a_missing_clause(self) -> bool:
        texts = [each.text for each in self._documents]
        are_contracts = all(
            genre_of(each) == "contract" and each.language == "English" for each in texts
        )
        return are_contracts and names_a_missing_topic(self._retrieval.question, texts)

    def _recites(self, written: str) -> bool:
        retrieval = self._retrieval
        return wording.only_recites(
            written, retrieval.question, astuple(retrieval.document_context)
        )


def _few(warnings: Iterable[str]) -> tuple[str, ...]:
    shown = list(dict.fromkeys(filter(None, warnings)))
    if more := len(shown[_MOST_WARNINGS:]):
        return (
            *shown[:_MOST_WARNINGS],
            tr("{n:,} more statement(s) could not be confirmed.", "", more),
        )
    return tuple(shown)
