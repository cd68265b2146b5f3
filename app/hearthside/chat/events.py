"""The events of a chat's jobs."""

from dataclasses import dataclass

from hearthside.chat.context_usage import Usage
from hearthside.common import formatting
from hearthside.domain.messages import Message
from hearthside.runtime.events import Event, FinalEvent


@dataclass(frozen=True)
class ContextMeasured(FinalEvent):
    usage: Usage


@dataclass(frozen=True)
class Waiting(Event):
    """Another reply has the model, or the room that this one needs."""


@dataclass(frozen=True)
class PrefillProgress(Event):
    """Counts only the tokens that were not in the cache."""

    done: int
    total: int
    seconds_left: float | None
    usage: Usage
    # By other programs.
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
    # False while that is a guess, with no speed measured yet.
    is_measured: bool
    tokens_per_second: float
    is_slowed: bool = False

    @property
    def time_left(self) -> str:
        return formatting.estimated_duration(self.seconds_left, self.is_measured)


@dataclass(frozen=True)
class Finished(FinalEvent):
    message: Message
    usage: Usage | None


@dataclass(frozen=True)
class Notice(Event):
    text: str
