"""The one background thread that owns the model."""

import logging
import queue
import threading
import time
from collections.abc import Callable

from hearthside.engine.interface import Engine
from hearthside.errors import CancelledError, UserError
from hearthside.services.events import Loading, ModelReady, Unloaded
from hearthside.services.jobs import Job, LoadJob
from hearthside.services.options import ModelChoice

# The callback takes the fraction loaded, and returns False to give up.
Loader = Callable[[ModelChoice, Callable[[float], bool]], Engine]

_LOADING_REPORT_EVERY_S = 0.1
_log = logging.getLogger(__name__)


class Worker:
    def __init__(self, loader: Loader) -> None:
        self._loader = loader
        self._inbox: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._pending: list[Job] = []
        self._running: list[Job] = []
        self._engine: Engine | None = None
        self._model: ModelChoice | None = None
        self._load_period = (0.0, 0.0)
        self._start_thread()

    def submit(self, job: Job) -> None:
        self._inbox.put(job)

    def unload(self) -> None:
        """Cancel every job and free the model, but take new jobs afterwards."""
        self.close()
        self._start_thread()

    def close(self) -> None:
        """Cancel every job, let each save what it has, and free the model."""
        self._closing = True
        for job in list(self._running):
            job.cancel()
        self._inbox.put(None)
        self._thread.join()

    def _start_thread(self) -> None:
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="model", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        while not self._closing or self._running or self._pending or not self._inbox.empty():
            self._collect(wait=not (self._running or self._pending or self._closing))
            self._start_pending()
            if self._running:
                self._step()
        self._unload()

    def _collect(self, wait: bool) -> None:
        while wait or not self._inbox.empty():
            if job := self._inbox.get():
                self._pending.append(job)
            wait = False
        if self._closing:
            for job in (*self._pending, *self._running):
                job.cancel()
        for job in [job for job in self._pending if job.cancelled.is_set()]:
            self._pending.remove(job)
            job.abandon()

    def _start_pending(self) -> None:
        for job in list(self._pending):
            if job not in self._pending:
                continue  # Cancelled during another job's load.
            other_model = self._engine is None or job.model not in (None, self._model)
            if other_model and job.loads_model and self._running:
                job.wait()
                continue
            self._pending.remove(job)
            if other_model and not job.loads_model:
                continue
            try:
                self._begin(job, self._load(job) if other_model else self._engine)
            except CancelledError:
                job.abandon()
            except Exception as error:
                self._fail(job, error)

    def _begin(self, job: Job, engine: Engine | None) -> None:
        assert engine
        started, ended = self._load_period
        job.begin(engine, load_s=max(0.0, ended - max(started, job.created)))
        if job.advance(engine):
            self._running.append(job)

    def _step(self) -> None:
        engine = self._engine
        assert engine
        try:
            engine.step()
            for job in list(self._running):
                if not job.advance(engine):
                    self._running.remove(job)
        except Exception as error:
            # The cache can no longer be trusted; the next job loads the model afresh.
            failed, self._running = self._running, []
            for job in failed:
                self._fail(job, error)
            self._unload()
            failed[0].emit(Unloaded(failed[0].id))

    def _load(self, job: Job) -> Engine:
        model, next_report = job.model, 0.0
        assert model

        def on_progress(fraction: float) -> bool:
            nonlocal next_report
            if time.perf_counter() >= next_report:
                next_report = time.perf_counter() + _LOADING_REPORT_EVERY_S
                job.emit(Loading(job.id, model, fraction))
            # Stop must also work for a reply that is queued behind this load.
            self._collect(wait=False)
            return not (job.cancelled.is_set() or self._closing)

        started = time.perf_counter()
        # First, so that two models never need memory at once.
        self._unload()
        if not on_progress(0.0):
            raise CancelledError
        self._engine, self._model = self._loader(model, on_progress), model
        ended = time.perf_counter()
        self._load_period = (started, ended)
        if not isinstance(job, LoadJob):
            job.emit(ModelReady(job.id, model, self._engine.info, ended - started))
        return self._engine

    def _unload(self) -> None:
        engine, self._engine, self._model = self._engine, None, None
        if engine:
            engine.close()

    def _fail(self, job: Job, error: Exception) -> None:
        if not isinstance(error, UserError):
            _log.error("A job failed", exc_info=error)
        job.fail(error)
