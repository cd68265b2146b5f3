"""Text as the model sees it: in tokens, and for its own words with their odds."""

import codecs
from collections.abc import Iterator, Sequence

from hearthside.domain.messages import Token
from hearthside.engine.generation import Generation
from hearthside.engine.interface import Engine
from hearthside.runtime.events import Listener, Tokenized
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import ModelChoice

# Five digits are more than anyone reads, and a third of the size to store.
_CHANCE = "{:.5g}"


class TokenizeJob(ModelJob):
    def __init__(self, text: str, model: ModelChoice, listener: Listener) -> None:
        super().__init__(model, listener)
        self._text = text

    def begin(self, engine: Engine, load_s: float) -> None:
        ids = engine.split(self._text)
        self.emit(Tokenized(self.id, tuple(map(Token, _spelled(engine, ids), ids))))


def generated_tokens(engine: Engine, generation: Generation) -> list[Token]:
    """Empty for a server, which keeps its odds to itself."""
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
        for text, token, odds in zip(_spelled(engine, ids), ids, generation.odds, strict=True)
    ]


def _spelled(engine: Engine, ids: Sequence[int]) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    for number, token in enumerate(ids, 1):
        yield decoder.decode(engine.piece(token), final=number == len(ids))


def _rounded(chance: float) -> float:
    return float(_CHANCE.format(chance))
