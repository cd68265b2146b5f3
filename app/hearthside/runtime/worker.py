"""The one background thread that owns the model."""

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress

from hearthside.common.cancellation import cancel_scope
from hearthside.common.clock import Deadline, awake_time
from hearthside.common.errors import CancelledError
from hearthside.common.keep_awake import keep_awake
from hearthside.engine.interface import Engine
from hearthside.runtime.events import (
    NO_JOB,
    Event,
    Listener,
    LoadAborted,
    Loading,
    ModelReady,
    Tuned,
    Unloaded,
    logging_faults,
)
from hearthside.runtime.idle_timer import IdleTimer
from hearthside.runtime.jobs import IdleJob, ModelJob, SaveCachesJob, end_in_failure, stop
from hearthside.runtime.options import ModelChoice
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.tune_job import TuneAloneJob, TuneJob, cpu_variant

_LOADING_REPORT_EVERY_S = 0.1
# How long a job that nobody asked for, such as the gauge's, may hold up one that somebody did.
_MOST_DELAY_S = 0.5
_log = logging.getLogger(__name__)


class Worker:
    """Runs jobs on the model's thread, loading and unloading models as the jobs need them."""

    def __init__(
        self,
        loader: Callable[[ModelChoice, Callable[[float], bool]], Engine],
        speeds: SpeedEstimates,
        idle_timer: IdleTimer,
        announce: Listener,
    ) -> None:
        self._loader = loader
        self._speeds = speeds
        self._idle_timer = idle_timer
        self._announce = announce
        self._inbox: queue.SimpleQueue[ModelJob | None] = queue.SimpleQueue()
        self._pending: list[ModelJob] = []
        self._running: list[ModelJob] = []
        self._engine: Engine | None = None
        self._model: ModelChoice | None = None
        self._load_period = (0.0, 0.0)
        # The models that need no more tuning. One whose tuning failed is not tried again until the
        # next start.
        self._tuned_models: set[ModelChoice | None] = set()
        # A model that can be timed on the processor only once it has been unloaded from the GPU.
        self._awaiting_cpu_timing: ModelChoice | None = None
        # Holds off the computer's idle sleep while somebody waits for a job.
        self._awake: ExitStack | None = None
        self._start_thread()

    @property
    def is_busy(self) -> bool:
        """Whether the model has any work, which even one more busy core would slow."""
        return bool(self._running or self._pending)

    def submit(self, job: ModelJob) -> None:
        self._inbox.put(job)
        for idle_job in list(self._running):
            with logging_faults("An idle job could not give way"):
                if isinstance(idle_job, IdleJob) and idle_job.gives_way_to(job):
                    stop(idle_job)

    def tune_now(self, model: ModelChoice, listener: Listener) -> None:
        """Tunes a loaded model, if nothing else is under way. The final event is `Tuned`."""
        self.submit(TuneJob(model, self._loader, self._speeds, listener))

    def wake(self) -> None:
        """Makes the worker check again which idle action is due, after a change to the settings."""
        self._inbox.put(None)

    def unload(self) -> None:
        """Cancels every job and frees the model, but takes new jobs afterwards."""
        self.close()
        self._start_thread()

    def close(self) -> None:
        """Cancels every job, lets each save what it has, and frees the model."""
        self._closing = True
        for job in list(self._running):
            stop(job)
        self._inbox.put(None)
        self._thread.join()

    def _start_thread(self) -> None:
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="model", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        while not self._closing or self._running or self._pending or not self._inbox.empty():
            try:
                self._take_turn()
            except Exception as error:
                _log.exception("The worker failed")
                self._pending, waiting = [], self._pending
                self._drop_engine([*self._running, *waiting], error)
            self._stay_awake_for_jobs()
        self._unload()

    def _take_turn(self) -> None:
        self._collect(wait=not (self._running or self._pending or self._closing))
        self._stay_awake_for_jobs()
        self._start_pending()
        if self._running:
            self._step()
        elif self._engine and not self._closing:
            self._run_idle_action(self._engine)

    @property
    def _is_awaited(self) -> bool:
        """Whether somebody is waiting for a job that is pending or running."""
        jobs = (*self._pending, *self._running)
        return any(job.loads_model and not isinstance(job, IdleJob) for job in jobs)

    def _stay_awake_for_jobs(self) -> None:
        if self._is_awaited and not self._awake:
            self._awake = ExitStack()
            self._awake.enter_context(keep_awake())
        elif self._awake and not self._is_awaited:
            self._awake.close()
            self._awake = None

    def _run_idle_action(self, engine: Engine) -> None:
        assert self._model
        match self._idle_timer.take():
            case "tune":
                self._pending.append(TuneJob(self._model, self._loader, self._speeds))
            case "rest" if self._model == self._awaiting_cpu_timing:
                on_cpu = cpu_variant(self._model)
                self._awaiting_cpu_timing = None
                self._unload()
                self._announce(Unloaded(NO_JOB, is_resting=True))
                self._pending.append(TuneAloneJob(on_cpu, self._loader, self._speeds))
            case "rest":
                self._pending.append(SaveCachesJob(self._model))
            case "unload":
                self._unload()
                self._announce(Unloaded(NO_JOB, is_resting=True))

    def _collect(self, wait: bool) -> None:
        """Moves new jobs from the inbox to the pending list, and ends those that are cancelled."""
        with suppress(queue.Empty):
            while wait or not self._inbox.empty():
                timeout = self._idle_timer.wait_s() if self._engine else None
                if job := self._inbox.get(timeout=timeout):
                    self._pending.append(job)
                    self._idle_timer.restart()
                wait = False
        if self._closing:
            for job in (*self._pending, *self._running):
                stop(job)
        for job in [job for job in self._pending if job.cancelled.is_set()]:
            self._pending.remove(job)
            _abandon(job)
            _end(job)

    def _start_pending(self) -> None:
        for job in list(self._pending):
            if job not in self._pending:
                continue  # Cancelled during another job's load.
            if job.loads_model or isinstance(job, IdleJob):
                self._end_idle_job()
            if isinstance(job, IdleJob) and (
                self._running or any(each.loads_model for each in self._pending if each is not job)
            ):
                self._pending.remove(job)
                _end(job)
                continue
            needs_another_model = self._engine is None or job.model not in (None, self._model)
            if needs_another_model and job.loads_model and self._running:
                self._keep_waiting(job)
                continue
            self._pending.remove(job)
            if needs_another_model and not job.loads_model:
                _end(job)
                continue
            try:
                self._begin(job, self._load(job) if needs_another_model else self._engine)
            except Exception as error:
                self._give_up(job, error)
            self._after_turn(job)

    def _keep_waiting(self, job: ModelJob) -> None:
        try:
            job.wait()
        except Exception as error:
            self._pending.remove(job)
            end_in_failure(job, error)
            _end(job)

    def _end_idle_job(self) -> None:
        for idle_job in [job for job in self._running if isinstance(job, IdleJob)]:
            stop(idle_job)
            self._step()

    def _begin(self, job: ModelJob, engine: Engine | None) -> None:
        assert engine
        started, ended = self._load_period
        patience = Deadline(_MOST_DELAY_S)

        def must_stop() -> bool:
            self._collect(wait=False)
            is_in_the_way = not job.loads_model and self._is_awaited and patience.has_passed
            return job.cancelled.is_set() or self._closing or is_in_the_way

        with cancel_scope(must_stop):
            job.begin(engine, load_s=max(0.0, ended - max(started, job.created)))
        if job.advance(engine):
            self._running.append(job)

    def _step(self) -> None:
        engine = self._engine
        assert engine
        try:
            engine.step()
        except Exception as error:
            self._drop_engine(self._running, error)
        for job in list(self._running):
            try:
                if not job.advance(engine):
                    self._running.remove(job)
            except Exception as error:
                self._running.remove(job)
                self._give_up(job, error)
            self._after_turn(job)

    def _give_up(self, job: ModelJob, error: Exception) -> None:
        """Ends a job that has raised an exception. The others go on."""
        if isinstance(error, CancelledError):
            _abandon(job)
            return
        end_in_failure(job, error)
        if self._engine and not self._running:
            if isinstance(job, TuneJob):
                # Tuning runs batches itself, so the fault may be the engine's.
                self._drop_engine([], error)
            else:
                self._step()  # Drops the job's requests, on which a server would go on working.

    def _drop_engine(self, jobs: list[ModelJob], error: Exception) -> None:
        """Fails the jobs after a fault that leaves the KV cache in doubt.

        The next job loads the model afresh.
        """
        self._running = []
        for job in jobs:
            end_in_failure(job, error)
        self._unload(save_caches=False)
        self._announce(Unloaded(NO_JOB))
        for job in jobs:
            self._after_turn(job)

    def _after_turn(self, job: ModelJob) -> None:
        if not isinstance(job, IdleJob):
            self._idle_timer.restart()
        if isinstance(job, TuneAloneJob):
            if job not in self._running:
                self._unload()
        elif isinstance(job, TuneJob):
            self._after_tuning(job)
        if job not in self._running:
            _end(job)

    def _after_tuning(self, job: TuneJob) -> None:
        if job.is_settled:
            if not job.is_provisional:
                self._tuned_models.add(job.model)
                self._idle_timer.may_tune = False
            self._emit_and_announce(job, Tuned(job.id))
        if job.needs_room:
            self._awaiting_cpu_timing = job.model
        if job.prefers_cpu:
            self._unload()
            self._announce(Unloaded(NO_JOB))

    def _load(self, job: ModelJob) -> Engine:
        model = job.model
        next_report = 0.0
        assert model

        def on_progress(fraction: float) -> bool:
            nonlocal next_report
            if awake_time() >= next_report:
                next_report = awake_time() + _LOADING_REPORT_EVERY_S
                self._emit_and_announce(job, Loading(job.id, model, fraction))
            # Stop must also work for a reply that is queued behind this load.
            self._collect(wait=False)
            if isinstance(job, IdleJob) and any(map(job.gives_way_to, self._pending)):
                job.cancel()
            return not (job.cancelled.is_set() or self._closing)

        started = awake_time()
        # The old model is unloaded first, so that two models never need memory at once.
        self._unload()
        try:
            if not on_progress(0.0):
                raise CancelledError
            self._engine = self._loader(model, on_progress)
            self._model = model
        except Exception:
            self._announce_for(job, LoadAborted(job.id, model))
            raise
        ended = awake_time()
        self._load_period = (started, ended)
        self._idle_timer.may_tune = model not in self._tuned_models
        self._idle_timer.restart()
        self._announce_for(job, ModelReady(job.id, model, self._engine.info, ended - started))
        return self._engine

    def _emit_and_announce(self, job: ModelJob, event: Event) -> None:
        """Sends an event both to the job's owner and to the whole application."""
        job.emit(event)
        self._announce_for(job, event)

    def _announce_for(self, job: ModelJob, event: Event) -> None:
        # The window is not told of a copy of the model that it cannot use.
        if not isinstance(job, TuneAloneJob):
            self._announce(event)

    def _unload(self, save_caches: bool = True) -> None:
        engine = self._engine
        self._engine = None
        self._model = None
        if engine is None:
            return
        if save_caches:
            with logging_faults("The chats' caches could not be saved"):
                engine.save()
        with logging_faults("The model could not be closed"):
            engine.close()


def _abandon(job: ModelJob) -> None:
    stop(job)
    try:
        job.abandon()
    except Exception as error:
        end_in_failure(job, error)


def _end(job: ModelJob) -> None:
    with logging_faults("A job could not be ended"):
        job.end()
