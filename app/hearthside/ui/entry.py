"""What the transcript shows of a message, and what can be done with it."""

from dataclasses import dataclass
from typing import Protocol

from hearthside.storage.records import Message
from hearthside.ui.notices import Action


class MessageActions(Protocol):
    def edit(self, message: Message) -> None: ...
    def try_again(self, reply: Message) -> None: ...
    def carry_on(self, reply: Message) -> None: ...
    def show_version(self, message_id: str) -> None: ...
    def remedies(self, error: Exception) -> list[Action]: ...


@dataclass(frozen=True)
class Entry:
    message: Message
    versions: tuple[str, ...] = ()
    is_last: bool = False
    starts_memory: bool = False
    # A reply is being written in this chat; for that reply, what it is waiting for.
    busy: bool = False
    status: str = ""
    error: Exception | None = None
    unfolded: bool = False

    @property
    def is_live(self) -> bool:
        return self.busy and self.is_last
