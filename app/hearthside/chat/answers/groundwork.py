"""Does what comes before the model reads anything: picks files, and tries for a computed answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from hearthside.attachments.document_cache import attachments_in
from hearthside.chat.answers.retrieval import Retriever
from hearthside.chat.answers.selection import Selection
from hearthside.chat.tasks.task import Task
from hearthside.domain.messages import Message

if TYPE_CHECKING:
    from hearthside.chat.answers.folder_questions import FolderQuestions


class Findings(NamedTuple):
    selection: Selection | None = None
    # An answer that needs no model.
    task: Task | None = None


@dataclass(frozen=True)
class Groundwork:
    retriever: Retriever
    # Gives the answer to a question about a table, or about two versions.
    compute: Callable[[Sequence[Message]], Task | None]
    # None if the chat draws on no folder.
    folders: "Callable[[], FolderQuestions] | None"

    def run(self, path: Sequence[Message], may_compute: bool) -> Findings:
        """Takes a path that ends with the question. It may take seconds."""
        has_files = any(each.has_text for each in attachments_in(path))
        if has_files and may_compute and (task := self.compute(path)):
            return Findings(task=task)
        selection = self.folders().select(path) if self.folders else None
        if selection is None or selection.refusal or has_files or not may_compute:
            return Findings(selection or self.retriever.select(path))
        # On the first message, since a file that comes with a question ends any follow-up.
        task = self.compute(selection.applied_to(path, 0))
        is_doubtful = task and selection.is_tentative and (task.warnings or not task.found)
        return Findings(selection, None if is_doubtful else task)
