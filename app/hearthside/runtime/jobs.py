"""The job model, and the jobs that finish in one go."""

import itertools
import time

from hearthside.engine.cancel import CancelFlag
from hearthside.engine.interface import Engine
from hearthside.runtime.events import Failed, Listener, ModelReady
from hearthside.runtime.options import ModelChoice

_ids = itertools.count(1)


class Job:
    """Background work with an id of its own, and a cancel flag that is never cleared."""

    def __init__(self, emit: Listener) -> None:
        self.id = next(_ids)
        self.cancelled = CancelFlag()
        self.emit = emit

    def cancel(self) -> None:
        self.cancelled.set()


class ModelJob(Job):
    """A task that needs the model. Only the worker thread calls these methods."""

    # A job that does not load is dropped unless its model is already in memory.
    loads_model = True

    def __init__(self, model: ModelChoice | None, emit: Listener) -> None:
        """With no model, the job is for whichever is loaded."""
        super().__init__(emit)
        self.model = model
        self.created = time.perf_counter()

    def begin(self, engine: Engine, load_s: float) -> None:
        """`load_s` is how long this job waited for the model to load."""
        raise NotImplementedError

    def advance(self, engine: Engine) -> bool:
        """Called after `begin` and after each of the engine's steps. False once it is over."""
        return False

    def wait(self) -> None:
        """Another model is still in use."""

    def abandon(self) -> None:
        """Cancelled before it began."""

    def fail(self, error: Exception) -> None:
        self.emit(Failed(self.id, error))


class LoadJob(ModelJob):
    """Gets the model ready before it is needed."""

    def begin(self, engine: Engine, load_s: float) -> None:
        assert self.model
        self.emit(ModelReady(self.id, self.model, engine.info, load_s))


class IdleJob(ModelJob):
    """Work that nobody is waiting for. There is one at most, and never beside a real job."""

    loads_model = False

    def gives_way_to(self, job: ModelJob) -> bool:
        """Whether to stop in mid-batch. Any job that needs the model ends it between batches."""
        return job.loads_model

    def fail(self, error: Exception) -> None:
        """The real job will meet the same fault, and report it."""


class DropCacheJob(ModelJob):
    """Drops a deleted chat's cache."""

    loads_model = False

    def __init__(self, chat_id: str, emit: Listener) -> None:
        super().__init__(None, emit)
        self._chat_id = chat_id

    def begin(self, engine: Engine, load_s: float) -> None:
        engine.forget(self._chat_id)


class SaveCachesJob(IdleJob):
    def begin(self, engine: Engine, load_s: float) -> None:
        engine.rest()
