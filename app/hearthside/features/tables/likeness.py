"""Matches a word that is nowhere in a table to one of its names, by meaning."""

import re
from collections.abc import Callable, Sequence

from hearthside.common.errors import ModelError
from hearthside.domain.encoders import Embedder

# The nearest name is taken if its cosine is this high, and this far ahead of the next.
# Single words are all fairly near: "rejected" has 0.86 to "approved", and "holiday" 0.84 to "date".
_NEAR, _AHEAD = 0.87, 0.05
_NEGATING = re.compile(r"un|non|in|dis|not ", re.I)
_WORTH_OFFERING = 0.78
_MOST_NAMES = 120


class Likeness:
    """Without an embedding model it finds nothing, and the user is asked."""

    def __init__(self, embedder: Callable[[], Embedder | None]) -> None:
        self._embedder = embedder

    def ranked(self, phrase: str, names: Sequence[str]) -> list[int]:
        """Orders the names' positions, the nearest first."""
        return _in_order(self._cosines(phrase, names))

    def near(self, phrase: str, names: Sequence[str]) -> list[int]:
        """Lists the positions of the names that are worth offering, the nearest first."""
        cosines = self._cosines(phrase, names)
        return [at for at in _in_order(cosines) if cosines[at] >= _WORTH_OFFERING]

    def first(self, phrase: str, names: Sequence[str]) -> int | None:
        """Returns the position of the nearest name, however far that is."""
        cosines = self._cosines(phrase, names)
        return cosines.index(max(cosines)) if any(cosines) else None

    def nearest(self, phrase: str, names: Sequence[str]) -> int | None:
        """Returns the position of the one name that plainly means the same."""
        cosines = self._cosines(phrase, names)
        best, second, *_ = sorted([*cosines, 0.0, 0.0], reverse=True)
        if best < _NEAR or best - second < _AHEAD:
            return None
        at = cosines.index(best)
        # "Unpaid" is nearer to "paid" than to anything that it means.
        is_opposite = len({bool(_NEGATING.match(each)) for each in (phrase, names[at])}) > 1
        return None if is_opposite else at

    def _cosines(self, phrase: str, names: Sequence[str]) -> list[float]:
        cosines = [0.0] * len(names)
        if phrase and names and (embedder := self._embedder()):
            try:
                vectors = embedder.embed([phrase, *(name.lower() for name in names[:_MOST_NAMES])])
            except ModelError:
                return cosines
            cosines[: len(vectors) - 1] = (vectors[1:] @ vectors[0]).tolist()
        return cosines


def _in_order(cosines: Sequence[float]) -> list[int]:
    return sorted(range(len(cosines)), key=lambda at: -cosines[at])
