"""Reading through as a task kind."""

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.chat.tasks.plan import Plan, TaskInput, TaskModel
from hearthside.features.read_through.task import ReadThrough


def _plan(task: ReadThrough, given: TaskInput, model: TaskModel) -> Plan:
    # Imported late: compiling the text analysis's patterns would delay the window's start.
    from hearthside.features.read_through.plan import ReadThroughPlan

    return ReadThroughPlan(task, given, model)


READ_THROUGH = TaskKind(ReadThrough, _plan)
