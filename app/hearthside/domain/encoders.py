"""What the helper models do: find by meaning, and check a statement against a quote."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Embedder(Protocol):
    """Turns texts into vectors, which are close where the meanings are."""

    @property
    def id(self) -> str:
        """The model's id in the catalog. Vectors from different models cannot be compared."""

    def embed(self, texts: Sequence[str], threads: int | None = None) -> "NDArray[np.float32]":
        """Returns a row of unit length for each text, of which only the first 510 tokens count.

        With one thread the work is done on the caller's, and with None on all usable cores.
        """


class Entailment(NamedTuple):
    """How likely it is that a premise contradicts a statement, implies it, or does neither."""

    contradiction: float
    entailment: float
    neutral: float


class EntailmentModel(Protocol):
    """Judges English statements against premises."""

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        """Judges each (premise, statement). A pair that is too long loses its premise's end."""


class Encoders(Protocol):
    """Gives the helper models, or None for one that is missing, forbidden or cannot be loaded.

    Any thread may use them, and several at once. A model raises `ModelError` if it has been
    removed or has failed since it was given, and `CancelledError` once the application closes.
    """

    def embedder(self) -> Embedder | None: ...

    def entailment(self) -> EntailmentModel | None: ...
