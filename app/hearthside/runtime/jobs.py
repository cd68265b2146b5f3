"""The base classes of background jobs, and the small jobs that finish in one call."""

import itertools

from hearthside.common.clock import awake_time
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.interface import Engine
from hearthside.runtime.events import Ended, Event, Failed, FinalEvent, Listener, ModelReady, ignore
from hearthside.runtime.options import ModelChoice

_ids = itertools.count(1)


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

        It is called after `begin`, and after each step of the engine.
        """
        return False

    def wait(self) -> None:
        """Tells the job that it must wait, because another model is still in use."""

    def abandon(self) -> None:
        """Ends a job that was cancelled before it began."""

    def fail(self, error: Exception) -> None:
        self.emit(Failed(self.id, error))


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
