"""The engine as the services see it. Importing this loads no native code."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from hearthside.engine.backend import Sampling
from hearthside.engine.devices import Placement
from hearthside.engine.generation import Generation, Request
from hearthside.engine.turns import Prompt, Reply, Turn


@dataclass(frozen=True)
class EngineInfo:
    # What one chat can hold.
    context_size: int
    placement: Placement
    # The maker's defaults.
    sampling: Sampling
    # Things that the user should know, such as a guessed template or a GPU that failed.
    notes: tuple[str, ...] = ()


class Engine(Protocol):
    """For the worker thread alone."""

    @property
    def info(self) -> EngineInfo: ...

    def count(self, text: str) -> int: ...

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt: ...

    def start(self, request: Request) -> Generation: ...

    def step(self) -> None:
        """Advance every unfinished generation a little."""

    def forget(self, owner: str) -> None: ...

    def close(self) -> None: ...
