"""Chooses the passages that stand under a reply, or in place of one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hearthside.chat.answers import notes
from hearthside.chat.answers.passages import best_runs
from hearthside.chat.answers.retrieval import Retrieval
from hearthside.chat.answers.rivals import warnings_of_other_files
from hearthside.chat.source_warnings import (
    hearing_caution,
    hearing_warning,
    picture_warning,
)
from hearthside.documents.analysis.checking import Verdict
from hearthside.documents.analysis.genres.threads import changes_to, overtaken_in
from hearthside.documents.analysis.text import Text
from hearthside.domain.documents import Source
from hearthside.domain.messages import Basis

_QUOTED_CHARACTERS = 4000
_MOST_QUOTES = 2
# In talk a sentence says little, and its answer or its correction comes after it.
_FOLLOWING_IN_TALK, _MOST_QUOTES_OF_TALK = 3, 8


class Quoting:
    def __init__(self, retrieval: Retrieval) -> None:
        self._retrieval = retrieval
        self._documents = retrieval.documents
        shown = [(self._documents[number], run) for number, run in retrieval.runs]
        # A picture file counts even if it shares no word with the question.
        shown += [
            (each, each.text.everything)
            for each in self._documents
            if retrieval.is_whole and each.text.document.parts[0].location.is_picture
        ]
        self.shown = [source for each, run in shown if run for source in each.sources(run)]

    def quotes(self, verdicts: Iterable[Verdict]) -> list[Source]:
        return [
            source
            for each in verdicts
            if each.sentences
            for at in each.sentences[:_MOST_QUOTES]
            for source in self._documents[each.text].sources([at])
        ]

    def later_words(self, verdicts: Iterable[Verdict]) -> list[Source]:
        """Quotes the later messages that changed what these statements say, the nearest first."""
        return [
            source
            for each in verdicts
            for document in [self._documents[each.text]]
            for at in changes_to(each.statement, each.sentences[:_MOST_QUOTES], document.text)
            for source in document.sources([at])
        ]

    def nearest(self) -> list[Source]:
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

    def withheld(self, text: str, quotes: Sequence[Source], found: bool) -> tuple[str, Basis]:
        retrieval, warnings = self._retrieval, tuple[str, ...]()
        if retrieval.selection and quotes and retrieval.matches:
            # A passage that is shown alone is read as the answer.
            first = retrieval.matches[0]
            others = warnings_of_other_files(retrieval, first.text, first.passage[-1], False)
            warnings = tuple(others)
        if self._retrieval.is_talk:
            best = list(dict.fromkeys(quotes))[:_MOST_QUOTES_OF_TALK]
            quotes = sorted(best, key=lambda each: (each.file, each.part))
        return text, replace(self.basis(quotes, found), is_withheld=True, warnings=warnings)

    def basis(self, quotes: Sequence[Source], found: bool) -> Basis:
        retrieval = self._retrieval
        closest = tuple(dict.fromkeys(quotes))[
            : _MOST_QUOTES_OF_TALK if self._retrieval.is_talk else _MOST_QUOTES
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
            picture_warning((*closest, *self.shown), self._documents) or misheard,
            found=found,
            whole_s=retrieval.whole_s if has_more else 0.0,
            fits=retrieval.fits,
            names_files=len(self._documents) > 1,
        )


def _with_what_follows(text: Text, passage: range) -> list[int]:
    said = text.everything[passage.start : passage.stop + _FOLLOWING_IN_TALK]
    return sorted({*said, *(later for at in said for later in overtaken_in(text).get(at, ()))})
