"""How full the model's context is, as the gauge shows it."""

from dataclasses import dataclass

from hearthside.common.errors import TooLargeError


@dataclass(frozen=True)
class Usage:
    """The context window's size, and the tokens that each part of a chat takes in it."""

    size: int
    # Kept free for the reply.
    reserve: int
    instructions: int = 0
    documents: int = 0
    conversation: int = 0
    draft: int = 0
    # The oldest message that the model sees, once it no longer sees the first.
    memory_from: str | None = None
    # Why the draft cannot be sent.
    refusal: TooLargeError | None = None

    @property
    def used(self) -> int:
        return self.instructions + self.documents + self.conversation + self.draft

    @property
    def room(self) -> int:
        return max(0, self.size - self.reserve - self.used)
