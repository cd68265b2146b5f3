"""The events that background threads send. All are frozen.

A job's events go to the listener of whoever submitted it, and the last is a `FinalEvent`. What
concerns the whole application, such as which model is loaded, is announced through a `Broadcast`.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hearthside.domain.messages import Message, Token
from hearthside.engine.interface import EngineInfo
from hearthside.runtime.options import ModelChoice

# The `job_id` of an event that comes from no job.
NO_JOB = 0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Event:
    """The base class of everything that a job or the worker reports."""

    # Lets a listener drop late events from a job that it has replaced with another.
    job_id: int


@dataclass(frozen=True)
class FinalEvent(Event):
    """Ends a job's events. Every job sends exactly one."""


@dataclass(frozen=True)
class Ended(FinalEvent):
    """The job is over, with no result to give: it was cancelled, dropped, or has none."""


@dataclass(frozen=True)
class Failed(FinalEvent):
    """The job failed, with a `UserError` or with a bug that has been logged."""

    error: Exception
    # The reply that the job was writing, as far as it got.
    message: Message | None = None


@dataclass(frozen=True)
class Loading(Event):
    """Reports how much of a model has been loaded."""

    model: ModelChoice
    fraction: float


@dataclass(frozen=True)
class ModelReady(FinalEvent):
    """The model is loaded and can be used."""

    model: ModelChoice
    info: EngineInfo
    load_s: float


@dataclass(frozen=True)
class LoadAborted(Event):
    """A model began to load, and then failed or was cancelled."""

    model: ModelChoice


@dataclass(frozen=True)
class Unloaded(Event):
    """The model was dropped: after a fault, for a quicker device, or because it was idle."""

    is_resting: bool = False


@dataclass(frozen=True)
class Tuned(FinalEvent):
    """The loaded model's speed on this computer has been measured."""


@dataclass(frozen=True)
class Tokenized(FinalEvent):
    """Carries the tokens that a text was split into."""

    tokens: tuple[Token, ...]


@dataclass(frozen=True)
class SavingChanged(Event):
    """Saving has begun to fail, or (with no error) works again."""

    error: BaseException | None


Listener = Callable[[Event], object]


def ignore(event: Event) -> None:
    """Discards an event. It is the listener of a job that nobody waits for."""


@contextmanager
def logging_faults(message: str) -> Iterator[None]:
    """Logs an exception and goes on, where one party's bug must not stop the others."""
    try:
        yield
    except Exception:
        _log.exception(message)


class Broadcast:
    """Passes each announcement to every subscriber, on the announcing thread."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def subscribe(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def announce(self, event: Event) -> None:
        for listener in list(self._listeners):
            with logging_faults("A subscriber failed"):
                listener(event)
