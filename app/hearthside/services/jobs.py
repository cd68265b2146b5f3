"""The job model, and the jobs that finish in one go."""

import itertools
import time
from collections.abc import Sequence

from hearthside.engine.cancel import CancelFlag
from hearthside.engine.interface import Engine
from hearthside.services.briefing import Briefer
from hearthside.services.context import ContextFitter
from hearthside.services.events import Failed, Listener, Measured, ModelReady
from hearthside.services.options import ModelChoice, RunOptions
from hearthside.storage.records import Message

_ids = itertools.count(1)


class Task:
    """Background work with an id of its own, and a cancel flag that is never cleared."""

    def __init__(self, emit: Listener) -> None:
        self.id = next(_ids)
        self.cancelled = CancelFlag()
        self.emit = emit

    def cancel(self) -> None:
        self.cancelled.set()


class Job(Task):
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


class LoadJob(Job):
    """Gets the model ready before it is needed."""

    def begin(self, engine: Engine, load_s: float) -> None:
        assert self.model
        self.emit(ModelReady(self.id, self.model, engine.info, load_s))


class MeasureJob(Job):
    """Counts a chat and its draft. Sent at every keystroke, so it must never start a load."""

    loads_model = False

    def __init__(
        self,
        instructions: str,
        path: Sequence[Message],
        draft: Message,
        options: RunOptions,
        briefer: Briefer,
        emit: Listener,
    ) -> None:
        super().__init__(options.model, emit)
        self._briefer = briefer
        self._instructions, self._path, self._draft = instructions, path, draft
        self._options = options

    def begin(self, engine: Engine, load_s: float) -> None:
        path, draft, options = self._path, self._draft, self._options
        briefing = None
        # Passages are for one question, and have left the context by the next.
        if draft.text or (path and path[-1].basis and path[-1].basis.read_whole):
            briefing = self._briefer.brief([*path, draft] if draft.text else path, engine, options)
        enclosures = briefing.enclosures if briefing else None
        fitter = ContextFitter(engine, self._instructions, options, enclosures)
        self.emit(Measured(self.id, fitter.measure(path, draft.text)))


class ForgetJob(Job):
    """Drops a deleted chat's cache."""

    loads_model = False

    def __init__(self, chat_id: str, emit: Listener) -> None:
        super().__init__(None, emit)
        self._chat_id = chat_id

    def begin(self, engine: Engine, load_s: float) -> None:
        engine.forget(self._chat_id)
