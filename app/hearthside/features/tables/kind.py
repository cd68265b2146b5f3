"""Answers from tables, as a task kind."""

from collections.abc import Sequence

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.tasks.kinds import TaskKind
from hearthside.domain.encoders import Encoders
from hearthside.domain.messages import Message
from hearthside.features.tables.task import TableAnswer


def _answer(
    path: Sequence[Message], documents: DocumentCache, encoders: Encoders
) -> TableAnswer | None:
    # Imported late: compiling its patterns would delay the window's start.
    from hearthside.features.tables.answering import answer

    return answer(path, documents, encoders)


TABLE_ANSWER = TaskKind(TableAnswer, answer=_answer)
