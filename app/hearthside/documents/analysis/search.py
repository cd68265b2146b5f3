"""Finding the passages that bear on a question, with SQLite's FTS5."""

import sqlite3
import threading
from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.documents.analysis.terms import words_of
from hearthside.documents.analysis.text import Text

# Words before and after a sentence that count as its surroundings.
_AROUND_WORDS = 45
# A word in the sentence itself, against one around it.
_OWN_WEIGHT = 2.5
_MOST_WORDS = 64


@dataclass(frozen=True)
class Hit:
    # Which of the index's texts, and which of its sentences.
    text: int
    sentence: int


class PassageIndex:
    """In memory: it is quick to build, and leaves nothing on disk to erase. For any thread."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self._texts = texts
        self._hits = [
            Hit(number, at) for number, text in enumerate(texts) for at in text.everything
        ]
        self._lock = threading.Lock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._connection.execute(
            "CREATE VIRTUAL TABLE passages USING fts5(own, around, name, content='',"
            " tokenize=\"porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'\")"
        )
        for text in texts:
            # FTS5 would take a whole Chinese sentence for one word; it is given pairs instead.
            words = [" ".join(words_of(sentence.text)) for sentence in text.sentences]
            name = " ".join(words_of(text.document.name.rpartition(".")[0]))
            self._connection.executemany(
                "INSERT INTO passages VALUES (?, ?, ?)",
                (
                    (words[at], " ".join(words[n] for n in around(text, at) if n != at), name)
                    for at in text.everything
                ),
            )

    def __del__(self) -> None:
        self._connection.close()

    def subject_of(self, question: str) -> list[str]:
        """The question's words that are worth looking for."""
        skipped = frozenset[str]().union(*(text.terms_of.function_words for text in self._texts))
        words = (word for word in words_of(question) if word not in skipped)
        return list(
            dict.fromkeys(word for word in words if len(word) > 1 or not "a" <= word <= "z")
        )

    def search(self, question: str, most: int) -> list[Hit]:
        """The best first."""
        # Quoted, so that no word is an operator. None of them can hold a quotation mark.
        query = " OR ".join(f'"{word}"' for word in self.subject_of(question)[:_MOST_WORDS])
        if not query:
            return []
        with self._lock:
            rows = self._connection.execute(
                "SELECT rowid FROM passages(?) ORDER BY bm25(passages, ?, 1, 1) LIMIT ?",
                (query, _OWN_WEIGHT, most),
            ).fetchall()
        return [self._hits[number - 1] for (number,) in rows]


def around(text: Text, at: int, words: int = _AROUND_WORDS) -> range:
    """A sentence with its neighbours, up to about `words` on each side."""
    start, end, before, after = at, at + 1, 0, 0
    while start > 0 and before + text.words[start - 1] / 2 < words:
        start -= 1
        before += text.words[start] + 1
    while end < len(text.words) and after + text.words[end] / 2 < words:
        after += text.words[end] + 1
        end += 1
    return range(start, end)
