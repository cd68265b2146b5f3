"""What a task kind registers, and the registry that routes messages and decodes stored tasks."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.tasks.plan import Plan, TaskInput, TaskModel
from hearthside.chat.tasks.task import Task
from hearthside.domain.encoders import Encoders
from hearthside.domain.messages import Message, StoredTask
from hearthside.storage.serialization import unpack
from hearthside.storage.settings import Settings

KindOfTask = TypeVar("KindOfTask", bound=Task)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TaskKind(Generic[KindOfTask]):
    """One sort of long job. Each is listed in `app/task_kinds.py`."""

    task_type: type[KindOfTask]
    plan: Callable[[KindOfTask, TaskInput, TaskModel], Plan] | None = None
    # Given the chat up to a message that the user typed, it returns the task that is asked for.
    route: Callable[[Sequence[Message], Settings], KindOfTask | None] | None = None
    # In place of those two: it sees the chat's documents, off the window's thread, and returns a
    # finished result if it can answer the message without the model.
    answer: Callable[[Sequence[Message], DocumentCache, Encoders], KindOfTask | None] | None = None


class TaskKinds:
    def __init__(self, kinds: Sequence[TaskKind[Any]], settings: Callable[[], Settings]) -> None:
        self._kinds = {kind.task_type.kind: kind for kind in kinds}
        self._settings = settings

    def route(self, path: Sequence[Message]) -> Task | None:
        """Finds the task that the last message asks for. The first kind to claim it wins."""
        routes = (kind.route for kind in self._kinds.values() if kind.route)
        return next(filter(None, (route(path, self._settings()) for route in routes)), None)

    def plan(self, task: Task, given: TaskInput, model: TaskModel) -> Plan:
        make_plan = self._kinds[task.kind].plan
        assert make_plan
        return make_plan(task, given, model)

    def answer(
        self, documents: DocumentCache, encoders: Encoders, path: Sequence[Message]
    ) -> Task | None:
        """Offers a question to the kinds that need no model. It may take seconds."""
        answers = (kind.answer for kind in self._kinds.values() if kind.answer)
        return next(filter(None, (answer(path, documents, encoders) for answer in answers)), None)

    def decode(self, message: Message) -> Message:
        """Turns a stored task into its kind's own value.

        One that cannot be decoded, such as a later version's, stays as it is stored, and its
        message shows as plain text.
        """
        stored = message.task
        if not isinstance(stored, StoredTask):
            return message
        try:
            return replace(message, task=unpack(stored.data, self._kinds[stored.kind].task_type))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            _log.warning("A stored task is shown as plain text: %s", type(error).__name__)
            return message
