"""The list of the task kinds that have a bar of their own."""

from collections.abc import Callable
from typing import Any

from hearthside.chat.tasks.task import Task
from hearthside.features.compare.task import Comparison
from hearthside.features.extract.task import Extraction
from hearthside.features.rewrite.task import Rewrite
from hearthside.features.summary.task import Summary
from hearthside.features.tables.task import TableAnswer
from hearthside.ui.common.message_state import MessageActions
from hearthside.ui.tasks.comparison_bar import ComparisonBar
from hearthside.ui.tasks.extraction_bar import ExtractionBar
from hearthside.ui.tasks.rewrite_bar import RewriteBar
from hearthside.ui.tasks.summary_bar import SummaryBar
from hearthside.ui.tasks.table_answer_bar import TableAnswerBar
from hearthside.ui.tasks.task_bar import TaskBar

_BARS: dict[type[Task], Callable[[MessageActions], TaskBar[Any]]] = {
    Summary: SummaryBar,
    Rewrite: RewriteBar,
    Extraction: ExtractionBar,
    TableAnswer: TableAnswerBar,
    Comparison: ComparisonBar,
}


def bar_for(task: Task, actions: MessageActions) -> TaskBar[Any]:
    """Builds the bar of the task's kind, or the plain one if that kind has none."""
    return _BARS.get(type(task), TaskBar)(actions)
