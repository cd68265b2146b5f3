"""What the transcript shows of a message, and what can be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from hearthside.services.events import Summarizing
from hearthside.storage.records import Message, Source, Summary
from hearthside.ui.notices import Action


class MessageActions(Protocol):
    def edit(self, message: Message) -> None: ...
    def try_again(self, reply: Message) -> None: ...
    def carry_on(self, reply: Message) -> None: ...
    def show_version(self, message_id: str) -> None: ...
    def stop_writing(self, reply: Message) -> None: ...
    def summarize_again(self, reply: Message, wanted: Summary) -> None: ...
    def save_summary(self, reply: Message) -> None: ...
    def open_document(self, document_id: str, cited: Sequence[Source] = ()) -> None: ...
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
    # This one is being written; if it is a summary, how far that is.
    is_live: bool = False
    progress: Summarizing | None = None
    error: Exception | None = None
    unfolded: bool = False
