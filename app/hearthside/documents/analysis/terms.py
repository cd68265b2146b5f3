"""A text as the terms by which it is compared with another."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from hearthside.documents.analysis.language import function_words
from hearthside.documents.document import UNSPACED

# Thai has no spaces between words either, and Korean joins its particles to them.
_PAIRED = f"{UNSPACED}\u0e01-\u0e4e\uac00-\ud7af"
# Hindi's vowel signs are not letters to Python.
_TOKEN = re.compile(rf"([{_PAIRED}]+)|([\u0900-\u0963]+|\d+(?:[.,]\d+)*|[^\W\d_{_PAIRED}]+)")
_ENDING = re.compile(r"(?<=\w{3})(ations?|ings?|ied|ies|ed|es|ly|(?<!s)s|e|y)$")
# Cutting a word short joins most of its forms in any language, at the cost of a few strangers.
_STEM_LETTERS = 6


def words_of(text: str) -> Iterator[str]:
    """In lower case. Where a script marks no word's end, each pair of characters is a word."""
    for run, word in _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            yield word
        else:
            yield from (run[at : at + 2] for at in range(max(1, len(run) - 1)))


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "")
    bare = _ENDING.sub("", word)
    if len(bare) > 3 and bare[-1] == bare[-2]:
        bare = bare[:-1]
    return sys.intern(bare[:_STEM_LETTERS])


class Terms:
    def __init__(self, language: str | None) -> None:
        self.function_words = function_words(language)

    def __call__(self, text: str) -> tuple[str, ...]:
        """Each one once, in order."""
        skipped = self.function_words
        return tuple(
            dict.fromkeys(
                stem(word)
                for word in words_of(text)
                if word not in skipped and (len(word) > 1 or not "a" <= word <= "z")
            )
        )
