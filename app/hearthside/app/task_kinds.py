"""The list of task kinds. Adding one here is all the registration that it needs."""

from typing import Any

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.features.compare.kind import COMPARISON
from hearthside.features.extract.kind import EXTRACTION
from hearthside.features.read_through.kind import READ_THROUGH
from hearthside.features.rewrite.kind import REWRITE
from hearthside.features.summary.kind import SUMMARY
from hearthside.features.tables.kind import TABLE_ANSWER

# A typed message goes to the first kind that claims it.
TASK_KINDS: list[TaskKind[Any]] = [
    REWRITE,
    SUMMARY,
    EXTRACTION,
    READ_THROUGH,
    COMPARISON,
    TABLE_ANSWER,
]
