"""Starts summaries and text jobs: what needs no model at once, on its own thread, then the rest."""

import logging
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from hearthside.errors import UserError
from hearthside.services.events import Listener
from hearthside.services.jobs import Job
from hearthside.services.options import RunOptions
from hearthside.services.papers import Papers
from hearthside.services.rewriting.request import text_under
from hearthside.services.speeds import Speeds
from hearthside.services.worker import Worker
from hearthside.storage.records import Attachment, Message
from hearthside.storage.store import Store

# Imported when first needed, to keep them out of the window's start.
if TYPE_CHECKING:
    from hearthside.services.rewriting.job import RewriteJob
    from hearthside.services.summary.job import SummaryJob

_log = logging.getLogger(__name__)


class LongJobs:
    def __init__(
        self, papers: Papers, speeds: Speeds, store: Store, worker: Worker, emit: Listener
    ) -> None:
        self._papers, self._speeds, self._store = papers, speeds, store
        self._worker, self._emit = worker, emit
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="planning")
        self._queue: deque[SummaryJob] = deque()

    def summarize(
        self, reply: Message, attachments: Sequence[Attachment], options: RunOptions
    ) -> Job:
        from hearthside.services.summary.asker import Asker
        from hearthside.services.summary.job import SummaryJob

        asker = Asker(reply, options, self._speeds, self._store)
        job = SummaryJob(
            reply, attachments, options, asker, self._papers, self._store, self._queue, self._emit
        )
        self._thread.submit(self._prepare, job)
        return job

    def rewrite(self, reply: Message, question: Message, options: RunOptions) -> Job:
        from hearthside.services.rewriting.job import RewriteJob
        from hearthside.services.rewriting.pieces import whole_text

        def source() -> str:
            assert reply.rewrite
            files = (self._papers.document(f.id) for f in question.attachments if f.has_text)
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
