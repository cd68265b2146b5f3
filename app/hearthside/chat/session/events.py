"""What a session tells whoever shows it, besides passing on the events of its replies."""

from collections.abc import Callable
from dataclasses import dataclass

from hearthside.runtime.events import Event


@dataclass(frozen=True)
class ReplyStarted:
    """A reply or a task has been started or resumed."""


@dataclass(frozen=True)
class BranchChanged:
    """Another version of a message is on show, with what followed it."""


@dataclass(frozen=True)
class TaskUpdated:
    """The user has changed a task's result."""


@dataclass(frozen=True)
class TitleChanged:
    pass


@dataclass(frozen=True)
class InstructionsChanged:
    pass


@dataclass(frozen=True)
class DraftReplaced:
    """The draft has changed, and not by typing."""


@dataclass(frozen=True)
class ImportsChanged:
    """The draft has other files, or reading them has moved on."""


@dataclass(frozen=True)
class TranscriptCorrected:
    """The user has changed a recording's transcript, and so the card that describes it."""


@dataclass(frozen=True)
class ImportFailed:
    error: Exception


@dataclass(frozen=True)
class PasswordNeeded:
    """The imports wait for `unlock` or `skip_waiting`."""

    reason: str


@dataclass(frozen=True)
class SpeechModelNeeded:
    """The imports wait for `download_speech_model` or `skip_waiting`."""

    offer: str


@dataclass(frozen=True)
class DeletedElsewhere:
    """The chat has been erased, by a command, another window or its age."""

    # What the user has written in it since, which could not be saved there.
    unsaved_text: str = ""


SessionEvent = (
    Event
    | ReplyStarted
    | BranchChanged
    | TaskUpdated
    | TitleChanged
    | InstructionsChanged
    | DraftReplaced
    | ImportsChanged
    | TranscriptCorrected
    | ImportFailed
    | PasswordNeeded
    | SpeechModelNeeded
    | DeletedElsewhere
)
Notify = Callable[[SessionEvent], object]
