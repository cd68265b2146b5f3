"""What the transcript shows of a message, and what can be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtWidgets import QWidget

from hearthside.chat.events import TaskProgress
from hearthside.chat.next_steps import next_steps
from hearthside.chat.session.session import ChatSession
from hearthside.chat.tasks.task import Suggestion, Task
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.messages import Message, Scope
from hearthside.ui.common.notices import Action


class MessageActions(Protocol):
    """What the buttons, links and menus on a message can ask for."""

    def edit(self, message: Message) -> None: ...
    def try_again(self, reply: Message) -> None: ...
    def ask_again(self, reply: Message, scope: Scope) -> None: ...
    def read_everything(self, reply: Message) -> None: ...
    def do_deferred(self, reply: Message) -> None: ...
    def suggest(self, step: Suggestion) -> None: ...
    def resume(self, reply: Message) -> None: ...
    def show_version(self, message_id: str) -> None: ...
    def stop_writing(self, reply: Message) -> None: ...
    def restart_task(self, reply: Message, task: Task) -> None: ...
    def save_reply(self, reply: Message, is_tracked: bool = True) -> None: ...
    def print_reply(self, reply: Message) -> None: ...
    def update_task(self, reply: Message, task: Task) -> None: ...
    def show_rows(self, reply: Message) -> None: ...
    def inspect(self, reply: Message) -> None: ...
    def open_file_menu(self, attachment: Attachment, button: QWidget) -> None: ...
    def open_document(self, document_id: str, cited: Sequence[Source] = ()) -> None: ...
    def remedies(self, error: Exception) -> list[Action]: ...


@dataclass(frozen=True)
class MessageState:
    """A message, with everything else that its view needs in order to draw it."""

    message: Message
    versions: tuple[str, ...] = ()
    is_last: bool = False
    # Whether this is the oldest message that the model still sees.
    starts_memory: bool = False
    # Whether any reply is being written in this chat.
    busy: bool = False
    # What that reply is waiting for. Only the last message has it.
    status: str = ""
    # Whether this message is being written.
    is_live: bool = False
    # How far it has come, if it is a running task.
    progress: TaskProgress | None = None
    error: Exception | None = None
    unfolded: bool = False
    # What the user might do next with the files that this message is about.
    next_steps: tuple[Suggestion, ...] = ()


def message_states(
    session: ChatSession, memory_from: str | None, waiting_text: str
) -> list[MessageState]:
    """Describes each message of the branch that is on show."""
    path = session.conversation.path()
    is_busy = session.is_busy
    states = []
    for message in path:
        running = session.running.get(message.id)
        is_last = message is path[-1]
        progress = running.progress if running else None
        states.append(
            MessageState(
                message,
                tuple(session.conversation.versions(message)),
                is_last=is_last,
                starts_memory=message.id == memory_from,
                busy=is_busy,
                status=waiting_text if is_last else "",
                is_live=running is not None,
                progress=progress if isinstance(progress, TaskProgress) else None,
                error=session.errors.get(message.id),
                next_steps=next_steps(path) if is_last else (),
            )
        )
    return states
