"""What the background threads tell the window or a command. All frozen."""

from collections.abc import Callable
from dataclasses import dataclass

from hearthside.domain.messages import Message, Token
from hearthside.engine.interface import EngineInfo
from hearthside.model_library.catalog import CatalogModel
from hearthside.runtime.options import ModelChoice


@dataclass(frozen=True)
class Event:
    # Lets a listener drop late news of a job that it no longer follows.
    job_id: int


@dataclass(frozen=True)
class Loading(Event):
    model: ModelChoice
    fraction: float


@dataclass(frozen=True)
class ModelReady(Event):
    model: ModelChoice
    info: EngineInfo
    load_s: float


@dataclass(frozen=True)
class Unloaded(Event):
    """The model was dropped: after a fault, for a quicker device, or for want of use."""

    is_resting: bool = False


@dataclass(frozen=True)
class Tuned(Event):
    """The loaded model's speed on this computer is known, as well as it can be."""


@dataclass(frozen=True)
class Failed(Event):
    """The error is a UserError, or else a bug that has been logged."""

    error: Exception
    # A reply, as far as it got.
    message: Message | None = None
    # After a failed download: the next model that the hub would send.
    alternative: CatalogModel | None = None


@dataclass(frozen=True)
class Tokenized(Event):
    tokens: tuple[Token, ...]


@dataclass(frozen=True)
class SavingChanged(Event):
    """Saving has begun to fail, or (with no error) works again."""

    error: BaseException | None


Listener = Callable[[Event], None]
