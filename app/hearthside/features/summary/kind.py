"""The summary as a task kind."""

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.chat.tasks.plan import Plan, TaskInput, TaskModel
from hearthside.features.summary.routing import route
from hearthside.features.summary.task import Summary


def _plan(summary: Summary, given: TaskInput, model: TaskModel) -> Plan:
    # Imported late: compiling the text analysis's patterns would delay the window's start.
    from hearthside.features.summary.plan import SummaryPlan

    return SummaryPlan(summary, given, model)


SUMMARY = TaskKind(Summary, _plan, route)
