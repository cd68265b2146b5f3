"""The engine's interface to the layers above it. Importing this loads no native code."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from hearthside.engine.backend import Sampling
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import Costs
from hearthside.engine.devices import Placement
from hearthside.engine.generation import Generation, Request
from hearthside.engine.turns import Prompt, Reply, Turn


@dataclass(frozen=True)
class EngineInfo:
    """Facts about a loaded model: its context, where it runs, and its default sampling."""

    # The most tokens that one chat can hold.
    context_size: int
    placement: Placement
    # The defaults that the model's maker recommends.
    sampling: Sampling
    # Things that the user should know, such as a guessed template or a GPU that failed.
    notes: tuple[str, ...] = ()
    # Names the runtime and the hardware. Speed measurements are stored under it.
    setup: str = ""
    # The model is on a GPU by default, and the CPU, which might be faster, has not been timed.
    device_is_in_doubt: bool = False
    # The maker's defaults for a reply with reasoning, where they differ.
    reasoning_sampling: Sampling | None = None


class Engine(Protocol):
    """Generates replies with one model, here or on a server. Only the worker thread may use it."""

    @property
    def info(self) -> EngineInfo: ...

    @property
    def costs(self) -> Costs: ...

    def count(self, text: str) -> int:
        """Count the tokens of a text."""

    def split(self, text: str) -> Sequence[int]:
        """Split a text into tokens. A server cannot, since its tokenizer is out of reach."""

    def piece(self, token: int) -> bytes:
        """Return the bytes that a token stands for."""

    def open_chat(self, owner: str) -> None:
        """Keep this owner's KV cache on disk, so that it outlives the process.

        Call it before building the owner's prompts.
        """

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        """Lay out a conversation as a prompt.

        `begun` is the reply so far, if it is being continued.
        """

    def unread(self, owner: str, prompt: Prompt) -> int:
        """Count the prompt's tokens that need a prefill, being in none of the owner's caches."""

    def start(self, request: Request) -> Generation:
        """Queue a request. It advances only when `step` is called."""

    def step(self) -> None:
        """Advance the unfinished generations a little."""

    def tune(self, cancel: CancelFlag) -> Iterator[None]:
        """Measure the model's speed, yielding after each short measurement.

        Close the iterator before starting any request. It yields nothing if the model has already
        been tuned at as quiet a time as this.
        """

    def rest(self) -> None:
        """Save the caches, and give back the memory that served several requests at once.

        Call it only when no request is under way.
        """

    def save(self) -> None:
        """Start writing the chats' KV caches to disk."""

    def forget(self, owner: str) -> None:
        """Drop this owner's KV cache, from memory and from disk."""

    def close(self) -> None: ...
