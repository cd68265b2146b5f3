"""The events of a chat's jobs."""

from dataclasses import dataclass

from hearthside.chat.context_usage import Usage
from hearthside.common import formatting
from hearthside.domain.messages import Message
from hearthside.runtime.events import Event, FinalEvent


@dataclass(frozen=True)
class ContextMeasured(FinalEvent):
    """Carries how much of the context a chat and its draft would use."""

    usage: Usage


@dataclass(frozen=True)
class Waiting(Event):
    """The reply must wait, because another has the model or the room that this one needs."""


@dataclass(frozen=True)
class PrefillProgress(Event):
    """Reports how far a prefill is. It counts only the tokens that were not in the KV cache."""

    done: int
    total: int
    seconds_left: float | None
    usage: Usage
    # Whether other programs are slowing the model down.
    is_slowed: bool = False


@dataclass(frozen=True)
class DecodeProgress(Event):
    """Carries the whole reply so far, so a listener loses nothing by skipping one."""

    message: Message
    tokens_per_second: float
    usage: Usage
    is_slowed: bool = False


@dataclass(frozen=True)
class TaskProgress(Event):
    """Carries a task's result so far. Its message is the same while only the time changes."""

    message: Message
    seconds_left: float
    # False while `seconds_left` is a guess, with no speed measured yet.
    is_measured: bool
    tokens_per_second: float
    is_slowed: bool = False

    @property
    def time_left(self) -> str:
        return formatting.estimated_duration(self.seconds_left, self.is_measured)


@dataclass(frozen=True)
class Finished(FinalEvent):
    """A reply or a task has ended without failing. Carries its message as it was saved."""

    message: Message
    usage: Usage | None


@dataclass(frozen=True)
class Notice(Event):
    """Carries a remark to show the user while the job goes on."""

    text: str
