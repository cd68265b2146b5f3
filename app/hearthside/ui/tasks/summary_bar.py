"""The bar under a summary, with its other lengths and its time limit."""

from functools import partial

from PySide6.QtWidgets import QLayout

from hearthside.common.i18n import tr
from hearthside.features.summary.task import Length, Summary
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.widgets import Button, ElidedLabel, column, row
from hearthside.ui.tasks.task_bar import TaskBar

_MINUTE_S = 60.0
_LENGTHS: dict[Length, str] = {"short": tr("Short"), "medium": tr("Medium"), "long": tr("Long")}


class SummaryBar(TaskBar[Summary]):
    """Shows a summary's progress, with buttons to redo it at another length or time limit."""

    def __init__(self, actions: MessageActions) -> None:
        super().__init__(actions, ElidedLabel("strong"))
        self._progress.setAccessibleName(tr("Share of the text read"))

    def present(self, state: MessageState) -> None:
        super().present(state)
        summary = self._task
        progress = state.progress
        self._show_length()
        for button in (*self._lengths.values(), self._hurry, self._read_all):
            button.setEnabled(not state.busy)
        self._read_all.setVisible(self._is_done and summary.words_read < summary.words)
        self._hurry.setVisible(
            bool(progress and not summary.within and progress.seconds_left > 1.5 * _MINUTE_S)
        )
        self.status.setVisible(not self._is_done)

    def _build_layout(self) -> QLayout:
        self._lengths = {
            length: Button(name, partial(self._choose_length, length), look="choice")
            for length, name in _LENGTHS.items()
        }
        for button in self._lengths.values():
            button.setCheckable(True)
        self._hurry = Button(
            tr("I have one minute"), partial(self._limit_to, _MINUTE_S), icon="clock", look="quiet"
        )
        self._read_all = Button(tr("Read all of it"), partial(self._limit_to, None), look="quiet")
        lengths = row(*self._lengths.values(), spacing=2)
        buttons = row(
            lengths, None, self._hurry, self._read_all, self._resume, self._stop, spacing=2
        )
        return column(self.status, self._progress, buttons, spacing=8, margins=(10, 12, 8, 12))

    def _starting_text(self) -> str:
        return tr("Picking the key passages…")

    def _stopped_text(self, was_cancelled: bool) -> str:
        ending = tr("Stopped.") if was_cancelled else tr("Interrupted.")
        return f"{ending} {self._task.coverage()}" if self._task.words else ending

    def _show_length(self) -> None:
        for length, button in self._lengths.items():
            button.setChecked(length == self._task.length)

    def _choose_length(self, length: Length) -> None:
        # The click has checked another button, but this reply keeps its length: undo that.
        self._show_length()
        self._restart(Summary(length, self._task.within))

    def _limit_to(self, seconds: float | None) -> None:
        self._restart(Summary(self._task.length, seconds))

    def _restart(self, wanted: Summary) -> None:
        if (wanted.length, wanted.within) != (self._task.length, self._task.within):
            self._actions.restart_task(self._reply, wanted)
