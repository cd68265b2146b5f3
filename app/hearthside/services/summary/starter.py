"""Starts summaries: their key passages at once, on its own thread, and then the model's work."""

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
from hearthside.services.speeds import Speeds
from hearthside.services.worker import Worker
from hearthside.storage.records import Attachment, Message
from hearthside.storage.store import Store

if TYPE_CHECKING:
    from hearthside.services.summary.job import SummaryJob

_log = logging.getLogger(__name__)


class SummaryStarter:
    def __init__(
        self, papers: Papers, speeds: Speeds, store: Store, worker: Worker, emit: Listener
    ) -> None:
        self._papers, self._speeds, self._store = papers, speeds, store
        self._worker, self._emit = worker, emit
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="planning")
        self._queue: deque[SummaryJob] = deque()

    def start(self, reply: Message, attachments: Sequence[Attachment], options: RunOptions) -> Job:
        from hearthside.services.summary.asker import Asker
        from hearthside.services.summary.job import SummaryJob

        asker = Asker(reply, options, self._speeds, self._store)
        job = SummaryJob(
            reply, attachments, options, asker, self._papers, self._store, self._queue, self._emit
        )
        self._thread.submit(self._prepare, job)
        return job

    def close(self) -> None:
        self._thread.shutdown()

    def _prepare(self, job: "SummaryJob") -> None:
        try:
            job.prepare()
        except Exception as error:
            if not isinstance(error, UserError):
                _log.error("Planning a summary failed", exc_info=error)
            job.fail(error)
        else:
            self._worker.submit(job)
