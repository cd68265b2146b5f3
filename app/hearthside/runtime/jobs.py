"""The base classes of background jobs, and the small jobs that finish in one call."""

import itertools
import logging
import traceback

from hearthside.common.clock import awake_time
from hearthside.common.errors import UserError
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.interface import Engine
from hearthside.runtime.events import (
    Ended,
    Event,
    Failed,
    FinalEvent,
    Listener,
    ModelReady,
    ignore,
    logging_faults,
)
from hearthside.runtime.options import ModelChoice

_ids = itertools.count(1)
_log = logging.getLogger(__name__)


class Job:
    """Background work with an id of its own, and a cancel flag that is never cleared."""

    def __init__(self, listener: Listener) -> None:
        """`listener` belongs to whoever submits the job, and is called on the job's thread."""
        self.id = next(_ids)
        self.cancelled = CancelFlag()
        self._listener = listener
        self._has_ended = False

    def cancel(self) -> None:
        self.cancelled.set()

    def emit(self, event: Event) -> None:
        """Sends an event to the job's owner, unless the final one has already gone."""
        if not self._has_ended:
            self._has_ended = isinstance(event, FinalEvent)
            with logging_faults("A job's listener failed"):
                self._listener(event)

    def end(self) -> None:
        """Sends a final event if the job has not. Whatever ran the job calls this last."""
        self.emit(Ended(self.id))


class ModelJob(Job):
    """A job that needs the model. Only the worker thread calls these methods."""

    # A job that does not load is dropped unless its model is already in memory.
    loads_model = True

    def __init__(self, model: ModelChoice | None, listener: Listener = ignore) -> None:
        super().__init__(listener)
        # None means whichever model is loaded.
        self.model = model
        self.created = awake_time()

    def begin(self, engine: Engine, load_s: float) -> None:
        """Starts the job. `load_s` is how long it waited for the model to load."""
        raise NotImplementedError

    def advance(self, engine: Engine) -> bool:
        """Moves the job on, and returns False once it is over.

        It is called after `begin`, and after each step of the engine. An exception from either
        leads to `fail`, or to `abandon` if it is a `CancelledError`, and no other job is affected.
        """
        return False

    def wait(self) -> None:
        """Tells the job that it must wait, because another model is still in use."""

    def abandon(self) -> None:
        """Ends a job that was cancelled before it began, or in the middle of a long loop."""

    def fail(self, error: Exception) -> None:
        self.emit(Failed(self.id, error))


def stop(job: Job) -> None:
    """Cancels a job, even one whose own `cancel` has a bug."""
    job.cancelled.set()
    with logging_faults("Cancelling a job failed"):
        job.cancel()


def end_in_failure(job: ModelJob, error: Exception) -> None:
    """Tells a job and its owner of an error, and stops its requests, whatever `fail` does."""
    if not isinstance(error, UserError):
        _log.error("A job failed", exc_info=error)
        error.add_note("".join(["Raised at:\n", *traceback.format_tb(error.__traceback__)]))
    # A chat keeps the error, and a traceback's frames would keep the engine with it.
    error.__traceback__ = error.__cause__ = error.__context__ = None
    try:
        job.fail(error)
    except Exception:
        _log.exception("A job could not report its failure")
        job.emit(Failed(job.id, error))
    stop(job)


class LoadJob(ModelJob):
    """Gets the model ready before it is needed."""

    def begin(self, engine: Engine, load_s: float) -> None:
        assert self.model
        self.emit(ModelReady(self.id, self.model, engine.info, load_s))


class IdleJob(ModelJob):
    """A job that nobody is waiting for. At most one runs, and never beside a real job."""

    loads_model = False

    def gives_way_to(self, job: ModelJob) -> bool:
        """Says whether to stop in mid-batch for `job`, and not only between batches."""
        return job.loads_model

    def fail(self, error: Exception) -> None:
        """Reports nothing: the next real job will meet the same fault."""


class DropCacheJob(ModelJob):
    """Drops a deleted chat's KV cache."""

    loads_model = False

    def __init__(self, chat_id: str) -> None:
        super().__init__(None)
        self._chat_id = chat_id

    def begin(self, engine: Engine, load_s: float) -> None:
        engine.forget(self._chat_id)


class SaveCachesJob(IdleJob):
    """Writes the chats' KV caches to disk."""

    def begin(self, engine: Engine, load_s: float) -> None:
        engine.rest()
