"""Finds a chat's tables: in its files, and among the results of its tasks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.chat.tasks.task import task_of
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.datasets.building import dataset_of, datasets_of
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.document import Document
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.grids import Grid
from hearthside.domain.messages import Message
from hearthside.features.tables.task import TableAnswer, unpack_rows

_MOST_QUOTED = 4
# Of all but a spreadsheet. A year's reports have hundreds, and a question is read against each.
_MOST_FILES = 40


@dataclass(frozen=True)
class ChatTable:
    dataset: Dataset
    # See `TableAnswer`.
    owner: str
    number: int
    # Both are None for a table that a task has made.
    attachment: Attachment | None = None
    document: Document | None = None
    # What such a table lacks.
    doubts: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        own = self.dataset.name
        return f"{self.attachment.name}, {own}" if self.attachment else own

    def quotes(self, rows: Sequence[int]) -> tuple[Source, ...]:
        """Quotes a few rows. Many are shown as a table of their own."""
        if not (self.attachment and self.document) or len(rows) > _MOST_QUOTED:
            return ()
        return tuple(self.dataset.quote(row, self.attachment, self.document) for row in rows)


def tables_in(path: Sequence[Message], documents: DocumentCache) -> Iterator[ChatTable]:
    """Yields the latest first."""
    files = [each for each in attachments_in(path) if each.has_text]
    for at, message in reversed(list(enumerate(path))):
        task = task_of(message)
        if task and not isinstance(task, TableAnswer) and (grids := task.grids()):
            doubts = [] if message.finish == "stop" else [task.unfinished_note()]
            if later := [each.name for each in attachments_in(path[at:]) if each.is_bill]:
                doubts.append(tr("The table was made before {names} came.", names=", ".join(later)))
            yield from (
                replace(each, doubts=tuple(doubts)) for each in _of_grids(grids, message.id)
            )
            # Its table stands for the files that it was made of.
            files = [each for each in files if not each.is_bill]
            break
    others = [each for each in files if each.genre != "table"]
    for attachment in reversed(files):
        if attachment.genre == "table" or len(others) <= _MOST_FILES:
            yield from _of_file(attachment, documents)


def rows_behind(answer: TableAnswer, path: Sequence[Message], documents: DocumentCache) -> Grid:
    """Gives the rows that an answer was computed from. It may take seconds."""
    files = path[-1].basis.files if path[-1].basis else attachments_in(path)
    tables = [t for each in files if each.id == answer.owner for t in _of_file(each, documents)]
    for task in (task_of(each) for each in path if each.id == answer.owner):
        tables += _of_grids(task.grids() if task else (), answer.owner)
    rows = unpack_rows(answer.rows)
    if len(tables) <= answer.table or len(tables[answer.table].dataset.roles) <= max(rows):
        raise UserError(tr("The table has changed since this answer."), tr("Ask again."))
    return tables[answer.table].dataset.grid(rows)


def _of_grids(grids: Sequence[Grid], owner: str) -> list[ChatTable]:
    return [
        ChatTable(dataset_of(grid, tr("the table above")), owner, at)
        for at, grid in enumerate(grids)
        if grid.rows
    ]


def _of_file(attachment: Attachment, documents: DocumentCache) -> list[ChatTable]:
    document = documents.document(attachment.id)
    return [
        ChatTable(dataset, attachment.id, number, attachment, document)
        for number, dataset in enumerate(datasets_of(document))
    ]
