"""Turns text into terms: the stemmed words by which sentences are compared and searched."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from Stemmer import Stemmer, algorithms  # type: ignore[import-not-found]

from hearthside.documents.analysis.stop_words import stop_words
from hearthside.documents.document import UNSPACED

# The scripts that are cut into character bigrams. Chinese, Japanese and Thai put no spaces between
# words, and Korean joins its particles to them.
_BIGRAM_SCRIPTS = f"{UNSPACED}\u0e01-\u0e4e\uac00-\ud7af"
# Devanagari is named because Python does not count its vowel signs as letters.
_WORD = re.compile(
    rf"([{_BIGRAM_SCRIPTS}]+)|([\u0900-\u0963]+|\d+(?:[.,]\d+)*|[^\W\d_{_BIGRAM_SCRIPTS}]+)"
)
# Snowball's algorithm for each language. A few that it lacks borrow that of a close relative.
_ALGORITHMS = {name.title(): name for name in algorithms()} | {
    "Bosnian": "serbian",
    "Croatian": "serbian",
    "Slovak": "czech",
    "Belarusian": "russian",
    "Bulgarian": "russian",
    "Ukrainian": "russian",
}


def split_words(text: str) -> Iterator[str]:
    """Yields the words and numbers of a text, in lower case.

    In a script with no spaces between words, each pair of adjacent characters counts as a word.
    """
    for run, word in _WORD.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            yield word
        else:
            yield from (run[at : at + 2] for at in range(max(1, len(run) - 1)))


@lru_cache(maxsize=2**16)
def stem(word: str, language: str | None) -> str:
    """Returns the Snowball stem of a lower-case word, by English rules if its language has none."""
    # A stemmer must not be shared between threads, and one without a cache is cheap to make.
    stemmer = Stemmer(_ALGORITHMS.get(language or "", "english"), maxCacheSize=0)
    # Some algorithms take a whole word for an ending.
    return sys.intern(stemmer.stemWord(word) or word)


class TermExtractor:
    """Extracts the terms of a text, with the stop words and the stemmer of one language."""

    def __init__(self, language: str | None) -> None:
        self._language = language
        self.stop_words = stop_words(language)

    def __call__(self, text: str) -> tuple[str, ...]:
        """Returns each term once, in order. Numbers lose their commas, so 1,200 matches 1200."""
        skipped, language = self.stop_words, self._language
        return tuple(
            dict.fromkeys(
                word.replace(",", "") if word[0].isdigit() else stem(word, language)
                for word in split_words(text)
                if word not in skipped and (len(word) > 1 or not "a" <= word <= "z")
            )
        )
