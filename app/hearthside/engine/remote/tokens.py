"""Estimates a server's tokens, and tells from its counts whether it read a prompt whole.

Asking the server to count would send it text that is still being typed.
"""

import math
import re
from collections.abc import Iterable

from hearthside.engine.turns import Prompt

_BYTES_PER_TOKEN = 3.8
TURN_TOKENS = 5
# A shorter prompt is mostly the template's, and says little about text.
_TELLING_PROMPT = 200
# Estimates stay a little above the server's counts, and jump when those were still too many.
_CAUTION, _AFTER_OVERFLOW, _MOST_SCALE = 1.03, 1.4, 4.0
# No tokenizer in use joins words across spaces, or averages three Chinese characters a token.
_AT_LEAST_A_TOKEN = re.compile(r"[\u4e00-\u9fff]{3}|(?<!\S)[^\W\u4e00-\u9fff]")
# No server's context is so small that it would cut a prompt of fewer tokens than this.
_NEVER_CUT = 256
# One long message is cut to the context's size exactly.
_USUAL_CONTEXTS, _CLEARLY_MORE = [2**power for power in range(10, 18)], 1.1
# A template may lay out the last turn with a few more tokens than it later does.
_LAYOUT_TOKENS = 16


class TokenEstimator:
    """Counts tokens from a text's bytes, at a rate that follows the server's own counts."""

    def __init__(self) -> None:
        self._scale = 1.0

    def count(self, text: str) -> int:
        return math.ceil(_estimate(text) * self._scale)

    def learn(self, prompt: Prompt, real_size: int) -> bool:
        """Corrects the rate from a prompt's real size. Returns False if it is too short."""
        estimate = sum(map(_estimate, _texts(prompt)))
        if estimate < _TELLING_PROMPT:
            return False
        of_text = real_size - TURN_TOKENS * len(prompt.turns)
        self._scale = min(max(_CAUTION * of_text / estimate, 1 / _MOST_SCALE), _MOST_SCALE)
        return True

    def raise_rate(self) -> None:
        """Corrects the rate after a prompt was too long, by an amount that nobody said."""
        self._scale = min(self._scale * _AFTER_OVERFLOW, _MOST_SCALE)


class TruncationDetector:
    """Notices that a server has counted fewer tokens than a prompt must have."""

    def __init__(self) -> None:
        # The latest prompt that was read whole, and its real size.
        self._whole: tuple[tuple[str, ...], int] = ((), 0)

    def was_cut(self, prompt: Prompt, counted: int) -> bool:
        texts = _texts(prompt)
        fewest = _fewest_tokens(texts)
        earlier, earlier_size = self._whole
        if texts[: len(earlier)] == earlier:
            # A chat only grows, which gives away the loss of even one old message.
            added = _fewest_tokens(texts[len(earlier) :])
            fewest = max(fewest, earlier_size + added - _LAYOUT_TOKENS)
        is_cut_to_fit = counted in _USUAL_CONTEXTS and len(prompt.tokens) > counted * _CLEARLY_MORE
        if is_cut_to_fit or fewest > max(counted, _NEVER_CUT):
            return True
        self._whole = texts, counted
        return False


def _texts(prompt: Prompt) -> tuple[str, ...]:
    return tuple(filter(None, (*(turn.text for turn in prompt.turns), prompt.begun.answer)))


def _fewest_tokens(texts: Iterable[str]) -> int:
    return sum(len(_AT_LEAST_A_TOKEN.findall(text)) for text in texts)


def _estimate(text: str) -> float:
    # Bytes, since scripts with longer characters also take more tokens; digits often go singly.
    digits = sum(map(text.count, "0123456789"))
    return len(text.encode(errors="replace")) / _BYTES_PER_TOKEN + digits * 0.6
