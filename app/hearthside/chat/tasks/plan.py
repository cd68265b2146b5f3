"""What a task kind and the driver exchange: a plan yields prompts, and is sent their answers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from hearthside.attachments.document_cache import DocumentCache
from hearthside.attachments.indexer import Indexer
from hearthside.chat.tasks.task import Task
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message, Token
from hearthside.engine.turns import Turn
from hearthside.runtime.speed_estimates import Pace


@dataclass(frozen=True)
class Completion:
    """What the model wrote for one prompt, before the prompt has judged it."""

    text: str
    # Empty from an office server.
    tokens: Sequence[Token]
    # False if it was stopped before the prompt had been read.
    has_begun: bool
    # The model ended it, and no limit or Stop did.
    has_ended_itself: bool
    # The tokens spell the text and nothing else.
    is_verbatim: bool


@dataclass(frozen=True, kw_only=True)
class TaskPrompt:
    """One request to the model. A kind subclasses it to end replies early, or to clean them."""

    turns: tuple[Turn, ...]
    max_tokens: int
    # The reply's first words, which are written for the model.
    opening: str = ""
    # In GBNF. An office server may ignore it, so the answer still has to be checked.
    grammar: str = ""
    # The first attempt is greedy. Later ones are sampled, or they would repeat it.
    attempt: int = 0
    # Only its start is read, to time a model that has never been timed here. It gets no answer.
    is_timing_probe: bool = False

    retry_temperature: ClassVar[float] = 0.6
    # The reply keeps close to the prompt's words, so using them again must carry no penalty.
    copies_text: ClassVar[bool] = False
    # Whether its answer goes into the prompt cache. If not, the plan's result must hold it.
    is_cacheable: ClassVar[bool] = True

    def has_said_enough(self, text: str, token_count: int) -> bool:
        """Says whether to end the reply here. It is asked after every step."""
        return False

    def answer_from(self, completion: Completion) -> str | None:
        """Gives the text that is cached and sent to the plan, or None if there is none to use."""
        return completion.text if completion.has_begun else None


@dataclass(frozen=True)
class Answer:
    # None if the prompt refused the completion, or if the deadline came first.
    text: str | None
    # How many tokens the model wrote for it; 0 if it came from the cache.
    new_tokens: int = 0


# The prompts that are yielded together run as one batch. Their answers come in the same order.
# An empty batch only lets the driver report progress, or stop.
Steps = Generator[Sequence[TaskPrompt], Sequence[Answer], None]


@dataclass(frozen=True)
class TaskInput:
    question: Message
    # The files that `Task.files_in` chose, and where to get their text.
    attachments: tuple[Attachment, ...]
    documents: DocumentCache
    indexer: Indexer


class TaskModel(Protocol):
    """The model as a plan sees it. Tokens can be counted only once `Plan.steps` has begun."""

    # Until the model is loaded, the size that was asked for.
    context_size: int
    # The user's limit on a reply.
    max_tokens: int
    # How long the task waited for the model to load, and `awake_time` when it then began.
    load_s: float
    started_at: float

    @property
    def pace(self) -> Pace: ...

    def count(self, text: str) -> int: ...

    def size_of(self, prompt: TaskPrompt) -> int:
        """Counts the prompt's tokens."""

    def fits(self, prompt: TaskPrompt) -> bool:
        """Says whether the context holds the prompt and its longest reply."""

    def look_up(self, prompts: Iterable[TaskPrompt]) -> None:
        """Fetches any answers that the store has for these prompts, so `is_cached` knows them."""

    def is_cached(self, prompt: TaskPrompt) -> bool: ...

    def batch_size(self, read_tokens: float, written_tokens: float) -> int:
        """Says how many prompts of this size are best yielded together."""


class Plan(ABC):
    """Decides what a task asks the model, and builds its result from the answers.

    It is made on the planning thread, without waiting for the model, and then used on the worker's.
    To resume a task, a new plan runs from the stored value, and cached answers cost it nothing.
    """

    # On the clock of `awake_time`. After it, only cached prompts get an answer.
    deadline: float = math.inf

    @abstractmethod
    def steps(self) -> Steps:
        """Yields the prompts. It begins once the model is loaded."""

    def on_stop(self, answers: Sequence[Answer]) -> None:  # noqa: B027
        """Takes the answers of the batch that Stop ended, for a plan that does not cache them."""

    @abstractmethod
    def result(self) -> Task:
        """Builds the task's value as it stands, to be shown and saved."""

    @abstractmethod
    def seconds_left(self) -> float:
        """Estimates the work that remains, with the prompts that were last yielded."""
