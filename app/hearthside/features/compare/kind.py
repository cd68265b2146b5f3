"""The comparison as a task kind."""

from collections.abc import Sequence

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.tasks.kinds import TaskKind
from hearthside.domain.encoders import Encoders
from hearthside.domain.messages import Message
from hearthside.features.compare.task import Comparison


def _answer(
    path: Sequence[Message], documents: DocumentCache, encoders: Encoders
) -> Comparison | None:
    # Imported late: compiling its patterns would delay the window's start.
    from hearthside.features.compare.answering import answer

    return answer(path, documents)


COMPARISON = TaskKind(Comparison, answer=_answer)
