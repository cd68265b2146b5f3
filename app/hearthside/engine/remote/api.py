"""What the engine needs from a server, whichever protocol it speaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from hearthside.common.http import Interrupter
from hearthside.engine.generation import Ending, Request
from hearthside.engine.turns import Prompt

# What reading a server's JSON raises if it has the wrong shape.
MALFORMED = (LookupError, TypeError, AttributeError)


@dataclass(frozen=True)
class ReplyUpdate:
    """A piece of a reply, or a change in its state. One with an ending or an error is the last."""

    answer: str = ""
    reasoning: str = ""
    is_waiting: bool = False
    ending: Ending | None = None
    error: Exception | None = None
    # The server's own figures, where it gives them.
    prompt_size: int = 0
    reused: int = 0
    output_size: int = 0
    load_s: float = 0.0


class ServerModel(Protocol):
    """One model of a server. Any thread may use it."""

    @property
    def name(self) -> str: ...

    @property
    def context_size(self) -> int:
        """The most tokens that the server holds for a request, or 0 if it does not say."""

    @property
    def refuses_overflow(self) -> bool:
        """Whether the server is known to refuse a prompt that is too long, and never to cut it."""

    def reply(self, request: Request, interrupter: Interrupter) -> Iterator[ReplyUpdate]:
        """Yields a reply's pieces and then its ending, or raises a `ServerError`."""


class Server(Protocol):
    """A server that has answered."""

    @property
    def names(self) -> Sequence[str]:
        """The names of all its models."""

    def chat_models(self) -> Iterator[str]:
        """Yields the models to offer for chat, the likeliest choice first."""

    def open(self, name: str, interrupter: Interrupter) -> ServerModel:
        """Makes one of its models ready, which can take minutes if the server has to load it."""


def messages_of(prompt: Prompt) -> list[dict[str, str]]:
    """Lays a prompt out for a request. A reply that is to be continued comes last."""
    messages = [{"role": turn.role, "content": turn.text} for turn in prompt.turns]
    begun = [{"role": "assistant", "content": prompt.begun.answer}] if prompt.begun.answer else []
    return [*messages, *begun]


def as_text(value: object) -> str:
    """Returns a text that a server sent, or raises `TypeError` if it is something else."""
    if not isinstance(value, str | None):
        raise TypeError("text")
    return value or ""


def as_count(value: object) -> int:
    """Returns a number of tokens that a server sent, or 0 if it cannot be one."""
    return value if type(value) is int and 0 < value < 2**24 else 0
