"""The job that runs a summary's plan, and reports and saves it as it goes."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat import rendering
from hearthside.chat.events import Finished, TaskProgress
from hearthside.common.errors import UserError
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Finish, Message
from hearthside.engine.interface import Engine
from hearthside.features.summary.asker import Asker
from hearthside.features.summary.prompts import Ask
from hearthside.features.summary.summarizer import PLANNED_SHARE, Summarizer
from hearthside.runtime.events import Failed, Listener
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import DEFAULT_CONTEXT, RunOptions
from hearthside.storage.store import Store

_REPORT_EVERY_S = 0.5
# Kept replies are gone through for this long at a time, so that a chat's reply does not stall.
_TURN_S = 0.05
# Showing and saving cost more as a summary grows, so a long one does both less often.
_CHARACTERS_A_SECOND = 20_000
# Kept back from a time limit, for putting the summary together.
_LAST_MOMENT_S = 0.3


class SummaryJob(ModelJob):
    """`prepare` comes first, on any thread, and needs no model."""

    def __init__(
        self,
        reply: Message,
        attachments: Sequence[Attachment],
        options: RunOptions,
        asker: Asker,
        documents: DocumentCache,
        store: Store,
        queue: "deque[SummaryJob]",
        emit: Listener,
    ) -> None:
        """`queue` is shared: summaries take turns, a group of prompts at a time."""
        super().__init__(options.model, emit)
        assert reply.summary
        self.reply, self._summary, self._attachments = reply, reply.summary, attachments
        self._options, self._asker, self._documents = options, asker, documents
        self._store, self._queue = store, queue
        self._summarizer: Summarizer | None = None
        self._ask: Ask | None = None
        self._is_timing = False
        self._deadline: float | None = None
        self._load_s = self._left_s = self._next_report = self._next_change = 0.0

    def cancel(self) -> None:
        super().cancel()
        self._asker.halt()

    def prepare(self) -> None:
        """Show the key passages and the forecast."""
        if not self.cancelled.is_set():
            self._plan(self._options.model.context or DEFAULT_CONTEXT)
            self._show_changes()

    def begin(self, engine: Engine, load_s: float) -> None:
        self._load_s, asker = load_s, self._asker
        if engine.info.context_size != self._planned_context:
            self._plan(engine.info.context_size)
        assert self._summarizer
        asks = self._summarizer.section_asks()
        asker.connect(engine, asks)
        if within := self._summary.within:
            # The wait so far comes off the time, though never so much as to leave none.
            waited_s = min(self._summary.waited_s + load_s, within / 2)
            self._deadline = self.created + load_s + within - waited_s - _LAST_MOMENT_S
        self._steps = self._summarizer.steps(self._deadline)
        self._ask = next((ask for ask in asks if not asker.knows(ask)), None)
        self._is_timing = self._ask is not None and not asker.pace.measured
        if not self._is_timing:
            self._set_out()

    def advance(self, engine: Engine) -> bool:
        try:
            return self._advance()
        except UserError as error:
            # The fault is this job's own, and the model can go on with any other.
            self.fail(error)
            return False

    def abandon(self) -> None:
        self.emit(Finished(self.id, self._save("cancelled"), None))

    def fail(self, error: Exception) -> None:
        self._leave_queue()
        self._asker.halt()
        self._asker.disconnect()
        self.emit(Failed(self.id, error, self._save("interrupted")))

    def _advance(self) -> bool:
        asker, now = self._asker, time.perf_counter()
        is_late = self._deadline is not None and now >= self._deadline
        if is_late:
            asker.halt()
        if asker.is_working:
            asker.watch()
            if now >= self._next_report:
                self._report()
            return True
        if asker.has_started:
            self._leave_queue()
            self._take(asker.collect())
        while self._ask and not self.cancelled.is_set():
            if time.perf_counter() > now + _TURN_S:
                return True
            kept = None if self._is_timing else asker.recall(self._ask)
            if kept is None and not is_late:
                self._ask_in_turn(self._ask)
                return True
            self._take(kept)
        self._leave_queue()
        asker.disconnect()
        self.emit(Finished(self.id, self._save("cancelled" if self._ask else "stop"), None))
        return False

    def _plan(self, context_size: int) -> None:
        documents, self._planned_context = self._documents.open(self._attachments), context_size
        self._summarizer = Summarizer(documents, self._summary.length, context_size, self._asker)
        self._asker.look_up(self._summarizer.section_asks())
        self._summary = replace(
            self._summary,
            files=tuple(document.name for document in documents),
            words=sum(document.text.total_words for document in documents),
            unread=tuple(gap for each in self._attachments for gap in each.unread),
        )

    def _set_out(self) -> None:
        self._is_timing, self._next_change = False, 0.0
        self._summary = replace(self._summary, forecast_s=self._elapsed() + self._seconds_left())
        self._show_changes()
        self._ask = next(self._steps, None)

    def _take(self, reply: str | None) -> None:
        if self.cancelled.is_set():
            return
        if self._is_timing:
            self._set_out()
            return
        try:
            self._ask = self._steps.send(reply)
        except StopIteration:
            self._ask = None

    def _ask_in_turn(self, ask: Ask) -> None:
        if self not in self._queue:
            self._queue.append(self)
            self._show_changes()
        if self._queue[0] is not self:
            return
        assert self._summarizer
        if self._is_timing:
            self._asker.start_trial(ask)
        else:
            self._asker.start(self._summarizer.group_of(ask))

    def _leave_queue(self) -> None:
        if self in self._queue:
            self._queue.remove(self)

    def _show_changes(self) -> None:
        if time.perf_counter() >= self._next_change:
            self._shown, self._left_s = self._save("interrupted"), self._seconds_left()
            size = len(self._shown.text)
            pause = size / _CHARACTERS_A_SECOND if size > _CHARACTERS_A_SECOND else 0
            self._next_change = time.perf_counter() + pause
        self._report()

    def _report(self) -> None:
        self._next_report = time.perf_counter() + _REPORT_EVERY_S
        asker = self._asker
        left_s = max(1.0, self._left_s - asker.seconds_done)
        rate, is_measured = asker.rate.tokens_per_second, asker.pace.measured
        self.emit(TaskProgress(self.id, self._shown, left_s, is_measured, rate, asker.is_slowed))

    def _seconds_left(self) -> float:
        assert self._summarizer
        left_s, allowed_s = self._summarizer.seconds_left(), self._summary.within
        if self._deadline is not None:
            allowed_s = max(0.0, self._deadline - time.perf_counter())
        return left_s if allowed_s is None else min(left_s, allowed_s * PLANNED_SHARE)

    def _elapsed(self) -> float:
        return time.perf_counter() - self.created - self._load_s

    def _save(self, finish: Finish) -> Message:
        message = replace(self.reply, finish=finish)
        if summarizer := self._summarizer:
            words_read = sum(file.words_read for file in summarizer.files)
            summary = replace(self._summary, points=summarizer.points(), words_read=words_read)
            asked_at = self.created + self._load_s
            stats = self._asker.stats_accumulator.stats(self._load_s, asked_at, time.perf_counter())
            message = replace(message, summary=summary, model=self._options.model.name, stats=stats)
            # One that is resumed stays as it was until the new run has caught up.
            if finish != "stop" and words_read < self._summary.words_read:
                message = replace(message, summary=self._summary)
            message = replace(message, text=rendering.plain(message))
        self._store.save(message.chat_id, messages=[message])
        return message
