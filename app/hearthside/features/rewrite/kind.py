"""The rewrite as a task kind."""

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.chat.tasks.plan import Plan, TaskInput, TaskModel
from hearthside.features.rewrite.routing import route
from hearthside.features.rewrite.task import Rewrite


def _plan(rewrite: Rewrite, given: TaskInput, model: TaskModel) -> Plan:
    # Imported late: compiling the text analysis's patterns would delay the window's start.
    from hearthside.features.rewrite.plan import RewritePlan

    return RewritePlan(rewrite, given, model)


REWRITE = TaskKind(Rewrite, _plan, route)
