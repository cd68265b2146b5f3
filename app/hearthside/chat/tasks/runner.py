"""Starts summaries and text jobs: what needs no model at once, on its own thread, then the rest."""

import logging
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import DocumentCache
from hearthside.common.errors import UserError
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message
from hearthside.features.rewrite.routing import text_under
from hearthside.runtime.events import Listener
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.worker import Worker
from hearthside.storage.store import Store

# Imported when first needed, to keep them out of the window's start.
if TYPE_CHECKING:
    from hearthside.features.rewrite.job import RewriteJob
    from hearthside.features.summary.job import SummaryJob

_log = logging.getLogger(__name__)


class LongJobs:
    def __init__(
        self,
        documents: DocumentCache,
        speeds: SpeedEstimates,
        store: Store,
        worker: Worker,
        emit: Listener,
    ) -> None:
        self._documents, self._speeds, self._store = documents, speeds, store
        self._worker, self._emit = worker, emit
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="planning")
        self._queue: deque[SummaryJob] = deque()

    def summarize(
        self, reply: Message, attachments: Sequence[Attachment], options: RunOptions
    ) -> ModelJob:
        from hearthside.features.summary.asker import Asker
        from hearthside.features.summary.job import SummaryJob

        asker = Asker(reply, options, self._speeds, self._store)
        job = SummaryJob(
            reply,
            attachments,
            options,
            asker,
            self._documents,
            self._store,
            self._queue,
            self._emit,
        )
        self._thread.submit(self._prepare, job)
        return job

    def rewrite(self, reply: Message, question: Message, options: RunOptions) -> ModelJob:
        from hearthside.documents.analysis.full_text import whole_text
        from hearthside.features.rewrite.job import RewriteJob

        def source() -> str:
            assert reply.rewrite
            files = (self._documents.document(f.id) for f in question.attachments if f.has_text)
            return text_under(question.text, reply.rewrite) or "\n\n".join(map(whole_text, files))

        job = RewriteJob(reply, source, options, self._speeds, self._store, self._emit)
        self._thread.submit(self._prepare, job)
        return job

    def close(self) -> None:
        self._thread.shutdown()

    def _prepare(self, job: "SummaryJob | RewriteJob") -> None:
        try:
            job.prepare()
        except Exception as error:
            if not isinstance(error, UserError):
                _log.error("Planning a job failed", exc_info=error)
            job.fail(error)
        else:
            self._worker.submit(job)
