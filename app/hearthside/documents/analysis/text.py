"""Prepares a document for summarizing and searching."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.sentences import LABEL, Excerpt, split_sentences
from hearthside.documents.analysis.spelling_out import (
    has_named_columns,
    labelled_row,
    ticks_in_words,
)
from hearthside.documents.analysis.terms import TermExtractor
from hearthside.documents.document import Document, count_words
from hearthside.documents.outline import TICKED
from hearthside.documents.tables import Line, tables_of
from hearthside.domain.locations import Utterance

# Indexes into `Text.sentences`, in order.
Passage = Sequence[int]
Finding = TypeVar("Finding")

# The most text that a chat takes from one file. It is more than 2,000 full pages hold.
MOST_CHARACTERS = 10_000_000

_SAMPLED_SENTENCES, _SAMPLED_ROWS = 300, 50
_DIGIT = re.compile(r"\d")
_LOWER_CASE_WORD = re.compile(r"\b[a-zà-ÿ]{2,}\b")


def estimate_tokens(text: str) -> int:
    """Estimates a text's token count without a tokenizer. Digits and non-ASCII text cost more."""
    extra_bytes = len(text.encode(errors="replace")) - len(text)
    return math.ceil(len(text) / 4.6 + len(_DIGIT.findall(text)) * 0.9 + extra_bytes * 0.35)


class _TableRow(NamedTuple):
    header: Passage
    # The columns' names. It is empty if the row is better left as it stands.
    names: Sequence[str]
    line: Line

    @property
    def labelled(self) -> str:
        return f"{labelled_row(self.names, self.line.cells)} {self.line.remarks}".rstrip()


class Text:
    """Holds a document's sentences, with its language and each sentence's terms and size.

    `terms`, `words` and `tokens` have one entry for each sentence. Nothing changes after
    construction, so threads may share it.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.sentences = split_sentences(document.parts)
        sample = self.sentences[:: len(self.sentences) // _SAMPLED_SENTENCES + 1]
        self.language = language_of(" ".join(sentence.text for sentence in sample))
        self.terms_of = TermExtractor(self.language)
        self.terms = [self.terms_of(each.text) for each in cancellable(self.sentences)]
        self.words = [count_words(each.text) for each in cancellable(self.sentences)]
        self.total_words = document.words
        self.tokens = [estimate_tokens(each.text) for each in cancellable(self.sentences)]
        # Document frequencies: how many sentences have each term.
        self.counts = Counter(term for terms in cancellable(self.terms) for term in terms)

    @property
    def everything(self) -> range:
        """Returns the passage that is the whole text."""
        return range(len(self.sentences))

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Returns the words that are no names: stop words, and those in lower case somewhere."""
        texts = (part.text for part in self.document.parts)
        found = (word for text in texts for word in _LOWER_CASE_WORD.findall(text))
        return self.terms_of.stop_words.union(found)

    @property
    def is_recording(self) -> bool:
        """Tells whether Hearthside transcribed it, in which case no speaker is known."""
        return any(isinstance(part.location, Utterance) for part in self.document.parts[:1])

    @cached_property
    def is_transcript(self) -> bool:
        """Tells whether it is a recording, or most paragraphs open with a recurring speaker."""
        if self.is_recording:
            return True
        openings = [each.text for each in self.sentences if each.opens_paragraph]
        speakers = Counter(found[0] for text in openings if (found := LABEL.match(text)))
        return sum(count for count in speakers.values() if count > 2) > len(openings) * 0.6

    @cached_property
    def is_story(self) -> bool:
        """Tells whether the text is fiction, by how many paragraphs open with quoted speech."""
        openings = [each.text[0] for each in self.sentences if each.opens_paragraph]
        return sum(mark in '"“„«「' for mark in openings) > max(5, len(openings) * 0.2)

    @cached_property
    def speaker_terms(self) -> frozenset[str]:
        """Returns the terms in a transcript's speaker names, which are frequent but no topic."""
        labels = (LABEL.match(each.text) for each in self.sentences if each.opens_paragraph)
        names = {found[0] for found in labels if found} if self.is_transcript else set()
        return frozenset(() if self.is_recording else self.terms_of(" ".join(names)))

    @cached_property
    def _has_ticks(self) -> bool:
        """Tells whether any box is ticked. If none is, the boxes may be only bullets."""
        return any(TICKED in part.text for part in self.document.parts)

    @cached_property
    def _table_rows(self) -> dict[int, _TableRow]:
        """Maps each sentence in a table to its row."""
        starts = [sentence.excerpts[0][:2] for sentence in self.sentences]

        def between(first: Line, last: Line) -> range:
            end = (last.part, last.start + len(last.text))
            return range(bisect_left(starts, first[:2]), bisect_left(starts, end))

        rows: dict[int, _TableRow] = {}
        for table in tables_of(self.document.parts):
            if not (top := table.header_lines):
                continue
            header, repeated = between(top[0], top[-1]), {line.text for line in top}
            body = [line for line in cancellable(table.lines()) if line > top[0]]
            sample = [line.cells for line in body[len(top) - 1 :][:_SAMPLED_ROWS]]
            names = table.header if has_named_columns(table.header, sample) else []
            for line in cancellable(body):
                own = between(line, line)
                is_whole = len(own) == 1 and line.text not in repeated
                rows |= dict.fromkeys(own, _TableRow(header, names if is_whole else [], line))
        return rows

    def with_table_headers(self, passage: Passage) -> list[int]:
        """Adds each table's header to a passage: without it, a figure has no meaning."""
        rows = self._table_rows
        return sorted(
            {*passage, *(each for at in passage if at in rows for each in rows[at].header)}
        )

    def idf(self, term: str) -> float:
        """Returns a term's inverse document frequency, with each sentence as a document."""
        return math.log(1 + len(self.sentences) / (1 + self.counts[term]))

    def words_in(self, passage: Iterable[int]) -> int:
        return sum(self.words[at] for at in passage)

    def tokens_in(self, passage: Iterable[int]) -> int:
        return sum(self.tokens[at] for at in passage)

    def wording(self, passage: Passage, labels_cells: bool = False) -> str:
        """Returns a passage's text for a prompt, with a new line at each paragraph and gap.

        With `labels_cells`, a row's cells follow their columns' names, at twice the tokens.
        """
        rows = self._table_rows if labels_cells else {}
        labelled = {at: rows[at].labelled for at in passage if at in rows and rows[at].names}
        named = {*labelled, *(each for at in labelled for each in rows[at].header)}
        plain = self.with_table_headers([at for at in passage if at not in named])
        pieces, previous = [], -2
        for at in sorted({*plain, *labelled}):
            sentence = self.sentences[at]
            pieces += ["\n" if sentence.opens_paragraph or at != previous + 1 else " "]
            words = ticks_in_words(sentence.text) if self._has_ticks else sentence.text
            pieces += [labelled.get(at, words)]
            previous = at
        return "".join(pieces[1:])

    def excerpts(self, passage: Iterable[int]) -> list[Excerpt]:
        """Returns where a passage is in the document, with adjacent spans joined."""
        joined: list[Excerpt] = []
        for excerpt in sorted(each for at in set(passage) for each in self.sentences[at].excerpts):
            last = joined[-1] if joined else None
            text = self.document.parts[excerpt.part].text
            if last and last.part == excerpt.part and not text[last.end : excerpt.start].strip():
                joined[-1] = last._replace(end=excerpt.end)
            else:
                joined.append(excerpt)
        return joined


def once_for_each_text(analyze: Callable[[Text], Finding]) -> Callable[[Text], Finding]:
    """Caches a finding for as long as its text is in memory. It must not refer to the text."""
    findings: WeakKeyDictionary[Text, Finding] = WeakKeyDictionary()

    @wraps(analyze)
    def cached(text: Text) -> Finding:
        if text not in findings:
            findings[text] = analyze(text)
        return findings[text]

    return cached
