"""Checks a reply against the chat's files, and decides what is shown of it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, replace

from hearthside.chat.answers import notes, wording
from hearthside.chat.answers.cautions import figures_left_out
from hearthside.chat.answers.letters import Letter, is_signed_off, with_signature
from hearthside.chat.answers.passages import best_runs
from hearthside.chat.answers.retrieval import Retrieval
from hearthside.chat.answers.rivals import warnings_of_other_files
from hearthside.chat.calculator.dates import in_words
from hearthside.chat.model_history import day_of
from hearthside.chat.source_warnings import (
    hearing_caution,
    hearing_warning,
    picture_warning,
    rests_on_a_drawing,
)
from hearthside.common.cancellation import cancellable
from hearthside.common.i18n import tr
from hearthside.documents.analysis.checking import SURE, Verdict, check_against_all
from hearthside.documents.analysis.claims import as_written, evidence_in, figures_in, names_in
from hearthside.documents.analysis.genres.clauses import names_a_missing_topic
from hearthside.documents.analysis.genres.genre import genre_of
from hearthside.documents.analysis.genres.threads import changes_to, outdated_figures, overtaken_in
from hearthside.documents.analysis.genres.voices import answers_who, guesses_the_speaker
from hearthside.documents.analysis.sentences import ends_a_sentence
from hearthside.documents.analysis.text import Text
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
# An answer retells a passage if it has this cosine to it and this many of its terms, and the
# passage has that cosine to the question.
_RETOLD, _RETOLD_TERMS, _ON_THE_QUESTION = 0.75, 3, 0.66
# An answer must rest on one of this many best matches. A follow-up's words hardly hold a model to
# its subject, so that has fewer.
_RELEVANT_MATCHES, _RELEVANT_TO_A_FOLLOW_UP = 8, 2
_BEYOND_DOUBT = 0.9
# In talk a sentence says little, and its answer or its correction comes after it.
_RELEVANT_IN_TALK, _FOLLOWING_IN_TALK, _MOST_QUOTES_OF_TALK = 3, 3, 8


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
            return self._withheld(notes.ONLY_RECITED, self._nearest(), found=True)
        if retrieval.intent == "question":
            return self._answer(wording.without_a_quiz(text), is_whole, judge())
        return self._work(text, is_whole)

    def not_found(self) -> tuple[str, Basis]:
        if rests_on_a_drawing(self._shown, self._documents):
            text, basis = self._withheld(notes.ONLY_WORDS, (), found=False)
            return text, replace(basis, warning="", notes=())
        nearest, selection = self._nearest(), self._retrieval.selection
        if selection and selection.folders and not selection.is_named:
            # Something in a whole folder is always nearest.
            best = self._retrieval.matches[:1]
            is_far = any(0 < each.similarity < _NEAR_THE_QUESTION for each in best)
            nearest = [] if is_far else nearest
        is_sure = not self._retrieval.is_for_a_small_model or self._asks_for_a_missing_clause
        said = notes.not_found(self._retrieval, bool(nearest), is_sure)
        text, basis = self._withheld(said, nearest, found=False)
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
                    self._basis((), found=bool(retrieval.matches)), is_unchecked=True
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
        believed = [each for each in verdicts if self._is_believed(each)]
        quotes = self._quotes(verdicts)
        quoted = " ".join(each.quote for each in quotes)
        if self._guesses_the_speaker(verdicts):
            return self._withheld(
                notes.SPEAKER_UNKNOWN, (*quotes[:1], *self._nearest()), found=True
            )
        if retrieval.is_for_a_small_model and not wording.answers_in_kind(
            retrieval.question, text, quoted
        ):
            return self.not_found()
        changed = self._later_words(believed)
        if changed and retrieval.is_for_a_small_model:
            if self._is_talk:
                return self._withheld(notes.TAKEN_BACK, (*quotes[:1], *changed), found=True)
            return self._withheld(notes.CHANGED, (changed[0], *quotes), found=True)
        if self._is_at_odds(verdicts[0]):
            return self._withheld(notes.UNCONFIRMED, (*quotes[:1], *self._nearest()), found=True)
        if (
            self._is_talk
            and believed
            and retrieval.is_for_a_small_model
            and self._is_weak(believed[0])
        ):
            return self._withheld(notes.UNCONFIRMED, (*quotes[:1], *self._nearest()), found=True)
        if not believed and (self._retells_the_best_passage(verdicts[0]) or self._has_the_clause):
            return self._withheld(notes.UNCONFIRMED, self._nearest(), found=True)
        if not believed:
            return self.not_found()
        warnings = [self._doubt_about(each) for each in verdicts]
        if len(statements) > _MOST_CHECKED:
            warnings.insert(0, notes.partly_checked(_MOST_CHECKED))
        if changed:
            warnings.insert(0, notes.changed_since(changed[0].quote))
        if rate := wording.rate_taken_for_a_total(retrieval.question, text, quoted):
            warnings.insert(0, notes.only_a_rate(rate))
        basis = self._basis((*changed[:1], *self._quotes(believed)), found=True)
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
        if self._is_talk and names_in(body, self._documents[0].text.common_words):
            warnings.insert(0, notes.NAMES_MAY_BE_GUESSED)
        # A letter under a contract has to keep to the clause that it is about.
        basis = self._basis(self._nearest()[: bool(letter and not letter.is_reply)], found=True)
        return with_signature(text, self._author), replace(
            basis,
            warnings=_few([*warnings, letter.warning if letter else ""]),
            notes=(notes.READ_IT_FIRST, *basis.notes),
            is_letter=retrieval.intent == "letter",
        )

    @property
    def _is_talk(self) -> bool:
        return all(each.text.is_recording for each in self._documents)

    def _guesses_the_speaker(self, verdicts: Iterable[Verdict]) -> bool:
        return any(
            guesses_the_speaker(text, each.statement, each.sentences)
            or not answers_who(text, self._retrieval.question, each.statement, each.sentences)
            for each in verdicts
            for text in [self._documents[each.text].text]
            if each.sentences
        )

    def _is_weak(self, verdict: Verdict) -> bool:
        """Tells whether an answer joins separate remarks, or only repeats its question."""
        question, terms_of = self._retrieval.question, self._documents[verdict.text].text.terms_of
        adds_nothing = set(terms_of(verdict.statement)) <= set(terms_of(question))
        is_open = re.match(r"(?i)\W*(?:wh|how)", question)
        return bool(verdict.is_pieced_together or (is_open and adds_nothing))

    def _is_believed(self, verdict: Verdict) -> bool:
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
                verdict, _RELEVANT_IN_TALK if self._is_talk else _RELEVANT_MATCHES
            )
        return verdict.holds and is_likely and is_relevant

    def _retells_the_best_passage(self, verdict: Verdict) -> bool:
        """Tells whether an answer, right or wrong, is made of the passage that the search found."""
        if not (self._is_among_best(verdict, 1) and verdict.similarity >= _RETOLD):
            return False
        best, text = self._retrieval.matches[0], self._documents[verdict.text].text
        told = set(text.terms_of(verdict.statement)) - set(text.terms_of(self._retrieval.question))
        taken = told.intersection(term for at in best.passage for term in text.terms[at])
        return len(taken) >= _RETOLD_TERMS and best.similarity >= _ON_THE_QUESTION

    @property
    def _has_the_clause(self) -> bool:
        """Tells whether the best match is the very clause that a usual question asks for."""
        retrieval = self._retrieval
        topic = retrieval.finder.usual_topic_of(retrieval.question)
        best = self._nearest()[:1]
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

    def _is_among_best(self, verdict: Verdict, count: int, slack: int = 1) -> bool:
        """Tells whether a statement rests on, or beside, one of the question's best matches."""
        return any(
            match.text == verdict.text
            and match.passage.start - slack <= at < match.passage.stop + slack
            for match in self._retrieval.matches[:count]
            for at in verdict.sentences
        )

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
        if verdict.entailment is None or not self._retrieval.is_for_a_small_model:
            return ""
        if verdict.entailment < SURE:
            return notes.unconfirmed(verdict.opening)
        return notes.pieced_together(verdict.opening) if verdict.is_pieced_together else ""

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
            for at in each.sentences[:_MOST_QUOTES]
            for source in self._documents[each.text].sources([at])
        ]

    def _later_words(self, verdicts: Iterable[Verdict]) -> list[Source]:
        """Quotes the later messages that changed what these statements say, the nearest first."""
        return [
            source
            for each in verdicts
            for document in [self._documents[each.text]]
            for at in changes_to(each.statement, each.sentences[:_MOST_QUOTES], document.text)
            for source in document.sources([at])
        ]

    def _nearest(self) -> list[Source]:
        quotes: list[Source] = []
        for match in self._retrieval.matches[:_MOST_QUOTES]:
            [(number, run)] = best_runs(self._documents, [match], 0)
            document = self._documents[number]
            if document.text.is_recording:
                quotes += document.sources(_with_what_follows(document.text, match.passage))
                continue
            # The citation gives the heading.
            is_headed = run[1:] and document.text.sentences[run[0]].shape == "line"
            quotes += document.sources(run[1:] if is_headed else run)
        return quotes

    def _withheld(self, text: str, quotes: Sequence[Source], found: bool) -> tuple[str, Basis]:
        retrieval, warnings = self._retrieval, tuple[str, ...]()
        if retrieval.selection and quotes and retrieval.matches:
            # A passage that is shown alone is read as the answer.
            first = retrieval.matches[0]
            others = warnings_of_other_files(retrieval, first.text, first.passage[-1], False)
            warnings = tuple(others)
        if self._is_talk:
            best = list(dict.fromkeys(quotes))[:_MOST_QUOTES_OF_TALK]
            quotes = sorted(best, key=lambda each: (each.file, each.part))
        return text, replace(self._basis(quotes, found), is_withheld=True, warnings=warnings)

    def _basis(self, quotes: Sequence[Source], found: bool) -> Basis:
        retrieval = self._retrieval
        closest = tuple(dict.fromkeys(quotes))[
            : _MOST_QUOTES_OF_TALK if self._is_talk else _MOST_QUOTES
        ]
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
        # "All of it" would be taken for the whole folder.
        is_a_sample = retrieval.selection and retrieval.selection.folders and self._documents[1:]
        has_more = not (retrieval.is_whole or is_a_sample)
        misheard = hearing_warning(closest, self._documents)
        caution = "" if misheard else hearing_caution(closest, self._documents)
        return Basis(
            closest,
            tuple(others),
            retrieval.is_whole,
            (*filter(None, [caution]), *notes.on_what_was_read(retrieval, found)),
            picture_warning((*closest, *self._shown), self._documents) or misheard,
            found=found,
            whole_s=retrieval.whole_s if has_more else 0.0,
            fits=retrieval.fits,
            names_files=len(self._documents) > 1,
        )


def _with_what_follows(text: Text, passage: range) -> list[int]:
    said = text.everything[passage.start : passage.stop + _FOLLOWING_IN_TALK]
    return sorted({*said, *(later for at in said for later in overtaken_in(text).get(at, ()))})


def _few(warnings: Iterable[str]) -> tuple[str, ...]:
    shown = list(dict.fromkeys(filter(None, warnings)))
    if more := len(shown[_MOST_WARNINGS:]):
        return (
            *shown[:_MOST_WARNINGS],
            tr("{n:,} more statement(s) could not be confirmed.", "", more),
        )
    return tuple(shown)
