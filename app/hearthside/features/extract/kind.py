"""Extraction as a task kind."""

from collections.abc import Sequence

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.chat.tasks.plan import Plan, TaskInput, TaskModel
from hearthside.domain.messages import Message
from hearthside.features.extract.task import Extraction
from hearthside.storage.settings import Settings


def _plan(task: Extraction, given: TaskInput, model: TaskModel) -> Plan:
    # Imported late: compiling its patterns would delay the window's start.
    from hearthside.features.extract.plan import ExtractionPlan

    return ExtractionPlan(task, given, model)


def _route(path: Sequence[Message], settings: Settings) -> Extraction | None:
    # Likewise.
    from hearthside.features.extract.routing import route

    return route(path, settings)


EXTRACTION = TaskKind(Extraction, _plan, _route)
