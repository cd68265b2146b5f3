"""Splits text into the model's tokens, and lists a reply's tokens with their probabilities."""

import codecs
from collections.abc import Iterator, Sequence

from hearthside.domain.messages import Token
from hearthside.engine.generation import Generation
from hearthside.engine.interface import Engine
from hearthside.runtime.events import Listener, Tokenized
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import ModelChoice

# Five digits are more than anyone reads, and a third of the size to store.
_CHANCE_FORMAT = "{:.5g}"


class TokenizeJob(ModelJob):
    """Splits a text into the model's tokens."""

    def __init__(self, text: str, model: ModelChoice, listener: Listener) -> None:
        super().__init__(model, listener)
        self._text = text

    def begin(self, engine: Engine, load_s: float) -> None:
        ids = engine.split(self._text)
        self.emit(Tokenized(self.id, tuple(map(Token, _token_texts(engine, ids), ids))))


def generated_tokens(engine: Engine, generation: Generation) -> list[Token]:
    """Returns a reply's tokens with their probabilities and alternatives.

    The list is empty for a server, which does not report probabilities.
    """
    ids = generation.output[: len(generation.odds)]
    return [
        Token(
            text,
            token,
            _rounded(odds.chance),
            tuple(
                (engine.piece(rival).decode(errors="replace"), _rounded(chance))
                for rival, chance in odds.rivals
            ),
        )
        for text, token, odds in zip(_token_texts(engine, ids), ids, generation.odds, strict=True)
    ]


def _token_texts(engine: Engine, ids: Sequence[int]) -> Iterator[str]:
    """Yields each token's text. A character that takes several tokens goes to the last."""
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    for number, token in enumerate(ids, 1):
        yield decoder.decode(engine.piece(token), final=number == len(ids))


def _rounded(chance: float) -> float:
    return float(_CHANCE_FORMAT.format(chance))
