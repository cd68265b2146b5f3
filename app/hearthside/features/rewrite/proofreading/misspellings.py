"""Mends the misspellings that a small model copies while proofreading.

Its token probabilities show where it nearly wrote the right word.
"""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from hearthside.domain.messages import Token
from hearthside.features.rewrite.proofreading.english import English
from hearthside.features.rewrite.proofreading.slips import sounds_alike

# A word in the dictionary is far more often right than one that is not.
_LEAST_CHANCE, _LEAST_CHANCE_IF_KNOWN = 0.01, 0.1
_SHORTEST_WORD = 4


def mend_misspellings(tokens: Sequence[Token], original: str, english: English | None) -> str:
    """Joins the tokens into text, replacing each miscopied word by a likely alternative."""
    copied = set(re.findall(r"\w+", original))
    return "".join(_mended(word, copied, english) for word in _words(tokens))


def _words(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for at, token in enumerate(tokens):
        if at and not (token.text[:1].isalpha() and tokens[at - 1].text[-1:].isalpha()):
            yield tokens[start:at]
            start = at
    yield tokens[start:]


def _mended(word: Sequence[Token], copied: set[str], english: English | None) -> str:
    typed = "".join(token.text for token in word)
    # A capital may begin a name.
    if typed[1:] not in copied or not re.fullmatch(rf" [a-z]{{{_SHORTEST_WORD},}}", typed):
        return typed
    # With no dictionary, a word that is one token is taken for a right one.
    is_known = english.knows(typed[1:]) if english else len(word) < 2
    begun = ""
    candidates = []
    for token in word:
        for rival, chance in token.rivals:
            meant = begun + rival
            # The alternative must not be just the word's start, nor the word with an ending added.
            is_other = not (typed.startswith(meant) or meant.startswith(typed))
            if not (is_other and meant[1:].isalpha() and meant.islower()):
                continue
            if is_known:
                if (
                    english
                    and chance >= _LEAST_CHANCE_IF_KNOWN
                    and sounds_alike(typed[1:], meant[1:])
                ):
                    candidates.append((chance, meant))
            elif chance >= _LEAST_CHANCE and OSA.distance(typed, meant) == 1:
                candidates.append((chance, meant))
        begun += token.text
    return max(candidates, default=(0.0, typed))[1]
