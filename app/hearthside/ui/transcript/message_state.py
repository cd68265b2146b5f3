"""What the transcript shows of a message, and what can be done with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtWidgets import QWidget

from hearthside.chat.events import TaskProgress
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.messages import Message, Summary
from hearthside.ui.common.notices import Action


class MessageActions(Protocol):
    def edit(self, message: Message) -> None: ...
    def try_again(self, reply: Message) -> None: ...
    def resume(self, reply: Message) -> None: ...
    def show_version(self, message_id: str) -> None: ...
    def stop_writing(self, reply: Message) -> None: ...
    def summarize_again(self, reply: Message, wanted: Summary) -> None: ...
    def save_reply(self, reply: Message) -> None: ...
    def reject_changes(self, reply: Message, rejected: Iterable[int]) -> None: ...
    def inspect(self, reply: Message) -> None: ...
    def open_file_menu(self, attachment: Attachment, button: QWidget) -> None: ...
    def open_document(self, document_id: str, cited: Sequence[Source] = ()) -> None: ...
    def remedies(self, error: Exception) -> list[Action]: ...


@dataclass(frozen=True)
class MessageState:
    message: Message
    versions: tuple[str, ...] = ()
    is_last: bool = False
    starts_memory: bool = False
    # A reply is being written in this chat; for that reply, what it is waiting for.
    busy: bool = False
    status: str = ""
    # This one is being written; if it is a long job, how far that is.
    is_live: bool = False
    progress: TaskProgress | None = None
    error: Exception | None = None
    unfolded: bool = False
