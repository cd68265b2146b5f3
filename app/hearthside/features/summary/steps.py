"""What the parts of a summary's plan have in common."""

from collections.abc import Generator
from typing import Protocol, TypeVar

from hearthside.features.summary.prompts import Ask

Result = TypeVar("Result")
# It yields what to ask and is sent the reply: None, if time ran out before the prompt was read.
Steps = Generator[Ask, str | None, Result]


class Model(Protocol):
    def fits(self, ask: Ask) -> bool: ...

    def knows(self, ask: Ask) -> bool:
        """Whether it has been asked this before, and the reply is kept."""

    def seconds(self, text_tokens: float, sentences: int, together: int = 1) -> float:
        """The time for one prompt with a text of that estimated size, in a group of some size."""

    def group_size(self, text_tokens: float, sentences: int) -> int:
        """How many such prompts are best answered side by side."""
