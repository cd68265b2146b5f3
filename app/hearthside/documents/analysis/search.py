"""Finds the passages that are relevant to a question, with SQLite's full-text search (FTS5)."""

import re
import sqlite3
import threading
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from hearthside.common.cancellation import check_cancelled
from hearthside.documents.analysis.terms import split_words, stem
from hearthside.documents.analysis.text import Text

# How many words on each side of a sentence are indexed with it.
_AROUND_WORDS = 45
# The weight of a word in the sentence itself; a word around it weighs 1.
_OWN_WEIGHT = 2.5
_MAX_QUERY_WORDS = 64
_SENTENCES_AT_ONCE = 500
_ACCENT = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Hit:
    """Locates a sentence that was found: the index of its text, and its index in that text."""

    text: int
    sentence: int


class PassageIndex:
    """Searches the sentences of some texts by keyword, ranked with BM25.

    The index is in memory, and so leaves nothing on disk to erase. Any thread may use it.
    """

    def __init__(self, texts: Sequence[Text]) -> None:
        self.texts = texts
        # The row number, less one, of each text's first sentence.
        self._offsets = list(accumulate((len(text.sentences) for text in texts), initial=0))
        self._rows_indexed = 0
        self._lock = threading.Lock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._connection.execute(
            "CREATE VIRTUAL TABLE passages USING fts5(own, around, name, content='',"
            " tokenize=\"unicode61 remove_diacritics 2 categories 'L* N* Co M*'\")"
        )

    def __del__(self) -> None:
        self._connection.close()

    def build(self) -> None:
        """Indexes the sentences. If it is cancelled, the next call goes on from there."""
        while self._rows_indexed < self._offsets[-1]:
            check_cancelled()
            with self._lock:
                self._index_more()

    def _index_more(self) -> None:
        if self._rows_indexed == self._offsets[-1]:
            return  # Another thread has finished it.
        first = self._hit(self._rows_indexed)
        text = self.texts[first.text]
        chunk = text.everything[first.sentence : first.sentence + _SENTENCES_AT_ONCE]
        spans = {at: around(text, at) for at in chunk}
        needed = {n for span in spans.values() for n in span}
        words = {n: _indexed(text.sentences[n].text, text.language) for n in needed}
        name = _indexed(text.document.name.rpartition(".")[0], text.language)
        self._connection.executemany(
            "INSERT INTO passages VALUES (?, ?, ?)",
            [(words[at], " ".join(words[n] for n in spans[at] if n != at), name) for at in chunk],
        )
        self._rows_indexed += len(chunk)

    def _hit(self, row: int) -> Hit:
        text = bisect_right(self._offsets, row) - 1
        return Hit(text, row - self._offsets[text])

    def subject_of(self, question: str) -> list[str]:
        """Returns the question's keywords: each word once, without the stop words."""
        skipped = frozenset[str]().union(*(text.terms_of.stop_words for text in self.texts))
        words = (word for word in split_words(question) if word not in skipped)
        return list(
            dict.fromkeys(word for word in words if len(word) > 1 or not "a" <= word <= "z")
        )

    def search(self, question: str, most: int) -> list[Hit]:
        """Returns up to `most` sentences that match the question, the best first."""
        languages = dict.fromkeys(text.language for text in self.texts)
        stems = dict.fromkeys(
            each
            for word in self.subject_of(question)[:_MAX_QUERY_WORDS]
            for language in languages
            for each in _stems(word, language)
        )
        # Quoted, so that no word is an operator. None of them can hold a quotation mark.
        query = " OR ".join(f'"{each}"' for each in stems)
        if not query:
            return []
        self.build()
        with self._lock:
            rows = self._connection.execute(
                "SELECT rowid FROM passages(?) ORDER BY bm25(passages, ?, 1, 1) LIMIT ?",
                (query, _OWN_WEIGHT, most),
            ).fetchall()
        return [self._hit(number - 1) for (number,) in rows]


def around(text: Text, at: int, words: int = _AROUND_WORDS) -> range:
    """Returns a sentence with its neighbours, up to about `words` words on each side."""
    start, end, before, after = at, at + 1, 0, 0
    while start > 0 and before + text.words[start - 1] / 2 < words:
        start -= 1
        before += text.words[start] + 1
    while end < len(text.words) and after + text.words[end] / 2 < words:
        after += text.words[end] + 1
        end += 1
    return range(start, end)


def _indexed(text: str, language: str | None) -> str:
    """Returns a text as stems with spaces between them.

    FTS5 itself stems only English, and takes a whole Chinese sentence for one word.
    """
    return " ".join(each for word in split_words(text) for each in _stems(word, language))


@lru_cache(maxsize=2**16)
def _stems(word: str, language: str | None) -> tuple[str, ...]:
    """Returns a word's stem, and also its stem when typed without accents if that differs."""
    stems = (_without_accents(stem(word, language)), stem(_without_accents(word), language))
    return tuple(dict.fromkeys(stems))


def _without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))
