"""What a session tells whoever shows it, besides passing on the events of its replies."""

from collections.abc import Callable
from dataclasses import dataclass

from hearthside.runtime.events import Event


@dataclass(frozen=True)
class ReplyStarted:
    """A reply or a task has been started or resumed."""


@dataclass(frozen=True)
class MessagesChanged:
    """Other messages are on show, or the user has changed a task's result."""


@dataclass(frozen=True)
class DetailsChanged:
    """The chat has another title, or other instructions."""


@dataclass(frozen=True)
class DraftReplaced:
    """The draft has changed, and not by typing."""


@dataclass(frozen=True)
class ImportsChanged:
    """The draft has other files, or reading them has moved on."""


@dataclass(frozen=True)
class ImportFailed:
    error: Exception


@dataclass(frozen=True)
class PasswordNeeded:
    """The imports wait for `unlock` or `skip_locked`."""

    reason: str


SessionEvent = (
    Event
    | ReplyStarted
    | MessagesChanged
    | DetailsChanged
    | DraftReplaced
    | ImportsChanged
    | ImportFailed
    | PasswordNeeded
)
Notify = Callable[[SessionEvent], object]
