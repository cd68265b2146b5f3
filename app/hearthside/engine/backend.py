"""What the decode loop needs from a model. llama.cpp provides it; so does a script, in tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from mmap import mmap
from typing import Protocol

from hearthside.engine.cancel import CancelFlag

Snapshot = mmap | bytearray


@dataclass(frozen=True)
class Sampling:
    """A temperature of 0 is greedy, and ignores the rest."""

    temperature: float = 0.7
    top_p: float = 0.9
    top_k: int = 40
    presence_penalty: float = 0.0
    seed: int | None = None


@dataclass(frozen=True)
class Span:
    """Consecutive tokens of one sequence in a batch."""

    slot: int
    position: int
    tokens: Sequence[int]
    # Whether a token will be sampled after the last of them.
    wants_logits: bool


@dataclass(frozen=True)
class TokenInfo:
    piece: bytes
    ends_reply: bool = False
    # A control token cannot come from plain text; an added one can, and is matched whole.
    control: bool = False
    added: bool = False
    # Some markers swallow the white space beside them.
    strips_left: bool = False
    strips_right: bool = False


class Vocabulary(Protocol):
    @property
    def chat_template(self) -> str | None: ...

    @property
    def bos(self) -> int | None: ...

    @property
    def eos(self) -> int | None: ...

    @property
    def needs_bos(self) -> bool: ...

    def tokenize(self, text: str, *, markers: bool) -> list[int]:
        """With `markers`, text that spells a control token becomes that token."""

    def info(self, token: int) -> TokenInfo: ...


class Sampler(Protocol):
    def sample(self, row: int) -> int:
        """Pick the token that follows this row of the last batch."""

    def close(self) -> None: ...


class Backend(Protocol):
    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def context_size(self) -> int:
        """Tokens that the slots hold between them; one slot may hold them all."""

    @property
    def slots(self) -> int: ...

    @property
    def batch_size(self) -> int: ...

    @property
    def trims_freely(self) -> bool:
        """False for sliding-window and hybrid models, which go back through snapshots."""

    @property
    def stops_mid_batch(self) -> bool: ...

    def decode(self, spans: Sequence[Span], abort: CancelFlag | None) -> bool:
        """False if aborted, after which the slot must be trimmed, restored or cleared."""

    def sampler(self, sampling: Sampling) -> Sampler: ...

    def trim(self, slot: int, length: int) -> bool:
        """Keep the first `length` tokens, or change nothing and say no. Zero always works."""

    def snapshot(self, slot: int, *, whole: bool) -> Snapshot:
        """A slot's state, or only the part of it that trimming cannot bring back."""

    def restore(self, slot: int, snapshot: Snapshot, length: int, *, whole: bool) -> bool:
        """After a no, the slot must be trimmed to zero."""

    def close(self) -> None: ...
