"""Guessing a reply's next tokens from earlier text, so that one pass can check several.

A guess is never taken on trust. The sampler chooses after each guessed token just as it would
have, and the guess holds only as far as the two agree; so the output's distribution is the same.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

# A guess is judged by how many tokens before it match, and these are the chances that its first
# token is right, until the model has shown otherwise.
_USUAL_CHANCE = {1: 0.1, 2: 0.3, 3: 0.45, 5: 0.65, 9: 0.8, 16: 0.9}
_USUAL_RESUMED_CHANCE = 0.5
_USUAL_WEIGHT, _FADING = 4.0, 0.985
_LONGEST_MATCH = max(_USUAL_CHANCE)
_KINDS = [max(kind for kind in _USUAL_CHANCE if kind <= max(1, n)) for n in range(17)]
# A text that is being copied with changes goes on within this many tokens of where it left off.
_RESUMES_WITHIN, _WAS_COPYING = 12, 4
# The last real token and its draft.
_BATCH_ROWS = (2, 4, 8, 12, 16, 24, 32)
# A draft must promise this much more than plain decoding.
_MARGIN = 1.05


@dataclass(frozen=True)
class Guess:
    tokens: Sequence[int]
    # Where they were found, and how many tokens before that match.
    source: int
    matched: int
    resumes: bool


class Record:
    """How often recent guesses of each kind were right, drafted or not."""

    def __init__(self) -> None:
        self._counts = {
            (kind, resumes): (0.0, 0.0) for kind in _USUAL_CHANCE for resumes in (False, True)
        }

    def chance(self, matched: int, resumes: bool) -> float:
        kind = _KINDS[min(matched, _LONGEST_MATCH)]
        usual = max(_USUAL_CHANCE[kind], _USUAL_RESUMED_CHANCE * resumes)
        right, tried = self._counts[kind, resumes]
        return (right + usual * _USUAL_WEIGHT) / (tried + _USUAL_WEIGHT)

    def note(self, matched: int, resumes: bool, was_right: bool) -> None:
        key = (_KINDS[min(matched, _LONGEST_MATCH)], resumes)
        right, tried = self._counts[key]
        self._counts[key] = (right * _FADING + was_right, tried * _FADING + 1)


class Drafter:
    """For one reply. Each `draft` is followed by `extend`, with what the model really wrote."""

    def __init__(self, prompt: Sequence[int], record: Record) -> None:
        # A letter for each token, since searching a string is quick and needs no index.
        self._text = "".join(map(chr, prompt))
        self._record = record
        self._guess: Guess | None = None
        # Where the text that is being copied was left.
        self._place: int | None = None

    def draft(self, most: int, seconds: Callable[[int], float]) -> Sequence[int]:
        """As many tokens as give the most for the time; `seconds` is for a batch of some rows."""
        guess = self._guess = self._look_up() if most else None
        if guess is None:
            return ()
        best, best_rate = 0, _MARGIN / seconds(1)
        expected = all_right = 1.0
        available = min(most, len(guess.tokens))
        for length in range(1, available + 1):
            all_right *= self._record.chance(guess.matched + length - 1, guess.resumes)
            expected += all_right
            if length + 1 in _BATCH_ROWS or length == available:
                if (rate := expected / seconds(length + 1)) > best_rate:
                    best, best_rate = length, rate
                elif all_right < 0.2:
                    break
        return guess.tokens[:best]

    def extend(self, written: Sequence[int]) -> None:
        self._text += "".join(map(chr, written))
        guess, self._guess = self._guess, None
        if guess is None:
            return
        right = 0
        for guessed, real in zip(guess.tokens, written, strict=False):
            self._record.note(guess.matched + right, guess.resumes, guessed == real)
            if guessed != real:
                break
            right += 1
        if guess.resumes or guess.matched + right >= _WAS_COPYING:
            self._place = guess.source + right if right or guess.matched > 1 else self._place

    def _look_up(self) -> Guess | None:
        found = self._search(0, len(self._text) - 1, str.rfind)
        resumes = False
        if self._place is not None:
            end = min(self._place + _RESUMES_WITHIN, len(self._text) - 1)
            near = self._search(self._place - 1, end, str.find)
            if near and found and near[1] + _WAS_COPYING > found[1]:
                found, resumes = near, True
        if found is None:
            return None
        source, matched = found
        following = self._text[source : source + _BATCH_ROWS[-1]]
        return Guess(list(map(ord, following)), source, matched, resumes)

    def _search(
        self, start: int, end: int, find: Callable[[str, str, int, int], int]
    ) -> tuple[int, int] | None:
        """The end and length of the longest copy of the text's ending that ends in this range."""
        text, found = self._text, None
        for length in range(1, min(_LONGEST_MATCH, len(text)) + 1):
            if found and found[0] >= length and text[found[0] - length] == text[-length]:
                found = (found[0], length)
            elif (at := find(text, text[-length:], max(0, start - length + 1), end)) >= 0:
                found = (at + length, length)
            else:
                break
        return found
