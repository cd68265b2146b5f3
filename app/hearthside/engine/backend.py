"""The interface between the decode loop and a model.

llama.cpp implements it, and so does a scripted model in the tests.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from hearthside.engine.cancel import CancelFlag

# A copy of one slot's KV cache and recurrent state, as bytes.
Snapshot = memoryview
# How the weights are loaded: mapped from the file, copied to memory except for any per-layer table,
# or all copied.
Loading = Literal["mapped", "copied but for tables", "copied"]

# The most rows of one batch that can have logits, and so have a token sampled after them.
MOST_LOGITS = 64


@dataclass(frozen=True)
class Shape:
    """The settings that are fixed for a llama.cpp context.

    Changing one means making a new context.
    """

    # The size of each slot's KV cache, in tokens.
    cells: int
    # How many sequences the context holds at once.
    slots: int = 1
    # Whether flash attention is used.
    flash: bool = True


@dataclass(frozen=True)
class Threads:
    """How many CPU threads compute a batch, and how they yield to other programs."""

    count: int
    # Other programs want the cores, so a thread that waits for the rest soon gives its core up.
    is_sharing: bool = False
    is_low_priority: bool = False


@dataclass(frozen=True)
class Sampling:
    """The settings for choosing each token.

    A temperature of 0 is greedy, and ignores the other settings.
    """

    temperature: float = 0.7
    top_p: float = 0.9
    top_k: int = 40
    presence_penalty: float = 0.0
    seed: int | None = None
    # A grammar in llama.cpp's GBNF. If there is one, the model can write nothing else.
    grammar: str = ""

    @property
    def is_repeatable(self) -> bool:
        return self.temperature == 0 or self.seed is not None


@dataclass(frozen=True)
class Span:
    """Consecutive tokens of one sequence in a batch."""

    slot: int
    position: int
    tokens: Sequence[int]
    # How many of the last tokens get logits, so that a token can be sampled after them.
    logits: int = 0


@dataclass(frozen=True)
class TokenInfo:
    """A token's bytes, and how the tokenizer treats it."""

    piece: bytes
    ends_reply: bool = False
    # A control token cannot come from plain text; an added one can, and is matched whole.
    control: bool = False
    added: bool = False
    # Some markers swallow the white space beside them.
    strips_left: bool = False
    strips_right: bool = False


@dataclass(frozen=True)
class Odds:
    """The probability of a sampled token, and of its likeliest alternatives.

    These are the model's own, before temperature or any other part of sampling.
    """

    chance: float
    # Other tokens with their chances, the likeliest first.
    rivals: tuple[tuple[int, float], ...]


class Vocabulary(Protocol):
    """A model's tokenizer, special tokens and chat template."""

    @property
    def chat_template(self) -> str | None: ...

    @property
    def bos(self) -> int | None: ...

    @property
    def eos(self) -> int | None: ...

    @property
    def needs_bos(self) -> bool: ...

    def tokenize(self, text: str, *, markers: bool) -> list[int]:
        """Split text into tokens.

        With `markers`, text that spells a control token becomes that token.
        """

    def info(self, token: int) -> TokenInfo: ...


class Sampler(Protocol):
    """Chooses the tokens of one reply from the model's logits."""

    def sample(self, row: int) -> int:
        """Pick the token that follows this row of the last batch."""

    def odds(self, row: int, token: int) -> Odds:
        """Return the probability of `token` after this row, with its alternatives."""

    def close(self) -> None: ...


class Backend(Protocol):
    """A loaded model with its context. Each slot of the context caches one sequence."""

    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def shape(self) -> Shape: ...

    @property
    def can_convert_snapshots(self) -> bool:
        """Whether snapshots can be converted between shapes.

        If not, only the shape's number of cells can change.
        """

    @property
    def longest_draft(self) -> int:
        """The most tokens that speculative decoding may draft.

        It is how many of a batch's last tokens can be trimmed straight after that batch.
        """

    @property
    def batch_size(self) -> int: ...

    @property
    def can_trim(self) -> bool:
        """Whether a slot can be trimmed to any length.

        Sliding-window and hybrid models cannot be, and rewind by restoring a checkpoint.
        """

    @property
    def can_abort_batch(self) -> bool:
        """Whether a batch can be aborted while it is being computed."""

    def decode(self, spans: Sequence[Span], abort: CancelFlag | None) -> bool:
        """Run one batch through the model.

        Returns False if it was aborted, after which the slot must be trimmed, restored or cleared.
        """

    def reshape(self, shape: Shape, meanwhile: Callable[[], None]) -> bool:
        """Replace the context with one of this shape, which empties every slot.

        Returns False if there is no memory for it, and the old shape stays. `meanwhile` runs while
        neither the old KV cache nor the new one takes any memory.
        """

    def converted(self, snapshot: Snapshot, shape: Shape) -> Snapshot:
        """Convert a whole snapshot, so that restoring it in this shape needs no further copy."""

    def set_threads(self, threads: Threads) -> None: ...

    def sampler(self, sampling: Sampling) -> Sampler: ...

    def length(self, slot: int) -> int:
        """Ask the model itself how many tokens the slot holds."""

    def trim(self, slot: int, length: int) -> bool:
        """Keep only the slot's first `length` tokens.

        If the model cannot, this changes nothing and returns False. Zero always works.
        """

    def snapshot(self, slot: int, *, whole: bool) -> Snapshot:
        """Copy a slot's state: all of it, or only the part that trimming cannot bring back."""

    def restore(self, slot: int, snapshot: Snapshot, length: int, *, whole: bool) -> bool:
        """Load a snapshot into a slot.

        The snapshot may be from another shape. If this returns False, the slot must be trimmed to
        zero.
        """

    def repeat_cache(self, slot: int, copies: int) -> bool:
        """Fill the slot with copies of what it holds, without a prefill.

        The result is good only for timing a long context.
        """

    def close(self) -> None: ...
