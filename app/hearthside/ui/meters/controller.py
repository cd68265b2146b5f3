"""Keeps the meters up to date with the active model and the shown chat's draft and jobs."""

import time
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from hearthside.app.application import Application
from hearthside.chat.context_usage import Usage
from hearthside.chat.events import (
    ContextMeasured,
    DecodeProgress,
    Finished,
    PrefillProgress,
    TaskProgress,
    Waiting,
)
from hearthside.chat.session.events import (
    BranchChanged,
    DraftReplaced,
    ImportsChanged,
    InstructionsChanged,
    ReplyStarted,
    SessionEvent,
)
from hearthside.chat.session.session import Progress
from hearthside.chat.tasks.task import task_of
from hearthside.common import formatting
from hearthside.common.errors import TooLargeError
from hearthside.common.i18n import tr
from hearthside.runtime.events import Event, Failed
from hearthside.runtime.jobs import ModelJob
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.timers import make_timer
from hearthside.ui.common.widgets import tooltip
from hearthside.ui.meters.panel import MeterPanel
from hearthside.ui.models.active_model import ActiveModel

_RECOUNT_MS = 60
_GAUGE_EVERY_S = 0.4
# The time left is shown under the message only if reading the prompt takes longer than this.
_LONG_WAIT_S = 2


class MeterController(QObject):
    """Updates the model picker, the speed meter and the gauge, and has the draft counted."""

    # The oldest message that the model sees has changed.
    memory_moved = Signal()

    def __init__(
        self, application: Application, bridge: Bridge, meters: MeterPanel, model: ActiveModel
    ) -> None:
        super().__init__(meters)
        self._sessions = application.sessions
        self._jobs = application.chat_jobs
        self._listener = bridge.listener(self._on_counted)
        self._meters = meters
        self._model = model
        self.memory_from: str | None = None
        # The job that is counting the draft's tokens, the text that it was given, and its result.
        self._count: ModelJob | None = None
        self._counted_text = ""
        self._counted: Usage | None = None
        self._is_stale = False
        self._has_replied = False
        self._next_gauge = 0.0
        self._timer = make_timer(self, _RECOUNT_MS, self._measure)
        meters.picker.activated.connect(self._on_picked)
        model.listed.connect(self._fill_picker)
        model.changed.connect(self._on_model_changed)
        self._fill_picker()

    @property
    def is_counting(self) -> bool:
        return self._is_stale or self._count is not None

    @property
    def waiting_text(self) -> str:
        """What the reply under way is waiting for. It is empty once that is being written."""
        progress = self._reply_progress
        if not self._sessions.shown.is_busy or isinstance(progress, DecodeProgress):
            return ""
        if isinstance(progress, Waiting):
            return tr("Waiting for another chat's reply to finish…")
        if isinstance(progress, PrefillProgress):
            if (left_s := progress.seconds_left or 0) > _LONG_WAIT_S:
                return tr("Reading, about {duration} left…", duration=formatting.duration(left_s))
            return tr("Reading…")
        return tr("Reading…") if self._model.is_ready else tr("Loading the model…")

    def watch(self) -> None:
        """Resets the meters for another chat, or for another branch of this one."""
        self._has_replied = False
        self._model.wake()
        self._forget_count()
        path = self._sessions.shown.conversation.path()
        self.memory_from = path[-1].memory_from if path else None
        self._meters.speed.reset()
        self._show_progress()
        self._measure()

    def recount(self) -> None:
        """Counts the draft again in a moment."""
        self._is_stale = True
        self._model.wake()
        if not self._timer.isActive():
            self._timer.start()

    def refusal_of(self, text: str) -> TooLargeError | None:
        """Says why this text cannot be sent, if it has been counted already."""
        is_current = not self.is_counting and text == self._counted_text
        return self._counted.refusal if self._counted and is_current else None

    def on_session_event(self, event: SessionEvent) -> None:
        """Updates the meters for an event of the chat that is on show."""
        if isinstance(event, ReplyStarted):
            self._forget_count()
            self._meters.speed.reset()
            self._show_progress()
            self.recount()
        elif isinstance(event, BranchChanged):
            self.watch()
        elif isinstance(event, DraftReplaced | ImportsChanged | InstructionsChanged):
            self.recount()
        elif isinstance(event, Finished | Failed):
            self._show_progress()
            if isinstance(event, Finished) and event.usage:
                self._show_usage(event.usage)
            # A stopped reply does not count: the user wants the computer free, not reading ahead.
            self._has_replied = isinstance(event, Finished) and event.message.finish != "cancelled"
            self._forget_count()
            self._measure()
        elif isinstance(event, Progress) and self._reply_progress in (None, event):
            # While a reply is running, the meter shows it and ignores the progress of tasks.
            self._show_progress()

    @property
    def _reply_progress(self) -> Progress | None:
        reply = self._sessions.shown.running_reply
        return reply.progress if reply else None

    def _fill_picker(self) -> None:
        picker = self._meters.picker
        chosen = self._model.model
        picker.clear()
        for model in self._model.choices():
            picker.addItem(model.name, model.id)
        picker.addItem(tr("Get more models…"))
        picker.setCurrentIndex(picker.findData(chosen.id) if chosen else -1)
        picker.setToolTip(tooltip(chosen.name if chosen else ""))

    def _on_picked(self, index: int) -> None:
        if model_id := self._meters.picker.itemData(index):
            self._model.choose(model_id)
        else:
            self._fill_picker()
            self._model.library_requested.emit()

    def _on_model_changed(self) -> None:
        self._meters.device.setText(self._model.device_text)
        self._show_progress()
        self._forget_count()
        if self._model.is_ready:
            self._measure()
        elif not (self._reply_progress or self._model.is_resting):
            self._meters.gauge.show_usage(None)

    def _forget_count(self) -> None:
        if self._count:
            self._count.cancel()
        self._count = None
        self._counted = None

    def _measure(self) -> None:
        # Count one draft at a time, so that fast typing cannot queue up work for the model.
        options = self._model.options
        session = self._sessions.shown
        if options and self._model.is_ready and self._count is None:
            draft = session.draft.request()
            self._counted_text = draft.text
            self._is_stale = False
            self._count = self._jobs.measure(session.conversation, draft, options, self._listener)
            self._jobs.read_ahead(session.conversation, draft, options, self._has_replied)

    def _on_counted(self, event: Event) -> None:
        if self._count is None or event.job_id != self._count.id:
            return
        self._count = None
        if isinstance(event, ContextMeasured):
            self._counted = event.usage
            self._show_usage()
            if self._is_stale:
                self.recount()
        elif isinstance(event, Failed):
            self._counted = None
            self._meters.gauge.show_usage(None)
        else:
            self._counted = None  # It was given up, so the last count is of an older text.

    def _show_progress(self) -> None:
        speed = self._meters.speed
        progress = self._reply_progress
        if not self._sessions.shown.is_busy:
            self._show_task_or_result()
        elif isinstance(progress, DecodeProgress):
            reply = progress.message
            speed.show_live(progress.tokens_per_second, reply.stats, progress.is_slowed)
            is_reasoning = reply.reasoning and not reply.text
            speed.show_phase(
                tr("Reasoning", "what the model is doing now") if is_reasoning else tr("Writing")
            )
            if time.monotonic() >= self._next_gauge:
                self._show_usage()
        elif isinstance(progress, PrefillProgress):
            line = formatting.reading(progress.done, progress.total, progress.seconds_left)
            speed.show_phase(
                tr("Reading"), line, progress.done / progress.total, progress.is_slowed
            )
            self._show_usage()
        elif isinstance(progress, Waiting):
            speed.show_phase(tr("Waiting"), tr("Waiting for another chat's reply to finish"))
        elif self._model.is_ready:
            speed.show_phase(tr("Reading"), tr("Reading"), 0.0)
        else:
            speed.show_phase(*self._model.status)

    def _show_task_or_result(self) -> None:
        """Shows the speed of the chat's first running task, or else that of its last reply."""
        speed = self._meters.speed
        session = self._sessions.shown
        reports = (each.progress for each in session.running.values())
        progress = next((each for each in reports if isinstance(each, TaskProgress)), None)
        if progress and self._model.is_ready and (task := task_of(progress.message)):
            speed.show_live(progress.tokens_per_second, progress.message.stats, progress.is_slowed)
            speed.show_phase(task.activity())
        else:
            reply = session.conversation.get(session.conversation.chat.leaf_id)
            speed.show_result(reply.stats if reply else None)
            speed.show_phase(*self._model.status)

    def _show_usage(self, live: Usage | None = None) -> None:
        progress = self._reply_progress
        usage = self._counted
        if isinstance(progress, PrefillProgress | DecodeProgress):
            live = progress.usage
        if live:
            # Use the engine's own count, and add whatever is being typed meanwhile.
            usage = replace(live, draft=usage.draft if usage else 0)
        if usage is None:
            return
        self._next_gauge = time.monotonic() + _GAUGE_EVERY_S
        self._meters.gauge.show_usage(usage)
        # While a message is being edited, the count is of another branch than the one on show.
        is_other_branch = self._sessions.shown.draft.edit_of and not progress
        if usage.memory_from != self.memory_from and not is_other_branch:
            self.memory_from = usage.memory_from
            self.memory_moved.emit()
