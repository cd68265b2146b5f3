"""Extraction as a task kind."""

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.chat.tasks.plan import Plan, TaskInput, TaskModel
from hearthside.features.extract.routing import route
from hearthside.features.extract.task import Extraction


def _plan(task: Extraction, given: TaskInput, model: TaskModel) -> Plan:
    # Imported late: compiling its patterns would delay the window's start.
    from hearthside.features.extract.plan import ExtractionPlan

    return ExtractionPlan(task, given, model)


EXTRACTION = TaskKind(Extraction, _plan, route)
