"""Starts tasks: plans each on a thread of its own, so that it shows at once, then submits it."""

from collections import defaultdict, deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from hearthside.attachments.document_cache import DocumentCache
from hearthside.attachments.indexer import Indexer
from hearthside.chat.tasks.driver import TaskDriver
from hearthside.chat.tasks.kinds import TaskKinds
from hearthside.chat.tasks.plan import TaskInput
from hearthside.chat.tasks.task import task_of
from hearthside.domain.messages import Message
from hearthside.runtime.events import Listener
from hearthside.runtime.jobs import ModelJob, end_in_failure
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.worker import Worker
from hearthside.storage.store import Store


class TaskLauncher:
    def __init__(
        self,
        kinds: TaskKinds,
        documents: DocumentCache,
        indexer: Indexer,
        speeds: SpeedEstimates,
        store: Store,
        worker: Worker,
    ) -> None:
        self._kinds = kinds
        self._documents = documents
        self._indexer = indexer
        self._speeds = speeds
        self._store = store
        self._worker = worker
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="planning")
        self._preparing: set[TaskDriver] = set()
        # By kind, so that an hour of summaries does not hold up the proofreading of a letter.
        self._queues: defaultdict[str, deque[TaskDriver]] = defaultdict(deque)

    def start(self, path: Sequence[Message], options: RunOptions, listener: Listener) -> ModelJob:
        """Runs, or resumes, the task of the reply at the end of `path`."""
        *history, reply = path
        task = task_of(reply)
        assert task
        given = TaskInput(history[-1], task.files_in(history), self._documents, self._indexer)
        driver = TaskDriver(
            reply,
            partial(self._kinds.plan, task, given),
            options,
            self._speeds,
            self._store,
            self._queues[task.kind],
            listener,
        )
        self._preparing.add(driver)
        self._thread.submit(self._prepare, driver)
        return driver

    def close(self) -> None:
        for driver in list(self._preparing):
            driver.cancel()
        self._thread.shutdown()

    def _prepare(self, driver: TaskDriver) -> None:
        try:
            driver.prepare()
        except Exception as error:
            end_in_failure(driver, error)
        else:
            self._worker.submit(driver)
        finally:
            self._preparing.discard(driver)
