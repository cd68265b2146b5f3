"""Keeps the meters true to the open chat, its draft and its reply."""

import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from hearthside.app.application import Application
from hearthside.chat.context_window import Usage
from hearthside.chat.events import (
    ContextMeasured,
    DecodeProgress,
    Finished,
    PrefillProgress,
    TaskProgress,
    Waiting,
)
from hearthside.common import formatting
from hearthside.common.errors import TooLargeError
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.runtime.events import Event, Failed
from hearthside.runtime.jobs import ModelJob
from hearthside.ui.meters.panel import MeterPanel
from hearthside.ui.models.active_model import ActiveModel

_RECOUNT_MS = 60
_GAUGE_EVERY_S = 0.4
_WAITING = tr("Waiting for another chat's reply to finish")


class MeterController(QObject):
    # The oldest message that the model sees has changed.
    memory_moved = Signal()

    def __init__(
        self,
        application: Application,
        meters: MeterPanel,
        model: ActiveModel,
        draft: Callable[[], tuple[str, str | None]],
    ) -> None:
        """`draft` gives the text being typed, and the message that it is an edit of."""
        super().__init__(meters)
        self._replies, self._meters = application.replies, meters
        self._model, self._draft = model, draft
        self._conversation = application.chats.new()
        self.memory_from: str | None = None
        # What the live reply is waiting for, in words; empty once it is writing.
        self.wait = ""
        # Each running reply's latest news, by chat, for when the user comes back to it.
        self._latest: dict[str, Waiting | PrefillProgress | DecodeProgress] = {}
        # Each running summary's or text job's, by its message.
        self.long_jobs: dict[str, TaskProgress] = {}
        self._count: ModelJob | None = None
        self._counted_text = ""
        self._counted: Usage | None = None
        self._stale = self._has_replied = False
        self._next_gauge = 0.0
        self._timer = QTimer(self, singleShot=True, interval=_RECOUNT_MS)
        self._timer.timeout.connect(self._measure)
        model.changed.connect(self._on_model_changed)

    @property
    def is_counting(self) -> bool:
        return self._stale or self._count is not None

    def watch(self, conversation: Conversation) -> None:
        self._conversation, self._has_replied = conversation, False
        self._model.wake()
        self._forget_count()
        path = conversation.path()
        self.memory_from = path[-1].memory_from if path else None
        self._meters.speed.reset()
        self._show_progress()
        self._measure()

    def reply_started(self) -> None:
        self._forget_count()
        self._meters.speed.reset()
        self._show_progress()

    def recount(self) -> None:
        self._stale = True
        self._model.wake()
        if not self._timer.isActive():
            self._timer.start()

    def refusal_of(self, text: str) -> TooLargeError | None:
        """Why this text cannot be sent, if it has been counted already."""
        is_current = not self.is_counting and text == self._counted_text
        return self._counted.refusal if self._counted and is_current else None

    def on_event(self, event: Event, conversation: Conversation | None) -> None:
        """`conversation` is the chat whose reply the event is about, if any."""
        if isinstance(event, ContextMeasured) and self._count and event.job_id == self._count.id:
            self._count, self._counted = None, event.usage
            self._show_usage()
            if self._stale:
                self.recount()
        elif isinstance(event, Failed) and self._count and event.job_id == self._count.id:
            self._forget_count()
            self._meters.gauge.show_usage(None)
        elif conversation and isinstance(event, Waiting | PrefillProgress | DecodeProgress):
            self._latest[conversation.id] = event
            if conversation is self._conversation:
                self._show_progress()
        elif conversation and isinstance(event, TaskProgress):
            self.long_jobs[event.message.id] = event
            if conversation is self._conversation and conversation.id not in self._latest:
                self._show_progress()
        elif conversation and isinstance(event, Finished | Failed):
            if event.message and event.message.is_long_job:
                self.long_jobs.pop(event.message.id, None)
            else:
                self._latest.pop(conversation.id, None)
            if conversation is self._conversation:
                self._show_progress()
                if isinstance(event, Finished) and event.usage:
                    self._show_usage(event.usage)
                # After Stop, the user wants the computer back.
                self._has_replied = (
                    isinstance(event, Finished) and event.message.finish != "cancelled"
                )
                self._forget_count()
                self._measure()

    def _on_model_changed(self) -> None:
        self._show_progress()
        self._forget_count()
        if self._model.is_ready:
            self._measure()
        elif self._conversation.id not in self._latest and not self._model.is_resting:
            self._meters.gauge.show_usage(None)

    def _forget_count(self) -> None:
        if self._count:
            self._count.cancel()
        self._count = self._counted = None

    def _measure(self) -> None:
        # One at a time, so that fast typing cannot queue up work ahead of the model.
        options = self._model.options
        if options and self._model.is_ready and self._count is None:
            self._counted_text, edit_of = self._draft()
            self._stale = False
            unsent = (self._conversation, self._counted_text, options, edit_of)
            self._count = self._replies.measure(*unsent)
            self._replies.read_ahead(*unsent, self._has_replied)

    def _show_progress(self) -> None:
        speed, news = self._meters.speed, self._latest.get(self._conversation.id)
        if self._replies.job_for(self._conversation.id) is None:
            self.wait = ""
            reply = self._conversation.get(self._conversation.chat.leaf_id)
            ours = (
                each for each in self.long_jobs.values() if self._conversation.get(each.message.id)
            )
            job = next(ours, None) if self._model.is_ready else None
            if job is None:
                speed.show_result(reply.stats if reply else None)
                speed.show_phase(*self._model.status)
            else:
                speed.show_live(job.tokens_per_second, job.message.stats, job.is_slowed)
                speed.show_phase(tr("Summarizing") if job.message.summary else tr("Working"))
        elif isinstance(news, DecodeProgress):
            self.wait = ""
            speed.show_live(news.tokens_per_second, news.message.stats, news.is_slowed)
            speed.show_phase(
                tr("Writing")
                if news.message.text or not news.message.reasoning
                else tr("Reasoning")
            )
            if time.monotonic() >= self._next_gauge:
                self._show_usage()
        elif isinstance(news, PrefillProgress):
            long_wait = news.seconds_left if (news.seconds_left or 0) > 2 else None
            self.wait = tr("Reading{time_left}…", time_left=formatting.time_left(long_wait))
            line = formatting.reading(news.done, news.total, news.seconds_left)
            speed.show_phase(tr("Reading"), line, news.done / news.total, news.is_slowed)
            self._show_usage()
        elif isinstance(news, Waiting):
            self.wait = f"{_WAITING}…"
            speed.show_phase(tr("Waiting"), _WAITING)
        else:
            self.wait = tr("Reading…") if self._model.is_ready else tr("Loading the model…")
            speed.show_phase(
                *(
                    (tr("Reading"), tr("Reading"), 0.0)
                    if self._model.is_ready
                    else self._model.status
                )
            )

    def _show_usage(self, live: Usage | None = None) -> None:
        news, usage = self._latest.get(self._conversation.id), self._counted
        if isinstance(news, PrefillProgress | DecodeProgress):
            live = news.usage
        if live:
            # The engine's own count, with whatever is being typed meanwhile on top.
            usage = replace(live, draft=usage.draft if usage else 0)
        if usage:
            self._next_gauge = time.monotonic() + _GAUGE_EVERY_S
            self._meters.gauge.show_usage(usage)
            if usage.memory_from != self.memory_from and not self._draft_is_edit():
                self.memory_from = usage.memory_from
                self.memory_moved.emit()

    def _draft_is_edit(self) -> bool:
        """The count is then of another branch than the one on show."""
        return self._draft()[1] is not None and self._conversation.id not in self._latest
