"""The list of task kinds. Adding one here is all the registration that it needs."""

from typing import Any

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.features.read_through.kind import READ_THROUGH
from hearthside.features.rewrite.kind import REWRITE
from hearthside.features.summary.kind import SUMMARY

# A typed message goes to the first kind that claims it.
TASK_KINDS: list[TaskKind[Any]] = [REWRITE, SUMMARY, READ_THROUGH]
