"""The one job that runs every kind of task: it steps the plan, and reports and saves its result."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from hearthside.chat.events import Finished, TaskProgress
from hearthside.chat.tasks.batches import BatchRunner
from hearthside.chat.tasks.plan import Plan, TaskModel, TaskPrompt
from hearthside.common.cancellation import cancel_scope, check_cancelled
from hearthside.common.clock import awake_time
from hearthside.common.errors import CancelledError
from hearthside.domain.messages import Finish, Message
from hearthside.engine.interface import Engine
from hearthside.runtime.events import Failed, Listener
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.storage.store import Store

_REPORT_EVERY_S = 0.5
# Cached answers are replayed for this long at a time, so that a chat's reply does not stall.
_TURN_S = 0.05
# Showing and saving cost more as a result grows, so one past this size does both less often.
_LONG_RESULT_CHARACTERS = 20_000
_SAVED_CHARACTERS_A_SECOND = 50_000

_log = logging.getLogger(__name__)


class TaskDriver(ModelJob):
    """Runs one task. `prepare` comes first, on any thread; the worker calls the rest."""

    def __init__(
        self,
        reply: Message,
        make_plan: Callable[[TaskModel], Plan],
        options: RunOptions,
        speeds: SpeedEstimates,
        store: Store,
        queue: "deque[TaskDriver]",
        listener: Listener,
    ) -> None:
        """The drivers that share a `queue` take turns, a batch at a time."""
        super().__init__(options.model, listener)
        self._shown = reply
        self._make_plan = make_plan
        self._model_name = options.model.name
        self._store = store
        self._queue = queue
        self._batches = BatchRunner(reply, options, speeds, store)
        self._plan: Plan | None = None
        # What the plan last yielded; None once it is done.
        self._prompts: Sequence[TaskPrompt] | None = None
        # Whether the plan has a newer result than the one that is shown.
        self._is_behind = False
        self._seconds_left = self._next_report = self._next_save = 0.0

    def cancel(self) -> None:
        super().cancel()
        self._batches.halt()

    def prepare(self) -> None:
        """Makes the plan, and shows the forecast and whatever needs no model."""
        # The worker ends a task that has been cancelled.
        with suppress(CancelledError), cancel_scope(self.cancelled.is_set):
            check_cancelled()
            self._plan = self._make_plan(self._batches)
            self._report_change()

    def begin(self, engine: Engine, load_s: float) -> None:
        assert self._plan
        self._batches.connect(engine, load_s, self.created + load_s)
        self._steps = self._plan.steps()
        self._prompts = next(self._steps, None)
        self._next_save = 0.0
        self._report_change()

    def advance(self, engine: Engine) -> bool:
        assert self._plan
        batches, now = self._batches, awake_time()
        is_late = now >= self._plan.deadline
        if is_late:
            batches.halt()
        if batches.is_working:
            batches.watch()
            if now >= self._next_report:
                self._report()
            return True
        if batches.has_batch:
            self._send_answers()
        while self._prompts is not None and not self.cancelled.is_set():
            if awake_time() > now + _TURN_S or (self._is_waiting() and not is_late):
                if not self._prompts and awake_time() >= self._next_report:
                    self._report_change()
                return True
            batches.look_up(self._prompts)
            if not (is_late or all(map(batches.is_cached, self._prompts))):
                self._start_in_turn(self._prompts)
                return True
            self._send_answers()
        self._release()
        finish: Finish = "stop" if self._prompts is None else "cancelled"
        self.emit(Finished(self.id, self._save(finish), None))
        return False

    def abandon(self) -> None:
        self._release()
        self.emit(Finished(self.id, self._save_what_is_left("cancelled"), None))

    def fail(self, error: Exception) -> None:
        self._batches.halt()
        self._release()
        self.emit(Failed(self.id, error, self._save_what_is_left("interrupted")))

    def _send_answers(self) -> None:
        assert self._plan and self._prompts is not None
        self._leave_queue()
        answers = self._batches.collect(self._prompts)
        if self.cancelled.is_set():
            self._plan.on_stop(answers)
            return
        try:
            with cancel_scope(self.cancelled.is_set):
                self._prompts = self._steps.send(answers)
        except StopIteration:
            self._prompts = None

    def _start_in_turn(self, prompts: Sequence[TaskPrompt]) -> None:
        if self not in self._queue:
            self._queue.append(self)
            self._report_change()
        if not self._is_waiting():
            self._batches.start(prompts)

    def _is_waiting(self) -> bool:
        return self in self._queue and self._queue[0] is not self

    def _leave_queue(self) -> None:
        if self in self._queue:
            self._queue.remove(self)

    def _release(self) -> None:
        self._leave_queue()
        self._batches.disconnect()

    def _report_change(self) -> None:
        assert self._plan
        self._seconds_left = self._plan.seconds_left()
        self._is_behind = True
        self._report()

    def _report(self) -> None:
        batches = self._batches
        if self._is_behind and awake_time() >= self._next_save:
            self._shown = self._save("interrupted")
            self._is_behind = False
            if (size := len(self._shown.text)) > _LONG_RESULT_CHARACTERS:
                self._next_save = awake_time() + size / _SAVED_CHARACTERS_A_SECOND
        self._next_report = awake_time() + _REPORT_EVERY_S
        self.emit(
            TaskProgress(
                self.id,
                self._shown,
                max(1.0, self._seconds_left - batches.seconds_done),
                batches.pace.measured,
                batches.rate.tokens_per_second,
                batches.is_slowed,
            )
        )

    def _save_what_is_left(self, finish: Finish) -> Message:
        """Saves the last result that was shown, if a bug in the plan cannot give a newer one."""
        try:
            return self._save(finish)
        except Exception:
            _log.exception("A task's result could not be built")
            self._plan = None
            return self._save(finish)

    def _save(self, finish: Finish) -> Message:
        message = replace(self._shown, finish=finish)
        if self._plan:
            task, load_s = self._plan.result(), self._batches.load_s
            message = replace(
                message,
                task=task,
                text=task.plain_text(is_finished=finish == "stop"),
                model=self._model_name,
                stats=self._batches.stats.stats(load_s, self.created + load_s, awake_time()),
            )
        self._store.save(message.chat_id, messages=[message])
        return message
