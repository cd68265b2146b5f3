"""Mends the misspellings that a small model copies while proofreading.

Its token probabilities show where it nearly wrote the right word.
"""

import re
from collections.abc import Iterator, Sequence

from hearthside.domain.messages import Token

_LEAST_CHANCE = 0.01
_SHORTEST_WORD = 4


def mend_misspellings(tokens: Sequence[Token]) -> str:
    """Joins the tokens into text, replacing each misspelt word by a likely alternative."""
    return "".join(map(_mended, _words(tokens)))


def is_one_edit_apart(typed: str, meant: str) -> bool:
    """Says whether two words differ by one edit.

    An edit is one letter added, dropped or changed, or two neighbours swapped.
    """
    at = next((at for at, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(meant)) == 1
    typed = typed[at:]
    meant = meant[at:]
    swapped = typed[1:2] + typed[0] + typed[2:]
    return meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:])


def _words(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for at, token in enumerate(tokens):
        if at and not (token.text[:1].isalpha() and tokens[at - 1].text[-1:].isalpha()):
            yield tokens[start:at]
            start = at
    yield tokens[start:]


def _mended(word: Sequence[Token]) -> str:
    typed = "".join(token.text for token in word)
    # A word that is one token is a common one, and a capital may begin a name.
    if len(word) < 2 or not re.fullmatch(rf" [a-z]{{{_SHORTEST_WORD},}}", typed):
        return typed
    begun = ""
    candidates = []
    for token in word:
        for rival, chance in token.rivals:
            meant = begun + rival
            # The alternative must not be just the word's start, nor the word with an ending added.
            is_other = not (typed.startswith(meant) or meant.startswith(typed))
            if (
                is_other
                and meant[1:].isalpha()
                and meant.islower()
                and is_one_edit_apart(typed, meant)
            ):
                candidates.append((chance, meant))
        begun += token.text
    chance, meant = max(candidates, default=(0.0, typed))
    return meant if chance >= _LEAST_CHANCE else typed
